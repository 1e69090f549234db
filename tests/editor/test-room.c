/* The sandbox's room can show any actor of any kit, and a new actor of any class. */
#include "classes/cw-registry.h"
#include "editor/workshop/cw-room.h"
#include "formats/cw-kits.h"
#include "model/edit/cw-new-actors.h"
#include "support/cw-test-cases.h"

/* Returns: (transfer full): the world once the room's moves are played. */
static CwWorld *
play_room (const CwPack *pack, const CwActor *actor, CwRules **rules)
{
  CwPiece piece = cw_piece_new (actor->id, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_true (cw_pack_resolve_piece (pack, &piece, NULL));

  g_autoptr (CwLevel) room = cw_room_new (pack, cw_pack_level (pack, 0), piece);
  *rules = cw_rules_new (pack, room, 1, 0, &error);
  g_assert_no_error (error);
  g_assert_cmpint (cw_rules_find_state (*rules, piece), !=, CW_NO_STATE);

  g_autoptr (GArray) moves = cw_room_plan_moves (*rules);
  CwWorld *world = cw_world_new (*rules);
  cw_world_play (world, (const CwMove *) moves->data, moves->len);
  return world;
}

static void
test_the_player_crosses_an_empty_room (gconstpointer kit)
{
  g_autoptr (CwPack) pack = cw_kits_load_starter (cw_registry (), kit, NULL);
  g_autoptr (CwRules) rules = NULL;
  g_autoptr (CwWorld) world = play_room (
      pack, cw_pack_find_actor (pack, cw_piece_info (pack->kit->empty)->actor, NULL), &rules);

  g_assert_cmpint (world->outcome, ==, CW_PLAYING);
  g_assert_cmpint (world->first_player, !=, CW_NO_CELL);
  g_assert_cmpint (cw_rules_x (rules, world->first_player), >=, CW_ROOM_WIDTH / 2);
}

static void
test_every_actor_has_a_room (gconstpointer kit)
{
  g_autoptr (CwPack) pack = cw_kits_load_starter (cw_registry (), kit, NULL);

  for (const CwClass *const *klass = cw_registry ()->classes; *klass; klass++)
    if ((*klass)->kind != CW_CLASS_RULE)
      g_ptr_array_add (pack->actors, cw_actor_new_of_class (pack, *klass, (*klass)->name));

  g_autoptr (GPtrArray) actors = cw_pack_list_actors (pack);
  for (guint i = 0; i < actors->len; i++)
    if (cw_pack_get_class (pack, actors->pdata[i], NULL)->kind != CW_CLASS_RULE)
      {
        g_autoptr (CwRules) rules = NULL;
        g_autoptr (CwWorld) world = play_room (pack, actors->pdata[i], &rules);

        g_assert_cmpuint (world->tick, >, 0);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  cw_test_add_for_kits (test_the_player_crosses_an_empty_room, "/room/KIT/empty");
  cw_test_add_for_kits (test_every_actor_has_a_room, "/room/KIT/actors");
  return g_test_run ();
}
