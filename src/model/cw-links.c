#include "model/cw-links.h"

#include "model/cw-values.h"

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

GArray *
cw_links_find (const CwPack *pack, const CwLevel *level, const CwCanvas *canvas)
{
  g_autoptr (GHashTable) known = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  GArray *stops = g_array_new (FALSE, FALSE, sizeof (CwLinkStop));
  CwLinkStop *stop = NULL;

  for (int i = 0; i < canvas->width * canvas->height; i++)
    {
      gpointer key = GUINT_TO_POINTER (canvas->cells[i]);

      if (!stop || canvas->cells[i] != canvas->cells[i - 1])
        stop = g_hash_table_lookup (known, key);
      if (!stop)
        {
          stop = examine (pack, level, canvas->difficulty, canvas->cells[i]);
          g_hash_table_insert (known, key, stop);
        }
      if (stop->group == 0)
        continue;
      stop->x = i % canvas->width;
      stop->y = i / canvas->width;
      g_array_append_val (stops, *stop);
    }
  /* The sort is stable, which keeps equals in reading order. */
  g_array_sort (stops, compare_stops);
  for (guint i = 1; i < stops->len; i++)
    {
      stop = &g_array_index (stops, CwLinkStop, i);
      stop->chain = stop[-1].chain + (compare_chains (stop - 1, stop) != 0);
    }
  return stops;
}
