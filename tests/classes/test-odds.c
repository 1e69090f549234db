/* Where a rule gives odds, a scene is played on many seeds and what ends up in a cell is counted.
 */
#include "support/cw-test-cases.h"
#include "support/cw-test-game.h"

#include <math.h>

constexpr int N_SEEDS = 800;
constexpr int MAX_OUTCOMES = 10;
/* In standard deviations. The seeds are fixed, so a case that passes always does. */
constexpr double TOLERANCE = 3.5;

typedef struct
{
  const char *name;
  const char *kit, *settings, *rows, *moves;
  int x, y;
  struct
  {
    const char *prefix; /* of the piece's text; the first that fits counts */
    double odds;
  } outcomes[MAX_OUTCOMES + 1];
} Case;

/* clang-format off */
static const Case cases[] = {
  { "a-gun-fires-one-step-in-eight", "robbo", "", "}.", ".", 1, 0,
    { { "shot", 0.125 }, { "space", 0.875 } } },
  { "a-travelling-gun-fires-one-move-in-eight", "robbo", "legend g gun:up{travels=true}",
    "..\ng.", ".2", 1, 0,
    { { "shot", 0.125 }, { "space", 0.875 } } },
  { "a-bird-fires-one-step-in-eight", "robbo", "legend F bird:right{aim=down,shoots=true}",
    "F.\n..", ".", 1, 1,
    { { "shot", 0.125 }, { "space", 0.875 } } },
  { "a-gun-that-rotates-at-random-takes-any-facing", "robbo",
    "set gun fire-chance 0\nlegend g gun:up{randomly=true,rotates=true}", "g", ".5", 0, 0,
    { { "gun:up", 0.25 }, { "gun:right", 0.25 }, { "gun:down", 0.25 }, { "gun:left", 0.25 } } },
  /* A stray picks one of four headings; otherwise a coin picks the axis. */
  { "an-eye-strays-one-step-in-eight", "robbo", "", "R..\n..V", ".", 2, 1,
    { { "eye:up", 15.0 / 32 }, { "eye:left", 15.0 / 32 },
      { "eye:down", 1.0 / 32 }, { "eye", 1.0 / 32 } } },
  { "a-question-mark-holds-any-of-ten", "robbo", "", "L?", ".5", 1, 0,
    { { "space", 0.1 }, { "sliding-box", 0.1 }, { "screw", 0.1 }, { "ammo", 0.1 }, { "key", 0.1 },
      { "bomb", 0.1 }, { "ground", 0.1 }, { "eye", 0.1 }, { "gun", 0.1 },
      { "question-mark", 0.1 } } },
  { "a-lucky-crate-holds-any-power-up", "bomberbots", "set bomb fuse 1", "o?#1", ".12", 1, 0,
    { { "range-up", 1.0 / 3 }, { "bombs-up", 1.0 / 3 }, { "speed-up", 1.0 / 3 } } },
};
/* clang-format on */

static guint
find_outcome (const Case *test, const char *piece)
{
  for (guint i = 0; test->outcomes[i].prefix; i++)
    if (g_str_has_prefix (piece, test->outcomes[i].prefix))
      return i;
  g_error ("“%s” has no odds at all", piece);
}

static void
test_odds (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (CwTestScene) scene = cw_test_scene_new (test->kit);
  int counts[MAX_OUTCOMES] = {};

  cw_test_scene_say (scene, test->settings);
  cw_test_scene_draw (scene, test->rows);
  for (scene->seed = 0; scene->seed < N_SEEDS; scene->seed++)
    {
      g_autoptr (CwRules) rules = cw_test_scene_compile (scene);
      g_autoptr (CwWorld) world = cw_world_new (rules);

      cw_test_play (world, test->moves);
      counts[find_outcome (test, cw_piece_text (cw_world_piece_at (world, test->x, test->y)))]++;
    }
  for (guint i = 0; test->outcomes[i].prefix; i++)
    {
      double odds = test->outcomes[i].odds;

      g_test_message ("%s: %d of %d", test->outcomes[i].prefix, counts[i], N_SEEDS);
      g_assert_cmpfloat_with_epsilon (counts[i], odds * N_SEEDS,
                                      TOLERANCE * sqrt (N_SEEDS * odds * (1 - odds)));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    cw_test_add (test_odds, &cases[i], "/odds/%s/%s", cases[i].kit, cases[i].name);
  return g_test_run ();
}
