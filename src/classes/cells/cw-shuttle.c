/* It goes back and forth in a straight line, and may fire as it goes. */
#include "classes/cells/cw-projectile.h"
#include "classes/cw-class-support.h"
#include "classes/cw-harm.h"

typedef struct
{
  gint32 shoots, aim;
  gint32 missile, fire_chance;
} Params;

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (BOOL, Params, shoots, "shoots", "false", N_ ("Shoots"),
                N_ ("It may fire after each move."), .flags = CW_ATTRIBUTE_PLACED),
  CW_ATTRIBUTE (CHOICE, Params, aim, "aim", "right", N_ ("Aim"), N_ ("The way it fires."),
                .choices = cw_facing_names, .shown_with = "shoots", .flags = CW_ATTRIBUTE_PLACED),
  CW_ATTRIBUTE (ACTOR, Params, missile, "fires", "", N_ ("Fires"), N_ ("What it fires."),
                .shown_with = "shoots"),
  CW_ATTRIBUTE (CHANCE, Params, fire_chance, "fire-chance", "0.125", N_ ("Fire chance"),
                N_ ("The chance that it fires in each tick."), .shown_with = "shoots"),
  { NULL },
};

static void
act (CwWorld *world, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;
  CwDirection heading = cw_facing (row);

  if (cw_bite (world, cell, row))
    return;
  if (cw_prowl (world, cell, heading, row->self))
    cell = cw_grid_step (world, cell, heading);
  else
    cw_grid_write (world, cell, cw_state_facing (row, cw_direction_turn (heading, CW_ABOUT_TURN)));
  if (params->shoots && cw_world_row (world, cell)->first == row->first
      && cw_happens (world, params->fire_chance))
    cw_fire (world, cell, (CwDirection) (2 * params->aim), params->missile);
}

static void
describe (CwFacts *facts, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;

  cw_may_become (facts, cw_state_facing (row, cw_direction_turn (cw_facing (row), CW_ABOUT_TURN)));
  cw_may_move_if_free (facts, cell, cw_facing (row), row->self);
  if (params->shoots)
    cw_may_fire (facts, cell, (CwDirection) (2 * params->aim), params->missile);
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .hint = cw_hint_menace,
  .act = act,
  .describe = describe,
};

const CwClass cw_shuttle_class = {
  .name = "shuttle",
  .label = N_ ("Shuttle"),
  .help = N_ ("It goes back and forth in a straight line, and may fire as it goes."),
  .attributes = attributes,
  .defaults = cw_marked_defaults,
  .states = cw_facing_names,
  .behaviour = &behaviour,
};
