/* Making, copying and freeing packs. cw-pack-actors.c answers questions about their actors. */
#include "model/cw-pack.h"

#include "base/cw-error.h"

#include <glib/gi18n.h>

static void
clear_import (gpointer data)
{
  CwImport *import = data;

  g_free (import->kit);
  g_free (import->file);
  g_free (import->actors);
}

static GArray *
imports_copy (const GArray *imports)
{
  GArray *copy = g_array_new (FALSE, FALSE, sizeof (CwImport));

  g_array_set_clear_func (copy, clear_import);
  for (guint i = 0; imports && i < imports->len; i++)
    {
      const CwImport *import = &g_array_index (imports, CwImport, i);
      CwImport added = { g_strdup (import->kit), g_strdup (import->file),
                         g_strdup (import->actors) };

      g_array_append_val (copy, added);
    }
  return copy;
}

static GPtrArray *
levels_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) cw_level_free);
}

CwPack *
cw_pack_new (CwKit *kit)
{
  CwPack *pack = g_new0 (CwPack, 1);

  pack->name = g_strdup ("");
  pack->kit = cw_kit_ref (kit);
  pack->imports = imports_copy (NULL);
  pack->imported = cw_actors_new ();
  pack->actors = cw_actors_new ();
  pack->settings = cw_settings_new ();
  pack->requirements = cw_requirements_copy (NULL);
  pack->levels = levels_new ();
  cw_notes_init (&pack->notes);
  return pack;
}

CwPack *
cw_pack_extract (const CwPack *pack, const CwLevel *level)
{
  CwPack *copy = g_memdup2 (pack, sizeof *pack);

  copy->index = NULL;
  copy->name = g_strdup (pack->name);
  copy->kit = cw_kit_ref (pack->kit);
  copy->kit_file = g_strdup (pack->kit_file);
  copy->imports = imports_copy (pack->imports);
  copy->imported = cw_actors_copy (pack->imported);
  copy->actors = cw_actors_copy (pack->actors);
  copy->settings = cw_settings_copy (pack->settings);
  copy->requirements = cw_requirements_copy (pack->requirements);
  copy->levels = levels_new ();
  if (level)
    g_ptr_array_add (copy->levels, cw_level_copy (level));
  cw_notes_init_copy (&copy->notes, &pack->notes);
  return copy;
}

CwPack *
cw_pack_copy (const CwPack *pack)
{
  CwPack *copy = cw_pack_extract (pack, NULL);

  for (guint i = 0; i < pack->levels->len; i++)
    g_ptr_array_add (copy->levels, cw_level_copy (cw_pack_level (pack, i)));
  return copy;
}

void
cw_pack_free (CwPack *pack)
{
  cw_pack_drop_index (pack);
  g_free (pack->name);
  cw_kit_unref (pack->kit);
  g_free (pack->kit_file);
  g_array_unref (pack->imports);
  g_ptr_array_unref (pack->imported);
  g_ptr_array_unref (pack->actors);
  g_array_unref (pack->settings);
  g_ptr_array_unref (pack->requirements);
  g_ptr_array_unref (pack->levels);
  cw_notes_clear (&pack->notes);
  g_free (pack);
}

gboolean
cw_pack_check_level_count (guint n_levels, GError **error)
{
  return n_levels <= CW_MAX_LEVELS
         || cw_fail (error, CW_ERROR_LIMIT, _ ("the pack is over the limit of %d levels"),
                     CW_MAX_LEVELS);
}

gboolean
cw_pack_count_run (guint *n_runs, GError **error)
{
  return ++*n_runs <= CW_MAX_RUNS
         || cw_fail (error, CW_ERROR_LIMIT, _ ("the pack is over the limit of %d runs"),
                     CW_MAX_RUNS);
}
