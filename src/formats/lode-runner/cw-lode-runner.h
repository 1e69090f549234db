/* Lode Runner levels as plain text: a line "; Level N", then a character for each cell. */
#pragma once

#include "formats/cw-format.h"

/* The size of a level that does not give its own. */
constexpr int CW_LODE_RUNNER_WIDTH = 28;
constexpr int CW_LODE_RUNNER_HEIGHT = 16;

/* Comments are foreign text of this kind. A level's have the anchor if they follow its first row.
 */
#define CW_LODE_RUNNER_COMMENT "comment"
#define CW_LODE_RUNNER_BELOW "below"

#define CW_LODE_RUNNER_SYMBOLS " #@H-XS$0&"
#define CW_LODE_RUNNER_N_SYMBOLS (sizeof CW_LODE_RUNNER_SYMBOLS - 1)

extern const CwFormat cw_format_lode_runner;

/* Fills @pieces with what each of the symbols stands for. */
void cw_lode_runner_list_pieces (CwPiece *pieces);

/* Returns: what follows the number in a text like "Level 12", or NULL for any other text. */
const char *cw_lode_runner_skip_heading (const char *text);
/* Whether @text is like "Size 28x16". */
gboolean cw_lode_runner_parse_size (const char *text, gint64 *width, gint64 *height);

gboolean cw_lode_runner_recognise (const char *text);
CwPack *cw_lode_runner_read (const CwSource *source, GError **error);
