#include "classes/rules/cw-blasts.h"

#include "classes/cw-class-support.h"
#include "engine/cw-debug.h"

constexpr int REACH_SHOWN_TICKS = 4;

/* An explosion that is waiting its turn. */
typedef struct
{
  CwCell centre;
  CwState state;
} Charge;

typedef struct
{
  Charge *charges;
  gint32 length, capacity;
} Chain;

/* A bit for each direction that a shape covers, and what it cost an old computer. */
static const struct
{
  guint directions;
  gint32 delay_us;
} shapes[] = {
  [CW_BLAST_SQUARE] = { 0xff, 1200 },
  [CW_BLAST_PLUS] = { 0x55, 650 },
  [CW_BLAST_CROSS] = { 0xaa, 650 },
  [CW_BLAST_POINT] = { 0, 0 },
};

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (BOOL, CwBlasts, chained, "chained", "false", N_ ("Chain reactions"),
                N_ ("Crushable actors that an explosion reaches explode too.")),
  CW_ATTRIBUTE (BOOL, CwBlasts, shortened, "short", "false", N_ ("Short explosions"),
                N_ ("Sequences that can be shortened skip their first stage.")),
  CW_ATTRIBUTE (ACTOR, CwBlasts, product, "product", "", N_ ("Usual product"),
                N_ ("What an explosion leaves, unless the actor that explodes says otherwise."),
                .flags = CW_ATTRIBUTE_ADVANCED),
  { NULL },
};

static void
compile (CwCompiler *compiler, void *data, CwRow *row, CwStateInfo *info)
{
  const CwBlasts *params = data;

  if (params->chained)
    cw_compiler_reserve_scratch (compiler, cw_compiler_rules (compiler)->n_cells * sizeof (Charge));
}

void
cw_blast_burn (CwWorld *world, CwCell cell, CwState product)
{
  cw_grid_write (world, cell, product);
  cw_debug_cell (world, CW_DEBUG_BLASTS, cell, REACH_SHOWN_TICKS);
  if (G_UNLIKELY (world->rules->movers.capacity))
    cw_movers_blast (world, cell);
}

static void
blast_cell (CwWorld *world, CwCell cell, CwBlastShape shape, CwState product, Chain *chain)
{
  const CwRow *row = cw_world_row (world, cell);
  const CwStateInfo *info = row->info;

  cw_reflex_notice (world, CW_WHEN_BLASTED, cell, CW_NO_DIRECTION);
  if ((row->traits & CW_TRAIT_BLASTPROOF)
      || (info->hooks.blast && info->hooks.blast (world, cell, row, shape)))
    return;
  if (shape == CW_BLAST_SQUARE && info->body.blasted_into != CW_NO_STATE)
    product = (CwState) info->body.blasted_into;
  else if (chain->length < chain->capacity
           && (world->rules->rows[row->settles_to].traits & CW_TRAIT_CRUSHABLE))
    chain->charges[chain->length++] = (Charge){ cell, row->self };
  cw_blast_burn (world, cell, product);
}

static CwState
find_product (const CwBlasts *blasts, const CwBody *body)
{
  return cw_state_or (body->explodes_into,
                      cw_state_or (blasts ? blasts->product : CW_NO_STATE, CW_STATE_EMPTY));
}

static void
detonate (CwWorld *world, const CwBlasts *blasts, Charge charge, Chain *chain)
{
  const CwBody *body = &world->rules->rows[charge.state].info->body;
  CwState product = find_product (blasts, body);

  cw_blast_burn (world, charge.centre, product);
  for (CwDirection direction = 0; direction < CW_NO_DIRECTION; direction++)
    if (shapes[body->blast_shape].directions & (1U << direction))
      blast_cell (world, cw_grid_step (world, charge.centre, direction), body->blast_shape, product,
                  chain);
  world->tick_delay_us =
      cw_saturate ((gint64) world->tick_delay_us + shapes[body->blast_shape].delay_us);
  cw_grid_emit (world, CW_EVENT_EXPLODED, charge.centre, CW_NO_CELL, charge.state);
}

/* A chain is a queue of bounded length, so it cannot overflow the stack or go on for ever. */
void
cw_explode_as (CwWorld *world, CwCell centre, CwState state)
{
  const CwBlasts *blasts = cw_rules_find_params (world->rules, &cw_blasts_class);
  Chain chain = { cw_grid_scratch (world), 0,
                  blasts && blasts->chained ? world->rules->n_cells : 0 };

  detonate (world, blasts, (Charge){ centre, state }, &chain);
  for (gint32 i = 0; i < chain.length; i++)
    detonate (world, blasts, chain.charges[i], &chain);
}

static const CwBlasts *
find_blasts (const CwFacts *facts)
{
  return cw_rules_find_params (cw_facts_start (facts)->rules, &cw_blasts_class);
}

/* A mover may outlive its explosion, and explode again. */
static void
describe_product (CwFacts *facts, CwCell cell, const CwRow *row, CwState product, guint n_pieces)
{
  if (cw_row_is_mover (row))
    cw_may_make (facts, cell, product);
  else
    cw_may_break_into (facts, cell, product, n_pieces);
}

void
cw_may_explode (CwFacts *facts, CwCell cell, const CwRow *row)
{
  CwState product = find_product (find_blasts (facts), &row->info->body);

  if (!cw_may_be_used (facts) || !cw_may_perish (facts, product))
    return;

  CwDirections directions = shapes[row->info->body.blast_shape].directions;
  guint n_pieces = 1 + __builtin_popcount (directions);

  describe_product (facts, cell, row, product, n_pieces);
  if (cw_facts_start (facts)->rules->movers.capacity)
    cw_may_cue (facts, cell, CW_CUE_BLASTED);
  CW_FOR_EACH_DIRECTION (direction, directions)
    {
      CwCell target = cw_facts_beside (facts, cell, direction);

      if (!cw_may_lack (facts, target, CW_TRAIT_BLASTPROOF))
        continue;
      cw_may_cue (facts, target, CW_CUE_BLASTED);
      describe_product (facts, target, row, product, n_pieces);
    }
}

void
cw_describe_blast_traits (CwFacts *facts, CwCell cell, const CwRow *row)
{
  gint32 blasted_into = row->info->body.blasted_into;

  if (blasted_into != CW_NO_STATE && cw_may_be_cued (facts, cell, CW_CUE_BLASTED))
    cw_may_become (facts, (CwState) blasted_into);
  if (!(row->traits & CW_TRAIT_CRUSHABLE))
    return;

  const CwBlasts *blasts = find_blasts (facts);
  if (cw_may_be_cued (facts, cell,
                      CW_CUE_CRUSHED | (blasts && blasts->chained ? CW_CUE_BLASTED : 0)))
    cw_may_explode (facts, cell, row);
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (CwBlasts),
  .compile = compile,
};

const CwClass cw_blasts_class = {
  .name = "blasts",
  .label = N_ ("Explosions"),
  .help = N_ ("How explosions behave."),
  .kind = CW_CLASS_RULE,
  .attributes = attributes,
  .behaviour = &behaviour,
};
