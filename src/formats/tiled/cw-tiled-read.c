/* Reading a Tiled map back: the pack in its property, changed wherever the tiles now differ. */
#include "base/cw-error.h"
#include "engine/cw-layout.h"
#include "formats/tiled/cw-tiled.h"
#include "formats/xml/cw-xml-parse.h"
#include "formats/xml/cw-xml.h"
#include "model/edit/cw-paint.h"

#include <glib/gi18n.h>

#define TRANSFORM_BITS 0xf0000000U
/* Compressed layers can stand for far more cells than the file has bytes. */
#define MAX_CELLS CW_MAX_FILE_BYTES

typedef struct
{
  const CwSource *source;
  CwPack *pack;
  GHashTable *pieces; /* by the number of their tile */
  GHashTable *floors; /* those pieces that belong on the floor */
  gint64 n_cells;     /* in the layers so far */
  GHashTable *used;   /* the levels of the pack that a group has stood for */
  gsize pack_bytes, copied_bytes;
  int line; /* of the element being read */
} Reader;

static const char *const known_elements[] = { "tile",        "data",       "grid",     "group",
                                              "image",       "imagelayer", "layer",    "map",
                                              "objectgroup", "properties", "property", "tileset",
                                              NULL };

static const CwXmlNode *
find_property (const CwXmlNode *node, const char *name)
{
  const CwXmlNode *properties = cw_xml_find (node, "properties");
  const CwXmlNode *property = properties ? properties->first : NULL;

  while (property && !g_str_equal (cw_xml_get_or (property, "name", ""), name))
    property = property->next;
  return property;
}

/* Returns: its value, or "". Tiled writes a value of several lines as text. */
static const char *
get_property (const CwXmlNode *node, const char *name)
{
  const CwXmlNode *property = find_property (node, name);

  return property ? cw_xml_get_or (property, "value", property->text) : "";
}

/* Returns: 0 for anything but a natural number. */
static guint32
to_number (const char *text)
{
  g_autofree char *digits = g_strstrip (g_strdup (text));
  guint64 number = 0;

  return g_ascii_string_to_unsigned (digits, 10, 0, G_MAXUINT32, &number, NULL) ? (guint32) number
                                                                                : 0;
}

static guint32
get_number (const CwXmlNode *node, const char *name)
{
  return to_number (cw_xml_get_or (node, name, "0"));
}

static gboolean
read_tileset (Reader *reader, const CwXmlNode *tileset, GError **error)
{
  if (cw_xml_get (tileset, "source"))
    return cw_fail (error, CW_ERROR_INVALID,
                    _ ("the tileset is in a file of its own; in Tiled, choose Embed Tileset"));
  for (const CwXmlNode *tile = tileset->first; tile; tile = tile->next)
    {
      const char *text = get_property (tile, CW_TILED_PIECE);
      guint32 number = get_number (tileset, "firstgid") + get_number (tile, "id");
      CwPiece piece = CW_NO_PIECE;

      reader->line = tile->line;
      if (!cw_xml_is (tile, "tile") || !*text)
        continue;
      if (!cw_piece_parse (text, &piece, error)
          || !cw_pack_resolve_piece (reader->pack, &piece, error))
        return FALSE;
      g_hash_table_insert (reader->pieces, GUINT_TO_POINTER (number), GUINT_TO_POINTER (piece));
      if (cw_piece_has_trait (reader->pack, piece, "floor"))
        g_hash_table_add (reader->floors, GUINT_TO_POINTER (piece));
    }
  return TRUE;
}

static gboolean
fail_at_tile (guint32 number, gsize x, gsize y, GError **error)
{
  if (number & TRANSFORM_BITS)
    return cw_fail (error, CW_ERROR_INVALID,
                    _ ("the tile at %d,%d is flipped or rotated; use a tile that faces that way"),
                    (int) x, (int) y);
  return cw_fail (error, CW_ERROR_INVALID,
                  _ ("the tile at %d,%d is no actor: it has no property “%s”"), (int) x, (int) y,
                  CW_TILED_PIECE);
}

static gboolean
check_layer (Reader *reader, const CwXmlNode *layer, GError **error)
{
  guint32 width = get_number (layer, "width");
  guint32 height = get_number (layer, "height");

  reader->line = layer->line;
  if (!cw_level_check_size (width, height, error))
    return FALSE;
  reader->n_cells += (gint64) width * height;
  if (reader->n_cells > MAX_CELLS)
    return cw_fail (error, CW_ERROR_LIMIT, _ ("the layers are over the limit of %d cells"),
                    MAX_CELLS);
  return cw_xml_find (layer, "data")
         || cw_fail (error, CW_ERROR_INVALID, _ ("the layer has no <data>"));
}

