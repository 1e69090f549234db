/* Facts: how a class tells the proofs what it can do.
 *
 * The analysis keeps, for each cell, every state that may ever be there. It calls a class's
 * `describe` for each such cell and state, and again whenever an answer that it was given changes.
 * So `describe` is the class's `act` and hooks over again, with "may" in place of "does":
 *
 *     if (cw_may_have (facts, ahead, CW_TRAIT_FREE))
 *       cw_may_move (facts, ahead, row->self);
 *     cw_may_become (facts, row->first + LANDED);
 *
 * Two rules keep the verdicts true:
 *  - Leave out any condition you like, but never an effect.
 *  - An answer can change from no to yes, so never make an effect depend on a no: write no `else`.
 *
 * What traits alone bring about (being collected, dug, pushed, crushed or blasted) is described
 * for every class. A class that has turns, hooks or phases and no description counts as able to do
 * anything, and its levels get no proofs but an exhausted search. A class that reads the time left,
 * other than to lose when it is gone, must say cw_may_change () of it. */
#pragma once

#include "engine/cw-world.h"

/* Cues are left on a cell, so that one class can answer another without knowing it. */
typedef enum
{
  /* Bits 0 to 7 are for cw_may_touch (). What else may be done to the cell: */
  CW_CUE_BLASTED = 1 << 8,
  CW_CUE_CRUSHED = 1 << 9,    /* something that crushes falls on it */
  CW_CUE_WEIGHED = 1 << 10,   /* something heavy does */
  CW_CUE_HIT = 1 << 11,       /* by a shot or the like */
  CW_CUE_BITTEN = 1 << 12,    /* by something hostile */
  CW_CUE_VISITED = 1 << 13,   /* a mover that the player steers comes into it */
  CW_CUE_DUG = 1 << 14,       /* a hole is made in it */
  CW_CUE_GUARDED = 1 << 15,   /* there is a head in it to stand on */
  CW_CUE_LANDED_ON = 1 << 24, /* anything falls on it */
  /* How the cell may answer: */
  CW_CUE_ADMITS = 1 << 16,   /* a walker may take it */
  CW_CUE_TRAMPLED = 1 << 17, /* an armed walker may */
  CW_CUE_BOMB = 1 << 18,     /* these three admit a walker in a new form */
  CW_CUE_LAUNCHER = 1 << 19,
  CW_CUE_POT = 1 << 20,
  CW_CUE_SWALLOWS = 1 << 21,   /* what falls on it goes in, */
  CW_CUE_TRANSMUTES = 1 << 22, /* and comes out changed */
  CW_CUE_TAKES_GEMS = 1 << 23,
} CwCue;

/* A bit for each CwDirection. */
typedef guint CwDirections;
#define CW_ORTHOGONALS 0x55U
#define CW_ALL_DIRECTIONS 0xffU

