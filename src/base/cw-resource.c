/* Compiled-in files. Naming the bundle here is what pulls it out of the static library. */
#include "base/cw-resource.h"

#include "cw-resources.h"

#define PREFIX "/org/cavewright/Cavewright/"

GBytes *
cw_resource_read (const char *name, GError **error)
{
  g_autofree char *path = g_strconcat (PREFIX, name, NULL);

  return g_resource_lookup_data (cw_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE, error);
}

static int
compare_names (const void *a, const void *b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

GStrv
cw_resource_list (const char *folder)
{
  g_autofree char *path = g_strconcat (PREFIX, folder, NULL);
  GStrv names =
      g_resource_enumerate_children (cw_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  for (guint i = 0; names[i]; i++)
    names[i][strcspn (names[i], "/")] = '\0';
  qsort (names, g_strv_length (names), sizeof *names, compare_names);
  return names;
}
