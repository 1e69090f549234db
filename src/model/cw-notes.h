/* Text that travels with a pack, a level or a run and has no effect on play. */
#pragma once

#include "model/cw-settings.h"

/* Something that another format holds and we do not model: a comment, an unknown key, a high
 * score. Only that format's code gives meaning to @kind and @anchor. */
typedef struct
{
  const char *format; /* interned */
  const char *kind;   /* interned */
  char *anchor;       /* where it stood, or NULL */
  char *text;
} CwForeign;

typedef struct
{
  CwSettings *details; /* by name alone: "author", "description", "date", "www", "story" … */
  GArray *foreign;     /* of CwForeign, in order */
} CwNotes;

void cw_notes_init (CwNotes *notes);
void cw_notes_init_copy (CwNotes *notes, const CwNotes *original);
void cw_notes_clear (CwNotes *notes);

const char *cw_notes_get_detail (const CwNotes *notes, const char *name);
/* NULL or "" removes the detail. */
void cw_notes_set_detail (CwNotes *notes, const char *name, const char *text);
void cw_notes_add_foreign (CwNotes *notes, const char *format, const char *kind, const char *anchor,
                           const char *text);
/* Returns: the text of the first entry of this format and kind, or NULL. */
const char *cw_notes_find_foreign (const CwNotes *notes, const char *format, const char *kind);
