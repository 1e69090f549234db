#include "classes/cells/cw-bomb.h"

#include "classes/movers/cw-mover-support.h"
#include "classes/rules/cw-blasts.h"

constexpr int MAX_FUSE_TICKS = 500;
#define SET_OFF (MAX_FUSE_TICKS + 1)
constexpr int MAX_RANGE = 32;
/* The last part of the fuse, in which the bomb shows that it is about to go off. */
constexpr int HOT_SHARE = 3;

enum
{
  COLD,
  HOT,
};

typedef struct
{
  guint16 burnt_ticks : 9;
  guint16 extra_range : 5;
  guint16 owner : 2;
} Charge;

typedef struct
{
  gint32 lit, fuse_ticks, range;
  gint32 flame, flame_across, flame_down;
  CwSlot layer;
} Params;

static const char *const states[] = { "", N_ ("hot"), NULL };

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (BOOL, Params, lit, "lit", "true", N_ ("Lit"),
                N_ ("If off, it waits for another explosion to set it off.")),
  CW_ATTRIBUTE (INT, Params, fuse_ticks, "fuse", "50", N_ ("Fuse"),
                N_ ("How long it takes to go off."), .unit = N_ ("ticks"), .min = 1,
                .max = MAX_FUSE_TICKS, .shown_with = "lit"),
  CW_ATTRIBUTE (INT, Params, range, "range", "2", N_ ("Range"),
                N_ ("How far its flames go, before any power-ups."), .unit = N_ ("cells"),
                .max = MAX_RANGE),
  CW_ATTRIBUTE (ACTOR, Params, flame, "flame", "", N_ ("Flame"),
                N_ ("What it leaves where it was.")),
  CW_ATTRIBUTE (ACTOR, Params, flame_across, "flame-across", "", N_ ("Flame across"),
                N_ ("What it leaves along its row. If empty, the same."),
                .flags = CW_ATTRIBUTE_ADVANCED),
  CW_ATTRIBUTE (ACTOR, Params, flame_down, "flame-down", "", N_ ("Flame up and down"),
                N_ ("What it leaves along its column. If empty, the same."),
                .flags = CW_ATTRIBUTE_ADVANCED),
  { NULL },
};

CwSlot
cw_bombs_reserve (CwCompiler *compiler)
{
  return cw_compiler_reserve (compiler, &cw_bomb_class, CW_SLOT_POSITION,
                              cw_compiler_rules (compiler)->n_cells * sizeof (Charge));
}

static Charge *
charge_at (CwWorld *world, CwSlot layer, CwCell cell)
{
  return (Charge *) cw_world_slot (world, layer) + cell;
}

void
cw_bombs_lay (CwWorld *world, CwSlot layer, CwCell cell, CwState bomb, guint owner,
              guint extra_range)
{
  *charge_at (world, layer, cell) = (Charge){ 0, extra_range, owner };
  cw_grid_write (world, cell, bomb);
  cw_grid_emit (world, CW_EVENT_FIRED, cell, CW_NO_CELL, bomb);
}

guint
cw_bombs_count (CwWorld *world, CwSlot layer, CwState bomb, guint owner)
{
  const Charge *charges = charge_at (world, layer, 0);
  guint count = 0;

  for (CwCell cell = 0; cell < world->rules->n_cells; cell++)
    if (G_UNLIKELY (charges[cell].owner == owner))
      count += cw_world_row (world, cell)->first == world->rules->rows[bomb].first;
  return count;
}

/* Flames go through open space and other flames. */
static gboolean
lets_flames_by (CwTraits traits)
{
  return (traits & (CW_TRAIT_FREE | CW_TRAIT_DEADLY)) && !(traits & CW_TRAIT_BLASTPROOF);
}

/* Returns: how far the flames of what is in @cell will go; 0 unless it is a burning bomb. */
static int
find_reach (CwWorld *world, CwCell cell)
{
  const CwRow *row = cw_world_row (world, cell);
  const Params *params = row->params;

  if (row->info->klass != &cw_bomb_class)
    return 0;

  const Charge *charge = charge_at (world, params->layer, cell);
  return params->lit || charge->burnt_ticks ? params->range + charge->extra_range : 0;
}

gboolean
cw_bombs_threaten (CwWorld *world, int x, int y)
{
  const CwRules *rules = world->rules;

  for (CwDirection direction = CW_UP; direction < CW_NO_DIRECTION; direction += CW_CLOCKWISE)
    for (int distance = 0; distance <= MAX_RANGE + CW_MAX_EXTRA_RANGE; distance++)
      {
        int at_x = x + distance * cw_direction_dx[direction];
        int at_y = y + distance * cw_direction_dy[direction];
        CwTraits traits = cw_traits_at (world, at_x, at_y);

        if (lets_flames_by (traits))
          continue;
        if (find_reach (world, cw_rules_cell (rules, at_x, at_y)) >= MAX (distance, 1))
          return TRUE;
        if (distance > 0)
          break;
      }
  return FALSE;
}

