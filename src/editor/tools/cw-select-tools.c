/* The tools that select cells. Each also drags the selection when pressed inside it. */
#include "editor/tools/cw-selection.h"
#include "editor/tools/cw-tool.h"

#include <glib/gi18n.h>

#define SELECT_HINT N_ ("Shift adds and Ctrl takes away. Drag a selection to move it.")

static void
lift_selection (CwToolState *state)
{
  const CwMask *selection = cw_document_get_selection (state->document);

  if (selection && !state->keys && cw_mask_contains (selection, state->at.x, state->at.y))
    state->lifted = cw_selection_copy (state->document);
}

static CwArea
landing_area (const CwToolState *state)
{
  CwArea area = cw_document_get_selection (state->document)->bounds;

  area.x += state->at.x - state->start.x;
  area.y += state->at.y - state->start.y;
  return area;
}

static void
drag_selection (CwToolState *state)
{
  if (!state->lifted || !state->moved)
    return;
  state->frame = landing_area (state);
  state->preview = cw_selection_draft_move (state->document, state->lifted, state->frame.x,
                                            state->frame.y, !(state->keys & CW_TOOL_CONTROL));
}

static void
release (CwToolState *state, CwMask *(*choose) (const CwToolState *, const CwCanvas *) )
{
  CwDocument *document = state->document;
  CwMaskMode mode = state->keys & CW_TOOL_SHIFT ? CW_MASK_ADD : CW_MASK_REPLACE;

  if (state->keys & CW_TOOL_CONTROL)
    mode = CW_MASK_SUBTRACT;
  if (state->lifted && state->moved)
    {
      CwArea area = landing_area (state);

      cw_selection_move (document, _ ("Move"), state->lifted, area.x, area.y,
                         mode != CW_MASK_SUBTRACT);
      return;
    }

  g_autoptr (CwMask) chosen = choose (state, cw_document_get_canvas (document));
  cw_document_set_selection (
      document, cw_mask_new_combined (cw_document_get_selection (document), chosen, mode));
  cw_document_inspect_cell (document, state->moved || state->keys ? -1 : state->at.x, state->at.y);
}

static CwMask *
choose_rectangle (const CwToolState *state, const CwCanvas *canvas)
{
  return cw_mask_new (canvas->width, canvas->height, cw_tool_get_area (state));
}

static void
select_drag (CwToolState *state)
{
  state->frame = cw_tool_get_area (state);
  drag_selection (state);
}

static void
select_release (CwToolState *state)
{
  release (state, choose_rectangle);
}

const CwTool cw_select_tool = {
  .id = "select",
  .label = N_ ("Select"),
  .hint = N_ ("Click an actor to inspect it. Drag a selection to move it, with Ctrl to copy."),
  .key = "s",
  .family = 1,
  .press = lift_selection,
  .drag = select_drag,
  .release = select_release,
};

static CwMask *
choose_connected (const CwToolState *state, const CwCanvas *canvas)
{
  return cw_mask_new_connected (canvas, state->start.x, state->start.y);
}

static void
wand_release (CwToolState *state)
{
  release (state, choose_connected);
}

const CwTool cw_wand_tool = {
  .id = "wand",
  .label = N_ ("Wand"),
  .hint = SELECT_HINT,
  .key = "w",
  .family = 1,
  .press = lift_selection,
  .drag = drag_selection,
  .release = wand_release,
};

static CwMask *
choose_same (const CwToolState *state, const CwCanvas *canvas)
{
  CwPiece piece = cw_document_get_piece_at (state->document, state->start.x, state->start.y);

  return piece == CW_NO_PIECE ? cw_mask_new (canvas->width, canvas->height, (CwArea){})
                              : cw_mask_new_same_actor (canvas, piece);
}

static void
same_release (CwToolState *state)
{
  release (state, choose_same);
}

const CwTool cw_same_tool = {
  .id = "same",
  .label = N_ ("Select Same Actor"),
  .hint = SELECT_HINT,
  .key = "q",
  .family = 1,
  .press = lift_selection,
  .drag = drag_selection,
  .release = same_release,
};
