#include "editor/workshop/cw-room.h"

#include "classes/cw-class-support.h"
#include "editor/playtest/cw-player-start.h"
#include "engine/cw-layout.h"
#include "model/cw-values.h"
#include "model/edit/cw-paint.h"

constexpr int TOP = 1;
#define BOTTOM (CW_ROOM_HEIGHT - 2)

enum
{
  PLAYER_X = 1,
  PRIZE_X = 2,
  OBSTACLE_X = 4,
  SHAFT_X = 8,
};

void
cw_room_put (CwLevel *room, const CwPack *pack, int x, int y, CwPiece piece)
{
  int index = y * room->width + x;

  if (piece == CW_NO_PIECE)
    {
      room->layers[CW_LAYER_MAP][index] = pack->kit->empty;
      if (room->layers[CW_LAYER_FLOOR])
        room->layers[CW_LAYER_FLOOR][index] = CW_NO_PIECE;
    }
  else if (cw_pack_resolve_piece (pack, &piece, NULL))
    cw_level_ensure_layer (
        room, cw_piece_has_trait (pack, piece, "floor") ? CW_LAYER_FLOOR : CW_LAYER_MAP,
        CW_NO_PIECE)[index] = piece;
}

gboolean
cw_room_holds (const CwLevel *room, const CwPack *pack, int x, int y, CwPiece piece)
{
  if (piece == CW_NO_PIECE || !cw_pack_resolve_piece (pack, &piece, NULL))
    return FALSE;
  for (CwLayer layer = 0; layer < CW_N_LAYERS; layer++)
    if (room->layers[layer] && room->layers[layer][y * room->width + x] == piece)
      return TRUE;
  return FALSE;
}

static gboolean
hatches (const CwPack *pack, CwPiece piece)
{
  return cw_pack_get_class (pack, cw_pack_find_actor (pack, cw_piece_info (piece)->actor, NULL),
                            NULL)
         == &cw_start_class;
}

/* Returns: the player as it is once it is born, so that the room need not wait for that. */
static CwPiece
find_player (const CwPack *pack, const CwLevel *model, const CwCanvas *canvas)
{
  g_autoptr (CwRules) rules = cw_rules_new_from_canvas (pack, model, canvas, NULL);
  CwCell start = rules ? cw_find_start_cell (rules) : CW_NO_CELL;

  if (!start)
    return CW_NO_PIECE;

  CwPiece placed =
      canvas->cells[cw_rules_y (rules, start) * canvas->width + cw_rules_x (rules, start)];
  if (!hatches (pack, placed))
    return placed;

  g_autoptr (CwWorld) world = cw_world_new (rules);
  for (guint n_ticks = cw_count_waiting_ticks (rules); n_ticks > 0; n_ticks--)
    cw_world_tick (world, 0);
  return world->first_player
             ? cw_piece_with_moved (cw_world_row (world, world->first_player)->info->piece, FALSE)
             : placed;
}

static CwPiece
find_prize (const CwPack *pack, const CwCanvas *canvas)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (int i = 0; i < canvas->width * canvas->height; i++)
    if (g_hash_table_add (seen, GUINT_TO_POINTER (canvas->cells[i])))
      {
        g_autoptr (CwValues) values = cw_values_new (pack, NULL, canvas->cells[i], NULL);

        if (cw_values_number (values, "collectible", 1) && cw_values_number (values, "worth", 1))
          return canvas->cells[i];
      }
  return CW_NO_PIECE;
}

/* Returns: the first actor that one of @actor's own reactions looks for, or CW_NO_PIECE. */
static CwPiece
find_sought (const CwActor *actor)
{
  g_autoptr (GPtrArray) clauses = cw_reactions_list_clauses (actor->reactions);

  for (guint i = 0; i < clauses->len; i++)
    {
      const CwClause *clause = clauses->pdata[i];

      for (const CwAttribute *each = clause->kind->attributes; each && each->name; each++)
        {
          g_auto (GStrv) words = cw_split_words (cw_clause_text (clause, each->name));

          if (each->type == CW_TYPE_ACTORS && words[0])
            return cw_piece_from_literal (words[0]);
        }
    }
  return CW_NO_PIECE;
}

