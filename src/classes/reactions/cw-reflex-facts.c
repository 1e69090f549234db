/* What reactions may do, for the proofs: see cw-facts.h. */
#include "classes/cw-class-support.h"
#include "classes/reactions/cw-subject.h"
#include "classes/rules/cw-blasts.h"

#define ANY_FACING (CW_ORTHOGONALS | 1U << CW_NO_DIRECTION)

/* A CwSubject, as far as the proofs follow it. */
typedef struct
{
  CwFacts *facts;
  const CwReflex *reflex;
  CwCell cell;
  const CwRow *row;
  CwDirections aheads;
  CwTraits own;
  gboolean has_tried_to_move;
} Course;

static const CwRules *
rules_of (const CwFacts *facts)
{
  return cw_facts_start (facts)->rules;
}

static CwDirections
find_sides (const Course *course, CwReactionWay way)
{
  CwDirections sides = cw_way_sides (way, CW_NO_DIRECTION);

  CW_FOR_EACH_DIRECTION (ahead, course->aheads)
    sides |= cw_way_sides (way, ahead);
  return sides;
}

static gboolean
may_find (const Course *course, const CwReflexClause *clause)
{
  CW_FOR_EACH_SIDE (side, find_sides (course, clause->params.way))
    {
      CwCell cell = cw_facts_beside (course->facts, course->cell, side);

      for (const CwRow *row = NULL; (row = cw_facts_next_row (course->facts, cell, row));)
        if (clause->sought[row->self])
          return TRUE;
    }
  return clause->seeks_movers;
}

static gboolean
may_hold (const Course *course, const CwReflexClause *condition)
{
  const CwClauseParams *params = &condition->params;

  if (condition->kind == CW_IF_CHANCE)
    return params->number > 0;
  if (condition->kind == CW_IF_NEIGHBOUR)
    return params->option || may_find (course, condition);
  if (params->option == CW_COMPARE_AT_LEAST || params->option == CW_COMPARE_EQUAL)
    return cw_may_count_to (course->facts, params->counter, params->number);
  return params->option == CW_COMPARE_AT_MOST || params->number != 0
         || cw_may_be_set (course->facts, params->counter);
}

/* A mover that is steered touches things even if it does not count as a player. */
static gboolean
may_be_touched (CwFacts *facts)
{
  return cw_may_be_touched (facts) || rules_of (facts)->movers.capacity > 0;
}

static gboolean
may_be_collected (CwFacts *facts, CwCell cell, const CwRow *row)
{
  CW_FOR_EACH_DIRECTION (side, CW_ALL_DIRECTIONS)
    if (cw_may_be_cued (facts, cw_facts_beside (facts, cell, side), CW_CUE_TAKES_GEMS))
      return TRUE;
  return may_be_touched (facts)
         || ((row->traits & CW_TRAIT_FLOOR) && cw_may_have (facts, cell, CW_TRAIT_PLAYER));
}

static gboolean
may_be_triggered (const Course *course, const CwReflexClause *trigger)
{
  CwFacts *facts = course->facts;

  switch (trigger->kind)
    {
    case CW_WHEN_TOUCHED:
    case CW_WHEN_PUSHED:
      return may_be_touched (facts);
    case CW_WHEN_HIT:
      return cw_may_be_cued (facts, course->cell, CW_CUE_HIT) != 0;
    case CW_WHEN_LANDED_ON:
      return cw_may_be_cued (facts, course->cell, CW_CUE_LANDED_ON) != 0;
    case CW_WHEN_BLASTED:
      /* Explosions leave no cue on what they cannot change. */
      return cw_row_is_mover (course->row) || cw_may_have (facts, course->cell, CW_TRAIT_BLASTPROOF)
             || cw_may_be_cued (facts, course->cell, CW_CUE_BLASTED);
    case CW_WHEN_COLLECTED:
      return may_be_collected (facts, course->cell, course->row);
    case CW_WHEN_NEXT_TO:
      return may_find (course, trigger);
    default:
      return trigger->kind != CW_WHEN_FIRE || rules_of (facts)->game.fire;
    }
}

static const CwRow *
find_named_row (const Course *course, const CwReflexClause *effect)
{
  return &rules_of (course->facts)->rows[cw_state_or (effect->params.state, CW_STATE_EMPTY)];
}

