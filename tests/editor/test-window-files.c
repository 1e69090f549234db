/* Opening, saving, exporting and keeping work safe, in the real window. */
#include "editor/cw-ui-packs.h"
#include "editor/cw-ui.h"
#include "editor/files/cw-job.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

constexpr int NOBODY = 65534;
#define PLAIN_PACK CW_PACK (CW_DIRT_LEVEL ("One"))

static void
assert_file_holds (const char *path, const char *part)
{
  g_autofree char *text = cw_test_read_file (path);

  cw_assert_contains (text, part);
}

static const char *
level_name (void)
{
  return cw_document_get_level (cw_ui_document ())->name;
}

static void
test_a_failed_load_changes_nothing (void)
{
  cw_ui_open_text ("pack.xml", PLAIN_PACK);
  cw_ui_click_cell (0, 0);
  cw_ui_key ("ctrl+o");
  cw_ui_choose_file (cw_ui_file ("bad.xml", CW_PACK ("<level")));
  cw_ui_find ("The Pack Cannot Be Opened");
  cw_ui_screenshot ("failed-load");
  cw_ui_click ("Close");
  g_assert_cmpuint (cw_ui_count_windows (), ==, 1);
  g_assert_cmpstr (cw_piece_text (cw_document_get_piece_at (cw_ui_document (), 0, 0)), ==, "wall");
}

static void
test_warnings_are_shown (void)
{
  cw_ui_open_text (
      "odd.bd",
      "[BDCFF]\n[game]\n[cave]\n[objects]\nLine=1\n[/objects]\n[/cave]\n[/game]\n[/BDCFF]\n");
  cw_ui_find ("Opened with 1 warning");
  cw_ui_click ("Details");
  cw_assert_contains (gtk_label_get_text (GTK_LABEL (cw_ui_find ("• *"))), "odd.bd:5:");
}

static void
test_a_failed_save_keeps_the_work (void)
{
  const char *path = cw_ui_file ("pack.xml", PLAIN_PACK);

  cw_ui_open (path);
  cw_ui_click_cell (0, 0);
  g_assert_cmpint (g_unlink (path), ==, 0);
  g_assert_cmpint (g_mkdir (path, 0700), ==, 0);
  cw_ui_key ("ctrl+w");
  cw_ui_click ("Save");
  cw_ui_find ("The Pack Cannot Be Saved");
  cw_ui_click ("Close");
  g_assert_true (cw_document_is_dirty (cw_ui_document ()));
  g_assert_cmpint (g_rmdir (path), ==, 0);
  cw_ui_assert_saved_level (0, "w......\n.......\n.......\n.......\n.......\n");
}

/* A limit on the size of files fails a write half way, as a full disk does. */
static void
test_a_full_disk_leaves_the_old_file (void)
{
  const char *path = cw_ui_file ("pack.xml", PLAIN_PACK);
  struct rlimit usual;

  cw_ui_open (path);
  cw_ui_click_cell (0, 0);
  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 64, usual.rlim_max }));
  cw_ui_key ("ctrl+s");
  cw_ui_find ("The Pack Cannot Be Saved");
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));
  assert_file_holds (path, PLAIN_PACK);
  cw_ui_click ("Save As…");
  cw_ui_choose_file (cw_ui_file ("other.xml", NULL));
  cw_ui_wait_until (!cw_document_is_dirty (cw_ui_document ()));
  assert_file_holds (cw_ui_file ("other.xml", NULL), "w......");
}

/* No folder is read-only to root, who must be somebody else for a moment. */
static void
test_a_read_only_folder_is_reported (void)
{
  uid_t user = geteuid ();
  const char *path = cw_ui_file ("pack.xml", PLAIN_PACK);

  cw_ui_open (path);
  cw_ui_click_cell (0, 0);
  g_assert_no_errno (g_chmod (cw_ui_folder ()->path, 0555));
  g_assert_no_errno (seteuid (user == 0 ? NOBODY : user));
  cw_ui_key ("ctrl+s");
  cw_ui_find ("The Pack Cannot Be Saved");
  g_assert_no_errno (seteuid (user));
  g_assert_no_errno (g_chmod (cw_ui_folder ()->path, 0700));
  cw_ui_click ("Close");
  assert_file_holds (path, PLAIN_PACK);
  g_assert_true (cw_document_is_dirty (cw_ui_document ()));
}

