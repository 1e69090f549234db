/* Reading and writing our XML at the usual size, and at 10 and 100 times that. */
#include "support/cw-bench.h"
#include "support/cw-test-files.h"

typedef struct
{
  const char *name;
  int n_levels, side, n_actors;
} Scene;

static const Scene scenes[] = {
  { "levels-100", 100, 32, 1 }, { "levels-1000", 1000, 32, 1 }, { "levels-10000", 10000, 32, 1 },
  { "side-102", 1, 102, 1 },    { "side-324", 1, 324, 1 },      { "side-1024", 1, 1024, 1 },
  { "actors-39", 1, 32, 39 },   { "actors-390", 1, 32, 390 },   { "actors-3900", 1, 32, 3900 },
};

static char *
spell (const Scene *scene)
{
  GString *text = g_string_new ("<pack format='1' kit='boulder-dash'>");

  for (int i = 0; i < scene->n_actors; i++)
    g_string_append_printf (text,
                            "<actor id='rock-%d' extends='boulder'><set name='transmuted-into' "
                            "value='rock-%d'/></actor>\n",
                            i, scene->n_actors - 1);
  for (int i = 0; i < scene->n_levels; i++)
    {
      g_string_append_printf (
          text, "<level width='%d' height='%d'><set actor='clock' name='time' value='60'/><map>\n",
          scene->side, scene->side);
      for (int y = 0; y < scene->side; y++)
        {
          g_string_append (text, "<row>");
          for (int x = 0; x < scene->side; x++)
            g_string_append_c (text, "..r.d.w"[(x * x + y) % 7]);
          g_string_append (text, "</row>\n");
        }
      g_string_append (text, "</map></level>\n");
    }
  return g_string_free (g_string_append (text, "</pack>"), FALSE);
}

static guint64
read_pack (gpointer text)
{
  cw_pack_free (cw_test_parse_pack ("pack.xml", text));
  return 1;
}

static guint64
write_pack (gpointer pack)
{
  g_free (cw_test_write_pack (pack, "pack.xml"));
  return 1;
}

int
main (int argc, char **argv)
{
  cw_bench_init (argc, argv);
  for (guint i = 0; i < G_N_ELEMENTS (scenes); i++)
    {
      g_autofree char *reading = g_strconcat ("read-", scenes[i].name, NULL);
      g_autofree char *writing = g_strconcat ("write-", scenes[i].name, NULL);
      g_autofree char *text = spell (&scenes[i]);
      g_autoptr (CwPack) pack = cw_test_parse_pack ("pack.xml", text);

      cw_bench_run (reading, "pack", read_pack, text);
      cw_bench_run (writing, "pack", write_pack, pack);
    }
  return cw_bench_finish ();
}
