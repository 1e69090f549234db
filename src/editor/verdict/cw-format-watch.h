/* Follows what a document holds that its game's format cannot, and that would alter play there.
 * It needs no display.
 *
 * Signals:
 *   changed ()   the faults were found anew, or are out of date
 */
#pragma once

#include "editor/cw-document.h"
#include "formats/cw-format.h"

#define CW_TYPE_FORMAT_WATCH (cw_format_watch_get_type ())
G_DECLARE_FINAL_TYPE (CwFormatWatch, cw_format_watch, CW, FORMAT_WATCH, GObject)

CwFormatWatch *cw_format_watch_new (CwDocument *document);

/* Returns: the format of the document's file, or the kit's own if the file holds everything; or
 * NULL if there is none. */
const CwFormat *cw_format_watch_get_format (CwFormatWatch *watch);
/* Whether the faults have yet to follow an edit. */
gboolean cw_format_watch_is_busy (CwFormatWatch *watch);
/* Whether a fault stops the document's own file from being saved. */
gboolean cw_format_watch_blocks_saving (CwFormatWatch *watch);

/* Adds a CwNotice for each of the current level's faults, and for the first of the others. */
void cw_format_watch_add_notices (CwFormatWatch *watch, GPtrArray *notices);
