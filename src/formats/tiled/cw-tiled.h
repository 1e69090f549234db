/* Tiled's maps, as docs/pictures.md describes them. The tiles show each level laid out; what tiles
 * cannot say travels in a property, as our own XML. */
#pragma once

#include "formats/cw-format.h"
#include "formats/xml/cw-xml-node.h"

extern const CwFormat cw_format_tiled;

/* The names of our properties: the map's, a group's, a tile's and a layer's. */
#define CW_TILED_PREFIX "cavewright-"
#define CW_TILED_PACK CW_TILED_PREFIX "pack"
#define CW_TILED_LEVEL CW_TILED_PREFIX "level"
#define CW_TILED_PIECE CW_TILED_PREFIX "piece"
#define CW_TILED_FLOOR CW_TILED_PREFIX "floor"

/* Levels are laid out at this difficulty and seed. */
constexpr int CW_TILED_DIFFICULTY = 1;
constexpr int CW_TILED_SEED = 0;

CwPack *cw_tiled_read (const CwSource *source, GError **error);

/* Reads a <data> element in any of Tiled's encodings.
 * Returns: (transfer full): @n_cells tile numbers; or NULL, with an @error that has no location. */
guint32 *cw_tiled_decode (const CwXmlNode *data, gsize n_cells, GError **error);
