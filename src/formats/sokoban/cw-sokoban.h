/* Sokoban collections as text: .xsb and .sok, which are read and written alike. */
#pragma once

#include "formats/cw-format.h"

#define CW_SOKOBAN "sokoban" /* the id of the format and of its kit */

/* The kinds of foreign text. */
#define CW_SOKOBAN_HEADING "heading" /* of a level: the lines before its board */
#define CW_SOKOBAN_MOVES "moves"     /* of a run: LURD that does not replay step for step */

extern const CwFormat cw_format_sokoban;

CwPack *cw_sokoban_read (const CwSource *source, GError **error);
