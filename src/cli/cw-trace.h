/* The lines that `play` prints. */
#pragma once

#include "engine/cw-world.h"
#include "formats/cw-format.h"

typedef struct CwTrace CwTrace;

/* Pieces are named as @format names them, if it is not NULL. */
CwTrace *cw_trace_new (const CwRules *rules, const CwFormat *format);
void cw_trace_free (CwTrace *trace);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwTrace, cw_trace_free)

/* Prints the world's status and, if @with_changes, what differs from the line before. */
void cw_trace_print (CwTrace *trace, const CwWorld *world, gboolean with_changes);
