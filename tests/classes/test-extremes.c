/* No values that a file may give, and no size of level, make a tick hang, crash or run deep. */
#include "support/cw-test-cases.h"
#include "support/cw-test-random.h"

#include <pthread.h>

constexpr int N_LEVELS = 150;
constexpr int N_TICKS = 60;
constexpr int N_LARGE_TICKS = 3;
/* Far too little to recurse through a level's cells. */
constexpr int SMALL_STACK_BYTES = 256 * 1024;

/* Returns: (transfer full): an end of the attribute's range, or an actor of the level; or NULL. */
static char *
pick_extreme (const CwAttribute *attribute, const CwLevel *level, GRand *random)
{
  int cell = g_rand_int_range (random, 0, level->width * level->height);
  gboolean least = g_rand_boolean (random);

  switch (attribute->type)
    {
    case CW_TYPE_INT:
    case CW_TYPE_DECIMAL:
      return cw_attribute_format (attribute, least ? attribute->min : attribute->max);
    case CW_TYPE_CHANCE:
      return g_strdup (least ? "0" : "1");
    case CW_TYPE_ACTOR:
    case CW_TYPE_ACTORS:
      return g_strdup (least ? "" : cw_piece_text (level->layers[CW_LAYER_MAP][cell]));
    default:
      return NULL;
    }
}

static void
set_extremes (CwTestScene *scene, GRand *random)
{
  const CwPack *pack = scene->pack;

  for (guint i = 0; i < pack->kit->actors->len; i++)
    {
      const CwActor *actor = pack->kit->actors->pdata[i];
      g_autoptr (GPtrArray) attributes =
          cw_registry_list_attributes (pack->kit->registry, cw_pack_get_class (pack, actor, NULL));

      for (guint j = 0; j < attributes->len; j++)
        {
          const CwAttribute *attribute = attributes->pdata[j];
          g_autofree char *value =
              g_rand_int_range (random, 0, 4) == 0 && !(attribute->flags & CW_ATTRIBUTE_FIXED)
                  ? pick_extreme (attribute, scene->level, random)
                  : NULL;

          if (value)
            cw_settings_set (scene->level->settings, actor->id, NULL, attribute->name, value);
        }
    }
}

/* Returns: FALSE if the level is refused, which must be with a reason. */
static gboolean
play (const CwTestScene *scene, GRand *random, int n_ticks)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (CwRules) rules = cw_rules_new (scene->pack, scene->level, 1, scene->seed, &error);
  g_autoptr (CwWorld) world = rules ? cw_world_new (rules) : NULL;

  g_assert_true (!rules != !error);
  for (int tick = 0; world && tick < n_ticks; tick++)
    cw_world_tick (world, cw_test_random_move (random));
  return rules != NULL;
}

static void
test_extreme_values (gconstpointer kit)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (g_str_hash (kit));
  int n_levels = g_test_thorough () ? 10 * N_LEVELS : N_LEVELS;
  int n_played = 0;

  for (int i = 0; i < n_levels; i++)
    {
      g_autoptr (CwTestScene) scene = cw_test_scene_new (kit);
      int width = g_rand_int_range (random, 1, 12);

      cw_test_scene_scatter (scene, random, width, g_rand_int_range (random, 1, 10));
      cw_test_scene_vary (scene, random);
      set_extremes (scene, random);
      n_played += play (scene, random, N_TICKS);
    }
  g_assert_cmpint (n_played, >, n_levels / 4);
}

/* A level with too many players is refused, so this tries until one is not. */
static void *
play_largest_level (void *kit)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (g_str_hash (kit));
  gboolean played = FALSE;

  for (int i = 0; i < N_LEVELS && !played; i++)
    {
      g_autoptr (CwTestScene) scene = cw_test_scene_new (kit);

      cw_test_scene_scatter (scene, random, CW_MAX_LEVEL_SIDE, CW_MAX_LEVEL_SIDE);
      played = play (scene, random, N_LARGE_TICKS);
    }
  g_assert_true (played);
  return NULL;
}

static void
test_largest_level (gconstpointer kit)
{
  pthread_attr_t attributes;
  pthread_t thread;

  pthread_attr_init (&attributes);
  pthread_attr_setstacksize (&attributes, SMALL_STACK_BYTES);
  g_assert_cmpint (pthread_create (&thread, &attributes, play_largest_level, (void *) kit), ==, 0);
  pthread_join (thread, NULL);
  pthread_attr_destroy (&attributes);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  cw_test_add_for_kits (test_extreme_values, "/KIT/values-at-the-ends-of-their-ranges");
  cw_test_add_for_kits (test_largest_level, "/KIT/a-million-cells-on-a-small-stack");
  return g_test_run ();
}
