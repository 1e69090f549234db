/* Reading actors, rules, their sprites, and the overrides that packs and levels make to them. */
#include "formats/xml/cw-xml-reader.h"

#define BLANKS " \t\r\n"
constexpr int MAX_TURNS = 3;

static gboolean
read_setting (CwXmlReader *reader, const CwXmlNode *node, gpointer target)
{
  CwActor *actor = target;

  if (cw_xml_get (node, "actor"))
    return cw_xml_fail (reader, node, _ ("an actor cannot set another actor's attributes"));
  cw_settings_append (actor->settings, NULL, cw_xml_get (node, "state"),
                      cw_xml_get_or (node, "name", ""), cw_xml_get_or (node, "value", ""));
  return TRUE;
}

static gboolean
read_symbol (CwXmlReader *reader, const CwXmlNode *node, gpointer target)
{
  CwActor *actor = target;
  const char *text = cw_xml_get_or (node, "char", "");
  CwSymbol symbol = { g_intern_string (cw_xml_get_or (node, "state", "")), g_utf8_get_char (text) };

  if (g_utf8_strlen (text, -1) != 1)
    return cw_xml_fail (reader, node, _ ("a symbol is one character, not “%s”"), text);
  g_array_append_val (actor->symbols, symbol);
  return TRUE;
}

static gboolean
read_frame (CwXmlReader *reader, const CwXmlNode *node, gpointer frames)
{
  const char *text = node->text;
  CwFrame frame;
  int y = 0;

  for (; *(text += strspn (text, BLANKS)) && y < CW_SPRITE_SIDE; y++, text += CW_SPRITE_SIDE)
    {
      int width = 0;

      while (g_ascii_isgraph (text[width]))
        width++;
      if (width != CW_SPRITE_SIDE)
        return cw_xml_fail (reader, node, _ ("line %d of the frame is %d wide, and must be %d"),
                            y + 1, width, CW_SPRITE_SIDE);
      memcpy (frame.pixels[y], text, CW_SPRITE_SIDE);
    }
  if (*text || y < CW_SPRITE_SIDE)
    return cw_xml_fail (reader, node, _ ("a frame must be %d lines high"), CW_SPRITE_SIDE);
  g_array_append_val (frames, frame);
  return TRUE;
}

static gboolean
read_animation (CwXmlReader *reader, const CwXmlNode *node, gpointer target)
{
  static const CwXmlPart parts[] = { { "frame", read_frame }, { NULL } };
  CwActor *actor = target;
  CwAnimation *animation = cw_animation_new (cw_xml_get (node, "state"));

  animation->look = g_intern_string (cw_xml_get (node, "look"));
  g_ptr_array_add (actor->animations, animation);
  return cw_piece_parse (cw_xml_get_or (node, "like", ""), &animation->like,
                         cw_xml_error_at (reader, node))
         && cw_xml_read_int (reader, node, "interval", 1, CW_MAX_INTERVAL_MS,
                             &animation->interval_ms)
         && cw_xml_read_choice (reader, node, "moving", cw_sliding_names, &animation->moving)
         && cw_xml_read_bool (reader, node, "flip", &animation->flip)
         && cw_xml_read_int (reader, node, "turns", 0, MAX_TURNS, &animation->turns)
         && cw_xml_read_parts (reader, node, parts, animation->frames);
}

gboolean
cw_xml_declare_actor (CwXmlReader *reader, const CwXmlNode *node, gpointer actors)
{
  static const CwXmlPart parts[] = {
    { "set", read_setting, .unique = TRUE },
    { "symbol", read_symbol },
    { "reaction", cw_xml_declare_reaction },
    { "animation", read_animation, .unique = TRUE },
    { NULL },
  };
  const char *class_name = cw_xml_get (node, "class");
  CwActor *actor = cw_actor_new (cw_xml_get_or (node, "id", ""));

  g_ptr_array_add (actors, actor);
  actor->extends = g_intern_string (cw_xml_get (node, "extends"));
  actor->name = g_strdup (cw_xml_get (node, "name"));
  actor->group = g_strdup (cw_xml_get (node, "group"));
  if (!class_name == !actor->extends)
    return cw_xml_fail (reader, node, _ ("“%s” must either have a class or extend another actor"),
                        actor->id);
  if (class_name)
    actor->klass =
        cw_registry_find_class (reader->registry, class_name, cw_xml_error_at (reader, node));
  return !reader->error && cw_xml_read_parts (reader, node, parts, actor)
         && cw_xml_read_notes (reader, node, &actor->notes);
}

static gboolean
check_state (CwXmlReader *reader, const CwXmlNode *node, gpointer target)
{
  const CwActor *actor = target;
  const char *state = cw_xml_get_or (node, "state", "");

  if (!*state)
    return TRUE;

  CwPiece piece = cw_piece_new (actor->id, state);
  return cw_pack_resolve_piece (reader->pack, &piece, cw_xml_error_at (reader, node));
}

