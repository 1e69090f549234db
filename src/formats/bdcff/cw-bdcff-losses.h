/* What the parts of the search for losses share. */
#pragma once

#include "formats/bdcff/cw-bdcff-mapping.h"
#include "formats/bdcff/cw-bdcff.h"

/* Finds where a pack's actors differ from those that its export would be read back with. */
typedef struct CwBdcffComparer CwBdcffComparer;

CwBdcffComparer *cw_bdcff_comparer_new (const CwBdcffMapping *mapping, GArray *losses);
void cw_bdcff_comparer_free (CwBdcffComparer *comparer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwBdcffComparer, cw_bdcff_comparer_free)

/* @properties are what the level is written with, and @placed is the set of its pieces. */
void cw_bdcff_compare_level (CwBdcffComparer *comparer, int index,
                             const CwBdcffProperties *properties, GHashTable *placed);
