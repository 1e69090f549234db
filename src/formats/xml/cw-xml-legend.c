/* Finding actors' symbols, and choosing codes for the pieces that have none. */
#include "formats/xml/cw-xml-legend.h"

/* Letters that are one column wide and not easily mistaken for others or for markup. */
static const char alphabet[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
                               "!#$%()*+,-/:;=?@[]^{|}~"
                               "àáâãäåæçèéêëìíîïðñòóôõöøùúûüýþßÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞ"
                               "αβγδεζηθλμξπστφχψωΓΔΘΛΞΠΣΦΨΩ";
/* A row of these would not line up. */
static const char unwritten_symbols[] = { CW_XML_NO_PIECE, '<', '&', '\0' };

const char *const cw_xml_layer_names[CW_N_LAYERS] = { "floor", "map", "paint" };

const CwAttribute cw_xml_difficulties = {
  .name = "difficulties",
  .type = CW_TYPE_FLAGS,
  .choices = (const char *const[]){ "1", "2", "3", "4", "5", NULL },
};

struct CwXmlSymbols
{
  GHashTable *pieces;  /* by symbol */
  GHashTable *symbols; /* by piece, for writing */
  gunichar *letters;   /* the alphabet */
  glong n_letters;
};

static void
add_symbol (CwXmlSymbols *symbols, CwPiece piece, gunichar symbol)
{
  if (!g_hash_table_contains (symbols->pieces, GUINT_TO_POINTER (symbol)))
    {
      g_hash_table_insert (symbols->pieces, GUINT_TO_POINTER (symbol), GUINT_TO_POINTER (piece));
      if (g_unichar_isprint (symbol) && !g_utf8_strchr (unwritten_symbols, -1, symbol)
          && !g_hash_table_contains (symbols->symbols, GUINT_TO_POINTER (piece)))
        g_hash_table_insert (symbols->symbols, GUINT_TO_POINTER (piece), GUINT_TO_POINTER (symbol));
    }
}

CwXmlSymbols *
cw_xml_symbols_new (const CwPack *pack)
{
  CwXmlSymbols *symbols = g_new (CwXmlSymbols, 1);
  g_autoptr (GPtrArray) actors = cw_pack_list_actors (pack);

  symbols->pieces = g_hash_table_new (NULL, NULL);
  symbols->symbols = g_hash_table_new (NULL, NULL);
  symbols->letters = g_utf8_to_ucs4_fast (alphabet, -1, &symbols->n_letters);
  for (guint i = actors->len; i-- > 0;)
    {
      const CwActor *actor = actors->pdata[i];

      for (guint j = 0; j < actor->symbols->len; j++)
        {
          const CwSymbol *symbol = &g_array_index (actor->symbols, CwSymbol, j);
          CwPiece piece = cw_piece_new (actor->id, symbol->state);

          if (cw_pack_resolve_piece (pack, &piece, NULL))
            add_symbol (symbols, piece, symbol->symbol);
        }
    }
  return symbols;
}

void
cw_xml_symbols_free (CwXmlSymbols *symbols)
{
  g_hash_table_unref (symbols->pieces);
  g_hash_table_unref (symbols->symbols);
  g_free (symbols->letters);
  g_free (symbols);
}

CwPiece
cw_xml_symbols_find (const CwXmlSymbols *symbols, gunichar symbol)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (symbols->pieces, GUINT_TO_POINTER (symbol)));
}

typedef struct
{
  const CwXmlSymbols *symbols;
  CwXmlLegend *legend;
  GHashTable *taken; /* the codes given so far */
  guint length;
} Chooser;

static gunichar
symbol_of (const CwXmlSymbols *symbols, CwPiece piece)
{
  if (piece == CW_NO_PIECE)
    return CW_XML_NO_PIECE;
  return GPOINTER_TO_UINT (g_hash_table_lookup (symbols->symbols, GUINT_TO_POINTER (piece)));
}

static int
compare_pieces (gconstpointer a, gconstpointer b)
{
  return strcmp (cw_piece_text (*(const CwPiece *) a), cw_piece_text (*(const CwPiece *) b));
}

/* Returns: (transfer full): the different pieces in the level's layers, in order of their text. */
static GArray *
list_pieces (const CwLevel *level)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  GArray *pieces = g_array_new (FALSE, FALSE, sizeof (CwPiece));

  for (guint layer = 0; layer < CW_N_LAYERS; layer++)
    for (int i = 0; level->layers[layer] && i < level->width * level->height; i++)
      {
        const CwPiece *cell = &level->layers[layer][i];

        if ((i == 0 || cell[0] != cell[-1]) && g_hash_table_add (seen, GUINT_TO_POINTER (*cell)))
          g_array_append_vals (pieces, cell, 1);
      }
  g_array_sort (pieces, compare_pieces);
  return pieces;
}

