/* The search, on budgets in ticks so that no result depends on the machine. */
#include "check/cw-check.h"
#include "check/search/cw-shorten.h"
#include "classes/cw-registry.h"
#include "formats/cw-kits.h"
#include "support/cw-test-cases.h"
#include "support/cw-test-game.h"

#include <malloc.h>

constexpr int AMPLE_TICKS = 40000000;
constexpr int TECHNIQUE_TICKS = 8000000;

/* Each needs more than walking. */
static const struct
{
  const char *name, *kit, *lines, *rows;
} techniques[] = {
  { "blows-up-a-wall", "boulder-dash", "set goal required 1",
    "WWWWWWWWWWWWWWWWWWWW\n"
    "WP...........r..w.dW\n"
    "W...............w..W\n"
    "W...............w..W\n"
    "W.q ............w..W\n"
    "W.  ............w.XW\n"
    "WWWWWWWWWWWWWWWWWWWW" },
  { "crushes-butterflies", "boulder-dash", "set goal required 14",
    "WWWWWWWWWWWWWWWWWW\n"
    "WP....r.....r....W\n"
    "W................W\n"
    "W................W\n"
    "W................W\n"
    "W.c ..........c .W\n"
    "W.  ..........  .W\n"
    "W...............XW\n"
    "WWWWWWWWWWWWWWWWWW" },
  { "lines-boulders-up-for-a-magic-wall", "boulder-dash",
    "set goal required 4\nset magic-wall time 4",
    "WWWWWWWWWWWWWWWWWW\n"
    "WP.r..........r..W\n"
    "W....r......r....W\n"
    "W................W\n"
    "W................W\n"
    "W.......MMM......W\n"
    "W................W\n"
    "W................W\n"
    "W...............XW\n"
    "WWWWWWWWWWWWWWWWWW" },
  { "stops-what-would-fall-through-a-second-magic-wall", "boulder-dash", "set goal required 2",
    "WWWWWWWWWW\n"
    "WP....r..W\n"
    "W.....r..W\n"
    "W........W\n"
    "W....WMWWW\n"
    "W.r... WWW\n"
    "W..... WWW\n"
    "W..... WWW\n"
    "WX..WWMWWW\n"
    "WWWWWWWWWW" },
  { "shoots-and-unlocks", "robbo", "",
    "OOOOOOOOOOOO\n"
    "OR..'OT.H.%O\n"
    "O....OOOHOOO\n"
    "O..#.H.....O\n"
    "OOOOOOODOOOO\n"
    "O!.......T.O\n"
    "OOOOOOOOOOOO" },
};

static const char open_cave[] = "WWWWWWWWWWWW\n"
                                "WP...r...d.W\n"
                                "W.d..r.....W\n"
                                "W....d...d.W\n"
                                "W.........XW\n"
                                "WWWWWWWWWWWW";

static CwSearchOptions
options_for (guint64 max_ticks)
{
  return (CwSearchOptions){ .max_ticks = max_ticks,
                            .jobs = 1,
                            .memory_bytes = CW_DEFAULT_MEMORY_BYTES };
}

static char *
format_moves (const GArray *moves)
{
  return cw_moves_format ((const CwMove *) moves->data, moves->len);
}

/* Returns: (transfer full): the moves, which are seen to win. */
static char *
solve (const CwRules *rules, CwSearchOptions options)
{
  g_autoptr (CwSearchResult) result = cw_search (rules, &options);
  g_autoptr (CwWorld) world = cw_world_new (rules);
  char *moves = format_moves (result->moves);

  g_assert_true (result->won);
  cw_test_play (world, moves);
  g_assert_cmpint (world->outcome, ==, CW_WON);
  return moves;
}

static CwTestGame *
new_technique (guint index)
{
  return cw_test_game_new (techniques[index].kit, techniques[index].lines, techniques[index].rows);
}

static void
test_technique (gconstpointer index)
{
  g_autoptr (CwTestGame) game = new_technique (GPOINTER_TO_UINT (index));

  g_free (solve (game->rules, options_for (TECHNIQUE_TICKS)));
}

static void
test_starter (gconstpointer kit)
{
  g_autoptr (CwPack) pack = cw_kits_load_starter (cw_registry (), kit, NULL);

  for (guint i = 0; i < pack->levels->len; i++)
    {
      g_autoptr (CwRules) rules = cw_rules_new (pack, cw_pack_level (pack, i), 1, 0, NULL);

      g_test_message ("level %u", i + 1);
      g_free (solve (rules, options_for (AMPLE_TICKS)));
    }
}

static void
test_repeatable (void)
{
  g_autoptr (CwTestGame) game = new_technique (1);
  g_autofree char *first = solve (game->rules, options_for (TECHNIQUE_TICKS));
  g_autofree char *second = solve (game->rules, options_for (TECHNIQUE_TICKS));

  g_assert_cmpstr (first, ==, second);
}

static void
test_several_jobs (void)
{
  g_autoptr (CwTestGame) game = new_technique (0);
  CwSearchOptions options = options_for (AMPLE_TICKS);

  options.jobs = 3;
  g_free (solve (game->rules, options));
}

