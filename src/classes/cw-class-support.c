#include "classes/cw-class-support.h"

const CwClassDefault cw_marked_defaults[] = { { "marked", "true" }, { NULL } };

gboolean
cw_cell_matches (const CwWorld *world, CwCell cell, gint32 wanted)
{
  if (wanted == CW_NO_STATE)
    return FALSE;

  CwTraits traits = world->rules->rows[wanted].traits;
  if (traits & CW_TRAIT_ABSORBING)
    return FALSE;
  return world->cells[cell] == wanted || cw_grid_has (world, cell, traits & CW_TRAIT_SOIL)
         || (wanted == CW_STATE_EMPTY && cw_grid_is_free (world, cell));
}
