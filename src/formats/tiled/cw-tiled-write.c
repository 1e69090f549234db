/* Writing a pack as one Tiled map that holds its own tileset. */
#include "base/cw-text.h"
#include "engine/cw-layout.h"
#include "formats/cw-png.h"
#include "formats/tiled/cw-tiled.h"
#include "formats/xml/cw-xml.h"
#include "model/art/cw-inks.h"
#include "model/art/cw-sprite.h"

#include <glib/gi18n.h>

typedef struct
{
  const CwPack *pack;
  const CwLevel *first_level; /* gives the tiles their colours; may be NULL */
  CwInks inks;
  gboolean has_floor;
  CwXmlNode *tileset;
  GHashTable *numbers; /* of the tiles, by piece */
  int n_layers;
} Writer;

static CwXmlNode *
add_property (CwXmlNode *node, const char *name, const char *type)
{
  CwXmlNode *property = cw_xml_add (cw_xml_add (node, "properties"), "property");

  cw_xml_set (property, "name", name);
  cw_xml_set (property, "type", type);
  return property;
}

static void
set_size (CwXmlNode *node, int width, int height)
{
  cw_xml_set_int (node, "width", width);
  cw_xml_set_int (node, "height", height);
}

static void
set_tile_size (CwXmlNode *node)
{
  cw_xml_set_int (node, "tilewidth", CW_SPRITE_SIDE);
  cw_xml_set_int (node, "tileheight", CW_SPRITE_SIDE);
}

/* Tiles are opaque unless there is a floor to be seen through them. */
static char *
draw_tile (const Writer *writer, CwPiece piece)
{
  const CwPack *pack = writer->pack;
  g_autoptr (CwAnimation) sprite =
      cw_sprite_resolve (pack, writer->first_level, piece, CW_NO_DIRECTION, TRUE);
  g_autoptr (CwAnimation) ground =
      cw_sprite_resolve (pack, writer->first_level, pack->kit->empty, CW_NO_DIRECTION, TRUE);
  CwPixels pixels = cw_inks_paint (
      &writer->inks, writer->has_floor ? NULL : &g_array_index (ground->frames, CwFrame, 0),
      &g_array_index (sprite->frames, CwFrame, 0));
  cairo_surface_t *image = cairo_image_surface_create_for_data (
      (guchar *) pixels.argb, CAIRO_FORMAT_ARGB32, CW_SPRITE_SIDE, CW_SPRITE_SIDE,
      CW_SPRITE_SIDE * sizeof *pixels.argb);
  char *png = cw_png_base64 (image);

  cairo_surface_destroy (image);
  return png;
}

/* Returns: the number of the piece's tile, which is added if need be. */
static guint
find_tile (Writer *writer, CwPiece piece)
{
  guint number = GPOINTER_TO_UINT (g_hash_table_lookup (writer->numbers, GUINT_TO_POINTER (piece)));

  if (number || piece == CW_NO_PIECE)
    return number;
  number = g_hash_table_size (writer->numbers) + 1;
  g_hash_table_insert (writer->numbers, GUINT_TO_POINTER (piece), GUINT_TO_POINTER (number));

  g_autofree char *png = draw_tile (writer, piece);
  CwXmlNode *tile = cw_xml_add (writer->tileset, "tile");
  cw_xml_set_int (tile, "id", number - 1);
  cw_xml_set (add_property (tile, CW_TILED_PIECE, NULL), "value", cw_piece_text (piece));

  CwXmlNode *image = cw_xml_add (tile, "image");
  cw_xml_set (image, "format", "png");
  set_size (image, CW_SPRITE_SIDE, CW_SPRITE_SIDE);

  CwXmlNode *data = cw_xml_add (image, "data");
  cw_xml_set (data, "encoding", "base64");
  cw_xml_set_text (data, png);
  return number;
}

/* Everything that the editor's palette offers, so that it can be painted in Tiled too. */
static void
add_offered_tiles (Writer *writer)
{
  g_autoptr (GPtrArray) actors = cw_pack_list_actors (writer->pack);

  for (guint i = 0; i < actors->len; i++)
    {
      const CwActor *actor = actors->pdata[i];
      g_autoptr (GPtrArray) states =
          actor->group ? cw_pack_list_states (writer->pack, actor, NULL) : NULL;

      for (guint state = 0; states && state < states->len; state++)
        find_tile (writer, cw_piece_new (actor->id, states->pdata[state]));
    }
}

static CwXmlNode *
add_named (Writer *writer, CwXmlNode *parent, const char *element, const char *name)
{
  CwXmlNode *node = cw_xml_add (parent, element);

  cw_xml_set_int (node, "id", ++writer->n_layers);
  cw_xml_set (node, "name", name);
  return node;
}

