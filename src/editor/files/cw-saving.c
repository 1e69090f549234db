/* A save stops to ask whenever it would lose something: what the format cannot hold, or what
 * another program has written. */
#include "base/cw-file.h"
#include "editor/cw-dialogs.h"
#include "editor/files/cw-files-private.h"
#include "editor/files/cw-recent.h"
#include "editor/verdict/cw-stand-in-form.h"

#include <glib/gi18n.h>

typedef enum
{
  OUTCOME_WRITTEN,
  OUTCOME_LOSES,       /* something would be left out */
  OUTCOME_ALTERS_PLAY, /* the format cannot be used */
  OUTCOME_OVERWRITES,  /* the file is not what we expected */
} Outcome;

typedef struct
{
  CwWindow *window;
  CwPack *pack; /* a copy */
  guint64 revision;
  char *path;
  gboolean exporting;
  gboolean may_overwrite; /* whatever is there; otherwise only @expected */
  GBytes *expected;
  char *accepted_losses;

  Outcome outcome;
  const CwFormat *stand_in_format; /* if stand-ins would help the pack to fit it */
  GPtrArray *losses;               /* of strings */
  GBytes *written;
} Save;

static void start (Save *save);

static char *
join_losses (const Save *save)
{
  return g_strjoinv ("\n", (char **) save->losses->pdata);
}

/* Where some losses alter play, only those are listed. */
static void
find_losses (Save *save, const CwFormat *format)
{
  g_autoptr (GArray) losses = cw_format_find_losses (format, save->pack);
  gboolean alters_play = FALSE;

  for (guint i = 0; i < losses->len; i++)
    alters_play |= g_array_index (losses, CwLoss, i).alters_play;
  g_ptr_array_set_size (save->losses, 0);
  for (guint i = 0; i < losses->len; i++)
    if (!alters_play || g_array_index (losses, CwLoss, i).alters_play)
      g_ptr_array_add (save->losses,
                       cw_loss_describe (&g_array_index (losses, CwLoss, i), save->pack));

  g_autofree char *joined = join_losses (save);
  save->stand_in_format =
      alters_play && cw_stand_in_form_can_help (format, save->pack) ? format : NULL;
  if (alters_play)
    save->outcome = OUTCOME_ALTERS_PLAY;
  else if (losses->len > 0 && g_strcmp0 (joined, save->accepted_losses) != 0)
    save->outcome = OUTCOME_LOSES;
}

static gboolean
would_overwrite (const Save *save)
{
  g_autoptr (GBytes) found = save->may_overwrite ? NULL : cw_file_read (save->path, NULL);

  return found && !(save->expected && g_bytes_equal (found, save->expected));
}

/* In another folder, a pack would no longer find the kit files that it names. */
static gboolean
check_loads_again (const Save *save, GError **error)
{
  gboolean names_files = save->pack->kit_file != NULL;

  for (guint i = 0; i < save->pack->imports->len; i++)
    names_files |= g_array_index (save->pack->imports, CwImport, i).file != NULL;
  if (!names_files)
    return TRUE;

  g_autoptr (CwPack) again =
      cw_pack_load_bytes (save->pack->kit->registry, save->path, save->written, NULL, error);
  if (!again)
    g_prefix_error (error, "%s\n\n", _ ("Copy the pack's kit files to that folder first."));
  return again != NULL;
}

static gboolean
write_pack (gpointer data, GCancellable *cancellable, GError **error)
{
  Save *save = data;
  const CwFormat *format = cw_format_for_saving (save->path, save->pack, error);

  if (!format)
    return FALSE;
  save->outcome = OUTCOME_WRITTEN;
  find_losses (save, format);
  if (save->outcome == OUTCOME_WRITTEN && would_overwrite (save))
    save->outcome = OUTCOME_OVERWRITES;
  if (save->outcome != OUTCOME_WRITTEN)
    return TRUE;
  save->written = cw_pack_save_bytes (save->pack, save->path, NULL, error);
  return save->written && check_loads_again (save, error)
         && !g_cancellable_set_error_if_cancelled (cancellable, error)
         && cw_file_write (save->path, save->written, error);
}

