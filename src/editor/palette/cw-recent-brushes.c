/* The buttons for the actors that were painted with last. */
#include "editor/cw-piece-view.h"
#include "editor/cw-tooltip.h"
#include "editor/cw-widgets.h"
#include "editor/cw-wording.h"
#include "editor/palette/cw-palette.h"

#define KEY "cw-recent-brushes"
constexpr int PICTURE_SIZE = 16;
constexpr int N_RECENT = 5;

typedef struct
{
  CwWindow *window;
  CwPiece pieces[N_RECENT];
  GtkWidget *buttons[N_RECENT];
} Recent;

static void
show (Recent *recent)
{
  const CwPack *pack = cw_document_get_pack (cw_window_get_document (recent->window));

  for (guint i = 0; i < N_RECENT; i++)
    {
      GtkWidget *button = recent->buttons[i];
      CwPiece *piece = &recent->pieces[i];

      if (*piece != CW_NO_PIECE && !cw_pack_resolve_piece (pack, piece, NULL))
        *piece = CW_NO_PIECE;

      g_autofree char *name = cw_piece_describe (pack, *piece);

      gtk_widget_set_visible (button, *piece != CW_NO_PIECE);
      cw_tooltip_set (button, name);
      cw_widget_set_accessible_name (button, name);
      cw_piece_view_set_piece (CW_PIECE_VIEW (gtk_button_get_child (GTK_BUTTON (button))), *piece);
    }
}

/* An actor that is there keeps its place, so that the buttons stay where the hand has learnt. */
static void
remember (Recent *recent, CwPiece brush)
{
  for (guint i = 0; i < N_RECENT; i++)
    if (recent->pieces[i] == brush)
      return;
  memmove (recent->pieces + 1, recent->pieces, (N_RECENT - 1) * sizeof (CwPiece));
  recent->pieces[0] = brush;
  show (recent);
}

static void
on_changed (CwDocument *document, const CwChange *change, GObject *box)
{
  Recent *recent = g_object_get_data (box, KEY);
  CwToolbox *toolbox = cw_window_get_toolbox (recent->window);

  if (change->parts & CW_PART_ACTORS)
    show (recent);
  else if (cw_toolbox_get_state (toolbox)->pressed
           && cw_toolbox_get_tool (toolbox)->flags & CW_TOOL_PAINTS
           && change->parts & (CW_PART_CELLS | CW_PART_SHAPES))
    remember (recent, cw_document_get_brush (document));
}

static void
on_clicked (GtkWidget *button, const Recent *recent)
{
  for (guint i = 0; i < N_RECENT; i++)
    if (recent->buttons[i] == button)
      cw_document_set_brush (cw_window_get_document (recent->window), recent->pieces[i]);
  cw_toolbox_choose_painting_tool (cw_window_get_toolbox (recent->window));
}

void
cw_recent_brushes_attach (CwWindow *window, GtkBox *box)
{
  CwDocument *document = cw_window_get_document (window);
  Recent *recent = g_new0 (Recent, 1);

  recent->window = window;
  for (guint i = 0; i < N_RECENT; i++)
    {
      recent->buttons[i] = g_object_new (GTK_TYPE_BUTTON, "child",
                                         cw_piece_view_new (document, CW_NO_PIECE, PICTURE_SIZE),
                                         "has-frame", FALSE, "focus-on-click", FALSE, NULL);
      g_signal_connect (recent->buttons[i], "clicked", G_CALLBACK (on_clicked), recent);
      gtk_box_append (box, recent->buttons[i]);
    }
  g_object_set_data_full (G_OBJECT (box), KEY, recent, g_free);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_changed), box, 0);
  show (recent);
}
