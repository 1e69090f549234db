/* Traits and reactions combine with any class whose actors fill a cell. The doer comes first in
 * reading order, so the actor is met before it has had a turn. */
#include "classes/cw-registry.h"
#include "support/cw-test-cases.h"
#include "support/cw-test-game.h"

#define PREAMBLE                                                                                   \
  "actor thing class %s\n"                                                                         \
  "actor mine class static\n"                                                                      \
  "react mine when every then explode\n"                                                           \
  "legend t thing\nlegend * mine\nlegend @ player\n"                                               \
  "set edges wrap none\n"                                                                          \
  "set thing blastproof false\n%s"

typedef struct
{
  const char *name;
  const char *settings;
  const char *map;
  const char *moves;
  int x, y;
  const char *actor; /* that is then in that cell */
  int score;
  const char *exempt; /* classes whose whole job is to answer this in another way */
} Trial;

static const Trial trials[] = {
  { "collectible", "set thing collectible true\nset thing points 7", "@t", "r", 1, 0, "player", 7 },
  { "diggable", "set thing diggable true", "@t", "r", 1, 0, "player" },
  { "pushable", "set thing pushable true\nreact thing when pushed then become actor=wall", "@t ",
    "r", 2, 0, "wall", .exempt = "portal teleporter time-bonus tool" },
  { "deadly",
    "set thing deadly true\nset player blast-shape point\nset player explodes-into steel-wall",
    "@\nt", "d", 0, 0, "steel-wall" },
  { "round", "set thing round true", "r \nt ", ".", 1, 0, "boulder" },
  { "blasted", "set mine explodes-into wall", "*t", ".", 1, 0, "wall", .exempt = "bomb charge" },
  { "blastproof",
    "set mine explodes-into wall\nset thing blastproof true\n"
    "react thing when every if neighbour actors=wall then score points=7 then become actor=dirt",
    "*t", ".", 1, 0, "dirt", 7 },
  { "crushable", "set thing crushable true\nset thing explodes-into wall", "R\nt", ".", 0, 0,
    "wall", .exempt = "magic-wall" },
  { "explodes-into", "set thing explodes-into wall\nreact thing when every then explode", "t ", ".",
    1, 0, "wall" },
};

static void
test_trial (gconstpointer data)
{
  const Trial *trial = data;
  g_auto (GStrv) exempt = cw_split_words (trial->exempt ? trial->exempt : "");

  for (const CwClass *const *klass = cw_registry ()->classes; *klass; klass++)
    if ((*klass)->kind == CW_CLASS_CELL
        && !g_strv_contains ((const char *const *) exempt, (*klass)->name))
      {
        g_autofree char *lines = g_strdup_printf (PREAMBLE, (*klass)->name, trial->settings);
        g_autoptr (CwTestGame) game = cw_test_game_new ("boulder-dash", lines, trial->map);

        cw_test_play (game->world, trial->moves);
        const char *found =
            cw_piece_info (cw_world_piece_at (game->world, trial->x, trial->y))->actor;
        if (!g_str_equal (found, trial->actor) || game->world->score != trial->score)
          {
            g_test_message ("%s: found %s, and a score of %d", (*klass)->name, found,
                            game->world->score);
            g_test_fail ();
          }
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  for (guint i = 0; i < G_N_ELEMENTS (trials); i++)
    cw_test_add (test_trial, &trials[i], "/traits/any-class/%s", trials[i].name);
  return g_test_run ();
}
