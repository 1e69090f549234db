/* Tests that are text: files KIT/NAME.txt, in which "== title" begins a case. */
#pragma once

#include <glib.h>

typedef struct
{
  char *kit;
  char *text; /* the lines before the file's first case, then its own */
} CwTestCase;

/* Adds a test, which gives @run a CwTestCase, for each case in the folder @root. */
void cw_test_add_cases (const char *root, GTestDataFunc run);
