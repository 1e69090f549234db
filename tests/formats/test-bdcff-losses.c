/* What BDCFF cannot hold is named, and stops an export exactly when it would change play. */
#include "formats/bdcff/cw-bdcff.h"
#include "support/cw-test-bdcff.h"
#include "support/cw-test-cases.h"

#define PACK(lines) "<pack format='1' kit='boulder-dash'>" lines "</pack>"
#define LEVEL(lines) "<level name='L' width='3' height='1'>" lines "</level>"
#define ROW "<map><row>Pr.</row></map>"
#define SET(actor, name, value) "<set actor='" actor "' name='" name "' value='" value "'/>"
#define POINT(piece) "<shapes><point actor='" piece "'/></shapes>"
#define BALLOON "<actor id='balloon' extends='boulder'/>"

typedef struct
{
  const char *name;
  const char *pack;
  /* A line for each: '!' if it alters play, then its level and its actor. */
  const char *losses;
} Case;

static const Case cases[] = {
  { "property", PACK (SET ("clock", "time", "9 8") LEVEL (SET ("boulder", "push-chance", "1") ROW)),
    "" },
  { "no-property", PACK (LEVEL (ROW) LEVEL (SET ("dirt", "round", "true") ROW)), "!1 dirt\n" },
  { "rule-with-no-property", PACK (SET ("blasts", "chained", "true") LEVEL (ROW)), "!0 blasts\n" },
  { "value-with-no-word", PACK (LEVEL (SET ("edges", "wrap", "none") ROW)), "!0 edges\n" },
  { "key-has-one-value", PACK (LEVEL (SET ("goal", "value", "1 2") ROW)), "!0 goal\n" },
  { "same-value-five-times", PACK (LEVEL (SET ("goal", "value", "2 2 2") ROW)), "" },
  { "value-it-would-have-anyway",
    PACK (LEVEL (SET ("boulder", "push-chance", "0.5") SET ("nut", "push-chance", "0.50")
                     SET ("boulder", "lands-as", "boulder") SET ("boulder", "round", "true") ROW)),
    "" },
  { "heir-left-behind",
    PACK (LEVEL (SET ("boulder", "push-chance", "0.5") SET ("nut", "push-chance", "0.25")
                     POINT ("nut"))),
    "!0 nut\n" },
  { "one-state",
    PACK (LEVEL ("<set actor='boulder' state='falling' name='push-chance' value='1'/>" ROW)),
    "!0 boulder\n" },
  { "absent-actor", PACK (LEVEL (SET ("slime", "round", "true") ROW)), " 0 slime\n" },
  { "actor-made-in-play", PACK (LEVEL (SET ("player", "blastproof", "true") ROW)), "!0 player\n" },
  { "cosmetic", PACK (LEVEL (SET ("boulder", "looks-like", "wall") ROW)), " 0 boulder\n" },
  { "lives-of-a-level", PACK (LEVEL (SET ("session", "lives", "5") ROW)), " 0 session\n" },
  { "none-selectable", PACK (SET ("session", "selectable", "false") LEVEL (ROW)), " 0 -\n" },
  { "own-actor-unused", PACK (BALLOON LEVEL (ROW)), " -1 balloon\n" },
  { "own-actor-drawn", PACK (BALLOON LEVEL (POINT ("balloon"))), " -1 balloon\n!0 balloon\n" },
  { "own-actor-as-ground", PACK (BALLOON LEVEL (SET ("ground", "fill", "balloon"))),
    " -1 balloon\n!0 ground\n" },
  { "own-rule", PACK ("<rule id='extra' class='flag'/>" LEVEL (ROW)), "!-1 extra\n" },
  { "replaced-actor", PACK ("<actor id='start' class='static'/>" LEVEL (POINT ("start"))),
    " -1 start\n!0 start\n" },
  { "replaced-values", PACK ("<actor id='lava' class='static'/>" LEVEL (POINT ("lava"))),
    " -1 lava\n!0 lava\n!0 lava\n!0 lava\n" },
  { "placed-value", PACK (LEVEL (POINT ("boulder{push-chance=1}"))), "!0 boulder\n" },
  { "mark-with-no-name", PACK (LEVEL (POINT ("wall:moved"))), "!0 wall\n" },
  { "drawn-nothing", PACK (LEVEL (POINT ("nothing"))), "!0 -\n" },
  { "threshold-beyond-area", PACK (LEVEL (SET ("amoeba", "threshold", "4") ROW)), " 0 amoeba\n" },
  { "requirement", PACK (LEVEL (ROW "<require check='solvable'/>")), " 0 -\n" },
  { "two-players", PACK (LEVEL (ROW "<run moves='r+l'/>")), " 0 -\n" },
  { "unknown-detail", PACK ("<detail name='licence'>x</detail>" LEVEL (ROW)), " -1 -\n" },
  { "two-lines", PACK ("<detail name='author'>a\nb</detail>" LEVEL (ROW)), " -1 -\n" },
};

static char *
list_losses (const CwPack *pack)
{
  g_autoptr (GArray) losses = cw_format_find_losses (&cw_format_bdcff, pack);
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < losses->len; i++)
    {
      const CwLoss *loss = &g_array_index (losses, CwLoss, i);

      g_test_message ("%s", loss->message);
      g_string_append_printf (list, "%c%d %s\n", loss->alters_play ? '!' : ' ', loss->level,
                              loss->actor ? loss->actor : "-");
    }
  return g_string_free (list, FALSE);
}

static void
test_case (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (CwPack) pack = cw_test_parse_pack ("t.xml", test->pack);
  g_autofree char *losses = list_losses (pack);
  g_autoptr (GBytes) export = cw_pack_save_bytes (pack, "t.bd", NULL, NULL);

  g_assert_cmpstr (losses, ==, test->losses);
  g_assert_cmpint (export == NULL, ==, strchr (losses, '!') != NULL);
}

static void
test_floor (void)
{
  g_autoptr (CwPack) pack = cw_test_parse_pack ("t.xml", PACK (LEVEL (ROW)));
  CwPiece *floor = cw_level_ensure_layer (cw_pack_level (pack, 0), CW_LAYER_FLOOR, CW_NO_PIECE);
  g_autofree char *bare = list_losses (pack);

  floor[1] = cw_piece_new ("dirt", NULL);
  g_autofree char *covered = list_losses (pack);
  g_assert_cmpstr (bare, ==, "");
  g_assert_cmpstr (covered, ==, "!0 -\n");
}

static void
test_too_large_for_gdash (void)
{
  g_autoptr (CwPack) pack = cw_test_parse_pack ("t.xml", PACK (LEVEL (ROW)));

  for (int i = 0; i < 2; i++)
    {
      CwLevel *level = cw_level_new ("", CW_MAX_LEVEL_SIDE, CW_MAX_LEVEL_SIDE);

      cw_level_ensure_layer (level, CW_LAYER_MAP, pack->kit->empty);
      g_ptr_array_add (pack->levels, level);
      g_autofree char *losses = list_losses (pack);
      g_assert_cmpstr (losses, ==, i == 0 ? "" : " -1 -\n");
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    cw_test_add (test_case, &cases[i], "/bdcff/losses/%s", cases[i].name);
  g_test_add_func ("/bdcff/losses/floor", test_floor);
  g_test_add_func ("/bdcff/losses/too-large-for-gdash", test_too_large_for_gdash);
  return g_test_run ();
}
