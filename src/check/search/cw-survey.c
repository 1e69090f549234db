#include "check/search/cw-survey.h"

#include "engine/cw-grid.h"

/* A cell behind an obstacle, waiting in the list for its barrier. */
struct CwSurveyEntry
{
  CwCell cell;
  guint32 next;
};

typedef struct
{
  guint32 heads[CW_MAX_BARRIER + 1]; /* 0 ends a list */
  guint32 n_entries;
  guint highest;
} Waiting;

CwSurvey *
cw_survey_new (const CwRules *rules, const CwLore *lore)
{
  CwSurvey *survey = g_new0 (CwSurvey, 1);
  gsize n_cells = rules->n_cells;

  survey->rules = rules;
  survey->lore = lore;
  survey->barriers = g_malloc (n_cells);
  survey->sighted = g_malloc (n_cells);
  survey->approaches = g_new (CwApproach, n_cells);
  survey->reached = g_new (CwCell, n_cells);
  survey->sights = g_new (CwSight, n_cells);
  survey->entries = g_new (CwSurveyEntry, 8 * n_cells);
  survey->links = g_malloc0_n (n_cells, sizeof *survey->links);
  survey->neighbours = g_malloc0_n (n_cells, sizeof *survey->neighbours);
  for (CwCell cell = 0; cell < rules->n_cells; cell++)
    for (guint side = 0; side < 4; side++)
      survey->neighbours[cell][side] = rules->places[cell] & CW_PLACE_MARGIN
                                           ? cell
                                           : cw_grid_step (rules->start, cell, 2 * side);
  return survey;
}

void
cw_survey_free (CwSurvey *survey)
{
  g_free (survey->barriers);
  g_free (survey->sighted);
  g_free (survey->approaches);
  g_free (survey->reached);
  g_free (survey->sights);
  g_free (survey->entries);
  g_free (survey->links);
  g_free (survey->neighbours);
  g_free (survey);
}

void
cw_survey_learn_link (CwSurvey *survey, CwCell cell, CwDirection direction, CwCell arrival)
{
  survey->links[cell][direction / 2] = arrival;
}

CW_ALWAYS_INLINE void
reach (CwSurvey *survey, Waiting *waiting, CwCell cell, CwApproach approach, guint cost)
{
  guint barrier = approach.barrier + cost;

  if (barrier >= survey->barriers[cell] || barrier > CW_MAX_BARRIER)
    return;
  approach.barrier = survey->barriers[cell] = (guint8) barrier;
  survey->approaches[cell] = approach;
  if (cost == CW_COST_OPEN)
    survey->reached[survey->n_reached++] = cell;
  else
    {
      survey->entries[++waiting->n_entries] = (CwSurveyEntry){ cell, waiting->heads[barrier] };
      waiting->heads[barrier] = waiting->n_entries;
      waiting->highest = MAX (waiting->highest, barrier);
    }
}

static gboolean
can_push (const CwSurvey *survey, const CwWorld *world, CwCell cell, guint side)
{
  gboolean along_gravity = (side & 1) == ((world->gravity / 2U) & 1);

  return cw_grid_is_free (world, survey->neighbours[cell][side])
         && !(along_gravity
              && cw_world_row (world, cell)->info->body.push_rule == CW_PUSH_SIDEWAYS);
}

CW_ALWAYS_INLINE void
look_from (CwSurvey *survey, Waiting *waiting, const CwWorld *world, CwCell from, guint side,
           guint barrier, guint steps)
{
  CwCell cell = survey->neighbours[from][side];

  if (survey->barriers[cell] <= barrier)
    return;

  const CwStateLore *known = &survey->lore->states[world->cells[cell]];
  CwApproach approach = { from, (guint16) steps, (guint8) (2 * side), (guint8) barrier };
  guint cost = known->cost;

  if (known->notable)
    {
      if (!survey->sighted[cell])
        survey->sights[survey->n_sights++] = (CwSight){ cell, world->cells[cell], approach };
      survey->sighted[cell] = TRUE;
      if (known->is_item && survey->links[cell][side])
        {
          CwCell arrival = survey->links[cell][side];

          reach (survey, waiting, arrival, approach,
                 survey->lore->states[world->cells[arrival]].cost);
        }
    }
  if (known->pushable && cost == CW_COST_LOOSE && can_push (survey, world, cell, side))
    cost = CW_COST_PUSH;
  reach (survey, waiting, cell, approach, cost);
}

void
cw_survey_take (CwSurvey *survey, const CwWorld *world, guint variety)
{
  Waiting waiting = { 0 };
  guint next = 0;

  memset (survey->barriers, CW_UNREACHED, survey->rules->n_cells);
  memset (survey->sighted, FALSE, survey->rules->n_cells);
  survey->n_reached = survey->n_sights = 0;
  survey->origin = world->first_player;
  reach (survey, &waiting, survey->origin, (CwApproach){ CW_NO_CELL }, CW_COST_OPEN);
  for (guint barrier = 0; barrier <= waiting.highest; barrier++)
    {
      for (guint32 entry = waiting.heads[barrier]; entry; entry = survey->entries[entry].next)
        if (survey->barriers[survey->entries[entry].cell] == barrier)
          survey->reached[survey->n_reached++] = survey->entries[entry].cell;
      for (; next < survey->n_reached; next++)
        {
          CwCell from = survey->reached[next];
          guint steps = MIN (survey->approaches[from].steps + 1U, G_MAXUINT16);

          for (guint side = 0; side < 4; side++)
            look_from (survey, &waiting, world, from, (side ^ variety) & 3, barrier, steps);
        }
      if (barrier == 0)
        survey->n_open = survey->n_reached;
    }
}
