#include "support/cw-test-exercise.h"

#include "base/cw-text.h"
#include "classes/cw-registry.h"
#include "engine/cw-world.h"
#include "support/cw-test-files.h"
#include "support/cw-test-random.h"

constexpr int N_LEVELS = 3;
constexpr int N_TICKS = 40;
/* Larger levels have fewer ticks, so that the fuzzer gets on. */
constexpr int MAX_CELL_TICKS = 100000;
/* A folder that does not exist has no files for a pack to import. */
#define STEM "/nonexistent/pack"

const CwFormat *
cw_test_format (const char *id)
{
  for (const CwFormat *const *format = cw_formats; *format; format++)
    if (g_strcmp0 ((*format)->id, id) == 0)
      return *format;
  g_error ("There is no format with the id “%s”", id ? id : "");
}

static void
play (const CwPack *pack, const CwLevel *level)
{
  g_autoptr (CwRules) rules = cw_rules_new (pack, level, pack->kit->difficulties, 0, NULL);
  g_autoptr (CwWorld) world = rules ? cw_world_new (rules) : NULL;
  g_autoptr (GRand) random = g_rand_new_with_seed (0);
  int n_ticks = CLAMP (MAX_CELL_TICKS / (level->width * level->height), 1, N_TICKS);

  for (int tick = 0; world && tick < n_ticks; tick++)
    cw_world_tick (world, cw_test_random_move (random));
}

static CwPack *
read_as (const CwFormat *format, GBytes *bytes, GError **error)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  const char *guess = NULL;
  g_autofree char *text = cw_text_decode (bytes, &guess, error);

  return text ? format->read (&(CwSource){ cw_registry (), STEM, bytes, text, warnings }, error)
              : NULL;
}

static void
save_and_load (const CwPack *pack, const CwFormat *format)
{
  g_autofree char *path = g_strconcat (STEM, format->extensions[0], NULL);
  g_autoptr (GError) error = NULL;
  /* A format without a way to find losses holds everything. */
  g_autoptr (GBytes) saved =
      cw_pack_save_bytes (pack, path, NULL, format->find_losses ? NULL : &error);
  [[maybe_unused]] g_autoptr (CwPack) again = saved ? read_as (format, saved, &error) : NULL;

  g_assert_no_error (error);
}

gboolean
cw_test_exercise (const CwFormat *format, GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (CwPack) pack = read_as (format, bytes, &error);

  g_assert_true (!pack != !error);
  if (!pack)
    return FALSE;
  save_and_load (pack, cw_formats[0]);
  if (format != cw_formats[0])
    save_and_load (pack, format);
  for (guint i = 0; i < MIN (pack->levels->len, N_LEVELS); i++)
    play (pack, cw_pack_level (pack, i));
  return TRUE;
}
