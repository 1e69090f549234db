#include "editor/verdict/cw-format-watch.h"

#include "base/cw-text.h"
#include "editor/verdict/cw-notices.h"
#include "editor/verdict/cw-stand-ins.h"

#include <glib/gi18n.h>

constexpr int QUIET_MS = 200;
constexpr int MAX_NOTICES_HERE = 30;
constexpr int MAX_NOTICES_ELSEWHERE = 10;

struct _CwFormatWatch
{
  GObject parent;

  CwDocument *document;
  const CwFormat *format;
  gboolean is_files_own;
  GArray *faults; /* of CwLoss; NULL if there are none, or their levels may have moved */
  guint timer;
  gboolean working, outdated;
};

typedef struct
{
  const CwFormat *format;
  CwPack *pack;
} Job;

static guint changed_signal;

G_DEFINE_FINAL_TYPE (CwFormatWatch, cw_format_watch, G_TYPE_OBJECT)

static void start (CwFormatWatch *watch);

static void
job_free (gpointer data)
{
  cw_pack_free (((Job *) data)->pack);
  g_free (data);
}

static void
find_faults (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;

  g_task_return_pointer (task, cw_format_find_faults (job->format, job->pack),
                         (GDestroyNotify) g_array_unref);
}

static void
on_found (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (CwFormatWatch) watch = data;

  watch->working = FALSE;
  if (watch->outdated)
    {
      start (watch);
      return;
    }
  g_clear_pointer (&watch->faults, g_array_unref);
  watch->faults = g_task_propagate_pointer (G_TASK (result), NULL);
  g_signal_emit (watch, changed_signal, 0);
}

static void
start (CwFormatWatch *watch)
{
  if (watch->working || watch->timer)
    return;
  watch->outdated = FALSE;
  if (!watch->format)
    return;

  /* Not the task's source, or the worker might be the one to free the document. */
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_found, g_object_ref (watch));
  Job job = { watch->format, cw_pack_copy (cw_document_get_pack (watch->document)) };
  watch->working = TRUE;
  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), job_free);
  g_task_run_in_thread (task, find_faults);
}

static void
on_quiet (gpointer data)
{
  CwFormatWatch *watch = data;

  watch->timer = 0;
  start (watch);
}

static void
outdate (CwFormatWatch *watch, gboolean forgets)
{
  watch->outdated = TRUE;
  g_clear_handle_id (&watch->timer, g_source_remove);
  watch->timer = g_timeout_add_once (QUIET_MS, on_quiet, watch);
  if (!forgets)
    return;
  g_clear_pointer (&watch->faults, g_array_unref);
  g_signal_emit (watch, changed_signal, 0);
}

static void
on_changed (CwFormatWatch *watch, const CwChange *change)
{
  if (change->parts & (CW_PARTS_OF_PLAY | CW_PART_LEVELS))
    outdate (watch, (change->parts & CW_PART_LEVELS) != 0);
}

static void
choose_format (CwFormatWatch *watch)
{
  const CwPack *pack = cw_document_get_pack (watch->document);
  const char *path = cw_document_get_path (watch->document);
  const CwFormat *own = path ? cw_format_for_saving (path, pack, NULL) : NULL;
  gboolean is_files_own = own && (own->kit || own->find_losses);
  const CwFormat *format = is_files_own ? own : cw_format_for_kit (pack->kit->id);

  if (format == watch->format && is_files_own == watch->is_files_own)
    return;
  watch->format = format;
  watch->is_files_own = is_files_own;
  outdate (watch, TRUE);
}

const CwFormat *
cw_format_watch_get_format (CwFormatWatch *watch)
{
  return watch->format;
}

gboolean
cw_format_watch_is_busy (CwFormatWatch *watch)
{
  return watch->outdated || watch->working;
}

gboolean
cw_format_watch_blocks_saving (CwFormatWatch *watch)
{
  return watch->is_files_own && watch->faults && watch->faults->len > 0;
}

static GArray *
find_cells (const CwCanvas *canvas, const char *actor)
{
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (CwPoint));

  for (int i = 0; actor && i < canvas->width * canvas->height; i++)
    if (cw_piece_info (canvas->cells[i])->actor == actor
        || (canvas->floor && cw_piece_info (canvas->floor[i])->actor == actor))
      g_array_append_vals (cells, &(CwPoint){ i % canvas->width, i / canvas->width }, 1);
  return cells;
}

static void
add_notice (CwFormatWatch *watch, GPtrArray *notices, const CwLoss *fault, gboolean is_here)
{
  const CwPack *pack = cw_document_get_pack (watch->document);
  g_autofree char *text = is_here ? g_strdup (fault->message) : cw_loss_describe (fault, pack);
  CwNotice *notice = cw_notices_add (
      notices, g_strdup_printf ("format-%d-%s", fault->level + 1, fault->message),
      watch->is_files_own ? CW_MOOD_WARNING : CW_MOOD_NOTE, cw_text_capitalise (text));

  notice->detail =
      g_strdup_printf (watch->is_files_own ? _ ("The pack cannot be saved as %s like this.")
                                           : _ ("The pack cannot be exported as %s like this."),
                       _ (watch->format->label));
  notice->has_stand_in = cw_fault_has_stand_in (fault, pack);
  if (is_here)
    notice->cells = find_cells (cw_document_get_canvas (watch->document), fault->actor);
  else
    notice->level = fault->level;
}

void
cw_format_watch_add_notices (CwFormatWatch *watch, GPtrArray *notices)
{
  int level = cw_document_get_level_index (watch->document);
  /* Whoever hears first that a level has gone may ask before the faults are forgotten. */
  int n_levels = (int) cw_document_get_pack (watch->document)->levels->len;

  for (int is_here = TRUE; is_here >= FALSE && watch->faults; is_here--)
    {
      guint limit = notices->len + (is_here ? MAX_NOTICES_HERE : MAX_NOTICES_ELSEWHERE);

      for (guint i = 0; i < watch->faults->len && notices->len < limit; i++)
        {
          const CwLoss *fault = &g_array_index (watch->faults, CwLoss, i);

          if (fault->level < n_levels && (fault->level < 0 || fault->level == level) == is_here)
            add_notice (watch, notices, fault, is_here);
        }
    }
}

CwFormatWatch *
cw_format_watch_new (CwDocument *document)
{
  CwFormatWatch *watch = g_object_new (CW_TYPE_FORMAT_WATCH, NULL);

  watch->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_changed), watch, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "file-changed", G_CALLBACK (choose_format), watch,
                           G_CONNECT_SWAPPED);
  choose_format (watch);
  return watch;
}

static void
cw_format_watch_finalize (GObject *object)
{
  CwFormatWatch *watch = CW_FORMAT_WATCH (object);

  g_clear_handle_id (&watch->timer, g_source_remove);
  g_clear_pointer (&watch->faults, g_array_unref);
  g_object_unref (watch->document);
  G_OBJECT_CLASS (cw_format_watch_parent_class)->finalize (object);
}

static void
cw_format_watch_class_init (CwFormatWatchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cw_format_watch_finalize;
  changed_signal = g_signal_new ("changed", CW_TYPE_FORMAT_WATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
cw_format_watch_init (CwFormatWatch *watch)
{
}
