/* Reading what was written gives the same pack, for random packs. */
#include "classes/cw-registry.h"
#include "formats/cw-kits.h"
#include "support/cw-test-files.h"

constexpr int N_PACKS = 150;

typedef struct
{
  GRand *random;
  GStringChunk *texts;
  CwPack *pack;
} Maker;

static int
below (Maker *maker, guint n)
{
  return g_rand_int_range (maker->random, 0, (gint32) n);
}

static const char *
random_text (Maker *maker)
{
  static const char *const parts[] = {
    " ",     "  ",   "\n",           "\r",           "\r\n",     "\t",  "\x01", "\x1b", "\x7f", "<",
    ">",     "&",    "&amp;",        "\"",           "'",        "]]>", "--",   "-->",  "<!--", "␛",
    "␛0041", "0041", "\xef\xbf\xbf", "\xef\xbb\xbf", "\xc2\x85", "ł",   "🪨",   "cave", "%s",   "\\"
  };
  g_autoptr (GString) text = g_string_new (NULL);

  for (int n = below (maker, 6); n > 0; n--)
    g_string_append (text, parts[below (maker, G_N_ELEMENTS (parts))]);
  return g_string_chunk_insert (maker->texts, text->str);
}

static char *
random_text_or_null (Maker *maker)
{
  return below (maker, 3) ? g_strdup (random_text (maker)) : NULL;
}

static CwPiece
random_piece (Maker *maker)
{
  g_autoptr (GPtrArray) actors = cw_pack_list_actors (maker->pack);

  for (;;)
    {
      const CwActor *actor = actors->pdata[below (maker, actors->len)];
      g_autoptr (GPtrArray) states = cw_pack_list_states (maker->pack, actor, NULL);
      CwPiece piece = cw_piece_new (actor->id, states->pdata[below (maker, states->len)]);

      piece = cw_piece_with_moved (piece, below (maker, 8) == 0);
      if (below (maker, 8) == 0)
        piece = cw_piece_with_value (piece, "round", "true");
      if (cw_pack_resolve_piece (maker->pack, &piece, NULL))
        return piece;
    }
}

static char *
random_value (Maker *maker, const CwAttribute *attribute)
{
  switch (attribute->type)
    {
    case CW_TYPE_ACTOR:
      return g_strdup (cw_piece_text (random_piece (maker)));
    case CW_TYPE_INT:
    case CW_TYPE_DECIMAL:
      return cw_attribute_format (attribute, below (maker, 2) ? attribute->min : attribute->max);
    case CW_TYPE_BOOL:
    case CW_TYPE_CHOICE:
    case CW_TYPE_CHANCE:
      return cw_attribute_format (attribute, below (maker, 2));
    default:
      return g_strdup (attribute->default_value);
    }
}

static void
fill_notes (Maker *maker, CwNotes *notes)
{
  for (int n = below (maker, 3); n > 0; n--)
    {
      g_autofree char *anchor = random_text_or_null (maker);

      cw_notes_set_detail (notes, random_text (maker), random_text (maker));
      cw_notes_add_foreign (notes, "other", random_text (maker), anchor, random_text (maker));
    }
}

static void
fill_overrides (Maker *maker, CwSettings *settings, GPtrArray *requirements)
{
  for (int n = below (maker, 6); n > 0; n--)
    {
      const CwPieceInfo *info = cw_piece_info (random_piece (maker));
      const CwClass *klass = cw_pack_get_class (
          maker->pack, cw_pack_find_actor (maker->pack, info->actor, NULL), NULL);
      g_autoptr (GPtrArray) attributes = cw_registry_list_attributes (cw_registry (), klass);
      const CwAttribute *attribute = attributes->pdata[below (maker, attributes->len)];
      g_autofree char *value = random_value (maker, attribute);

      if (!(attribute->flags & CW_ATTRIBUTE_FIXED))
        cw_settings_set (settings, info->actor, below (maker, 2) ? info->state : NULL,
                         attribute->name, value);
    }
  for (const CwRequirementKind *kind = cw_requirement_kinds; kind->name; kind++)
    if (below (maker, 5) == 0)
      {
        CwRequirement *requirement = cw_requirement_new (kind);

        g_ptr_array_add (requirements, requirement);
        for (const CwAttribute *attribute = kind->attributes; attribute && attribute->name;
             attribute++)
          {
            g_autofree char *value = random_value (maker, attribute);

            cw_settings_set (requirement->settings, NULL, NULL, attribute->name, value);
          }
      }
}

