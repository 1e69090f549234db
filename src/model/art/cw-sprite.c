/* Finding the frames that show a piece: through `looks-like`, `extends` and `like`. */
#include "model/art/cw-sprite.h"

#include "model/art/cw-inks.h"
#include "model/cw-values.h"

/* Borrowing that goes deeper than this is taken for a circle. */
#define MAX_BORROWING_DEPTH 16
#define LAST (CW_SPRITE_SIDE - 1)

static const CwAnimation *
find_own_animation (const CwActor *actor, const char *state)
{
  const CwAnimation *fallback = NULL;

  for (guint i = 0; i < actor->animations->len; i++)
    {
      const CwAnimation *animation = actor->animations->pdata[i];

      if (animation->state == state)
        return animation;
      if (!animation->state)
        fallback = animation;
    }
  return fallback;
}

static const CwAnimation *
find_animation (const CwPack *pack, CwPiece piece)
{
  const CwPieceInfo *info = cw_piece_info (piece);
  const CwActor *actor = cw_pack_find_actor (pack, info->actor, NULL);
  g_autoptr (GPtrArray) lineage = actor ? cw_pack_get_lineage (pack, actor, NULL) : NULL;
  const CwAnimation *animation = NULL;

  for (guint i = 0; lineage && i < lineage->len && !animation; i++)
    animation = find_own_animation (lineage->pdata[i], info->state);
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
transform_frame (CwFrame *frame, gboolean flip, int turns)
{
  const CwFrame original = *frame;

  for (int y = 0; y <= LAST; y++)
    for (int x = 0; x <= LAST; x++)
      {
        int to_x = flip ? LAST - x : x;
        int to_y = y;

        for (int turn = 0; turn < (turns & 3); turn++)
          {
            int old_x = to_x;

            to_x = LAST - to_y;
            to_y = old_x;
          }
        frame->pixels[to_y][to_x] = original.pixels[y][x];
      }
}

/* Returns: (transfer full): NULL if the trail of `like` ends without frames. */
static CwAnimation *
collect_frames (const CwPack *pack, CwPiece piece)
{
  const CwAnimation *trail[MAX_BORROWING_DEPTH];
  guint depth = 0;

  for (;; depth++)
    {
      if (depth == MAX_BORROWING_DEPTH || !(trail[depth] = find_animation (pack, piece)))
        return NULL;
      if (trail[depth]->frames->len)
        break;
      piece = choose_state (pack, trail[depth]->like,
                            trail[depth]->state ? "" : cw_piece_info (piece)->state);
    }

  CwAnimation *sprite = cw_animation_copy (trail[depth]);
  for (guint step = depth + 1; step-- > 0;)
    {
      if (trail[step]->interval_ms != CW_DEFAULT_INTERVAL_MS)
        sprite->interval_ms = MAX (trail[step]->interval_ms, 1);
      for (guint i = 0; i < sprite->frames->len; i++)
        transform_frame (&g_array_index (sprite->frames, CwFrame, i), trail[step]->flip,
                         trail[step]->turns);
    }
  return sprite;
}

/* Returns: what @piece looks like, or CW_NO_PIECE if it looks like itself. */
static CwPiece
find_disguise (const CwPack *pack, const CwLevel *level, CwPiece piece)
{
  g_autoptr (CwValues) values = cw_values_new (pack, level, piece, NULL);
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

  return find_own_animation (cw_pack_find_actor (pack, info->actor, NULL), info->state) != NULL;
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
cw_sprite_resolve (const CwPack *pack, const CwLevel *level, CwPiece piece, gboolean reveal)
{
  piece = choose_state (pack, piece, "");

  CwPiece disguise = find_disguise (pack, level, piece);
  gboolean disguised = disguise != CW_NO_PIECE && !(reveal && has_own_art (pack, piece));
  CwPiece shown = disguised ? disguise : piece;
  CwAnimation *sprite = collect_frames (pack, shown);

  if (!sprite)
    {
      CwFrame frame;

      memset (&frame, CW_INK_TRANSPARENT, sizeof frame);
      if (cw_piece_info (shown)->actor != cw_piece_info (pack->kit->empty)->actor)
        cw_sprite_draw_placeholder (&frame, shown);
      sprite = cw_animation_new (NULL);
      g_array_append_val (sprite->frames, frame);
    }
  if (disguised && reveal)
    mark_as_disguised (sprite);
  return sprite;
}
