#include "support/cw-test-table.h"

#include "engine/cw-draws.h"
#include "support/cw-test-files.h"

CwTestTable
cw_test_table_open (const char *name)
{
  g_autofree char *path = cw_test_corpus_path (name);

  if (!path)
    return (CwTestTable){};

  g_autofree char *text = cw_test_read_file (path);
  GStrv lines = g_strsplit (text, "\n", -1);

  return (CwTestTable){ g_path_get_dirname (path), lines, g_strsplit (lines[0], "\t", -1),
                        .line = 1 };
}

void
cw_test_table_clear (CwTestTable *table)
{
  g_free (table->folder);
  g_strfreev (table->lines);
  g_strfreev (table->columns);
  g_strfreev (table->fields);
  g_free (table->pack_name);
  g_clear_pointer (&table->pack, cw_pack_free);
}

gboolean
cw_test_table_next (CwTestTable *table)
{
  if (!table->lines || !table->lines[table->line] || !*table->lines[table->line])
    return FALSE;
  g_strfreev (table->fields);
  table->fields = g_strsplit (table->lines[table->line++], "\t", -1);
  return TRUE;
}

const char *
cw_test_table_text (const CwTestTable *table, const char *column)
{
  for (guint i = 0; table->columns[i]; i++)
    if (g_str_equal (table->columns[i], column))
      return table->fields[i];
  return NULL;
}

int
cw_test_table_number (const CwTestTable *table, const char *column, int fallback)
{
  const char *text = cw_test_table_text (table, column);

  return text ? (int) g_ascii_strtoll (text, NULL, 10) : fallback;
}

const CwLevel *
cw_test_table_level (CwTestTable *table, const char *pack_name)
{
  if (!table->pack || g_strcmp0 (pack_name, table->pack_name) != 0)
    {
      g_autofree char *path = g_build_filename (table->folder, pack_name, NULL);

      g_clear_pointer (&table->pack, cw_pack_free);
      g_free (table->pack_name);
      table->pack_name = g_strdup (pack_name);
      table->pack = cw_test_load_pack (path);
    }
  return cw_pack_level (table->pack, cw_test_table_number (table, "level", 1) - 1);
}

CwRules *
cw_test_table_compile (CwTestTable *table, const char *pack_name)
{
  const CwLevel *level = cw_test_table_level (table, pack_name);
  const char *draws = cw_test_table_text (table, "draws");
  CwRules *rules = cw_rules_new (table->pack, level, cw_test_table_number (table, "difficulty", 1),
                                 cw_test_table_number (table, "seed", 0), NULL);

  if (draws && !g_str_equal (draws, "-"))
    g_assert_true (cw_rules_set_draws (rules, draws, NULL));
  return rules;
}
