/* Drawing a world, with the cells that moved in the last tick part of the way there. */
#include "engine/cw-behaviour.h"
#include "model/art/cw-sprite.h"
#include "render/cw-painter-private.h"

#include <math.h>

/* In smaller cells nobody can follow a slide, and there may be very many. */
constexpr int MIN_SLIDING_PIXELS = 8;

/* A piece on its way into a cell from a neighbour. */
typedef struct
{
  CwCell cell;
  int x, y;
  CwDirection heading;
} Slide;

static CwPiece
floor_at (const CwWorld *world, CwCell cell)
{
  CwState state = cw_world_floor (world, cell);

  return state == CW_STATE_EMPTY ? CW_NO_PIECE : world->rules->rows[state].info->piece;
}

/* A world, and for each of its states the piece that shows it now. */
typedef struct
{
  const CwWorld *world;
  const CwPiece *pieces;
} Shown;

/* Returns: (transfer full) */
static CwPiece *
list_shown_pieces (const CwWorld *world)
{
  CwPiece *pieces = g_new (CwPiece, world->rules->n_states);

  for (guint state = 0; state < world->rules->n_states; state++)
    {
      const CwRow *row = &world->rules->rows[state];
      const CwClass *klass = row->info->klass;
      const char *look = klass && klass->looks ? klass->behaviour->look (world, row) : NULL;

      pieces[state] = look ? cw_piece_with_look (row->info->piece, look) : row->info->piece;
    }
  return pieces;
}

static void
read_world (const void *source, int y, const int *columns, int n_columns, CwStack *stacks)
{
  const Shown *shown = source;
  const CwWorld *world = shown->world;
  CwCell start = cw_rules_cell (world->rules, 0, y);

  for (int i = 0; i < n_columns; i++)
    stacks[i] = (CwStack){ CW_NO_PIECE, shown->pieces[world->cells[start + columns[i]]] };
  for (int i = 0; world->rules->floor && i < n_columns; i++)
    stacks[i].floor = floor_at (world, start + columns[i]);
}

/* A move across a wrapping edge is no slide, nor is one whose piece has since been replaced. */
static gboolean
find_slide (const CwWorld *world, const CwEvent *event, Slide *slide)
{
  const CwRules *rules = world->rules;
  CwPiece arrived = cw_world_row (world, event->cell)->info->piece;

  *slide = (Slide){ event->cell, cw_rules_x (rules, event->cell), cw_rules_y (rules, event->cell) };
  while (slide->heading < CW_NO_DIRECTION
         && event->from + rules->offsets[slide->heading] != event->cell)
    slide->heading++;
  return slide->heading != CW_NO_DIRECTION
         && cw_piece_info (arrived)->actor
                == cw_piece_info (rules->rows[event->state].info->piece)->actor;
}

/* Returns: (transfer full): the slides near @visible. The cells they leave go into @left. */
static GArray *
list_slides (const CwWorld *world, const GArray *events, CwCellBounds visible, GHashTable *left)
{
  GArray *slides = g_array_new (FALSE, FALSE, sizeof (Slide));

  for (guint i = 0; i < events->len; i++)
    {
      const CwEvent *event = &g_array_index (events, CwEvent, i);
      Slide slide;

      if (event->kind != CW_EVENT_MOVED || !find_slide (world, event, &slide)
          || !cw_cell_bounds_near (visible, slide.x, slide.y))
        continue;
      g_array_append_val (slides, slide);
      g_hash_table_add (left, GINT_TO_POINTER (event->from));
    }
  return slides;
}

static void
draw_slides (CwPainter *painter, cairo_t *cr, const CwView *view, const CwWorld *world,
             const CwMotion *motion)
{
  CwCellBounds visible =
      cw_view_visible_cells (view, cr, world->rules->width, world->rules->height);
  g_autoptr (GHashTable) left = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) slides = list_slides (world, motion->events, visible, left);
  double pixels = cw_view_cell_pixels (view, cr);
  double remaining = 1 - CLAMP (motion->progress, 0, 1);

  /* Until a piece arrives, its cell shows what is being dug or collected there. */
  for (guint i = 0; i < slides->len; i++)
    {
      const Slide *slide = &g_array_index (slides, Slide, i);
      CwStack stack = { floor_at (world, slide->cell), CW_NO_PIECE };

      if (motion->previous && remaining > 0.5
          && !g_hash_table_contains (left, GINT_TO_POINTER (slide->cell)))
        stack.piece = cw_world_row (motion->previous, slide->cell)->info->piece;
      cw_view_paint_image (view, cr, pixels,
                           cw_painter_stack_tile (painter, view, cw_tile_size (pixels), stack),
                           round (slide->x * pixels), round (slide->y * pixels));
    }
  for (guint i = 0; i < slides->len; i++)
    {
      const Slide *slide = &g_array_index (slides, Slide, i);

      cw_painter_draw_sliding (painter, cr, view, cw_world_row (world, slide->cell)->info->piece,
                               slide->heading,
                               slide->x - cw_direction_dx[slide->heading] * remaining,
                               slide->y - cw_direction_dy[slide->heading] * remaining);
    }
}

void
cw_painter_draw_world (CwPainter *painter, cairo_t *cr, const CwView *view, const CwWorld *world,
                       const CwMotion *motion)
{
  const CwRules *rules = world->rules;
  g_autofree CwPiece *pieces = list_shown_pieces (world);
  Shown shown = { world, pieces };

  cw_painter_draw_grid (painter, cr, view,
                        &(CwStackGrid){ rules->width, rules->height, read_world, &shown });
  if (motion && motion->events && cw_view_cell_pixels (view, cr) >= MIN_SLIDING_PIXELS)
    draw_slides (painter, cr, view, world, motion);
  cw_painter_draw_movers (painter, cr, view, world, motion);
}
