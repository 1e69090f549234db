/* What a class does. The compiler fills a parameter struct for each state from the attributes,
 * makes a row from this table, and lets the class adjust both. */
#pragma once

#include "engine/cw-facts.h"
#include "engine/cw-hint.h"
#include "model/cw-values.h"

typedef struct CwCompiler CwCompiler;

struct CwBehaviour
{
  gsize params_size; /* if 0, the class's own attributes are not compiled */
  /* A rule that joins a level only when something there uses the counter named by its id. */
  gboolean on_demand;

  /* A rule's part in laying a level out, before the shapes. */
  void (*lay_out) (CwCanvas *canvas, const CwPack *pack, const CwLevel *level,
                   const CwValues *values);
  /* Called for each state. @row and @info are NULL for a rule. */
  void (*compile) (CwCompiler *compiler, void *params, CwRow *row, CwStateInfo *info);

  /* These run once for each actor that can occur, with the parameters of its first state; rules
   * come first, in the kit's order. */
  CwPhaseFunc start; /* on the world before its first tick */
  CwPhaseFunc phases[CW_N_PHASES];

  void (*hint) (const CwRow *row, CwHint *hint);
  /* Returns: which of the class's looks it has now, or NULL for its usual one. */
  const char *(*look) (const CwWorld *world, const CwRow *row);

  CwActFunc act;
  /* For a class that calls cw_grid_rest (): the traits that a neighbour must gain to end the rest,
   * or CW_ALL_TRAITS for any change.
   */
  CwTraits wakes_on;
  CwHooks hooks;

  /* What a state may do from a cell, for the proofs: see cw-facts.h. */
  void (*describe) (CwFacts *facts, CwCell cell, const CwRow *row);
  /* What the phases may do. A class with a body needs it only if they do more than that. */
  void (*describe_phases) (CwFacts *facts, const void *params);

  /* For a mover, whose parameters begin with a CwMoverParams. */
  CwMoverHooks mover;
  gsize mind_size;
};

typedef enum
{
  CW_SLOT_POSITION, /* part of the position */
  CW_SLOT_TIMER,    /* changes just because time passes, so cw_world_hash () leaves it out */
} CwSlotKind;

/* The rules being made. Their size, wrapping and game are known; a rule may set the rest. */
CwRules *cw_compiler_rules (CwCompiler *compiler);
const CwCanvas *cw_compiler_canvas (CwCompiler *compiler);
/* The id of the actor or rule being compiled. */
const char *cw_compiler_actor_id (CwCompiler *compiler);

/* Returns: the slot of a named gint32 that starts at 0. Classes meet through counters.
 * The proofs take it that the counter may have any value. */
CwSlot cw_compiler_counter (CwCompiler *compiler, const char *name);
/* The same for a class that describes each change that it makes, as it must for a counter that an
 * attribute names. */
CwSlot cw_compiler_described_counter (CwCompiler *compiler, const char *name);

/* Returns: @size zeroed bytes in every world, aligned to 8. Calls with the same @key and @kind get
 * the same slot. A NULL @key stands for the actor being compiled, in all its states. */
CwSlot cw_compiler_reserve (CwCompiler *compiler, gconstpointer key, CwSlotKind kind, gsize size);
/* Makes cw_grid_scratch () at least this large. */
void cw_compiler_reserve_scratch (CwCompiler *compiler, gsize size);

/* For an actor whose values leave its phases nothing to do. */
void cw_compiler_skip_phases (CwCompiler *compiler);

/* Returns: zeroed memory that lasts as long as the rules. */
void *cw_compiler_alloc (CwCompiler *compiler, gsize size);

/* Returns: the state of @piece, which can from now on occur in the level. */
CwState cw_compiler_state (CwCompiler *compiler, CwPiece piece);

gboolean cw_compiler_is_mover (CwCompiler *compiler, CwPiece piece);

/* Returns: the parameters of the kit's rule of class @klass, or NULL. A rule may ask only for one
 * that the kit lists before it. */
const void *cw_compiler_rule (CwCompiler *compiler, const CwClass *klass);

/* The same for an actor that cannot do without the rule: if the kit lacks it, the level gets one
 * with the class's defaults. */
const void *cw_compiler_need_rule (CwCompiler *compiler, const CwClass *klass);

/* For a rule that cannot share a level with another of its class. @params are its own. */
void cw_compiler_refuse_second_rule (CwCompiler *compiler, const CwClass *klass,
                                     const void *params);

/* Makes compiling fail with this message, if it has not already. */
void cw_compiler_fail (CwCompiler *compiler, const char *format, ...) G_GNUC_PRINTF (2, 3);
