#include "model/cw-links.h"

#include "model/cw-values.h"

constexpr int N_MEMOS = 256;

/* Returns: (transfer full): a stop with no place; its group is 0 if the piece is not linked. */
static CwLinkStop *
examine (const CwPack *pack, const CwLevel *level, int difficulty, CwPiece piece)
{
  g_autoptr (CwValues) values = cw_values_new (pack, level, piece, NULL);
  CwLinkStop *stop = g_new0 (CwLinkStop, 1);

  if (values && values->klass->link_group)
    {
      stop->klass = values->klass;
      stop->group = cw_values_number (values, values->klass->link_group, difficulty);
      stop->order = cw_values_number (values, values->klass->link_order, difficulty);
    }
  return stop;
}

static int
compare_numbers (gint32 a, gint32 b)
{
  return (a > b) - (a < b);
}

static int
compare_chains (const CwLinkStop *a, const CwLinkStop *b)
{
  return a->klass != b->klass ? strcmp (a->klass->name, b->klass->name)
                              : compare_numbers (a->group, b->group);
}

static int
compare_stops (gconstpointer a, gconstpointer b)
{
  int by_chain = compare_chains (a, b);

  return by_chain
             ? by_chain
             : compare_numbers (((const CwLinkStop *) a)->order, ((const CwLinkStop *) b)->order);
}

static GArray *
find_stops (const CwPack *pack, const CwLevel *level, const CwCanvas *canvas, CwArea area)
{
  g_autoptr (GHashTable) known = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  GArray *stops = g_array_new (FALSE, FALSE, sizeof (CwLinkStop));
  CwPiece unlinked[N_MEMOS] = { CW_NO_PIECE };

  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      {
        CwPiece piece = canvas->cells[y * canvas->width + x];

        if (unlinked[piece % N_MEMOS] == piece)
          continue;

        CwLinkStop *stop = g_hash_table_lookup (known, GUINT_TO_POINTER (piece));
        if (!stop)
          {
            stop = examine (pack, level, canvas->difficulty, piece);
            g_hash_table_insert (known, GUINT_TO_POINTER (piece), stop);
          }
        stop->x = x;
        stop->y = y;
        if (stop->group == 0)
          unlinked[piece % N_MEMOS] = piece;
        else
          g_array_append_val (stops, *stop);
      }
  return stops;
}

gboolean
cw_links_survive_painting (const GArray *stops, const CwPack *pack, const CwLevel *level,
                           const CwCanvas *canvas, CwArea painted)
{
  g_autoptr (GArray) added = find_stops (pack, level, canvas, painted);

  for (guint i = 0; i < stops->len; i++)
    if (cw_area_contains (painted, g_array_index (stops, CwLinkStop, i).x,
                          g_array_index (stops, CwLinkStop, i).y))
      return FALSE;
  return added->len == 0;
}

GArray *
cw_links_find (const CwPack *pack, const CwLevel *level, const CwCanvas *canvas)
{
  GArray *stops = find_stops (pack, level, canvas, (CwArea){ 0, 0, canvas->width, canvas->height });

  /* The sort is stable, which keeps equals in reading order. */
  g_array_sort (stops, compare_stops);
  for (guint i = 1; i < stops->len; i++)
    {
      CwLinkStop *stop = &g_array_index (stops, CwLinkStop, i);

      stop->chain = stop[-1].chain + (compare_chains (stop - 1, stop) != 0);
    }
  return stops;
}
