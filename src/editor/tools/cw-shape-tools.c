/* The tools that draw shapes and drag them about. */
#include "editor/tools/cw-shapes.h"
#include "editor/tools/cw-tool.h"

#include <glib/gi18n.h>

constexpr int WHOLE_SHAPE = -1;
constexpr int N_DRAWS = 256;

/* Returns: the handle of the selected shape that is under the pointer, or WHOLE_SHAPE. */
static int
find_handle (const CwToolState *state)
{
  const CwShape *shape = cw_document_get_shape (state->document);
  CwShapeHandle handles[CW_MAX_SHAPE_HANDLES];
  int handle = shape ? (int) cw_shape_get_handles (shape, handles) - 1 : WHOLE_SHAPE;

  while (handle >= 0 && (handles[handle].x != state->at.x || handles[handle].y != state->at.y))
    handle--;
  return handle;
}

static void
edit_press (CwToolState *state)
{
  CwDocument *document = state->document;

  state->handle = find_handle (state);
  if (state->handle == WHOLE_SHAPE)
    cw_document_select_shape (document, cw_shapes_find_at (document, state->at.x, state->at.y));
  if (cw_document_get_shape (document))
    state->shape = *cw_document_get_shape (document);
}

static void
edit_drag (CwToolState *state)
{
  CwDocument *document = state->document;
  CwToolPoint end = cw_tool_get_end (state, TRUE);
  CwShape shape = state->shape;

  if (!cw_document_get_shape (document) || !state->moved)
    return;
  if (state->handle != WHOLE_SHAPE)
    cw_shape_drag_handle (&shape, state->handle, end.x, end.y);
  else if (shape.kind->geometry != CW_GEOMETRY_NONE)
    cw_shape_translate (&shape, end.x - state->start.x, end.y - state->start.y);
  else
    {
      shape.dx += end.x - state->start.x;
      shape.dy += end.y - state->start.y;
    }

  g_autoptr (CwEdit) edit = cw_tool_edit (state, _ ("Move Shape"));
  cw_edit_put_shape (edit, cw_document_get_level_index (document),
                     cw_document_get_shape_index (document), &shape);
}

const CwTool cw_edit_shape_tool = {
  .id = "edit-shape",
  .label = N_ ("Select Shape"),
  .hint = N_ ("Drag a shape to move it, or one of its handles to change it."),
  .key = "v",
  .family = 2,
  .press = edit_press,
  .drag = edit_drag,
};

/* Returns: the first piece to the left of the start that differs from it. */
static CwPiece
find_boundary (const CwToolState *state, CwPiece inside)
{
  for (int x = state->start.x; x >= 0; x--)
    if (cw_document_get_piece_at (state->document, x, state->start.y) != inside)
      return cw_document_get_piece_at (state->document, x, state->start.y);
  return inside;
}

/* Gives a new shape the pieces with which it shows best what it does. */
static void
choose_pieces (const CwToolState *state, CwShape *shape)
{
  const CwShapeKind *kind = shape->kind;
  const CwPack *pack = cw_document_get_pack (state->document);
  CwPiece brush = cw_document_get_brush (state->document);
  CwPiece under = cw_document_get_piece_at (state->document, state->start.x, state->start.y);

  if (under == CW_NO_PIECE || cw_piece_has_trait (pack, under, "floor"))
    under = pack->kit->empty;
  /* Then another seed, which is one key away, gives another pattern. */
  if (kind == &cw_random_fill_shape || kind == &cw_maze_shape)
    for (int i = 0; i < CW_MAX_DIFFICULTIES; i++)
      shape->seeds[i] = CW_SHAPE_SEED_FROM_LEVEL;
  if (kind == &cw_random_fill_shape)
    {
      shape->scatter[0] = brush;
      shape->thresholds[0] = MIN (state->options.density_percent * N_DRAWS / 100, N_DRAWS - 1);
      return;
    }
  if (kind != &cw_copy_shape)
    shape->piece = brush;
  if (kind == &cw_filled_rectangle_shape)
    shape->other = brush;
  else if (kind == &cw_maze_shape)
    shape->other = under == brush ? pack->kit->empty : under;
  else if (kind == &cw_boundary_fill_shape)
    shape->other = find_boundary (state, under);
  else if (kind == &cw_join_shape || kind == &cw_flood_fill_shape)
    shape->other = under;
}

static void
place (const CwToolState *state, CwShape *shape)
{
  CwShapeGeometry geometry = shape->kind->geometry;
  CwToolPoint end = cw_tool_get_end (state, geometry == CW_GEOMETRY_LINE);

  if (geometry == CW_GEOMETRY_NONE)
    {
      shape->dx = end.x - state->start.x;
      shape->dy = end.y - state->start.y;
      return;
    }
  cw_shape_drag_handle (shape, 0, state->start.x, state->start.y);
  cw_shape_drag_handle (shape, geometry != CW_GEOMETRY_POINT, end.x, end.y);
  if (geometry == CW_GEOMETRY_BOX_AND_PLACE)
    cw_shape_drag_handle (shape, 2, MAX (state->start.x, end.x) + 1, MIN (state->start.y, end.y));
}

static void
draw_press (CwToolState *state)
{
  state->handle = find_handle (state);
  if (state->handle != WHOLE_SHAPE && state->keys & CW_TOOL_CONTROL)
    {
      edit_press (state);
      return;
    }
  state->handle = WHOLE_SHAPE;
  cw_shape_init (&state->shape, state->options.shape_kind);
  choose_pieces (state, &state->shape);
}

/* The shape is added afresh at each move, so that only its last place loses its paint. */
static void
draw_drag (CwToolState *state)
{
  CwDocument *document = state->document;

  if (state->handle != WHOLE_SHAPE)
    {
      edit_drag (state);
      return;
    }
  if (cw_piece_has_trait (cw_document_get_pack (document), cw_document_get_brush (document),
                          "floor"))
    return;
  cw_history_cancel_gesture (cw_document_get_history (document), CW_TOOL_GESTURE);
  place (state, &state->shape);

  CwEdit *edit = cw_tool_edit (state, _ ("Draw Shape"));
  cw_shapes_add (document, edit, &state->shape);
  cw_edit_end (edit);
  cw_document_select_shape (document, (int) cw_document_get_level (document)->shapes->len - 1);
}

const CwTool cw_draw_shape_tool = {
  .id = "draw-shape",
  .label = N_ ("Draw Shape"),
  .hint = N_ ("A shape stays editable. Ctrl drags the handles of the selected one."),
  .key = "d",
  .family = 2,
  .flags = CW_TOOL_PAINTS | CW_TOOL_USES_SHAPE_KIND,
  .press = draw_press,
  .drag = draw_drag,
};