/* Returns: the attribute that the <set> gives a valid value to. */
static const CwAttribute *
check_value (CwXmlReader *reader, const CwXmlNode *node, CwActor *actor)
{
  GError **error = cw_xml_error_at (reader, node);
  const CwClass *klass = cw_pack_get_class (reader->pack, actor, error);
  const CwAttribute *attribute =
      klass ? cw_registry_find_attribute (reader->registry, klass, cw_xml_get_or (node, "name", ""),
                                          error)
            : NULL;

  if (attribute && check_state (reader, node, actor)
      && cw_pack_check_value (reader->pack, attribute, cw_xml_get_or (node, "value", ""), error))
    return attribute;
  return NULL;
}

static gboolean
check_setting (CwXmlReader *reader, const CwXmlNode *node, gpointer actor)
{
  return check_value (reader, node, actor) != NULL;
}

static gboolean
check_animation (CwXmlReader *reader, const CwXmlNode *node, gpointer actor)
{
  const CwClass *klass = cw_pack_get_class (reader->pack, actor, NULL);
  const char *look = cw_xml_get (node, "look");
  CwPiece like = CW_NO_PIECE;

  /* No error, so that the art outlives a change of class. */
  if (look && !(klass->looks && g_strv_contains (klass->looks, look)))
    cw_warn (reader->warnings, reader->path, node->line, _ ("the class “%s” has no look “%s”"),
             klass->name, look);
  return check_state (reader, node, actor)
         && cw_xml_read_piece (reader, node, cw_xml_get_or (node, "like", ""), &like);
}

static CwActor *
find_named (CwXmlReader *reader, const CwXmlNode *node, const char *attribute)
{
  return cw_pack_find_actor (reader->pack, cw_xml_get_or (node, attribute, ""),
                             cw_xml_error_at (reader, node));
}

static gboolean
check_lineage (CwXmlReader *reader, const CwXmlNode *node, gpointer unused)
{
  const CwActor *actor = find_named (reader, node, "id");
  const CwClass *klass = cw_pack_get_class (reader->pack, actor, cw_xml_error_at (reader, node));

  if (!klass)
    return FALSE;

  const char *element = klass->kind == CW_CLASS_RULE ? "rule" : "actor";
  return cw_xml_is (node, element)
         || cw_xml_fail (reader, node, _ ("“%s” is of class “%s”, and must be written as <%s>"),
                         actor->id, klass->name, element);
}

static gboolean
check_parts (CwXmlReader *reader, const CwXmlNode *node, gpointer unused)
{
  static const CwXmlPart parts[] = {
    { "set", check_setting },
    { "symbol", check_state },
    { "reaction", cw_xml_check_reaction },
    { "animation", check_animation },
    { NULL },
  };

  return cw_xml_read_parts (reader, node, parts, find_named (reader, node, "id"));
}

gboolean
cw_xml_check_actor (CwXmlReader *reader, const CwXmlNode *node)
{
  return check_lineage (reader, node, NULL) && check_parts (reader, node, NULL);
}

/* Lineages come first, so that a broken one is blamed on its own line and not on a user's. */
gboolean
cw_xml_check_actors (CwXmlReader *reader, const CwXmlNode *node)
{
  static const CwXmlPart lineages[] = { { "actor", check_lineage },
                                        { "rule", check_lineage },
                                        { NULL } };
  static const CwXmlPart parts[] = { { "actor", check_parts }, { "rule", check_parts }, { NULL } };

  cw_pack_index_actors (reader->pack);
  if (g_hash_table_size (reader->pack->index) > CW_MAX_ACTORS)
    return cw_fail (
        cw_xml_error_at (reader, node), CW_ERROR_LIMIT,
        _ ("with those of its kit and imports, the file is over the limit of %d actors"),
        CW_MAX_ACTORS);
  return reader->built_in
         || (cw_xml_read_parts (reader, node, lineages, NULL)
             && cw_xml_read_parts (reader, node, parts, NULL));
}

gboolean
cw_xml_read_sprites (CwXmlReader *reader, const CwXmlNode *node, gpointer unused)
{
  static const CwXmlPart reads[] = { { "animation", read_animation, .unique = TRUE }, { NULL } };
  static const CwXmlPart checks[] = { { "animation", check_animation }, { NULL } };
  CwActor *actor = find_named (reader, node, "actor");

  if (!actor)
    return FALSE;
  g_ptr_array_set_size (actor->animations, 0);
  return cw_xml_read_parts (reader, node, reads, actor)
         && (reader->built_in || cw_xml_read_parts (reader, node, checks, actor));
}

gboolean
cw_xml_read_override (CwXmlReader *reader, const CwXmlNode *node, gpointer settings)
{
  if (!cw_xml_get (node, "actor"))
    return cw_xml_fail (reader, node, _ ("this <set> must name an actor"));

  CwActor *actor = find_named (reader, node, "actor");
  const CwAttribute *attribute = actor ? check_value (reader, node, actor) : NULL;
  if (!attribute)
    return FALSE;
  if (attribute->flags & CW_ATTRIBUTE_FIXED)
    return cw_xml_fail (reader, node, _ ("only an actor's definition can set %s"), attribute->name);
  cw_settings_append (settings, actor->id, cw_xml_get (node, "state"), attribute->name,
                      cw_xml_get_or (node, "value", ""));
  return TRUE;
}
