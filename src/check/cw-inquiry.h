/* What the parts of one level's check share. */
#pragma once

#include "check/cw-decide.h"
#include "check/cw-report.h"

typedef struct
{
  const CwPack *pack;
  const CwLevel *level;
  const CwCanvas *canvas; /* these two: at the difficulty and seed that were asked for */
  const CwRules *rules;
  CwAnalysis *analysis; /* may be NULL */
  GPtrArray *known;     /* of arrays of CwMove: runs worth trying, the likeliest first */
  CwReport *report;
} CwInquiry;

/* Adds a result to the report, whose verdict is final, for each of the designer's constraints. */
void cw_inquiry_check_requirements (CwInquiry *inquiry, CwBudget *budget);

/* Adds a warning for each likely mistake in how the level is put together. */
void cw_inquiry_check_layout (const CwInquiry *inquiry, GPtrArray *problems);

/* Adds a warning for each recorded win that no longer wins. */
void cw_inquiry_check_runs (const CwInquiry *inquiry, GPtrArray *problems, const CwBudget *budget);
