/* Finding the frames that show a piece: through `looks-like`, `extends` and `like`. */
#include "model/art/cw-sprite.h"

#include "model/art/cw-inks.h"
#include "model/art/cw-tint.h"
#include "model/cw-values.h"

/* Borrowing that goes deeper than this is taken for a circle. */
constexpr int MAX_BORROWING_DEPTH = 16;
#define LAST (CW_SPRITE_SIDE - 1)

#define LOOK "look"

CwPiece
cw_piece_with_look (CwPiece piece, const char *look)
{
  return cw_piece_with_value (piece, LOOK, look);
}

/* The right state counts for more than the right look, and that for more than the right movement.
 */
static const CwAnimation *
find_own_animation (const CwActor *actor, const char *state, const char *look, CwSliding sliding)
{
  const CwAnimation *best = NULL;
  int best_score = -1;

  for (guint i = 0; i < actor->animations->len; i++)
    {
      const CwAnimation *animation = actor->animations->pdata[i];
      int score = 4 * (animation->state == state) + 2 * (animation->look == look)
                  + (animation->moving == (gint32) sliding);

      if ((animation->state == state || !animation->state)
          && (animation->look == look || !animation->look)
          && (animation->moving == (gint32) sliding || animation->moving == CW_SLIDING_NO)
          && score > best_score)
        {
          best = animation;
          best_score = score;
        }
    }
  return best;
}

static const CwAnimation *
find_animation (const CwPack *pack, CwPiece piece, const char *look, CwSliding sliding)
{
  const CwPieceInfo *info = cw_piece_info (piece);
  const CwActor *actor = cw_pack_find_actor (pack, info->actor, NULL);
  g_autoptr (GPtrArray) lineage = actor ? cw_pack_get_lineage (pack, actor, NULL) : NULL;
  const CwAnimation *animation = NULL;

  for (guint i = 0; lineage && i < lineage->len && !animation; i++)
    animation = find_own_animation (lineage->pdata[i], info->state, look, sliding);
  return animation;
}

/* Returns: @model in the state that it names; else in @state, if it has that; else in its first. */
static CwPiece
choose_state (const CwPack *pack, CwPiece model, const char *state)
{
  CwPiece alike = *cw_piece_info (model)->state ? model : cw_piece_with_state (model, state);

  if (cw_pack_resolve_piece (pack, &alike, NULL))
    return alike;
  cw_pack_resolve_piece (pack, &model, NULL);
  return model;
}

static void
transform_frames (CwAnimation *sprite, gboolean flip, int turns)
{
  for (guint i = 0; (flip || turns) && i < sprite->frames->len; i++)
    cw_frame_transform (&g_array_index (sprite->frames, CwFrame, i), flip, turns);
}

CwAnimation *
cw_sprite_collect (const CwPack *pack, CwPiece piece, const char *look, CwDirection heading)
{
  int dx = cw_direction_dx[heading];
  int dy = cw_direction_dy[heading];
  CwSliding sliding = dy ? CW_SLIDING_VERTICALLY : CW_SLIDING_NO;
  gboolean mirrored = FALSE;
  const CwAnimation *trail[MAX_BORROWING_DEPTH];
  guint depth = 0;

  if (dx)
    sliding = CW_SLIDING_SIDEWAYS;
  for (;; depth++)
    {
      if (depth == MAX_BORROWING_DEPTH)
        return NULL;
      trail[depth] = find_animation (pack, piece, look, sliding);
      if (!trail[depth])
        return NULL;
      mirrored |= dx < 0 && trail[depth]->moving == CW_SLIDING_SIDEWAYS;
      if (trail[depth]->frames->len)
        break;
      piece = choose_state (pack, trail[depth]->like,
                            trail[depth]->state ? "" : cw_piece_info (piece)->state);
      if (trail[depth]->look)
        look = NULL;
    }

  CwAnimation *sprite = cw_animation_copy (trail[depth]);
  for (guint step = depth + 1; step-- > 0;)
    {
      if (trail[step]->interval_ms != CW_DEFAULT_INTERVAL_MS)
        sprite->interval_ms = MAX (trail[step]->interval_ms, 1);
      transform_frames (sprite, trail[step]->flip, trail[step]->turns);
    }
  transform_frames (sprite, mirrored, 0);
  return sprite;
}

/* Returns: what @piece looks like, or CW_NO_PIECE if it looks like itself. */
static CwPiece
find_disguise (const CwPack *pack, const CwValues *values, CwPiece piece)
{
  const CwValue *value = values ? cw_values_find (values, "looks-like") : NULL;
  g_auto (GStrv) words = cw_split_words (value ? value->text : "");
  CwPiece model = CW_NO_PIECE;

  if (!words[0] || !cw_piece_parse (words[0], &model, NULL))
    return CW_NO_PIECE;
  return choose_state (pack, model, cw_piece_info (piece)->state);
}

static gboolean
has_own_art (const CwPack *pack, CwPiece piece)
{
  const CwPieceInfo *info = cw_piece_info (piece);

  return find_own_animation (cw_pack_find_actor (pack, info->actor, NULL), info->state, NULL,
                             CW_SLIDING_NO)
         != NULL;
}

/* Folds the top right corner over. */
static void
mark_as_disguised (CwAnimation *sprite)
{
  static const char fold[] = "77750";

  for (guint i = 0; i < sprite->frames->len; i++)
    for (int y = 0; fold[y]; y++)
      for (int x = 0; fold[x + y]; x++)
        g_array_index (sprite->frames, CwFrame, i).pixels[y][LAST - x] = fold[x + y];
}

CwAnimation *
cw_sprite_resolve (const CwPack *pack, const CwLevel *level, CwPiece piece, CwDirection heading,
                   gboolean reveal)
{
  const char *look = cw_piece_value (piece, LOOK);

  piece = choose_state (pack, look ? cw_piece_with_look (piece, NULL) : piece, "");

  g_autoptr (CwValues) values = cw_values_new (pack, level, piece, NULL);
  CwPiece disguise = find_disguise (pack, values, piece);
  gboolean disguised = disguise != CW_NO_PIECE && !(reveal && has_own_art (pack, piece));
  CwPiece shown = disguised ? disguise : piece;
  CwAnimation *sprite = cw_sprite_collect (pack, shown, look, heading);

  if (!sprite)
    {
      CwFrame frame;

      memset (&frame, CW_INK_TRANSPARENT, sizeof frame);
      if (cw_piece_info (shown)->actor != cw_piece_info (pack->kit->empty)->actor)
        cw_sprite_draw_placeholder (&frame, shown);
      sprite = cw_animation_new (NULL);
      g_array_append_val (sprite->frames, frame);
    }
  if (values && cw_values_find (values, "tint"))
    cw_tint_animation (sprite, cw_values_number (values, "tint", 1));
  if (disguised && reveal)
    mark_as_disguised (sprite);
  return sprite;
}