static void
save_free (Save *save)
{
  if (!save->exporting)
    cw_file_state (save->window)->saving = FALSE;
  g_object_unref (save->window);
  cw_pack_free (save->pack);
  g_free (save->path);
  g_free (save->accepted_losses);
  g_clear_pointer (&save->expected, g_bytes_unref);
  g_clear_pointer (&save->written, g_bytes_unref);
  g_ptr_array_unref (save->losses);
  g_free (save);
}

static void
give_up (Save *save)
{
  CwFileState *state = cw_file_state (save->window);

  if (!save->exporting)
    state->closing = state->save_again = FALSE;
  save_free (save);
}

static void
on_stand_ins_chosen (gboolean chosen, gpointer save)
{
  (chosen ? start : give_up) (save);
}

/* An export may differ from the document, but a saved file never does. */
static void
choose_stand_ins (Save *save)
{
  if (save->exporting)
    {
      cw_stand_in_form_fit (save->window, save->stand_in_format, save->pack, on_stand_ins_chosen,
                            save);
      return;
    }
  cw_stand_in_form_edit (save->window, save->stand_in_format);
  give_up (save);
}

static void
on_answer (const char *answer, gpointer data)
{
  Save *save = data;
  CwWindow *window = save->window;

  if (g_str_equal (answer, "cancel"))
    give_up (save);
  else if (g_str_equal (answer, "stand-ins"))
    choose_stand_ins (save);
  else if (g_str_equal (answer, "elsewhere"))
    {
      gboolean loses = save->outcome == OUTCOME_LOSES || save->outcome == OUTCOME_ALTERS_PLAY;
      const char *extension = loses ? cw_formats[0]->extensions[0] : NULL;

      save_free (save);
      cw_saving_save_as (window, extension);
    }
  else
    {
      g_free (save->accepted_losses);
      save->accepted_losses = join_losses (save);
      save->may_overwrite |= save->outcome == OUTCOME_OVERWRITES;
      start (save);
    }
}

static void
ask_about_losses (Save *save)
{
  gboolean possible = save->outcome == OUTCOME_LOSES;
  CwAnswer answers[4] = { { "cancel", _ ("_Cancel") } };
  guint n_answers = 1;
  g_autofree char *name = g_filename_display_basename (save->path);
  g_autofree char *body = g_strdup_printf (
      possible ? _ ("“%s” cannot hold everything. This would be left out:")
               : _ ("Nothing was written, because in “%s” these levels would play differently:"),
      name);

  if (possible)
    answers[n_answers++] =
        (CwAnswer){ "go", save->exporting ? _ ("_Export Anyway") : _ ("_Save Anyway") };
  if (save->stand_in_format)
    answers[n_answers++] = (CwAnswer){ "stand-ins", _ ("Choose Stand-_ins…") };
  if (!save->exporting)
    answers[n_answers] = (CwAnswer){ "elsewhere", _ ("Save as _XML…"), ADW_RESPONSE_SUGGESTED };
  cw_dialog_add_lines (cw_dialog_ask (save->window,
                                      possible ? _ ("Leave Some of the Pack Out?")
                                               : _ ("This Format Cannot Hold the Pack"),
                                      body, answers, on_answer, save),
                       save->losses);
}

static void
ask_about_overwriting (Save *save)
{
  const CwAnswer answers[] = {
    { "cancel", _ ("_Cancel") },
    { "go", _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE },
    { "elsewhere", _ ("Save _As…") },
    { NULL },
  };
  g_autofree char *name = g_filename_display_basename (save->path);
  g_autofree char *body =
      g_strdup_printf (_ ("“%s” holds something that was not opened or saved here."), name);

  cw_dialog_ask (save->window, _ ("Replace the File?"), body, answers, on_answer, save);
}

static void
ask_for_another_place (Save *save, const GError *error)
{
  const CwAnswer answers[] = {
    { "cancel", _ ("_Close") },
    { "elsewhere", _ ("Save _As…") },
    { NULL },
  };

  cw_dialog_ask (save->window, _ ("The Pack Cannot Be Saved"), error->message, answers, on_answer,
                 save);
}

static void
finish_saving (Save *save)
{
  g_autoptr (CwWindow) window = g_object_ref (save->window);
  CwFileState *state = cw_file_state (window);

  cw_file_state_set_contents (state, save->written);
  g_free (state->accepted_losses);
  state->accepted_losses = g_steal_pointer (&save->accepted_losses);
  cw_document_mark_saved (cw_window_get_document (window), save->path, save->revision);
  cw_recent_add (save->path);
  save_free (save);
  if (state->save_again)
    cw_saving_save (window);
  else if (state->closing)
    gtk_window_close (GTK_WINDOW (window));
}

