/* The list of tools, and what they share. */
#include "editor/tools/cw-tool.h"

const CwTool *const cw_tools[] = {
  &cw_brush_tool,      &cw_eraser_tool,
  &cw_line_tool,       &cw_rectangle_tool,
  &cw_ellipse_tool,    &cw_fill_tool,
  &cw_scatter_tool,    &cw_picker_tool,
  &cw_select_tool,     &cw_wand_tool,
  &cw_same_tool,       &cw_draw_shape_tool,
  &cw_edit_shape_tool, NULL,
};

CwEdit *
cw_tool_edit (const CwToolState *state, const char *label)
{
  CwEdit *edit = cw_document_edit (state->document, label);

  cw_edit_set_gesture (edit, CW_TOOL_GESTURE);
  return edit;
}

CwToolPoint
cw_tool_get_end (const CwToolState *state, gboolean line)
{
  int dx = state->at.x - state->start.x;
  int dy = state->at.y - state->start.y;
  int side = MAX (ABS (dx), ABS (dy));

  if (!(state->keys & CW_TOOL_SHIFT))
    return state->at;
  return (CwToolPoint){
    state->start.x + (line && 2 * ABS (dx) < side ? 0 : (dx < 0 ? -side : side)),
    state->start.y + (line && 2 * ABS (dy) < side ? 0 : (dy < 0 ? -side : side)),
  };
}

CwArea
cw_tool_get_area (const CwToolState *state)
{
  return cw_area_between (state->start.x, state->start.y, state->at.x, state->at.y);
}
