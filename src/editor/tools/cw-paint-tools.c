/* The tools that paint: brush, eraser, figures, fill and scatter; and the picker. */
#include "editor/tools/cw-pen.h"
#include "model/cw-values.h"

#include <glib/gi18n.h>

constexpr int SCATTER_DIAMETER = 5;

static void
paint (const CwToolState *state, const char *label, CwPen *pen)
{
  g_autoptr (CwDraft) draft = cw_pen_finish (pen);
  g_autoptr (CwEdit) edit = cw_tool_edit (state, label);

  cw_edit_paint (edit, cw_document_get_level_index (state->document), draft);
}

static CwPen *
plot_stroke (const CwToolState *state, CwPen *pen, CwPlotFunc plot)
{
  cw_plot_line (state->previous.x, state->previous.y, state->at.x, state->at.y, plot, pen);
  return pen;
}

/* With Shift, a stroke starts where the last one ended. */
static void
join_last_stroke (CwToolState *state)
{
  if (state->keys & CW_TOOL_SHIFT)
    state->previous = state->last_end;
}

static void
preview_stamp (CwToolState *state)
{
  CwPen *pen = plot_stroke (state, cw_pen_new (state), cw_pen_stamp);

  state->frame = cw_pen_get_area (pen);
  state->preview = cw_pen_finish (pen);
}

static void
preview_cell (CwToolState *state)
{
  state->preview = cw_pen_finish (plot_stroke (state, cw_pen_new (state), cw_pen_plot));
}

static void
brush_press (CwToolState *state)
{
  join_last_stroke (state);
  if (state->keys & CW_TOOL_SHIFT)
    paint (state, _ ("Paint"), plot_stroke (state, cw_pen_new (state), cw_pen_stamp));
}

static gboolean
has_placed_attributes (const CwPack *pack, CwPiece piece)
{
  g_autoptr (CwValues) values = cw_values_new (pack, NULL, piece, NULL);

  for (guint i = 0; values && i < values->n_values; i++)
    if (values->values[i].attribute->flags & CW_ATTRIBUTE_PLACED)
      return TRUE;
  return FALSE;
}

/* A click on an actor that was given values of its own asks to see them, not to reset them. */
static gboolean
clicks_placed_actor (const CwToolState *state)
{
  CwDocument *document = state->document;
  CwPiece piece = cw_document_get_piece_at (document, state->at.x, state->at.y);

  return !state->moved && !cw_document_get_stamp (document) && cw_piece_info (piece)->n_values > 0
         && cw_piece_without_values (piece) == cw_document_get_brush (document);
}

static void
brush_drag (CwToolState *state)
{
  if (!clicks_placed_actor (state))
    paint (state, _ ("Paint"), plot_stroke (state, cw_pen_new (state), cw_pen_stamp));
}

/* An actor with attributes for each placement is of no use until they are set. */
static void
brush_release (CwToolState *state)
{
  CwDocument *document = state->document;

  if (clicks_placed_actor (state)
      || (!state->moved && !cw_document_get_stamp (document)
          && has_placed_attributes (cw_document_get_pack (document),
                                    cw_document_get_brush (document))))
    cw_document_inspect_cell (document, state->at.x, state->at.y);
}

const CwTool cw_brush_tool = {
  .id = "brush",
  .label = N_ ("Brush"),
  .hint = N_ ("Shift draws a line from the last stroke. The right button picks."),
  .key = "b",
  .flags = CW_TOOL_PAINTS | CW_TOOL_USES_MIRRORS,
  .hover = preview_stamp,
  .press = brush_press,
  .drag = brush_drag,
  .release = brush_release,
};

static void
eraser_drag (CwToolState *state)
{
  paint (state, _ ("Erase"), plot_stroke (state, cw_pen_new_eraser (state), cw_pen_plot));
}

static void
eraser_press (CwToolState *state)
{
  state->on_floor = cw_piece_has_trait (
      cw_document_get_pack (state->document),
      cw_document_get_piece_at (state->document, state->at.x, state->at.y), "floor");
  join_last_stroke (state);
  eraser_drag (state);
}

