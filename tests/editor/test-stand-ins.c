/* What a format cannot hold, and stand-ins for it. No display is needed. */
#include "editor/cw-verdict-packs.h"
#include "editor/verdict/cw-format-watch.h"
#include "editor/verdict/cw-notices.h"
#include "editor/verdict/cw-stand-ins.h"
#include "model/edit/cw-paint.h"
#include "support/cw-test-files.h"

#define ACTORS                                                                                     \
  "<actor id='pebble' extends='boulder'/><actor id='grit' extends='pebble'/>"                      \
  "<actor id='wasp' extends='firefly'/><actor id='post' class='static'/>"

static const CwFormat *
bdcff (void)
{
  return cw_format_for_kit ("boulder-dash");
}

static CwPiece *
cell_at (const CwPack *pack, int x, int y)
{
  return &cw_pack_level (pack, 0)->layers[CW_LAYER_MAP][y * 7 + x];
}

static guint
count_faults (const CwPack *pack)
{
  g_autoptr (GArray) faults = cw_format_find_faults (bdcff (), pack);

  return faults->len;
}

static void
fit (CwPack *pack)
{
  g_autoptr (GArray) stand_ins = cw_stand_ins_suggest (bdcff (), pack);

  g_assert_cmpuint (count_faults (pack), >, 0);
  cw_stand_ins_apply (stand_ins, bdcff (), pack);
  g_assert_cmpuint (count_faults (pack), ==, 0);
}

static void
test_the_nearest_actor_of_the_kit_stands_in (void)
{
  static const char *const cases[][2] = {
    { "grit", "boulder" },
    { "wasp:down", "firefly:down" },
    { "post", "dirt" },
    { "wall{round=false}", "wall" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (CwPack) pack =
          cw_test_parse_pack ("p.xml", CW_PACK (ACTORS CW_EASY_LEVEL ("A", "")));

      *cell_at (pack, 1, 1) = cw_piece_from_literal (cases[i][0]);
      fit (pack);
      g_assert_cmpstr (cw_piece_text (*cell_at (pack, 1, 1)), ==, cases[i][1]);
    }
}

static void
test_the_designers_choice_stands_in (void)
{
  g_autoptr (CwPack) pack = cw_test_parse_pack ("p.xml", CW_PACK (ACTORS CW_EASY_LEVEL ("A", "")));

  *cell_at (pack, 1, 1) = cw_piece_from_literal ("wasp:down");

  g_autoptr (GArray) stand_ins = cw_stand_ins_suggest (bdcff (), pack);
  g_assert_cmpuint (stand_ins->len, ==, 1);
  g_array_index (stand_ins, CwStandIn, 0).piece = cw_piece_from_literal ("wall");
  cw_stand_ins_apply (stand_ins, bdcff (), pack);
  g_assert_cmpstr (cw_piece_text (*cell_at (pack, 1, 1)), ==, "wall");
  g_assert_nonnull (cw_pack_find_actor (pack, "wasp", NULL));
}

static void
test_only_the_values_at_fault_are_dropped (void)
{
  g_autoptr (CwPack) pack = cw_test_parse_pack (
      "p.xml", CW_PACK ("<set actor='dirt' name='round' value='true'/>"
                        "<set actor='clock' name='time' value='77'/>" CW_EASY_LEVEL ("A", "")));
  CwSettings *settings = cw_pack_level (pack, 0)->settings;

  cw_settings_set (settings, "diamond", NULL, "round", "false");
  fit (pack);
  g_assert_cmpuint (pack->settings->len, ==, 1);
  g_assert_cmpstr (cw_settings_get (pack->settings, "clock", NULL, "time"), ==, "77");
  g_assert_cmpuint (settings->len, ==, 1);
  g_assert_cmpstr (cw_settings_get (settings, "goal", NULL, "required"), ==, "1");
}

static void
test_a_redefined_actor_gets_the_kits_value_back (void)
{
  g_autoptr (CwPack) pack = cw_test_parse_pack ("p.xml", CW_PACK (CW_EASY_LEVEL ("A", "")));
  CwActor *dirt = cw_actor_copy (cw_pack_find_actor (pack, "dirt", NULL));

  cw_settings_set (dirt->settings, NULL, NULL, "diggable", "false");
  g_ptr_array_add (pack->actors, dirt);
  fit (pack);
  g_assert_cmpuint (pack->actors->len, ==, 1);
}

static GPtrArray *
await_notices (CwFormatWatch *watch)
{
  GPtrArray *notices = cw_notices_new ();

  while (cw_format_watch_is_busy (watch))
    g_main_context_iteration (NULL, TRUE);
  cw_format_watch_add_notices (watch, notices);
  return notices;
}

static void
test_the_watch_follows_edits_and_the_file (void)
{
  g_autoptr (CwDocument) document =
      cw_document_new (cw_test_parse_pack ("p.xml", CW_PACK (ACTORS CW_EASY_LEVEL ("A", "")
                                                                 CW_EASY_LEVEL ("B", ""))),
                       "p.xml");
  g_autoptr (CwFormatWatch) watch = cw_format_watch_new (document);
  g_autoptr (GPtrArray) at_first = await_notices (watch);
  CwEdit *edit = cw_document_edit (document, "Paint");

  g_assert_cmpuint (at_first->len, ==, 0);
  cw_edit_put_piece (edit, 0, 4, 1, cw_piece_from_literal ("pebble"));
  cw_edit_end (edit);

  g_autoptr (GPtrArray) as_xml = await_notices (watch);
  const CwNotice *notice = as_xml->pdata[0];
  g_assert_cmpstr (notice->text, ==, "BDCFF has no element for “pebble”");
  g_assert_true (notice->has_stand_in);
  g_assert_cmpmem (notice->cells->data, notice->cells->len * sizeof (CwPoint), (&(CwPoint){ 4, 1 }),
                   sizeof (CwPoint));
  g_assert_false (cw_format_watch_blocks_saving (watch));

  cw_document_mark_saved (document, "p.bd", 0);
  cw_document_set_level_index (document, 1);

  g_autoptr (GPtrArray) as_bdcff = await_notices (watch);
  g_assert_cmpint (((CwNotice *) as_bdcff->pdata[0])->level, ==, 0);
  g_assert_true (cw_format_watch_blocks_saving (watch));
  cw_document_undo (document);

  g_autoptr (GPtrArray) undone = await_notices (watch);
  g_assert_cmpuint (undone->len, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/stand-ins/nearest", test_the_nearest_actor_of_the_kit_stands_in);
  g_test_add_func ("/stand-ins/chosen", test_the_designers_choice_stands_in);
  g_test_add_func ("/stand-ins/values", test_only_the_values_at_fault_are_dropped);
  g_test_add_func ("/stand-ins/redefined", test_a_redefined_actor_gets_the_kits_value_back);
  g_test_add_func ("/stand-ins/watch", test_the_watch_follows_edits_and_the_file);
  return g_test_run ();
}
