#include "model/edit/cw-orient.h"

#include "model/cw-values.h"

static CwDirection
orient_direction (CwDirection direction, CwOrientation orientation)
{
  if (direction == CW_NO_DIRECTION)
    return direction;
  switch (orientation)
    {
    case CW_FLIP_ACROSS:
      return (CwDirection) ((CW_NO_DIRECTION - direction) % CW_NO_DIRECTION);
    case CW_FLIP_DOWN:
      return cw_direction_turn (orient_direction (direction, CW_FLIP_ACROSS), CW_ABOUT_TURN);
    case CW_TURN_CLOCKWISE:
      return cw_direction_turn (direction, CW_CLOCKWISE);
    default:
      return cw_direction_turn (direction, CW_ANTICLOCKWISE);
    }
}

/* Returns: the name of the new direction, or @word if it names none. */
static const char *
orient_word (const char *word, CwOrientation orientation)
{
  for (CwDirection direction = 0; direction < CW_NO_DIRECTION; direction++)
    if (g_ascii_strcasecmp (word, cw_direction_names[direction]) == 0)
      return cw_direction_names[orient_direction (direction, orientation)];
  return word;
}

/* Returns: @changed if the pack allows it, and otherwise @piece. */
static CwPiece
if_valid (const CwPack *pack, CwPiece changed, CwPiece piece)
{
  return cw_pack_resolve_piece (pack, &changed, NULL) ? changed : piece;
}

/* An inherited trait is ignored: it would turn the designer's actor into its ancestor's twin. */
static CwPiece
follow_trait (const CwPack *pack, const CwLevel *level, CwPiece piece, const char *trait)
{
  g_autoptr (CwValues) values = cw_values_new (pack, level, piece, NULL);
  const CwValue *value = values ? cw_values_find (values, trait) : NULL;

  if (!value || !*value->text || value->owner != values->actor)
    return piece;

  CwPiece twin = cw_values_piece (values, pack, trait);
  return if_valid (pack, cw_piece_with_actor (piece, cw_piece_info (twin)->actor),
                   twin == CW_NO_PIECE ? piece : twin);
}

static CwPiece
orient_actor (const CwPack *pack, const CwLevel *level, CwPiece piece, CwOrientation orientation)
{
  CwPiece turned = follow_trait (pack, level, piece, "turned");

  switch (orientation)
    {
    case CW_FLIP_ACROSS:
      return follow_trait (pack, level, piece, "mirrored");
    case CW_FLIP_DOWN:
      /* What cannot turn, like a conveyor, has no top and bottom to exchange. */
      if (turned == piece)
        return piece;
      return follow_trait (pack, level, follow_trait (pack, level, turned, "turned"), "mirrored");
    case CW_TURN_CLOCKWISE:
      return turned;
    default:
      return follow_trait (pack, level, follow_trait (pack, level, turned, "turned"), "turned");
    }
}

static char *
orient_text (const char *text, CwOrientation orientation)
{
  g_auto (GStrv) words = cw_split_words (text);
  GString *oriented = g_string_new (NULL);

  for (guint i = 0; words[i]; i++)
    g_string_append_printf (oriented, "%s%s", i ? " " : "", orient_word (words[i], orientation));
  return g_string_free (oriented, FALSE);
}

static CwPiece
orient_values (const CwPack *pack, const CwLevel *level, CwPiece piece, CwOrientation orientation)
{
  g_autoptr (CwValues) usual = cw_values_new (pack, level, cw_piece_without_values (piece), NULL);

  for (guint i = 0; usual && i < usual->n_values; i++)
    {
      const CwValue *value = &usual->values[i];
      const char *name = value->attribute->name;
      const char *own = cw_piece_value (piece, name);

      if (value->attribute->type != CW_TYPE_DIRECTION
          || !(own || value->attribute->flags & CW_ATTRIBUTE_PLACED))
        continue;

      g_autofree char *text = orient_text (own ? own : value->text, orientation);
      if (g_strcmp0 (text, own) != 0)
        piece = if_valid (
            pack, cw_piece_with_value (piece, name, g_str_equal (text, value->text) ? NULL : text),
            piece);
    }
  return piece;
}

CwPiece
cw_piece_orient (CwPiece piece, CwOrientation orientation, const CwPack *pack, const CwLevel *level)
{
  if (piece == CW_NO_PIECE)
    return piece;
  piece = orient_actor (pack, level, piece, orientation);
  piece = if_valid (
      pack, cw_piece_with_state (piece, orient_word (cw_piece_info (piece)->state, orientation)),
      piece);
  return orient_values (pack, level, piece, orientation);
}
