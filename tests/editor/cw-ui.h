/* Window tests. The real application runs inside the test, on an X server of its own, and xdotool
 * sends it real pointer and key events. Nothing sleeps: every step waits for what it needs, and
 * fails with a list of the visible widgets after a minute, or CW_TEST_PATIENCE seconds.
 *
 * CW_TEST_DISPLAY=:1 uses a server that is already running, to watch a test.
 *
 * A widget is known by its id in a template, its name, its text, its tooltip or its action. Only
 * mapped, sensitive widgets of the topmost dialog or popover count. "a/b" is b somewhere inside a.
 */
#pragma once

#include "editor/cw-window.h"
#include "support/cw-test-files.h"

/* In place of g_test_init () and g_test_add_func (). Each test starts with default preferences, a
 * new cw_ui_folder () and no window. */
void cw_ui_init (int *argc, char ***argv);
void cw_ui_add_test (const char *path, GTestFunc test);
CwTestFolder *cw_ui_folder (void);
/* Returns: (transfer none): the path of @name there, which holds @text unless that is NULL. */
const char *cw_ui_file (const char *name, const char *text);
/* In place of cw_ui_init (), for a program that is no test. */
void cw_ui_start (void);

/* Opens a window on the file at @path, or for NULL as if no file were given. */
CwWindow *cw_ui_open (const char *path);
/* The same for a new file called @name that holds @text. */
CwWindow *cw_ui_open_text (const char *name, const char *text);
/* The newest editor window, or NULL, and its document. */
CwWindow *cw_ui_window (void);
CwDocument *cw_ui_document (void);
guint cw_ui_count_windows (void);

/* Returns once the application has handled every event so far and drawn the result. */
void cw_ui_settle (void);
/* Returns after the next frame. */
void cw_ui_wait_for_frame (void);
/* Runs the application until @condition holds. */
#define cw_ui_wait_until(condition)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    gint64 cw_ui_start = g_get_monotonic_time ();                                                  \
    while (!(condition))                                                                           \
      cw_ui_wait_a_little (cw_ui_start, G_STRLOC ": " #condition);                                 \
  }                                                                                                \
  G_STMT_END
void cw_ui_wait_a_little (gint64 start_us, const char *what);

/* Returns: the widget, or NULL if it is not there now. A query that ends in '*' matches any text
 * that starts with the rest. */
GtkWidget *cw_ui_try_find (const char *query);
/* Waits for it. */
GtkWidget *cw_ui_find (const char *query);

/* Runs xdotool with the words of the text, then settles. */
void cw_ui_xdotool (const char *format, ...) G_GNUC_PRINTF (1, 2);
/* Keys as xdotool names them, between spaces: "ctrl+z Return". */
void cw_ui_key (const char *keys);
void cw_ui_type (const char *text);

/* Scrolls to the widget and moves the pointer to a point in it, given as fractions of its size. */
void cw_ui_point_at (GtkWidget *widget, double across, double down);
void cw_ui_click_widget (GtkWidget *widget);
void cw_ui_click (const char *query);
/* Clicks the entry, replaces its text and presses Enter. */
void cw_ui_enter (const char *query, const char *text);
/* Drags and drops. */
void cw_ui_drag (const char *from, const char *to);
void cw_ui_drag_widget (GtkWidget *source, GtkWidget *target);
/* Opens the main menu and clicks each entry: cw_ui_menu ("Edit", "Copy", NULL). */
void cw_ui_menu (const char *first, ...) G_GNUC_NULL_TERMINATED;
/* Answers the file chooser that is open or about to open. */
void cw_ui_choose_file (const char *path);
/* Makes an actor the brush, by searching the palette for it. */
void cw_ui_choose_actor (const char *name);

/* Cells of the canvas, which must be in view. A drag moves in one jump. */
void cw_ui_point_at_cell (int x, int y);
void cw_ui_click_cell (int x, int y);
void cw_ui_drag_cells (int x1, int y1, int x2, int y2);

/* Presses Ctrl+S and waits for the save. Returns: (transfer full): the pack that the file holds. */
CwPack *cw_ui_save (void);
/* Saves, and compares a level of the file, laid out at difficulty 1, with rows of symbols. */
#define cw_ui_assert_saved_level(level, rows)                                                      \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autoptr (CwPack) saved_pack = cw_ui_save ();                                                 \
    g_autofree char *saved_rows = cw_ui_level_text (saved_pack, level, 1);                         \
    g_assert_cmpstr (saved_rows, ==, rows);                                                        \
  }                                                                                                \
  G_STMT_END
/* Returns: (transfer full): the level as cw_patch_to_text () spells it. */
char *cw_ui_level_text (const CwPack *pack, int level, int difficulty);

/* Returns: the colour that the widget shows at a point, as 0xRRGGBB. */
guint32 cw_ui_read_pixel (GtkWidget *widget, int x, int y);
/* If CW_TEST_SCREENSHOTS names a folder, saves the screen there as NAME.png. */
void cw_ui_screenshot (const char *name);
