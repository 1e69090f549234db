/* Files, packs and the command line, for tests. CW_SOURCE_DIR and CW_BUILD_DIR are also defined. */
#pragma once

#include "formats/cw-format.h"

/* Returns: (transfer full): the path of @name in the corpus, which is ../shared/corpus unless
 * CW_CORPUS says otherwise; or NULL if it is absent, and then a running test is marked skipped. */
char *cw_test_corpus_path (const char *name);

/* A temporary folder, removed with all it holds when it is freed. */
typedef struct
{
  char *path;
  GPtrArray *paths;
} CwTestFolder;

CwTestFolder *cw_test_folder_new (void);
void cw_test_folder_free (CwTestFolder *folder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwTestFolder, cw_test_folder_free)

/* Returns: (transfer none): the path of @name in the folder, which holds @text unless that is
 * NULL. */
const char *cw_test_folder_file (CwTestFolder *folder, const char *name, const char *text);

/* Returns: (transfer full): the contents of a file that must exist. */
char *cw_test_read_file (const char *path);
/* The file may be binary. */
guint cw_test_count_in_file (const char *path, const char *part);

/* Returns: (transfer full): the pack in a file that must load. */
CwPack *cw_test_load_pack (const char *path);
/* Reads @text as if it were a file called @name. */
CwPack *cw_test_try_pack (const char *name, const char *text, GPtrArray *warnings, GError **error);
/* The same, for text that must load. */
CwPack *cw_test_parse_pack (const char *name, const char *text);
/* Returns: (transfer full): what must be saved as a file called @name. */
char *cw_test_write_pack (const CwPack *pack, const char *name);

/* Runs cavewright-cli. @out and @err may be NULL. Returns: its exit status. */
int cw_test_cli (char **out, char **err, ...) G_GNUC_NULL_TERMINATED;

/* What a run of cavewright-cli came to. */
typedef struct
{
  int status;
  double seconds, cpu_seconds;
  double peak_mib;
} CwTestCost;

/* Runs it with the NULL-terminated @words in at most 1 GiB of memory, and drops its output.
 * Its messages go to the file @err_path. */
CwTestCost cw_test_cli_capped (const char *const *words, const char *err_path);

#define cw_assert_contains(text, part)                                                             \
  g_assert_cmpstr (strstr ((text), (part)) ? (part) : (text), ==, (part))
