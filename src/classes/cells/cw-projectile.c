#include "classes/cells/cw-projectile.h"

#include "classes/cw-class-support.h"
#include "classes/cw-harm.h"
#include "classes/rules/cw-blasts.h"

enum
{
  EXPLODES,
  HITS,
  EATS,
};

typedef struct
{
  gint32 impact;
  gint32 trail, spent_as;
} Params;

static const char *const impacts[] = { N_ ("explodes"), N_ ("hits"), N_ ("eats"), NULL };

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (CHOICE, Params, impact, "impact", "explodes", N_ ("At an obstacle"),
                N_ ("It explodes, hits the obstacle, or eats what can be shot and flies on."),
                .choices = impacts),
  CW_ATTRIBUTE (ACTOR, Params, trail, "trail", "", N_ ("Trail"),
                N_ ("What it leaves in each cell that it has passed.")),
  CW_ATTRIBUTE (ACTOR, Params, spent_as, "spent-as", "", N_ ("When spent"),
                N_ ("What is left of it after a hit that destroys nothing.")),
  { NULL },
};

/* Returns: the traits of the cells that it can enter. */
static CwTraits
find_openings (const CwRow *missile)
{
  const Params *params = missile->params;
  gboolean eats = missile->info->klass == &cw_projectile_class && params->impact == EATS;

  return CW_TRAIT_FREE | (eats ? CW_TRAIT_SHOOTABLE | CW_TRAIT_SMOKE | CW_TRAIT_PLAYER : 0);
}

void
cw_fire (CwWorld *world, CwCell from, CwDirection direction, gint32 missile)
{
  if (missile == CW_NO_STATE)
    return;

  CwCell target = cw_grid_beside (world, from, direction);
  CwState state = cw_sibling_state (world->rules, (CwState) missile, direction / 2);

  cw_grid_emit (world, CW_EVENT_FIRED, from, CW_NO_CELL, state);
  if (cw_grid_has (world, target, find_openings (&world->rules->rows[state])))
    cw_grid_write (world, target, state);
  else
    cw_hit (world, target, direction);
}

static void
act (CwWorld *world, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;
  CwCell ahead = cw_grid_beside (world, cell, cw_facing (row));

  if (cw_grid_has (world, ahead, find_openings (row)))
    {
      cw_grid_move (world, cell, ahead, row->self);
      if (params->trail != CW_NO_STATE)
        cw_grid_write (world, cell, (CwState) params->trail);
    }
  else if (params->impact == EXPLODES)
    cw_explode (world, cell);
  else
    {
      /* Spent first, so that the blast of a charge that it hits is laid over the smoke. */
      CwState spent = cw_state_or (params->spent_as, CW_STATE_EMPTY);

      cw_grid_write (world, cell, spent);
      if (cw_hit (world, ahead, cw_facing (row)) && world->cells[cell] == spent)
        cw_grid_write (world, cell, CW_STATE_EMPTY);
    }
}

void
cw_may_fire (CwFacts *facts, CwCell from, CwDirection direction, gint32 missile)
{
  if (missile == CW_NO_STATE)
    return;

  const CwRules *rules = cw_facts_start (facts)->rules;
  CwCell target = cw_facts_beside (facts, from, direction);
  CwState state = cw_sibling_state (rules, (CwState) missile, direction / 2);

  if (cw_may_have (facts, target, find_openings (&rules->rows[state])))
    cw_may_make (facts, target, state);
  cw_may_cue (facts, target, CW_CUE_HIT);
}

static void
describe (CwFacts *facts, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;
  CwCell ahead = cw_facts_beside (facts, cell, cw_facing (row));

  if (cw_may_have (facts, ahead, find_openings (row)))
    {
      cw_may_move (facts, ahead, row->self);
      cw_may_make (facts, cell, cw_state_or (params->trail, CW_STATE_EMPTY));
    }
  if (!cw_may_lack (facts, ahead, CW_TRAIT_FREE))
    return;
  if (params->impact == EXPLODES)
    cw_may_explode (facts, cell, row);
  else
    {
      cw_may_become (facts, cw_state_or (params->spent_as, CW_STATE_EMPTY));
      cw_may_become (facts, CW_STATE_EMPTY);
      cw_may_cue (facts, ahead, CW_CUE_HIT);
    }
}

static const CwBehaviour behaviour = {
  .hint = cw_hint_passing,
  .params_size = sizeof (Params),
  .act = act,
  .describe = describe,
};

const CwClass cw_projectile_class = {
  .name = "projectile",
  .label = N_ ("Projectile"),
  .help = N_ ("It flies straight on, and explodes at, hits or eats what is in its way."),
  .attributes = attributes,
  .defaults = cw_marked_defaults,
  .states = cw_facing_names,
  .behaviour = &behaviour,
};
