/* Reading kits, and the files and kits that they and packs import. */
#include "base/cw-file.h"
#include "base/cw-resource.h"
#include "formats/cw-kits.h"
#include "formats/xml/cw-xml-reader.h"
#include "model/cw-import.h"

/* A file that a document names. */
typedef struct
{
  char *path;
  CwXmlReader reader;
  CwXmlNode *root;
} Included;

static void
included_clear (Included *file)
{
  g_free (file->path);
  g_clear_pointer (&file->root, cw_xml_node_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Included, included_clear)

/* Blames @node for an error in the file that it names. */
static gboolean
fail_in (CwXmlReader *reader, const CwXmlNode *node, Included *file)
{
  cw_xml_report (&file->reader, cw_xml_error_at (reader, node));
  return FALSE;
}

static gboolean
count_import (CwXmlReader *reader, const CwXmlNode *node)
{
  return ++reader->budget->n_imports <= CW_MAX_IMPORTS
         || cw_fail (cw_xml_error_at (reader, node), CW_ERROR_LIMIT,
                     _ ("the imports are over the limit of %d, or go round in a circle"),
                     CW_MAX_IMPORTS);
}

static gboolean
include (CwXmlReader *reader, const CwXmlNode *node, const char *name, Included *file)
{
  GError **error = cw_xml_error_at (reader, node);
  g_autofree char *folder = g_path_get_dirname (reader->path);
  g_autoptr (GBytes) bytes = NULL;

  file->path = reader->built_in ? g_build_filename (folder, name, NULL)
                                : cw_file_find_beside (reader->path, name, error);
  if (file->path)
    bytes = (reader->built_in ? cw_resource_read : cw_file_read) (file->path, error);
  if (!bytes)
    return FALSE;
  reader->budget->n_included_bytes += g_bytes_get_size (bytes);
  if (reader->budget->n_included_bytes > CW_MAX_FILE_BYTES)
    return cw_fail (error, CW_ERROR_LIMIT,
                    _ ("the imported files together are over the limit of %d MiB"),
                    CW_MAX_FILE_BYTES >> 20);
  file->reader = *reader;
  file->reader.path = file->path;
  file->root = cw_xml_open (&file->reader, bytes);
  return file->root || fail_in (reader, node, file);
}

static CwKit *
read_included_kit (CwXmlReader *reader, const CwXmlNode *node, Included *file)
{
  CwKit *kit = cw_xml_read_kit (&file->reader, file->root);

  if (!kit)
    fail_in (reader, node, file);
  return kit;
}

CwKit *
cw_xml_read_kit_file (CwXmlReader *reader, const CwXmlNode *node, const char *name)
{
  g_auto (Included) file = { NULL };

  return include (reader, node, name, &file) ? read_included_kit (reader, node, &file) : NULL;
}

/* Finds the kit that an <import> names. If it names a file of art, @kit stays NULL. */
static gboolean
open_import (CwXmlReader *reader, const CwXmlNode *node, Included *file, CwKit **kit)
{
  const char *id = cw_xml_get (node, "kit");
  const char *name = cw_xml_get (node, "file");

  if (!id == !name)
    return cw_xml_fail (reader, node, _ ("an import must name either a kit or a file"));
  if (!count_import (reader, node) || (name && !include (reader, node, name, file)))
    return FALSE;
  if (name && cw_xml_is (file->root, "art"))
    return TRUE;
  if (name)
    *kit = read_included_kit (reader, node, file);
  else
    {
      CwKit *built_in = cw_kits_get (reader->registry, id, cw_xml_error_at (reader, node));

      *kit = built_in ? cw_kit_ref (built_in) : NULL;
    }
  return *kit != NULL;
}

gboolean
cw_xml_read_import (CwXmlReader *reader, const CwXmlNode *node, gpointer unused)
{
  g_auto (Included) file = { NULL };
  g_autoptr (CwKit) kit = NULL;
  CwPack *pack = reader->pack;
  const char *ids = cw_xml_get (node, "actors");

  if (!open_import (reader, node, &file, &kit))
    return FALSE;
  if (!kit)
    return cw_xml_fail (reader, node, _ ("only a kit can import a file of art"));

  g_autoptr (GPtrArray) actors =
      cw_import_actors (pack, kit, ids, FALSE, cw_xml_error_at (reader, node));
  if (!actors)
    return FALSE;
  CwImport import = { g_strdup (cw_xml_get (node, "kit")), g_strdup (cw_xml_get (node, "file")),
                      g_strdup (ids) };
  g_array_append_val (pack->imports, import);
  g_ptr_array_extend_and_steal (pack->imported, g_steal_pointer (&actors));
  return TRUE;
}

/* Imported actors take the place of their <import> among the kit's own, since order matters to
 * rules and to the palette. Files of art are put aside until all the actors are there. */
static gboolean
read_imports (CwXmlReader *reader, const CwXmlNode *root, GPtrArray *actors, GArray *art)
{
  guint position = 0;

  for (const CwXmlNode *node = root->first; node; node = node->next)
    {
      g_auto (Included) file = { NULL };
      g_autoptr (CwKit) kit = NULL;

      position += cw_xml_is (node, "actor") || cw_xml_is (node, "rule");
      if (!cw_xml_is (node, "import"))
        continue;
      if (!open_import (reader, node, &file, &kit))
        return FALSE;
      if (!kit)
        {
          g_array_append_val (art, file);
          file = (Included){ NULL };
          continue;
        }
      g_autoptr (GPtrArray) brought = cw_import_actors (
          reader->pack, kit, cw_xml_get (node, "actors"), TRUE, cw_xml_error_at (reader, node));
      if (!brought)
        return FALSE;
      for (guint i = 0; i < brought->len; i++)
        g_ptr_array_insert (actors, (int) position++, cw_actor_ref (brought->pdata[i]));
    }
  return TRUE;
}

static gboolean
read_actors (CwXmlReader *reader, const CwXmlNode *node, CwKit *kit)
{
  static const CwXmlPart definitions[] = {
    { "actor", cw_xml_declare_actor, .unique = TRUE },
    { "rule", cw_xml_declare_actor, .unique = TRUE },
    { NULL },
  };
  static const CwXmlPart sprites[] = { { "sprites", cw_xml_read_sprites, .unique = TRUE },
                                       { NULL } };
  g_autoptr (GArray) art = g_array_new (FALSE, FALSE, sizeof (Included));

  g_array_set_clear_func (art, (GDestroyNotify) included_clear);
  if (!cw_xml_read_parts (reader, node, definitions, kit->actors)
      || !read_imports (reader, node, kit->actors, art) || !cw_xml_check_actors (reader, node))
    return FALSE;
  for (guint i = 0; i < art->len; i++)
    {
      Included *file = &g_array_index (art, Included, i);

      if (!cw_xml_read_parts (&file->reader, file->root, sprites, NULL))
        return fail_in (reader, node, file);
    }
  return TRUE;
}

static gboolean
read_description (CwXmlReader *reader, const CwXmlNode *node, gpointer kit)
{
  ((CwKit *) kit)->description = g_strdup (node->text);
  return TRUE;
}

static gboolean
read_contents (CwXmlReader *reader, const CwXmlNode *node, CwKit *kit)
{
  static const CwXmlPart parts[] = { { "description", read_description, .unique = TRUE },
                                     { NULL } };
  GPtrArray *levels = reader->pack->levels;

  kit->name = g_strdup (cw_xml_get_or (node, "name", kit->id));
  if (!cw_xml_read_int (reader, node, "revision", 1, G_MAXINT32, &kit->revision)
      || !cw_xml_read_int (reader, node, "difficulties", 1, CW_MAX_DIFFICULTIES, &kit->difficulties)
      || !cw_xml_read_parts (reader, node, parts, kit) || !read_actors (reader, node, kit)
      || !cw_xml_read_piece (reader, node, cw_xml_get_or (node, "empty", ""), &kit->empty))
    return FALSE;
  if (kit->empty == CW_NO_PIECE)
    return cw_xml_fail (reader, node, _ ("a kit must name the actor that is empty space"));
  if (!cw_xml_read_levels (reader, node, levels))
    return FALSE;
  if (levels->len > 1)
    return cw_xml_fail (reader, node, _ ("a kit has only one level, which new levels start from"));
  if (levels->len > 0)
    kit->level_template = g_ptr_array_steal_index (levels, 0);
  return cw_xml_read_notes (reader, node, &kit->notes);
}

CwKit *
cw_xml_read_kit (CwXmlReader *reader, const CwXmlNode *node)
{
  g_autoptr (CwKit) kit = cw_kit_new (reader->registry, cw_xml_get_or (node, "id", ""));
  g_autoptr (CwPack) pack = cw_pack_new (kit);
  CwPack *outer = reader->pack;

  reader->pack = pack;
  gboolean done =
      cw_xml_is (node, "kit")
          ? read_contents (reader, node, kit)
          : cw_xml_fail (reader, node, _ ("this is not a kit: it opens with <%s>"), node->name);
  reader->pack = outer;
  return done ? g_steal_pointer (&kit) : NULL;
}
