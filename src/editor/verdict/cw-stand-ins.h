/* Making a pack fit a format: an actor that the format lacks gives way to a stand-in, and a value
 * that it cannot hold gives way to the one that it overrides. It needs no display. */
#pragma once

#include "formats/cw-format.h"

typedef struct
{
  const char *actor; /* interned */
  /* What takes its place. CW_NO_PIECE if only its values are at fault; it then stays. */
  CwPiece piece;
} CwStandIn;

/* Returns: (transfer full): the losses that alter play, an array of CwLoss. */
GArray *cw_format_find_faults (const CwFormat *format, const CwPack *pack);
gboolean cw_fault_has_stand_in (const CwLoss *fault, const CwPack *pack);

/* Returns: (transfer full): an array of CwStandIn, one for each actor at fault, with the kit's
 * nearest actor as its stand-in. */
GArray *cw_stand_ins_suggest (const CwFormat *format, const CwPack *pack);
/* Changes @pack, which must be a copy. The definitions of the replaced actors stay. */
void cw_stand_ins_apply (const GArray *stand_ins, const CwFormat *format, CwPack *pack);
