/* Loading each built-in kit once. */
#include "formats/cw-kits.h"

#include "base/cw-error.h"
#include "base/cw-resource.h"
#include "formats/xml/cw-xml.h"

#include <glib/gi18n.h>

static GPtrArray *loaded;
static GRecMutex lock; /* recursive, because a kit may import from another */

GStrv
cw_kits_list (void)
{
  return cw_resource_list ("kits");
}

/* Returns: (transfer full): the name of the resource that is @file of the kit @id. */
static char *
find_file (const char *id, const char *file, GError **error)
{
  g_auto (GStrv) ids = cw_kits_list ();

  if (g_strv_contains ((const char *const *) ids, id))
    return g_build_filename ("kits", id, file, NULL);
  cw_fail (error, CW_ERROR_INVALID, _ ("there is no kit “%s”; did you mean “%s”?"), id,
           cw_nearest_name (id, (const char *const *) ids));
  return NULL;
}

CwKit *
cw_kits_get (const CwRegistry *registry, const char *id, GError **error)
{
  [[maybe_unused]] g_autoptr (GRecMutexLocker) locker = g_rec_mutex_locker_new (&lock);

  if (!loaded)
    loaded = g_ptr_array_new ();
  for (guint i = 0; i < loaded->len; i++)
    {
      CwKit *kit = loaded->pdata[i];

      if (kit->registry == registry && g_str_equal (kit->id, id))
        return kit;
    }

  g_autofree char *name = find_file (id, "kit.xml", error);
  CwKit *kit = name ? cw_xml_load_built_in_kit (registry, name, error) : NULL;
  if (kit)
    g_ptr_array_add (loaded, kit);
  return kit;
}

CwPack *
cw_kits_load_starter (const CwRegistry *registry, const char *id, GError **error)
{
  const CwKit *kit = cw_kits_get (registry, id, error);

  if (!kit)
    return NULL;
  g_autofree char *name = find_file (id, "starter.xml", NULL);
  g_autoptr (GBytes) bytes = cw_resource_read (name, error);
  return bytes ? cw_pack_load_bytes (registry, name, bytes, NULL, error) : NULL;
}
