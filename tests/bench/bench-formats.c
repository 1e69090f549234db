/* Every reader and writer, on packs of the usual size and of 10 and 100 times that. Time that grows
 * in proportion shows as the same time per level. */
#include "support/cw-bench.h"
#include "support/cw-test-packs.h"

typedef struct
{
  const char *name; /* of the file */
  const CwPack *pack;
  const char *text;
  guint64 n_units;
} Work;

static guint64
read_pack (gpointer data)
{
  const Work *work = data;

  cw_pack_free (cw_test_parse_pack (work->name, work->text));
  return work->n_units;
}

static guint64
write_pack (gpointer data)
{
  const Work *work = data;

  g_free (cw_test_write_pack (work->pack, work->name));
  return work->n_units;
}

static void
measure (const CwFormat *format, const CwPack *pack, const char *size, const char *unit,
         guint64 n_units)
{
  g_autofree char *name = g_strconcat ("pack", format->extensions[0], NULL);
  g_autofree char *reading = g_strdup_printf ("%s-read-%s", format->id, size);
  g_autofree char *writing = g_strdup_printf ("%s-write-%s", format->id, size);

  if (!cw_bench_wants (reading) && !cw_bench_wants (writing))
    return;

  g_autofree char *text = cw_test_write_pack (pack, name);
  Work work = { name, pack, text, n_units };
  cw_bench_run (reading, unit, read_pack, &work);
  cw_bench_run (writing, unit, write_pack, &work);
}

int
main (int argc, char **argv)
{
  cw_bench_init (argc, argv);
  for (const CwFormat *const *entry = cw_formats; *entry; entry++)
    {
      const CwFormat *format = *entry;
      gboolean has_levels = !g_str_equal (format->id, "plist");

      for (guint scale = 1; scale <= 100; scale *= 10)
        {
          g_autoptr (CwPack) pack = cw_test_scaled_pack (format, scale);
          g_autofree char *size = g_strdup_printf ("%ux", scale);

          measure (format, pack, size, has_levels ? "level" : "actor",
                   CW_TEST_USUAL_LEVELS * scale);
        }
      if (!has_levels || g_str_equal (format->id, "robbo"))
        continue;

      /* Robbo's format allows only one robot, and tiling makes many. */
      g_autoptr (CwPack) wide =
          cw_test_wide_pack (format->kit ? format->kit : "boulder-dash", 1000);
      measure (format, wide, "million-cells", "level", 1);
    }
  return cw_bench_finish ();
}
