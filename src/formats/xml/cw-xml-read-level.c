/* Reading levels: their settings, shapes, requirements and runs. */
#include "formats/xml/cw-xml-reader.h"

gboolean
cw_xml_read_requirement (CwXmlReader *reader, const CwXmlNode *node, gpointer requirements)
{
  GError **error = cw_xml_error_at (reader, node);
  const CwRequirementKind *kind =
      cw_requirement_kind_find (cw_xml_get_or (node, "check", ""), error);

  if (!kind)
    return FALSE;

  CwRequirement *requirement = cw_requirement_new (kind);
  g_ptr_array_add (requirements, requirement);
  for (guint i = 0; i < node->n_attributes; i++)
    {
      const CwXmlAttribute *given = &node->attributes[i];

      if (g_str_equal (given->name, "check"))
        continue;
      const CwAttribute *attribute =
          cw_xml_find_attribute (reader, node, kind->attributes, given->name);
      if (!attribute || !cw_pack_check_value (reader->pack, attribute, given->value, error))
        return FALSE;
      cw_settings_append (requirement->settings, NULL, NULL, given->name, given->value);
    }
  return TRUE;
}

static gboolean
read_shape_attribute (CwXmlReader *reader, const CwXmlNode *node, const CwXmlAttribute *given,
                      CwShape *shape)
{
  GError **error = cw_xml_error_at (reader, node);

  if (g_str_equal (given->name, cw_xml_difficulties.name))
    return cw_attribute_parse (&cw_xml_difficulties, given->value, 1,
                               (gint32 *) &shape->difficulties, error);

  const CwAttribute *attribute =
      cw_xml_find_attribute (reader, node, shape->kind->attributes, given->name);
  if (attribute && attribute->type == CW_TYPE_ACTOR)
    return cw_xml_read_piece (reader, node, given->value,
                              (CwPiece *) cw_shape_field (shape, attribute));
  return attribute && cw_shape_set_text (shape, attribute, given->value, error);
}

static gboolean
read_shapes (CwXmlReader *reader, const CwXmlNode *shapes, gpointer target)
{
  CwLevel *level = target;

  for (const CwXmlNode *node = shapes->first; node; node = node->next)
    {
      const CwShapeKind *kind = cw_shape_kind_find (node->name, cw_xml_error_at (reader, node));
      CwShape shape;

      if (!kind)
        return FALSE;
      if (node->first || node->text[strspn (node->text, " \t\n")])
        return cw_xml_fail (reader, node, _ ("a shape has only attributes"));
      cw_shape_init (&shape, kind);
      for (guint i = 0; i < node->n_attributes; i++)
        if (!read_shape_attribute (reader, node, &node->attributes[i], &shape))
          return FALSE;
      g_array_append_val (level->shapes, shape);
    }
  return cw_level_check_shapes (level, cw_xml_error_at (reader, shapes));
}

static gboolean
read_run (CwXmlReader *reader, const CwXmlNode *node, gpointer target)
{
  CwLevel *level = target;
  CwRun *run = cw_run_new (1, 0, cw_xml_get_or (node, "moves", ""));

  g_ptr_array_add (level->runs, run);
  run->name = g_strdup (cw_xml_get (node, "name"));
  run->fingerprint = g_strdup (cw_xml_get (node, "fingerprint"));
  run->won = TRUE;
  return cw_xml_read_int (reader, node, "difficulty", 1, CW_MAX_DIFFICULTIES, &run->difficulty)
         && cw_xml_read_int (reader, node, "seed", G_MININT32, G_MAXINT32, &run->seed)
         && cw_xml_read_bool (reader, node, "won", &run->won)
         && cw_moves_check (run->moves, cw_xml_error_at (reader, node))
         && cw_xml_read_notes (reader, node, &run->notes);
}

static gboolean
read_level_setting (CwXmlReader *reader, const CwXmlNode *node, gpointer level)
{
  return cw_xml_read_override (reader, node, ((CwLevel *) level)->settings);
}

static gboolean
read_level_requirement (CwXmlReader *reader, const CwXmlNode *node, gpointer level)
{
  return cw_xml_read_requirement (reader, node, ((CwLevel *) level)->requirements);
}

static gboolean
read_level (CwXmlReader *reader, const CwXmlNode *node, gpointer levels)
{
  static const CwXmlPart parts[] = {
    { "set", read_level_setting, .unique = TRUE },
    { "shapes", read_shapes, .unique = TRUE },
    { "require", read_level_requirement },
    { "run", read_run },
    { NULL },
  };
  gint64 width = g_ascii_strtoll (cw_xml_get_or (node, "width", ""), NULL, 10);
  gint64 height = g_ascii_strtoll (cw_xml_get_or (node, "height", ""), NULL, 10);

  if (!cw_level_check_size (width, height, cw_xml_error_at (reader, node)))
    return FALSE;

  CwLevel *level = cw_level_new (cw_xml_get_or (node, "name", ""), (int) width, (int) height);
  g_ptr_array_add (levels, level);
  return cw_xml_read_parts (reader, node, parts, level) && cw_xml_read_layers (reader, node, level)
         && cw_xml_read_notes (reader, node, &level->notes);
}

gboolean
cw_xml_read_levels (CwXmlReader *reader, const CwXmlNode *node, GPtrArray *levels)
{
  static const CwXmlPart parts[] = { { "level", read_level }, { NULL } };
  g_autoptr (CwXmlSymbols) symbols = cw_xml_symbols_new (reader->pack);

  reader->symbols = symbols;
  gboolean done = cw_xml_read_parts (reader, node, parts, levels);
  reader->symbols = NULL;
  return done;
}
