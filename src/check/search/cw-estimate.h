/* Judging from a survey how far a world is from being won. */
#pragma once

#include "check/search/cw-search.h"
#include "check/search/cw-survey.h"

/* What one attempt cares about. Attempts differ, since no one setting suits every level. */
typedef struct
{
  int per_missing; /* for each unit of the quota that is still to be collected */
  int per_barrier; /* for each unit of cost between the player and one of those */
  int per_exit_barrier;
  int per_supply;       /* in favour of each key, load of ammunition or the like that is held */
  int steps_per_point;  /* of time spent; 0 if time counts only when it is about to run out */
  int steps_per_stage;  /* 0 if stages go by what is collected, and not by time */
  int spare_percent;    /* how much more than the quota it likes to keep within reach */
  int hardness_percent; /* see CwChart */
  int per_start;      /* for having started a converter's clock, so that fodder is lined up first */
  gboolean by_layout; /* each arrangement of loose things is a situation of its own */
} CwWeights;

typedef struct
{
  gint32 distance; /* the lower the better; worlds that share it and `kind` are one situation */
  guint64 kind;
  gint32 detail; /* in steps: what tells worlds of one situation apart */
  gint32 missing;
  gint32 stage; /* falls as the level is played through, however well or badly */
  gboolean converting;
  gboolean wants_fodder;
  gboolean wants_breach; /* something that is needed is walled in */
} CwEstimate;

CwEstimate cw_estimate (const CwSurvey *survey, const CwWorld *world, const CwWeights *weights,
                        const CwSearchGoal *goal);
