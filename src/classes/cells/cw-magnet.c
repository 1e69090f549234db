/* It catches a player whom it sees along its facing. */
#include "classes/cw-class-support.h"
#include "classes/cw-harm.h"

constexpr int MAX_TURN_TICKS = 1000;

typedef struct
{
  gint32 captive;
  gint32 rotates, turn_ticks;
} Params;

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (ACTOR, Params, captive, "captive", "", N_ ("Captive"),
                N_ ("What the player becomes, facing the magnet.")),
  CW_ATTRIBUTE (BOOL, Params, rotates, "rotates", "false", N_ ("Rotates"),
                N_ ("It takes any facing at each turn."), .flags = CW_ATTRIBUTE_PLACED),
  CW_ATTRIBUTE (INT, Params, turn_ticks, "turn-ticks", "5", N_ ("A turn takes"),
                N_ ("The time between its turns."), .unit = N_ ("ticks"), .min = 1,
                .max = MAX_TURN_TICKS, .shown_with = "rotates"),
  { NULL },
};

static void
compile (CwCompiler *compiler, void *data, CwRow *row, CwStateInfo *info)
{
  cw_compiler_rules (compiler)->uses_tick |= ((const Params *) data)->rotates;
  /* So that its look round a wrapping level ends at itself. */
  row->traits &= ~CW_TRAIT_FREE;
}

static void
act (CwWorld *world, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;
  const CwRules *rules = world->rules;
  CwDirection facing = cw_facing (row);
  CwState captive = cw_state_or (params->captive, CW_STATE_EMPTY);
  CwCell seen = cw_grid_step (world, cell, facing);

  while (cw_grid_is_free (world, seen))
    seen = cw_grid_step (world, seen, facing);

  const CwRow *found = cw_world_row (world, seen);
  if (cw_is_exposed_player (found) && found->first != rules->rows[captive].first)
    {
      cw_grid_write (
          world, seen,
          cw_sibling_state (rules, captive, cw_direction_turn (facing, CW_ABOUT_TURN) / 2));
      cw_grid_emit (world, CW_EVENT_SWITCHED, cell, CW_NO_CELL, row->self);
    }
  if (params->rotates && world->tick % params->turn_ticks == 0)
    cw_grid_write (world, cell, cw_state_facing (row, cw_grid_random_direction (world)));
}

static void
describe (CwFacts *facts, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;
  CwDirection facing = cw_facing (row);
  CwState captive = cw_sibling_state (cw_facts_start (facts)->rules,
                                      cw_state_or (params->captive, CW_STATE_EMPTY),
                                      cw_direction_turn (facing, CW_ABOUT_TURN) / 2);
  CwCell seen = cell;

  CW_FOR_EACH_DIRECTION (turned, params->rotates ? CW_ORTHOGONALS : 0)
    cw_may_become (facts, cw_state_facing (row, turned));
  do
    {
      seen = cw_facts_beside (facts, seen, facing);
      if (cw_may_have (facts, seen, CW_TRAIT_PLAYER))
        cw_may_make (facts, seen, captive);
    }
  while (seen != cell && cw_may_have (facts, seen, CW_TRAIT_FREE));
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .compile = compile,
  .act = act,
  .describe = describe,
};

const CwClass cw_magnet_class = {
  .name = "magnet",
  .label = N_ ("Magnet"),
  .help = N_ ("It catches a player whom it sees along its facing."),
  .attributes = attributes,
  .states = cw_facing_names,
  .behaviour = &behaviour,
};