/* Returns: the row as it faces @side, which may be CW_NO_DIRECTION. */
static const CwRow *
turn_row (const Course *course, const CwRow *row, CwDirection side)
{
  return &rules_of (course->facts)->rows[cw_row_turned (row, side)];
}

/* Which way it faces is not followed, so what comes after must allow for any. */
static void
describe_becoming (Course *course, const CwRow *next, gboolean in_any_facing)
{
  CW_FOR_EACH_SIDE (facing, in_any_facing ? ANY_FACING : 1U << CW_NO_DIRECTION)
    {
      const CwRow *turned = turn_row (course, next, facing);

      cw_may_break_into (course->facts, course->cell, turned->self, 1);
      if (turned->traits & CW_TRAIT_FLOOR)
        cw_may_make (course->facts, course->cell, CW_STATE_EMPTY);
    }
  course->row = next;
}

static void
describe_explosion (const Course *course)
{
  CW_FOR_EACH_SIDE (facing, ANY_FACING)
    cw_may_explode (course->facts, course->cell, turn_row (course, course->row, facing));
}

static void
describe_spawn (const Course *course, const CwReflexClause *effect)
{
  CwFacts *facts = course->facts;

  CW_FOR_EACH_SIDE (side, find_sides (course, effect->params.way))
    {
      const CwRow *made = turn_row (course, find_named_row (course, effect),
                                    effect->keeps_facing ? side : CW_NO_DIRECTION);
      CwCell cell = cw_facts_beside (facts, course->cell, side);

      if ((made->traits & CW_TRAIT_FLOOR) || cw_may_have (facts, cell, CW_TRAIT_FREE)
          || (effect->params.option && cw_may_lack (facts, cell, CW_TRAIT_BLASTPROOF)))
        cw_may_make (facts, cell, made->self);
    }
}

static gboolean
may_enter (const Course *course, CwCell target, CwDirection direction)
{
  CwFacts *facts = course->facts;

  if (course->own & CW_TRAIT_DEADLY)
    cw_may_cue (facts, target, CW_CUE_BITTEN);
  if (!(course->own & CW_TRAIT_PLAYER))
    return cw_may_have (facts, target, CW_TRAIT_FREE);
  /* It may be sent elsewhere. */
  cw_may_make (facts, course->cell, CW_STATE_EMPTY);
  cw_may_touch (facts, target, direction);
  if (cw_may_have (facts, target, CW_TRAIT_DEADLY))
    describe_explosion (course);
  return cw_may_have (facts, target, CW_TRAIT_FREE)
         || cw_may_be_cued (facts, target,
                            CW_CUE_ADMITS | CW_CUE_BOMB | CW_CUE_LAUNCHER | CW_CUE_POT);
}

static void describe_effects (Course course, guint first);

/* Each way that it may go is followed to the end of the reaction, in which it goes only once. */
static void
describe_move (const Course *course, guint index)
{
  const CwReflexClause *effect = &course->reflex->clauses[CW_THEN][index];
  CwReactionWay way = effect->params.way;
  Course after = *course;

  after.has_tried_to_move = TRUE;
  after.aheads = CW_ORTHOGONALS;
  CW_FOR_EACH_DIRECTION (direction, way < CW_WAY_RANDOM ? find_sides (course, way) : CW_ORTHOGONALS)
    {
      Course moved = after;

      moved.cell = cw_facts_beside (course->facts, course->cell, direction);
      moved.row = turn_row (course, course->row, direction);
      if (!may_enter (course, moved.cell, direction))
        continue;
      cw_may_carry (course->facts, course->cell, course->row, moved.cell, moved.row->self);
      describe_effects (moved, index + 1);
    }
  if (effect->params.state == CW_NO_STATE)
    return;
  describe_becoming (&after, find_named_row (course, effect), effect->keeps_facing);
  describe_effects (after, index + 1);
}

