#include "editor/cw-piece-view.h"

#include <math.h>

struct _CwPieceView
{
  GtkWidget parent;

  CwDocument *document;
  CwPiece piece;
  CwPatch *patch;
  int size;
};

G_DEFINE_FINAL_TYPE (CwPieceView, cw_piece_view, GTK_TYPE_WIDGET)

static void
draw_patch (const CwPieceView *view, cairo_t *cr, CwView how)
{
  const CwPatch *patch = view->patch;
  CwPiece empty = cw_document_get_pack (view->document)->kit->empty;
  g_autoptr (CwCanvas) canvas = cw_canvas_new (patch->width, patch->height, 1, 0, empty);
  g_autoptr (CwDraft) draft = cw_draft_new (patch->width, patch->height);

  cw_patch_put (patch, draft, 0, 0);
  cw_draft_exchange (draft, canvas, FALSE);
  how.cell_size /= MAX (patch->width, patch->height);
  cairo_translate (cr, floor ((view->size - patch->width * how.cell_size) / 2),
                   floor ((view->size - patch->height * how.cell_size) / 2));
  cw_painter_draw_canvas (cw_document_get_painter (view->document), cr, &how, canvas);
}

static void
cw_piece_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const CwPieceView *view = CW_PIECE_VIEW (widget);

  if (view->piece == CW_NO_PIECE && !view->patch)
    return;

  CwPainter *painter = cw_document_get_painter (view->document);
  CwView how = { view->size, .reveal = TRUE, .scale_factor = gtk_widget_get_scale_factor (widget) };
  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (0, 0, (float) view->size, (float) view->size));

  cw_cairo_set_colour (cr, cw_painter_background (painter), 1);
  cairo_paint (cr);
  if (view->patch)
    draw_patch (view, cr, how);
  else
    {
      cw_painter_draw_piece (painter, cr, &how, cw_document_get_pack (view->document)->kit->empty,
                             0, 0);
      cw_painter_draw_piece (painter, cr, &how, view->piece, 0, 0);
    }
  cairo_destroy (cr);
}

void
cw_piece_view_set_patch (CwPieceView *view, CwPatch *patch)
{
  g_clear_pointer (&view->patch, cw_patch_free);
  view->patch = patch;
  gtk_widget_queue_draw (GTK_WIDGET (view));
}

void
cw_piece_view_set_piece (CwPieceView *view, CwPiece piece)
{
  view->piece = piece;
  cw_piece_view_set_patch (view, NULL);
}

static void
on_changed (GtkWidget *view, const CwChange *change)
{
  if (change->parts & (CW_PART_SETTINGS | CW_PART_ACTORS))
    gtk_widget_queue_draw (view);
}

static void
on_view_changed (GtkWidget *view, CwViewParts parts)
{
  if (parts & (CW_VIEW_LEVEL | CW_VIEW_DIFFICULTY))
    gtk_widget_queue_draw (view);
}

GtkWidget *
cw_piece_view_new (CwDocument *document, CwPiece piece, int size)
{
  CwPieceView *view =
      g_object_new (CW_TYPE_PIECE_VIEW, "width-request", size, "height-request", size, "halign",
                    GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);

  view->document = g_object_ref (document);
  view->piece = piece;
  view->size = size;
  cw_document_connect (document, view, G_CALLBACK (on_changed), G_CALLBACK (on_view_changed));
  return GTK_WIDGET (view);
}

static void
cw_piece_view_finalize (GObject *object)
{
  CwPieceView *view = CW_PIECE_VIEW (object);

  g_clear_pointer (&view->patch, cw_patch_free);
  g_object_unref (view->document);
  G_OBJECT_CLASS (cw_piece_view_parent_class)->finalize (object);
}

static void
cw_piece_view_class_init (CwPieceViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cw_piece_view_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = cw_piece_view_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
cw_piece_view_init (CwPieceView *view)
{
}
