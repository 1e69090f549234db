/* When reactions happen. An actor looks about it once as a tick begins, and answers an event once
 * the turn that caused it is over, so no class is ever interrupted.
 *
 * Nothing can loop within a tick: the first is one pass over the level, and each cell answers each
 * kind of event only once. */
#include "classes/cw-class-support.h"
#include "classes/reactions/cw-subject.h"
#include "engine/cw-movers.h"

/* A subject's marks are the events that it has had, its floor's above those, and these. */
#define FLOOR_MARKS_SHIFT CW_WHEN_NEXT_TO
#define FRESH_MARK (1U << (2 * FLOOR_MARKS_SHIFT))
#define FRESH_FLOOR_MARK (FRESH_MARK << 1)

static guint16 *
find_marks (CwWorld *world)
{
  return (guint16 *) ((char *) world + world->rules->reflexes.marks);
}

static CwStimulus *
find_stimuli (CwWorld *world)
{
  return (CwStimulus *) ((char *) world + world->rules->reflexes.stimuli);
}

static CwStimulusQueue *
find_queue (CwWorld *world)
{
  return cw_world_slot (world, world->rules->reflexes.queue);
}

void
cw_reactor_mark_fresh (CwWorld *world, CwCell cell, gboolean on_floor)
{
  find_marks (world)[cell] |= on_floor ? FRESH_FLOOR_MARK : FRESH_MARK;
}

typedef struct
{
  const guint8 *sought;
  CwCell cell;
  gboolean found;
} Search;

static void
inspect_mover (CwWorld *world, guint index, void *data)
{
  Search *search = data;
  const CwMover *mover = cw_mover (world, index);

  search->found |= search->sought[mover->state] && cw_mover_cell (world, mover) == search->cell;
}

static gboolean
holds_sought (CwWorld *world, CwCell cell, const CwReflexClause *clause)
{
  const CwRules *rules = world->rules;
  CwState floor = cw_world_floor (world, cell);
  Search search = { clause->sought, cell };

  if (clause->sought[world->cells[cell]] || (floor != CW_STATE_EMPTY && clause->sought[floor]))
    return TRUE;
  if (clause->seeks_movers)
    cw_movers_search (world, cw_box_of_cell (cw_rules_x (rules, cell), cw_rules_y (rules, cell)),
                      inspect_mover, &search);
  return search.found;
}

static gboolean
finds (CwWorld *world, const CwSubject *subject, const CwReflexClause *clause)
{
  CW_FOR_EACH_SIDE (side, cw_way_sides (clause->params.way, subject->ahead))
    if (holds_sought (world, cw_grid_step (world, subject->cell, side), clause))
      return TRUE;
  return FALSE;
}

static gboolean
compare (gint32 value, CwComparison comparison, gint32 with)
{
  if (comparison == CW_COMPARE_AT_LEAST || comparison == CW_COMPARE_AT_MOST)
    return comparison == CW_COMPARE_AT_LEAST ? value >= with : value <= with;
  return (value == with) == (comparison == CW_COMPARE_EQUAL);
}

static gboolean
holds (CwWorld *world, const CwSubject *subject, const CwReflexClause *condition)
{
  const CwClauseParams *params = &condition->params;

  switch (condition->kind)
    {
    case CW_IF_COUNTER:
      return compare (cw_world_counter (world, params->counter), params->option, params->number);
    case CW_IF_NEIGHBOUR:
      return finds (world, subject, condition) != params->option;
    default:
      return cw_happens (world, params->number);
    }
}

/* An event's trigger has been matched already. */
static gboolean
is_triggered (CwWorld *world, CwSubject *subject, const CwReflexClause *trigger)
{
  CwDirection key = cw_straighten (cw_move_direction (world->move, 0));

  switch (trigger->kind)
    {
    case CW_WHEN_NEXT_TO:
      return finds (world, subject, trigger);
    case CW_WHEN_AFTER:
      return subject->row->info->age == trigger->params.number;
    case CW_WHEN_EVERY:
      return world->tick % (guint) trigger->params.number == 0;
    case CW_WHEN_STEERED:
      subject->ahead = key;
      return key != CW_NO_DIRECTION && (trigger->params.option & (1 << (key / 2)));
    case CW_WHEN_FIRE:
      subject->ahead = key == CW_NO_DIRECTION ? subject->ahead : key;
      return (world->move & CW_KEY_FIRE) && world->rules->game.fire;
    default:
      return TRUE;
    }
}