const CwTool cw_eraser_tool = {
  .id = "eraser",
  .label = N_ ("Eraser"),
  .hint = N_ ("A stroke that starts on a bare floor erases floors."),
  .key = "e",
  .flags = CW_TOOL_USES_MIRRORS,
  .press = eraser_press,
  .drag = eraser_drag,
};

static void
finish_figure (CwToolState *state, const char *label, CwPen *pen, gboolean done)
{
  if (done)
    paint (state, label, pen);
  else
    state->preview = cw_pen_finish (pen);
}

static void
draw_line (CwToolState *state, gboolean done)
{
  CwPen *pen = cw_pen_new (state);
  CwToolPoint end = cw_tool_get_end (state, TRUE);

  cw_plot_line (state->start.x, state->start.y, end.x, end.y, cw_pen_stamp, pen);
  finish_figure (state, _ ("Draw Line"), pen, done);
}

static void
draw_in_box (CwToolState *state, const char *label, gboolean done,
             void (*figure) (CwArea, gboolean, CwPlotFunc, gpointer))
{
  CwPen *pen = cw_pen_new (state);
  CwToolPoint end = cw_tool_get_end (state, FALSE);

  state->frame = cw_area_between (state->start.x, state->start.y, end.x, end.y);
  figure (state->frame, state->options.filled, cw_pen_plot, pen);
  finish_figure (state, label, pen, done);
}

static void
line_drag (CwToolState *state)
{
  draw_line (state, FALSE);
}

static void
line_release (CwToolState *state)
{
  draw_line (state, TRUE);
}

const CwTool cw_line_tool = {
  .id = "line",
  .label = N_ ("Line"),
  .hint = N_ ("Shift keeps it straight or diagonal."),
  .key = "l",
  .flags = CW_TOOL_PAINTS | CW_TOOL_USES_MIRRORS,
  .hover = preview_stamp,
  .drag = line_drag,
  .release = line_release,
};

static void
rectangle_drag (CwToolState *state)
{
  draw_in_box (state, NULL, FALSE, cw_plot_rectangle);
}

static void
rectangle_release (CwToolState *state)
{
  draw_in_box (state, _ ("Draw Rectangle"), TRUE, cw_plot_rectangle);
}

const CwTool cw_rectangle_tool = {
  .id = "rectangle",
  .label = N_ ("Rectangle"),
  .hint = N_ ("Shift makes it a square."),
  .key = "r",
  .flags = CW_TOOL_PAINTS | CW_TOOL_USES_MIRRORS | CW_TOOL_USES_FILLED,
  .hover = preview_cell,
  .drag = rectangle_drag,
  .release = rectangle_release,
};

static void
ellipse_drag (CwToolState *state)
{
  draw_in_box (state, NULL, FALSE, cw_plot_ellipse);
}

static void
ellipse_release (CwToolState *state)
{
  draw_in_box (state, _ ("Draw Ellipse"), TRUE, cw_plot_ellipse);
}

const CwTool cw_ellipse_tool = {
  .id = "ellipse",
  .label = N_ ("Ellipse"),
  .hint = N_ ("Shift makes it a circle."),
  .key = "o",
  .flags = CW_TOOL_PAINTS | CW_TOOL_USES_MIRRORS | CW_TOOL_USES_FILLED,
  .hover = preview_cell,
  .drag = ellipse_drag,
  .release = ellipse_release,
};

static const CwMask *
selection_at_start (const CwToolState *state)
{
  const CwMask *selection = cw_document_get_selection (state->document);

  return selection && cw_mask_contains (selection, state->start.x, state->start.y) ? selection
                                                                                   : NULL;
}

static void
fill_press (CwToolState *state)
{
  const CwMask *selection = selection_at_start (state);
  g_autoptr (CwMask) patch = selection
                                 ? NULL
                                 : cw_mask_new_connected (cw_document_get_canvas (state->document),
                                                          state->at.x, state->at.y);
  CwPen *pen = cw_pen_new (state);

  cw_mask_plot (selection ? selection : patch, cw_pen_plot, pen);
  paint (state, _ ("Fill"), pen);
}

const CwTool cw_fill_tool = {
  .id = "fill",
  .label = N_ ("Fill"),
  .hint = N_ ("Inside a selection, it fills the selection."),
  .key = "f",
  .flags = CW_TOOL_PAINTS | CW_TOOL_USES_MIRRORS,
  .hover = preview_cell,
  .press = fill_press,
};