static void
test_closing_asks (void)
{
  const char *path = cw_ui_file ("pack.xml", PLAIN_PACK);

  cw_ui_open (path);
  cw_ui_click_cell (0, 0);
  cw_ui_key ("ctrl+q");
  cw_ui_click ("Cancel");
  cw_ui_key ("ctrl+w");
  cw_ui_click ("Discard");
  cw_ui_wait_until (!cw_ui_window ());
  assert_file_holds (path, PLAIN_PACK);

  cw_ui_open (path);
  cw_ui_click_cell (1, 0);
  cw_ui_key ("ctrl+w");
  cw_ui_click ("Save");
  cw_ui_wait_until (!cw_ui_window ());
  assert_file_holds (path, ".w.....");
}

static void
test_outside_changes_reload_or_ask (void)
{
  cw_ui_open_text ("pack.xml", PLAIN_PACK);
  cw_ui_file ("pack.xml", CW_PACK (CW_DIRT_LEVEL ("Second")));
  cw_ui_wait_until (g_str_equal (level_name (), "Second"));
  g_assert_false (cw_document_is_dirty (cw_ui_document ()));

  cw_ui_click_cell (0, 0);
  cw_ui_file ("pack.xml", CW_PACK (CW_DIRT_LEVEL ("Third")));
  cw_ui_click ("Reload");
  g_assert_cmpstr (level_name (), ==, "Third");
  cw_ui_key ("ctrl+z");
  g_assert_cmpstr (cw_piece_text (cw_document_get_piece_at (cw_ui_document (), 0, 0)), ==, "wall");

  cw_ui_file ("pack.xml", CW_PACK (CW_DIRT_LEVEL ("Fourth")));
  cw_ui_click ("Keep My Version");
  g_autoptr (CwPack) saved = cw_ui_save ();
  g_assert_cmpstr (cw_pack_level (saved, 0)->name, ==, "Second");
}

static void
test_a_file_broken_outside_is_not_replaced_unasked (void)
{
  const char *path = cw_ui_file ("pack.xml", PLAIN_PACK);

  cw_ui_open (path);
  cw_ui_file ("pack.xml", "<pack half written");
  cw_ui_find ("The file has changed and cannot be reloaded");
  cw_ui_key ("ctrl+s");
  cw_ui_find ("Replace the File?");
  assert_file_holds (path, "half written");
  cw_ui_click ("Replace");
  cw_ui_wait_until (!cw_document_is_dirty (cw_ui_document ()));
  assert_file_holds (path, "One");
}

static void
export_to (const char *format, const char *path)
{
  cw_ui_key ("ctrl+e");
  cw_ui_click (format);
  cw_ui_screenshot ("export");
  cw_ui_click ("Export…");
  cw_ui_choose_file (path);
}

static void
test_losses_are_told_first (void)
{
  const char *path = cw_ui_file ("pack.bd", NULL);

  cw_ui_open_text ("pack.xml", CW_PACK ("<require check='solvable'/>" CW_DIRT_LEVEL ("One")));
  export_to ("Boulder Dash*", path);
  cw_ui_find ("Leave Some of the Pack Out?");
  cw_ui_screenshot ("losses");
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
  cw_ui_click ("Export Anyway");
  cw_ui_find ("Exported “pack.bd”");
  assert_file_holds (path, "Name=One");
  g_assert_true (g_str_has_suffix (cw_document_get_path (cw_ui_document ()), "pack.xml"));
}

static void
test_enter_exports_to_the_games_own_format (void)
{
  cw_ui_open_text ("pack.xml", PLAIN_PACK);
  cw_ui_key ("ctrl+e");
  cw_ui_find ("Only this level");
  cw_ui_key ("Return");
  cw_ui_choose_file (cw_ui_file ("caves", NULL));
  cw_ui_find ("Exported “caves.bd”");
  assert_file_holds (cw_ui_file ("caves.bd", NULL), "Name=One");
}

static void
test_what_would_play_differently_is_not_written (void)
{
  const char *path = cw_ui_file ("pack.bd", NULL);

  cw_ui_open_text ("pack.xml", CW_PACK ("<actor id='gnat' class='wall-follower' name='Gnat' "
                                        "group='Basics'/>" CW_DIRT_LEVEL ("One")));
  cw_ui_click ("palette/Gnat");
  cw_ui_click_cell (0, 0);
  cw_ui_key ("ctrl+shift+s");
  cw_ui_choose_file (path);
  cw_ui_find ("This Format Cannot Hold the Pack");
  cw_ui_click ("Cancel");
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
  g_assert_true (cw_document_is_dirty (cw_ui_document ()));
}

