/* The libFuzzer target for every reader; CW_FUZZ_FORMAT gives the id of the format. Whatever loads
 * must survive being saved as XML, and its first level must be safe to play. */
#include "base/cw-text.h"
#include "classes/cw-registry.h"
#include "engine/cw-world.h"
#include "support/cw-test-files.h"

#define N_TICKS 8
/* A folder that does not exist has no files for a pack to import. */
#define PATH "/nonexistent/fuzz"

int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);

static const CwFormat *
chosen_format (void)
{
  const CwFormat *const *format = cw_formats;

  while (*format && g_strcmp0 ((*format)->id, g_getenv ("CW_FUZZ_FORMAT")) != 0)
    format++;
  if (!*format || !(*format)->read)
    g_error ("Set CW_FUZZ_FORMAT to the id of a format that can be read, such as xml");
  return *format;
}

static void
play (const CwPack *pack)
{
  g_autoptr (CwRules) rules = cw_rules_new (pack, cw_pack_level (pack, 0), 1, 0, NULL);
  g_autoptr (CwWorld) world = rules ? cw_world_new (rules) : NULL;

  for (guint tick = 0; world && tick < N_TICKS; tick++)
    cw_world_tick (world, (CwMove) (1 << (tick % 4)));
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  const char *guess = NULL;
  g_autofree char *text = cw_text_decode (bytes, &guess, NULL);

  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  if (!text)
    return 0;

  CwSource source = { cw_registry (), PATH, bytes, text, warnings };
  g_autoptr (CwPack) pack = chosen_format ()->read (&source, &error);
  g_assert_true (!pack != !error);
  if (!pack)
    return 0;

  g_autofree char *saved = cw_test_write_pack (pack, PATH ".xml");
  cw_pack_free (cw_test_parse_pack (PATH ".xml", saved));
  if (pack->levels->len > 0)
    play (pack);
  return 0;
}
