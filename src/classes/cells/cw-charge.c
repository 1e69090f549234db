/* A hit or a blast sets it off, and it lays two patterns of blasts in consecutive ticks. */
#include "classes/cells/cw-projectile.h"
#include "classes/cw-class-support.h"
#include "classes/cw-harm.h"

constexpr int SIDE = 3;
#define AREA (SIDE * SIDE)
constexpr int MAX_STRENGTH = 5;

enum
{
  IDLE,
  PRIMED, /* lays the first pattern in its next turn */
  LIT,    /* lays the second */
};

typedef struct
{
  const char *texts[2];
  gint32 shrapnel, lethal;
  guint8 patterns[2][AREA];
} Params;

static const char *const states[] = { "", N_ ("primed"), N_ ("lit"), NULL };

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (
      TEXT, Params, texts[0], "first", "000 002 545", N_ ("First pattern"),
      N_ ("The strength of the blast in three rows of three cells, from 0 for none to 5.")),
  CW_ATTRIBUTE (TEXT, Params, texts[1], "second", "545 432 000", N_ ("Second pattern"),
                N_ ("The same, one tick later, when the charge itself is gone.")),
  CW_ATTRIBUTE (ACTOR, Params, shrapnel, "shrapnel", "", N_ ("Shrapnel"),
                N_ ("What it fires in all four directions with the second pattern.")),
  CW_ATTRIBUTE (BOOL, Params, lethal, "lethal", "false", N_ ("Lethal all round"),
                N_ ("A player in any of the eight cells around it dies with the first pattern.")),
  { NULL },
};

static gboolean
parse_pattern (const char *text, guint8 *pattern)
{
  guint length = 0;

  for (; *text; text++)
    if (*text >= '0' && *text <= '0' + MAX_STRENGTH && length < AREA)
      pattern[length++] = (guint8) (*text - '0');
    else if (!g_ascii_isspace (*text))
      return FALSE;
  return length == AREA;
}

static void
compile (CwCompiler *compiler, void *data, CwRow *row, CwStateInfo *info)
{
  Params *params = data;

  for (guint i = 0; i < G_N_ELEMENTS (params->texts); i++)
    if (!parse_pattern (params->texts[i], params->patterns[i]))
      cw_compiler_fail (compiler, _ ("%s: the pattern “%s” must be nine digits from 0 to 5"),
                        cw_compiler_actor_id (compiler), params->texts[i]);
  if (row->index == IDLE)
    row->act = NULL;
}

/* Smoke whose turn is still to come keeps that turn. */
static void
rekindle (CwWorld *world, CwCell cell, const CwRow *smoke, guint strength)
{
  CwState earlier = (CwState) (smoke->first + smoke->index - MIN (strength, smoke->index));

  if (smoke->settles_to == smoke->self)
    cw_grid_put (world, cell, earlier);
  else
    cw_grid_write (world, cell, earlier);
}

static CwState
find_flame (const CwRules *rules, const CwRow *charge, guint strength)
{
  return cw_sibling_state (rules, cw_state_or (charge->info->body.explodes_into, CW_STATE_EMPTY),
                           MAX_STRENGTH - strength);
}

static CwCell
find_pattern_cell (const CwRules *rules, CwCell centre, int index)
{
  return cw_grid_wrap (rules, centre + (index / SIDE - 1) * rules->stride + index % SIDE - 1);
}

static void
blast_cell (CwWorld *world, CwCell cell, const CwRow *charge, guint strength)
{
  const CwRow *row = cw_world_row (world, cell);
  const CwStateInfo *info = row->info;

  cw_reflex_notice (world, CW_WHEN_BLASTED, cell, CW_NO_DIRECTION);
  if ((row->traits & (CW_TRAIT_BLASTPROOF | CW_TRAIT_ABSORBING))
      || (info->hooks.blast && info->hooks.blast (world, cell, row, CW_BLAST_SQUARE)))
    return;
  if (row->traits & CW_TRAIT_SMOKE)
    rekindle (world, cell, row, strength);
  else
    cw_grid_write (
        world, cell,
        cw_state_or (info->body.blasted_into, find_flame (world->rules, charge, strength)));
}