static void
describe_level_change (CwFacts *facts, CwEffect effect, const CwClauseParams *params)
{
  if (effect == CW_THEN_TIME)
    cw_may_change (facts, CW_TIME_COUNTER);
  else if (effect == CW_THEN_ADD && params->number <= 0)
    cw_may_lower (facts, params->counter);
  else if (effect == CW_THEN_ADD || effect == CW_THEN_SET)
    cw_may_change (facts, params->counter);
  else if (effect == CW_THEN_WIN)
    cw_may_win (facts, TRUE);
}

static void
describe_effects (Course course, guint first)
{
  for (guint i = first; i < course.reflex->n_clauses[CW_THEN]; i++)
    {
      const CwReflexClause *effect = &course.reflex->clauses[CW_THEN][i];

      if (effect->kind == CW_THEN_BECOME)
        describe_becoming (&course, find_named_row (&course, effect), effect->keeps_facing);
      else if (effect->kind == CW_THEN_SPAWN)
        describe_spawn (&course, effect);
      else if (effect->kind == CW_THEN_MOVE && !course.has_tried_to_move)
        describe_move (&course, i);
      else if (effect->kind == CW_THEN_TURN)
        describe_becoming (&course, course.row, TRUE);
      else if (effect->kind == CW_THEN_EXPLODE)
        describe_explosion (&course);
      else
        describe_level_change (course.facts, effect->kind, &effect->params);
      if (effect->kind == CW_THEN_TURN)
        course.aheads = CW_ORTHOGONALS;
    }
}

static gboolean
has_effect (const CwReflex *reflex, guint effects)
{
  for (guint i = 0; i < reflex->n_clauses[CW_THEN]; i++)
    if (effects & (1U << reflex->clauses[CW_THEN][i].kind))
      return TRUE;
  return FALSE;
}

static void
describe_from (Course course)
{
  const CwReflex *reflex = course.reflex;

  for (guint i = 0; i < reflex->n_clauses[CW_IF]; i++)
    if (!may_hold (&course, &reflex->clauses[CW_IF][i]))
      return;
  /* The event may have used it up already, so what it turns into is not counted on being all. */
  if (reflex->clauses[CW_WHEN]->kind < CW_WHEN_NEXT_TO
      && has_effect (reflex, 1U << CW_THEN_BECOME | 1U << CW_THEN_MOVE | 1U << CW_THEN_TURN
                                 | 1U << CW_THEN_EXPLODE))
    cw_may_make (course.facts, course.cell, course.row->self);
  describe_effects (course, 0);
}

static void
describe_reflex (CwFacts *facts, CwCell cell, const CwRow *row, const CwReflex *reflex)
{
  CwTrigger trigger = reflex->clauses[CW_WHEN]->kind;
  gboolean goes_by_facing = trigger >= CW_WHEN_NEXT_TO && trigger <= CW_WHEN_EVERY;
  gboolean may_be_pushed = trigger <= CW_WHEN_PUSHED && (row->traits & CW_TRAIT_PUSHABLE);
  Course course = {
    facts,      reflex, cell, row, goes_by_facing ? 1U << cw_row_facing (row) : CW_ORTHOGONALS,
    row->traits
  };

  course.aheads &= CW_ORTHOGONALS;
  if (has_effect (reflex, 1U << CW_THEN_WIN))
    cw_may_win (facts, FALSE);
  if (!may_be_triggered (&course, reflex->clauses[CW_WHEN]))
    return;
  if (trigger != CW_WHEN_PUSHED)
    describe_from (course);
  CW_FOR_EACH_DIRECTION (direction, may_be_pushed ? cw_facts_walking_ways (facts) : 0)
    {
      course.cell = cw_facts_beside (facts, cell, direction);
      if (cw_may_have (facts, course.cell, CW_TRAIT_FREE))
        describe_from (course);
    }
}

void
cw_describe_reflexes (CwFacts *facts, CwCell cell, const CwRow *row)
{
  const CwReflexes *reflexes = row->info->reflexes;

  if ((row->traits & CW_TRAIT_FLOOR) && (row->traits & CW_TRAIT_COLLECTIBLE)
      && cw_may_be_used (facts) && cw_may_have (facts, cell, CW_TRAIT_PLAYER))
    cw_may_be_credited (facts);
  for (guint i = 0; reflexes && i < reflexes->length; i++)
    describe_reflex (facts, cell, row, &reflexes->list[i]);
}
