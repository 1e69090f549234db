/* Writing packs, kits and actors. */
#include "base/cw-error.h"
#include "base/cw-file.h"
#include "formats/xml/cw-xml-schema.h"
#include "formats/xml/cw-xml-writer.h"
#include "formats/xml/cw-xml.h"

#include <glib/gi18n.h>

static void
write_frame (CwXmlNode *parent, const CwFrame *frame)
{
  CwXmlNode *node = cw_xml_add (parent, "frame");
  g_autoptr (GString) text = g_string_new ("\n");
  int indent = 0;

  for (const CwXmlNode *ancestor = parent; ancestor; ancestor = ancestor->parent)
    indent += CW_XML_INDENT;
  for (int y = 0; y < CW_SPRITE_SIDE; y++)
    g_string_append_printf (text, "%*s%.*s\n", indent + CW_XML_INDENT, "", CW_SPRITE_SIDE,
                            frame->pixels[y]);
  g_string_append_printf (text, "%*s", indent, "");
  cw_xml_set_text (node, text->str);
}

static void
write_animation (CwXmlNode *parent, const CwAnimation *animation)
{
  CwXmlNode *node = cw_xml_add (parent, "animation");

  cw_xml_set (node, "state", animation->state);
  cw_xml_set (node, "look", animation->look);
  cw_xml_set (node, "moving", animation->moving ? cw_sliding_names[animation->moving] : NULL);
  if (animation->like != CW_NO_PIECE)
    cw_xml_set (node, "like", cw_piece_text (animation->like));
  if (animation->interval_ms != CW_DEFAULT_INTERVAL_MS)
    cw_xml_set_int (node, "interval", animation->interval_ms);
  if (animation->flip)
    cw_xml_set (node, "flip", "true");
  if (animation->turns != 0)
    cw_xml_set_int (node, "turns", animation->turns);
  for (guint i = 0; i < animation->frames->len; i++)
    write_frame (node, &g_array_index (animation->frames, CwFrame, i));
}

static void
write_symbol (CwXmlNode *parent, const CwSymbol *symbol)
{
  CwXmlNode *node = cw_xml_add (parent, "symbol");
  char text[CW_XML_CODE_BYTES] = "";

  g_unichar_to_utf8 (symbol->symbol, text);
  cw_xml_set (node, "state", *symbol->state ? symbol->state : NULL);
  cw_xml_set (node, "char", text);
}

static const char *
element_of (const CwPack *pack, const CwActor *actor)
{
  const CwClass *klass = cw_pack_get_class (pack, actor, NULL);

  return klass && klass->kind == CW_CLASS_RULE ? "rule" : "actor";
}

static void
fill_actor (CwXmlNode *node, const CwActor *actor)
{
  cw_xml_set (node, "id", actor->id);
  cw_xml_set (node, "class", actor->klass ? actor->klass->name : NULL);
  cw_xml_set (node, "extends", actor->klass ? NULL : actor->extends);
  cw_xml_set (node, "name", actor->name);
  cw_xml_set (node, "group", actor->group);
  cw_xml_write_details (node, &actor->notes);
  for (guint i = 0; i < actor->symbols->len; i++)
    write_symbol (node, &g_array_index (actor->symbols, CwSymbol, i));
  cw_xml_write_settings (node, actor->settings);
  for (guint i = 0; i < actor->reactions->len; i++)
    cw_xml_write_reaction (node, actor->reactions->pdata[i]);
  for (guint i = 0; i < actor->animations->len; i++)
    write_animation (node, actor->animations->pdata[i]);
  cw_xml_write_foreign (node, &actor->notes);
}

static void
write_actor (CwXmlNode *parent, const CwPack *pack, const CwActor *actor)
{
  fill_actor (cw_xml_add (parent, element_of (pack, actor)), actor);
}

char *
cw_xml_write_actor (const CwPack *pack, const CwActor *actor)
{
  g_autoptr (CwXmlNode) root = cw_xml_node_new (element_of (pack, actor));
  GString *text = g_string_new (NULL);

  fill_actor (root, actor);
  cw_xml_print (root, text);
  return g_string_free (text, FALSE);
}

static void
fill_kit (CwXmlNode *node, const CwKit *kit)
{
  g_autoptr (CwPack) pack = cw_pack_new ((CwKit *) kit);
  g_autoptr (CwXmlSymbols) symbols = cw_xml_symbols_new (pack);

  cw_xml_set (node, "id", kit->id);
  cw_xml_set_int (node, "revision", kit->revision);
  cw_xml_set (node, "name", kit->name);
  cw_xml_set_int (node, "difficulties", kit->difficulties);
  cw_xml_set (node, "empty", cw_piece_text (kit->empty));
  if (kit->description)
    cw_xml_set_text (cw_xml_add (node, "description"), kit->description);
  cw_xml_write_details (node, &kit->notes);
  for (guint i = 0; i < kit->actors->len; i++)
    write_actor (node, pack, kit->actors->pdata[i]);
  if (kit->level_template)
    cw_xml_write_level (node, symbols, kit->level_template);
  cw_xml_write_foreign (node, &kit->notes);
}

