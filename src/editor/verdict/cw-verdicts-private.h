/* Shared by the files of this folder that need a display. */
#pragma once

#include "editor/cw-widgets.h"
#include "editor/verdict/cw-verdicts.h"

void cw_verdict_line_attach (CwWindow *window);
void cw_problems_panel_attach (CwWindow *window);
void cw_constraint_form_attach (CwWindow *window);
void cw_verdict_overlays_attach (CwWindow *window);

/* Returns: (transfer none): the menu with an entry that adds each kind of constraint. */
GMenuModel *cw_constraint_kinds_menu (void);

/* What is drawn between the two is faded if it @is_stale. */
void cw_overlay_begin (cairo_t *cr, gboolean is_stale);
void cw_overlay_end (cairo_t *cr, gboolean is_stale);
