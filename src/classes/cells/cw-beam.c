/* It grows a cell a tick until it hits something, and then shrinks back. */
#include "classes/cw-class-support.h"
#include "classes/cw-harm.h"

constexpr int N_FACINGS = 4;

/* Each has a state for each facing. */
typedef enum
{
  GROWING,
  BODY,
  SHRINKING,
} Part;

typedef struct
{
  gint32 spent_as;
  gint32 needs_gun;
} Params;

static const char *const states[] = {
  N_ ("up"),      N_ ("right"),      N_ ("down"),      N_ ("left"),
  N_ ("up-body"), N_ ("right-body"), N_ ("down-body"), N_ ("left-body"),
  N_ ("up-back"), N_ ("right-back"), N_ ("down-back"), N_ ("left-back"),
  NULL,
};

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (ACTOR, Params, spent_as, "spent-as", "", N_ ("When spent"),
                N_ ("What is left where it ends.")),
  CW_ATTRIBUTE (BOOL, Params, needs_gun, "needs-gun", "true", N_ ("Needs a gun"),
                N_ ("The whole beam is spent once there is no gun behind it.")),
  { NULL },
};

static CwState
as_part (const CwRow *row, Part part)
{
  return (CwState) (row->first + part * N_FACINGS + row->index % N_FACINGS);
}

static gboolean
holds_part (const CwWorld *world, CwCell cell, const CwRow *row, Part part)
{
  return cw_world_row (world, cell)->settles_to == as_part (row, part);
}

/* The count ends the loop round a wrapping level even if the beam cannot be overwritten. */
static void
collapse (CwWorld *world, CwCell cell, const CwRow *row, CwDirection direction)
{
  const Params *params = row->params;
  gboolean goes_on = TRUE;

  for (gint32 left = world->rules->n_cells; goes_on && left > 0; left--)
    {
      CwCell ahead = cw_grid_step (world, cell, direction);
      const CwRow *next = cw_world_row (world, ahead);

      goes_on = holds_part (world, cell, row, BODY) && next->first == row->first
                && next->index % N_FACINGS == row->index % N_FACINGS;
      cw_grid_write (world, cell, cw_state_or (params->spent_as, CW_STATE_EMPTY));
      cell = ahead;
    }
}

static void
grow (CwWorld *world, CwCell cell, const CwRow *row, CwDirection direction)
{
  CwCell ahead = cw_grid_beside (world, cell, direction);
  gboolean has_room = cw_grid_is_free (world, ahead);

  cw_grid_write (world, cell, as_part (row, has_room ? BODY : SHRINKING));
  if (has_room)
    cw_grid_write (world, ahead, row->self);
  else
    cw_hit (world, ahead, direction);
}

static void
act (CwWorld *world, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;
  Part part = row->index / N_FACINGS;
  CwDirection direction = 2 * (row->index % N_FACINGS);
  CwCell behind = cw_grid_beside (world, cell, cw_direction_turn (direction, CW_ABOUT_TURN));
  gboolean is_root = !holds_part (world, behind, row, BODY);
  gboolean is_fed =
      !params->needs_gun || cw_world_row (world, behind)->info->klass == &cw_gun_class;

  if (is_root && (part == SHRINKING || !is_fed))
    collapse (world, cell, row, direction);
  else if (part == GROWING)
    grow (world, cell, row, direction);
  else if (part == BODY)
    cw_grid_rest (world, cell);
  else
    {
      cw_grid_write (world, behind, row->self);
      cw_grid_write (world, cell, CW_STATE_EMPTY);
    }
}

static const CwClassDefault defaults[] = { { "marked", "true" },
                                           { "blastproof", "true" },
                                           { NULL } };

static void
describe (CwFacts *facts, CwCell cell, const CwRow *row)
{
  const CwRow *rows = cw_facts_start (facts)->rules->rows;
  CwCell ahead = cw_facts_beside (facts, cell, 2 * (row->index % N_FACINGS));

  cw_may_make (facts, cell, CW_STATE_EMPTY);
  for (Part part = GROWING; part <= SHRINKING; part++)
    {
      const Params *params = rows[as_part (row, part)].params;

      cw_may_make (facts, cell, as_part (row, part));
      cw_may_make (facts, cell, cw_state_or (params->spent_as, CW_STATE_EMPTY));
    }
  if (cw_may_have (facts, ahead, CW_TRAIT_FREE))
    cw_may_make (facts, ahead, as_part (row, GROWING));
  cw_may_cue (facts, ahead, CW_CUE_HIT);
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .hint = cw_hint_passing,
  .act = act,
  .wakes_on = CW_ALL_TRAITS,
  .describe = describe,
};

const CwClass cw_beam_class = {
  .name = "beam",
  .label = N_ ("Beam"),
  .help = N_ ("It grows a cell a tick until it hits something, and then shrinks back."),
  .attributes = attributes,
  .defaults = defaults,
  .states = states,
  .behaviour = &behaviour,
};
