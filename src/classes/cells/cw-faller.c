/* It falls into free cells and rolls off round things. */
#include "classes/cw-class-support.h"
#include "classes/rules/cw-blasts.h"

enum
{
  RESTING,
  FALLING,
};

enum
{
  WITH_GRAVITY,
  AGAINST_GRAVITY,
  WITH_SECONDARY_GRAVITY,
};

typedef struct
{
  gint32 direction;
  gint32 crushes, heavy, gem, fragile, hesitates;
  gint32 starts_as, rolls_as, lands_as;
  gint32 transmuted_into, cracks_into;
} Params;

#define LOST_WHILE_FALLING                                                                         \
  (CW_TRAIT_ROUND | CW_TRAIT_PUSHABLE | CW_TRAIT_COLLECTIBLE | CW_TRAIT_DIGGABLE | CW_TRAIT_SOIL   \
   | CW_TRAIT_AMOEBA_FOOD | CW_TRAIT_BELT_HEAVY | CW_TRAIT_BELT_LIGHT)

static const char *const states[] = { "", N_ ("falling"), NULL };
static const char *const directions[] = { N_ ("gravity"), N_ ("against-gravity"),
                                          N_ ("secondary-gravity"), NULL };

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (CHOICE, Params, direction, "direction", "gravity", N_ ("Falls with"),
                N_ ("It falls with gravity, rises against it, or follows secondary gravity, which "
                    "is never suspended."),
                .choices = directions),
  CW_ATTRIBUTE (BOOL, Params, crushes, "crushes", "false", N_ ("Crushes"),
                N_ ("Crushable actors that it falls on explode.")),
  CW_ATTRIBUTE (BOOL, Params, hesitates, "hesitates", "false", N_ ("Waits before falling"),
                N_ ("It stays for one more tick after losing its support.")),
  CW_ATTRIBUTE (BOOL, Params, fragile, "fragile", "false", N_ ("Fragile"),
                N_ ("It explodes on hitting anything but soil.")),
  CW_ATTRIBUTE (BOOL, Params, heavy, "heavy", "false", N_ ("Heavy"),
                N_ ("It cracks nuts and can flatten a doll.")),
  CW_ATTRIBUTE (BOOL, Params, gem, "gem", "false", N_ ("Gem"),
                N_ ("A doll can collect it as it falls."), .flags = CW_ATTRIBUTE_ADVANCED),
  CW_ATTRIBUTE (ACTOR, Params, transmuted_into, "transmuted-into", "", N_ ("Through a magic wall"),
                N_ ("What comes out below a magic wall. If empty, it does not enter one.")),
  CW_ATTRIBUTE (ACTOR, Params, cracks_into, "cracks-into", "", N_ ("Cracks into"),
                N_ ("What it becomes when something heavy falls on it.")),
  CW_ATTRIBUTE (ACTOR, Params, starts_as, "starts-as", "", N_ ("Starts to fall as"),
                N_ ("What it turns into as it starts to fall. If empty, its falling state."),
                .flags = CW_ATTRIBUTE_ADVANCED),
  CW_ATTRIBUTE (ACTOR, Params, rolls_as, "rolls-as", "", N_ ("Starts to roll as"),
                N_ ("What it turns into as it starts to roll. If empty, the same as for a fall."),
                .flags = CW_ATTRIBUTE_ADVANCED),
  CW_ATTRIBUTE (ACTOR, Params, lands_as, "lands-as", "", N_ ("Lands as"),
                N_ ("What it turns into when it lands or is pushed. If empty, its resting state."),
                .flags = CW_ATTRIBUTE_ADVANCED),
  { NULL },
};

/* Returns: CW_NO_DIRECTION while it does not fall at all. */
static inline CwDirection
find_direction (const CwWorld *world, const Params *params)
{
  if (params->direction == WITH_SECONDARY_GRAVITY)
    return world->secondary_gravity;
  if (G_UNLIKELY (world->gravity_suspended))
    return CW_NO_DIRECTION;
  return params->direction == WITH_GRAVITY ? world->gravity
                                           : cw_direction_turn (world->gravity, CW_ABOUT_TURN);
}