/* Longer codes are left at least half unused, so that a free one is soon found. */
static guint
choose_length (const CwXmlSymbols *symbols, guint n_keys)
{
  guint n_free = 0;
  guint length = 2;

  for (glong i = 0; i < symbols->n_letters; i++)
    n_free += cw_xml_symbols_find (symbols, symbols->letters[i]) == CW_NO_PIECE;
  if (n_keys <= n_free)
    return 1;
  for (gint64 n_codes = symbols->n_letters * symbols->n_letters; n_codes / 2 < n_keys; length++)
    n_codes *= symbols->n_letters;
  return length;
}

static void
give (Chooser *chooser, CwPiece piece, const char *code)
{
  char *copy = g_strdup (code);

  g_hash_table_insert (chooser->legend->codes, GUINT_TO_POINTER (piece), copy);
  g_hash_table_add (chooser->taken, copy);
}

/* Symbols are kept free even where the level does not use them, as it soon may. */
static gboolean
offer (Chooser *chooser, CwPiece piece, const char *code)
{
  const char *rest = g_utf8_next_char (code);
  gboolean reads_as_symbol =
      !rest[strspn (rest, " ")]
      && (*code == CW_XML_NO_PIECE
          || cw_xml_symbols_find (chooser->symbols, g_utf8_get_char (code)) != CW_NO_PIECE);

  if (reads_as_symbol || g_utf8_strlen (code, -1) != chooser->length
      || g_hash_table_contains (chooser->taken, code))
    return FALSE;
  give (chooser, piece, code);
  return TRUE;
}

static void
choose_code (Chooser *chooser, CwPiece piece)
{
  const CwXmlSymbols *symbols = chooser->symbols;
  const char *text = cw_piece_text (piece);
  guint64 number = g_str_hash (text) * G_GUINT64_CONSTANT (2654435761);

  for (;; number++)
    {
      char code[CW_XML_CODE_BYTES] = "";
      char *end = code;
      guint64 rest = number;

      for (guint i = 0; i < chooser->length; i++, rest /= (guint64) symbols->n_letters)
        end += g_unichar_to_utf8 (symbols->letters[rest % (guint64) symbols->n_letters], end);
      if (offer (chooser, piece, code))
        return;
    }
}

static void
give_symbol (Chooser *chooser, CwPiece piece, gunichar symbol)
{
  char code[CW_XML_CODE_BYTES] = "";

  memset (code + g_unichar_to_utf8 (symbol, code), ' ', chooser->length - 1);
  give (chooser, piece, code);
}

CwXmlLegend *
cw_xml_legend_new (const CwXmlSymbols *symbols, const CwLevel *level)
{
  g_autoptr (GArray) pieces = list_pieces (level);
  g_autoptr (GHashTable) taken = g_hash_table_new (g_str_hash, g_str_equal);
  CwXmlLegend *legend = g_new (CwXmlLegend, 1);

  legend->codes = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  legend->keys = g_array_new (FALSE, FALSE, sizeof (CwPiece));
  for (guint i = 0; i < pieces->len; i++)
    if (!symbol_of (symbols, g_array_index (pieces, CwPiece, i)))
      g_array_append_val (legend->keys, g_array_index (pieces, CwPiece, i));

  Chooser chooser = { symbols, legend, taken, choose_length (symbols, legend->keys->len) };
  for (guint i = 0; i < pieces->len; i++)
    {
      CwPiece piece = g_array_index (pieces, CwPiece, i);
      gunichar symbol = symbol_of (symbols, piece);
      const char *old =
          level->legend ? g_hash_table_lookup (level->legend, GUINT_TO_POINTER (piece)) : NULL;

      if (symbol)
        give_symbol (&chooser, piece, symbol);
      else if (old)
        offer (&chooser, piece, old);
    }
  for (guint i = 0; i < legend->keys->len; i++)
    {
      CwPiece piece = g_array_index (legend->keys, CwPiece, i);

      if (!g_hash_table_contains (legend->codes, GUINT_TO_POINTER (piece)))
        choose_code (&chooser, piece);
    }
  return legend;
}

void
cw_xml_legend_free (CwXmlLegend *legend)
{
  g_hash_table_unref (legend->codes);
  g_array_unref (legend->keys);
  g_free (legend);
}
