/* Random reactions, drawn from the tables that declare them. */
#include "support/cw-test-random.h"

#define CHOOSE(random, array) ((array)[g_rand_int_range (random, 0, G_N_ELEMENTS (array))])

static CwPiece *
pick_cell (const CwLevel *level, CwPiece *layer, GRand *random)
{
  return layer + g_rand_int_range (random, 0, level->width * level->height);
}

static const CwPieceInfo *
pick_piece (const CwLevel *level, GRand *random)
{
  CwPiece *floor = level->layers[CW_LAYER_FLOOR];
  CwPiece piece = floor ? *pick_cell (level, floor, random) : CW_NO_PIECE;

  if (piece == CW_NO_PIECE)
    piece = *pick_cell (level, level->layers[CW_LAYER_MAP], random);
  return cw_piece_info (piece);
}

static char *
draw_value (const CwLevel *level, const CwAttribute *attribute, GRand *random)
{
  static const char *const counters[] = { "collected", "exit-open", "key", "time", "score", "" };
  const CwPieceInfo *piece = pick_piece (level, random);

  switch (attribute->type)
    {
    case CW_TYPE_ACTOR:
    case CW_TYPE_ACTORS:
      return g_strdup (g_rand_boolean (random) ? piece->text : piece->actor);
    case CW_TYPE_COUNTER:
      return g_strdup (CHOOSE (random, counters));
    case CW_TYPE_INT:
      return cw_attribute_format (attribute,
                                  g_rand_int_range (random, MAX (attribute->min, -1), 4));
    case CW_TYPE_BOOL:
      return cw_attribute_format (attribute, g_rand_boolean (random));
    case CW_TYPE_CHOICE:
      return cw_attribute_format (
          attribute,
          g_rand_int_range (random, 0, (gint32) g_strv_length ((GStrv) attribute->choices)));
    default:
      return g_strdup (attribute->default_value);
    }
}

static CwClause *
draw_clause (const CwLevel *level, CwClauseRole role, GRand *random)
{
  const CwClauseKind *kinds = cw_clause_kinds (role);
  gint32 n_kinds = 0;

  while (kinds[n_kinds].name)
    n_kinds++;
  /* Effects on cells are the hardest to describe, and winning and losing end the fun. */
  if (role == CW_THEN && g_rand_boolean (random))
    n_kinds = CW_THEN_EXPLODE;

  CwClause *clause = cw_clause_new (kinds + g_rand_int_range (random, 0, n_kinds));
  for (const CwAttribute *each = clause->kind->attributes; each && each->name; each++)
    {
      g_autofree char *value = draw_value (level, each, random);

      cw_clause_set (clause, each->name, g_rand_int_range (random, 0, 5) ? value : NULL);
    }
  return clause;
}

static void
add_reaction (CwTestScene *scene, const char *id, GRand *random)
{
  CwReaction *reaction = cw_reaction_new (draw_clause (scene->level, CW_WHEN, random));

  if (g_rand_int_range (random, 0, 3) == 0)
    g_ptr_array_add (reaction->clauses[CW_IF], draw_clause (scene->level, CW_IF, random));
  for (int n = g_rand_int_range (random, 1, 4); n > 0; n--)
    g_ptr_array_add (reaction->clauses[CW_THEN], draw_clause (scene->level, CW_THEN, random));
  g_ptr_array_add (cw_test_scene_own_actor (scene, id)->reactions, reaction);
}

void
cw_test_scene_enliven (CwTestScene *scene, GRand *random)
{
  static const char *const puppets[] = { "imp:still", "imp:up", "imp:left" };
  static const char *const natures[] = { "",
                                         "set imp player true",
                                         "set imp deadly true",
                                         "set imp pushable true",
                                         "set imp:up floor true",
                                         "set imp collectible true\nset imp worth 1",
                                         "set mat collectible true\nset mat worth 1" };
  CwLevel *level = scene->level;

  cw_test_scene_say (scene, "actor imp class puppet\nactor mat class static\nset mat floor true");
  cw_test_scene_say (scene, CHOOSE (random, natures));
  for (int n = g_rand_int_range (random, 0, 3); n > 0; n--)
    *pick_cell (level, level->layers[CW_LAYER_MAP], random) =
        cw_piece_from_literal (CHOOSE (random, puppets));
  for (int n = g_rand_int_range (random, -1, 4); n > 0; n--)
    *pick_cell (level, cw_level_ensure_layer (level, CW_LAYER_FLOOR, CW_NO_PIECE), random) =
        cw_piece_new ("mat", NULL);
  add_reaction (scene, "imp", random);
  add_reaction (scene, "mat", random);
  for (int n = g_rand_int_range (random, 1, 8); n > 0; n--)
    {
      const char *id = pick_piece (level, random)->actor;

      if (id != cw_piece_info (scene->pack->kit->empty)->actor || n == 1)
        add_reaction (scene, id, random);
    }
}
