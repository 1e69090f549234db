#include "formats/cw-examples.h"

#include "base/cw-resource.h"
#include "formats/cw-format.h"

/* A test loads them all, so none can fail. */
static CwPack *
load_pack (const CwRegistry *registry, const char *file)
{
  g_autofree char *name = g_build_filename ("examples", file, NULL);
  g_autoptr (GBytes) bytes = cw_resource_read (name, NULL);

  return cw_pack_load_bytes (registry, name, bytes, NULL, NULL);
}

/* Returns: (transfer none): the packs, loaded once for all threads. */
static const GPtrArray *
get_packs (const CwRegistry *registry)
{
  static GPtrArray *packs;

  if (g_once_init_enter (&packs))
    {
      g_auto (GStrv) files = cw_resource_list ("examples");
      GPtrArray *loaded = g_ptr_array_new ();

      for (guint i = 0; files[i]; i++)
        g_ptr_array_add (loaded, load_pack (registry, files[i]));
      g_once_init_leave (&packs, loaded);
    }
  return packs;
}

static CwExample *
extract (const CwPack *pack, const CwLevel *level)
{
  CwExample *example = g_new (CwExample, 1);

  example->pack = cw_pack_extract (pack, level);
  example->level = cw_pack_level (example->pack, 0);
  example->actor = g_intern_string (cw_notes_get_detail (&level->notes, "actor"));
  example->moves = cw_moves_parse (((const CwRun *) level->runs->pdata[0])->moves, NULL);
  return example;
}

CwExample *
cw_example_new (const CwRegistry *registry, const CwClass *klass)
{
  const GPtrArray *packs = get_packs (registry);

  for (guint i = 0; i < packs->len; i++)
    {
      const CwPack *pack = packs->pdata[i];

      for (guint j = 0; j < pack->levels->len; j++)
        if (g_str_equal (cw_pack_level (pack, j)->name, klass->name))
          return extract (pack, cw_pack_level (pack, j));
    }
  return NULL;
}

void
cw_example_free (CwExample *example)
{
  cw_pack_free (example->pack);
  g_array_unref (example->moves);
  g_free (example);
}
