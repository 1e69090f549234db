#include "support/cw-test-scene.h"

#include "classes/cw-registry.h"
#include "engine/cw-movers.h"
#include "formats/cw-kits.h"

typedef struct
{
  CwPiece piece, floor;
  gboolean is_any_state; /* a kit's symbol stands for a mover whatever it is doing */
} Meaning;

static CwKit *
get_kit (const char *id)
{
  g_autoptr (GError) error = NULL;
  CwKit *kit = cw_kits_get (cw_registry (), id, &error);

  g_assert_no_error (error);
  return kit;
}

static CwPiece
resolve (const CwTestScene *scene, CwPiece piece)
{
  g_autoptr (GError) error = NULL;

  cw_pack_resolve_piece (scene->pack, &piece, &error);
  g_assert_no_error (error);
  return piece;
}

static void
define_symbol (CwTestScene *scene, gunichar symbol, Meaning meaning)
{
  g_hash_table_insert (scene->legend, GUINT_TO_POINTER (symbol),
                       g_memdup2 (&meaning, sizeof meaning));
}

static Meaning
look_up (const CwTestScene *scene, gunichar symbol)
{
  const Meaning *meaning = g_hash_table_lookup (scene->legend, GUINT_TO_POINTER (symbol));

  if (!meaning)
    g_error ("the legend has no symbol U+%04X", symbol);
  return *meaning;
}

CwTestScene *
cw_test_scene_new (const char *kit_id)
{
  CwTestScene *scene = g_new0 (CwTestScene, 1);
  CwKit *kit = get_kit (kit_id);

  scene->pack = cw_pack_new (kit);
  scene->level = cw_level_new ("Scene", 1, 1);
  g_ptr_array_add (scene->pack->levels, scene->level);
  scene->legend = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  for (guint i = 0; i < kit->actors->len; i++)
    {
      const CwActor *actor = kit->actors->pdata[i];

      for (guint j = 0; j < actor->symbols->len; j++)
        {
          CwSymbol symbol = g_array_index (actor->symbols, CwSymbol, j);

          define_symbol (
              scene, symbol.symbol,
              (Meaning){ resolve (scene, cw_piece_new (actor->id, symbol.state)),
                         .is_any_state = cw_pack_get_class (scene->pack, actor, NULL)->kind
                                         == CW_CLASS_MOVER });
        }
    }
  return scene;
}

void
cw_test_scene_free (CwTestScene *scene)
{
  cw_pack_free (scene->pack);
  g_hash_table_unref (scene->legend);
  g_free (scene);
}

static void
say_legend (CwTestScene *scene, char **words)
{
  Meaning meaning = { resolve (scene, cw_piece_from_literal (words[1])),
                      words[2] ? resolve (scene, cw_piece_from_literal (words[2])) : CW_NO_PIECE };

  define_symbol (scene, g_utf8_get_char (words[0]), meaning);
}

static void
say_set (CwTestScene *scene, char **words)
{
  g_autoptr (GError) error = NULL;
  const CwPieceInfo *target = cw_piece_info (cw_piece_from_literal (words[0]));
  g_autofree char *value = g_strjoinv (" ", words + 2);
  CwActor *actor = cw_pack_find_actor (scene->pack, target->actor, &error);

  g_assert_no_error (error);
  const CwAttribute *attribute = cw_registry_find_attribute (
      cw_registry (), cw_pack_get_class (scene->pack, actor, NULL), words[1], &error);
  g_assert_no_error (error);
  gboolean is_own = cw_actors_find (scene->pack->actors, actor->id) != NULL;
  cw_settings_set (is_own ? actor->settings : scene->level->settings, is_own ? NULL : actor->id,
                   *target->state ? target->state : NULL, attribute->name, value);
}

static void
say_actor (CwTestScene *scene, char **words)
{
  g_autoptr (GError) error = NULL;
  CwActor *actor = cw_actor_new (words[0]);

  if (g_str_equal (words[1], "class"))
    actor->klass = cw_registry_find_class (cw_registry (), words[2], &error);
  else
    actor->extends = g_intern_string (words[2]);
  g_assert_no_error (error);
  g_ptr_array_add (scene->pack->actors, actor);
}

static void
say_import (CwTestScene *scene, char **words)
{
  for (guint i = 1; words[i]; i++)
    {
      CwActor *actor = cw_actors_find (get_kit (words[0])->actors, words[i]);

      g_assert_nonnull (actor);
      g_ptr_array_add (scene->pack->imported, cw_actor_ref (actor));
    }
}

static CwClause *
parse_clause (CwClauseRole role, char ***words)
{
  g_autoptr (GError) error = NULL;
  const CwClauseKind *kind = cw_clause_kind_find (role, *(*words)++, &error);

  g_assert_no_error (error);
  CwClause *clause = cw_clause_new (kind);
  for (; **words && strchr (**words, '='); ++*words)
    {
      g_auto (GStrv) parts = g_strsplit (**words, "=", 2);

      g_assert_nonnull (cw_attributes_find (kind->attributes, parts[0]));
      cw_clause_set (clause, parts[0], g_strdelimit (parts[1], ",", ' '));
    }
  return clause;
}

CwActor *
cw_test_scene_own_actor (CwTestScene *scene, const char *id)
{
  if (!cw_actors_find (scene->pack->actors, id))
    g_ptr_array_add (scene->pack->actors,
                     cw_actor_copy (cw_pack_find_actor (scene->pack, id, NULL)));
  return cw_actors_find (scene->pack->actors, id);
}