/* The run is cut short, as if the exit had been moved. */
static void
test_repair (void)
{
  g_autoptr (CwTestGame) game = new_technique (1);
  g_autofree char *solution = solve (game->rules, options_for (TECHNIQUE_TICKS));
  g_autoptr (GArray) known = cw_moves_parse (solution, NULL);
  CwSearchOptions options = options_for (4 * (guint64) known->len);
  g_autoptr (CwSearchResult) afresh = cw_search (game->rules, &options);

  g_assert_false (afresh->won);
  options.known_moves = g_array_set_size (known, known->len - 2);
  g_free (solve (game->rules, options));
}

static void
assert_shortens (const char *rows, const char *winning, guint n_ticks)
{
  g_autoptr (CwTestGame) game = cw_test_game_new ("robbo", "", rows);
  g_autoptr (GArray) moves = cw_moves_parse (winning, NULL);
  CwSearchOptions options = options_for (0);
  CwMission mission = { game->rules, &options };
  g_autoptr (CwPilot) pilot = cw_pilot_new (&mission, 0);
  g_autoptr (CwLore) lore = cw_lore_new (game->rules);

  cw_shorten (pilot, lore, moves, TECHNIQUE_TICKS);

  g_autofree char *shortened = format_moves (moves);
  cw_test_play (game->world, shortened);
  g_assert_cmpint (game->world->outcome, ==, CW_WON);
  g_assert_cmpuint (moves->len, ==, n_ticks);
}

static void
test_shortening (void)
{
  assert_shortens ("R.T..!", ".3 r l r2 . r l2 r4", 5);
  assert_shortens ("R...T!\n"
                   "......\n"
                   "......",
                   "d2 r3 u2 r2", 5);
}

static void
test_best_progress (void)
{
  g_autoptr (CwTestGame) game = cw_test_game_new ("boulder-dash", "set goal required 5", open_cave);
  CwSearchOptions options = options_for (100000);
  g_autoptr (CwSearchResult) result = cw_search (game->rules, &options);
  g_autofree char *moves = format_moves (result->moves);

  g_assert_false (result->won);
  g_assert_cmpuint (result->ticks, <, 101000);
  cw_test_play (game->world, moves);
  g_assert_cmpint (game->world->collected, ==, 4);
}

typedef struct
{
  GCancellable *cancellable;
  guint n_ticks, cancel_at;
  gsize first_bytes, peak_bytes; /* the peak is counted from the first */
} Watch;

static gsize
count_allocated_bytes (void)
{
  struct mallinfo2 info = mallinfo2 ();

  return info.uordblks + info.hblkhd;
}

static gboolean
watch_tick (const CwWorld *world, const void *data)
{
  Watch *watch = (Watch *) data;

  if (++watch->n_ticks == watch->cancel_at)
    g_cancellable_cancel (watch->cancellable);
  if (watch->n_ticks % 1024 == 0)
    watch->peak_bytes = MAX (watch->peak_bytes, count_allocated_bytes () - watch->first_bytes);
  return FALSE;
}

static void
search_in_vain (const char *rows, CwSearchOptions options, Watch *watch)
{
  g_autoptr (CwTestGame) game = cw_test_game_new ("boulder-dash", "set goal required 9999", rows);

  watch->first_bytes = count_allocated_bytes ();
  options.cancellable = watch->cancellable;
  options.goal = (CwSearchGoal){ .forbids_world = watch_tick, .data = watch };

  g_autoptr (CwSearchResult) result = cw_search (game->rules, &options);
  g_assert_false (result->won);
}

static void
test_cancelling (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Watch watch = { cancellable, .cancel_at = 100000 };

  search_in_vain (open_cave, options_for (AMPLE_TICKS), &watch);
  g_assert_cmpuint (watch.n_ticks, >=, watch.cancel_at);
  g_assert_cmpuint (watch.n_ticks, <=, watch.cancel_at + 256);
}

static void
test_memory_cap (void)
{
  const gsize cap = 32 << 20;
  const int side = 128;
  g_autoptr (GString) rows = g_string_new (NULL);
  CwSearchOptions options = options_for (1500000);
  Watch capped = {}, uncapped = {};

  if (!count_allocated_bytes ())
    {
      g_test_skip ("this allocator does not count its bytes");
      return;
    }
  for (int i = 0; i < side * side; i++)
    g_string_append_printf (rows, "%s%c", i && i % side == 0 ? "\n" : "", i ? "....d"[i % 5] : 'P');
  search_in_vain (rows->str, options, &uncapped);
  options.memory_bytes = cap;
  search_in_vain (rows->str, options, &capped);
  g_assert_cmpuint (uncapped.peak_bytes, >, cap);
  g_assert_cmpuint (capped.peak_bytes, <, cap);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/search/is-repeatable", test_repeatable);
  g_test_add_func ("/search/shares-out-jobs", test_several_jobs);
  g_test_add_func ("/search/repairs-a-known-run", test_repair);
  g_test_add_func ("/search/shortens", test_shortening);
  g_test_add_func ("/search/reports-its-best-progress", test_best_progress);
  g_test_add_func ("/search/stops-when-cancelled", test_cancelling);
  g_test_add_func ("/search/keeps-to-its-memory", test_memory_cap);
  for (guint i = 0; i < G_N_ELEMENTS (techniques); i++)
    cw_test_add (test_technique, GUINT_TO_POINTER (i), "/search/%s", techniques[i].name);

  cw_test_add_for_kits (test_starter, "/search/solves-the-starter-pack/KIT");
  return g_test_run ();
}
