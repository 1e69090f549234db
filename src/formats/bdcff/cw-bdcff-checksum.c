/* A replay's checksum: the Adler-32 of its cave's built-in map codes, as laid out for the run. */
#include "engine/cw-layout.h"
#include "formats/bdcff/cw-bdcff-elements.h"
#include "formats/bdcff/cw-bdcff.h"

constexpr int ADLER_MODULUS = 65521;

gint32
cw_bdcff_checksum (const CwPack *pack, const CwLevel *level, const CwRun *run)
{
  g_autoptr (CwCanvas) canvas = cw_lay_out (pack, level, run->difficulty, run->seed);
  guint32 sum = 1;
  guint32 sum_of_sums = 0;

  for (int i = 0; i < canvas->width * canvas->height; i++)
    {
      sum = (sum + (guchar) cw_bdcff_element_code (canvas->cells[i])) % ADLER_MODULUS;
      sum_of_sums = (sum_of_sums + sum) % ADLER_MODULUS;
    }
  return (gint32) (sum_of_sums << 16 | sum);
}
