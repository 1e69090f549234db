/* Editing constraints and choosing stand-ins, with real pointer and key events. */
#include "editor/cw-ui-verdicts.h"
#include "editor/cw-verdict-packs.h"

static void
open_easy_levels (void)
{
  cw_ui_search_without_limit ();
  cw_ui_open_text ("pack.xml", CW_PACK (CW_EASY_LEVEL ("A", "") CW_EASY_LEVEL ("B", "")));
}

static void
begin_constraint (const char *kind)
{
  cw_ui_click ("Add a Constraint");
  cw_ui_click (kind);
}

/* Without Enter: a number that was only typed must count too. */
static void
type_parameter (const char *name, const char *text)
{
  g_autofree char *query = g_strdup_printf ("parameters/%s/GtkText", name);

  cw_ui_click (query);
  cw_ui_key ("ctrl+a");
  cw_ui_type (text);
}

static void
test_a_constraint_is_added_changed_and_removed (void)
{
  open_easy_levels ();
  begin_constraint ("Holds the right number of an actor");
  cw_ui_click ("parameters/actor/value");
  cw_ui_enter ("CwActorChooser/search", "diamond");
  cw_ui_click ("Add");
  cw_ui_find ("constraint-1/Met.*");

  cw_ui_click ("palette/Diamond");
  cw_ui_click_cell (1, 3);
  cw_ui_find ("constraint-1/Broken.*");
  cw_ui_find ("verdict/1 constraint broken");
  g_assert_cmpstr (gtk_image_get_icon_name (GTK_IMAGE (cw_ui_find ("level-1/badge"))), ==,
                   "dialog-warning-symbolic");

  cw_ui_click ("constraint-1/edit");
  cw_ui_click ("shared");
  type_parameter ("max", "2");
  cw_ui_screenshot ("constraint-form");
  cw_ui_click ("Change");
  cw_ui_find ("constraint-1/Met.*");
  cw_ui_click ("level-2");
  cw_ui_find ("constraint-1/Every level: *");

  g_autoptr (CwPack) with = cw_ui_save ();
  g_assert_cmpuint (cw_pack_level (with, 0)->requirements->len, ==, 0);
  g_assert_cmpuint (with->requirements->len, ==, 1);
  g_assert_cmpstr (cw_requirement_text (with->requirements->pdata[0], "actor"), ==, "diamond");
  g_assert_cmpint (cw_requirement_number (with->requirements->pdata[0], "max"), ==, 2);

  cw_ui_click ("constraint-1/remove");

  g_autoptr (CwPack) without = cw_ui_save ();
  g_assert_cmpuint (without->requirements->len, ==, 0);
  cw_ui_key ("ctrl+z");
  cw_ui_find ("constraint-1/Met.*");
}

static void
test_a_shortcut_is_found_watched_and_closed (void)
{
  open_easy_levels ();
  cw_ui_key ("s");
  cw_ui_drag_cells (4, 1, 5, 1);
  begin_constraint ("Cannot be won without entering a region");
  cw_ui_click ("Add");
  cw_ui_find ("constraint-1/Broken.*");
  cw_ui_click ("constraint-1/text");
  cw_ui_screenshot ("constraint-broken");
  cw_ui_click ("constraint-1/watch");
  g_assert_cmpint (cw_ui_watch_to_the_end (), ==, CW_WON);

  cw_ui_click ("Problems");
  cw_ui_click ("palette/Steel wall");
  cw_ui_click ("tool-brush");
  cw_ui_menu ("Edit", "Select None", NULL);
  cw_ui_drag_cells (4, 2, 4, 3);
  cw_ui_find ("constraint-1/Met.*");
}

static void
test_every_kind_can_be_added (void)
{
  guint n_kinds = 0;

  g_settings_set_double (cw_preferences (), "check-seconds", 0.2);
  cw_ui_open_text ("pack.xml", CW_PACK (CW_EASY_LEVEL ("A", "")));
  for (; cw_requirement_kinds[n_kinds].name; n_kinds++)
    {
      begin_constraint (cw_requirement_kinds[n_kinds].label);
      cw_ui_click ("Add");
    }

  g_autoptr (CwPack) pack = cw_ui_save ();
  const GPtrArray *saved = cw_pack_level (pack, 0)->requirements;
  g_assert_cmpuint (saved->len, ==, n_kinds);
  for (guint i = 0; i < n_kinds; i++)
    g_assert_true (((const CwRequirement *) saved->pdata[i])->kind == &cw_requirement_kinds[i]);
}

static void
test_what_bdcff_lacks_is_seen_at_once_and_gets_a_stand_in (void)
{
  cw_ui_open_text ("pack.bd", "[BDCFF]\n[game]\n[cave]\nName=One\nSize=5 1\n[map]\nP...X\n[/map]\n"
                              "[/cave]\n[/game]\n[/BDCFF]\n");
  cw_ui_click ("palette/Boulder");
  cw_ui_click ("inspector/win.new-actor");
  cw_ui_enter ("form", "Pebble");
  cw_ui_click_cell (2, 0);
  cw_ui_find ("verdict/unsaveable");
  cw_ui_find ("problems/BDCFF has no element for “pebble”");

  cw_ui_click ("Stand-ins…");
  cw_ui_click ("pebble/value");
  cw_ui_enter ("CwActorChooser/search", "diamond");
  cw_ui_click ("states/Usual");
  cw_ui_click ("Use Stand-ins");
  cw_ui_wait_until (!cw_ui_try_find ("verdict/unsaveable"));
  g_assert_null (cw_ui_try_find ("Stand-ins…"));

  cw_ui_key ("ctrl+s");
  cw_ui_click ("Save Anyway");
  cw_ui_wait_until (!cw_document_is_dirty (cw_ui_document ()));

  g_autofree char *text = cw_test_read_file (cw_document_get_path (cw_ui_document ()));
  cw_assert_contains (text, "P.d.X");
  cw_ui_key ("ctrl+z");
  cw_ui_find ("verdict/unsaveable");
}

int
main (int argc, char **argv)
{
  cw_ui_init (&argc, &argv);
  cw_ui_add_test ("/constraints/edit", test_a_constraint_is_added_changed_and_removed);
  cw_ui_add_test ("/constraints/shortcut", test_a_shortcut_is_found_watched_and_closed);
  cw_ui_add_test ("/constraints/every-kind", test_every_kind_can_be_added);
  cw_ui_add_test ("/constraints/stand-ins",
                  test_what_bdcff_lacks_is_seen_at_once_and_gets_a_stand_in);
  return g_test_run ();
}
