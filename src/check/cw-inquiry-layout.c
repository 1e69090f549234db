/* Warnings about how a level is put together, which need not stop a win. */
#include "check/cw-inquiry.h"
#include "check/proofs/cw-covering.h"
#include "check/proofs/cw-findings.h"
#include "engine/cw-behaviour.h"
#include "engine/cw-movers.h"
#include "model/cw-links.h"

#include <glib/gi18n.h>

static void
warn_of_lone_links (const CwInquiry *inquiry, GPtrArray *problems)
{
  g_autoptr (GArray) stops = cw_links_find (inquiry->pack, inquiry->level, inquiry->canvas);
  g_autoptr (GArray) cells = cw_points_new ();

  for (guint i = 0; i < stops->len; i++)
    {
      const CwLinkStop *stop = &g_array_index (stops, CwLinkStop, i);

      if ((i == 0 || stop[-1].chain != stop->chain)
          && (i + 1 == stops->len || stop[1].chain != stop->chain))
        cw_points_add (cells, inquiry->rules, cw_rules_cell (inquiry->rules, stop->x, stop->y));
    }
  cw_problems_warn (problems, "lone-link", cells,
                    ngettext ("This leads nowhere: nothing else is in its group.",
                              "These lead nowhere: nothing else is in their groups.", cells->len));
}

/* Movers get their indices in reading order, and a rule may remove some before the first tick. */
static void
warn_of_the_left_out (const CwInquiry *inquiry, GPtrArray *problems)
{
  const CwRules *rules = inquiry->rules;
  g_autoptr (GArray) cells = cw_points_new ();
  guint index = 0;
  CwMoverView mover;

  if (!rules->movers.capacity || !cw_movers (rules->start)->n_gone)
    return;
  for (int i = 0; i < rules->width * rules->height; i++)
    {
      gint32 state = cw_rules_find_state (rules, inquiry->canvas->cells[i]);

      if (state != CW_NO_STATE && cw_row_is_mover (&rules->rows[state])
          && !cw_world_get_mover (rules->start, index++, &mover))
        cw_points_add (cells, rules, cw_rules_cell (rules, i % rules->width, i / rules->width));
    }
  cw_problems_warn (problems, "left-out", cells,
                    ngettext ("This takes no part: the rules allow no more of its kind.",
                              "These take no part: the rules allow no more of their kind.",
                              cells->len));
}

static void
warn_of_several_starts (const CwAnalysis *analysis, GPtrArray *problems)
{
  const CwRules *rules = analysis->facts.rules;
  g_autoptr (GArray) cells = cw_points_new ();
  CwMoverView mover;

  for (CwCell cell = CW_NO_CELL; (cell = cw_world_next_cell (rules->start, cell));)
    if (analysis->walker_yields[cw_world_row (rules->start, cell)->settles_to] == 1)
      cw_points_add (cells, rules, cell);
  for (guint index = 0; index < cw_world_count_movers (rules->start); index++)
    if (cw_world_get_mover (rules->start, index, &mover)
        && analysis->facts.states[mover.row->first].walks)
      cw_points_add (cells, rules, mover.cell);
  if (cells->len > (guint) rules->game.players)
    cw_problems_warn (
        problems, "several-starts", cells,
        _ ("The level has several starts, and one set of keys steers all their players."));
}

static gboolean
is_door (const CwRow *row)
{
  CwHint hint = {};

  if (row->info->klass->behaviour->hint)
    row->info->klass->behaviour->hint (row, &hint);
  return hint.role == CW_ROLE_DOOR;
}

static void
warn_of_locked_doors (const CwAnalysis *analysis, GPtrArray *problems)
{
  const CwRules *rules = analysis->facts.rules;
  g_autoptr (GArray) cells = cw_points_new ();

  for (CwCell cell = CW_NO_CELL; (cell = cw_world_next_cell (rules->start, cell));)
    {
      guint cues = analysis->facts.sites[cell].cues;

      if ((cues & CW_ALL_DIRECTIONS) && !(cues & CW_CUE_ADMITS)
          && is_door (cw_world_row (rules->start, cell)))
        cw_points_add (cells, rules, cell);
    }
  cw_problems_warn (problems, "locked-door", cells,
                    ngettext ("The player can never get a key to this door.",
                              "The player can never get a key to these doors.", cells->len));
}

static void
warn_of_spare_pieces (const CwFacts *facts, GPtrArray *problems)
{
  if (!facts->cover.owner || facts->cover.n_goals == 0)
    return;

  g_auto (CwCovering) covering = cw_covering_find (facts);
  guint n_pieces = covering.n_live + covering.dead_pieces->len;
  if (n_pieces > (guint) facts->cover.n_goals)
    cw_problems_add (problems, "spare-pieces", CW_SEVERITY_WARNING,
                     _ ("There are more pieces (%u) than goals for them to cover (%d)."), n_pieces,
                     facts->cover.n_goals);
}

static gboolean
is_switched_on (const CwInquiry *inquiry, const char *rule, const char *name)
{
  g_autoptr (CwValues) values = cw_values_new_for_rule (inquiry->pack, inquiry->level, rule);

  return values && cw_values_number (values, name, inquiry->rules->difficulty);
}

static void
warn_of_gaps (const CwInquiry *inquiry, GPtrArray *problems)
{
  gboolean wraps = inquiry->rules->wrap != CW_WRAP_NONE;

  if (is_switched_on (inquiry, "edges", "tunnels")
      || (!wraps && !is_switched_on (inquiry, "game", "walled")))
    return;

  g_autoptr (GArray) gaps = cw_findings_list_gaps (inquiry->analysis);
  cw_problems_warn (problems, "open-border", gaps,
                    wraps ? _ ("The border is open, or can be opened: what leaves here comes in on "
                               "the other side.")
                          : _ ("The walls have a gap: the player can get to the level’s edge."));
}

void
cw_inquiry_check_layout (const CwInquiry *inquiry, GPtrArray *problems)
{
  warn_of_lone_links (inquiry, problems);
  warn_of_the_left_out (inquiry, problems);
  if (!inquiry->analysis)
    return;
  warn_of_several_starts (inquiry->analysis, problems);
  warn_of_gaps (inquiry, problems);
  warn_of_locked_doors (inquiry->analysis, problems);
  warn_of_spare_pieces (&inquiry->analysis->facts, problems);
  cw_findings_add_warnings (inquiry->analysis, problems);
}
