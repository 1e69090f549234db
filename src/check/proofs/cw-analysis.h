/* The analysis: all that may ever be in each cell, found by asking the classes until they have
 * nothing to add. It errs only by allowing too much, so what it rules out no run can do. */
#pragma once

#include "check/cw-ban.h"
#include "check/cw-budget.h"
#include "engine/cw-facts-private.h"

typedef struct
{
  CwFacts facts;
  CwBan ban;
  const CwBudget *budget; /* only while it is being made */
  CwWorld *opening;       /* NULL unless something asked for it */
  /* How many walkers one of each state can lead to. */
  gint32 *walker_yields;
  /* The level is won only at an exit, and never has two walkers. The facts then hold only for as
   * long as something that leads to a walker is left. */
  gboolean has_lone_walker;
} CwAnalysis;

/* @ban may be NULL. Returns: (transfer full): NULL if a class that has no description takes part,
 * or if the time or memory of @budget is too little. */
CwAnalysis *cw_analyse (const CwRules *rules, const CwBan *ban, const CwBudget *budget);
void cw_analysis_free (CwAnalysis *analysis);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwAnalysis, cw_analysis_free)

/* See cw_facts_opening (). */
const CwWorld *cw_analysis_opening (CwAnalysis *analysis, const CwBudget *budget);
/* Whether the analysis has relied on an opening in which chance played a part. */
gboolean cw_analysis_used_chance (const CwAnalysis *analysis);

static inline gboolean
cw_analysis_may_win (const CwAnalysis *analysis)
{
  return analysis->facts.wins_at_exit || analysis->facts.wins_otherwise;
}

static inline gboolean
cw_analysis_is_reachable (const CwAnalysis *analysis, CwCell cell)
{
  const CwSite *site = &analysis->facts.sites[cell];

  return (site->flags & CW_SITE_WALKED) || (site->has & CW_TRAIT_PLAYER);
}

/* Whether nothing names or changes the time left, so that only the clock reads it. */
static inline gboolean
cw_analysis_is_time_private (const CwAnalysis *analysis)
{
  const CwCounterFacts *time = cw_facts_counter (&analysis->facts, CW_TIME_COUNTER);

  return !time->changes && !time->named;
}

/* Whether it follows from what is left in @world that it cannot be won. */
gboolean cw_analysis_is_hopeless (const CwAnalysis *analysis, const CwWorld *world);