/* Runs the statement that follows with @direction set to each of @directions. */
#define CW_FOR_EACH_DIRECTION(direction, directions)                                               \
  for (CwDirections direction##_left = (directions) | 1U << CW_NO_DIRECTION, direction;            \
       ((direction) = __builtin_ctz (direction##_left)) < CW_NO_DIRECTION;                         \
       direction##_left &= direction##_left - 1)

/* Returns: the world before the first tick, which also leads to the rules. */
const CwWorld *cw_facts_start (const CwFacts *facts);
/* Returns: a world that every run passes through, as late as is known: the last before the keys
 * make any difference. */
const CwWorld *cw_facts_opening (CwFacts *facts);
/* Returns: the real cell next to @cell. Any cell given to the functions below must be real. */
CwCell cw_facts_beside (const CwFacts *facts, CwCell cell, CwDirection direction);

/* ---- Questions. Marked and aged states count as plain ones, and a mover as its first. ---- */

/* Whether something that may be in @cell has, or lacks, any of @traits. */
gboolean cw_may_have (CwFacts *facts, CwCell cell, CwTraits traits);
gboolean cw_may_lack (CwFacts *facts, CwCell cell, CwTraits traits);
/* The same for any of the four neighbours. */
gboolean cw_may_have_around (CwFacts *facts, CwCell cell, CwTraits traits);
/* @state may be CW_NO_STATE. */
gboolean cw_may_hold (CwFacts *facts, CwCell cell, gint32 state);
/* Returns: the next state that @cell may hold after @row, from NULL to NULL. */
const CwRow *cw_facts_next_row (CwFacts *facts, CwCell cell, const CwRow *row);
/* Returns: those of @cues that may be on @cell. */
guint cw_may_be_cued (CwFacts *facts, CwCell cell, guint cues);
/* Returns: the directions in which any walker may go. */
CwDirections cw_facts_walking_ways (const CwFacts *facts);
/* Returns: the directions in which walkers that try this cell may be going. */
CwDirections cw_may_be_touched (CwFacts *facts);
/* A condition for any effect that comes with an event about this actor, other than its moving,
 * landing or hatching. It is false only in a proof that a level cannot be won without the actor. */
gboolean cw_may_be_used (const CwFacts *facts);

gboolean cw_may_count_to (CwFacts *facts, CwSlot slot, gint32 least);
gboolean cw_may_be_set (CwFacts *facts, CwSlot slot);
/* Whether an actor whose attribute names the counter in @slot may change it; see
 * cw_compiler_counter (). */
gboolean cw_may_be_meddled_with (CwFacts *facts, CwSlot slot);
CwDirections cw_facts_gravities (CwFacts *facts);
CwDirections cw_facts_secondary_gravities (CwFacts *facts);

/* ---- Effects on cells. They differ in how the proofs count what a level can give. ---- */

void cw_may_become (CwFacts *facts, CwState state);
/* It leaves its cell empty, unless it is a mover, and arrives as @state. */
void cw_may_move (CwFacts *facts, CwCell to, CwState state);
/* The same for a walker's own step to a neighbour, of which it takes one a tick. */
void cw_may_step (CwFacts *facts, CwCell to, CwState state);
/* The same for @load, which is in another cell. */
void cw_may_carry (CwFacts *facts, CwCell from, const CwRow *load, CwCell to, CwState state);
/* It is used up in making at most @n_pieces things, of which @state in @cell may be one. */
void cw_may_break_into (CwFacts *facts, CwCell cell, CwState state, guint n_pieces);
/* It puts @state in @cell any number of times. This is always a safe thing to say. */
void cw_may_make (CwFacts *facts, CwCell cell, CwState state);
/* For an effect that goes through @cell to its neighbour, on a way of more than two cells. */
void cw_may_pass (CwFacts *facts, CwCell cell, CwDirection direction);
/* For a rule: anything that has one of @traits may become @state. */
void cw_may_convert_all (CwFacts *facts, CwTraits traits, CwState state);
void cw_may_cue (CwFacts *facts, CwCell cell, guint cues);

/* ---- Walkers: whatever tries cells at the player's bidding ---- */

/* The player steers this actor. cw_may_touch () implies it. */
void cw_may_be_steered (CwFacts *facts);
void cw_may_touch (CwFacts *facts, CwCell cell, CwDirection direction);
/* A walker that tries this cell may take it. */
void cw_may_admit (CwFacts *facts);
/* A condition for the effects of this actor's destruction, which leaves @remains. It is false for
 * the only walker of a level that is won at an exit, if it cannot come back: nothing that follows
 * its death can matter. */
gboolean cw_may_perish (CwFacts *facts, CwState remains);
/* A walker from anywhere may arrive in @cell as @state or, with CW_NO_STATE, as it is. */
void cw_may_arrive (CwFacts *facts, CwCell cell, gint32 state);
/* Tells distant actors of the same class something, such as that a walker enters a group. */
void cw_may_send (CwFacts *facts, guint32 message);
gboolean cw_may_receive (CwFacts *facts, guint32 message);

/* ---- Effects on the level as a whole ---- */

/* It adds @amount to the counter in @slot once, and is used up without becoming anything. */
void cw_may_give (CwFacts *facts, CwSlot slot, gint32 amount);
/* The same for all that collecting it gives. */
void cw_may_be_credited (CwFacts *facts);
void cw_may_lower (CwFacts *facts, CwSlot slot);
/* It may give the counter in @slot any value. */
void cw_may_change (CwFacts *facts, CwSlot slot);
void cw_may_turn_gravity (CwFacts *facts, CwDirection direction);

/* This cell is an exit. If @is_open, a walker that tries it wins. */
void cw_may_let_out (CwFacts *facts, gboolean is_open);
/* This is a goal of another kind. If @may_be_met, it may win the level. */
void cw_may_win (CwFacts *facts, gboolean may_be_met);
/* A goal's condition: whether as much as @needed may be collected. If not, the proofs say so. */
gboolean cw_may_collect (CwFacts *facts, gint32 needed);

/* Another: whether each of @goals may be covered at once, by states that @covers accepts. It is for
 * a rule, and @goals must last as long as the rules. */
gboolean cw_may_cover (CwFacts *facts, const CwCell *goals, gint32 n_goals,
                       gboolean (*covers) (const CwRow *row, const void *data), const void *data);

/* For the rule that loses the level when its time is gone. */
typedef struct
{
  gint32 least_tick_ms; /* that each tick takes off the clock, */
  CwSlot paused_by;     /* while this is 0; no class sets it again once it is */
} CwClockFacts;

void cw_facts_note_clock (CwFacts *facts, CwClockFacts clock);

/* The description of a class that changes nothing that these functions speak of. */
void cw_describe_nothing (CwFacts *facts, CwCell cell, const CwRow *row);
void cw_describe_no_phases (CwFacts *facts, const void *params);
