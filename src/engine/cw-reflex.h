/* Reflexes: reactions as they are compiled, and how the engine hands over to what plays them.
 * A level in which no actor reacts has no reactor, and pays one test of a pointer for an event. */
#pragma once

#include "engine/cw-world.h"

/* A bit for each CwTrigger. */
#define CW_TRIGGER_BIT(trigger) (1U << (trigger))
#define CW_EVENT_TRIGGERS (CW_TRIGGER_BIT (CW_WHEN_NEXT_TO) - 1)
#define CW_TICK_TRIGGERS (~CW_EVENT_TRIGGERS)

typedef struct
{
  CwClauseParams params;
  guint kind;            /* a CwTrigger, CwCondition or CwEffect */
  gboolean keeps_facing; /* its actor was named without a state */
  const guint8 *sought;  /* for each state, whether it is one of its actors; or NULL */
  gboolean seeks_movers;
} CwReflexClause;

typedef struct
{
  const CwReflexClause *clauses[CW_N_CLAUSE_ROLES];
  guint n_clauses[CW_N_CLAUSE_ROLES];
} CwReflex;

/* All of one actor's, inherited ones included, in the order in which they are tried. */
struct CwReflexes
{
  guint triggers;
  gint32 last_age; /* that any of them waits for */
  guint length;
  CwReflex list[];
};

constexpr int CW_NO_MOVER = -1;

/* Something that was done to an actor, and that it has yet to answer. */
typedef struct
{
  CwCell cell;
  gint32 mover;
  CwState state;
  guint8 trigger;
  guint8 direction; /* in which the doer went, or CW_NO_DIRECTION */
  guint8 on_floor;
} CwStimulus;

/* In a world's state; all 0 between ticks. */
typedef struct
{
  gint32 head, length;
} CwStimulusQueue;

/* Reactions use touching and explosions, so they are played in src/classes. */
struct CwReactor
{
  void (*notice) (CwWorld *world, CwStimulus stimulus);
  CwPhaseFunc begin;  /* the first step of a tick */
  CwPhaseFunc answer; /* follows each cell's turn */
  CwPhaseFunc gather; /* comes before each tidy phase */
  CwPhaseFunc end;    /* the last step */
};

/* Tells the actor in @cell, which may be a margin cell, what is about to be done to it. */
static inline void
cw_reflex_notice (CwWorld *world, CwTrigger trigger, CwCell cell, CwDirection direction)
{
  if (G_UNLIKELY (world->rules->reactor))
    world->rules->reactor->notice (
        world, (CwStimulus) { cell, CW_NO_MOVER, world->cells[cell], trigger, direction });
}

static inline void
cw_reflex_notice_mover (CwWorld *world, CwTrigger trigger, guint index)
{
  if (G_UNLIKELY (world->rules->reactor))
    world->rules->reactor->notice (
        world,
        (CwStimulus) { .mover = (gint32) index, .trigger = trigger, .direction = CW_NO_DIRECTION });
}

static inline gboolean
cw_row_reacts_to (const CwRow *row, guint triggers)
{
  return row->info->reflexes && (row->info->reflexes->triggers & triggers);
}

/* Returns: the way that a state is named for, or CW_NO_DIRECTION. */
static inline CwDirection
cw_row_facing (const CwRow *row)
{
  guint quarters = (guint) (row->settles_to - row->info->facing_up);

  return row->info->facing_up != CW_NO_STATE && quarters < 4 ? (CwDirection) (2 * quarters)
                                                             : CW_NO_DIRECTION;
}

/* Returns: the state of the same actor that faces @direction, or else the row's own. */
static inline CwState
cw_row_turned (const CwRow *row, CwDirection direction)
{
  return row->info->facing_up == CW_NO_STATE || direction == CW_NO_DIRECTION
             ? row->settles_to
             : (CwState) (row->info->facing_up + direction / 2);
}
