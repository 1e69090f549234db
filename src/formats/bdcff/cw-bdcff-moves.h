/* BDCFF's moves, which allow more than cw_moves_parse () does. */
#pragma once

#include <glib.h>

typedef struct
{
  guint64 n_ticks;
  gboolean has_marks;    /* characters that are no key, such as a demo's 't' and 'f' */
  gboolean has_junk;     /* marks that no version of BDCFF has */
  gboolean ran_together; /* as in ".30r7" */
} CwBdcffMovesInfo;

/* Returns: (transfer full): the same moves as cw_moves_format () writes them. @info may be NULL. */
char *cw_bdcff_normalise_moves (const char *text, CwBdcffMovesInfo *info);
