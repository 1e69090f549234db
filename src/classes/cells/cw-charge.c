/* A hit or a blast sets it off, and it lays two patterns of blasts in consecutive ticks. */
#include "classes/cells/cw-projectile.h"
#include "classes/cw-class-support.h"
#include "classes/cw-harm.h"

#define SIDE 3
#define AREA (SIDE * SIDE)
#define MAX_STRENGTH 5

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

static const char *const states[] = { "", "primed", "lit", NULL };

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

static void
blast_cell (CwWorld *world, CwCell cell, const CwRow *charge, guint strength)
{
  const CwRow *row = cw_world_row (world, cell);
  const CwStateInfo *info = row->info;
  CwState flame = cw_state_or (charge->info->body.explodes_into, CW_STATE_EMPTY);

  if ((row->traits & (CW_TRAIT_BLASTPROOF | CW_TRAIT_ABSORBING))
      || (info->hooks.blast && info->hooks.blast (world, cell, row, CW_BLAST_SQUARE)))
    return;
  if (row->traits & CW_TRAIT_SMOKE)
    rekindle (world, cell, row, strength);
  else
    cw_grid_write (world, cell,
                   cw_state_or (info->body.blasted_into,
                                cw_sibling_state (world->rules, flame, MAX_STRENGTH - strength)));
}

static void
lay_pattern (CwWorld *world, CwCell centre, const CwRow *row, const guint8 *pattern)
{
  const Params *params = row->params;

  for (int i = 0; i < AREA; i++)
    {
      CwCell cell = cw_grid_wrap (world->rules,
                                  centre + (i / SIDE - 1) * world->rules->stride + i % SIDE - 1);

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

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .compile = compile,
  .act = act,
  .hooks = { .hit = light, .blast = prime },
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
