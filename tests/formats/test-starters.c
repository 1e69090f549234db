/* The starter packs, which every new user sees, can be won. So can the frozen ones, which stand for
 * the packs that people have already made and are never edited. */
#include "check/cw-recording.h"
#include "classes/cw-registry.h"
#include "formats/cw-kits.h"
#include "support/cw-test-cases.h"
#include "support/cw-test-game.h"
#include "support/cw-test-packs.h"

static void
assert_won (const CwPack *pack, gboolean as_recorded)
{
  g_assert_cmpuint (pack->levels->len, >=, 5);
  for (guint i = 0; i < pack->levels->len; i++)
    {
      const CwLevel *level = cw_pack_level (pack, i);

      g_assert_cmpuint (level->runs->len, >, 0);

      const CwRun *run = level->runs->pdata[0];
      g_autoptr (CwRules) rules = cw_rules_new (pack, level, run->difficulty, run->seed, NULL);
      g_autoptr (CwWorld) world = cw_world_new (rules);
      cw_test_play (world, run->moves);
      g_assert_cmpint (world->outcome, ==, CW_WON);
      if (as_recorded)
        g_assert_true (cw_run_is_current (run, rules));
    }
}

static void
test_starter (gconstpointer kit)
{
  g_autoptr (CwPack) pack = cw_kits_load_starter (cw_registry (), kit, NULL);

  assert_won (pack, TRUE);
}

/* A kit may grow, and that changes fingerprints. */
static void
test_frozen (gconstpointer kit)
{
  g_autoptr (CwPack) pack = cw_test_frozen_pack (kit);

  assert_won (pack, FALSE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  cw_test_add_for_kits (test_starter, "/KIT/the-starter-pack-is-won");
  cw_test_add_for_kits (test_frozen, "/KIT/the-frozen-pack-is-still-won");
  return g_test_run ();
}
