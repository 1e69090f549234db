#include "model/cw-kit.h"

CwKit *
cw_kit_new (const CwRegistry *registry, const char *id)
{
  CwKit *kit = g_atomic_rc_box_new0 (CwKit);

  kit->registry = registry;
  kit->id = g_strdup (id);
  kit->revision = 1;
  kit->difficulties = 1;
  kit->actors = cw_actors_new ();
  cw_notes_init (&kit->notes);
  return kit;
}

CwKit *
cw_kit_ref (CwKit *kit)
{
  return g_atomic_rc_box_acquire (kit);
}

static void
clear_kit (gpointer data)
{
  CwKit *kit = data;

  g_free (kit->id);
  g_free (kit->name);
  g_free (kit->description);
  g_ptr_array_unref (kit->actors);
  g_clear_pointer (&kit->level_template, cw_level_free);
  cw_notes_clear (&kit->notes);
}

void
cw_kit_unref (CwKit *kit)
{
  g_atomic_rc_box_release_full (kit, clear_kit);
}
