/* Writing a level. */
#include "formats/xml/cw-xml-writer.h"

void
cw_xml_write_settings (CwXmlNode *node, const CwSettings *settings)
{
  for (guint i = 0; i < settings->len; i++)
    {
      const CwSetting *setting = cw_settings_at (settings, i);
      CwXmlNode *child = cw_xml_add (node, "set");

      cw_xml_set (child, "actor", setting->actor);
      cw_xml_set (child, "state", setting->state);
      cw_xml_set (child, "name", setting->name);
      cw_xml_set (child, "value", setting->value);
    }
}

void
cw_xml_write_requirements (CwXmlNode *node, const GPtrArray *requirements)
{
  for (guint i = 0; i < requirements->len; i++)
    {
      const CwRequirement *requirement = requirements->pdata[i];
      CwXmlNode *child = cw_xml_add (node, "require");

      cw_xml_set (child, "check", requirement->kind->name);
      for (guint j = 0; j < requirement->settings->len; j++)
        cw_xml_set (child, cw_settings_at (requirement->settings, j)->name,
                    cw_settings_at (requirement->settings, j)->value);
    }
}

static const char *
code_of (const CwXmlLegend *legend, CwPiece piece)
{
  return g_hash_table_lookup (legend->codes, GUINT_TO_POINTER (piece));
}

static void
write_legend (CwXmlNode *parent, const CwXmlLegend *legend)
{
  CwXmlNode *node = legend->keys->len > 0 ? cw_xml_add (parent, "legend") : NULL;

  for (guint i = 0; i < legend->keys->len; i++)
    {
      CwPiece piece = g_array_index (legend->keys, CwPiece, i);
      CwXmlNode *key = cw_xml_add (node, "key");

      cw_xml_set (key, "code", code_of (legend, piece));
      cw_xml_set (key, "piece", cw_piece_text (piece));
    }
}

static void
write_layer (CwXmlNode *parent, const CwXmlLegend *legend, const CwLevel *level, CwLayer layer)
{
  const CwPiece *cell = level->layers[layer];

  if (!cell)
    return;

  CwXmlNode *node = cw_xml_add (parent, cw_xml_layer_names[layer]);
  g_autoptr (GString) row = g_string_new (NULL);
  for (int y = 0; y < level->height; y++)
    {
      for (int x = 0; x < level->width; x++)
        for (const char *c = code_of (legend, *cell++); *c; c++)
          g_string_append_c (row, *c);
      cw_xml_set_text (cw_xml_add (node, "row"), row->str);
      g_string_truncate (row, 0);
    }
}

/* Coordinates are always written, and other attributes only where they are not the default. */
static void
write_shape (CwXmlNode *parent, const CwShape *shape)
{
  CwXmlNode *node = cw_xml_add (parent, shape->kind->name);

  for (const CwAttribute *attribute = shape->kind->attributes; attribute->name; attribute++)
    {
      g_autofree char *text = cw_shape_get_text (shape, attribute);

      if (attribute->offset <= offsetof (CwShape, dy)
          || !g_str_equal (text, attribute->default_value))
        cw_xml_set (node, attribute->name, text);
    }
  if (shape->difficulties != CW_ALL_DIFFICULTIES)
    {
      g_autofree char *text =
          cw_attribute_format (&cw_xml_difficulties, (gint32) shape->difficulties);

      cw_xml_set (node, cw_xml_difficulties.name, text);
    }
}

static void
write_run (CwXmlNode *parent, const CwRun *run)
{
  CwXmlNode *node = cw_xml_add (parent, "run");

  cw_xml_set (node, "name", run->name);
  cw_xml_set_int (node, "difficulty", run->difficulty);
  cw_xml_set_int (node, "seed", run->seed);
  cw_xml_set (node, "won", run->won ? NULL : "false");
  cw_xml_set (node, "fingerprint", run->fingerprint);
  cw_xml_set (node, "moves", run->moves);
  cw_xml_write_details (node, &run->notes);
  cw_xml_write_foreign (node, &run->notes);
}

void
cw_xml_write_level (CwXmlNode *parent, const CwXmlSymbols *symbols, const CwLevel *level)
{
  g_autoptr (CwXmlLegend) legend = cw_xml_legend_new (symbols, level);
  CwXmlNode *node = cw_xml_add (parent, "level");

  cw_xml_set (node, "name", level->name);
  cw_xml_set_int (node, "width", level->width);
  cw_xml_set_int (node, "height", level->height);
  cw_xml_write_details (node, &level->notes);
  cw_xml_write_settings (node, level->settings);
  write_legend (node, legend);
  write_layer (node, legend, level, CW_LAYER_FLOOR);
  write_layer (node, legend, level, CW_LAYER_MAP);

  CwXmlNode *shapes = level->shapes->len > 0 ? cw_xml_add (node, "shapes") : NULL;
  for (guint i = 0; i < level->shapes->len; i++)
    write_shape (shapes, &g_array_index (level->shapes, CwShape, i));
  write_layer (node, legend, level, CW_LAYER_PAINT);
  cw_xml_write_requirements (node, level->requirements);
  for (guint i = 0; i < level->runs->len; i++)
    write_run (node, level->runs->pdata[i]);
  cw_xml_write_foreign (node, &level->notes);
}
