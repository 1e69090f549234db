/* What the parts of the compiler share. */
#pragma once

#include "engine/cw-behaviour.h"
#include "engine/cw-reflex.h"

typedef struct
{
  CwMember member;
  guint order; /* its place among the pack's actors */
  gboolean skips_phases;
  gboolean has_reflexes_compiled;
  const CwReflexes *reflexes;
} CwDraftMember;

/* A clause that looks for actors, whose states are known only when all are compiled. */
typedef struct
{
  CwReflexClause *clause;
  const char *actors;
} CwQuest;

struct CwCompiler
{
  const CwPack *pack;
  const CwLevel *level;
  const CwCanvas *canvas;
  CwRules *rules;
  GError *error;

  GPtrArray *actors;           /* all of the pack's, in order */
  GHashTable *members;         /* CwDraftMember by interned id */
  CwDraftMember *current;      /* the one being compiled */
  GHashTable *states;          /* the state of each piece met so far, plus 1 */
  GPtrArray *rows;             /* drafts, which keep their addresses as states are added */
  GHashTable *reservations[2]; /* for each CwSlotKind, slots by key */
  GArray *quests;
  gsize scratch_size;
  gboolean names_mover;  /* an attribute of the current member has named a mover */
  gboolean makes_movers; /* so a cell may turn into one */
};

/* cw-compiler.c */
/* Makes @values's actor the current member, adding it if it is new. */
void cw_compiler_enter (CwCompiler *compiler, const CwValues *values);
/* Returns: whether there was no error. Otherwise takes it, naming the actor @id. */
gboolean cw_compiler_check (CwCompiler *compiler, const char *id, GError *error);
/* Returns: the slot of the counter that @use names. Flags that are set in @use stay set. */
CwSlot cw_compiler_use_counter (CwCompiler *compiler, CwCounter use);

/* cw-compiler-values.c */
/* Returns: the parameters that @values compile to. The traits go to @row and @info, if given. */
void *cw_compiler_fill_params (CwCompiler *compiler, const CwValues *values, CwRow *row,
                               CwStateInfo *info);
/* Returns: the value's number, or 0 if it is not of a type that has one. */
gint32 cw_compiler_compile_value (CwCompiler *compiler, const CwValue *value, void *field);
/* Makes the level's fingerprint depend on @text. */
void cw_compiler_hash_text (CwCompiler *compiler, const char *text);

/* cw-compiler-states.c */
void cw_compiler_begin_states (CwCompiler *compiler);
/* cw_compiler_state () for a piece that is known to be valid. */
CwState cw_compiler_add_state (CwCompiler *compiler, CwPiece piece);
/* Compiles every state met so far and all that they lead to. */
void cw_compiler_finish_states (CwCompiler *compiler);

/* cw-compiler-grid.c */
void cw_compiler_measure_grid (CwCompiler *compiler);
/* Returns: (transfer full): the states of a layer of the canvas, row by row. */
CwState *cw_compiler_convert_layer (CwCompiler *compiler, const CwPiece *pieces);
void cw_compiler_build_start (CwCompiler *compiler, const CwState *cells, const CwState *floor);

/* cw-compiler-movers.c */
/* Finishes a state of a mover, once its class has compiled it. */
void cw_compiler_complete_mover (CwCompiler *compiler, void *params, CwRow *row, CwStateInfo *info);
void cw_compiler_reserve_movers (CwCompiler *compiler, const CwState *cells);
void cw_compiler_lift_movers (CwWorld *world);

/* cw-compiler-reactions.c */
void cw_compiler_add_reflexes (CwCompiler *compiler, const CwActor *actor, CwStateInfo *info);
/* Once the rows are packed. */
void cw_compiler_finish_reflexes (CwCompiler *compiler);
/* Adds their scratch space to the size of a world. */
void cw_compiler_measure_reflexes (CwRules *rules);

/* cw-compiler-schedule.c */
void cw_compiler_schedule (CwCompiler *compiler);
