/* A table of the corpus, read a row at a time. Its first line names the columns. */
#pragma once

#include "engine/cw-rules.h"

typedef struct
{
  char *folder;
  GStrv lines, columns, fields;
  guint line; /* of the current row, from 1 */
  char *pack_name;
  CwPack *pack; /* that of the level that was last asked for */
} CwTestTable;

/* Without the corpus it has no lines, and a running test is marked skipped. */
CwTestTable cw_test_table_open (const char *name);
void cw_test_table_clear (CwTestTable *table);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CwTestTable, cw_test_table_clear)

/* Goes to the next row. Returns: FALSE if there is none. */
gboolean cw_test_table_next (CwTestTable *table);
/* Returns: the row's value, or NULL if there is no such column. */
const char *cw_test_table_text (const CwTestTable *table, const char *column);
int cw_test_table_number (const CwTestTable *table, const char *column, int fallback);

/* Returns: the row's level, in the file @pack_name beside the table. */
const CwLevel *cw_test_table_level (CwTestTable *table, const char *pack_name);
/* Returns: (transfer full): that level with the row's difficulty, seed and draws, if it has any. */
CwRules *cw_test_table_compile (CwTestTable *table, const char *pack_name);
