#include "editor/files/cw-recent.h"

#include "editor/cw-application.h"

#include <glib/gi18n.h>

#define KEY "recent-files"
constexpr int MAX_RECENT = 10;

GStrv
cw_recent_list (void)
{
  g_autoptr (GVariant) paths = g_settings_get_value (cw_preferences (), KEY);

  return g_variant_dup_bytestring_array (paths, NULL);
}

void
cw_recent_add (const char *path)
{
  g_auto (GStrv) old = cw_recent_list ();
  const char *paths[MAX_RECENT] = { path };
  gssize n_paths = 1;

  for (guint i = 0; old[i] && n_paths < MAX_RECENT; i++)
    if (!g_str_equal (old[i], path))
      paths[n_paths++] = old[i];
  g_settings_set_value (cw_preferences (), KEY, g_variant_new_bytestring_array (paths, n_paths));
}

static void
fill_menu (GMenu *menu)
{
  g_auto (GStrv) paths = cw_recent_list ();

  g_menu_remove_all (menu);
  for (guint i = 0; paths[i]; i++)
    {
      g_autofree char *name = g_filename_display_basename (paths[i]);
      g_autoptr (GString) label = g_string_new (name);

      /* A single underscore would mark a mnemonic. */
      g_string_replace (label, "_", "__", 0);

      g_autoptr (GMenuItem) item = g_menu_item_new (label->str, NULL);
      g_menu_item_set_action_and_target (item, "win.open-recent", "^ay", paths[i]);
      g_menu_append_item (menu, item);
    }
  /* No action has this name, so the entry is dimmed. */
  if (!paths[0])
    g_menu_append (menu, _ ("No Recent Packs"), "win.nothing");
}

void
cw_recent_attach (void)
{
  GMenu *menu = cw_shared_menu ("recent-menu");

  g_signal_connect_object (cw_preferences (), "changed::" KEY, G_CALLBACK (fill_menu), menu,
                           G_CONNECT_SWAPPED);
  fill_menu (menu);
}
