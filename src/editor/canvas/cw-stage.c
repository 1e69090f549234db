#include "editor/canvas/cw-stage.h"

#include "render/cw-link-arrows.h"

#include <math.h>

constexpr guint32 WHITE = 0xffffff;
constexpr guint32 SELECTION_BLUE = 0x62a0ea;
constexpr guint32 SHAPE_YELLOW = 0xf8e45c;
constexpr guint32 MIRROR_PINK = 0xdc8add;
constexpr double HOVER_ALPHA = 0.75;
/* Smaller cells would drown in their own lines. */
constexpr int MIN_LINED_SIZE = 6;

void
cw_stage_stroke (cairo_t *cr, guint32 rgb)
{
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_SQUARE);
  cairo_set_line_width (cr, 4);
  cw_cairo_set_colour (cr, 0, 0.6);
  cairo_stroke_preserve (cr);
  cairo_set_line_width (cr, 2);
  cw_cairo_set_colour (cr, rgb, 1);
  cairo_stroke (cr);
}

static void
add_area (cairo_t *cr, const CwView *view, CwArea area)
{
  double size = view->cell_size;

  cairo_rectangle (cr, round (area.x * size), round (area.y * size),
                   MAX (1, round (area.width * size)), MAX (1, round (area.height * size)));
}

static CwArea
visible_area (cairo_t *cr, const CwView *view, int width, int height)
{
  CwCellBounds bounds = cw_view_visible_cells (view, cr, width, height);

  return (CwArea){ (int) bounds.left, (int) bounds.top,
                   (int) ceil (bounds.right) - (int) bounds.left,
                   (int) ceil (bounds.bottom) - (int) bounds.top };
}

/* @shift is in lines. */
static void
draw_grid_lines (cairo_t *cr, const CwView *view, CwArea area, int shift)
{
  double size = view->cell_size;
  double thickness = 1.0 / MAX (view->scale_factor, 1);

  for (int x = MAX (area.x, 1); x < area.x + area.width; x++)
    cairo_rectangle (cr, x * size + shift * thickness, area.y * size, thickness,
                     area.height * size);
  cairo_fill (cr);
  for (int y = MAX (area.y, 1); y < area.y + area.height; y++)
    cairo_rectangle (cr, area.x * size, y * size + shift * thickness, area.width * size, thickness);
  cairo_fill (cr);
}

/* A dark line beside a light one shows on any ground. */
static void
draw_grid (cairo_t *cr, const CwView *view, const CwLevel *level)
{
  CwArea area = visible_area (cr, view, level->width, level->height);

  cw_cairo_set_colour (cr, 0, 0.5);
  draw_grid_lines (cr, view, area, -1);
  cw_cairo_set_colour (cr, WHITE, 0.3);
  draw_grid_lines (cr, view, area, 0);
}

void
cw_stage_draw_level (CwToolbox *toolbox, cairo_t *cr, const CwView *view, gboolean grid)
{
  const CwToolState *state = cw_toolbox_get_state (toolbox);
  gboolean faint = state->preview && !state->pressed;

  cw_document_draw (state->document, cr, view, faint ? NULL : state->preview);
  if (faint && !cw_area_is_empty (state->preview->bounds))
    {
      cairo_save (cr);
      add_area (cr, view, state->preview->bounds);
      cairo_clip (cr);
      cairo_push_group (cr);
      cw_document_draw (state->document, cr, view, state->preview);
      cairo_pop_group_to_source (cr);
      cairo_paint_with_alpha (cr, HOVER_ALPHA);
      cairo_restore (cr);
    }
  if (grid && view->cell_size >= MIN_LINED_SIZE)
    draw_grid (cr, view, cw_document_get_level (state->document));
  cw_link_arrows_draw (cw_document_get_links (state->document), cr, view);
}

/* The tint is an image with a pixel for each cell, or for every few where cells are tiny. */
static void
tint_mask (cairo_t *cr, const CwView *view, const CwMask *mask, CwArea area)
{
  int step = MAX (1, (int) ceil (2 / view->cell_size));
  int width = (area.width + step - 1) / step;
  int height = (area.height + step - 1) / step;
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_A8, width, height);
  guint8 *line = cairo_image_surface_get_data (image);

  for (int y = 0; y < height; y++, line += cairo_image_surface_get_stride (image))
    for (int x = 0; x < width; x++)
      line[x] = mask->cells[(area.y + y * step) * mask->width + area.x + x * step] ? 255 : 0;
  cairo_surface_mark_dirty (image);

  cairo_pattern_t *pattern = cairo_pattern_create_for_surface (image);
  cairo_pattern_set_filter (pattern, CAIRO_FILTER_NEAREST);
  cairo_save (cr);
  cairo_translate (cr, area.x * view->cell_size, area.y * view->cell_size);
  cairo_scale (cr, step * view->cell_size, step * view->cell_size);
  cw_cairo_set_colour (cr, SELECTION_BLUE, 0.22);
  cairo_mask (cr, pattern);
  cairo_restore (cr);
  cairo_pattern_destroy (pattern);
  cairo_surface_destroy (image);
}

