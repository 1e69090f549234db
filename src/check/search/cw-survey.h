/* A survey of a world as it stands: the way from the player to every cell, through the fewest
 * obstacles and then by the fewest steps, as if nothing moved meanwhile. */
#pragma once

#include "check/search/cw-lore.h"
#include "engine/cw-world.h"

constexpr int CW_MAX_BARRIER = 60;
constexpr int CW_MAX_STEPS = 2047;

/* A cell, and the last step of a way to it. */
typedef union
{
  struct
  {
    guint cell : 21;
    guint keys : 5;    /* see CwWay */
    guint barrier : 6; /* the summed cost of the obstacles on the way, its own included */
    guint from : 21;   /* the spot before it */
    guint steps : 11;
  };
  guint64 bits; /* lets the flood make a spot in one register */
} CwSpot;

/* Something notable, and the best way to touch it. */
typedef struct
{
  CwSpot spot; /* its barrier leaves out the cell's own cost */
  const CwStateLore *known;
} CwSight;

/* What does not change from one survey to the next. */
typedef struct
{
  const CwRules *rules;
  const CwLore *lore;
  CwCell (*neighbours)[4]; /* by CwDirection / 2 */
  CwCell (*links)[4];      /* where stepping at a device was seen to lead, or CW_NO_CELL */
  guint8 *hardness;        /* grows where attempts keep leaving something uncollected */
} CwChart;

CwChart *cw_chart_new (const CwRules *rules, const CwLore *lore);
void cw_chart_free (CwChart *chart);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwChart, cw_chart_free)

typedef struct CwFeeding CwFeeding;
typedef struct CwSurveyWork CwSurveyWork;

typedef struct
{
  CwChart *chart;
  CwSpot *spots;         /* the player's own, then by barrier and, roughly, by steps */
  guint n_spots, n_open; /* the first n_open have no barrier */
  guint32 *spot_of_cell; /* see cw_survey_find () */
  CwSight *sights;       /* by barrier */
  guint n_sights;
  CwFeeding *feeding;
  CwSurveyWork *work;
} CwSurvey;

CwSurvey *cw_survey_new (CwChart *chart);
void cw_survey_free (CwSurvey *survey);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwSurvey, cw_survey_free)

/* @variety picks one of the orders in which equally good ways are preferred. Being near a menace
 * costs @wariness. */
void cw_survey_take (CwSurvey *survey, const CwWorld *world, guint variety, guint wariness);

/* Returns: NULL if the survey did not reach @cell. */
static inline const CwSpot *
cw_survey_find (const CwSurvey *survey, CwCell cell)
{
  guint32 index = survey->spot_of_cell[cell];

  return index < survey->n_spots && survey->spots[index].cell == cell ? &survey->spots[index]
                                                                      : NULL;
}

/* Returns: the steps between two cells, were nothing in the way. */
static inline guint
cw_count_steps (const CwRules *rules, CwCell a, CwCell b)
{
  return ABS (cw_rules_x (rules, a) - cw_rules_x (rules, b))
         + ABS (cw_rules_y (rules, a) - cw_rules_y (rules, b));
}
