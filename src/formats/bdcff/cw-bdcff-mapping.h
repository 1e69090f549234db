/* Between BDCFF's properties and the settings of a pack and its levels. */
#pragma once

#include "formats/bdcff/cw-bdcff-properties.h"
#include "model/cw-pack.h"

/* The attribute that a field stands for. The names are interned. */
typedef struct
{
  const char *actor, *state, *name;
  const CwAttribute *attribute; /* NULL if the field has none, or the pack's actor lacks it */
} CwBdcffTarget;

/* It lasts only until the pack's actors change. */
typedef struct
{
  const CwPack *pack;
  CwBdcffTarget targets[CW_BDCFF_MAX_FIELDS];
  CwBdcffProperties of_pack; /* as near as BDCFF gets to what a level without settings has */
} CwBdcffMapping;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwBdcffMapping, g_free)

CwBdcffMapping *cw_bdcff_mapping_new (const CwPack *pack);

/* Returns: the field that stands for exactly this, or -1. The names are interned. */
int cw_bdcff_mapping_find (const CwBdcffMapping *mapping, const char *actor, const char *state,
                           const char *name);

/* Sets @numbers to the nearest that @field has to its attribute's value @text.
 * Returns: whether that is exact. */
gboolean cw_bdcff_mapping_import (const CwBdcffMapping *mapping, int field, const char *text,
                                  CwBdcffNumbers numbers);

/* Brings @numbers into the range of the attribute. Returns: FALSE if they were not in it. */
gboolean cw_bdcff_mapping_clamp (const CwBdcffMapping *mapping, int field, CwBdcffNumbers numbers);

/* Sets in @settings whatever it takes to make @base into @properties. */
void cw_bdcff_mapping_to_settings (const CwBdcffMapping *mapping, const CwBdcffProperties *base,
                                   const CwBdcffProperties *properties, CwSettings *settings);

/* Sets @properties to those that @level is written with. */
void cw_bdcff_mapping_resolve (const CwBdcffMapping *mapping, const CwLevel *level,
                               CwBdcffProperties *properties);