static void
add_segment (cairo_t *cr, const CwView *view, double x, double y, double dx, double dy)
{
  cairo_move_to (cr, round (x * view->cell_size), round (y * view->cell_size));
  cairo_line_to (cr, round ((x + dx) * view->cell_size), round ((y + dy) * view->cell_size));
}

static void
draw_selection (cairo_t *cr, const CwView *view, const CwMask *mask)
{
  CwArea area =
      cw_area_intersection (mask->bounds, visible_area (cr, view, mask->width, mask->height));

  if (cw_area_is_empty (area))
    return;
  tint_mask (cr, view, mask, area);
  if (view->cell_size < MIN_LINED_SIZE)
    add_area (cr, view, mask->bounds);
  for (int y = area.y; view->cell_size >= MIN_LINED_SIZE && y <= area.y + area.height; y++)
    for (int x = area.x; x <= area.x + area.width; x++)
      {
        gboolean inside = cw_mask_contains (mask, x, y);

        if (inside != cw_mask_contains (mask, x - 1, y))
          add_segment (cr, view, x, y, 0, 1);
        if (inside != cw_mask_contains (mask, x, y - 1))
          add_segment (cr, view, x, y, 1, 0);
      }
  cw_stage_stroke (cr, SELECTION_BLUE);
}

static void
draw_shape (cairo_t *cr, const CwView *view, const CwShape *shape)
{
  CwShapeGeometry geometry = shape->kind->geometry;
  CwArea box = cw_area_between (shape->x1, shape->y1, shape->x2, shape->y2);
  CwShapeHandle handles[CW_MAX_SHAPE_HANDLES];
  guint n_handles = cw_shape_get_handles (shape, handles);

  if (geometry == CW_GEOMETRY_LINE)
    add_segment (cr, view, shape->x1 + 0.5, shape->y1 + 0.5, shape->x2 - shape->x1,
                 shape->y2 - shape->y1);
  if (geometry == CW_GEOMETRY_BOX || geometry == CW_GEOMETRY_BOX_AND_PLACE)
    add_area (cr, view, box);
  if (geometry == CW_GEOMETRY_BOX_AND_PLACE)
    add_area (cr, view, (CwArea){ shape->dx, shape->dy, box.width, box.height });
  cw_stage_stroke (cr, SHAPE_YELLOW);
  for (guint i = 0; i < n_handles; i++)
    {
      cairo_arc (cr, (handles[i].x + 0.5) * view->cell_size, (handles[i].y + 0.5) * view->cell_size,
                 CLAMP (view->cell_size / 4, 3, 7), 0, 2 * G_PI);
      cw_cairo_set_colour (cr, WHITE, 1);
      cairo_fill_preserve (cr);
      cw_stage_stroke (cr, SHAPE_YELLOW);
    }
}

static void
draw_mirrors (cairo_t *cr, const CwView *view, const CwLevel *level, const CwToolOptions *options)
{
  if (options->mirror_across)
    add_segment (cr, view, level->width / 2.0, 0, 0, level->height);
  if (options->mirror_down)
    add_segment (cr, view, 0, level->height / 2.0, level->width, 0);
  cw_stage_stroke (cr, MIRROR_PINK);
}

void
cw_stage_draw_marks (CwToolbox *toolbox, cairo_t *cr, const CwView *view)
{
  const CwToolState *state = cw_toolbox_get_state (toolbox);
  CwDocument *document = state->document;
  CwArea cell = { .width = 1, .height = 1 };

  if (cw_toolbox_get_tool (toolbox)->flags & CW_TOOL_USES_MIRRORS)
    draw_mirrors (cr, view, cw_document_get_level (document), &state->options);
  if (cw_document_get_selection (document) && !(state->lifted && state->moved))
    draw_selection (cr, view, cw_document_get_selection (document));
  if (cw_document_get_shape (document))
    draw_shape (cr, view, cw_document_get_shape (document));
  if (cw_document_get_inspected_cell (document, &cell.x, &cell.y))
    {
      add_area (cr, view, cell);
      cw_stage_stroke (cr, SHAPE_YELLOW);
    }
  if (!cw_area_is_empty (state->frame)
      && (state->pressed || state->frame.width * state->frame.height > 1))
    add_area (cr, view, state->frame);
  else if (cw_toolbox_get_cell (toolbox, &cell.x, &cell.y)
           && cw_document_get_piece_at (document, cell.x, cell.y) != CW_NO_PIECE)
    add_area (cr, view, cell);
  cw_stage_stroke (cr, WHITE);
}
