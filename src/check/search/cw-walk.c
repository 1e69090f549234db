#include "check/search/cw-walk.h"

#include "engine/cw-grid.h"

#define PUSH_PATIENCE_TICKS 12
#define PATIENCE_TICKS 4
#define MAX_RETRIES 3
#define MAX_PAUSE_TICKS 12

CwWalker *
cw_walker_new (CwPilot *pilot, CwSurvey *survey)
{
  CwWalker *walker = g_new0 (CwWalker, 1);

  walker->pilot = pilot;
  walker->survey = survey;
  walker->way = g_new (CwStride, survey->rules->n_cells);
  walker->checkpoints = g_malloc_n (CW_WALK_MEMORY, cw_snapshot_size (survey->rules));
  return walker;
}

void
cw_walker_free (CwWalker *walker)
{
  g_free (walker->way);
  g_free (walker->checkpoints);
  g_free (walker);
}

CwFate
cw_walk_hold (CwWalker *walker, CwMove move, guint n_ticks)
{
  CwFate fate = CW_FATE_ALIVE;

  for (guint i = 0; i < n_ticks && fate == CW_FATE_ALIVE; i++)
    fate = cw_pilot_play (walker->pilot, move);
  return fate;
}

static guint
find_patience (const CwWorld *world, const CwStateLore *known, CwCell target, CwDirection direction)
{
  if (known->pushable)
    return cw_grid_is_free (world, cw_grid_step (world, target, direction)) ? PUSH_PATIENCE_TICKS
                                                                            : 1;
  return known->cost == CW_COST_OPEN || known->hint.role == CW_ROLE_DOOR ? PATIENCE_TICKS : 1;
}

CwFate
cw_walk_step (CwWalker *walker, CwDirection direction)
{
  const CwWorld *world = walker->pilot->world;
  CwCell from = world->first_player;
  CwCell target = cw_grid_step (world, from, direction);
  const CwStateLore *known = &walker->survey->lore->states[world->cells[target]];
  CwFate fate = CW_FATE_ALIVE;

  for (guint left = find_patience (world, known, target, direction);
       left > 0 && fate == CW_FATE_ALIVE && world->first_player == from; left--)
    fate = cw_pilot_play (walker->pilot, cw_keys_of_direction[direction]);
  if (fate == CW_FATE_ALIVE && known->is_item && world->first_player != from
      && world->first_player != target && cw_direction_is_orthogonal (direction))
    cw_survey_learn_link (walker->survey, target, direction, world->first_player);
  return fate;
}

/* Returns: the number of strides, which are stored last first. */
static guint
trace_way (CwWalker *walker, CwCell cell)
{
  const CwSurvey *survey = walker->survey;
  guint length = 0;

  for (; cell != survey->origin; cell = survey->approaches[cell].from)
    walker->way[length++] = (CwStride){ cell, survey->approaches[cell].direction };
  return length;
}

static void *
checkpoint (const CwWalker *walker, guint stride)
{
  return walker->checkpoints + stride % CW_WALK_MEMORY * cw_snapshot_size (walker->survey->rules);
}

CwFate
cw_walk_to (CwWalker *walker, CwCell cell)
{
  CwPilot *pilot = walker->pilot;
  guint length = trace_way (walker, cell);
  guint oldest = 0; /* the earliest stride that can still be taken back */
  guint retries = 0;

  walker->arrived = FALSE;
  for (guint done = 0; done < length;)
    {
      CwStride stride = walker->way[length - 1 - done];

      cw_world_save (pilot->world, checkpoint (walker, done));
      oldest = MAX (oldest + CW_WALK_MEMORY - 1, done) - (CW_WALK_MEMORY - 1);
      CwFate fate = cw_walk_step (walker, stride.direction);
      if (fate == CW_FATE_WON || (fate == CW_FATE_ALIVE && pilot->world->first_player != stride.to))
        return fate;
      if (fate == CW_FATE_ALIVE)
        {
          done++;
          continue;
        }
      /* Go back a little, and let the danger pass; or else give up there. */
      do
        {
          done -= cw_pilot_below (pilot, done - oldest + 1);
          cw_world_restore (pilot->world, checkpoint (walker, done));
          if (++retries > MAX_RETRIES)
            return CW_FATE_ALIVE;
          fate = cw_walk_hold (walker, 0, 1 + cw_pilot_skewed (pilot, MAX_PAUSE_TICKS));
        }
      while (fate == CW_FATE_DEAD);
      if (fate == CW_FATE_WON)
        return fate;
    }
  walker->arrived = TRUE;
  return CW_FATE_ALIVE;
}
