/* Which frames show a piece, and that the built-in kits have art for everything. */
#include "classes/cw-registry.h"
#include "formats/cw-kits.h"
#include "model/art/cw-inks.h"
#include "model/art/cw-sprite.h"
#include "support/cw-test-cases.h"
#include "support/cw-test-files.h"

static const char actors[] =
    "<pack format='1' kit='boulder-dash'>"
    "<actor id='child' extends='firefly'/>"
    "<actor id='painted' extends='firefly'><animation like='wall'/></actor>"
    "<actor id='twin' extends='firefly'><animation like='butterfly'/></actor>"
    "<actor id='masked' extends='firefly'><set name='looks-like' value='butterfly'/></actor>"
    "<actor id='spun' class='static'><animation like='firefly:right' turns='1'/></actor>"
    "<actor id='back' class='static'><animation like='cow:left' flip='true'/></actor>"
    "<actor id='bare' class='static'/>"
    "<actor id='ping' class='static'><animation like='pong'/></actor>"
    "<actor id='pong' class='static'><animation like='ping'/></actor>"
    "</pack>";

typedef struct
{
  const char *name;
  const char *piece, *other;
  gboolean alike_in_play, alike_in_editor;
} Likeness;

static const Likeness likenesses[] = {
  { "art-is-inherited", "child:left", "firefly:left", TRUE, TRUE },
  { "a-default-beats-an-ancestors-state", "painted:left", "wall", TRUE, TRUE },
  { "like-borrows-state-for-state", "twin:down", "butterfly:down", TRUE, TRUE },
  { "turns-add-up", "spun", "firefly:down", TRUE, TRUE },
  { "flips-cancel", "back", "cow:right", TRUE, TRUE },
  { "a-state-falls-back-on-the-default", "boulder:falling", "boulder", TRUE, TRUE },
  { "facings-differ", "firefly:up", "firefly:down", FALSE, FALSE },
  { "a-disguise-keeps-the-state", "masked:left", "butterfly:left", TRUE, FALSE },
  { "a-placed-disguise", "dirt{looks-like=wall}", "wall", TRUE, FALSE },
  { "the-hidden-exit", "hidden-exit:open", "steel-wall", TRUE, FALSE },
  { "an-expanding-wall", "expanding-wall-vertical", "wall", TRUE, FALSE },
  { "placeholders-differ", "bare", "ping", FALSE, FALSE },
};

static CwFrame
first_frame (const CwPack *pack, CwPiece piece, CwDirection heading, gboolean reveal)
{
  g_autoptr (CwAnimation) sprite = cw_sprite_resolve (pack, NULL, piece, heading, reveal);

  return g_array_index (sprite->frames, CwFrame, 0);
}

static gboolean
frames_equal (CwFrame a, CwFrame b)
{
  return memcmp (&a, &b, sizeof a) == 0;
}

static gboolean
is_placeholder (const CwPack *pack, CwPiece piece)
{
  CwFrame placeholder;

  cw_sprite_draw_placeholder (&placeholder, piece);
  return frames_equal (first_frame (pack, piece, CW_NO_DIRECTION, TRUE), placeholder);
}

static void
test_likeness (gconstpointer data)
{
  const Likeness *likeness = data;
  g_autoptr (CwPack) pack = cw_test_parse_pack ("a.xml", actors);
  CwPiece piece = cw_piece_from_literal (likeness->piece);
  CwPiece other = cw_piece_from_literal (likeness->other);

  for (int reveal = FALSE; reveal <= TRUE; reveal++)
    g_assert_cmpint (frames_equal (first_frame (pack, piece, CW_NO_DIRECTION, reveal),
                                   first_frame (pack, other, CW_NO_DIRECTION, reveal)),
                     ==, reveal ? likeness->alike_in_editor : likeness->alike_in_play);
}

static void
test_no_art_gives_a_placeholder (void)
{
  g_autoptr (CwPack) pack = cw_test_parse_pack ("a.xml", actors);

  g_assert_true (is_placeholder (pack, cw_piece_from_literal ("bare")));
  g_assert_true (is_placeholder (pack, cw_piece_from_literal ("ping")));
  g_assert_true (is_placeholder (pack, cw_piece_from_literal ("deleted")));
  g_assert_false (is_placeholder (pack, pack->kit->empty));
}

static void
test_a_slide_is_mirrored_going_left (void)
{
  g_autoptr (CwPack) pack = cw_test_parse_pack ("a.xml", actors);
  CwPiece player = cw_piece_from_literal ("player");
  CwPiece boulder = cw_piece_from_literal ("boulder");
  CwFrame left = first_frame (pack, player, CW_LEFT, FALSE);
  CwFrame right = first_frame (pack, player, CW_RIGHT, FALSE);

  g_assert_false (frames_equal (right, first_frame (pack, player, CW_NO_DIRECTION, FALSE)));
  for (int y = 0; y < CW_SPRITE_SIDE; y++)
    for (int x = 0; x < CW_SPRITE_SIDE; x++)
      g_assert_true (left.pixels[y][x] == right.pixels[y][CW_SPRITE_SIDE - 1 - x]);
  g_assert_true (frames_equal (first_frame (pack, boulder, CW_LEFT, FALSE),
                               first_frame (pack, boulder, CW_RIGHT, FALSE)));
}

static void
assert_only_inks (const CwInks *inks, const CwAnimation *animation)
{
  for (gsize i = 0; i < animation->frames->len * sizeof (CwFrame); i++)
    if (animation->frames->data[i] != CW_INK_TRANSPARENT)
      g_assert_cmphex (cw_inks_colour (inks, animation->frames->data[i]), !=, 0);
}

static void
test_every_actor_has_its_own_sprite (void)
{
  g_autoptr (CwPack) pack = cw_pack_new (cw_kits_get (cw_registry (), "boulder-dash", NULL));
  g_autoptr (GHashTable) seen =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  CwInks inks;

  cw_inks_init (&inks, pack, NULL, 1);
  for (guint i = 0; i < pack->kit->actors->len; i++)
    {
      const CwActor *actor = pack->kit->actors->pdata[i];
      g_autoptr (GPtrArray) states = cw_pack_list_states (pack, actor, NULL);
      CwPiece last = cw_piece_new (actor->id, states->pdata[states->len - 1]);
      CwFrame frame = first_frame (pack, last, CW_NO_DIRECTION, TRUE);

      if (cw_pack_get_class (pack, actor, NULL)->kind == CW_CLASS_RULE)
        continue;
      g_test_message ("%s", actor->id);
      g_assert_true (g_hash_table_add (seen, g_bytes_new (&frame, sizeof frame)));
      for (guint state = 0; state < states->len; state++)
        g_assert_false (is_placeholder (pack, cw_piece_new (actor->id, states->pdata[state])));
      for (guint j = 0; j < actor->animations->len; j++)
        assert_only_inks (&inks, actor->animations->pdata[j]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (likenesses); i++)
    cw_test_add (test_likeness, &likenesses[i], "/sprites/%s", likenesses[i].name);
  g_test_add_func ("/sprites/no-art-gives-a-placeholder", test_no_art_gives_a_placeholder);
  g_test_add_func ("/sprites/a-slide-is-mirrored-going-left", test_a_slide_is_mirrored_going_left);
  g_test_add_func ("/sprites/every-actor-has-its-own-sprite", test_every_actor_has_its_own_sprite);
  return g_test_run ();
}
