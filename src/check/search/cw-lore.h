/* What the search believes about each state of a level, from traits and classes' hints. */
#pragma once

#include "engine/cw-hint.h"

/* What it takes to get past a cell, roughly in the number of things to be done about it. */
enum
{
  CW_COST_OPEN = 0,
  CW_COST_PUSH = 1,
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
  guint8 pushable;
  guint8 is_item;          /* touching it does something besides credit */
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
  gboolean has_exit;
} CwLore;

CwLore *cw_lore_new (const CwRules *rules);
void cw_lore_free (CwLore *lore);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwLore, cw_lore_free)