CW_ALWAYS_INLINE gboolean
roll (CwWorld *world, CwCell cell, CwDirection direction, CwTraits ahead, CwState state)
{
  CwDirection side = cw_direction_turn (direction, CW_CLOCKWISE);

  if (!(ahead & CW_TRAIT_ROUND_TOWARDS (cw_direction_turn (direction, CW_ABOUT_TURN))))
    return FALSE;
  if (!cw_can_roll (world, cell, direction, side))
    {
      side = cw_direction_turn (direction, CW_ANTICLOCKWISE);
      if (!cw_can_roll (world, cell, direction, side))
        return FALSE;
    }
  cw_grid_move (world, cell, cw_grid_beside (world, cell, side), state);
  return TRUE;
}

static void
act_resting (CwWorld *world, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;
  CwDirection direction = find_direction (world, params);
  CwCell ahead = cw_grid_beside (world, cell, direction);
  CwTraits traits = cw_grid_traits (world, ahead);

  if (!(traits & CW_TRAIT_FREE) || direction == CW_NO_DIRECTION)
    {
      if (!roll (world, cell, direction, traits, (CwState) params->rolls_as))
        cw_grid_rest (world, cell);
    }
  else if (params->hesitates)
    cw_grid_write (world, cell, (CwState) params->starts_as);
  else
    cw_grid_move (world, cell, ahead, (CwState) params->starts_as);
}

static void
hit (CwWorld *world, CwCell cell, const CwRow *row, CwDirection direction)
{
  const Params *params = row->params;
  CwCell ahead = cw_grid_step (world, cell, direction);
  const CwRow *target = cw_world_row (world, ahead);
  CwImpact impact = {
    cell, direction, params->heavy, params->gem, params->transmuted_into, (CwState) params->lands_as
  };

  cw_reflex_notice (world, CW_WHEN_LANDED_ON, ahead, direction);
  if (target->info->hooks.land && target->info->hooks.land (world, ahead, target, &impact))
    cw_grid_emit (world, CW_EVENT_TOUCHED, cell, ahead, row->self);
  else if (params->crushes && (target->traits & CW_TRAIT_CRUSHABLE))
    {
      cw_grid_emit (world, CW_EVENT_TOUCHED, cell, ahead, row->self);
      cw_explode (world, ahead);
    }
  else if (params->fragile && !(target->traits & CW_TRAIT_SOIL))
    cw_explode (world, cell);
  else if (params->fragile || !roll (world, cell, direction, target->traits, row->self))
    {
      cw_grid_write (world, cell, impact.lands_as);
      cw_grid_emit (world, CW_EVENT_LANDED, cell, CW_NO_CELL, row->self);
    }
}

static void
act_falling (CwWorld *world, CwCell cell, const CwRow *row)
{
  CwDirection direction = find_direction (world, row->params);
  CwCell ahead = cw_grid_beside (world, cell, direction);

  if (G_UNLIKELY (direction == CW_NO_DIRECTION))
    cw_grid_rest (world, cell);
  else if (cw_grid_is_free (world, ahead))
    cw_grid_move (world, cell, ahead, row->self);
  else
    hit (world, cell, row, direction);
}

static gboolean
crack (CwWorld *world, CwCell cell, const CwRow *row, const CwImpact *impact)
{
  const Params *params = row->params;

  if (!impact->heavy)
    return FALSE;
  cw_grid_write (world, impact->from, impact->lands_as);
  cw_grid_write (world, cell, (CwState) params->cracks_into);
  cw_grid_emit (world, CW_EVENT_TRANSMUTED, cell, CW_NO_CELL, row->self);
  return TRUE;
}

