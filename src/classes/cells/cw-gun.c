/* It fires now and then, and may travel back and forth or rotate. */
#include "classes/cells/cw-projectile.h"
#include "classes/cw-class-support.h"
#include "classes/cw-harm.h"

constexpr int N_FACINGS = 4;
constexpr int MAX_PERIOD_TICKS = 1000;

typedef struct
{
  gint32 missile, fire_chance;
  gint32 travels, heading, travel_ticks;
  gint32 rotates, randomly, turn_ticks;
} Params;

/* The second four travel against their heading. */
static const char *const states[] = { N_ ("up"),        N_ ("right"),     N_ ("down"),
                                      N_ ("left"),      N_ ("up-back"),   N_ ("right-back"),
                                      N_ ("down-back"), N_ ("left-back"), NULL };

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (ACTOR, Params, missile, "fires", "", N_ ("Fires"), N_ ("What it fires."),
                .flags = CW_ATTRIBUTE_PLACED),
  CW_ATTRIBUTE (CHANCE, Params, fire_chance, "fire-chance", "0.125", N_ ("Fire chance"),
                N_ ("The chance that it fires in each tick or, if it travels, in each move.")),
  CW_ATTRIBUTE (BOOL, Params, travels, "travels", "false", N_ ("Travels"),
                N_ ("It goes back and forth, and can be pushed."), .flags = CW_ATTRIBUTE_PLACED),
  CW_ATTRIBUTE (CHOICE, Params, heading, "heading", "right", N_ ("Heading"),
                N_ ("The way it first travels."), .choices = cw_facing_names,
                .shown_with = "travels", .flags = CW_ATTRIBUTE_PLACED),
  CW_ATTRIBUTE (INT, Params, travel_ticks, "travel-ticks", "2", N_ ("A move takes"),
                N_ ("The time between its moves."), .unit = N_ ("ticks"), .min = 1,
                .max = MAX_PERIOD_TICKS, .shown_with = "travels"),
  CW_ATTRIBUTE (BOOL, Params, rotates, "rotates", "false", N_ ("Rotates"),
                N_ ("It turns clockwise, a quarter at a time."), .flags = CW_ATTRIBUTE_PLACED),
  CW_ATTRIBUTE (BOOL, Params, randomly, "randomly", "false", N_ ("At random"),
                N_ ("It takes any facing at each turn."), .shown_with = "rotates",
                .flags = CW_ATTRIBUTE_PLACED),
  CW_ATTRIBUTE (INT, Params, turn_ticks, "turn-ticks", "5", N_ ("A turn takes"),
                N_ ("The time between its turns."), .unit = N_ ("ticks"), .min = 1,
                .max = MAX_PERIOD_TICKS, .shown_with = "rotates"),
  { NULL },
};

static void
compile (CwCompiler *compiler, void *data, CwRow *row, CwStateInfo *info)
{
  const Params *params = data;

  if (params->travels)
    row->traits |= CW_TRAIT_PUSHABLE;
  cw_compiler_rules (compiler)->uses_tick |= params->travels || params->rotates;
}

static gboolean
has_fire_in_front (const CwWorld *world, CwCell cell, const Params *params, guint facing)
{
  const CwRow *front = cw_world_row (world, cw_grid_beside (world, cell, 2 * facing));

  return params->missile != CW_NO_STATE && front->first == world->rules->rows[params->missile].first
         && front->index % N_FACINGS == facing;
}

static CwDirection
find_way (const Params *params, guint index)
{
  return cw_direction_turn (2 * params->heading, index < N_FACINGS ? 0 : CW_ABOUT_TURN);
}

/* Moves or reverses, as the state numbered @index. Returns: where it is afterwards. */
static CwCell
travel (CwWorld *world, CwCell cell, const CwRow *row, guint index)
{
  const Params *params = row->params;
  CwDirection way = find_way (params, index);

  if (cw_prowl (world, cell, way, row->first + index))
    return cw_grid_step (world, cell, way);
  cw_grid_write (world, cell, row->first + (index ^ N_FACINGS));
  return cell;
}

static void
act (CwWorld *world, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;
  guint facing = row->index % N_FACINGS;
  guint back = row->index - facing;

  if (cw_bite (world, cell, row) || has_fire_in_front (world, cell, params, facing))
    return;
  if (params->rotates && world->tick % params->turn_ticks == 0)
    {
      facing =
          params->randomly ? cw_grid_random_below (world, N_FACINGS) : (facing + 1) % N_FACINGS;
      cw_grid_write (world, cell, row->first + back + facing);
    }
  if (params->travels)
    {
      if (world->tick % params->travel_ticks != 0)
        return;
      cell = travel (world, cell, row, back + facing);
    }
  if (cw_world_row (world, cell)->first == row->first && cw_happens (world, params->fire_chance))
    cw_fire (world, cell, 2 * facing, params->missile);
}

static void
describe (CwFacts *facts, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;
  guint facing = row->index % N_FACINGS;

  CW_FOR_EACH_DIRECTION (aim, params->rotates ? CW_ORTHOGONALS : 1U << (2 * facing))
    {
      cw_may_become (facts, row->self - facing + aim / 2);
      if (params->fire_chance > 0)
        cw_may_fire (facts, cell, aim, params->missile);
    }
  if (!params->travels)
    return;
  cw_may_become (facts, row->first + (row->index ^ N_FACINGS));
  cw_may_move_if_free (facts, cell, find_way (params, row->index), row->self);
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .compile = compile,
  .act = act,
  .describe = describe,
};

const CwClass cw_gun_class = {
  .name = "gun",
  .label = N_ ("Gun"),
  .help = N_ ("It fires now and then, and may travel back and forth or rotate."),
  .attributes = attributes,
  .defaults = cw_marked_defaults,
  .states = states,
  .behaviour = &behaviour,
};
