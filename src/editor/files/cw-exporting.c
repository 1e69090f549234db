/* Exporting the pack, or one level, to another format or as pictures. */
#include "editor/cw-dialogs.h"
#include "editor/files/cw-files-private.h"
#include "editor/verdict/cw-solutions.h"
#include "editor/verdict/cw-verdicts.h"
#include "render/cw-export.h"

#include <glib/gi18n.h>

/* One of the two kinds of format. */
typedef struct
{
  const char *label, *extension;
  gboolean is_picture;
} Target;

typedef struct
{
  CwWindow *window;
  Target target;
  CwExportOptions options;
  CwPack *pack;
  char *path;
  GPtrArray *warnings;
  GPtrArray *reports; /* for pictures; see CwExportOptions */
} Export;

/* The game's own format comes first, and ours, which Save writes, last. */
static GArray *
list_targets (const CwKit *kit)
{
  GArray *targets = g_array_new (FALSE, FALSE, sizeof (Target));

  for (const CwPictureFormat *format = cw_picture_formats; format->extension; format++)
    g_array_append_vals (targets, &(Target){ format->label, format->extension, TRUE }, 1);
  for (const CwFormat *const *format = cw_formats; *format; format++)
    if (cw_format_can_write_kit (*format, kit))
      g_array_insert_vals (targets, (*format)->kit ? 0 : targets->len,
                           &(Target){ (*format)->label, (*format)->extensions[0] }, 1);
  return targets;
}

static void
export_free (Export *export)
{
  g_clear_pointer (&export->pack, cw_pack_free);
  g_clear_pointer (&export->reports, g_ptr_array_unref);
  g_ptr_array_unref (export->warnings);
  g_free (export->path);
  g_free (export);
}

static gboolean
write_pictures (gpointer data, GCancellable *cancellable, GError **error)
{
  Export *export = data;

  export->options.progress = cw_work_set_progress;
  export->options.data = cancellable;
  return cw_export_pictures (export->pack, export->path, &export->options, export->warnings,
                             cancellable, error);
}

/* The heading names the file already. */
static void
drop_path_from_warnings (Export *export)
{
  g_autofree char *prefix = g_strconcat (export->path, ": ", NULL);

  for (guint i = 0; i < export->warnings->len; i++)
    {
      char *line = export->warnings->pdata[i];

      if (g_str_has_prefix (line, prefix))
        memmove (line, line + strlen (prefix), strlen (line) - strlen (prefix) + 1);
    }
}

static void
on_written (gpointer data, const GError *error)
{
  Export *export = data;
  g_autofree char *name = g_filename_display_basename (export->path);
  g_autofree char *summary = g_strdup_printf (_ ("Exported “%s”"), name);

  drop_path_from_warnings (export);
  if (error)
    cw_job_report (export->window, _ ("The Pack Cannot Be Exported"), error);
  else if (cw_window_is_closed (export->window))
    g_debug ("%s", summary);
  else if (export->warnings->len > 0)
    cw_job_report_lines (export->window, summary, export->warnings);
  else
    cw_window_toast (export->window, "%s", summary);
  export_free (export);
}

static void
on_path_chosen (const char *path, gpointer data)
{
  static const CwJob job = { N_ ("Exporting…"), write_pictures, on_written };
  Export *export = data;

  export->path = path ? cw_files_complete_path (path, export->target.extension) : NULL;
  if (path && export->target.is_picture)
    {
      cw_job_run (&job, export->window, export);
      return;
    }
  if (path)
    cw_saving_export (export->window, g_steal_pointer (&export->pack), export->path);
  export_free (export);
}

static void
add_verdicts (Export *export)
{
  CwChecker *checker = cw_window_get_checker (export->window);

  if (export->target.is_picture)
    export->options.reports = export->reports = cw_checker_copy_reports (checker);
  else if (export->options.solution)
    cw_checker_add_solutions (checker, export->pack, MAX (export->options.level, 0));
}

static void
on_accepted (GtkBuilder *form, gpointer window)
{
  CwDocument *document = cw_window_get_document (window);
  const CwPack *pack = cw_document_get_pack (document);
  gboolean one_level = cw_dialog_is_on (form, "one_level");
  Export *export = g_new (Export, 1);

  *export =
      (Export){ window, *(Target *) g_object_get_data (G_OBJECT (form), "chosen"),
                CW_EXPORT_OPTIONS_DEFAULT, .warnings = g_ptr_array_new_with_free_func (g_free) };
  export->options.level = one_level ? cw_document_get_level_index (document) : CW_EXPORT_ALL_LEVELS;
  export->options.difficulty = cw_document_get_difficulty (document);
  export->options.seed = cw_document_get_seed (document);
  export->options.solution = cw_dialog_is_on (form, "solution");
  export->pack = one_level && !export->target.is_picture
                     ? cw_pack_extract (pack, cw_document_get_level (document))
                     : cw_pack_copy (pack);
  add_verdicts (export);

  g_autofree char *ending =
      one_level ? g_strdup_printf ("-%d%s", export->options.level + 1, export->target.extension)
                : g_strdup (export->target.extension);
  g_autofree char *name = cw_files_suggest_name (window, ending);

  cw_files_choose (window, _ ("Export"), name, _ (export->target.label), export->target.extension,
                   on_path_chosen, export);
}

static void
follow_format (GtkCheckButton *button, GtkBuilder *form)
{
  Target *target = g_object_get_data (G_OBJECT (button), "target");

  if (!gtk_check_button_get_active (button))
    return;
  g_object_set_data (G_OBJECT (form), "chosen", target);
  g_object_set (gtk_builder_get_object (form, "solution_row"), "title",
                target->is_picture ? _ ("Draw the solution") : _ ("Add the solutions found so far"),
                NULL);
}

static void
show_form (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GArray *targets = list_targets (cw_document_get_pack (cw_window_get_document (window))->kit);
  GtkBuilder *form = cw_dialog_show_form (window, CW_UI_RESOURCE ("export.ui"), _ ("Export"),
                                          _ ("_Export…"), on_accepted);
  int n_rows = ((int) targets->len + 1) / 2;
  GtkCheckButton *first = NULL;

  g_object_set_data_full (G_OBJECT (form), "targets", targets, (GDestroyNotify) g_array_unref);
  for (int i = 0; i < (int) targets->len; i++)
    {
      Target *target = &g_array_index (targets, Target, i);
      GtkCheckButton *button =
          g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ (target->label), "group", first, NULL);

      first = first ? first : button;
      g_object_set_data (G_OBJECT (button), "target", target);
      g_signal_connect_object (button, "toggled", G_CALLBACK (follow_format), form, 0);
      gtk_grid_attach (GTK_GRID (gtk_builder_get_object (form, "formats")), GTK_WIDGET (button),
                       i / n_rows, i % n_rows, 1, 1);
    }
  gtk_check_button_set_active (first, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (first));
}

void
cw_exporting_attach (CwWindow *window)
{
  static const GActionEntry actions[] = { { "export", show_form } };

  cw_window_add_actions (window, actions, window);
}
