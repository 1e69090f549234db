/* Links between placed actors. Those of a class that has a link_group lead, within each group
 * other than 0, from one to the next by link_order and then reading order, and from the last back
 * to the first. */
#pragma once

#include "model/cw-pack.h"
#include "model/edit/cw-area.h"

typedef struct
{
  int x, y;
  const CwClass *klass;
  gint32 group, order;
  guint chain; /* from 0; the same for all that are linked together */
} CwLinkStop;

/* Returns: (transfer full): an array of CwLinkStop, chain by chain, each in the order travelled. */
GArray *cw_links_find (const CwPack *pack, const CwLevel *level, const CwCanvas *canvas);
/* Whether @stops still hold for @canvas, in which only the cells of @painted have changed. */
gboolean cw_links_survive_painting (const GArray *stops, const CwPack *pack, const CwLevel *level,
                                    const CwCanvas *canvas, CwArea painted);
