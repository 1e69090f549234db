/* How the check command prints its reports. */
#pragma once

#include "check/cw-check.h"

typedef struct
{
  guint number; /* from 1 */
  CwLevel *level;
  CwCheckOptions options;
  CwReport *report; /* NULL if there is an error */
  GError *error;
} CwCheckedLevel;

void cw_check_print_heading (void);
void cw_check_print_level (const CwCheckedLevel *checked);
void cw_check_print_totals (const CwCheckedLevel *levels, guint n_levels);

void cw_check_print_json (const CwCheckedLevel *levels, guint n_levels);
