/* Putting an assessment into words: its headline, and the lines of the lists of problems and
 * constraints. It needs no display. */
#pragma once

#include "editor/verdict/cw-assessment.h"

/* The gravest first. */
typedef enum
{
  CW_MOOD_BAD,
  CW_MOOD_WARNING,
  CW_MOOD_UNSURE,
  CW_MOOD_NOTE,
  CW_MOOD_GOOD,
  CW_MOOD_WAITING,
} CwMood;

/* Each mood has an icon of its own, so that colour is never the only sign. */
const char *cw_mood_icon (CwMood mood);
/* Returns: a CSS class. */
const char *cw_mood_style (CwMood mood);

typedef struct
{
  CwMood mood;
  const char *title; /* translated */
  const char *summary;
} CwHeadline;

/* @assessment may be NULL, for a level that is still being checked. While the checker
 * @is_searching, nothing is called unknown, here or in the constraints. */
CwHeadline cw_headline_of (const CwAssessment *assessment, gboolean is_searching);
guint cw_count_constraints (const CwAssessment *assessment, CwRequirementStatus status);

constexpr int CW_NO_CONSTRAINT = -1;

typedef struct
{
  char *key; /* the same for the same matter after an edit */
  CwMood mood;
  char *text;
  char *detail;  /* may be NULL */
  int level;     /* where to look, if that is not the current level; or else -1 */
  GArray *cells; /* of CwPoint; may be NULL */
  CwRun *run;    /* to watch; may be NULL */
  guint32 tick;
  int constraint;        /* counting the pack's, then the level's; or CW_NO_CONSTRAINT */
  gboolean has_stand_in; /* choosing one would mend it */
} CwNotice;

/* Returns: (transfer full): an empty array that owns its notices. */
GPtrArray *cw_notices_new (void);
/* Takes @key and @text. */
CwNotice *cw_notices_add (GPtrArray *notices, char *key, CwMood mood, char *text);
/* Puts the gravest first. */
void cw_notices_sort (GPtrArray *notices);

/* For both, @assessment is of @level, or of it a moment ago, or NULL. */
void cw_notices_add_problems (GPtrArray *notices, const CwLevel *level,
                              const CwAssessment *assessment);
void cw_notices_add_constraints (GPtrArray *notices, const CwPack *pack, const CwLevel *level,
                                 const CwAssessment *assessment, gboolean is_searching);
