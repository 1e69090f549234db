#include "support/cw-test-random.h"

#include "classes/cw-registry.h"
#include "formats/cw-kits.h"
#include "model/cw-values.h"
#include "model/edit/cw-paint.h"

constexpr int N_KINDS = 7;
constexpr int N_VARIATIONS = 40;
constexpr int N_REWIRINGS = 80;
constexpr int N_REWIRINGS_OF_SPACE = 3;
constexpr int N_AMENDMENTS = 2;

gpointer
cw_test_pick (GRand *random, const GPtrArray *array)
{
  return array->pdata[g_rand_int_range (random, 0, (gint32) array->len)];
}

static CwPiece
pick_piece (const CwPack *pack, GRand *random)
{
  g_autoptr (GPtrArray) actors = cw_pack_list_actors (pack);

  for (;;)
    {
      const CwActor *actor = cw_test_pick (random, actors);
      g_autoptr (GPtrArray) states = cw_pack_list_states (pack, actor, NULL);

      if (cw_pack_get_class (pack, actor, NULL)->kind != CW_CLASS_RULE)
        return cw_piece_new (actor->id, cw_test_pick (random, states));
    }
}

static CwPiece
find_player (const CwPack *pack)
{
  for (guint i = 0; i < pack->kit->actors->len; i++)
    {
      CwPiece piece = cw_piece_new (((const CwActor *) pack->kit->actors->pdata[i])->id, NULL);

      if (cw_pack_resolve_piece (pack, &piece, NULL) && cw_piece_has_trait (pack, piece, "player"))
        return piece;
    }
  return pack->kit->empty;
}

void
cw_test_scene_scatter (CwTestScene *scene, GRand *random, int width, int height)
{
  const CwPack *pack = scene->pack;
  CwLevel *level = scene->level;
  CwPiece kinds[N_KINDS];
  gboolean is_floor[N_KINDS];

  for (guint i = 0; i < N_KINDS; i++)
    {
      kinds[i] = pick_piece (pack, random);
      is_floor[i] = cw_piece_has_trait (pack, kinds[i], "floor");
    }
  level->width = width;
  level->height = height;
  CwPiece *map = cw_level_ensure_layer (level, CW_LAYER_MAP, pack->kit->empty);
  for (int i = 0; i < width * height / 2; i++)
    {
      int kind = g_rand_int_range (random, 0, N_KINDS);
      CwPiece *layer =
          is_floor[kind] ? cw_level_ensure_layer (level, CW_LAYER_FLOOR, CW_NO_PIECE) : map;

      layer[g_rand_int_range (random, 0, width * height)] = kinds[kind];
    }
  for (int n = g_rand_int_range (random, 1, 3); n > 0; n--)
    map[g_rand_int_range (random, 0, width * height)] = find_player (pack);
  scene->seed = g_rand_int_range (random, 0, 1000);
}

static gint32
count_values (const CwAttribute *attribute)
{
  switch (attribute->type)
    {
    case CW_TYPE_BOOL:
      return 2;
    case CW_TYPE_CHOICE:
      return (gint32) g_strv_length ((char **) attribute->choices);
    case CW_TYPE_DIRECTION:
      return CW_N_DIRECTIONS;
    case CW_TYPE_FLAGS:
      return 1 << g_strv_length ((char **) attribute->choices);
    default:
      return 0;
    }
}

void
cw_test_scene_vary (CwTestScene *scene, GRand *random)
{
  const CwPack *pack = scene->pack;

  for (int i = 0; i < N_VARIATIONS; i++)
    {
      const CwActor *actor = cw_test_pick (random, pack->kit->actors);
      g_autoptr (GPtrArray) attributes =
          cw_registry_list_attributes (pack->kit->registry, cw_pack_get_class (pack, actor, NULL));

      if (attributes->len == 0)
        continue;
      const CwAttribute *attribute = cw_test_pick (random, attributes);
      if (count_values (attribute) > 0 && !(attribute->flags & CW_ATTRIBUTE_FIXED))
        {
          g_autofree char *value = cw_attribute_format (
              attribute, g_rand_int_range (random, 0, count_values (attribute)));

          cw_settings_set (scene->level->settings, actor->id, NULL, attribute->name, value);
        }
    }
}

static CwPiece
pick_placed (const CwLevel *level, GRand *random)
{
  return level->layers[CW_LAYER_MAP][g_rand_int_range (random, 0, level->width * level->height)];
}