typedef struct
{
  const CwToolState *state;
  CwPen *pen;
} Spray;

/* A cell's luck lasts for the whole press, so going over it again keeps the density. */
static void
spray_cell (int x, int y, gpointer data)
{
  const Spray *spray = data;
  guint32 luck = spray->state->salt + (guint32) x * 0x9e3779b1U + (guint32) y * 0x85ebca77U;

  for (int round = 0; round < 2; round++)
    luck = (luck ^ luck >> 16) * 0x045d9f3bU;
  if ((luck >> 16) % 100 < (guint32) spray->state->options.density_percent)
    cw_pen_plot (x, y, spray->pen);
}

static CwArea
spray_area (int x, int y)
{
  return (CwArea){ x - SCATTER_DIAMETER / 2, y - SCATTER_DIAMETER / 2, SCATTER_DIAMETER,
                   SCATTER_DIAMETER };
}

static void
spray_round (int x, int y, gpointer spray)
{
  cw_plot_ellipse (spray_area (x, y), TRUE, spray_cell, spray);
}

/* A spray cannot be aimed, so it covers only the commonest piece where it starts. That spares the
 * border and whatever was placed with care. */
static void
find_ground (CwToolState *state)
{
  CwArea area = spray_area (state->at.x, state->at.y);
  CwPiece brush = cw_document_get_brush (state->document);
  CwPiece pieces[SCATTER_DIAMETER * SCATTER_DIAMETER];
  int most = 0;

  state->ground = brush;
  for (int i = 0; i < area.width * area.height; i++)
    {
      int count = 0;

      pieces[i] = cw_document_get_piece_at (state->document, area.x + i % area.width,
                                            area.y + i / area.width);
      for (int seen = 0; seen <= i; seen++)
        count += pieces[seen] == pieces[i];
      if (count > most && pieces[i] != CW_NO_PIECE
          && (pieces[i] != brush || cw_document_get_stamp (state->document)))
        {
          most = count;
          state->ground = pieces[i];
        }
    }
}

static CwPen *
scatter (CwToolState *state)
{
  const CwMask *selection = selection_at_start (state);
  Spray spray = { state, cw_pen_new_on_ground (state) };

  if (selection && !state->moved)
    cw_mask_plot (selection, spray_cell, &spray);
  else if (!selection)
    {
      state->frame = spray_area (state->at.x, state->at.y);
      cw_plot_line (state->previous.x, state->previous.y, state->at.x, state->at.y, spray_round,
                    &spray);
    }
  return spray.pen;
}

static void
scatter_hover (CwToolState *state)
{
  find_ground (state);
  state->preview = cw_pen_finish (scatter (state));
}

static void
scatter_drag (CwToolState *state)
{
  paint (state, _ ("Scatter"), scatter (state));
}

const CwTool cw_scatter_tool = {
  .id = "scatter",
  .label = N_ ("Scatter"),
  .hint = N_ ("Inside a selection, it scatters over the selection."),
  .key = "a",
  .flags = CW_TOOL_PAINTS | CW_TOOL_USES_MIRRORS | CW_TOOL_USES_DENSITY,
  .hover = scatter_hover,
  .press = find_ground,
  .drag = scatter_drag,
};

static void
picker_drag (CwToolState *state)
{
  state->frame = cw_tool_get_area (state);
}

static void
picker_release (CwToolState *state)
{
  CwDocument *document = state->document;
  const CwCanvas *canvas = cw_document_get_canvas (document);
  g_autoptr (CwMask) mask = cw_mask_new (canvas->width, canvas->height, cw_tool_get_area (state));

  if (mask->bounds.width * mask->bounds.height > 1)
    cw_document_set_stamp (document, cw_patch_new_copied (canvas, mask));
  else
    cw_document_set_brush (document, cw_document_get_piece_at (document, state->at.x, state->at.y));
}

const CwTool cw_picker_tool = {
  .id = "picker",
  .label = N_ ("Picker"),
  .hint = N_ ("Drag to pick up a stamp. The right button picks with any tool."),
  .key = "i",
  .drag = picker_drag,
  .release = picker_release,
};
