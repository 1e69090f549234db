/* A likeness of the player, who suffers for what happens to it. */
#include "classes/cw-class-support.h"
#include "classes/cw-touch.h"

constexpr int TOMB_DELAY_US = 1000;

typedef struct
{
  gint32 collects, flattened, destructible, any_harm_kills;
  gint32 tomb, marker;
  CwSlot hurt;
} Params;

static const CwClassDefault defaults[] = { { "vital", "true" }, { NULL } };

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (BOOL, Params, collects, "collects", "false", N_ ("Collects gems"),
                N_ ("A gem that falls on it counts as collected.")),
  CW_ATTRIBUTE (BOOL, Params, flattened, "flattened", "false", N_ ("Can be flattened"),
                N_ ("Something heavy that falls on it leaves a tomb.")),
  CW_ATTRIBUTE (
      BOOL, Params, destructible, "destructible", "true", N_ ("Destructible"),
      N_ ("Explosions destroy it. Otherwise a square one leaves its marker, and others spare it.")),
  CW_ATTRIBUTE (BOOL, Params, any_harm_kills, "any-harm-kills", "false", N_ ("Any harm kills"),
                N_ ("The player dies when it is blasted or flattened.")),
  CW_ATTRIBUTE (ACTOR, Params, tomb, "tomb", "", N_ ("Tomb"),
                N_ ("What surrounds it when it is flattened."), .flags = CW_ATTRIBUTE_ADVANCED),
  CW_ATTRIBUTE (ACTOR, Params, marker, "marker", "", N_ ("Marker"),
                N_ ("What is left in its own cell."), .flags = CW_ATTRIBUTE_ADVANCED),
  { NULL },
};

static void
compile (CwCompiler *compiler, void *data, CwRow *row, CwStateInfo *info)
{
  Params *params = data;

  params->hurt =
      cw_compiler_described_counter (compiler, params->any_harm_kills ? CW_COUNTER_HURT : "");
}

/* Unlike an explosion, a tomb covers even blastproof cells. */
static void
entomb (CwWorld *world, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;

  for (CwDirection direction = 0; direction < CW_NO_DIRECTION; direction++)
    cw_grid_write (world, cw_grid_beside (world, cell, direction),
                   cw_state_or (params->tomb, CW_STATE_EMPTY));
  cw_grid_write (world, cell, cw_state_or (params->marker, CW_STATE_EMPTY));
  cw_grid_set_counter (world, params->hurt, TRUE);
  world->tick_delay_us = cw_saturate ((gint64) world->tick_delay_us + TOMB_DELAY_US);
  cw_grid_emit (world, CW_EVENT_EXPLODED, cell, CW_NO_CELL, row->self);
}

static gboolean
land (CwWorld *world, CwCell cell, const CwRow *row, const CwImpact *impact)
{
  const Params *params = row->params;

  if (impact->heavy && params->flattened)
    entomb (world, cell, row);
  else if (impact->gem && params->collects)
    {
      cw_collect (world, impact->from, cw_world_row (world, impact->from));
      cw_grid_write (world, impact->from, CW_STATE_EMPTY);
    }
  else
    return FALSE;
  return TRUE;
}

static gboolean
blast (CwWorld *world, CwCell cell, const CwRow *row, CwBlastShape shape)
{
  const Params *params = row->params;

  if (params->destructible || shape == CW_BLAST_SQUARE)
    cw_grid_set_counter (world, params->hurt, TRUE);
  if (!params->destructible && shape == CW_BLAST_SQUARE)
    cw_grid_write (world, cell, cw_state_or (params->marker, CW_STATE_EMPTY));
  return !params->destructible;
}

static void
describe (CwFacts *facts, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;
  CwState marker = cw_state_or (params->marker, CW_STATE_EMPTY);

  if (cw_may_be_cued (facts, cell, CW_CUE_BLASTED | CW_CUE_WEIGHED))
    cw_may_change (facts, params->hurt);
  if (params->collects)
    cw_may_cue (facts, cell, CW_CUE_TAKES_GEMS);
  if (!params->destructible && cw_may_be_cued (facts, cell, CW_CUE_BLASTED))
    cw_may_become (facts, marker);
  if (!params->flattened || !cw_may_be_cued (facts, cell, CW_CUE_WEIGHED))
    return;
  cw_may_break_into (facts, cell, marker, CW_N_DIRECTIONS);
  CW_FOR_EACH_DIRECTION (direction, CW_ALL_DIRECTIONS)
    cw_may_break_into (facts, cw_facts_beside (facts, cell, direction),
                       cw_state_or (params->tomb, CW_STATE_EMPTY), CW_N_DIRECTIONS);
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .compile = compile,
  .hooks = { .land = land, .blast = blast },
  .describe = describe,
};

const CwClass cw_doll_class = {
  .name = "doll",
  .label = N_ ("Doll"),
  .help = N_ ("A likeness of the player, who suffers for what happens to it."),
  .attributes = attributes,
  .defaults = defaults,
  .behaviour = &behaviour,
};
