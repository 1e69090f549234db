#include "support/cw-test-random.h"

#include "model/cw-values.h"

#define N_KINDS 7
#define N_VARIATIONS 40

static gpointer
pick (GRand *random, const GPtrArray *array)
{
  return array->pdata[g_rand_int_range (random, 0, (gint32) array->len)];
}

static CwPiece
pick_piece (const CwPack *pack, GRand *random)
{
  for (;;)
    {
      const CwActor *actor = pick (random, pack->kit->actors);
      g_autoptr (GPtrArray) states = cw_pack_list_states (pack, actor, NULL);

      if (cw_pack_get_class (pack, actor, NULL)->kind != CW_CLASS_RULE)
        return cw_piece_new (actor->id, pick (random, states));
    }
}

static gboolean
has_trait (const CwPack *pack, CwPiece piece, const char *trait)
{
  g_autoptr (CwValues) values = cw_values_new (pack, NULL, piece, NULL);

  return cw_values_number (values, trait, 1);
}

static CwPiece
find_player (const CwPack *pack)
{
  for (guint i = 0; i < pack->kit->actors->len; i++)
    {
      CwPiece piece = cw_piece_new (((const CwActor *) pack->kit->actors->pdata[i])->id, NULL);

      if (cw_pack_resolve_piece (pack, &piece, NULL) && has_trait (pack, piece, "player"))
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
      is_floor[i] = has_trait (pack, kinds[i], "floor");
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
      const CwActor *actor = pick (random, pack->kit->actors);
      g_autoptr (GPtrArray) attributes =
          cw_registry_list_attributes (pack->kit->registry, cw_pack_get_class (pack, actor, NULL));

      if (attributes->len == 0)
        continue;
      const CwAttribute *attribute = pick (random, attributes);
      if (count_values (attribute) > 0 && !(attribute->flags & CW_ATTRIBUTE_FIXED))
        {
          g_autofree char *value = cw_attribute_format (
              attribute, g_rand_int_range (random, 0, count_values (attribute)));

          cw_settings_set (scene->level->settings, actor->id, NULL, attribute->name, value);
        }
    }
}

CwMove
cw_test_random_move (GRand *random)
{
  CwMove move = cw_keys_of_direction[g_rand_int_range (random, 0, CW_N_DIRECTIONS)];

  return g_rand_int_range (random, 0, 5) == 0 ? move | CW_KEY_FIRE : move;
}
