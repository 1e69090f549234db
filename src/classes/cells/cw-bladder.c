/* It rises slowly against secondary gravity, and can be pushed aside. */
#include "classes/cw-class-support.h"
#include "classes/cw-touch.h"

enum
{
  FRESH,
  FIRST_STAGE,
  LAST_STAGE = 8,
};

typedef struct
{
  gint32 converted_by, converts_into;
} Params;

static const char *const states[] = { "", "1", "2", "3", "4", "5", "6", "7", "8", NULL };

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (ACTOR, Params, converted_by, "converted-by", "", N_ ("Converted by"),
                N_ ("What converts it, from above or beside it.")),
  CW_ATTRIBUTE (ACTOR, Params, converts_into, "converts-into", "", N_ ("Converts into"),
                N_ ("What it then becomes.")),
  { NULL },
};

static gboolean
meets_converter (const CwWorld *world, CwCell cell, const Params *params, CwDirection up)
{
  static const guint turns[] = { 0, CW_ANTICLOCKWISE, CW_CLOCKWISE };

  for (guint i = 0; i < G_N_ELEMENTS (turns); i++)
    if (cw_cell_matches (world, cw_grid_beside (world, cell, cw_direction_turn (up, turns[i])),
                         params->converted_by))
      return TRUE;
  return FALSE;
}

/* It counts through its stages before each move. */
static void
advance (CwWorld *world, CwCell cell, const CwRow *row, CwDirection direction, guint arrives_at)
{
  if (row->index < LAST_STAGE)
    cw_grid_write (world, cell, row->self + 1);
  else
    cw_grid_move (world, cell, cw_grid_beside (world, cell, direction), row->first + arrives_at);
}

static void
roll (CwWorld *world, CwCell cell, const CwRow *row, CwDirection up)
{
  CwDirection first = cw_direction_turn (up, CW_ANTICLOCKWISE);
  CwDirection second = cw_direction_turn (up, CW_CLOCKWISE);

  if (cw_can_roll (world, cell, up, first))
    advance (world, cell, row, first, LAST_STAGE);
  else if (cw_can_roll (world, cell, up, second))
    advance (world, cell, row, second, LAST_STAGE);
}

static void
act (CwWorld *world, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;
  CwDirection up = cw_direction_turn (world->secondary_gravity, CW_ABOUT_TURN);
  CwTraits ahead = cw_grid_traits (world, cw_grid_beside (world, cell, up));
  gboolean under_ramp = (ahead & CW_TRAIT_BLADDER_RAMP) && (ahead & CW_TRAIT_ROUND_TOWARDS (up));
  gboolean afloat = row->index != FRESH;

  if (afloat && meets_converter (world, cell, params, up))
    {
      cw_grid_write (world, cell, cw_state_or (params->converts_into, CW_STATE_EMPTY));
      cw_grid_emit (world, CW_EVENT_TRANSMUTED, cell, CW_NO_CELL, row->self);
    }
  else if (afloat && (ahead & CW_TRAIT_FREE))
    advance (world, cell, row, up, FIRST_STAGE);
  else if (afloat && under_ramp)
    roll (world, cell, row, up);
  else if (row->index != FIRST_STAGE)
    cw_grid_write (world, cell, row->first + FIRST_STAGE);
}

static CwTouch
touch (CwWorld *world, CwCell cell, const CwRow *row, CwVisit *visit)
{
  CwDirection down = world->secondary_gravity;
  CwDirection push = visit->direction;
  gboolean across = push == cw_direction_turn (down, CW_CLOCKWISE)
                    || push == cw_direction_turn (down, CW_ANTICLOCKWISE);
  CwDirection aside = across ? down : cw_direction_turn (push, CW_CLOCKWISE);
  const CwDirection escapes[] = { push, aside, cw_direction_turn (aside, CW_ABOUT_TURN) };

  if (!(row->traits & CW_TRAIT_PUSHABLE))
    return cw_touch_by_traits (world, cell, row, visit);
  for (guint i = 0; (across || push == down) && i < G_N_ELEMENTS (escapes); i++)
    if (cw_grid_is_free (world, cw_grid_beside (world, cell, escapes[i])))
      return cw_push_into (world, cell, escapes[i], row->first + FRESH);
  return CW_TOUCH_BLOCKED;
}

static void
describe (CwFacts *facts, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;
  CwDirections ups = cw_directions_turn (cw_facts_secondary_gravities (facts), CW_ABOUT_TURN);

  cw_may_become (facts, row->first + FIRST_STAGE);
  if (row->index < LAST_STAGE)
    cw_may_become (facts, row->self + 1);
  CW_FOR_EACH_DIRECTION (up, row->index == LAST_STAGE ? ups : 0)
    {
      cw_may_move_if_free (facts, cell, up, row->first + FIRST_STAGE);
      cw_may_roll (facts, cell, up, row->self);
    }
  CW_FOR_EACH_DIRECTION (direction, ups | cw_directions_across (ups))
    if (cw_may_match (facts, cw_facts_beside (facts, cell, direction), params->converted_by))
      cw_may_become (facts, cw_state_or (params->converts_into, CW_STATE_EMPTY));
  /* With no gravity, it is itself what lies above. */
  if (cw_facts_secondary_gravities (facts) & (1U << CW_NO_DIRECTION))
    {
      cw_may_become (facts, cw_state_or (params->converts_into, CW_STATE_EMPTY));
      cw_may_become (facts, CW_STATE_EMPTY);
    }
  if (!(row->traits & CW_TRAIT_PUSHABLE))
    return;

  CwDirections pushes = cw_may_be_touched (facts);
  CW_FOR_EACH_DIRECTION (escape, pushes | cw_directions_across (pushes))
    if (cw_may_move_if_free (facts, cell, escape, row->first + FRESH))
      cw_may_admit (facts);
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .act = act,
  .hooks.touch = touch,
  .hooks.touch_covers_traits = TRUE,
  .describe = describe,
};

const CwClass cw_bladder_class = {
  .name = "bladder",
  .label = N_ ("Bladder"),
  .help = N_ ("It rises slowly against secondary gravity, and can be pushed aside."),
  .attributes = attributes,
  .states = states,
  .behaviour = &behaviour,
};
