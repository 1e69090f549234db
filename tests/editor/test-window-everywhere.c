/* What holds for the whole window: one history, menus, keys, names, and work that can be cancelled.
 */
#include "editor/cw-ui-packs.h"
#include "editor/cw-ui.h"
#include "editor/files/cw-job.h"
#include "formats/cw-format.h"

#include <fcntl.h>
#include <glib/gstdio.h>

static void
open_dirt (void)
{
  cw_ui_open_text ("pack.xml", CW_PACK (CW_DIRT_LEVEL ("One") CW_DIRT_LEVEL ("Two")));
}

static GBytes *
pack_as_xml (void)
{
  return cw_pack_save_bytes (cw_document_get_pack (cw_ui_document ()), "pack.xml", NULL, NULL);
}

static void
test_one_history_covers_everything (void)
{
  open_dirt ();

  g_autoptr (GBytes) first = pack_as_xml ();
  cw_ui_click_cell (0, 0);
  cw_ui_click ("level-2");
  cw_ui_click ("palette/Boulder");
  cw_ui_enter ("push-chance/value", "50");
  cw_ui_click ("tool-draw-shape");
  cw_ui_drag_cells (0, 0, 3, 0);
  cw_ui_menu ("Level", "Delete Level", NULL);
  cw_ui_menu ("Workshop", "Duplicate Actor…", NULL);
  cw_ui_wait_until (cw_ui_try_find ("Cancel"));
  cw_ui_key ("Return");
  cw_ui_wait_until (cw_document_get_pack (cw_ui_document ())->actors->len == 1);

  g_autoptr (GBytes) last = pack_as_xml ();
  for (int i = 0; i < 5; i++)
    cw_ui_click ("Undo");

  g_autoptr (GBytes) undone = pack_as_xml ();
  g_assert_true (g_bytes_equal (undone, first));
  g_assert_cmpint (cw_document_get_level_index (cw_ui_document ()), ==, 0);
  for (int i = 0; i < 5; i++)
    cw_ui_click ("Redo");

  g_autoptr (GBytes) redone = pack_as_xml ();
  g_assert_true (g_bytes_equal (redone, last));
}

static void
collect_actions (GMenuModel *menu, GHashTable *names)
{
  for (int i = 0; i < g_menu_model_get_n_items (menu); i++)
    {
      g_autoptr (GMenuLinkIter) links = g_menu_model_iterate_item_links (menu, i);
      g_autofree char *action = NULL;

      if (g_menu_model_get_item_attribute (menu, i, G_MENU_ATTRIBUTE_ACTION, "s", &action)
          && g_str_has_prefix (action, "win."))
        g_hash_table_add (names, g_strdup (action + strlen ("win.")));
      for (GMenuModel *inner; g_menu_link_iter_get_next (links, NULL, &inner);
           g_object_unref (inner))
        collect_actions (inner, names);
    }
}

static void
test_every_action_is_in_the_menu (void)
{
  /* These act on one row of a list, and are offered there. */
  static const char *const of_rows[] = { "change-constraint", "delete-run", "remove-constraint",
                                         "rename-run",        "watch-run",  NULL };
  g_autoptr (GHashTable) unmatched = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  open_dirt ();
  collect_actions (G_MENU_MODEL (cw_shared_menu ("main-menu")), unmatched);

  g_auto (GStrv) actions = g_action_group_list_actions (G_ACTION_GROUP (cw_ui_window ()));
  for (guint i = 0; actions[i]; i++)
    if (!g_hash_table_remove (unmatched, actions[i]) && !g_strv_contains (of_rows, actions[i]))
      g_hash_table_add (unmatched, g_strdup (actions[i]));

  g_autofree char **names = (char **) g_hash_table_get_keys_as_array (unmatched, NULL);
  g_autofree char *listed = g_strjoinv (" ", names);
  g_assert_cmpstr (listed, ==, "");
  cw_ui_menu ("Tools", "Ellipse", NULL);
  g_assert_true (cw_toolbox_get_tool (cw_window_get_toolbox (cw_ui_window ())) == &cw_ellipse_tool);
}

static void
collect_keys (GListModel *shortcuts, GHashTable *keys)
{
  for (guint i = 0; i < g_list_model_get_n_items (shortcuts); i++)
    {
      g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (shortcuts, i);
      GtkShortcutAction *action = gtk_shortcut_get_action (shortcut);

      if (!GTK_IS_NAMED_ACTION (action))
        continue;

      char *key = gtk_shortcut_trigger_to_string (gtk_shortcut_get_trigger (shortcut));
      if (!g_hash_table_add (keys, key))
        g_error ("%s is the key of two commands", key);
    }
}

