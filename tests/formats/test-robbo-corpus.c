/* Every pack of GNU Robbo is read, comes back whole, and survives random play. */
#include "support/cw-test-formats.h"
#include "support/cw-test-random.h"

constexpr int N_PACKS = 67;
constexpr int N_LEVELS = 1732;
constexpr int N_TICKS = 2000;

/* Whether @line may be spelt another way or left out in an export. */
static gboolean
is_respelt (const char *line, const char *previous)
{
  /* Colours are padded or unset, a gun's missing last value is supplied, and tags may repeat. */
  return !*line || *line == '[' || g_str_has_suffix (previous, "colour]")
         || g_regex_match_simple ("^\\d+\\.\\d+\\.}(\\.\\d){5}$", line, 0, 0);
}

/* This does not rest on the reader: each line of the original must be in the export. */
static void
assert_lines_survive (const char *original, const char *written)
{
  g_auto (GStrv) before = g_strsplit (original, "\n", -1);
  g_auto (GStrv) after = g_strsplit (written, "\n", -1);
  g_autoptr (GHashTable) kept = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; after[i]; i++)
    g_hash_table_add (kept, g_strstrip (after[i]));
  for (guint i = 0; before[i]; i++)
    {
      const char *line = g_strstrip (before[i]);
      const char *previous = i ? before[i - 1] : "";

      /* The count of records changes where objects had none. */
      if (!g_hash_table_contains (kept, line) && !is_respelt (line, previous)
          && !g_str_equal (previous, "[additional]"))
        g_test_fail_printf ("line %u is lost: %s", i + 1, line);
    }
}

/* A level that ends is started again, so that every tick is played. */
static void
play_at_random (const CwPack *pack, const CwLevel *level, GRand *random)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (CwRules) rules = cw_rules_new (pack, level, 1, 0, &error);

  g_assert_no_error (error);
  g_autoptr (CwWorld) world = cw_world_new (rules);
  for (int tick = 0; tick < N_TICKS; tick++)
    {
      cw_world_tick (world, cw_test_random_move (random) & ~CW_KEY_SUICIDE);
      g_assert_cmpint (world->first_player, ==, world->last_player);
      if (world->outcome != CW_PLAYING)
        cw_world_copy (world, rules->start);
    }
}

static void
test_corpus (void)
{
  g_autofree char *folder = cw_test_corpus_path ("robbo");

  if (!folder)
    return;

  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);
  guint n_packs = 0, n_levels = 0;
  for (const char *name; (name = g_dir_read_name (files));)
    {
      if (!g_str_has_suffix (name, ".dat"))
        continue;
      g_test_message ("%s", name);
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autofree char *original = cw_test_read_file (path);
      g_autoptr (CwPack) pack = cw_test_parse_pack (name, original);
      g_autofree char *written = cw_test_assert_round_trip (pack, name);
      g_autoptr (GRand) random = g_rand_new_with_seed (g_str_hash (name));

      assert_lines_survive (original, written);
      for (guint i = 0; i < pack->levels->len; i++)
        play_at_random (pack, cw_pack_level (pack, i), random);
      n_packs++;
      n_levels += pack->levels->len;
    }
  g_assert_cmpuint (n_packs, ==, N_PACKS);
  g_assert_cmpuint (n_levels, ==, N_LEVELS);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/robbo/corpus/comes-back-whole-and-plays", test_corpus);
  return g_test_run ();
}
