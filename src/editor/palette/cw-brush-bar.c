/* The line that shows what tools paint with: an actor and its states, or a stamp. */
#include "editor/cw-piece-view.h"
#include "editor/cw-widgets.h"
#include "editor/cw-wording.h"
#include "editor/palette/cw-palette.h"
#include "editor/palette/cw-stamps.h"
#include "editor/tools/cw-selection.h"

#include <glib/gi18n.h>

constexpr int BRUSH_SIZE = 32;
constexpr int STATE_SIZE = 16;
constexpr int MAX_STATES_SHOWN = 64;

#define CW_TYPE_BRUSH_BAR (cw_brush_bar_get_type ())
G_DECLARE_FINAL_TYPE (CwBrushBar, cw_brush_bar, CW, BRUSH_BAR, GtkBox)

struct _CwBrushBar
{
  GtkBox parent;

  CwWindow *window;
  CwDocument *document;
  CwPieceView *picture;
  GtkInscription *name, *detail;
  GtkBox *states;
  GtkWidget *stamp_buttons, *keep, *forget;
  CwPiece listed; /* the brush, in no state, for which there are buttons */
};

G_DEFINE_FINAL_TYPE (CwBrushBar, cw_brush_bar, GTK_TYPE_BOX)

static GPtrArray *
list_states (CwDocument *document)
{
  return cw_pack_list_states (cw_document_get_pack (document),
                              cw_document_get_brush_actor (document), NULL);
}

static CwPiece
piece_of (gpointer button)
{
  return GPOINTER_TO_UINT (g_object_get_data (button, "piece"));
}

static void
on_state_clicked (GtkButton *button, CwBrushBar *bar)
{
  cw_document_set_brush (bar->document, piece_of (button));
}

static void
make_state_buttons (CwBrushBar *bar, CwPiece brush)
{
  g_autoptr (GPtrArray) states = list_states (bar->document);

  cw_box_clear (bar->states);
  for (guint i = 0; states->len > 1 && i < MIN (states->len, MAX_STATES_SHOWN); i++)
    {
      CwPiece piece = cw_piece_with_state (brush, states->pdata[i]);
      g_autofree char *name = cw_piece_describe (cw_document_get_pack (bar->document), piece);
      GtkWidget *button = g_object_new (
          GTK_TYPE_BUTTON, "child", cw_piece_view_new (bar->document, piece, STATE_SIZE),
          "tooltip-text", name, "has-frame", FALSE, "focus-on-click", FALSE, NULL);

      cw_widget_set_accessible_name (button, name);
      g_object_set_data (G_OBJECT (button), "piece", GUINT_TO_POINTER (piece));
      g_signal_connect (button, "clicked", G_CALLBACK (on_state_clicked), bar);
      gtk_box_append (bar->states, button);
    }
}

static void
show_brush (CwBrushBar *bar)
{
  CwPiece brush = cw_document_get_brush (bar->document);
  const CwPieceInfo *info = cw_piece_info (brush);
  const CwActor *actor = cw_document_get_brush_actor (bar->document);
  const char *values = strchr (info->text, '{');
  g_autofree char *detail = g_strjoin (" ", *info->state ? _ (info->state) : "", values, NULL);

  cw_piece_view_set_piece (bar->picture, brush);
  gtk_inscription_set_text (bar->name, cw_actor_display_name (actor));
  gtk_inscription_set_text (bar->detail, g_strstrip (detail));
  if (bar->listed != cw_piece_with_state (brush, NULL))
    make_state_buttons (bar, brush);
  bar->listed = cw_piece_with_state (brush, NULL);
  for (GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (bar->states)); button;
       button = gtk_widget_get_next_sibling (button))
    cw_widget_set_style (button, "chosen", piece_of (button) == brush);
}

static void
show_stamp (CwBrushBar *bar, const CwPatch *stamp)
{
  g_autofree char *size = g_strdup_printf ("%d × %d", stamp->width, stamp->height);
  gboolean kept = cw_stamps_contain (cw_document_get_pack (bar->document), stamp);

  cw_piece_view_set_patch (bar->picture, cw_patch_copy (stamp));
  gtk_inscription_set_text (bar->name, _ ("Stamp"));
  gtk_inscription_set_text (bar->detail, size);
  gtk_widget_set_visible (bar->keep, !kept);
  gtk_widget_set_visible (bar->forget, kept);
}