static void
test_keys_are_unique_and_listed (void)
{
  g_autoptr (GHashTable) keys = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  open_dirt ();

  g_autoptr (GListModel) controllers =
      gtk_widget_observe_controllers (GTK_WIDGET (cw_ui_window ()));
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_SHORTCUT_CONTROLLER (controller))
        collect_keys (G_LIST_MODEL (controller), keys);
    }
  g_assert_true (g_hash_table_contains (keys, "<Control>s"));
  cw_ui_find ("problems");
  cw_ui_key ("F4");
  g_assert_null (cw_ui_try_find ("problems"));
  cw_ui_key ("ctrl+question");
  cw_ui_find ("Keyboard shortcuts");
  cw_ui_screenshot ("shortcuts");
}

static gboolean
shows_text (GtkWidget *widget)
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child) && shows_text (child))
      return TRUE;
  return GTK_IS_LABEL (widget) || GTK_IS_INSCRIPTION (widget);
}

static gboolean
has_name (GtkWidget *widget)
{
  return shows_text (widget)
         || gtk_test_accessible_has_property (GTK_ACCESSIBLE (widget),
                                              GTK_ACCESSIBLE_PROPERTY_LABEL)
         || gtk_test_accessible_has_relation (GTK_ACCESSIBLE (widget),
                                              GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}

/* The parts of a control go by its name. */
static void
list_unnamed (GtkWidget *widget, GString *unnamed)
{
  gboolean is_control = GTK_IS_BUTTON (widget) || GTK_IS_MENU_BUTTON (widget)
                        || ADW_IS_SPLIT_BUTTON (widget) || GTK_IS_EDITABLE (widget)
                        || GTK_IS_SWITCH (widget) || GTK_IS_SCALE (widget)
                        || GTK_IS_CHECK_BUTTON (widget) || CW_IS_CANVAS_VIEW (widget);

  if (!gtk_widget_get_mapped (widget))
    return;
  if (is_control && !has_name (widget))
    g_string_append_printf (unnamed, "[%s in %s: %s] ", gtk_widget_get_name (widget),
                            gtk_widget_get_name (gtk_widget_get_parent (widget)),
                            gtk_widget_get_tooltip_text (widget));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child && !is_control;
       child = gtk_widget_get_next_sibling (child))
    list_unnamed (child, unnamed);
}

static void
test_every_control_has_a_name (void)
{
  static const char *const stops[] = { "palette/Firefly", "tool-scatter",    "tool-draw-shape",
                                       "canvas",          "inspector/Level", "inspector/Pack",
                                       "Counts",          "Playtest" };
  g_autoptr (GString) unnamed = g_string_new (NULL);

  cw_ui_open (NULL);
  for (guint i = 0; i < G_N_ELEMENTS (stops); i++)
    {
      cw_ui_click (stops[i]);
      list_unnamed (GTK_WIDGET (cw_ui_window ()), unnamed);
    }
  cw_ui_key ("ctrl+k");
  list_unnamed (GTK_WIDGET (cw_ui_window ()), unnamed);
  g_assert_cmpstr (unnamed->str, ==, "");
}

/* Reading a pipe takes as long as the test likes. */
static void
test_slow_work_blocks_nothing_and_can_be_cancelled (void)
{
  static const char text[] = CW_PACK (CW_DIRT_LEVEL ("Slow"));
  const char *path = cw_ui_file ("slow.xml", NULL);

  open_dirt ();
  g_assert_no_errno (mkfifo (path, 0600));
  g_action_group_activate_action (G_ACTION_GROUP (cw_ui_window ()), "open-recent",
                                  g_variant_new_bytestring (path));
  cw_ui_find ("Opening…");
  cw_ui_screenshot ("work");
  cw_ui_click_cell (0, 2);
  g_assert_true (cw_document_is_dirty (cw_ui_document ()));
  cw_ui_click ("notice/cancel");
  cw_ui_wait_until (!cw_ui_try_find ("Opening…"));

  int writer = g_open (path, O_WRONLY | O_CLOEXEC, 0);
  g_assert_cmpint (write (writer, text, strlen (text)), ==, strlen (text));
  g_assert_true (g_close (writer, NULL));
  cw_ui_wait_until (!cw_job_any_running ());
  g_assert_cmpuint (cw_ui_count_windows (), ==, 1);
}

int
main (int argc, char **argv)
{
  g_setenv ("GTK_A11Y", "test", TRUE);
  cw_ui_init (&argc, &argv);
  cw_ui_add_test ("/everywhere/history", test_one_history_covers_everything);
  cw_ui_add_test ("/everywhere/keys", test_keys_are_unique_and_listed);
  cw_ui_add_test ("/everywhere/slow-work", test_slow_work_blocks_nothing_and_can_be_cancelled);
  cw_ui_add_test ("/everywhere/menu", test_every_action_is_in_the_menu);
  cw_ui_add_test ("/everywhere/names", test_every_control_has_a_name);
  return g_test_run ();
}
