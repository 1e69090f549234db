/* The maze: perfect (one way between any two places), braid (no dead ends) or unicursal (one
 * path). Rooms lie at the even coordinates of a working grid, with passages between them. */
#include "model/shapes/cw-drawing.h"

/* A cell of the working grid. Its low bits are the sides that carving has tried. */
enum
{
  ALL_TRIED = 0xf,
  OPEN = 1 << 4,
  WAY_BACK_SHIFT = 5,
};

/* Left, up, right, down: bit 0 is the axis, and bit 1 the direction along it. */
constexpr int N_SIDES = 4;
#define OPPOSITE(side) ((side) ^ 2)
static const int side_dx[N_SIDES] = { -1, 0, 1, 0 };
static const int side_dy[N_SIDES] = { 0, -1, 0, 1 };

typedef struct
{
  int width, height;
  guint8 *cells;
} Grid;

static Grid
grid_new (int width, int height)
{
  return (Grid){ width, height, g_new0 (guint8, (gsize) width * height) };
}

static gboolean
is_inside (const Grid *grid, int x, int y)
{
  return x >= 0 && x < grid->width && y >= 0 && y < grid->height;
}

static guint8 *
cell_at (const Grid *grid, int x, int y)
{
  return &grid->cells[y * grid->width + x];
}

static gboolean
is_open (const Grid *grid, int x, int y)
{
  return is_inside (grid, x, y) && (*cell_at (grid, x, y) & OPEN);
}

static guint
draw_untried_side (CwTwister *twister, guint tried, int horizontal_percent)
{
  for (;;)
    {
      guint axis = (int) cw_twister_below (twister, 100) >= horizontal_percent;
      guint both_ways = 1U << axis | 1U << OPPOSITE (axis);

      if ((tried & both_ways) == both_ways)
        axis = !axis;
      guint side = cw_twister_below (twister, 2) ? OPPOSITE (axis) : axis;
      if (!(tried & 1U << side))
        return side;
    }
}

/* Depth first. Each room remembers its way back, so that no stack grows with the maze. */
static void
carve (const Grid *grid, CwTwister *twister, int horizontal_percent)
{
  int x = 0;
  int y = 0;

  *grid->cells = OPEN;
  while (x != 0 || y != 0 || (*grid->cells & ALL_TRIED) != ALL_TRIED)
    {
      guint8 *room = cell_at (grid, x, y);
      gboolean done = (*room & ALL_TRIED) == ALL_TRIED;
      guint side =
          done ? *room >> WAY_BACK_SHIFT : draw_untried_side (twister, *room, horizontal_percent);
      int next_x = x + 2 * side_dx[side];
      int next_y = y + 2 * side_dy[side];

      if (!done)
        {
          *room |= 1U << side;
          if (!is_inside (grid, next_x, next_y) || is_open (grid, next_x, next_y))
            continue;
          *cell_at (grid, x + side_dx[side], y + side_dy[side]) = OPEN;
          *cell_at (grid, next_x, next_y) = OPEN | OPPOSITE (side) << WAY_BACK_SHIFT;
        }
      x = next_x;
      y = next_y;
    }
}

static void
open_if_dead_end (const Grid *grid, int x, int y, CwTwister *twister)
{
  guint8 *walls[N_SIDES];
  guint n_walls = 0;
  guint n_open = 0;

  for (guint side = 0; side < N_SIDES; side++)
    if (is_open (grid, x + side_dx[side], y + side_dy[side]))
      n_open++;
    else if (is_inside (grid, x + side_dx[side], y + side_dy[side]))
      walls[n_walls++] = cell_at (grid, x + side_dx[side], y + side_dy[side]);
  if (n_open == 1 && n_walls > 0)
    *walls[cw_twister_below (twister, n_walls)] = OPEN;
}

/* Splits every passage lengthways, which leaves one path that runs along all the walls. */
static void
make_unicursal (Grid *grid)
{
  Grid split = grid_new (2 * grid->width - 1, 2 * grid->height - 1);

  for (int y = 0; y < grid->height; y++)
    for (int x = 0; x < grid->width; x++)
      for (guint side = 0; side < N_SIDES && is_open (grid, x, y); side++)
        {
          *cell_at (&split, 2 * x + (side & 1 ? 2 : 0), 2 * y + (side & 2 ? 2 : 0)) = OPEN;
          if (!is_open (grid, x + side_dx[side], y + side_dy[side]))
            *cell_at (&split, 2 * x + 1 + side_dx[side], 2 * y + 1 + side_dy[side]) = OPEN;
        }
  g_free (grid->cells);
  *grid = split;
}

