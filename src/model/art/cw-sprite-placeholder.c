/* The sprite of an actor that has no art: a coloured badge with its initials. */
#include "model/art/cw-inks.h"
#include "model/art/cw-sprite.h"

constexpr int GLYPH_WIDTH = 3;
constexpr int GLYPH_HEIGHT = 5;

/* The shades of the badge's colour are written as a, b and c. */
static const char badge[CW_SPRITE_SIDE][CW_SPRITE_SIDE + 1] = {
  "................", "...0000000000...", "..0cccccccccc0..", ".0ccbbbbbbbbba0.",
  ".0cbbbbbbbbbba0.", ".0cbbbbbbbbbba0.", ".0cbbbbbbbbbba0.", ".0cbbbbbbbbbba0.",
  ".0cbbbbbbbbbba0.", ".0cbbbbbbbbbba0.", ".0cbbbbbbbbbba0.", ".0cbbbbbbbbbba0.",
  ".0bbbbbbbbbbaa0.", "..0aaaaaaaaaa0..", "...0000000000...", "................",
};

/* 0 to 9, then A to Z. Each octal digit is a row. */
static const guint16 glyphs[36] = {
  075557, 026227, 061247, 061216, 055711, 074616, 034757, 071222, 075757, 075716, 025755, 065656,
  034443, 065556, 074647, 074644, 034553, 055755, 072227, 011152, 055655, 044447, 057755, 065555,
  025552, 065644, 025573, 065655, 034216, 072222, 055557, 055552, 055775, 055255, 055222, 071247,
};

static void
draw_glyph (CwFrame *frame, char character, int left, int top, char ink)
{
  if (!g_ascii_isalnum (character))
    return;
  guint glyph = glyphs[g_ascii_isdigit (character) ? character - '0'
                                                   : g_ascii_toupper (character) - 'A' + 10];

  for (int bit = 0; bit < GLYPH_WIDTH * GLYPH_HEIGHT; bit++)
    if (glyph >> (GLYPH_WIDTH * GLYPH_HEIGHT - 1 - bit) & 1)
      frame->pixels[top + bit / GLYPH_WIDTH][left + bit % GLYPH_WIDTH] = ink;
}

/* A white notch in the side that the state names, if it is a direction. */
static void
draw_facing (CwFrame *frame, const char *state)
{
  for (int direction = CW_UP; direction < CW_NO_DIRECTION; direction += CW_CLOCKWISE)
    if (g_str_equal (state, cw_direction_names[direction]))
      for (int y = 7; y <= 8; y++)
        for (int x = 7; x <= 8; x++)
          frame->pixels[y + 6 * cw_direction_dy[direction]][x + 6 * cw_direction_dx[direction]] =
              CW_INK_WHITE;
}

void
cw_sprite_draw_placeholder (CwFrame *frame, CwPiece piece)
{
  static const char darkest_inks[] = "ADJMPSV6";
  const CwPieceInfo *info = cw_piece_info (piece);
  char dark = darkest_inks[g_str_hash (info->actor) % strlen (darkest_inks)];
  const char *hyphen = strrchr (info->actor, '-');
  const char *initials[] = { info->actor, hyphen ? hyphen + 1 : info->actor + !!*info->actor };

  for (int y = 0; y < CW_SPRITE_SIDE; y++)
    for (int x = 0; x < CW_SPRITE_SIDE; x++)
      frame->pixels[y][x] =
          (char) (g_ascii_islower (badge[y][x]) ? dark + badge[y][x] - 'a' : badge[y][x]);
  for (int i = 0; i < 2; i++)
    {
      draw_glyph (frame, *initials[i], 4 + 5 * i, 6, dark);
      draw_glyph (frame, *initials[i], 4 + 5 * i, 5, CW_INK_WHITE);
    }
  draw_facing (frame, info->state);
}
