/* The editor's one window. It holds the same document for as long as it lives; everything in it
 * is a part that finds its place, actions and document here. See cw-window-parts.c. */
#pragma once

#include "editor/canvas/cw-canvas-view.h"
#include "editor/cw-application.h"

typedef enum
{
  CW_PLACE_LEVELS, /* the left side shows one of these two */
  CW_PLACE_SHAPES,
  CW_PLACE_TOOLS,     /* over the canvas */
  CW_PLACE_VARIANT,   /* in the header bar: difficulty and seed */
  CW_PLACE_PLAY,      /* in the header bar: the button that starts a playtest */
  CW_PLACE_PALETTE,   /* top right */
  CW_PLACE_INSPECTOR, /* bottom right; it must do with 290 pixels of width */
  CW_PLACE_VERDICT,   /* one line under the canvas, always visible; ellipsize its text */
  CW_PLACE_PROBLEMS,  /* the dock under that line shows one of these two, or neither */
  CW_PLACE_PLAYTEST,
  CW_PLACE_WORKSHOP, /* fills the window; the header bar then has a back button */
  CW_N_PLACES,
} CwPlace;

#define CW_TYPE_WINDOW (cw_window_get_type ())
G_DECLARE_FINAL_TYPE (CwWindow, cw_window, CW, WINDOW, AdwApplicationWindow)

/* Takes @pack; see cw_document_new (). */
CwWindow *cw_window_new (GtkApplication *application, CwPack *pack, const char *path);

CwDocument *cw_window_get_document (CwWindow *window);
CwToolbox *cw_window_get_toolbox (CwWindow *window);
CwCanvasView *cw_window_get_canvas_view (CwWindow *window);

/* Puts a part's widget in its place. Its "map" and "unmap" say when it can be seen, so costly
 * contents can wait for the first "map". */
void cw_window_fill (CwWindow *window, CwPlace place, GtkWidget *widget);
GtkWidget *cw_window_get_part (CwWindow *window, CwPlace place);
/* Opens the side, dock page or workshop that holds @place, and leaves the workshop otherwise. */
void cw_window_reveal (CwWindow *window, CwPlace place);

/* Adds actions as "win.NAME". Give each a line in ui/gtk/menus.ui, and its key a line in
 * cw-shortcuts.c. The first form is for an array, and its handlers get @data. */
#define cw_window_add_actions(window, entries, data)                                               \
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), data)
/* An action that shows and sets a property of @object. */
void cw_window_add_property_action (CwWindow *window, const char *name, gpointer object,
                                    const char *property);
/* An action that shows and sets the preference of that name. */
void cw_window_add_preference_action (CwWindow *window, const char *key);
void cw_window_enable_action (CwWindow *window, const char *name, gboolean enabled);

/* A short message that goes away by itself. It is plain text. */
void cw_window_toast (CwWindow *window, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* For one with a button. Takes @toast, whose title is markup. */
void cw_window_add_toast (CwWindow *window, AdwToast *toast);

/* Shows that slow work is going on, with a button that cancels it, until @cancellable is
 * cancelled or finalized. Work that ends at once shows nothing. */
void cw_window_show_work (CwWindow *window, const char *text, GCancellable *cancellable);
/* Adds how far it has got to that notice. Any thread may call it. */
void cw_work_set_progress (guint n_done, guint n_steps, gpointer cancellable);

/* Whether the window has been closed; work that ends later may still hold a reference to it. */
static inline gboolean
cw_window_is_closed (CwWindow *window)
{
  return gtk_window_get_application (GTK_WINDOW (window)) == NULL;
}