static void
on_written (gpointer data, const GError *error)
{
  Save *save = data;
  g_autofree char *name = g_filename_display_basename (save->path);

  if (error && save->exporting)
    cw_job_report (save->window, _ ("The Pack Cannot Be Exported"), error);
  if (cw_window_is_closed (save->window) || (error && save->exporting)
      || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    give_up (save);
  else if (error)
    ask_for_another_place (save, error);
  else if (save->outcome == OUTCOME_OVERWRITES)
    ask_about_overwriting (save);
  else if (save->outcome != OUTCOME_WRITTEN)
    ask_about_losses (save);
  else if (!save->exporting)
    finish_saving (save);
  else
    {
      cw_window_toast (save->window, _ ("Exported “%s”"), name);
      save_free (save);
    }
}

static void
start (Save *save)
{
  static const CwJob job = { N_ ("Saving…"), write_pack, on_written };

  cw_job_run (&job, save->window, save);
}

static Save *
save_new (CwWindow *window, CwPack *pack, const char *path)
{
  Save *save = g_new0 (Save, 1);

  save->window = g_object_ref (window);
  save->pack = pack;
  save->path = g_strdup (path);
  save->losses = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  return save;
}

void
cw_saving_export (CwWindow *window, CwPack *pack, const char *path)
{
  Save *save = save_new (window, pack, path);

  save->exporting = save->may_overwrite = TRUE;
  start (save);
}

static void
save_to (CwWindow *window, const char *path, gboolean may_overwrite)
{
  CwDocument *document = cw_window_get_document (window);
  CwHistory *history = cw_document_get_history (document);
  CwFileState *state = cw_file_state (window);
  Save *save = save_new (window, cw_pack_copy (cw_document_get_pack (document)), path);

  /* Then undo can come back to exactly what is saved. */
  cw_history_end_gesture (history);
  save->revision = cw_history_get_revision (history);
  save->may_overwrite = may_overwrite;
  if (g_strcmp0 (path, cw_document_get_path (document)) == 0)
    {
      save->expected = state->contents ? g_bytes_ref (state->contents) : NULL;
      save->accepted_losses = g_strdup (state->accepted_losses);
    }
  state->saving = TRUE;
  state->save_again = FALSE;
  state->n_saves++;
  start (save);
}

/* The chooser has asked about replacing the name that was typed, but not one that we complete. */
static void
on_path_chosen (const char *path, gpointer window)
{
  const CwPack *pack = cw_document_get_pack (cw_window_get_document (window));
  g_autofree char *completed = path && !cw_format_for_saving (path, pack, NULL)
                                   ? g_strconcat (path, cw_formats[0]->extensions[0], NULL)
                                   : NULL;

  if (path)
    save_to (window, completed ? completed : path, !completed);
  else
    cw_file_state (window)->closing = FALSE;
}

void
cw_saving_save_as (CwWindow *window, const char *extension)
{
  CwDocument *document = cw_window_get_document (window);
  g_autoptr (GPtrArray) filters = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autofree char *folder = cw_files_suggest_folder (window);
  g_autofree char *name =
      !extension && cw_document_get_path (document)
          ? cw_document_get_title (document)
          : cw_files_suggest_name (window, extension ? extension : cw_formats[0]->extensions[0]);

  for (const CwFormat *const *format = cw_formats; *format; format++)
    if ((*format)->read && cw_format_can_write_kit (*format, cw_document_get_pack (document)->kit))
      g_ptr_array_add (filters, cw_file_filter_new (_ ((*format)->label), (*format)->extensions));
  cw_dialog_choose_file (window, _ ("Save As"), folder, name, (GtkFileFilter **) filters->pdata,
                         on_path_chosen, window);
}

void
cw_saving_save (CwWindow *window)
{
  CwDocument *document = cw_window_get_document (window);
  const char *path = cw_document_get_path (document);

  if (cw_file_state (window)->saving)
    cw_file_state (window)->save_again = TRUE;
  else if (path && cw_format_for_saving (path, cw_document_get_pack (document), NULL))
    save_to (window, path, FALSE);
  else
    cw_saving_save_as (window, cw_formats[0]->extensions[0]);
}