/* Whether @piece rises or falls, it meets something that it looks for. */
static void
put_sought (CwLevel *room, const CwPack *pack, CwPiece piece)
{
  g_autoptr (GPtrArray) lineage = cw_pack_get_lineage (
      pack, cw_pack_find_actor (pack, cw_piece_info (piece)->actor, NULL), NULL);
  CwPiece sought = CW_NO_PIECE;

  for (guint i = 0; i < lineage->len && sought == CW_NO_PIECE; i++)
    sought = find_sought (lineage->pdata[i]);
  cw_room_put (room, pack, SHAFT_X, TOP, sought);
  cw_room_put (room, pack, SHAFT_X, BOTTOM, sought);
}

/* The one prize opens any exit, and does not end the level. */
static void
ease_quota (CwLevel *room, const CwPack *pack)
{
  g_autoptr (CwValues) quota = cw_values_new_for_rule (pack, NULL, "quota");

  if (!quota)
    return;
  cw_settings_set (room->settings, quota->actor->id, NULL, "required", "1");
  cw_settings_set (room->settings, quota->actor->id, NULL, "wins", "false");
}

CwLevel *
cw_room_new (const CwPack *pack, const CwLevel *fallback, CwPiece piece)
{
  g_autoptr (CwLevel) model =
      cw_level_copy (pack->kit->level_template ? pack->kit->level_template : fallback);

  cw_pack_drop_stale_settings (pack, model->settings);

  g_autoptr (CwCanvas) canvas = cw_lay_out (pack, model, 1, 0);
  CwLevel *room = cw_level_new ("", CW_ROOM_WIDTH, CW_ROOM_HEIGHT);
  gboolean is_player = hatches (pack, piece) || cw_piece_has_trait (pack, piece, "player");

  cw_level_ensure_layer (room, CW_LAYER_MAP, canvas->cells[(canvas->height - 1) * canvas->width]);
  for (int y = TOP; y <= BOTTOM; y++)
    for (int x = 1; x < CW_ROOM_WIDTH - 1; x++)
      cw_room_put (room, pack, x, y, CW_NO_PIECE);
  cw_room_put (room, pack, PLAYER_X, BOTTOM, is_player ? piece : find_player (pack, model, canvas));
  cw_room_put (room, pack, PRIZE_X, BOTTOM, find_prize (pack, canvas));
  put_sought (room, pack, piece);
  if (!is_player)
    {
      cw_room_put (room, pack, OBSTACLE_X, BOTTOM, piece);
      cw_room_put (room, pack, SHAFT_X, CW_ROOM_HEIGHT / 2, piece);
    }
  ease_quota (room, pack);
  return room;
}

GArray *
cw_room_plan_moves (const CwRules *rules)
{
  static const struct
  {
    CwMove move;
    int length_ms;
  } plan[] = {
    { 0, 600 },
    { CW_KEY_RIGHT, 2000 },
    { CW_KEY_RIGHT | CW_KEY_FIRE, 200 },
    { 0, 2000 },
  };
  g_autoptr (CwWorld) world = cw_world_new (rules);
  GArray *moves = g_array_new (FALSE, TRUE, sizeof (CwMove));

  cw_world_tick (world, 0);
  g_array_set_size (moves, cw_count_waiting_ticks (rules));

  int tick_ms = MAX (world->tick_ms > 0 ? world->tick_ms : rules->game.tick_ms, 1);
  for (guint i = 0; i < G_N_ELEMENTS (plan); i++)
    {
      CwMove move = rules->game.fire ? plan[i].move : plan[i].move & ~CW_KEY_FIRE;

      for (int ms = 0; ms < plan[i].length_ms; ms += tick_ms)
        g_array_append_val (moves, move);
    }
  return moves;
}
