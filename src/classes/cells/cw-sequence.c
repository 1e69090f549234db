/* It goes through its stages, one a tick, and then becomes something else. */
#include "classes/cw-class-support.h"
#include "classes/rules/cw-blasts.h"

constexpr int MAX_STAGES = 250;

typedef struct
{
  gint32 stages;
  gint32 becomes, next, freed_as;
  CwStateList lots;
  gint32 explodes, shortened, always_marked;
  CwSlot unseen;
} Params;

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (INT, Params, stages, "stages", "4", N_ ("Stages"), N_ ("How many it has."),
                .min = 1, .max = MAX_STAGES, .flags = CW_ATTRIBUTE_FIXED),
  CW_ATTRIBUTE (ACTOR, Params, becomes, "becomes", "", N_ ("Becomes"),
                N_ ("What follows the last stage.")),
  CW_ATTRIBUTE (ACTORS, Params, lots, "lots", "", N_ ("Or one of"),
                N_ ("If there are any, it becomes one of these, drawn by lot.")),
  CW_ATTRIBUTE (BOOL, Params, explodes, "explodes", "false", N_ ("Explodes"),
                N_ ("It explodes after the last stage.")),
  CW_ATTRIBUTE (ACTOR, Params, freed_as, "freed-as", "", N_ ("When freed"),
                N_ ("What it becomes at any stage if a neighbour is free."),
                .flags = CW_ATTRIBUTE_ADVANCED),
  CW_ATTRIBUTE (ACTOR, Params, next, "next", "", N_ ("Next stage"),
                N_ ("Set for one stage, it replaces the stage that would follow."),
                .flags = CW_ATTRIBUTE_ADVANCED),
  CW_ATTRIBUTE (BOOL, Params, shortened, "shortened", "false", N_ ("Can be shortened"),
                N_ ("It skips its first stage when explosions are short."),
                .flags = CW_ATTRIBUTE_ADVANCED),
  CW_ATTRIBUTE (BOOL, Params, always_marked, "always-marked", "false", N_ ("Every stage is marked"),
                N_ ("If off, only the first stage waits out the tick in which it was made."),
                .flags = CW_ATTRIBUTE_ADVANCED),
  { NULL },
};

static void
skip_stage (CwWorld *world, CwCell cell, const CwRow *row)
{
  cw_grid_put (world, cell, row->self + 1);
}

static void
compile (CwCompiler *compiler, void *data, CwRow *row, CwStateInfo *info)
{
  Params *params = data;
  const CwBlasts *blasts = cw_compiler_rule (compiler, &cw_blasts_class);
  gboolean is_last = row->index + 1 == params->stages;

  params->unseen = cw_compiler_counter (compiler, CW_COUNTER_UNSEEN);
  if (!is_last)
    params->next = cw_state_or (params->next, row->self + 1);
  if (row->index > 0)
    info->body.marked &= params->always_marked;
  else if (params->shortened && blasts && blasts->shortened && !is_last)
    info->hooks.tidy = skip_stage;
}

static void
act (CwWorld *world, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;

  if (row->traits & CW_TRAIT_PLAYER)
    *cw_grid_counter (world, params->unseen) = 0;
  if (params->freed_as != CW_NO_STATE && (cw_grid_traits_around (world, cell) & CW_TRAIT_FREE))
    cw_grid_write (world, cell, (CwState) params->freed_as);
  else if (params->next != CW_NO_STATE)
    cw_grid_write (world, cell, (CwState) params->next);
  else if (params->explodes)
    cw_explode (world, cell);
  else if (params->lots.length)
    cw_grid_write (world, cell,
                   params->lots.states[cw_grid_random_below (world, params->lots.length)]);
  else
    cw_grid_write (world, cell, cw_state_or (params->becomes, CW_STATE_EMPTY));
}

static void
give_hint (const CwRow *row, CwHint *hint)
{
  const Params *params = row->params;

  hint->passing = TRUE;
  cw_hint_yield (hint, params->next == CW_NO_STATE ? params->becomes : params->next, 1,
                 CW_EFFORT_NONE);
}

static void
describe (CwFacts *facts, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;

  if (params->freed_as != CW_NO_STATE)
    cw_may_become (facts, (CwState) params->freed_as);
  if (row->info->hooks.tidy == skip_stage)
    cw_may_become (facts, row->self + 1);
  if (params->next != CW_NO_STATE)
    cw_may_become (facts, (CwState) params->next);
  else if (params->explodes)
    cw_may_explode (facts, cell, row);
  else if (params->lots.length)
    for (guint i = 0; i < params->lots.length; i++)
      cw_may_become (facts, params->lots.states[i]);
  else
    cw_may_become (facts, cw_state_or (params->becomes, CW_STATE_EMPTY));
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .hint = give_hint,
  .compile = compile,
  .act = act,
  .describe = describe,
};

const CwClass cw_sequence_class = {
  .name = "sequence",
  .label = N_ ("Sequence"),
  .help = N_ ("It goes through its stages, one a tick, and then becomes something else."),
  .attributes = attributes,
  .defaults = cw_marked_defaults,
  .stages_attribute = "stages",
  .behaviour = &behaviour,
};
