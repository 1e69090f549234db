/* The parts of the window. Each is one function that fills its places and adds its actions. */
#include "editor/canvas/cw-tool-bar.h"
#include "editor/cw-actions.h"
#include "editor/cw-window-private.h"
#include "editor/files/cw-files.h"
#include "editor/inspector/cw-inspector.h"
#include "editor/lists/cw-level-list.h"
#include "editor/lists/cw-shape-list.h"
#include "editor/palette/cw-palette.h"
#include "editor/playtest/cw-playtest.h"
#include "editor/verdict/cw-verdicts.h"
#include "editor/workshop/cw-workshop.h"

/* In this order: a part may use those before it. */
/* clang-format off */
static void (*const parts[]) (CwWindow *window) = {
  cw_files_attach,
  cw_history_actions_attach,
  cw_tool_bar_attach,
  cw_level_list_attach,
  cw_level_actions_attach,
  cw_resize_form_attach,
  cw_shape_list_attach,
  cw_selection_actions_attach,
  cw_replace_form_attach,
  cw_palette_attach,
  cw_playtest_attach,
  cw_inspector_attach,
  cw_verdicts_attach,
  cw_workshop_attach,
};
/* clang-format on */

void
cw_window_attach_parts (CwWindow *window)
{
  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    parts[i](window);
}
