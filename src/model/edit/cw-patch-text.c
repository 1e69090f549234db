/* Patches as text, for the clipboard and for stamps that are kept. */
#include "base/cw-error.h"
#include "model/edit/cw-patch.h"

#include <glib/gi18n.h>

#define EQUALS " = "
#define ON " on "
/* It stands for a hole, and cannot be an actor's id. */
#define HOLE "(nothing)"

/* What a symbol stands for. */
typedef struct
{
  CwPiece piece, floor;
  gunichar symbol;
} Entry;

typedef struct
{
  GHashTable *by_symbol;
  GHashTable *by_pieces;
  GPtrArray *entries;
} Legend;

static guint
hash_pieces (gconstpointer data)
{
  const Entry *entry = data;

  return entry->piece * 31 + entry->floor;
}

static gboolean
same_pieces (gconstpointer first, gconstpointer second)
{
  const Entry *a = first;
  const Entry *b = second;

  return a->piece == b->piece && a->floor == b->floor;
}

static const Entry *
legend_find (const Legend *legend, gunichar symbol)
{
  return g_hash_table_lookup (legend->by_symbol, GUINT_TO_POINTER (symbol));
}

static const Entry *
legend_add (Legend *legend, Entry entry)
{
  Entry *added = g_memdup2 (&entry, sizeof entry);

  g_ptr_array_add (legend->entries, added);
  g_hash_table_insert (legend->by_symbol, GUINT_TO_POINTER (entry.symbol), added);
  if (!g_hash_table_contains (legend->by_pieces, added))
    g_hash_table_add (legend->by_pieces, added);
  return added;
}

static Legend
legend_for_pack (const CwPack *pack)
{
  g_autoptr (GPtrArray) actors = cw_pack_list_actors (pack);
  Legend legend = { g_hash_table_new (NULL, NULL), g_hash_table_new (hash_pieces, same_pieces),
                    g_ptr_array_new_with_free_func (g_free) };

  for (guint i = 0; i < actors->len; i++)
    {
      const CwActor *actor = actors->pdata[i];

      for (guint j = 0; j < actor->symbols->len; j++)
        {
          CwSymbol symbol = g_array_index (actor->symbols, CwSymbol, j);
          CwPiece piece = cw_piece_new (actor->id, symbol.state);

          if (legend_find (&legend, symbol.symbol) || !cw_pack_resolve_piece (pack, &piece, NULL))
            continue;
          legend_add (&legend, cw_piece_has_trait (pack, piece, "floor")
                                   ? (Entry){ pack->kit->empty, piece, symbol.symbol }
                                   : (Entry){ piece, CW_NO_PIECE, symbol.symbol });
        }
    }
  return legend;
}

static void
legend_clear (Legend *legend)
{
  g_hash_table_unref (legend->by_symbol);
  g_hash_table_unref (legend->by_pieces);
  g_ptr_array_unref (legend->entries);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Legend, legend_clear)

static void
explain (GString *text, const Entry *entry)
{
  g_string_append_unichar (text, entry->symbol);
  g_string_append (text, EQUALS);
  g_string_append (text, entry->piece == CW_NO_PIECE ? HOLE : cw_piece_text (entry->piece));
  if (entry->floor != CW_NO_PIECE)
    g_string_append (g_string_append (text, ON), cw_piece_text (entry->floor));
  g_string_append_c (text, '\n');
}

char *
cw_patch_to_text (const CwPatch *patch, const CwPack *pack)
{
  g_auto (Legend) legend = legend_for_pack (pack);
  guint n_known = legend.entries->len;
  GString *text = g_string_new (NULL);
  gunichar spare = '1';

  for (int i = 0; i < patch->width * patch->height; i++)
    {
      Entry wanted = { patch->cells[i], patch->floor ? patch->floor[i] : CW_NO_PIECE };
      const Entry *entry = g_hash_table_lookup (legend.by_pieces, &wanted);

      if (!entry)
        {
          while (legend_find (&legend, spare) || !g_unichar_isalnum (spare))
            spare++;
          wanted.symbol = spare;
          entry = legend_add (&legend, wanted);
        }
      g_string_append_unichar (text, entry->symbol);
      if ((i + 1) % patch->width == 0)
        g_string_append_c (text, '\n');
    }
  if (legend.entries->len > n_known)
    g_string_append_c (text, '\n');
  for (guint i = n_known; i < legend.entries->len; i++)
    explain (text, legend.entries->pdata[i]);
  return g_string_free (text, FALSE);
}

static gboolean
read_piece (const CwPack *pack, char *text, CwPiece *piece, GError **error)
{
  if (!text || g_str_equal (g_strstrip (text), HOLE))
    return TRUE;
  return cw_piece_parse (text, piece, error) && cw_pack_resolve_piece (pack, piece, error);
}

static gboolean
is_explanation (const char *line)
{
  return *line && g_str_has_prefix (g_utf8_next_char (line), EQUALS)
         && strlen (g_utf8_next_char (line)) > strlen (EQUALS);
}

/* Returns: how many lines come before the explanations, or -1. */
static int
read_legend (Legend *legend, const CwPack *pack, GStrv lines, GError **error)
{
  int end = (int) g_strv_length (lines);

  while (end > 0 && !*lines[end - 1])
    end--;

  int start = end;
  while (start > 0 && is_explanation (lines[start - 1]))
    start--;
  if (start == 0 || start == end || *lines[start - 1])
    return end;
  for (int i = start; i < end; i++)
    {
      g_auto (GStrv) names = g_strsplit (g_utf8_next_char (lines[i]) + strlen (EQUALS), ON, 2);
      Entry entry = { .symbol = g_utf8_get_char (lines[i]) };

      if (!read_piece (pack, names[0], &entry.piece, error)
          || !read_piece (pack, names[1], &entry.floor, error))
        return -1;
      legend_add (legend, entry);
    }
  return start - 1;
}

static gboolean
read_row (const Legend *legend, const char *line, CwPiece empty, CwPatch *patch, int y,
          GError **error)
{
  for (int index = y * patch->width; index < (y + 1) * patch->width; index++)
    {
      /* Text often loses its trailing spaces. */
      const Entry *entry = *line ? legend_find (legend, g_utf8_get_char (line)) : &(Entry){ empty };

      if (!entry)
        return cw_fail (error, CW_ERROR_INVALID, _ ("“%.*s” in line %d stands for no actor"),
                        (int) (g_utf8_next_char (line) - line), line, y + 1);
      patch->cells[index] = entry->piece;
      patch->floor[index] = entry->floor;
      if (*line)
        line = g_utf8_next_char (line);
    }
  return TRUE;
}

CwPatch *
cw_patch_from_text (const char *text, const CwPack *pack, GError **error)
{
  g_auto (Legend) legend = legend_for_pack (pack);
  g_autoptr (GString) tidy = g_string_new (text);

  g_string_replace (tidy, "\r\n", "\n", 0);

  g_auto (GStrv) lines = g_strsplit_set (tidy->str, "\r\n", -1);
  int height = read_legend (&legend, pack, lines, error);
  glong width = 0;
  for (int y = 0; y < height; y++)
    width = MAX (width, g_utf8_strlen (lines[y], -1));
  if (height < 0 || !cw_level_check_size (width, height, error))
    return NULL;

  g_autoptr (CwPatch) patch = cw_patch_new ((int) width, height, TRUE);
  for (int y = 0; y < height; y++)
    if (!read_row (&legend, lines[y], pack->kit->empty, patch, y, error))
      return NULL;
  return g_steal_pointer (&patch);
}