static void
test_a_recent_pack_opens_in_another_window (void)
{
  gtk_window_destroy (GTK_WINDOW (cw_ui_open_text ("first_pack.xml", PLAIN_PACK)));
  cw_ui_open_text ("second.xml", CW_PACK (CW_DIRT_LEVEL ("Two")));
  cw_ui_menu ("Open Recent", "first_pack.xml", NULL);
  cw_ui_wait_until (cw_ui_count_windows () == 2);
  g_assert_cmpstr (level_name (), ==, "One");
}

static gboolean
recovery_file_holds (const char *part)
{
  g_autofree char *folder =
      g_build_filename (g_get_user_state_dir (), "cavewright", "recovery", NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  for (const char *name; dir && (name = g_dir_read_name (dir));)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autofree char *text = NULL;

      if (g_str_has_suffix (name, ".xml") && g_file_get_contents (path, &text, NULL, NULL)
          && strstr (text, part))
        return TRUE;
    }
  return FALSE;
}

static void
test_discarded_work_is_not_offered_back (void)
{
  cw_ui_open_text ("pack.xml", PLAIN_PACK);
  cw_ui_click_cell (3, 0);
  cw_ui_wait_until (recovery_file_holds ("...w..."));
  cw_ui_key ("ctrl+w");
  cw_ui_click ("Discard");
  cw_ui_wait_until (!cw_ui_window () && !cw_job_any_running ());
  g_assert_false (recovery_file_holds ("...w..."));
}

static void
test_a_killed_editor_offers_its_work_back (void)
{
  const char *path = cw_ui_file ("doomed.xml", PLAIN_PACK);
  g_autoptr (GSubprocess) editor =
      g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, CW_BUILD_DIR "/src/cavewright", path, NULL);

  g_assert_nonnull (editor);
  cw_ui_xdotool (
      "mousemove 400 15 search --sync --onlyvisible --name ^doomed.xml$ windowfocus --sync");
  cw_ui_xdotool ("key Right Right Right Return");
  cw_ui_wait_until (recovery_file_holds ("..w...."));

  /* Work that another editor still holds is not on offer. */
  gtk_window_destroy (GTK_WINDOW (cw_ui_open (NULL)));
  g_assert_false (cw_job_any_running ());
  g_assert_null (cw_ui_try_find ("Recover"));

  g_subprocess_force_exit (editor);
  g_assert_true (g_subprocess_wait (editor, NULL, NULL));
  cw_ui_open (NULL);
  cw_ui_find ("Recover");
  cw_ui_screenshot ("recover");
  cw_ui_click ("Recover");
  cw_ui_wait_until (g_strcmp0 (cw_document_get_path (cw_ui_document ()), path) == 0);
  assert_file_holds (path, PLAIN_PACK);
  cw_ui_assert_saved_level (0, "..w....\n.......\n.......\n.......\n.......\n");
  cw_ui_wait_until (!recovery_file_holds ("..w...."));
}

int
main (int argc, char **argv)
{
  cw_ui_init (&argc, &argv);
  cw_ui_add_test ("/files/failed-load", test_a_failed_load_changes_nothing);
  cw_ui_add_test ("/files/warnings", test_warnings_are_shown);
  cw_ui_add_test ("/files/failed-save", test_a_failed_save_keeps_the_work);
  cw_ui_add_test ("/files/full-disk", test_a_full_disk_leaves_the_old_file);
  cw_ui_add_test ("/files/read-only", test_a_read_only_folder_is_reported);
  cw_ui_add_test ("/files/closing", test_closing_asks);
  cw_ui_add_test ("/files/outside", test_outside_changes_reload_or_ask);
  cw_ui_add_test ("/files/broken-outside", test_a_file_broken_outside_is_not_replaced_unasked);
  cw_ui_add_test ("/files/losses", test_losses_are_told_first);
  cw_ui_add_test ("/files/quick-export", test_enter_exports_to_the_games_own_format);
  cw_ui_add_test ("/files/inexpressible", test_what_would_play_differently_is_not_written);
  cw_ui_add_test ("/files/recent", test_a_recent_pack_opens_in_another_window);
  cw_ui_add_test ("/files/discarded", test_discarded_work_is_not_offered_back);
  cw_ui_add_test ("/files/killed", test_a_killed_editor_offers_its_work_back);
  return g_test_run ();
}
