/* Reading a level's legend and the rows of its layers. */
#include "formats/xml/cw-xml-reader.h"

typedef struct
{
  CwLevel *level;
  GHashTable *pieces; /* by code */
  int code_length;    /* in characters */
} Map;

static gboolean
read_key (CwXmlReader *reader, const CwXmlNode *node, gpointer target)
{
  Map *map = target;
  const char *code = cw_xml_get_or (node, "code", "");
  glong length = g_utf8_strlen (code, -1);
  CwPiece piece = CW_NO_PIECE;

  if (length < 1 || length > CW_XML_MAX_CODE_LENGTH
      || (g_hash_table_size (map->pieces) > 0 && length != map->code_length))
    return cw_xml_fail (reader, node,
                        _ ("a legend's codes must be equally long, from 1 to %d characters"),
                        CW_XML_MAX_CODE_LENGTH);
  if (!cw_xml_read_piece (reader, node, cw_xml_get_or (node, "piece", ""), &piece))
    return FALSE;
  if (piece == CW_NO_PIECE)
    return cw_xml_fail (reader, node, _ ("the code “%s” must name an actor"), code);
  map->code_length = (int) length;
  g_hash_table_insert (map->pieces, (gpointer) code, GUINT_TO_POINTER (piece));
  g_hash_table_insert (map->level->legend, GUINT_TO_POINTER (piece), g_strdup (code));
  return TRUE;
}

static gboolean
read_legend (CwXmlReader *reader, const CwXmlNode *node, gpointer target)
{
  static const CwXmlPart parts[] = { { "key", read_key, .unique = TRUE }, { NULL } };
  Map *map = target;

  map->level->legend = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  return cw_xml_read_parts (reader, node, parts, map);
}

/* Among longer codes, a symbol is followed by spaces. */
static gboolean
decode (const CwXmlReader *reader, const Map *map, CwLayer layer, const char *code, CwPiece *piece)
{
  const char *rest = g_utf8_next_char (code);

  *piece =
      map->level->legend ? GPOINTER_TO_UINT (g_hash_table_lookup (map->pieces, code)) : CW_NO_PIECE;
  if (*piece != CW_NO_PIECE || (*rest && rest[strspn (rest, " ")]))
    return *piece != CW_NO_PIECE;
  if (*code == CW_XML_NO_PIECE && layer != CW_LAYER_MAP)
    return TRUE;
  *piece = cw_xml_symbols_find (reader->symbols, g_utf8_get_char (code));
  return *piece != CW_NO_PIECE;
}

static gboolean
read_row (CwXmlReader *reader, const CwXmlNode *node, const Map *map, CwLayer layer, CwPiece *cells)
{
  const char *text = node->text;
  int width = map->level->width;
  int x = 0;

  for (; *text && x < width; x++)
    {
      char code[CW_XML_CODE_BYTES] = "";
      const char *start = text;

      for (int i = 0; i < map->code_length && *text; i++)
        text = g_utf8_next_char (text);
      memcpy (code, start, (gsize) (text - start));
      if (!decode (reader, map, layer, code, &cells[x]))
        return cw_xml_fail (
            reader, node, _ ("“%s”, in column %d, is neither an actor's symbol nor in the legend"),
            code, x + 1);
    }
  if (text[strspn (text, " \t")])
    return cw_xml_fail (reader, node, _ ("the row is longer than the level's width of %d"), width);
  if (x < width)
    cw_warn (reader->warnings, reader->path, node->line,
             _ ("the row is shorter than the level's width of %d; the rest is left empty"), width);
  return TRUE;
}

static gboolean
read_layer (CwXmlReader *reader, const CwXmlNode *node, gpointer target)
{
  const Map *map = target;
  CwLevel *level = map->level;
  CwLayer layer = CW_LAYER_FLOOR;
  int n_rows = 0;

  while (!cw_xml_is (node, cw_xml_layer_names[layer]))
    layer++;
  for (const CwXmlNode *row = node->first; row; row = row->next)
    n_rows++;
  if (n_rows != level->height)
    return cw_xml_fail (reader, node,
                        _ ("the level's height is %d, but the rows of <%s> number %d"),
                        level->height, node->name, n_rows);
  reader->budget->n_cells += (gsize) level->width * level->height;
  if (reader->budget->n_cells > CW_MAX_PACK_CELLS)
    return cw_fail (cw_xml_error_at (reader, node), CW_ERROR_LIMIT,
                    _ ("the levels together are over the limit of %d cells"), CW_MAX_PACK_CELLS);

  CwPiece *cells = cw_level_ensure_layer (
      level, layer, layer == CW_LAYER_MAP ? reader->pack->kit->empty : CW_NO_PIECE);
  for (const CwXmlNode *row = node->first; row; row = row->next, cells += level->width)
    if (!read_row (reader, row, map, layer, cells))
      return FALSE;
  return TRUE;
}

gboolean
cw_xml_read_layers (CwXmlReader *reader, const CwXmlNode *node, CwLevel *level)
{
  static const CwXmlPart legend[] = { { "legend", read_legend, .unique = TRUE }, { NULL } };
  static const CwXmlPart layers[] = {
    { "floor", read_layer, .unique = TRUE },
    { "map", read_layer, .unique = TRUE },
    { "paint", read_layer, .unique = TRUE },
    { NULL },
  };
  g_autoptr (GHashTable) pieces = g_hash_table_new (g_str_hash, g_str_equal);
  Map map = { level, pieces, 1 };

  return cw_xml_read_parts (reader, node, legend, &map)
         && cw_xml_read_parts (reader, node, layers, &map);
}
