#include "support/cw-test-runs.h"

#include "classes/cw-registry.h"
#include "engine/cw-draws.h"
#include "support/cw-test-files.h"

enum
{
  COLUMN_RUN,
  COLUMN_PACK,
  COLUMN_LEVEL,
  COLUMN_TICKS,
  COLUMN_OUTCOME,
  COLUMN_DRAWS,
  COLUMN_MOVES,
  N_COLUMNS,
};

static const CwPack *
load_once (GHashTable *packs, const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GError) error = NULL;

  if (!g_hash_table_contains (packs, name))
    g_hash_table_insert (packs, g_strdup (name), cw_pack_load (cw_registry (), path, NULL, &error));
  g_assert_no_error (error);
  return g_hash_table_lookup (packs, name);
}

gboolean
cw_test_lode_runner_runs (void (*visit) (const CwTestRun *run, void *data), void *data)
{
  g_autofree char *path = cw_test_corpus_path ("lode-runner/runs.tsv");

  if (!path)
    return FALSE;

  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *table = cw_test_read_file (path);
  g_auto (GStrv) lines = g_strsplit (g_strchomp (table), "\n", -1);
  g_autoptr (GHashTable) packs =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) cw_pack_free);
  for (char **line = lines + 1; *line; line++)
    {
      g_auto (GStrv) cells = g_strsplit (*line, "\t", N_COLUMNS);
      const CwPack *pack = load_once (packs, folder, cells[COLUMN_PACK]);
      int level = (int) g_ascii_strtoll (cells[COLUMN_LEVEL], NULL, 10);
      g_autoptr (CwRules) rules = cw_rules_new (pack, cw_pack_level (pack, level - 1), 1, 0, NULL);
      g_autoptr (GArray) moves = cw_moves_parse (cells[COLUMN_MOVES], NULL);

      if (!g_str_equal (cells[COLUMN_DRAWS], "-"))
        g_assert_true (cw_rules_set_draws (rules, cells[COLUMN_DRAWS], NULL));
      visit (&(CwTestRun){ cells[COLUMN_PACK], level, g_str_equal (cells[COLUMN_OUTCOME], "won"),
                           rules, moves },
             data);
    }
  return TRUE;
}
