/* The runs that a level keeps: their list, and keeping, watching, renaming and deleting one. */
#include "editor/cw-dialogs.h"
#include "editor/cw-widgets.h"
#include "editor/playtest/cw-playtest-private.h"
#include "model/edit/cw-edit.h"

#include <glib/gi18n.h>

#define RUN_INDEX_KEY "cw-run-index"

static const GPtrArray *
get_runs (CwWindow *window)
{
  return cw_document_get_level (cw_window_get_document (window))->runs;
}

/* Returns: NULL if the level has lost it, as a reload under an open dialog can make it. */
static const CwRun *
find_run (CwWindow *window, guint index)
{
  return index < get_runs (window)->len ? get_runs (window)->pdata[index] : NULL;
}

static char *
name_run (const CwRun *run, guint index)
{
  return run && run->name && *run->name ? g_strdup (run->name)
                                        : g_strdup_printf (_ ("Run %u"), index + 1);
}

static void
put_run (CwWindow *window, const char *label, guint index, const CwRun *run)
{
  CwDocument *document = cw_window_get_document (window);
  g_autoptr (CwEdit) edit = cw_document_edit (document, label);

  cw_edit_put_run (edit, cw_document_get_level_index (document), index, run);
}

static void
take_name (CwRun *run, GtkBuilder *form)
{
  g_free (run->name);
  run->name = cw_dialog_get_name (form);
  if (!*run->name)
    g_clear_pointer (&run->name, g_free);
}

static void
ask_for_name (CwWindow *window, guint index, const char *heading, const char *verb,
              CwAcceptFunc accepted)
{
  g_autofree char *name = name_run (find_run (window, index), index);

  cw_play_set_paused (cw_playtest_get_play (window), TRUE);

  GtkBuilder *form = cw_dialog_ask_name (window, heading, verb, name, accepted);

  g_object_set_data (G_OBJECT (form), RUN_INDEX_KEY, GUINT_TO_POINTER (index));
}

static void
on_keep (GtkBuilder *form, gpointer window)
{
  g_autoptr (CwRun) run = cw_tryout_record (cw_playtest_get_tryout (window));

  if (!run)
    {
      cw_window_toast (window, _ ("The level has been replaced, so the run was not kept."));
      return;
    }
  take_name (run, form);
  put_run (window, _ ("Keep Run"), get_runs (window)->len, run);
}

static void
on_rename (GtkBuilder *form, gpointer window)
{
  guint index = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (form), RUN_INDEX_KEY));

  if (!find_run (window, index))
    return;

  g_autoptr (CwRun) run = cw_run_copy (find_run (window, index));
  take_name (run, form);
  put_run (window, _ ("Rename Run"), index, run);
}

static void
keep_run (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ask_for_name (window, get_runs (window)->len, _ ("Keep Run"), _ ("_Keep"), on_keep);
}

static void
rename_run (GSimpleAction *action, GVariant *index, gpointer window)
{
  ask_for_name (window, g_variant_get_uint32 (index), _ ("Rename Run"), _ ("_Rename"), on_rename);
}

static void
delete_run (GSimpleAction *action, GVariant *index, gpointer window)
{
  if (!find_run (window, g_variant_get_uint32 (index)))
    return;
  put_run (window, _ ("Delete Run"), g_variant_get_uint32 (index), NULL);
  cw_window_toast (window, _ ("Deleted the run. Undo brings it back."));
}

static void
watch_run (GSimpleAction *action, GVariant *index, gpointer window)
{
  const CwRun *run = find_run (window, g_variant_get_uint32 (index));

  if (run)
    cw_playtest_watch (window, run, 0);
}

static void
show_runs (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  cw_playtest_pane_show_runs (cw_playtest_reveal (window));
}

static void
update_actions (CwWindow *window)
{
  cw_window_enable_action (window, "keep-run",
                           cw_tryout_can_record (cw_playtest_get_tryout (window)));
}

void
cw_run_actions_attach (CwWindow *window)
{
  static const GActionEntry actions[] = {
    { "delete-run", delete_run, "u" }, { "keep-run", keep_run },
    { "rename-run", rename_run, "u" }, { "show-runs", show_runs },
    { "watch-run", watch_run, "u" },
  };

  cw_window_add_actions (window, actions, window);
  g_signal_connect_object (cw_playtest_get_tryout (window), "changed", G_CALLBACK (update_actions),
                           window, G_CONNECT_SWAPPED);
  update_actions (window);
}

static char *
describe_run (const CwRun *run, const CwKit *kit)
{
  const char *outcome = run->won ? _ ("Won") : _ ("Not won");

  if (kit->difficulties > 1)
    return g_strdup_printf (_ ("%s · difficulty %d · seed %d"), outcome, run->difficulty,
                            run->seed);
  return g_strdup_printf (_ ("%s · seed %d"), outcome, run->seed);
}

static void
append_row (GtkBox *rows, CwWindow *window, guint index)
{
  static const char *const buttons[] = { "watch", "rename", "delete" };
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (CW_UI_RESOURCE ("run-row.ui"));
  GtkWidget *row = GTK_WIDGET (gtk_builder_get_object (builder, "row"));
  GtkWidget *popover = gtk_widget_get_ancestor (GTK_WIDGET (rows), GTK_TYPE_POPOVER);
  const CwRun *run = find_run (window, index);
  g_autofree char *id = g_strdup_printf ("run-%u", index + 1);
  g_autofree char *name = name_run (run, index);
  g_autofree char *caption =
      describe_run (run, cw_document_get_pack (cw_window_get_document (window))->kit);

  gtk_widget_set_name (row, id);
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "name")), name);
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "caption")), caption);
  for (guint i = 0; i < G_N_ELEMENTS (buttons); i++)
    {
      GObject *button = gtk_builder_get_object (builder, buttons[i]);

      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", index);
      g_signal_connect_swapped (button, "clicked", G_CALLBACK (gtk_popover_popdown), popover);
    }
  gtk_box_append (rows, row);
}

/* Every button closes the popover, so the rows cannot grow old while it is open. */
static void
fill_rows (GtkBox *rows, CwWindow *window)
{
  cw_box_clear (rows);
  for (guint index = 0; index < get_runs (window)->len; index++)
    append_row (rows, window, index);
  if (get_runs (window)->len == 0)
    gtk_box_append (rows, g_object_new (GTK_TYPE_LABEL, "label", _ ("This level keeps no runs."),
                                        "height-request", 48, NULL));
}

static void
on_show (GtkWidget *popover, CwWindow *window)
{
  fill_rows (g_object_get_data (G_OBJECT (popover), "rows"), window);
}

GtkWidget *
cw_run_list_new (CwWindow *window)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (CW_UI_RESOURCE ("run-list.ui"));
  GtkWidget *popover = gtk_popover_new ();

  gtk_popover_set_child (GTK_POPOVER (popover),
                         GTK_WIDGET (gtk_builder_get_object (builder, "list")));
  g_object_set_data (G_OBJECT (popover), "rows", gtk_builder_get_object (builder, "rows"));
  g_signal_connect_swapped (gtk_builder_get_object (builder, "keep"), "clicked",
                            G_CALLBACK (gtk_popover_popdown), popover);
  g_signal_connect (popover, "show", G_CALLBACK (on_show), window);
  return popover;
}
