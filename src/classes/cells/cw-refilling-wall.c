#include "classes/cells/cw-refilling-wall.h"

#include "classes/cw-class-support.h"

static const char *const states[] = {
  "",          N_ ("dug-1"),     N_ ("dug-2"),     N_ ("dug-3"),
  N_ ("open"), N_ ("closing-1"), N_ ("closing-2"), N_ ("closing-3"),
  NULL
};

static void
compile (CwCompiler *compiler, void *data, CwRow *row, CwStateInfo *info)
{
  if (row->index >= CW_WALL_OPEN)
    row->traits = CW_TRAIT_FREE;
  row->traits |= CW_TRAIT_REFILLS;
}

static void
describe (CwFacts *facts, CwCell cell, const CwRow *row)
{
  /* It grows back whatever has become of the hole. */
  if (cw_may_be_cued (facts, cell, CW_CUE_DUG))
    cw_may_make (facts, cell, row->first + (row->index + 1) % (G_N_ELEMENTS (states) - 1));
}

static const CwBehaviour behaviour = {
  .compile = compile,
  .describe = describe,
};

const CwClass cw_refilling_wall_class = {
  .name = "refilling-wall",
  .label = N_ ("Refilling wall"),
  .help = N_ ("A wall in which a runner can dig a hole that closes again."),
  .states = states,
  .behaviour = &behaviour,
};
