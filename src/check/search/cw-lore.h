/* What the search believes about each state of a level, from traits and classes' hints. */
#pragma once

#include "engine/cw-hint.h"
#include "engine/cw-world.h"

/* What it takes to get past a cell, roughly in the number of things to be done about it. */
enum
{
  CW_COST_OPEN = 0,
  CW_COST_PUSH = 1,
  CW_COST_SHOOT = 2,
  CW_COST_LOOSE = 3,
  CW_COST_BREAKABLE = 9,
  CW_COST_SOLID = 255,
};

/* What a state may be made to give towards the goal. */
typedef struct
{
  guint16 worth;
  guint16 effort;
} CwProspect;

typedef struct
{
  guint8 cost;
  guint8 notable; /* a survey lists it */
  guint8 drag;    /* the cost of clearing it out of the way of something that falls */
  guint8 bears;   /* what lies on it stays there */
  guint8 pushable;
  guint8 is_missile; /* it can be pushed, and falls */
  guint8 shootable;
  guint8 is_landmark;      /* it lies still, and where it lies matters: a box, a hole */
  guint8 is_item;          /* collecting it gives something besides credit */
  guint8 is_device;        /* touching it does something, and it stays */
  guint8 is_target;        /* a floor to be covered */
  CwProspect prospects[2]; /* without and with a working converter */
  CwHint hint;
} CwStateLore;

/* A counter that collecting raises. */
typedef struct
{
  CwSlot counter;
  gint32 amount;
} CwSupply;

typedef struct
{
  CwStateLore *states;
  GArray *supplies; /* of CwSupply */
  CwSlot required;  /* the counter that `collected` must reach */
  gboolean has_exit, has_converter, has_menaces, has_missiles;
  GArray *target_cells; /* of CwCell */
  const CwRow *player;  /* its hint is below */
  CwHint player_hint;
} CwLore;

CwLore *cw_lore_new (const CwRules *rules);
void cw_lore_free (CwLore *lore);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwLore, cw_lore_free)

/* A counter with no name never runs out. */
static inline gboolean
cw_has_rounds (const CwWorld *world, CwSlot ammo)
{
  return ammo == CW_UNUSED_COUNTER || cw_world_counter (world, ammo) > 0;
}