static void
add_actor (Maker *maker)
{
  g_autofree char *id = g_strdup_printf ("own-%u", maker->pack->actors->len);
  CwActor *actor = cw_actor_new (id);
  CwAnimation *animation = cw_animation_new (NULL);
  CwSymbol symbol = { g_intern_string (""), (gunichar) "W_< \tz&"[below (maker, 7)] };

  actor->extends = cw_piece_info (random_piece (maker))->actor;
  actor->name = random_text_or_null (maker);
  actor->group = random_text_or_null (maker);
  cw_settings_set (actor->settings, NULL, NULL, "round", "false true");
  g_array_append_val (actor->symbols, symbol);
  animation->like = below (maker, 2) ? random_piece (maker) : CW_NO_PIECE;
  animation->interval_ms = 1 + below (maker, 500);
  animation->flip = below (maker, 2);
  animation->turns = below (maker, 4);
  g_array_set_size (animation->frames, (guint) below (maker, 3));
  for (gsize i = 0; i < animation->frames->len * sizeof (CwFrame); i++)
    animation->frames->data[i] = (char) ('!' + below (maker, '~' - ' '));
  g_ptr_array_add (actor->animations, animation);
  fill_notes (maker, &actor->notes);
  g_ptr_array_add (maker->pack->actors, actor);
}

static void
add_shape (Maker *maker, CwLevel *level, const CwShapeKind *kind)
{
  CwShape shape;

  cw_shape_init (&shape, kind);
  shape.difficulties = (guint32) below (maker, CW_ALL_DIFFICULTIES + 1);
  for (const CwAttribute *attribute = kind->attributes; attribute->name; attribute++)
    {
      g_autofree char *value = random_value (maker, attribute);

      if (below (maker, 3))
        g_assert_true (cw_shape_set_text (&shape, attribute, value, NULL));
    }
  g_array_append_val (level->shapes, shape);
}

/* The larger levels hold more pieces than there are one-character codes. */
static void
add_level (Maker *maker)
{
  CwLevel *level = cw_level_new (random_text (maker), 1 + below (maker, 20), 1 + below (maker, 20));

  for (CwLayer layer = 0; layer < CW_N_LAYERS; layer++)
    for (int i = below (maker, 3) ? level->width * level->height : 0; i-- > 0;)
      cw_level_ensure_layer (level, layer, CW_NO_PIECE)[i] =
          layer == CW_LAYER_MAP || below (maker, 2) ? random_piece (maker) : CW_NO_PIECE;
  for (guint i = 0; cw_shape_kinds[i]; i++)
    if (below (maker, 3) == 0)
      add_shape (maker, level, cw_shape_kinds[i]);
  for (int n = below (maker, 3); n > 0; n--)
    {
      CwRun *run = cw_run_new (1 + below (maker, CW_MAX_DIFFICULTIES),
                               (gint32) g_rand_int (maker->random), n % 2 ? ".3 r12 L\nur" : "");

      run->name = random_text_or_null (maker);
      run->fingerprint = random_text_or_null (maker);
      run->won = below (maker, 2);
      fill_notes (maker, &run->notes);
      g_ptr_array_add (level->runs, run);
    }
  fill_overrides (maker, level->settings, level->requirements);
  fill_notes (maker, &level->notes);
  g_ptr_array_add (maker->pack->levels, level);
}

typedef void (*CompareFunc) (gconstpointer a, gconstpointer b);

static void
compare_all (const GPtrArray *a, const GPtrArray *b, CompareFunc compare)
{
  g_assert_cmpuint (a->len, ==, b->len);
  for (guint i = 0; i < a->len; i++)
    compare (a->pdata[i], b->pdata[i]);
}

static void
compare_settings (const CwSettings *a, const CwSettings *b)
{
  g_assert_cmpuint (a->len, ==, b->len);
  for (guint i = 0; i < a->len; i++)
    {
      g_assert_cmpmem (cw_settings_at (a, i), offsetof (CwSetting, value), cw_settings_at (b, i),
                       offsetof (CwSetting, value));
      g_assert_cmpstr (cw_settings_at (a, i)->value, ==, cw_settings_at (b, i)->value);
    }
}

static void
compare_notes (const CwNotes *a, const CwNotes *b)
{
  compare_settings (a->details, b->details);
  g_assert_cmpuint (a->foreign->len, ==, b->foreign->len);
  for (guint i = 0; i < a->foreign->len; i++)
    {
      const CwForeign *one = &g_array_index (a->foreign, CwForeign, i);
      const CwForeign *other = &g_array_index (b->foreign, CwForeign, i);

      g_assert_true (one->format == other->format && one->kind == other->kind);
      g_assert_cmpstr (one->anchor, ==, other->anchor);
      g_assert_cmpstr (one->text, ==, other->text);
    }
}