static void
on_view_changed (CwBrushBar *bar, CwViewParts parts)
{
  const CwPatch *stamp = cw_document_get_stamp (bar->document);

  cw_window_enable_action (bar->window, "keep-stamp",
                           stamp || cw_document_get_selection (bar->document));
  cw_window_enable_action (bar->window, "forget-stamp", stamp != NULL);
  if (!(parts & CW_VIEW_BRUSH))
    return;
  gtk_widget_set_visible (bar->stamp_buttons, stamp != NULL);
  gtk_widget_set_visible (GTK_WIDGET (bar->states), !stamp);
  if (stamp)
    show_stamp (bar, stamp);
  else
    show_brush (bar);
  gtk_widget_set_visible (GTK_WIDGET (bar->detail),
                          *gtk_inscription_get_text (bar->detail) != '\0');
}

static void
on_changed (CwBrushBar *bar, const CwChange *change)
{
  if (!(change->parts & CW_PART_ACTORS))
    return;
  bar->listed = CW_NO_PIECE;
  on_view_changed (bar, CW_VIEW_BRUSH);
}

static void
next_state (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CwDocument *document = CW_BRUSH_BAR (data)->document;
  CwPiece brush = cw_document_get_brush (document);
  g_autoptr (GPtrArray) states = list_states (document);
  guint index = 0;

  g_ptr_array_find (states, cw_piece_info (brush)->state, &index);
  cw_document_set_brush (document,
                         cw_piece_with_state (brush, states->pdata[(index + 1) % states->len]));
}

static void
keep_stamp (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CwBrushBar *bar = data;

  if (!cw_document_get_stamp (bar->document))
    {
      cw_document_set_stamp (bar->document, cw_selection_copy (bar->document));
      cw_toolbox_choose_painting_tool (cw_window_get_toolbox (bar->window));
    }
  cw_stamps_set_kept (cw_document_get_pack (bar->document), cw_document_get_stamp (bar->document),
                      g_str_equal (g_action_get_name (G_ACTION (action)), "keep-stamp"));
  on_view_changed (bar, CW_VIEW_BRUSH);
}

GtkWidget *
cw_brush_bar_new (CwWindow *window)
{
  static const GActionEntry actions[] = {
    { "forget-stamp", keep_stamp },
    { "keep-stamp", keep_stamp },
    { "next-state", next_state },
  };
  CwBrushBar *bar = g_object_new (CW_TYPE_BRUSH_BAR, NULL);

  bar->window = window;
  bar->document = cw_window_get_document (window);
  bar->picture = CW_PIECE_VIEW (cw_piece_view_new (bar->document, CW_NO_PIECE, BRUSH_SIZE));
  gtk_box_prepend (GTK_BOX (bar), GTK_WIDGET (bar->picture));
  cw_window_add_actions (window, actions, bar);
  cw_document_connect (bar->document, bar, G_CALLBACK (on_changed), G_CALLBACK (on_view_changed));
  on_view_changed (bar, CW_VIEW_BRUSH);
  return GTK_WIDGET (bar);
}

static void
cw_brush_bar_class_init (CwBrushBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, CW_UI_RESOURCE ("brush-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, CwBrushBar, name);
  gtk_widget_class_bind_template_child (widget_class, CwBrushBar, detail);
  gtk_widget_class_bind_template_child (widget_class, CwBrushBar, states);
  gtk_widget_class_bind_template_child (widget_class, CwBrushBar, stamp_buttons);
  gtk_widget_class_bind_template_child (widget_class, CwBrushBar, keep);
  gtk_widget_class_bind_template_child (widget_class, CwBrushBar, forget);
}

static void
cw_brush_bar_init (CwBrushBar *bar)
{
  gtk_widget_init_template (GTK_WIDGET (bar));
}
