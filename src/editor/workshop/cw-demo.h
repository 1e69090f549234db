/* A level that plays the same moves over and over, until somebody takes over with the keys. */
#pragma once

#include "editor/playtest/cw-world-view.h"

#include <adwaita.h>

#define CW_TYPE_DEMO (cw_demo_get_type ())
G_DECLARE_FINAL_TYPE (CwDemo, cw_demo, CW, DEMO, AdwBin)

CwDemo *cw_demo_new (void);
CwPlay *cw_demo_get_play (CwDemo *demo);
CwWorldView *cw_demo_get_view (CwDemo *demo);

/* Takes @painter, and keeps a reference to @moves, an array of CwMove. */
void cw_demo_load (CwDemo *demo, CwRules *rules, CwPainter *painter, GArray *moves);
void cw_demo_restart (CwDemo *demo);
/* While it is held it shows the level as it starts, and costs no frames. */
void cw_demo_set_held (CwDemo *demo, gboolean held);
