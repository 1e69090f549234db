/* Drawing the visible cells of a grid. They are copied from tiles into one image, so a frame costs
 * what its pixels cost, however many cells it shows. */
#include "formats/cw-png.h"
#include "render/cw-painter-private.h"

#include <math.h>

/* From this size on, copying a tile's rows beats picking its pixels. */
constexpr int MIN_COPIED_SIZE = 8;
constexpr int MAX_IMAGE_SIDE = 8192;
/* An image in a document is kept twice, and compressed. */
constexpr int MAX_EMBEDDED_SIDE = 4096;
constexpr int MEMO_BITS = 9;

/* The visible cells along one axis. A cell that is too thin to have a pixel is left out. */
typedef struct
{
  int start, length; /* in pixels */
  int n_cells;
  int *cells;
  int *edges;   /* where each starts, from start; one more than the cells */
  int *owners;  /* for each pixel, an index into cells, */
  int *offsets; /* and how far into that cell's tile it lies */
} Axis;

/* Looking a tile up is too slow to do for every cell. */
typedef struct
{
  guint64 stack;
  const guint32 *pixels;
} Memo;

typedef struct
{
  CwPainter *painter;
  const CwView *view;
  int size;
  Memo memos[1 << MEMO_BITS];
} Tiles;

static void
axis_clear (Axis *axis)
{
  g_free (axis->cells);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Axis, axis_clear)

/* @from and @to are in cells. */
static Axis
axis_new (double from, double to, int n_cells, double cell_pixels)
{
  double limit = round (n_cells * cell_pixels);
  Axis axis = { .start = (int) CLAMP (floor (from * cell_pixels), 0, limit) };

  axis.length = (int) CLAMP (ceil (to * cell_pixels), axis.start, limit) - axis.start;
  axis.cells = g_new0 (int, 4 * (gsize) (axis.length + 1));
  axis.edges = axis.cells + axis.length + 1;
  axis.owners = axis.edges + axis.length + 1;
  axis.offsets = axis.owners + axis.length + 1;
  for (int cell = (int) (axis.start / cell_pixels), pixel = 0; pixel < axis.length; cell++)
    {
      int first = (int) lround (cell * cell_pixels) - axis.start;
      int end = MIN ((int) lround ((cell + 1) * cell_pixels) - axis.start, axis.length);

      if (end <= pixel)
        continue;
      for (; pixel < end; pixel++)
        {
          axis.owners[pixel] = axis.n_cells;
          axis.offsets[pixel] = CLAMP (pixel - first, 0, cw_tile_size (cell_pixels) - 1);
        }
      axis.cells[axis.n_cells++] = cell;
      axis.edges[axis.n_cells] = end;
    }
  return axis;
}

static void
find_tiles (Tiles *tiles, const CwStack *stacks, int n_stacks, const guint32 **pixels)
{
  for (int i = 0; i < n_stacks; i++)
    {
      guint64 stack = (guint64) stacks[i].piece << 32 | stacks[i].floor;
      Memo *memo = &tiles->memos[(stacks[i].piece + stacks[i].floor * 61) % (1 << MEMO_BITS)];

      if (G_UNLIKELY (memo->stack != stack || !memo->pixels))
        *memo =
            (Memo){ stack, (const guint32 *) cairo_image_surface_get_data (cw_painter_stack_tile (
                               tiles->painter, tiles->view, tiles->size, stacks[i])) };
      pixels[i] = memo->pixels;
    }
}

static void
fill_line (guint32 *restrict line, const Axis *across, const guint32 *const *pixels, int size,
           int tile_row)
{
  const int *owners = across->owners;
  const int *offsets = across->offsets;
  const int *edges = across->edges;
  int skip = tile_row * size;

  if (size >= MIN_COPIED_SIZE)
    for (int i = 0; i < across->n_cells; i++)
      memcpy (line + edges[i], pixels[i] + skip + offsets[edges[i]],
              (gsize) (edges[i + 1] - edges[i]) * sizeof *line);
  else
    for (int x = 0, length = across->length; x < length; x++)
      line[x] = pixels[owners[x]][skip + offsets[x]];
}

static void
fill_image (cairo_surface_t *image, Tiles *tiles, const CwStackGrid *grid, const Axis *across,
            const Axis *down)
{
  guint32 *line = (guint32 *) cairo_image_surface_get_data (image);
  g_autofree CwStack *stacks = g_new (CwStack, across->n_cells);
  g_autofree const guint32 **pixels = g_new0 (const guint32 *, across->n_cells);

  for (int row = 0; row < down->n_cells; row++)
    {
      grid->read (grid->source, down->cells[row], across->cells, across->n_cells, stacks);
      find_tiles (tiles, stacks, across->n_cells, pixels);
      for (int y = down->edges[row]; y < down->edges[row + 1]; y++, line += across->length)
        fill_line (line, across, pixels, tiles->size, down->offsets[y]);
    }
  cairo_surface_mark_dirty (image);
}

void
cw_painter_draw_grid (CwPainter *painter, cairo_t *cr, const CwView *view, const CwStackGrid *grid)
{
  CwCellBounds visible = cw_view_visible_cells (view, cr, grid->width, grid->height);
  double side = MAX (visible.right - visible.left, visible.bottom - visible.top);
  cairo_surface_type_t type = cairo_surface_get_type (cairo_get_target (cr));
  gboolean is_embedded = type == CAIRO_SURFACE_TYPE_PDF || type == CAIRO_SURFACE_TYPE_SVG;
  double max_side = is_embedded ? MAX_EMBEDDED_SIDE : MAX_IMAGE_SIDE;
  double cell_pixels = MIN (cw_view_cell_pixels (view, cr), floor (max_side / side));

  if (!(side > 0 && cell_pixels > 0))
    return;
  g_auto (Axis) across = axis_new (visible.left, visible.right, grid->width, cell_pixels);
  g_auto (Axis) down = axis_new (visible.top, visible.bottom, grid->height, cell_pixels);
  Tiles tiles = { painter, view, cw_tile_size (cell_pixels) };
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, across.length, down.length);

  if (cairo_image_surface_get_data (image))
    {
      fill_image (image, &tiles, grid, &across, &down);
      if (type == CAIRO_SURFACE_TYPE_SVG)
        cw_png_attach (image);
      cw_view_paint_image (view, cr, cell_pixels, image, across.start, down.start);
    }
  cairo_surface_destroy (image);
}
