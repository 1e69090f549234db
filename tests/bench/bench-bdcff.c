/* CPU time to read, examine and write the largest BDCFF pack of the corpus, and many copies. */
#include "classes/cw-registry.h"
#include "formats/bdcff/cw-bdcff.h"
#include "support/cw-test-files.h"

#include <time.h>

#define PACK "bdcff/packs/Dustin/Boulder_Dash_-_The_New_Elements_2.bd"
#define N_ROUNDS 5
#define EXIT_SKIP 77

/* Lowers *@best_ms to the time since *@start, which becomes now. */
static void
lap (clock_t *start, double *best_ms)
{
  clock_t now = clock ();

  *best_ms = MIN (*best_ms, 1000.0 * (double) (now - *start) / CLOCKS_PER_SEC);
  *start = now;
}

static void
measure (const char *text)
{
  double read_ms = G_MAXDOUBLE, losses_ms = G_MAXDOUBLE, write_ms = G_MAXDOUBLE;

  for (int round = 0; round < N_ROUNDS; round++)
    {
      g_autoptr (GString) export = g_string_new (NULL);
      clock_t start = clock ();
      g_autoptr (CwPack) pack =
          cw_bdcff_read (&(CwSource){ cw_registry (), PACK, .text = text }, NULL);

      lap (&start, &read_ms);
      g_array_unref (cw_format_find_losses (&cw_format_bdcff, pack));
      lap (&start, &losses_ms);
      cw_bdcff_write (pack, PACK, export, NULL);
      lap (&start, &write_ms);
    }
  g_print ("%8zu KB: read %.1f ms, find losses %.1f ms, write %.1f ms\n", strlen (text) / 1000,
           read_ms, losses_ms, write_ms);
}

int
main (void)
{
  g_autofree char *path = cw_test_corpus_path (PACK);

  if (!path)
    return EXIT_SKIP;

  g_autofree char *file = cw_test_read_file (path);
  g_autoptr (CwPack) pack = cw_test_parse_pack (PACK, file);
  g_autofree char *once = cw_test_write_pack (pack, PACK);
  /* As many copies as the limit on levels allows. */
  const int counts[] = { 1, 10, CW_MAX_LEVELS / (int) pack->levels->len };

  for (guint i = 0; i < G_N_ELEMENTS (counts); i++)
    {
      g_autoptr (GString) text = g_string_new (NULL);

      for (int copy = 0; copy < counts[i]; copy++)
        g_string_append (text, once);
      measure (text->str);
    }
  return 0;
}
