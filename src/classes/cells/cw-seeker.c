/* It heads for the player, along one axis or the other, and sometimes strays. */
#include "classes/cw-class-support.h"
#include "classes/cw-harm.h"

typedef struct
{
  gint32 stray_chance;
} Params;

/* Its headings, clockwise from the one that it starts with. */
static const char *const states[] = { "", N_ ("down"), N_ ("left"), N_ ("up"), NULL };

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (CHANCE, Params, stray_chance, "stray-chance", "0.125", N_ ("Stray chance"),
                N_ ("The chance that it picks its next heading at random.")),
  { NULL },
};

static CwDirection
pick_heading (CwWorld *world, CwCell cell, const Params *params, CwDirection heading)
{
  const CwRules *rules = world->rules;
  CwCell player = world->first_player;

  if (cw_happens (world, params->stray_chance))
    return cw_grid_random_direction (world);
  if (player == CW_NO_CELL)
    return heading;

  gboolean across = cw_grid_random_below (world, 2) == 0;
  int distance = across ? cw_rules_x (rules, player) - cw_rules_x (rules, cell)
                        : cw_rules_y (rules, player) - cw_rules_y (rules, cell);
  if (distance == 0)
    return heading;
  return cw_direction_turn (across ? CW_RIGHT : CW_DOWN, distance < 0 ? CW_ABOUT_TURN : 0);
}

static void
act (CwWorld *world, CwCell cell, const CwRow *row)
{
  CwDirection heading = cw_direction_turn (CW_RIGHT, CW_CLOCKWISE * row->index);
  CwCell ahead = cw_grid_step (world, cell, heading);

  if (cw_bite (world, cell, row))
    return;

  CwDirection next =
      pick_heading (world, cw_grid_is_free (world, ahead) ? ahead : cell, row->params, heading);
  CwState state = cw_state_facing (row, cw_direction_turn (next, CW_ANTICLOCKWISE));
  if (!cw_prowl (world, cell, heading, state))
    cw_grid_write (world, cell, state);
}

static void
describe (CwFacts *facts, CwCell cell, const CwRow *row)
{
  cw_may_become (facts, row->first + (row->index + 1) % (G_N_ELEMENTS (states) - 1));
  cw_may_wander (facts, cell, row->self);
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .hint = cw_hint_menace,
  .act = act,
  .describe = describe,
};

const CwClass cw_seeker_class = {
  .name = "seeker",
  .label = N_ ("Seeker"),
  .help = N_ ("It heads for the player, along one axis or the other, and sometimes strays."),
  .attributes = attributes,
  .defaults = cw_marked_defaults,
  .states = states,
  .behaviour = &behaviour,
};