static int
path_width (const CwShape *shape)
{
  return MAX (shape->path_width, 1);
}

static int
room_spacing (const CwShape *shape)
{
  return path_width (shape) + MAX (shape->wall_width, 1);
}

static int
grid_side (const CwShape *shape, int n_cells)
{
  int n_rooms = (n_cells + MAX (shape->wall_width, 1)) / room_spacing (shape);

  return shape->variant == CW_MAZE_UNICURSAL ? n_rooms / 2 * 2 : 2 * n_rooms - 1;
}

static int
grid_coordinate (const CwShape *shape, int offset)
{
  return 2 * (offset / room_spacing (shape))
         + (offset % room_spacing (shape) >= path_width (shape));
}

static Grid
build (const CwShape *shape, CwShapeBox box, guint32 seed)
{
  int width = grid_side (shape, box.right - box.left + 1);
  int height = grid_side (shape, box.bottom - box.top + 1);
  CwTwister twister;

  if (width < 1 || height < 1)
    return (Grid){ 0, 0, NULL };

  Grid grid = grid_new (width, height);
  cw_twister_seed (&twister, seed);
  carve (&grid, &twister, shape->horizontal_percent);
  for (int y = 0; y < height && shape->variant == CW_MAZE_BRAID; y += 2)
    for (int x = 0; x < width; x += 2)
      open_if_dead_end (&grid, x, y, &twister);
  if (shape->variant == CW_MAZE_UNICURSAL)
    make_unicursal (&grid);
  return grid;
}

static void
draw_maze (const CwShape *shape, CwCanvas *canvas)
{
  CwShapeBox box = cw_shape_box (shape);
  CwShapeBox seen = cw_canvas_clip (canvas, box);
  Grid grid = build (shape, box, cw_shape_take_seed (shape, canvas));

  for (int y = seen.top; y <= seen.bottom; y++)
    for (int x = seen.left; x <= seen.right; x++)
      {
        gboolean open = is_open (&grid, grid_coordinate (shape, x - box.left),
                                 grid_coordinate (shape, y - box.top));

        cw_canvas_put (canvas, x, y, open ? shape->other : shape->piece);
      }
  g_free (grid.cells);
}

static const char *const type_names[] = { N_ ("perfect"), N_ ("braid"), N_ ("unicursal"), NULL };

const CwShapeKind cw_maze_shape = {
  .name = "maze",
  .label = N_ ("Maze"),
  .help = N_ ("Fills a rectangle with a random maze."),
  .attributes = CW_SHAPE_ATTRIBUTES (
      CW_SHAPE_ENDS,
      CW_SHAPE_VALUE (INT, wall_width, "wall-width", "1", N_ ("Wall width"),
                      N_ ("How many cells thick the walls are."), .min = 1,
                      .max = CW_MAX_LEVEL_SIDE),
      CW_SHAPE_VALUE (INT, path_width, "path-width", "1", N_ ("Path width"),
                      N_ ("How many cells wide the paths are."), .min = 1,
                      .max = CW_MAX_LEVEL_SIDE),
      CW_SHAPE_VALUE (INT, horizontal_percent, "horizontal", "50", N_ ("Horizontal paths"),
                      N_ ("How many paths in a hundred try to run across."), .max = 100),
      CW_SHAPE_SEEDS, CW_SHAPE_PIECE (piece, "actor", N_ ("Walls"), N_ ("What the walls are.")),
      CW_SHAPE_PIECE (other, "path", N_ ("Paths"), N_ ("What the paths are.")),
      CW_SHAPE_VALUE (CHOICE, variant, "type", "perfect", N_ ("Type"),
                      N_ ("A perfect maze has no loops, a braid no dead ends, and a unicursal one "
                          "no forks."),
                      .choices = type_names)),
  .draw = draw_maze,
  .box_work = 12,
  .geometry = CW_GEOMETRY_BOX,
};