/* Returns: whether the flame goes on beyond @cell. */
static gboolean
scorch (CwWorld *world, CwCell cell, CwState flame, CwState crossing)
{
  const CwRow *row = cw_world_row (world, cell);
  const CwStateInfo *info = row->info;
  gboolean crosses =
      (row->traits & CW_TRAIT_DEADLY) && row->first != world->rules->rows[flame].first;

  cw_reflex_notice (world, CW_WHEN_BLASTED, cell, CW_NO_DIRECTION);
  if ((row->traits & CW_TRAIT_BLASTPROOF)
      || (info->hooks.blast && info->hooks.blast (world, cell, row, CW_BLAST_PLUS)))
    return FALSE;
  cw_blast_burn (world, cell, cw_state_or (info->body.blasted_into, crosses ? crossing : flame));
  return lets_flames_by (row->traits);
}

static CwState
find_arm (const Params *params, CwDirection direction)
{
  return cw_state_or (cw_direction_dx[direction] ? params->flame_across : params->flame_down,
                      cw_state_or (params->flame, CW_STATE_EMPTY));
}

static void
go_off (CwWorld *world, CwCell centre, const CwRow *row, int range)
{
  const Params *params = row->params;
  CwState flame = cw_state_or (params->flame, CW_STATE_EMPTY);

  cw_blast_burn (world, centre, flame);
  for (CwDirection direction = CW_UP; direction < CW_NO_DIRECTION; direction += CW_CLOCKWISE)
    {
      CwState arm = find_arm (params, direction);
      CwCell cell = centre;

      for (int distance = 1; distance <= range; distance++)
        {
          cell = cw_grid_step (world, cell, direction);
          if (!scorch (world, cell, arm, flame))
            break;
        }
    }
  cw_grid_emit (world, CW_EVENT_EXPLODED, centre, CW_NO_CELL, row->self);
}

static void
act (CwWorld *world, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;
  Charge *charge = charge_at (world, params->layer, cell);

  if (!params->lit && charge->burnt_ticks != SET_OFF)
    cw_grid_rest (world, cell);
  else if (charge->burnt_ticks + 1 >= params->fuse_ticks)
    {
      int range = params->range + charge->extra_range;

      *charge = (Charge){};
      go_off (world, cell, row, range);
    }
  else if (++charge->burnt_ticks > params->fuse_ticks - params->fuse_ticks / HOT_SHARE
           && row->index == COLD)
    cw_grid_write (world, cell, row->first + HOT);
}

/* It is marked as it is written, and so goes off in the next tick wherever it lies. A chain
 * therefore needs no queue, and ripples outwards. */
static gboolean
set_off (CwWorld *world, CwCell cell, const CwRow *row, CwBlastShape shape)
{
  Charge *charge = charge_at (world, ((const Params *) row->params)->layer, cell);

  /* Nothing can be written over one that absorbs, so nothing would wake it. */
  if (row->traits & CW_TRAIT_ABSORBING)
    return TRUE;
  if (charge->burnt_ticks != SET_OFF)
    cw_grid_write (world, cell, row->first + HOT);
  charge->burnt_ticks = SET_OFF;
  return TRUE;
}

static void
compile (CwCompiler *compiler, void *data, CwRow *row, CwStateInfo *info)
{
  ((Params *) data)->layer = cw_bombs_reserve (compiler);
  /* A new bomb burns from the next scan on, whichever phase lays it. */
  info->body.marked &= row->index == HOT;
}

static void
describe (CwFacts *facts, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;
  CwState flame = cw_state_or (params->flame, CW_STATE_EMPTY);

  if (!params->lit && !cw_may_be_cued (facts, cell, CW_CUE_BLASTED))
    return;
  cw_may_become (facts, row->first + HOT);
  cw_may_make (facts, cell, flame);
  cw_may_cue (facts, cell, CW_CUE_BLASTED);
  CW_FOR_EACH_DIRECTION (direction, CW_ORTHOGONALS)
    {
      CwCell at = cell;

      for (int left = params->range + CW_MAX_EXTRA_RANGE; left > 0; left--)
        {
          CwCell from = at;

          at = cw_facts_beside (facts, from, direction);
          if (!cw_may_lack (facts, at, CW_TRAIT_BLASTPROOF))
            break;
          cw_may_pass (facts, from, direction);
          cw_may_cue (facts, at, CW_CUE_BLASTED);
          cw_may_make (facts, at, flame);
          cw_may_make (facts, at, find_arm (params, direction));
          if (!cw_may_have (facts, at, CW_TRAIT_FREE | CW_TRAIT_DEADLY))
            break;
        }
    }
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .compile = compile,
  .act = act,
  .hooks.blast = set_off,
  .describe = describe,
};

const CwClass cw_bomb_class = {
  .name = "bomb",
  .label = N_ ("Bomb"),
  .help = N_ ("When its fuse has burnt, it sends flames along its row and column."),
  .attributes = attributes,
  .defaults = cw_marked_defaults,
  .states = states,
  .behaviour = &behaviour,
};
