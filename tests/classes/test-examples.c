/* Each class with a body has an example in which an actor of that class is seen, and things move.
 */
#include "classes/cw-registry.h"
#include "engine/cw-movers.h"
#include "formats/cw-examples.h"
#include "support/cw-test-cases.h"

constexpr int LEAST_BUSY_TICKS = 2;

static gboolean
shows (const CwWorld *world, const char *actor)
{
  CwMoverView mover;

  for (CwCell cell = CW_NO_CELL; (cell = cw_world_next_cell (world, cell));)
    if (cw_piece_info (cw_world_row (world, cell)->info->piece)->actor == actor)
      return TRUE;
  for (guint index = 0; index < cw_world_count_movers (world); index++)
    if (cw_world_get_mover (world, index, &mover)
        && cw_piece_info (mover.row->info->piece)->actor == actor)
      return TRUE;
  return FALSE;
}

static void
test_example (gconstpointer klass)
{
  g_autoptr (CwExample) example = cw_example_new (cw_registry (), klass);

  g_assert_nonnull (example);
  const CwActor *actor = cw_pack_find_actor (example->pack, example->actor, NULL);
  g_assert_true (cw_pack_get_class (example->pack, actor, NULL) == klass);
  g_assert_cmpint (example->level->width, ==, CW_EXAMPLE_WIDTH);
  g_assert_cmpint (example->level->height, ==, CW_EXAMPLE_HEIGHT);

  g_autoptr (CwRules) rules = cw_rules_new (example->pack, example->level, 1, 0, NULL);
  g_autoptr (CwWorld) world = cw_world_new (rules);
  gboolean is_seen = shows (world, example->actor);
  guint n_busy_ticks = 0;
  for (guint i = 0; i < example->moves->len; i++)
    {
      guint64 before = cw_world_hash (world);

      cw_world_tick (world, g_array_index (example->moves, CwMove, i));
      n_busy_ticks += cw_world_hash (world) != before;
      is_seen |= shows (world, example->actor);
    }
  g_assert_true (is_seen);
  g_assert_cmpuint (n_busy_ticks, >=, LEAST_BUSY_TICKS);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (const CwClass *const *klass = cw_registry ()->classes; *klass; klass++)
    if ((*klass)->kind != CW_CLASS_RULE)
      cw_test_add (test_example, *klass, "/examples/%s", (*klass)->name);
  return g_test_run ();
}
