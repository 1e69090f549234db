/* What a simple format for one built-in kit can hold besides cells, and finding what it cannot. */
#pragma once

#include "formats/cw-format.h"

/* The lists are NULL-terminated. */
typedef struct
{
  const char *format;          /* the id of the foreign text that it writes back */
  const char *const *settings; /* as "actor attribute" */
  const char *const *pack_details, *const *level_details;
  gboolean runs;
} CwCapacity;

/* Reports actors, settings, shapes, constraints, runs and notes. The cells are for the caller. */
void cw_capacity_find_losses (const CwCapacity *capacity, const CwPack *pack, GArray *losses);

/* Returns: the text of the first foreign entry of this format and kind, or NULL. */
const char *cw_notes_find_foreign (const CwNotes *notes, const char *format, const char *kind);
