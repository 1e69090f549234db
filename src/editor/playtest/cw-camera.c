#include "editor/playtest/cw-camera.h"

#include "editor/playtest/cw-player-start.h"
#include "engine/cw-debug.h"

#include <math.h>

constexpr int MAX_FITTED_SIZE = 64;
/* The player stays at least this share of the view away from its edges. */
constexpr double MARGIN_SHARE = 0.4;

typedef struct
{
  double x, y; /* in cells */
} Spot;

static Spot
centre_of (const CwRules *rules, CwCell cell)
{
  return (Spot){ cw_rules_x (rules, cell) + 0.5, cw_rules_y (rules, cell) + 0.5 };
}

/* Finds the middle of the players that are movers. */
static gboolean
locate_moving_players (const CwWorld *world, const CwMotion *motion, Spot *middle)
{
  Spot sum = { 0, 0 };
  guint n_players = 0;

  for (guint index = 0; index < cw_world_count_movers (world); index++)
    {
      CwMoverView mover;
      Spot spot;

      if (cw_world_get_mover (world, index, &mover) && mover.row->traits & CW_TRAIT_PLAYER
          && cw_locate_mover (world, motion, index, &spot.x, &spot.y))
        {
          sum = (Spot){ sum.x + spot.x, sum.y + spot.y };
          n_players++;
        }
    }
  if (n_players > 0)
    *middle = (Spot){ sum.x / n_players, sum.y / n_players };
  return n_players > 0;
}

static gboolean
locate_player (const CwWorld *world, const CwMotion *motion, Spot *spot)
{
  if (locate_moving_players (world, motion, spot))
    return TRUE;
  if (!world->first_player)
    return FALSE;

  CwCell from = motion->previous->first_player;
  Spot now = centre_of (world->rules, world->first_player);
  Spot before = from ? centre_of (world->rules, from) : now;
  double remaining = 1 - motion->progress;
  *spot = (Spot){ now.x + (before.x - now.x) * remaining, now.y + (before.y - now.y) * remaining };
  return TRUE;
}

static double
keep_in_margins (double corner, double target, int view)
{
  return CLAMP (corner, view * MARGIN_SHARE - target, view * (1 - MARGIN_SHARE) - target);
}

static double
keep_level_in_view (double corner, double level, int view)
{
  return level <= view ? (view - level) / 2 : CLAMP (corner, view - level, 0);
}

static void
follow (CwCamera *camera, const CwWorld *world, const CwMotion *motion)
{
  const CwRules *rules = world->rules;
  int fitted = MIN (camera->width / rules->width, camera->height / rules->height);
  double size = camera->zoom > 0 ? camera->zoom : CLAMP (fitted, CW_SPRITE_SIDE, MAX_FITTED_SIZE);
  double scale = MAX (camera->scale_factor, 1);
  Spot spot = { 0, 0 };
  gboolean found = locate_player (world, motion, &spot);
  CwCell start = !found && world->tick == 0 ? cw_find_start_cell (rules) : CW_NO_CELL;

  /* A change of size keeps the middle of the view where it is. */
  if (camera->cell_size > 0)
    {
      camera->x += (camera->width / 2.0 - camera->x) * (1 - size / camera->cell_size);
      camera->y += (camera->height / 2.0 - camera->y) * (1 - size / camera->cell_size);
    }
  if (start)
    spot = centre_of (rules, start);
  camera->panned &= camera->tick == world->tick;
  camera->tick = world->tick;
  if ((found || start) && !camera->panned)
    {
      camera->x = keep_in_margins (camera->x, spot.x * size, camera->width);
      camera->y = keep_in_margins (camera->y, spot.y * size, camera->height);
    }
  camera->cell_size = size;
  /* Whole device pixels keep the sprites sharp. */
  camera->x =
      round (keep_level_in_view (camera->x, rules->width * size, camera->width) * scale) / scale;
  camera->y =
      round (keep_level_in_view (camera->y, rules->height * size, camera->height) * scale) / scale;
}

void
cw_camera_draw (CwCamera *camera, CwPlay *play, cairo_t *cr)
{
  const CwTimeline *timeline = cw_play_get_timeline (play);
  CwMotion motion = cw_play_get_motion (play);

  follow (camera, timeline->world, &motion);

  CwView view = { camera->cell_size, cw_play_get_animation_ms (play), FALSE, camera->scale_factor };
  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, camera->width, camera->height);
  cairo_clip (cr);
  cairo_translate (cr, camera->x, camera->y);
  cw_painter_draw_world (cw_play_get_painter (play), cr, &view, timeline->world, &motion);
  cw_draw_debug_shapes (cr, &view, timeline->debug);
  cairo_restore (cr);
}

gboolean
cw_camera_find_cell (const CwCamera *camera, const CwRules *rules, double x, double y, int *column,
                     int *row)
{
  if (camera->cell_size <= 0)
    return FALSE;
  *column = (int) floor ((x - camera->x) / camera->cell_size);
  *row = (int) floor ((y - camera->y) / camera->cell_size);
  return *column >= 0 && *column < rules->width && *row >= 0 && *row < rules->height;
}
