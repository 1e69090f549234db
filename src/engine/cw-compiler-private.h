/* What the parts of the compiler share. */
#pragma once

#include "engine/cw-behaviour.h"

typedef struct
{
  CwMember member;
  guint order; /* its place among the pack's actors */
  gboolean skips_phases;
} CwDraftMember;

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
  gsize scratch_size;
  gboolean names_mover;  /* an attribute of the current member has named a mover */
  gboolean makes_movers; /* so a cell may turn into one */
};

/* cw-compiler.c */
/* Makes @values's actor the current member, adding it if it is new. */
void cw_compiler_enter (CwCompiler *compiler, const CwValues *values);
/* Returns: the parameters that @values compile to. The traits go to @row and @info, if given. */
void *cw_compiler_fill_params (CwCompiler *compiler, const CwValues *values, CwRow *row,
                               CwStateInfo *info);
/* Returns: whether there was no error. Otherwise takes it, naming the actor @id. */
gboolean cw_compiler_check (CwCompiler *compiler, const char *id, GError *error);

/* cw-compiler-states.c */
void cw_compiler_begin_states (CwCompiler *compiler);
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

/* cw-compiler-schedule.c */
void cw_compiler_schedule (CwCompiler *compiler);