void
cw_test_scene_loosen (CwTestScene *scene, GRand *random)
{
  static const char *const traits[] = { "collectible", "pushable", "diggable", "deadly" };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (traits); i++)
    {
      const char *id = cw_piece_info (pick_placed (scene->level, random))->actor;

      if (id == cw_piece_info (scene->pack->kit->empty)->actor)
        continue;
      cw_settings_set (scene->level->settings, id, NULL, traits[i / 2], "true");
      cw_settings_set (scene->level->settings, id, NULL, "worth", "1");
    }
}

/* Numbers are mostly small, so that things happen soon. Returns: NULL to leave it alone. */
static char *
invent_value (const CwLevel *level, const CwAttribute *attribute, GRand *random)
{
  static const char *const counters[] = { "",      "collected", "exit-open", "key",
                                          "alive", "time",      "required",  "unhatched",
                                          "score", "hurt",      "doomed",    "covered" };
  gint32 small = g_rand_int_range (random, -1, 4);

  switch (attribute->type)
    {
    case CW_TYPE_ACTOR:
    case CW_TYPE_ACTORS:
      return g_strdup (cw_piece_text (pick_placed (level, random)));
    case CW_TYPE_COUNTER:
      return g_strdup (counters[g_rand_int_range (random, 0, G_N_ELEMENTS (counters))]);
    case CW_TYPE_INT:
      return cw_attribute_format (attribute, CLAMP (small, attribute->min, attribute->max));
    case CW_TYPE_DECIMAL:
      return cw_attribute_format (attribute,
                                  g_rand_int_range (random, attribute->min, attribute->max));
    case CW_TYPE_CHANCE:
      return cw_attribute_format (attribute, CLAMP (small, 0, 2) * CW_MILLION / 2);
    case CW_TYPE_BOOL:
    case CW_TYPE_CHOICE:
    case CW_TYPE_DIRECTION:
    case CW_TYPE_FLAGS:
      return attribute->trait && small > 0
                 ? NULL
                 : cw_attribute_format (attribute,
                                        g_rand_int_range (random, 0, count_values (attribute)));
    default:
      return NULL;
    }
}

/* Returns: (transfer full): a value for the attribute that it puts in @name, or NULL. */
static char *
invent_setting (const CwTestScene *scene, const char *id, const char **name, GRand *random)
{
  g_autoptr (CwValues) values = cw_values_new (scene->pack, NULL, cw_piece_new (id, NULL), NULL);
  const CwAttribute *attribute =
      values->values[g_rand_int_range (random, 0, (gint32) values->n_values)].attribute;

  *name = attribute->name;
  return attribute->flags & (CW_ATTRIBUTE_FIXED | CW_ATTRIBUTE_COSMETIC)
             ? NULL
             : invent_value (scene->level, attribute, random);
}

static void
set_at_random (CwTestScene *scene, const char *id, const char *state, GRand *random)
{
  const char *name;
  g_autofree char *value = invent_setting (scene, id, &name, random);

  if (value)
    cw_settings_set (scene->level->settings, id, state, name, value);
}

/* A level that is changed only a little can still be played, and its proofs stay tight. */
static int
count_rewirings (GRand *random)
{
  return N_REWIRINGS >> g_rand_int_range (random, 0, 4);
}

void
cw_test_scene_rewire (CwTestScene *scene, GRand *random)
{
  const CwPack *pack = scene->pack;

  for (int i = 0, n = count_rewirings (random); i < n; i++)
    {
      const char *id = i % 16 ? cw_piece_info (pick_placed (scene->level, random))->actor
                              : ((const CwActor *) cw_test_pick (random, pack->kit->actors))->id;

      if (id != cw_piece_info (pack->kit->empty)->actor || i < N_REWIRINGS_OF_SPACE)
        set_at_random (scene, id, NULL, random);
    }
}

void
cw_test_scene_single_out (CwTestScene *scene, GRand *random)
{
  const CwPack *pack = scene->pack;
  const CwLevel *level = scene->level;

  for (int i = 0, n = count_rewirings (random); i < n; i++)
    {
      CwPiece *piece =
          level->layers[CW_LAYER_MAP] + g_rand_int_range (random, 0, level->width * level->height);
      const char *id = cw_piece_info (*piece)->actor;
      g_autoptr (GPtrArray) states =
          cw_pack_list_states (pack, cw_pack_find_actor (pack, id, NULL), NULL);
      const char *name;

      if (id == cw_piece_info (pack->kit->empty)->actor)
        continue;
      const char *state = cw_test_pick (random, states);
      if (*state)
        set_at_random (scene, id, state, random);

      g_autofree char *value = i % 4 ? NULL : invent_setting (scene, id, &name, random);
      /* An actor that is named in a placed value has none of its own. */
      if (value && !strchr (value, '='))
        *piece = cw_piece_with_value (*piece, name, value);
    }
}

