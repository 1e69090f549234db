/* A list of notices, each with the buttons that suit it. Clicking one marks its cells on the
 * canvas, for as long as the matter lasts or until it is clicked again. */
#pragma once

#include "editor/cw-window.h"
#include "editor/verdict/cw-notices.h"

#define CW_TYPE_NOTICE_LIST (cw_notice_list_get_type ())
G_DECLARE_FINAL_TYPE (CwNoticeList, cw_notice_list, CW, NOTICE_LIST, AdwBin)

/* @label is its accessible name. */
CwNoticeList *cw_notice_list_new (CwWindow *window, const char *label);
/* Takes @notices. Stale ones are faded. @placeholder is shown if there are none. */
void cw_notice_list_show (CwNoticeList *list, GPtrArray *notices, gboolean is_stale,
                          const char *placeholder);
