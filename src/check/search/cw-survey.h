/* A survey of a world as it stands: the way from the player to every cell, through the fewest
 * obstacles and then by the fewest steps, as if nothing moved meanwhile. */
#pragma once

#include "check/search/cw-lore.h"
#include "engine/cw-world.h"

#define CW_UNREACHED 255
#define CW_MAX_BARRIER 120

/* The last step of the way to a cell. */
typedef struct
{
  CwCell from;
  guint16 steps;
  guint8 direction;
  guint8 barrier; /* the summed cost of the obstacles on the way, this cell's own included */
} CwApproach;

/* A notable cell, and the best way to touch it. */
typedef struct
{
  CwCell cell;
  CwState state;
  CwApproach approach; /* its barrier leaves out the cell's own cost */
} CwSight;

typedef struct CwSurveyEntry CwSurveyEntry;

typedef struct
{
  const CwRules *rules;
  const CwLore *lore;
  CwCell origin;
  guint8 *barriers;        /* for each cell, or CW_UNREACHED */
  CwApproach *approaches;  /* for each cell that was reached */
  CwCell *reached;         /* in order of barrier and then, roughly, of steps */
  guint n_reached, n_open; /* the first n_open have no barrier */
  CwSight *sights;         /* in the same order */
  guint n_sights;

  /* Where stepping at a cell from each of four sides was seen to lead, if not into it. */
  CwCell (*links)[4];
  CwCell (*neighbours)[4];
  guint8 *sighted;
  CwSurveyEntry *entries;
} CwSurvey;

CwSurvey *cw_survey_new (const CwRules *rules, const CwLore *lore);
void cw_survey_free (CwSurvey *survey);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwSurvey, cw_survey_free)

/* @variety picks one of the orders in which equally good ways are preferred. */
void cw_survey_take (CwSurvey *survey, const CwWorld *world, guint variety);

/* Remembers that stepping at @cell in @direction put the player in @arrival. */
void cw_survey_learn_link (CwSurvey *survey, CwCell cell, CwDirection direction, CwCell arrival);
