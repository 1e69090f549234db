/* Files at and past the limits, which the tests convert in 1 GiB and a benchmark times. */
#pragma once

#include "support/cw-test-files.h"

/* The file is the head, the part so many times with its number in place of any '%', and the tail.
 */
typedef struct
{
  const char *name; /* of the file */
  const char *head, *part, *tail;
  int times;
  const char *refusal; /* a piece of the message, or NULL if the file converts */
  const char *target;  /* the name to convert it to, or NULL for XML */
} CwTestExtreme;

/* Ends with one that has no name. */
extern const CwTestExtreme cw_test_extremes[];

/* Writes the file into @folder and converts it. @messages is set to what was said. */
CwTestCost cw_test_extreme_convert (const CwTestExtreme *extreme, CwTestFolder *folder,
                                    char **messages);
