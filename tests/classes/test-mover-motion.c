/* Motion between cells: corner sliding, and the flight of bugs. */
#include "support/cw-test-game.h"

#include <math.h>

constexpr int FIELD_SIDE = 40;

typedef struct
{
  const char *settings, *moves;
  double x, y; /* where the bomber ends, in cells from where it began */
} Slide;

static void
test_corner_sliding (void)
{
  static const Slide cases[] = {
    { "", "r1 d", 0, 0 },     /* back into the gap that it has just passed */
    { "", "r1 d3", 0, 0.4 },  /* and on down it */
    { "", "r7 d5", 2, 0.4 },  /* forward into a gap that it has not reached */
    { "", "r5 d5", 1, 0 },    /* squarely behind a block */
    { "", "r6 d5", 1.2, 0 },  /* too far from either gap */
    { "", "r6 dr6", 2, 0.4 }, /* two keys find the turning */
    { "set bomber corner-slide 0", "r7 d5", 1.4, 0 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (CwTestGame) game =
          cw_test_game_new ("bomberbots", cases[i].settings, "1   \n # #");

      cw_test_play (game->world, cases[i].moves);

      CwMoverView bomber = cw_test_mover (game->world, 0);
      g_assert_cmpint (bomber.x - CW_HALF_CELL, ==, lround (cases[i].x * CW_CELL_UNITS));
      g_assert_cmpint (bomber.y - CW_HALF_CELL, ==, lround (cases[i].y * CW_CELL_UNITS));
    }
}

/* An open field with @bug in the middle, as mover 0, and a frog four cells below it. */
static CwTestGame *
new_field (const char *settings, char bug)
{
  g_autofree char *rows = g_strnfill ((FIELD_SIDE + 1) * FIELD_SIDE - 1, ' ');

  for (int y = 1; y < FIELD_SIDE; y++)
    rows[y * (FIELD_SIDE + 1) - 1] = '\n';
  rows[FIELD_SIDE / 2 * (FIELD_SIDE + 2)] = bug;
  rows[FIELD_SIDE / 2 * (FIELD_SIDE + 2) + 4 * (FIELD_SIDE + 1)] = 'F';
  return cw_test_game_new ("bullfrog", settings, rows);
}

/* Returns: the angle of the tick's flight in degrees; @length is in cells. */
static double
fly (CwWorld *world, double *length)
{
  CwMoverView before = cw_test_mover (world, 0);

  cw_world_tick (world, 0);

  CwMoverView after = cw_test_mover (world, 0);
  *length = hypot (after.x - before.x, after.y - before.y) / CW_CELL_UNITS;
  return atan2 (after.y - before.y, after.x - before.x) * 180 / G_PI;
}

static void
test_flight (void)
{
  g_autoptr (CwTestGame) game = new_field ("set gnat move-speed 0.002\nset gnat turn-frequency 25\n"
                                           "set gnat turn-speed 37\nset gnat collectible false",
                                           'g');
  double length;
  double angle = fly (game->world, &length);
  int n_turns = 0;

  for (int tick = 0; tick < 200; tick++)
    {
      double next = fly (game->world, &length);
      double turn = fabs (remainder (next - angle, 360));

      g_assert_cmpfloat_with_epsilon (length, 0.002 * FIELD_SIDE, 0.0005);
      g_assert_cmpfloat_with_epsilon (turn, (turn > 1 ? 37 : 0), 0.5);
      n_turns += turn > 1;
      angle = next;
    }
  g_assert_cmpint (ABS (n_turns - 50), <, 20);
}

static double
gap_after_a_while (const char *manner)
{
  g_autofree char *settings =
      g_strdup_printf ("set gnat manner %s\nset gnat turn-frequency 100\nset gnat sight 30\n"
                       "set gnat move-speed 0.002\nset gnat collectible false",
                       manner);
  g_autoptr (CwTestGame) game = new_field (settings, 'g');

  cw_test_play (game->world, ".80");

  CwMoverView bug = cw_test_mover (game->world, 0);
  CwMoverView frog = cw_test_mover (game->world, 1);
  return hypot (bug.x - frog.x, bug.y - frog.y) / CW_CELL_UNITS;
}

static void
test_manners (void)
{
  g_assert_cmpfloat (gap_after_a_while ("chase"), <, 1);
  g_assert_cmpfloat (gap_after_a_while ("flee"), >, 9);
}

static void
test_fast_bug_stays_penned (void)
{
  g_autoptr (CwTestGame) game = cw_test_game_new ("bullfrog", "set gnat move-speed 0.25",
                                                  "g  o            \n   o            ");

  for (int tick = 0; tick < 500; tick++)
    {
      cw_world_tick (game->world, 0);
      g_assert_cmpint (cw_mover (game->world, 0)->x, <, 3);
    }
}

static void
test_spawner_interval (void)
{
  g_autoptr (CwTestGame) game = cw_test_game_new (
      "bullfrog", "set nest count 3\nset nest interval 7\nset nest first 2", "N ");

  for (guint tick = 1; tick < 40; tick++)
    {
      cw_world_tick (game->world, 0);
      g_assert_cmpuint (cw_world_count_movers (game->world), ==, 1 + MIN ((tick + 5) / 7, 3));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/bomber/slides-round-corners", test_corner_sliding);
  g_test_add_func ("/wanderer/has-its-speed-turn-frequency-and-turn-speed", test_flight);
  g_test_add_func ("/wanderer/chases-and-flees", test_manners);
  g_test_add_func ("/wanderer/a-fast-one-misses-no-wall", test_fast_bug_stays_penned);
  g_test_add_func ("/spawner/keeps-its-interval", test_spawner_interval);
  return g_test_run ();
}
