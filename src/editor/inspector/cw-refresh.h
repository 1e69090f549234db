/* Bringing a widget up to date: once however many changes came, only while it can be seen, and
 * after the window has drawn the change itself. */
#pragma once

#include "editor/cw-document.h"

#include <gtk/gtk.h>

typedef void (*CwRefreshFunc) (gpointer widget);

/* Calls @refresh after any of @parts of the pack or @view_parts has changed, and at first. */
void cw_refresh_follow (gpointer widget, CwDocument *document, CwParts parts,
                        CwViewParts view_parts, CwRefreshFunc refresh);
void cw_refresh_queue (gpointer widget);
void cw_refresh_now (gpointer widget);
gboolean cw_refresh_is_due (gpointer widget);
