/* What the files of the playtest part share. */
#pragma once

#include "editor/playtest/cw-playtest.h"
#include "editor/playtest/cw-world-view.h"

#define CW_TYPE_PLAYTEST_PANE (cw_playtest_pane_get_type ())
G_DECLARE_FINAL_TYPE (CwPlaytestPane, cw_playtest_pane, CW, PLAYTEST_PANE, GtkBox)

CwPlaytestPane *cw_playtest_pane_new (CwWindow *window);
CwWorldView *cw_playtest_pane_get_view (CwPlaytestPane *pane);
void cw_playtest_pane_show_runs (CwPlaytestPane *pane);

CwPlay *cw_playtest_get_play (CwWindow *window);
/* Opens the pane and gives it the keys. */
CwPlaytestPane *cw_playtest_reveal (CwWindow *window);

/* @view must be in the pane already. */
void cw_playtest_attach_input (CwWindow *window, CwWorldView *view);
void cw_debug_actions_attach (CwWindow *window);
void cw_run_actions_attach (CwWindow *window);
/* Returns: a popover that lists the current level's runs. */
GtkWidget *cw_run_list_new (CwWindow *window);
