/* What a class tells the search about one of its states, beyond the traits. A hint only steers:
 * a wrong one costs time, never a wrong verdict. */
#pragma once

#include "engine/cw-rules.h"

constexpr int CW_MAX_YIELDS = 4;

typedef enum
{
  CW_ROLE_NONE,
  CW_ROLE_EXIT,      /* entering it, now or once it opens, wins */
  CW_ROLE_DOOR,      /* opens to the counter `key` */
  CW_ROLE_CONVERTER, /* brings about converted yields, until the counter `key` is `spent_at` */
} CwRole;

/* How hard it is to make an actor yield, in the units of an obstacle's cost. */
typedef enum
{
  CW_EFFORT_NONE = 0,
  CW_EFFORT_SOME = 4,
  CW_EFFORT_CONVERTED = 5, /* and only while the level has a converter that is not spent */
} CwEffort;

typedef struct
{
  gint32 state; /* may be CW_NO_STATE */
  gint32 count;
  CwEffort effort;
} CwYield;

/* A step that a player can take from a cell. */
typedef struct
{
  CwCell to;
  guint8 keys; /* with CW_KEY_FIRE: fire that way first, then hold the direction */
  guint8 cost; /* of what stands in the way; 0 if the step is all it takes */
  guint8 wins; /* arriving wins, once the quota is met */
} CwWay;

constexpr int CW_MAX_WAYS = 6;

typedef struct
{
  CwRole role;
  CwSlot key;
  gint32 spent_at;
  CwSlot time_left_ms; /* of a converter; the counter is 0 while no time runs */
  gint32 duration_ms;  /* what that counter starts at */
  gboolean passing;    /* it soon moves on or changes by itself, so it is no obstacle */
  CwTraits fed_by;     /* it yields only when no neighbour has these traits */
  gboolean menace;     /* it is deadly to be near */
  /* For a mover: what it has taken that counts towards the goal. May be NULL. */
  gint32 (*count_loot) (const CwWorld *world, guint index);

  /* These three describe a player, whose `key` is the counter that firing uses up. */
  guint pace;          /* ticks to cross a cell; 0 stands for 1 */
  gboolean lays_bombs; /* fire needs no direction, and is best followed by running away */
  /* Returns: how many it filled in. If this is NULL, the player steps to any neighbour. */
  guint (*list_ways) (const CwWorld *world, const CwRow *row, CwCell cell, CwWay *ways);

  guint n_yields;
  CwYield yields[CW_MAX_YIELDS];
} CwHint;

/* Says that the state can turn into @count of @state. */
static inline void
cw_hint_yield (CwHint *hint, gint32 state, gint32 count, CwEffort effort)
{
  if (state != CW_NO_STATE && hint->n_yields < CW_MAX_YIELDS)
    hint->yields[hint->n_yields++] = (CwYield) { state, count, effort };
}

/* The hint of a class whose actors keep moving. */
static inline void
cw_hint_passing (const CwRow *row, CwHint *hint)
{
  hint->passing = TRUE;
}

static inline void
cw_hint_menace (const CwRow *row, CwHint *hint)
{
  hint->passing = hint->menace = TRUE;
}