static void
add_layer (Writer *writer, CwXmlNode *group, const CwCanvas *canvas, gboolean is_floor)
{
  CwXmlNode *layer = add_named (writer, group, "layer", is_floor ? "Floor" : "Cells");
  const CwPiece *pieces = is_floor ? canvas->floor : canvas->cells;
  int n_cells = canvas->width * canvas->height;
  g_autoptr (GString) csv = g_string_new ("\n");

  set_size (layer, canvas->width, canvas->height);
  if (is_floor)
    cw_xml_set (add_property (layer, CW_TILED_FLOOR, "bool"), "value", "true");
  for (int i = 0; i < n_cells; i++)
    {
      cw_text_append_int (csv, pieces ? (gint32) find_tile (writer, pieces[i]) : 0);
      if (i + 1 < n_cells)
        g_string_append_c (csv, ',');
      if ((i + 1) % canvas->width == 0)
        g_string_append_c (csv, '\n');
    }

  CwXmlNode *data = cw_xml_add (layer, "data");
  cw_xml_set (data, "encoding", "csv");
  cw_xml_set_text (data, csv->str);
}

static void
add_level (Writer *writer, CwXmlNode *map, guint index)
{
  const CwLevel *level = cw_pack_level (writer->pack, index);
  g_autoptr (CwCanvas) canvas =
      cw_lay_out (writer->pack, level, CW_TILED_DIFFICULTY, CW_TILED_SEED);
  CwXmlNode *group = add_named (writer, map, "group", level->name);

  cw_xml_set (group, "visible", index > 0 ? "0" : NULL);
  cw_xml_set_int (add_property (group, CW_TILED_LEVEL, "int"), "value", index + 1);
  if (writer->has_floor)
    add_layer (writer, group, canvas, TRUE);
  add_layer (writer, group, canvas, FALSE);
}

static CwXmlNode *
start_map (Writer *writer)
{
  CwXmlNode *map = cw_xml_node_new ("map");
  g_autofree char *background =
      g_strdup_printf ("#%06x", cw_inks_colour (&writer->inks, CW_INK_BACKGROUND) & 0xffffff);
  int width = 1;
  int height = 1;

  for (guint i = 0; i < writer->pack->levels->len; i++)
    {
      const CwLevel *level = cw_pack_level (writer->pack, i);

      width = MAX (width, level->width);
      height = MAX (height, level->height);
      writer->has_floor |= level->layers[CW_LAYER_FLOOR] != NULL;
    }
  cw_xml_set (map, "version", "1.8");
  cw_xml_set (map, "orientation", "orthogonal");
  cw_xml_set (map, "renderorder", "right-down");
  set_size (map, width, height);
  set_tile_size (map);
  cw_xml_set (map, "infinite", "0");
  cw_xml_set (map, "backgroundcolor", background);
  return map;
}

static gboolean
write_map (const CwPack *pack, const char *path, GString *text, GError **error)
{
  g_autoptr (GString) own_xml = g_string_new (NULL);
  g_autoptr (GHashTable) numbers = g_hash_table_new (NULL, NULL);
  Writer writer = { pack, pack->levels->len ? cw_pack_level (pack, 0) : NULL, .numbers = numbers };

  if (!cw_format_xml.write (pack, path, own_xml, error))
    return FALSE;
  cw_inks_init (&writer.inks, pack, writer.first_level, CW_TILED_DIFFICULTY);

  g_autoptr (CwXmlNode) map = start_map (&writer);
  cw_xml_set_text (add_property (map, CW_TILED_PACK, NULL), own_xml->str);
  writer.tileset = cw_xml_add (map, "tileset");
  cw_xml_set_int (writer.tileset, "firstgid", 1);
  cw_xml_set (writer.tileset, "name", pack->kit->id);
  set_tile_size (writer.tileset);
  add_offered_tiles (&writer);
  for (guint i = 0; i < pack->levels->len; i++)
    add_level (&writer, map, i);
  cw_xml_set_int (writer.tileset, "tilecount", g_hash_table_size (numbers));
  cw_xml_set_int (writer.tileset, "columns", 0);
  cw_xml_set_int (map, "nextlayerid", writer.n_layers + 1);
  cw_xml_set_int (map, "nextobjectid", 1);
  cw_xml_print_document (map, text);
  return TRUE;
}

const CwFormat cw_format_tiled = {
  .id = "tiled",
  .label = N_ ("Tiled map"),
  .extensions = (const char *const[]){ ".tmx", NULL },
  .spells_cells = TRUE,
  .read = cw_tiled_read,
  .write = write_map,
};