/* Leaves out, repeats, thins out or swaps a few. */
static void
shuffle_phases (CwTestScene *scene, GRand *random)
{
  g_auto (GStrv) names = cw_split_words (CW_ALL_PHASES);
  g_autoptr (GString) line = g_string_new ("set game phases");

  for (int i = 0; i < CW_N_PHASES; i++)
    {
      if (g_rand_int_range (random, 0, 5) == 0)
        g_string_append_printf (line, " %s", names[g_rand_int_range (random, 0, CW_N_PHASES)]);
      if (g_rand_int_range (random, 0, 10) > 0)
        g_string_append_printf (line, " %s%s", names[i],
                                g_rand_int_range (random, 0, 8) ? "" : "/2");
    }
  cw_test_scene_say (scene, line->str);
}

void
cw_test_scene_amend (CwTestScene *scene, GRand *random)
{
  g_autoptr (GPtrArray) classes = g_ptr_array_new ();

  for (const CwClass *const *klass = cw_registry ()->classes; *klass; klass++)
    if ((*klass)->kind == CW_CLASS_RULE)
      g_ptr_array_add (classes, (gpointer) *klass);
  for (int i = 0; i < N_AMENDMENTS; i++)
    {
      g_autofree char *id = g_strdup_printf ("law-%d", i);
      CwActor *rule = cw_actor_new (id);

      rule->klass = cw_test_pick (random, classes);
      g_ptr_array_add (scene->pack->actors, rule);
      for (int n = 0; n < N_KINDS; n++)
        set_at_random (scene, rule->id, NULL, random);
    }
  if (g_rand_boolean (random))
    shuffle_phases (scene, random);
}

static gboolean
is_one_in (GRand *random, gint32 n)
{
  return g_rand_int_range (random, 0, n) == 0;
}

void
cw_test_scene_distort (CwTestScene *scene, GRand *random)
{
  if (is_one_in (random, 2))
    cw_test_scene_vary (scene, random);
  if (!is_one_in (random, 3))
    cw_test_scene_rewire (scene, random);
  if (is_one_in (random, 4))
    cw_test_scene_loosen (scene, random);
  if (is_one_in (random, 4))
    cw_test_scene_amend (scene, random);
  if (is_one_in (random, 2))
    cw_test_scene_enliven (scene, random);
  if (is_one_in (random, 4))
    cw_test_scene_single_out (scene, random);
}

/* So that some runs are won, and soon. */
static void
add_exit (CwTestScene *scene, GRand *random)
{
  CwLevel *level = scene->level;

  cw_test_scene_say (scene, "actor way-out class exit\nset way-out opens-when");
  level->layers[CW_LAYER_MAP][g_rand_int_range (random, 0, level->width * level->height)] =
      cw_piece_new ("way-out", NULL);
}

CwTestScene *
cw_test_scene_new_wild (const char *kit_id, GRand *random)
{
  CwTestScene *scene = cw_test_scene_new (kit_id);

  if (is_one_in (random, 4))
    cw_test_scene_mix (scene, random);
  cw_test_scene_scatter (scene, random, g_rand_int_range (random, 1, 9),
                         g_rand_int_range (random, 1, 8));
  if (is_one_in (random, 3))
    add_exit (scene, random);
  cw_test_scene_distort (scene, random);
  return scene;
}

guint32
cw_test_level_seed (const char *kit_id, int index)
{
  return g_test_thorough () ? (guint32) g_test_rand_int () : g_str_hash (kit_id) + (guint32) index;
}

void
cw_test_scene_mix (CwTestScene *scene, GRand *random)
{
  g_auto (GStrv) ids = cw_kits_list ();
  const CwKit *kit = cw_kits_get (
      cw_registry (), ids[g_rand_int_range (random, 0, (gint32) g_strv_length (ids))], NULL);

  for (guint i = 0; i < kit->actors->len; i++)
    {
      CwActor *actor = kit->actors->pdata[i];

      if (!(actor->klass && actor->klass->kind == CW_CLASS_RULE)
          && !cw_pack_find_actor (scene->pack, actor->id, NULL))
        g_ptr_array_add (scene->pack->imported, cw_actor_ref (actor));
    }
}

CwMove
cw_test_random_move (GRand *random)
{
  CwMove move = cw_keys_of_direction[g_rand_int_range (random, 0, CW_N_DIRECTIONS)];

  return g_rand_int_range (random, 0, 5) == 0 ? move | CW_KEY_FIRE : move;
}