char *
cw_xml_write_kit (const CwKit *kit)
{
  g_autoptr (CwXmlNode) root = cw_xml_node_new ("kit");
  GString *text = g_string_new (NULL);

  cw_xml_set_int (root, "format", CW_XML_FORMAT);
  fill_kit (root, kit);
  cw_xml_print_document (root, text);
  return g_string_free (text, FALSE);
}

/* Whether the pack at @path could not find the file @name: it is saved elsewhere, or over that. */
static gboolean
is_missing (const char *path, const char *name)
{
  g_autofree char *found = name ? cw_file_find_beside (path, name, NULL) : NULL;
  g_autofree char *real_found = found ? realpath (found, NULL) : NULL;
  g_autofree char *real_path = found ? realpath (path, NULL) : NULL;

  return name && (!found || g_strcmp0 (real_found, real_path) == 0);
}

/* Whether the pack at @path would find its kit file, or a later revision of it. Another kit may
 * have the same name there. */
static gboolean
finds_kit (const CwPack *pack, const char *path)
{
  g_autoptr (CwKit) found = is_missing (path, pack->kit_file)
                                ? NULL
                                : cw_xml_load_kit (pack->kit->registry, path, pack->kit_file, NULL);

  if (!found || !g_str_equal (found->id, pack->kit->id))
    return FALSE;
  for (guint i = 0; i < pack->kit->actors->len; i++)
    if (!cw_actors_find (found->actors, ((const CwActor *) pack->kit->actors->pdata[i])->id))
      return FALSE;
  return found->revision >= pack->kit->revision;
}

static void
write_imports (CwXmlNode *root, const CwPack *pack, const char *path)
{
  gboolean missing = FALSE;

  for (guint i = 0; i < pack->imports->len; i++)
    missing |= is_missing (path, g_array_index (pack->imports, CwImport, i).file);
  for (guint i = 0; missing && i < pack->imported->len; i++)
    {
      const CwActor *actor = pack->imported->pdata[i];

      if (cw_pack_find_actor (pack, actor->id, NULL) == actor)
        write_actor (root, pack, actor);
    }
  for (guint i = 0; !missing && i < pack->imports->len; i++)
    {
      const CwImport *import = &g_array_index (pack->imports, CwImport, i);
      CwXmlNode *node = cw_xml_add (root, "import");

      cw_xml_set (node, "kit", import->kit);
      cw_xml_set (node, "file", import->file);
      cw_xml_set (node, "actors", import->actors);
    }
}

gboolean
cw_xml_write_pack (const CwPack *pack, const char *path, GString *text, GError **error)
{
  g_autoptr (CwXmlNode) root = cw_xml_node_new ("pack");
  g_autoptr (CwXmlSymbols) symbols = cw_xml_symbols_new (pack);
  gboolean embedded = pack->kit_embedded || (pack->kit_file && !finds_kit (pack, path));

  cw_xml_set_int (root, "format", CW_XML_FORMAT);
  if (!embedded)
    {
      cw_xml_set (root, "kit", pack->kit_file ? NULL : pack->kit->id);
      cw_xml_set (root, "kit-file", pack->kit_file);
      cw_xml_set_int (root, "kit-revision", pack->kit->revision);
    }
  cw_xml_set (root, "name", pack->name);
  cw_xml_write_details (root, &pack->notes);
  if (embedded)
    fill_kit (cw_xml_add (root, "kit"), pack->kit);
  write_imports (root, pack, path);
  for (guint i = 0; i < pack->actors->len; i++)
    write_actor (root, pack, pack->actors->pdata[i]);
  cw_xml_write_settings (root, pack->settings);
  cw_xml_write_requirements (root, pack->requirements);
  for (guint i = 0; i < pack->levels->len; i++)
    cw_xml_write_level (root, symbols, cw_pack_level (pack, i));
  cw_xml_write_foreign (root, &pack->notes);
  if (cw_xml_count (root) > CW_MAX_XML_ELEMENTS)
    return cw_fail_at (
        error, CW_ERROR_LIMIT, path, 0,
        _ ("nothing was written, because the file would be over the limit of %d elements"),
        CW_MAX_XML_ELEMENTS);
  cw_xml_print_document (root, text);
  return TRUE;
}
