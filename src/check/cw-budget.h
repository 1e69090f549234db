/* What a check may still spend: time, or else ticks, which makes its result repeatable. */
#pragma once

#include "check/cw-check.h"

typedef struct CwBudget CwBudget;

struct CwBudget
{
  CwBudget *parent;   /* is charged too; may be NULL */
  gint64 deadline_us; /* 0 if the budget is in ticks */
  guint64 ticks_left; /* G_MAXUINT64 if it is not */
  int jobs;
  gsize memory_bytes;
  GCancellable *cancellable;
};

/* The time runs from now. */
CwBudget cw_budget_new (const CwCheckOptions *options, GCancellable *cancellable);
/* Returns: a budget for @fraction of what is left of @parent. */
CwBudget cw_budget_share (CwBudget *parent, double fraction);
void cw_budget_spend (CwBudget *budget, guint64 ticks);

/* Whether it is cancelled or past its deadline: the limits on work that plays no search ticks. */
gboolean cw_budget_is_late (const CwBudget *budget);
gboolean cw_budget_is_spent (const CwBudget *budget);