static void
try_reflex (CwWorld *world, CwSubject *subject, const CwReflex *reflex)
{
  if (!is_triggered (world, subject, reflex->clauses[CW_WHEN]))
    return;
  for (guint i = 0; i < reflex->n_clauses[CW_IF]; i++)
    if (!holds (world, subject, &reflex->clauses[CW_IF][i]))
      return;
  for (guint i = 0; i < reflex->n_clauses[CW_THEN]; i++)
    cw_subject_apply (world, subject, &reflex->clauses[CW_THEN][i]);
}

static void
react (CwWorld *world, CwSubject subject, guint triggers, CwDirection direction)
{
  const CwReflexes *reflexes = subject.row->info->reflexes;

  subject.own = subject.row->traits;
  for (guint i = 0; i < reflexes->length && !subject.is_done; i++)
    if (triggers & CW_TRIGGER_BIT (reflexes->list[i].clauses[CW_WHEN]->kind))
      {
        subject.ahead = direction == CW_NO_DIRECTION ? cw_row_facing (subject.row) : direction;
        subject.has_tried_to_move = FALSE;
        try_reflex (world, &subject, &reflexes->list[i]);
      }
}

static void
enqueue (CwWorld *world, CwStimulus stimulus)
{
  const CwRules *rules = world->rules;
  CwStimulusQueue *queue = find_queue (world);
  guint16 *marks =
      find_marks (world)
      + (stimulus.mover == CW_NO_MOVER ? stimulus.cell : rules->n_cells + stimulus.mover);
  guint mark = CW_TRIGGER_BIT (stimulus.trigger + (stimulus.on_floor ? FLOOR_MARKS_SHIFT : 0));

  if (!cw_row_reacts_to (&rules->rows[stimulus.state], CW_TRIGGER_BIT (stimulus.trigger))
      || (*marks & mark) || queue->length == rules->reflexes.capacity)
    return;
  *marks |= mark;
  find_stimuli (world)[queue->length++] = stimulus;
}

/* What was touched and then pushed answers both where it has come to. */
static void
follow_push (CwWorld *world, CwStimulus *push)
{
  const CwStimulusQueue *queue = find_queue (world);
  CwCell to = cw_grid_step (world, push->cell, push->direction);

  for (CwStimulus *waiting = find_stimuli (world) + queue->head;
       waiting < find_stimuli (world) + queue->length; waiting++)
    if (waiting->cell == push->cell && waiting->trigger == CW_WHEN_TOUCHED && !waiting->on_floor
        && waiting->mover == CW_NO_MOVER && !(world->rules->places[to] & CW_PLACE_MARGIN))
      waiting->cell = to;
  push->cell = to;
}

static void
notice (CwWorld *world, CwStimulus stimulus)
{
  if (stimulus.mover != CW_NO_MOVER)
    {
      stimulus.cell = cw_mover_cell (world, cw_mover (world, stimulus.mover));
      stimulus.state = cw_mover (world, stimulus.mover)->state;
    }
  stimulus.cell = cw_grid_wrap (world->rules, stimulus.cell);
  if (stimulus.trigger == CW_WHEN_PUSHED)
    follow_push (world, &stimulus);
  if (world->rules->places[stimulus.cell] & CW_PLACE_MARGIN)
    return;
  enqueue (world, stimulus);
  stimulus.state = cw_world_floor (world, stimulus.cell);
  stimulus.on_floor = TRUE;
  if (stimulus.trigger != CW_WHEN_TOUCHED || stimulus.mover != CW_NO_MOVER
      || stimulus.state == CW_STATE_EMPTY
      || !cw_row_reacts_to (&world->rules->rows[stimulus.state], CW_TRIGGER_BIT (CW_WHEN_TOUCHED)))
    return;
  /* A floor that answers has been used, even if the walker is kept off it. */
  cw_grid_emit (world, CW_EVENT_TOUCHED, stimulus.cell, CW_NO_CELL, stimulus.state);
  enqueue (world, stimulus);
}

static const CwRow *
find_plain_row (const CwWorld *world, CwState state)
{
  return &world->rules->rows[world->rules->rows[state].settles_to];
}

static void
answer (CwWorld *world, const void *unused)
{
  for (CwStimulusQueue *queue = find_queue (world); queue->head < queue->length;)
    {
      CwStimulus next = find_stimuli (world)[queue->head++];

      react (world,
             (CwSubject){ next.cell, find_plain_row (world, next.state), next.mover, next.on_floor,
                          .answers_event = TRUE },
             CW_TRIGGER_BIT (next.trigger), cw_straighten (next.direction));
    }
}

