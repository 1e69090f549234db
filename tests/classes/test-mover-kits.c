/* The classes of these kits, mixed with one another in any kit and under any values. */
#include "classes/cw-registry.h"
#include "formats/cw-kits.h"
#include "support/cw-test-cases.h"
#include "support/cw-test-game.h"
#include "support/cw-test-random.h"

constexpr int N_JUMBLES = 120;
constexpr int N_TICKS = 250;

static const char *const kits[] = { "bomberbots", "bullfrog", "lode-runner", "robbo", "sokoban" };

/* Returns: (transfer full): an extreme value, or NULL to leave the attribute alone. */
static char *
draw_value (GRand *random, const CwAttribute *attribute, const GPtrArray *bodies)
{
  switch (attribute->flags & CW_ATTRIBUTE_FIXED ? CW_TYPE_TEXT : attribute->type)
    {
    case CW_TYPE_BOOL:
      return cw_attribute_format (attribute, g_rand_boolean (random));
    case CW_TYPE_INT:
    case CW_TYPE_DECIMAL:
      return cw_attribute_format (attribute,
                                  g_rand_boolean (random) ? attribute->min : attribute->max);
    case CW_TYPE_ACTOR:
      return g_strdup (((const CwActor *) cw_test_pick (random, bodies))->id);
    default:
      return NULL;
    }
}

/* Imports every actor of these kits that the scene's own kit has no namesake of. */
static GPtrArray *
import_all (CwTestScene *scene)
{
  for (guint i = 0; i < G_N_ELEMENTS (kits); i++)
    {
      const GPtrArray *actors = cw_kits_get (cw_registry (), kits[i], NULL)->actors;

      for (guint j = 0; j < actors->len; j++)
        {
          CwActor *actor = actors->pdata[j];

          if (!cw_pack_find_actor (scene->pack, actor->id, NULL)
              && !(actor->klass && actor->klass->kind == CW_CLASS_RULE))
            g_ptr_array_add (scene->pack->imported, cw_actor_ref (actor));
        }
    }

  GPtrArray *bodies = cw_pack_list_actors (scene->pack);
  for (guint i = bodies->len; i-- > 0;)
    if (cw_pack_get_class (scene->pack, bodies->pdata[i], NULL)->kind == CW_CLASS_RULE)
      g_ptr_array_remove_index (bodies, i);
  return bodies;
}

static void
jumble (CwTestScene *scene, GRand *random)
{
  g_autoptr (GPtrArray) bodies = import_all (scene);
  g_autoptr (GPtrArray) actors = cw_pack_list_actors (scene->pack);
  CwLevel *level = scene->level;

  level->width = g_rand_int_range (random, 1, 12);
  level->height = g_rand_int_range (random, 1, 9);
  CwPiece *map = cw_level_ensure_layer (level, CW_LAYER_MAP, scene->pack->kit->empty);
  for (int i = 0; i < level->width * level->height; i += g_rand_int_range (random, 1, 5))
    {
      const CwActor *actor = cw_test_pick (random, bodies);
      g_autoptr (GPtrArray) states = cw_pack_list_states (scene->pack, actor, NULL);

      map[i] = cw_piece_new (actor->id, cw_test_pick (random, states));
    }
  for (guint n = 2 * actors->len; n > 0; n--)
    {
      const CwActor *actor = cw_test_pick (random, actors);
      g_autoptr (GPtrArray) attributes = cw_registry_list_attributes (
          cw_registry (), cw_pack_get_class (scene->pack, actor, NULL));
      /* A class's own attributes come first, and are the more interesting. */
      int n_tried = g_rand_boolean (random) ? 12 : G_MAXINT;
      const CwAttribute *attribute =
          attributes->len
              ? attributes
                    ->pdata[g_rand_int_range (random, 0, MIN ((int) attributes->len, n_tried))]
              : NULL;
      g_autofree char *value = attribute ? draw_value (random, attribute, bodies) : NULL;

      if (value)
        cw_settings_set (level->settings, actor->id, NULL, attribute->name, value);
    }
}

static void
assert_movers_inside (CwWorld *world)
{
  for (guint index = 0; index < cw_world_count_movers (world); index++)
    {
      const CwMover *mover = cw_mover (world, index);

      g_assert_cmpuint ((guint) mover->x, <, world->rules->width);
      g_assert_cmpuint ((guint) mover->y, <, world->rules->height);
      g_assert_cmpint (MAX (ABS (mover->dx), ABS (mover->dy)), <=, CW_HALF_CELL);
      g_assert_true (mover->state == CW_STATE_EMPTY
                     || cw_row_is_mover (cw_mover_row (world, mover)));
    }
}

/* An ended level is played on, so that rare turns of events have their chance. */
static void
test_jumbles (gconstpointer kit)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (g_str_hash (kit));
  int n_played = 0;

  for (int i = 0; i < N_JUMBLES; i++)
    {
      g_autoptr (CwTestScene) scene = cw_test_scene_new (kit);

      jumble (scene, random);

      g_autoptr (CwRules) rules = cw_rules_new (scene->pack, scene->level, 1, i, NULL);
      g_autoptr (CwWorld) world = rules ? cw_world_new (rules) : NULL;
      for (int tick = 0; world && tick < N_TICKS; tick += 5)
        for (CwMove move = cw_test_random_move (random), n = 0; n < 5; n++)
          {
            world->outcome = CW_PLAYING;
            cw_world_tick (world, move);
            assert_movers_inside (world);
          }
      n_played += world != NULL;
    }
  g_assert_cmpint (n_played, >, N_JUMBLES / 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (kits); i++)
    cw_test_add (test_jumbles, kits[i], "/%s/any-actors-with-any-values", kits[i]);
  g_test_add_data_func ("/boulder-dash/any-actors-with-any-values", "boulder-dash", test_jumbles);
  return g_test_run ();
}