static void
compare_requirements (gconstpointer one, gconstpointer other)
{
  const CwRequirement *a = one, *b = other;

  g_assert_true (a->kind == b->kind);
  compare_settings (a->settings, b->settings);
}

static void
compare_runs (gconstpointer one, gconstpointer other)
{
  const CwRun *a = one, *b = other;

  g_assert_true (a->difficulty == b->difficulty && a->seed == b->seed && a->won == b->won);
  g_assert_cmpstr (a->name, ==, b->name);
  g_assert_cmpstr (a->moves, ==, b->moves);
  g_assert_cmpstr (a->fingerprint, ==, b->fingerprint);
  compare_notes (&a->notes, &b->notes);
}

static void
compare_animations (gconstpointer one, gconstpointer other)
{
  const CwAnimation *a = one, *b = other;

  g_assert_true (a->state == b->state && a->like == b->like && a->interval_ms == b->interval_ms
                 && a->flip == b->flip && a->turns == b->turns);
  g_assert_cmpmem (a->frames->data, a->frames->len * sizeof (CwFrame), b->frames->data,
                   b->frames->len * sizeof (CwFrame));
}

static void
compare_actors (gconstpointer one, gconstpointer other)
{
  const CwActor *a = one, *b = other;

  g_assert_true (a->id == b->id && a->klass == b->klass && a->extends == b->extends);
  g_assert_cmpstr (a->name, ==, b->name);
  g_assert_cmpstr (a->group, ==, b->group);
  g_assert_cmpuint (g_array_index (a->symbols, CwSymbol, 0).symbol, ==,
                    g_array_index (b->symbols, CwSymbol, 0).symbol);
  compare_settings (a->settings, b->settings);
  compare_all (a->animations, b->animations, compare_animations);
  compare_notes (&a->notes, &b->notes);
}

static void
compare_levels (gconstpointer one, gconstpointer other)
{
  const CwLevel *a = one, *b = other;
  gsize size = sizeof (CwPiece) * a->width * a->height;

  g_assert_cmpstr (a->name, ==, b->name);
  g_assert_true (a->width == b->width && a->height == b->height);
  for (CwLayer layer = 0; layer < CW_N_LAYERS; layer++)
    g_assert_cmpmem (a->layers[layer], a->layers[layer] ? size : 0, b->layers[layer],
                     b->layers[layer] ? size : 0);
  g_assert_cmpuint (a->shapes->len, ==, b->shapes->len);
  for (guint i = 0; i < a->shapes->len; i++)
    g_assert_cmpmem (&g_array_index (a->shapes, CwShape, i),
                     G_STRUCT_OFFSET (CwShape, horizontal_percent) + sizeof (gint32),
                     &g_array_index (b->shapes, CwShape, i),
                     G_STRUCT_OFFSET (CwShape, horizontal_percent) + sizeof (gint32));
  compare_settings (a->settings, b->settings);
  compare_all (a->requirements, b->requirements, compare_requirements);
  compare_all (a->runs, b->runs, compare_runs);
  compare_notes (&a->notes, &b->notes);
}

static void
check_seed (guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (GStringChunk) texts = g_string_chunk_new (1024);
  g_autoptr (CwPack) pack = cw_pack_new (cw_kits_get (cw_registry (), "boulder-dash", NULL));
  Maker maker = { random, texts, pack };

  g_free (pack->name);
  pack->name = g_strdup (random_text (&maker));
  for (int n = below (&maker, 4); n > 0; n--)
    add_actor (&maker);
  for (int n = below (&maker, 4); n > 0; n--)
    add_level (&maker);
  fill_overrides (&maker, pack->settings, pack->requirements);
  fill_notes (&maker, &pack->notes);

  g_autofree char *text = cw_test_write_pack (pack, "pack.xml");
  g_autoptr (CwPack) back = cw_test_parse_pack ("pack.xml", text);
  g_assert_cmpstr (pack->name, ==, back->name);
  compare_all (pack->actors, back->actors, compare_actors);
  compare_settings (pack->settings, back->settings);
  compare_all (pack->requirements, back->requirements, compare_requirements);
  compare_all (pack->levels, back->levels, compare_levels);
  compare_notes (&pack->notes, &back->notes);

  g_autofree char *again = cw_test_write_pack (back, "pack.xml");
  g_assert_cmpstr (again, ==, text);
}

static void
test_random_packs (void)
{
  for (guint32 seed = 0; seed < N_PACKS; seed++)
    check_seed (seed);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/xml/random-packs", test_random_packs);
  return g_test_run ();
}