static void
compile (CwCompiler *compiler, void *data, CwRow *row, CwStateInfo *info)
{
  Params *params = data;

  params->starts_as = cw_state_or (params->starts_as, row->first + FALLING);
  params->rolls_as = cw_state_or (params->rolls_as, (CwState) params->starts_as);
  params->lands_as = cw_state_or (params->lands_as, row->first + RESTING);
  info->body.pushed_as = params->lands_as;
  if (params->cracks_into != CW_NO_STATE)
    info->hooks.land = crack;
  if (row->index == FALLING)
    {
      row->act = act_falling;
      row->traits &= ~LOST_WHILE_FALLING;
      row->traits |= params->crushes ? CW_TRAIT_CRUSHING : 0;
    }
}

static void
give_hint (const CwRow *row, CwHint *hint)
{
  const Params *params = row->params;

  hint->passing = row->index == FALLING;
  if (hint->passing)
    cw_hint_yield (hint, params->lands_as, 1, CW_EFFORT_NONE);
  cw_hint_yield (hint, params->cracks_into, 1, CW_EFFORT_SOME);
  cw_hint_yield (hint, params->transmuted_into, 1, CW_EFFORT_CONVERTED);
}

static void
describe_fall (CwFacts *facts, CwCell cell, const CwRow *row, CwDirection down)
{
  const Params *params = row->params;
  CwCell ahead = cw_facts_beside (facts, cell, down);

  cw_may_move_if_free (facts, cell, down, row->self);
  cw_may_roll (facts, cell, down, row->self);
  cw_may_become (facts, (CwState) params->lands_as);
  cw_may_cue (facts, ahead,
              CW_CUE_LANDED_ON | (params->crushes ? CW_CUE_CRUSHED : 0)
                  | (params->heavy ? CW_CUE_WEIGHED : 0));
  if (params->fragile)
    cw_may_explode (facts, cell, row);
  if (params->gem && cw_may_be_cued (facts, ahead, CW_CUE_TAKES_GEMS))
    {
      cw_may_be_credited (facts);
      cw_may_make (facts, cell, CW_STATE_EMPTY);
    }
  if (params->transmuted_into == CW_NO_STATE)
    return;
  if (cw_may_be_cued (facts, ahead, CW_CUE_SWALLOWS))
    cw_may_become (facts, CW_STATE_EMPTY);
  if (cw_may_be_cued (facts, ahead, CW_CUE_TRANSMUTES))
    cw_may_move_if_free (facts, ahead, down, (CwState) params->transmuted_into);
}

static void
describe (CwFacts *facts, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;
  CwDirections downs = params->direction == WITH_SECONDARY_GRAVITY
                           ? cw_facts_secondary_gravities (facts)
                           : cw_facts_gravities (facts);

  if (params->direction == AGAINST_GRAVITY)
    downs = cw_directions_turn (downs, CW_ABOUT_TURN);
  CW_FOR_EACH_DIRECTION (down, downs)
    if (row->index == FALLING)
      describe_fall (facts, cell, row, down);
    else
      {
        if (cw_may_move_if_free (facts, cell, down, (CwState) params->starts_as)
            && params->hesitates)
          cw_may_become (facts, (CwState) params->starts_as);
        cw_may_roll (facts, cell, down, (CwState) params->rolls_as);
      }
  if (params->cracks_into != CW_NO_STATE && cw_may_be_cued (facts, cell, CW_CUE_WEIGHED))
    cw_may_become (facts, (CwState) params->cracks_into);
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .hint = give_hint,
  .compile = compile,
  .act = act_resting,
  .wakes_on = CW_TRAIT_FREE | CW_TRAIT_ROUND,
  .describe = describe,
};

const CwClass cw_faller_class = {
  .name = "faller",
  .label = N_ ("Faller"),
  .help = N_ ("It falls into free cells and rolls off round things."),
  .attributes = attributes,
  .defaults = cw_marked_defaults,
  .states = states,
  .behaviour = &behaviour,
};
