/* Adding tests that are data: rows of a table, kits, or text. */
#pragma once

#include <glib.h>

/* g_test_add_data_func () with a formatted path. */
void cw_test_add (GTestDataFunc run, gconstpointer data, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
/* Adds a test for each built-in kit, which gives @run the kit's id. That replaces KIT in @path. */
void cw_test_add_for_kits (GTestDataFunc run, const char *path);

/* A case of a file KIT/NAME.txt, in which "== title" begins one. */
typedef struct
{
  char *kit;
  char *text; /* the lines before the file's first case, then its own */
} CwTestCase;

/* Adds a test, which gives @run a CwTestCase, for each case in the folder @root. */
void cw_test_add_cases (const char *root, GTestDataFunc run);