static void
say_react (CwTestScene *scene, char **words)
{
  CwActor *actor = cw_test_scene_own_actor (scene, words[0]);

  words += 2;
  CwReaction *reaction = cw_reaction_new (parse_clause (CW_WHEN, &words));
  g_ptr_array_add (actor->reactions, reaction);
  while (*words)
    {
      CwClauseRole role = g_str_equal (*words++, "if") ? CW_IF : CW_THEN;

      g_ptr_array_add (reaction->clauses[role], parse_clause (role, &words));
    }
}

static void
say_seed (CwTestScene *scene, char **words)
{
  scene->seed = (gint32) g_ascii_strtoll (words[0], NULL, 10);
}

static void
say_line (CwTestScene *scene, const char *line)
{
  static const struct
  {
    const char *verb;
    guint n_words;
    void (*say) (CwTestScene *scene, char **words);
  } verbs[] = {
    { "actor", 3, say_actor }, { "import", 2, say_import }, { "legend", 2, say_legend },
    { "react", 3, say_react }, { "seed", 1, say_seed },     { "set", 2, say_set },
  };
  g_auto (GStrv) words = cw_split_words (line);

  if (!words[0])
    return;
  for (guint i = 0; i < G_N_ELEMENTS (verbs); i++)
    if (g_str_equal (words[0], verbs[i].verb) && g_strv_length (words) > verbs[i].n_words)
      {
        verbs[i].say (scene, words + 1);
        return;
      }
  g_error ("a scene cannot “%s”", line);
}

void
cw_test_scene_say (CwTestScene *scene, const char *lines)
{
  g_auto (GStrv) split = g_strsplit (lines, "\n", -1);

  for (guint i = 0; split[i]; i++)
    say_line (scene, split[i]);
}

void
cw_test_scene_draw (CwTestScene *scene, const char *rows)
{
  g_auto (GStrv) lines = g_strsplit (rows, "\n", -1);
  CwLevel *level = scene->level;

  level->width = (int) g_utf8_strlen (lines[0], -1);
  level->height = (int) g_strv_length (lines);
  for (guint layer = 0; layer < CW_N_LAYERS; layer++)
    g_clear_pointer (&level->layers[layer], g_free);
  for (int y = 0; y < level->height; y++)
    {
      const char *symbol = lines[y];

      g_assert_cmpint (g_utf8_strlen (symbol, -1), ==, level->width);
      for (int index = y * level->width; *symbol; symbol = g_utf8_next_char (symbol), index++)
        {
          Meaning meaning = look_up (scene, g_utf8_get_char (symbol));

          cw_level_ensure_layer (level, CW_LAYER_MAP, CW_NO_PIECE)[index] = meaning.piece;
          if (meaning.floor)
            cw_level_ensure_layer (level, CW_LAYER_FLOOR, CW_NO_PIECE)[index] = meaning.floor;
        }
    }
}

CwRules *
cw_test_scene_compile (const CwTestScene *scene)
{
  g_autoptr (GError) error = NULL;
  CwRules *rules = cw_rules_new (scene->pack, scene->level, 1, scene->seed, &error);

  g_assert_no_error (error);
  return rules;
}

/* A symbol with no placed values stands for the piece with any. */
static gboolean
stands_for (const Meaning *symbol, Meaning found)
{
  return symbol && symbol->floor == found.floor
         && (symbol->piece == found.piece || symbol->piece == cw_piece_without_values (found.piece)
             || (symbol->is_any_state
                 && cw_piece_info (symbol->piece)->actor == cw_piece_info (found.piece)->actor));
}

static void
append_cell (GString *picture, const CwTestScene *scene, Meaning found, gunichar expected)
{
  GHashTableIter iter;
  gpointer symbol = GUINT_TO_POINTER (expected);
  gpointer meaning = g_hash_table_lookup (scene->legend, symbol);

  g_hash_table_iter_init (&iter, scene->legend);
  while (!stands_for (meaning, found))
    if (!g_hash_table_iter_next (&iter, &symbol, &meaning))
      {
        g_string_append_printf (picture, "<%s>", cw_piece_text (found.piece));
        return;
      }
  g_string_append_unichar (picture, GPOINTER_TO_UINT (symbol));
}

/* The first mover in a cell hides the cell, and is shown in its pose. */
static CwPiece
find_shown (const CwWorld *world, CwCell cell)
{
  CwMoverView mover;

  for (guint index = 0; index < cw_world_count_movers (world); index++)
    if (cw_world_get_mover (world, index, &mover) && mover.cell == cell)
      return mover.pose->info->piece;
  return cw_world_row (world, cell)->info->piece;
}

char *
cw_test_scene_picture (const CwTestScene *scene, const CwWorld *world, const char *expected)
{
  const CwRules *rules = world->rules;
  GString *picture = g_string_new (NULL);

  for (CwCell cell = CW_NO_CELL; (cell = cw_world_next_cell (world, cell));)
    {
      CwState floor = cw_world_floor (world, cell);
      Meaning found = { find_shown (world, cell),
                        floor == CW_STATE_EMPTY ? CW_NO_PIECE : rules->rows[floor].info->piece };

      if (cw_rules_x (rules, cell) == 0 && picture->len)
        g_string_append_c (picture, '\n');
      expected += *expected == '\n';
      append_cell (picture, scene, found, g_utf8_get_char (expected));
      if (*expected)
        expected = g_utf8_next_char (expected);
    }
  return g_string_free (picture, FALSE);
}