/* Draws the layer over those before it. */
static gboolean
read_layer (Reader *reader, const CwXmlNode *layer, CwCanvas *canvas, GError **error)
{
  gsize width = get_number (layer, "width");
  gsize n_cells = width * get_number (layer, "height");
  gboolean is_floor = g_ascii_strcasecmp (get_property (layer, CW_TILED_FLOOR), "true") == 0;
  g_autofree guint32 *tiles = cw_tiled_decode (cw_xml_find (layer, "data"), n_cells, error);

  reader->line = layer->line;
  for (gsize i = 0; tiles && i < n_cells; i++)
    {
      if (!tiles[i])
        continue;
      CwPiece piece =
          GPOINTER_TO_UINT (g_hash_table_lookup (reader->pieces, GUINT_TO_POINTER (tiles[i])));
      gsize x = i % width;
      gsize y = i / width;

      if (piece == CW_NO_PIECE)
        return fail_at_tile (tiles[i], x, y, error);
      if (x >= (gsize) canvas->width || y >= (gsize) canvas->height)
        return cw_fail (error, CW_ERROR_INVALID, _ ("the tile at %d,%d lies outside its level"),
                        (int) x, (int) y);
      if (is_floor && !canvas->floor)
        canvas->floor = cw_pieces_new ((gsize) canvas->width * canvas->height, CW_NO_PIECE);
      (is_floor ? canvas->floor : canvas->cells)[y * canvas->width + x] = piece;
    }
  return tiles != NULL;
}

static gboolean
is_ignored_layer (const CwXmlNode *node)
{
  return cw_xml_is (node, "objectgroup") || cw_xml_is (node, "imagelayer");
}

static void
warn_of_ignored (const Reader *reader, const CwXmlNode *node)
{
  if (is_ignored_layer (node))
    cw_warn (reader->source->warnings, reader->source->path, node->line,
             _ ("the layer “%s” holds no tiles, and is left out"),
             cw_xml_get_or (node, "name", ""));
}

/* Returns: (transfer full): what the group's layers show. The lowest gives the size. */
static CwCanvas *
read_layers (Reader *reader, const CwXmlNode *group, GError **error)
{
  g_autoptr (CwCanvas) canvas = NULL;

  for (const CwXmlNode *node = group->first; node; node = node->next)
    {
      warn_of_ignored (reader, node);
      if (!cw_xml_is (node, "layer"))
        continue;
      if (!check_layer (reader, node, error))
        return NULL;
      if (!canvas)
        canvas = cw_canvas_new ((int) get_number (node, "width"), (int) get_number (node, "height"),
                                CW_TILED_DIFFICULTY, CW_TILED_SEED, reader->pack->kit->empty);
      if (!read_layer (reader, node, canvas, error))
        return NULL;
    }
  if (canvas && !cw_xml_find (group, "group"))
    return g_steal_pointer (&canvas);
  reader->line = group->line;
  cw_fail (error, CW_ERROR_INVALID, _ ("a group is a level: it needs tile layers, and no groups"));
  return NULL;
}

/* Tiled does not say which way it grew a map, so the shapes cannot follow. */
static void
resize_level (const Reader *reader, CwLevel *level, const CwCanvas *tiles)
{
  if (level->shapes->len || !level->layers[CW_LAYER_MAP])
    cw_warn (reader->source->warnings, reader->source->path, reader->line,
             _ ("“%s” has changed size, so its shapes and random ground are now plain cells"),
             level->name);
  g_array_set_size (level->shapes, 0);
  for (int layer = 0; layer < CW_N_LAYERS; layer++)
    g_clear_pointer (&level->layers[layer], g_free);
  level->width = tiles->width;
  level->height = tiles->height;
  cw_level_ensure_layer (level, CW_LAYER_MAP, reader->pack->kit->empty);
}

static void
apply_tiles (const Reader *reader, CwLevel *level, const CwCanvas *tiles)
{
  if (level->width != tiles->width || level->height != tiles->height)
    resize_level (reader, level, tiles);

  g_autoptr (CwCanvas) before = cw_lay_out (reader->pack, level, tiles->difficulty, tiles->seed);
  gboolean is_plain =
      level->layers[CW_LAYER_MAP] && !level->layers[CW_LAYER_PAINT] && !level->shapes->len;
  CwLayer layer = is_plain ? CW_LAYER_MAP : CW_LAYER_PAINT;

  for (gsize i = 0; i < (gsize) level->width * level->height; i++)
    {
      CwPiece piece = tiles->cells[i];
      CwPiece floor = tiles->floor ? tiles->floor[i] : CW_NO_PIECE;

      /* In Tiled it is easy to paint a floor while the layer of cells is selected. */
      if (piece != before->cells[i]
          && g_hash_table_contains (reader->floors, GUINT_TO_POINTER (piece)))
        {
          floor = piece;
          piece = reader->pack->kit->empty;
        }
      if (piece != before->cells[i])
        cw_level_ensure_layer (level, layer, CW_NO_PIECE)[i] = piece;
      if (floor != (before->floor ? before->floor[i] : CW_NO_PIECE))
        cw_level_ensure_layer (level, CW_LAYER_FLOOR, CW_NO_PIECE)[i] = floor;
    }
}

