/* Reading whole documents: packs, kit files and single actors. */
#include "base/cw-resource.h"
#include "formats/cw-kits.h"
#include "formats/xml/cw-xml-reader.h"
#include "formats/xml/cw-xml.h"

/* Stands in for an element where a file is named by the program and not by a document. */
static const CwXmlNode nowhere = { .name = "" };

static CwKit *
find_kit (CwXmlReader *reader, const CwXmlNode *node)
{
  const char *id = cw_xml_get (node, "kit");
  const char *file = cw_xml_get (node, "kit-file");
  guint n_kits = (id != NULL) + (file != NULL);

  for (const CwXmlNode *child = node->first; child; child = child->next)
    n_kits += cw_xml_is (child, "kit");
  if (n_kits != 1)
    {
      cw_xml_fail (reader, node, _ ("a pack needs one kit: by “kit”, by “kit-file” or as a <kit>"));
      return NULL;
    }
  if (file)
    return cw_xml_read_kit_file (reader, node, file);
  if (!id)
    return cw_xml_read_kit (reader, cw_xml_find (node, "kit"));

  CwKit *kit = cw_kits_get (reader->registry, id, cw_xml_error_at (reader, node));
  return kit ? cw_kit_ref (kit) : NULL;
}

static gboolean
read_contents (CwXmlReader *reader, const CwXmlNode *node, CwPack *pack)
{
  static const CwXmlPart actors[] = {
    { "actor", cw_xml_declare_actor, .unique = TRUE },
    { "rule", cw_xml_declare_actor, .unique = TRUE },
    { NULL },
  };
  static const CwXmlPart imports[] = { { "import", cw_xml_read_import }, { NULL } };
  static const CwXmlPart settings[] = { { "set", cw_xml_read_override, .unique = TRUE }, { NULL } };
  static const CwXmlPart requirements[] = { { "require", cw_xml_read_requirement }, { NULL } };
  gint32 revision = 1;

  if (!cw_xml_read_int (reader, node, "kit-revision", 1, G_MAXINT32, &revision))
    return FALSE;
  if (revision > pack->kit->revision)
    return cw_xml_fail (reader, node,
                        _ ("the pack needs revision %d of the kit “%s”, and this is revision %d"),
                        revision, pack->kit->id, pack->kit->revision);
  return cw_xml_read_parts (reader, node, actors, pack->actors)
         && cw_xml_read_parts (reader, node, imports, NULL) && cw_xml_check_actors (reader, node)
         && cw_xml_read_parts (reader, node, settings, pack->settings)
         && cw_xml_read_parts (reader, node, requirements, pack->requirements)
         && cw_xml_read_levels (reader, node, pack->levels)
         && cw_xml_read_notes (reader, node, &pack->notes);
}

static CwPack *
read_pack (CwXmlReader *reader, const CwXmlNode *node)
{
  if (!cw_xml_is (node, "pack"))
    {
      cw_xml_fail (reader, node, _ ("this is not a pack: it opens with <%s>"), node->name);
      return NULL;
    }

  g_autoptr (CwKit) kit = find_kit (reader, node);
  if (!kit)
    return NULL;
  g_autoptr (CwPack) pack = reader->pack = cw_pack_new (kit);
  g_free (pack->name);
  pack->name = g_strdup (cw_xml_get_or (node, "name", ""));
  pack->kit_file = g_strdup (cw_xml_get (node, "kit-file"));
  pack->kit_embedded = cw_xml_find (node, "kit") != NULL;
  if (!read_contents (reader, node, pack))
    return NULL;
  cw_pack_drop_index (pack);
  return g_steal_pointer (&pack);
}

CwPack *
cw_xml_read_pack (const CwSource *source, GError **error)
{
  CwXmlBudget budget = {};
  CwXmlReader reader = { source->registry, source->path, FALSE, source->warnings, &budget };
  g_autoptr (CwXmlNode) root = cw_xml_open (&reader, source->bytes);
  CwPack *pack = root ? read_pack (&reader, root) : NULL;

  if (!pack)
    cw_xml_report (&reader, error);
  return pack;
}

CwKit *
cw_xml_load_built_in_kit (const CwRegistry *registry, const char *name, GError **error)
{
  g_autoptr (GBytes) bytes = cw_resource_read (name, error);
  CwXmlBudget budget = {};
  CwXmlReader reader = { registry, name, TRUE, NULL, &budget };

  if (!bytes)
    return NULL;
  g_autoptr (CwXmlNode) root = cw_xml_open (&reader, bytes);
  CwKit *kit = root ? cw_xml_read_kit (&reader, root) : NULL;
  if (!kit)
    cw_xml_report (&reader, error);
  return kit;
}

CwKit *
cw_xml_load_kit (const CwRegistry *registry, const char *pack_path, const char *name,
                 GError **error)
{
  CwXmlBudget budget = {};
  CwXmlReader reader = { registry, pack_path, FALSE, NULL, &budget };
  CwKit *kit = cw_xml_read_kit_file (&reader, &nowhere, name);

  if (!kit)
    g_propagate_error (error, reader.error);
  return kit;
}

/* The new actor goes first among the pack's own, where it hides any other with its id. */
static CwActor *
read_actor (CwXmlReader *reader, const CwXmlNode *node)
{
  g_autoptr (GPtrArray) actors = cw_actors_new ();

  if (!cw_xml_is (node, "actor") && !cw_xml_is (node, "rule"))
    cw_xml_fail (reader, node, _ ("this is not an actor: it opens with <%s>"), node->name);
  if (reader->error || !cw_xml_declare_actor (reader, node, actors))
    return NULL;
  g_ptr_array_insert (reader->pack->actors, 0, cw_actor_ref (actors->pdata[0]));
  return cw_xml_check_actor (reader, node) ? cw_actor_ref (actors->pdata[0]) : NULL;
}

CwActor *
cw_xml_read_actor (const CwPack *pack, const char *text, int *line, GError **error)
{
  g_autoptr (CwPack) trial = cw_pack_extract (pack, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  CwXmlReader reader = { .registry = pack->kit->registry, .pack = trial };
  g_autoptr (CwXmlNode) root = cw_xml_open (&reader, bytes);
  CwActor *actor = root ? read_actor (&reader, root) : NULL;

  if (!actor)
    {
      *line = reader.line;
      g_propagate_error (error, reader.error);
    }
  return actor;
}
