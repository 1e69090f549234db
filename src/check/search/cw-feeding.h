/* How much work it is to get something that falls into a converter, from each cell. */
#pragma once

#include "check/search/cw-pilot.h"
#include "check/search/cw-survey.h"

constexpr int CW_FEEDING_HOPELESS = 255;
constexpr int CW_MAX_LEAKS = 8;

struct CwFeeding
{
  gboolean working;  /* some converter is not spent; otherwise nothing below is set */
  gint32 ticks_left; /* or 0 while no time runs */
  gint32 room;       /* for what comes out */
  /* Where what comes out would fall straight into another converter, and be changed back. */
  CwCell leaks[CW_MAX_LEAKS];
  guint n_leaks;
  guint8 *costs; /* for each cell, roughly in cells to dig */
};

void cw_feeding_measure (CwFeeding *feeding, const CwSurvey *survey, const CwWorld *world);

/* The next two legs of a piece of fodder's way: sideways, and then down. Either may be empty. */
typedef struct
{
  CwCell brink, bottom;
} CwFeedingLegs;

CwFeedingLegs cw_feeding_find_legs (const CwSurvey *survey, const CwWorld *world, CwCell fodder);

/* Returns: a cell to dig on the way from @fodder through a converter, or CW_NO_CELL. */
CwCell cw_feeding_draw_chore (const CwSurvey *survey, CwPilot *pilot, CwCell fodder);
