/* The caves that every new user sees can be won. */
#include "classes/cw-registry.h"
#include "engine/cw-world.h"
#include "formats/cw-kits.h"

static void
test_each_recorded_run_wins (void)
{
  g_autoptr (CwPack) pack = cw_kits_load_starter (cw_registry (), "boulder-dash", NULL);

  g_assert_cmpuint (pack->levels->len, ==, 8);
  for (guint i = 0; i < pack->levels->len; i++)
    {
      const CwLevel *level = cw_pack_level (pack, i);

      g_test_message ("%s", level->name);
      g_assert_cmpuint (level->runs->len, ==, 1);

      const CwRun *run = level->runs->pdata[0];
      g_autoptr (CwRules) rules = cw_rules_new (pack, level, run->difficulty, run->seed, NULL);
      g_autoptr (CwWorld) world = cw_world_new (rules);
      g_autoptr (GArray) moves = cw_moves_parse (run->moves, NULL);

      cw_world_play (world, (const CwMove *) moves->data, moves->len);
      g_assert_cmpint (world->outcome, ==, CW_WON);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/boulder-dash-starter/each-recorded-run-wins", test_each_recorded_run_wins);
  return g_test_run ();
}