static void
lay_pattern (CwWorld *world, CwCell centre, const CwRow *row, const guint8 *pattern)
{
  const Params *params = row->params;

  for (int i = 0; i < AREA; i++)
    {
      CwCell cell = find_pattern_cell (world->rules, centre, i);

      if (pattern[i])
        blast_cell (world, cell, row, pattern[i]);
      else if (params->lethal && cw_is_exposed_player (cw_world_row (world, cell)))
        blast_cell (world, cell, row, MAX_STRENGTH);
    }
}

static void
light (CwWorld *world, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;

  if (row->index == LIT)
    return;
  cw_grid_write (world, cell, row->first + LIT);
  cw_grid_emit (world, CW_EVENT_EXPLODED, cell, CW_NO_CELL, row->self);
  lay_pattern (world, cell, row, params->patterns[0]);
}

/* It only waits for its turn, so a chain of any length needs no recursion. */
static gboolean
prime (CwWorld *world, CwCell cell, const CwRow *row, CwBlastShape shape)
{
  if (row->index == IDLE)
    cw_grid_write (world, cell, row->first + PRIMED);
  return TRUE;
}

static void
act (CwWorld *world, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;

  if (row->index == PRIMED)
    {
      light (world, cell, row);
      return;
    }
  cw_grid_write (world, cell, CW_STATE_EMPTY);
  lay_pattern (world, cell, row, params->patterns[1]);
  for (CwDirection side = CW_UP; side < CW_NO_DIRECTION; side += CW_CLOCKWISE)
    cw_fire (world, cell, side, params->shrapnel);
}

static void
describe_pattern (CwFacts *facts, CwCell centre, const CwRow *row, const guint8 *pattern)
{
  const Params *params = row->params;
  const CwRules *rules = cw_facts_start (facts)->rules;

  for (int i = 0; i < AREA; i++)
    {
      CwCell cell = find_pattern_cell (rules, centre, i);

      if ((pattern[i] || (params->lethal && cw_may_have (facts, cell, CW_TRAIT_PLAYER)))
          && cw_may_lack (facts, cell, CW_TRAIT_BLASTPROOF))
        {
          cw_may_cue (facts, cell, CW_CUE_BLASTED);
          cw_may_make (facts, cell,
                       find_flame (rules, row, pattern[i] ? pattern[i] : MAX_STRENGTH));
        }
    }
}

static void
describe (CwFacts *facts, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;

  if (row->index == IDLE && cw_may_be_cued (facts, cell, CW_CUE_BLASTED))
    cw_may_become (facts, row->first + PRIMED);
  if (row->index == LIT)
    {
      cw_may_become (facts, CW_STATE_EMPTY);
      describe_pattern (facts, cell, row, params->patterns[1]);
      CW_FOR_EACH_DIRECTION (side, CW_ORTHOGONALS)
        cw_may_fire (facts, cell, side, params->shrapnel);
    }
  else if (cw_may_be_used (facts)
           && (row->index == PRIMED || cw_may_be_cued (facts, cell, CW_CUE_HIT)))
    {
      cw_may_become (facts, row->first + LIT);
      describe_pattern (facts, cell, row, params->patterns[0]);
    }
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .compile = compile,
  .act = act,
  .hooks = { .hit = light, .blast = prime },
  .describe = describe,
};

const CwClass cw_charge_class = {
  .name = "charge",
  .label = N_ ("Charge"),
  .help = N_ ("A hit or a blast sets it off, and it lays two patterns of blasts, a tick apart."),
  .attributes = attributes,
  .defaults = cw_marked_defaults,
  .states = states,
  .behaviour = &behaviour,
};
