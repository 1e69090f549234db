/* A player who brings its ingredients stirs it, which suspends gravity. */
#include "classes/cells/cw-walker.h"
#include "classes/cw-class-support.h"

typedef struct
{
  CwSlot ingredient;
  gint32 needed;
  CwSlot arms;
} Params;

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (INT, Params, needed, "needed", "5", N_ ("Needs"),
                N_ ("How many ingredients it takes."), .max = CW_MILLION),
  CW_ATTRIBUTE (COUNTER, Params, ingredient, "ingredient", "", N_ ("Ingredient"),
                N_ ("The counter that holds them.")),
  CW_ATTRIBUTE (COUNTER, Params, arms, "arms", "", N_ ("Not while"),
                N_ ("It cannot be stirred while this counter is not 0."),
                .flags = CW_ATTRIBUTE_ADVANCED),
  { NULL },
};

static CwTouch
touch (CwWorld *world, CwCell cell, const CwRow *row, CwVisit *visit)
{
  const Params *params = row->params;

  if (visit->snapping || visit->armed || cw_world_counter (world, params->arms)
      || cw_world_counter (world, params->ingredient) < params->needed)
    return CW_TOUCH_BLOCKED;
  cw_grid_add_to_counter (world, params->ingredient, -params->needed);
  world->gravity_suspended = TRUE;
  visit->form = CW_FORM_STIRRING;
  return CW_TOUCH_CLEARED;
}

static void
describe (CwFacts *facts, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;

  if (!cw_may_be_touched (facts) || !cw_may_count_to (facts, params->ingredient, params->needed))
    return;
  cw_may_lower (facts, params->ingredient);
  cw_may_cue (facts, cell, CW_CUE_POT);
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .hooks.touch = touch,
  .describe = describe,
};

const CwClass cw_pot_class = {
  .name = "pot",
  .label = N_ ("Pot"),
  .help = N_ ("A player who brings its ingredients stirs it, which suspends gravity."),
  .attributes = attributes,
  .behaviour = &behaviour,
};