static void
grow_older (CwWorld *world, CwSubject *subject)
{
  const CwRow *older = &world->rules->rows[subject->row->info->older];

  if (subject->mover != CW_NO_MOVER)
    cw_mover (world, subject->mover)->state = older->self;
  else if (subject->on_floor)
    cw_grid_write_floor (world, subject->cell, older->self);
  else
    cw_grid_put (world, subject->cell,
                 world->cells[subject->cell] == subject->row->self ? older->self
                                                                   : older->written_as);
  subject->row = older;
}

static void
look_about (CwWorld *world, CwSubject subject)
{
  guint triggers = CW_TICK_TRIGGERS;

  if (!cw_row_reacts_to (subject.row, triggers))
    return;
  if (subject.row->info->older)
    grow_older (world, &subject);
  else
    triggers &= ~CW_TRIGGER_BIT (CW_WHEN_AFTER);
  react (world, subject, triggers, CW_NO_DIRECTION);
  answer (world, NULL);
}

/* Visits, in reading order, the cells that the tidy phase does: players and those that look about
 * are among them, whether or not they are resting. */
static void
visit_tidied (CwWorld *world, void (*visit) (CwWorld *world, CwCell cell))
{
  for (gint32 index = 0; index < world->rules->n_lines; index++)
    for (guint64 due = cw_grid_lines (world)[index].tidied; due; due &= due - 1)
      visit (world, world->rules->line_starts[index] + __builtin_ctzll (due));
}

static void
give_turn (CwWorld *world, CwCell cell)
{
  if (!(find_marks (world)[cell] & FRESH_MARK))
    look_about (world,
                (CwSubject){ cell, find_plain_row (world, world->cells[cell]), CW_NO_MOVER });
}

static void
give_floors_turns (CwWorld *world)
{
  for (CwCell cell = 0; cell < world->rules->n_cells; cell++)
    if (cw_world_floor (world, cell) != CW_STATE_EMPTY
        && !(find_marks (world)[cell] & FRESH_FLOOR_MARK))
      look_about (world, (CwSubject){ cell, find_plain_row (world, cw_world_floor (world, cell)),
                                      CW_NO_MOVER, .on_floor = TRUE });
}

static void
begin (CwWorld *world, const void *unused)
{
  const CwRules *rules = world->rules;
  guint n_movers = cw_world_count_movers (world);

  *find_queue (world) = (CwStimulusQueue){};
  memset (find_marks (world), 0, (rules->n_cells + rules->movers.capacity) * sizeof (guint16));
  if (!(rules->reflexes.triggers & CW_TICK_TRIGGERS))
    return;
  for (guint index = 0; index < n_movers; index++)
    {
      const CwMover *mover = cw_mover (world, index);

      if (mover->state != CW_STATE_EMPTY)
        look_about (world, (CwSubject){ cw_mover_cell (world, mover), cw_mover_row (world, mover),
                                        (gint32) index });
    }
  visit_tidied (world, give_turn);
  if (rules->reflexes.floor_triggers & CW_TICK_TRIGGERS)
    give_floors_turns (world);
}

static void
collect_floor (CwWorld *world, CwCell cell)
{
  CwState state = cw_world_floor (world, cell);
  const CwRow *floor = &world->rules->rows[state];

  if (state == CW_STATE_EMPTY || !(floor->traits & CW_TRAIT_COLLECTIBLE))
    return;
  enqueue (world,
           (CwStimulus){ cell, CW_NO_MOVER, state, CW_WHEN_COLLECTED, CW_NO_DIRECTION, TRUE });
  cw_grid_write_floor (world, cell, CW_STATE_EMPTY);
  cw_grid_credit (world, &floor->info->body);
  cw_grid_emit (world, CW_EVENT_COLLECTED, cell, CW_NO_CELL, state);
}

static void
collect_under_player (CwWorld *world, CwCell cell)
{
  if (find_plain_row (world, world->cells[cell])->traits & CW_TRAIT_PLAYER)
    collect_floor (world, cell);
}

static void
gather (CwWorld *world, const void *unused)
{
  if (world->rules->reflexes.has_collectible_floors)
    {
      CwMoverView mover;

      visit_tidied (world, collect_under_player);
      for (guint index = 0; index < cw_world_count_movers (world); index++)
        if (cw_world_get_mover (world, index, &mover) && (mover.row->traits & CW_TRAIT_PLAYER))
          collect_floor (world, mover.cell);
    }
  answer (world, NULL);
}

static void
end (CwWorld *world, const void *unused)
{
  answer (world, NULL);
  *find_queue (world) = (CwStimulusQueue){};
}

const CwReactor cw_reactor = { notice, begin, answer, gather, end };