/* A group of a few bytes can copy a level as large as the whole pack. */
static gboolean
count_copy (Reader *reader, CwLevel *original, GError **error)
{
  if (!g_hash_table_add (reader->used, original))
    reader->copied_bytes += MAX (reader->pack_bytes, (gsize) original->width * original->height);
  return reader->copied_bytes <= CW_MAX_FILE_BYTES
         || cw_fail (error, CW_ERROR_LIMIT,
                     _ ("the duplicated groups are over the limit for a pack of this size; "
                        "duplicate levels in Cavewright"));
}

static gboolean
read_level (Reader *reader, const CwXmlNode *group, const GPtrArray *originals, GError **error)
{
  guint32 number = to_number (get_property (group, CW_TILED_LEVEL));
  g_autoptr (CwCanvas) tiles = read_layers (reader, group, error);
  CwLevel *original = number >= 1 && number <= originals->len ? originals->pdata[number - 1] : NULL;
  CwLevel *level = NULL;

  if (!tiles || (original && !count_copy (reader, original, error)))
    return FALSE;
  if (!cw_pack_check_level_count (reader->pack->levels->len + 1, error))
    return FALSE;
  if (original)
    level = cw_level_copy (original);
  else
    {
      level = cw_level_new ("", tiles->width, tiles->height);
      cw_level_ensure_layer (level, CW_LAYER_MAP, reader->pack->kit->empty);
    }
  g_free (level->name);
  level->name = g_strdup (cw_xml_get_or (group, "name", ""));
  g_ptr_array_add (reader->pack->levels, level);
  apply_tiles (reader, level, tiles);
  return TRUE;
}

static gboolean
read_children (Reader *reader, const CwXmlNode *map, GError **error)
{
  g_autoptr (GPtrArray) originals = reader->pack->levels;

  reader->pack->levels = g_ptr_array_new_with_free_func ((GDestroyNotify) cw_level_free);
  for (const CwXmlNode *node = map->first; node; node = node->next)
    {
      reader->line = node->line;
      warn_of_ignored (reader, node);
      if (cw_xml_is (node, "layer"))
        return cw_fail (error, CW_ERROR_INVALID,
                        _ ("the layer “%s” belongs to no level; in Tiled, drag it into a group"),
                        cw_xml_get_or (node, "name", ""));
      if ((cw_xml_is (node, "tileset") && !read_tileset (reader, node, error))
          || (cw_xml_is (node, "group") && !read_level (reader, node, originals, error)))
        return FALSE;
    }
  return TRUE;
}

/* Comments move into the pack's notes. Properties that are not ours have nowhere to go. */
static void
gather_additions (const Reader *reader, const CwXmlNode *node)
{
  const char *name = cw_xml_get_or (node, "name", "");

  for (guint i = 0; node->comments && i < node->comments->len; i++)
    cw_notes_add_foreign (&reader->pack->notes, cw_format_tiled.id, "comment", NULL,
                          g_array_index (node->comments, CwXmlComment, i).text);
  if (cw_xml_is (node, "property") && !g_str_has_prefix (name, CW_TILED_PREFIX))
    cw_warn (reader->source->warnings, reader->source->path, node->line,
             _ ("the property “%s” means nothing here, and is left out"), name);
  else if (!g_strv_contains (known_elements, node->name))
    cw_warn (reader->source->warnings, reader->source->path, node->line,
             _ ("<%s> means nothing here, and is left out"), node->name);
  else if (!is_ignored_layer (node))
    for (const CwXmlNode *child = node->first; child; child = child->next)
      gather_additions (reader, child);
}

static gboolean
read_map (Reader *reader, const CwXmlNode *map, GError **error)
{
  CwSource inner = *reader->source;

  reader->line = map->line;
  inner.text = get_property (map, CW_TILED_PACK);
  if (!cw_xml_is (map, "map") || !*inner.text)
    return cw_fail (error, CW_ERROR_INVALID,
                    _ ("this is not a map that Cavewright exported: it has no property “%s”"),
                    CW_TILED_PACK);
  if (get_number (map, "infinite"))
    return cw_fail (error, CW_ERROR_INVALID,
                    _ ("the map is infinite; in Tiled's map properties, turn that off"));

  g_autoptr (GBytes) bytes = g_bytes_new_static (inner.text, strlen (inner.text));
  inner.bytes = bytes;
  reader->pack_bytes = g_bytes_get_size (bytes);
  reader->line = find_property (map, CW_TILED_PACK)->line;
  reader->pack = cw_format_xml.read (&inner, error);
  if (!reader->pack)
    g_prefix_error (error, _ ("in the property “%s”: "), CW_TILED_PACK);
  else
    gather_additions (reader, map);
  return reader->pack && read_children (reader, map, error);
}

CwPack *
cw_tiled_read (const CwSource *source, GError **error)
{
  g_autoptr (GHashTable) pieces = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) floors = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) used = g_hash_table_new (NULL, NULL);
  Reader reader = { source, .pieces = pieces, .floors = floors, .used = used };
  g_autoptr (CwXmlNode) map = cw_xml_parse (source->bytes, NULL, &reader.line, error);

  if (map && read_map (&reader, map, error))
    return reader.pack;
  g_clear_pointer (&reader.pack, cw_pack_free);
  cw_error_locate (error, source->path, reader.line);
  return NULL;
}
