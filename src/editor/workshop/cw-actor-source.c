/* The actor's XML. Text that is valid changes the actor at once; text that is not has its line
 * marked and changes nothing. */
#include "base/cw-error.h"
#include "editor/inspector/cw-refresh.h"
#include "editor/workshop/cw-workshop-private.h"
#include "formats/xml/cw-xml.h"
#include "model/edit/cw-refactor.h"

#include <glib/gi18n.h>
#include <gtksourceview/gtksource.h>

#define CW_TYPE_ACTOR_SOURCE (cw_actor_source_get_type ())
G_DECLARE_FINAL_TYPE (CwActorSource, cw_actor_source, CW, ACTOR_SOURCE, GtkBox)

struct _CwActorSource
{
  GtkBox parent;

  CwDocument *document;
  char *written; /* the actor as we would write it, when the buffer last agreed with it */
  gboolean showing;

  GtkTextBuffer *buffer;
  GtkTextTag *fault;
  GtkLabel *message;
};

G_DEFINE_FINAL_TYPE (CwActorSource, cw_actor_source, GTK_TYPE_BOX)

/* Returns: (transfer full): the definition, with the pack's overrides written into it. */
static char *
write_actor (CwDocument *document)
{
  const CwPack *pack = cw_document_get_pack (document);
  g_autoptr (CwActor) actor = cw_pack_merge_actor (pack, cw_document_get_brush_actor (document));

  return cw_xml_write_actor (pack, actor);
}

/* @error may be NULL. */
static void
mark_error (CwActorSource *source, int line, const GError *error)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (source->buffer, &start, &end);
  gtk_text_buffer_remove_tag (source->buffer, source->fault, &start, &end);
  gtk_widget_set_visible (GTK_WIDGET (source->message), error != NULL);
  if (!error)
    return;

  g_autofree char *text = g_strdup_printf (_ ("Line %d: %s"), MAX (line, 1), error->message);
  gtk_label_set_text (source->message, text);
  gtk_text_buffer_get_iter_at_line (source->buffer, &start, MAX (line, 1) - 1);
  end = start;
  gtk_text_iter_forward_line (&end);
  gtk_text_buffer_apply_tag (source->buffer, source->fault, &start, &end);
}

static void
refresh (gpointer data)
{
  CwActorSource *source = data;
  g_autofree char *text = write_actor (source->document);
  GtkTextIter start;

  if (g_strcmp0 (text, source->written) == 0)
    return;
  source->showing = TRUE;
  gtk_text_buffer_set_text (source->buffer, text, -1);
  source->showing = FALSE;
  gtk_text_buffer_get_start_iter (source->buffer, &start);
  gtk_text_buffer_place_cursor (source->buffer, &start);
  mark_error (source, 0, NULL);
  g_free (source->written);
  source->written = g_steal_pointer (&text);
}

static gboolean
store (CwActorSource *source, CwActor *actor, GError **error)
{
  const CwPack *pack = cw_document_get_pack (source->document);
  g_autofree char *text = cw_xml_write_actor (pack, actor);

  if (actor->id != cw_document_get_brush_actor (source->document)->id)
    return cw_fail (error, CW_ERROR_INVALID, _ ("to change the id, rename the actor"));
  if (g_str_equal (text, source->written))
    return TRUE;

  g_autoptr (CwEdit) edit = cw_document_edit (source->document, _ ("Edit XML"));
  cw_edit_set_gesture (edit, actor->id);
  if (!cw_edit_redefine_actor (edit, actor, error))
    return FALSE;
  cw_edit_drop_overrides (edit, actor->id);
  g_free (source->written);
  source->written = write_actor (source->document);
  return TRUE;
}

static void
on_typed (CwActorSource *source)
{
  g_autofree char *text = NULL;
  g_autoptr (GError) error = NULL;
  int line = 0;

  if (source->showing)
    return;
  g_object_get (source->buffer, "text", &text, NULL);

  g_autoptr (CwActor) actor =
      cw_xml_read_actor (cw_document_get_pack (source->document), text, &line, &error);
  if (actor)
    store (source, actor, &error);
  mark_error (source, line, error);
}

static void
end_gesture (CwActorSource *source)
{
  cw_history_end_gesture (cw_document_get_history (source->document));
}

static void
follow_style (CwActorSource *source)
{
  gboolean dark = adw_style_manager_get_dark (adw_style_manager_get_default ());

  gtk_source_buffer_set_style_scheme (
      GTK_SOURCE_BUFFER (source->buffer),
      gtk_source_style_scheme_manager_get_scheme (gtk_source_style_scheme_manager_get_default (),
                                                  dark ? "Adwaita-dark" : "Adwaita"));
}

GtkWidget *
cw_actor_source_new (CwDocument *document)
{
  CwActorSource *source = g_object_new (CW_TYPE_ACTOR_SOURCE, NULL);

  source->document = document;
  gtk_source_buffer_set_language (
      GTK_SOURCE_BUFFER (source->buffer),
      gtk_source_language_manager_get_language (gtk_source_language_manager_get_default (), "xml"));
  follow_style (source);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (follow_style), source, G_CONNECT_SWAPPED);
  cw_refresh_follow (source, document, CW_PART_ACTORS | CW_PART_SETTINGS, CW_VIEW_BRUSH, refresh);
  return GTK_WIDGET (source);
}

static void
cw_actor_source_finalize (GObject *object)
{
  g_free (CW_ACTOR_SOURCE (object)->written);
  G_OBJECT_CLASS (cw_actor_source_parent_class)->finalize (object);
}

static void
cw_actor_source_class_init (CwActorSourceClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cw_actor_source_finalize;
  gtk_source_init ();
  g_type_ensure (GTK_SOURCE_TYPE_VIEW);
  g_type_ensure (GTK_SOURCE_TYPE_BUFFER);
  gtk_widget_class_set_template_from_resource (widget_class, CW_UI_RESOURCE ("actor-source.ui"));
  gtk_widget_class_bind_template_child (widget_class, CwActorSource, buffer);
  gtk_widget_class_bind_template_child (widget_class, CwActorSource, fault);
  gtk_widget_class_bind_template_child (widget_class, CwActorSource, message);
  gtk_widget_class_bind_template_callback (widget_class, end_gesture);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
}

static void
cw_actor_source_init (CwActorSource *source)
{
  gtk_widget_init_template (GTK_WIDGET (source));
}
