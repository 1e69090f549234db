/* A document's pack, history and file. */
#include "editor/cw-document-private.h"

#include <glib/gi18n.h>

constexpr guint64 NEVER_SAVED = G_MAXUINT64;
constexpr int BLANK_WIDTH = 20;
constexpr int BLANK_HEIGHT = 12;

enum
{
  CHANGED,
  VIEW_CHANGED,
  FILE_CHANGED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (CwDocument, cw_document, G_TYPE_OBJECT)

CwLevel *
cw_level_new_for_pack (const CwPack *pack)
{
  const CwLevel *model = pack->kit->level_template;
  CwLevel *level = model ? cw_level_copy (model) : cw_level_new ("", BLANK_WIDTH, BLANK_HEIGHT);

  if (!model)
    cw_level_ensure_layer (level, CW_LAYER_MAP, pack->kit->empty);
  cw_pack_drop_stale_settings (pack, level->settings);
  g_free (level->name);
  level->name = g_strdup_printf (_ ("Level %u"), pack->levels->len + 1);
  return level;
}

void
cw_document_emit_view_changed (CwDocument *document, CwViewParts parts)
{
  if (parts)
    g_signal_emit (document, signals[VIEW_CHANGED], 0, parts);
}

static void
announce (CwDocument *document, const CwChange *change, CwViewParts parts)
{
  parts |= cw_document_follow_change (document, change);
  g_signal_emit (document, signals[CHANGED], 0, change);
  cw_document_emit_view_changed (document, parts);
  g_signal_emit (document, signals[FILE_CHANGED], 0);
}

static void
on_history_changed (const CwChange *change, gpointer data)
{
  announce (data, change, 0);
}

static void
clear_contents (CwDocument *document)
{
  cw_document_clear_view (document);
  g_clear_pointer (&document->history, cw_history_free);
  g_clear_pointer (&document->pack, cw_pack_free);
  g_clear_pointer (&document->path, g_free);
}

static void
ensure_level (CwPack *pack)
{
  if (pack->levels->len == 0)
    g_ptr_array_add (pack->levels, cw_level_new_for_pack (pack));
}

void
cw_document_reload (CwDocument *document, CwPack *pack)
{
  CwEdit *edit = cw_document_edit (document, _ ("Reload"));

  ensure_level (pack);
  cw_edit_replace_pack (edit, pack);
  cw_edit_end (edit);
  cw_document_mark_saved (document, document->path, cw_history_get_revision (document->history));
}

void
cw_document_reset (CwDocument *document, CwPack *pack, const char *path)
{
  char *own_path = g_strdup (path);

  clear_contents (document);
  ensure_level (pack);
  document->pack = pack;
  document->path = own_path;
  document->history = cw_history_new (pack, on_history_changed, document);
  document->saved_revision = cw_history_get_revision (document->history);
  announce (document, &(CwChange){ CW_PART_ALL, CW_WHOLE_PACK, 0 }, CW_VIEW_ALL);
}

CwDocument *
cw_document_new (CwPack *pack, const char *path)
{
  CwDocument *document = g_object_new (CW_TYPE_DOCUMENT, NULL);

  cw_document_reset (document, pack, path);
  return document;
}

void
cw_document_connect (CwDocument *document, gpointer object, GCallback changed,
                     GCallback view_changed)
{
  g_signal_connect_object (document, "changed", changed, object, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "view-changed", view_changed, object, G_CONNECT_SWAPPED);
}

const CwPack *
cw_document_get_pack (CwDocument *document)
{
  return document->pack;
}

const char *
cw_document_get_path (CwDocument *document)
{
  return document->path;
}

char *
cw_document_get_title (CwDocument *document)
{
  if (document->path)
    return g_filename_display_basename (document->path);
  return g_strdup (*document->pack->name ? document->pack->name : _ ("Untitled Pack"));
}

CwEdit *
cw_document_edit (CwDocument *document, const char *label)
{
  return cw_history_begin (document->history, label);
}

CwHistory *
cw_document_get_history (CwDocument *document)
{
  return document->history;
}

static void
travel (CwDocument *document, gboolean (*step) (CwHistory *))
{
  document->travelling = TRUE;
  step (document->history);
  document->travelling = FALSE;
}

void
cw_document_undo (CwDocument *document)
{
  travel (document, cw_history_undo);
}

void
cw_document_redo (CwDocument *document)
{
  travel (document, cw_history_redo);
}

gboolean
cw_document_is_dirty (CwDocument *document)
{
  return document->saved_revision != cw_history_get_revision (document->history);
}

void
cw_document_mark_saved (CwDocument *document, const char *path, guint64 revision)
{
  char *old_path = document->path;

  document->path = g_strdup (path);
  g_free (old_path);
  document->saved_revision = revision;
  g_signal_emit (document, signals[FILE_CHANGED], 0);
}

void
cw_document_mark_unsaved (CwDocument *document)
{
  cw_document_mark_saved (document, document->path, NEVER_SAVED);
}

static void
cw_document_finalize (GObject *object)
{
  clear_contents (CW_DOCUMENT (object));
  G_OBJECT_CLASS (cw_document_parent_class)->finalize (object);
}

static void
cw_document_class_init (CwDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cw_document_finalize;
  signals[CHANGED] = g_signal_new ("changed", CW_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[VIEW_CHANGED] = g_signal_new ("view-changed", CW_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[FILE_CHANGED] = g_signal_new ("file-changed", CW_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
cw_document_init (CwDocument *document)
{
}
