/* Collecting enough opens the exit. */
#include "classes/cw-class-support.h"

typedef struct
{
  gint32 required;
  gint32 value, extra_value;
  CwSlot opens;
  gint32 counts_first, wins;
  CwSlot target, unhatched, counted;
} Params;

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (INT, Params, required, "required", "10", N_ ("Required"),
                N_ ("How much must be collected. 0 means all that is there at hatching, and −3 all "
                    "but three."),
                .min = -CW_MILLION, .max = CW_MILLION, .flags = CW_ATTRIBUTE_COMMON),
  CW_ATTRIBUTE (INT, Params, value, "value", "0", N_ ("Points each"),
                N_ ("What each one scores until the exit opens."), .min = -CW_MILLION,
                .max = CW_MILLION),
  CW_ATTRIBUTE (INT, Params, extra_value, "extra-value", "0", N_ ("Points for extras"),
                N_ ("What each one scores after that."), .min = -CW_MILLION, .max = CW_MILLION),
  CW_ATTRIBUTE (COUNTER, Params, opens, "opens", "exit-open", N_ ("Sets"),
                N_ ("The counter that meeting the quota sets."), .flags = CW_ATTRIBUTE_ADVANCED),
  CW_ATTRIBUTE (BOOL, Params, wins, "wins", "false", N_ ("Wins at once"),
                N_ ("Meeting the quota wins the level, with no exit to reach.")),
  CW_ATTRIBUTE (BOOL, Params, counts_first, "counts-first", "false", N_ ("Counts before play"),
                N_ ("“All” means all that is there or will be released before the first tick; and "
                    "if that is nothing, the quota is met."),
                .flags = CW_ATTRIBUTE_ADVANCED),
  { NULL },
};

static void
collect (CwWorld *world, const void *data)
{
  const Params *params = data;
  gint32 value = cw_world_counter (world, params->opens) ? params->extra_value : params->value;

  world->score = cw_saturate ((gint64) world->score + value);
  if (world->collected == cw_world_counter (world, params->target))
    {
      cw_grid_set_counter (world, params->opens, TRUE);
      cw_grid_emit (world, CW_EVENT_OPENED, CW_NO_CELL, CW_NO_CELL, CW_STATE_EMPTY);
    }
}

static void
compile (CwCompiler *compiler, void *data, CwRow *row, CwStateInfo *info)
{
  Params *params = data;
  CwRules *rules = cw_compiler_rules (compiler);

  cw_compiler_refuse_second_rule (compiler, &cw_quota_class, params);
  params->target = cw_compiler_counter (compiler, "required");
  params->unhatched = cw_compiler_counter (compiler, CW_COUNTER_UNHATCHED);
  params->counted = cw_compiler_reserve (compiler, NULL, CW_SLOT_POSITION, sizeof (gint32));
  rules->collect = collect;
  rules->collect_params = params;
  if ((params->required > 0 || params->counts_first) && !params->wins)
    cw_compiler_skip_phases (compiler);
}

/* Makes a relative quota absolute. */
static void
count (CwWorld *world, const Params *params)
{
  *cw_grid_counter (world, params->target) =
      cw_saturate (MAX ((gint64) params->required + cw_world_sum_worth (world), 0));
  *cw_grid_counter (world, params->counted) = TRUE;
}

static void
start (CwWorld *world, const void *data)
{
  const Params *params = data;

  *cw_grid_counter (world, params->target) = params->required;
  if (params->required > 0 || !params->counts_first)
    return;
  count (world, params);
  if (cw_world_counter (world, params->target) == 0)
    cw_grid_set_counter (world, params->opens, TRUE);
}

static void
end (CwWorld *world, const void *data)
{
  const Params *params = data;

  if (params->required <= 0 && !cw_world_counter (world, params->unhatched)
      && !cw_world_counter (world, params->counted))
    count (world, params);
  if (params->wins && world->outcome == CW_PLAYING && cw_world_counter (world, params->opens))
    world->outcome = CW_WON;
}

static void
describe_phases (CwFacts *facts, const void *data)
{
  const Params *params = data;
  gboolean is_fixed = params->required > 0 || params->counts_first;
  const CwWorld *world = is_fixed ? cw_facts_start (facts) : cw_facts_opening (facts);
  gboolean is_known = (is_fixed || cw_world_counter (world, params->counted))
                      && !cw_may_be_meddled_with (facts, params->target);
  gint32 target = is_known ? cw_world_counter (world, params->target) : 1;

  /* Unless it is met from the start, it is met only as something is collected. */
  if (cw_may_collect (facts, params->counts_first ? target : MAX (target, 1)))
    cw_may_change (facts, params->opens);
  if (params->wins)
    cw_may_win (facts, cw_may_be_set (facts, params->opens));
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .compile = compile,
  .start = start,
  .phases = { [CW_PHASE_END] = end },
  .describe_phases = describe_phases,
};

const CwClass cw_quota_class = {
  /* Translators: a kind of goal. */
  .name = N_ ("quota"),
  .label = N_ ("Quota"),
  .help = N_ ("Collecting enough opens the exit."),
  .kind = CW_CLASS_RULE,
  .progress = "collected/required",
  .attributes = attributes,
  .behaviour = &behaviour,
};
