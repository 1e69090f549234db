/* The libFuzzer target for every reader; CW_FUZZ_FORMAT gives the id of the format. */
#include "support/cw-test-exercise.h"

int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);

  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  cw_test_exercise (cw_test_format (g_getenv ("CW_FUZZ_FORMAT")), bytes);
  return 0;
}
