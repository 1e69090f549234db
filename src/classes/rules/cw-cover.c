/* The level is won when every goal on the floor is covered. */
#include "classes/cw-class-support.h"

typedef struct
{
  CwStateList goals, covers;
  CwSlot opens;
  CwSlot covered, total;
  CwCell *cells; /* where the goals lie */
  gint32 n_cells;
} Params;

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (ACTORS, Params, goals, "goals", "", N_ ("Goals"),
                N_ ("The floors that must be covered.")),
  CW_ATTRIBUTE (ACTORS, Params, covers, "covered-by", "", N_ ("Covered by"),
                N_ ("What covers a goal. If empty, anything pushable.")),
  CW_ATTRIBUTE (COUNTER, Params, opens, "opens", "", N_ ("Sets"),
                N_ ("The counter that covering them all sets. If empty, that wins the level."),
                .flags = CW_ATTRIBUTE_ADVANCED),
  { NULL },
};

static gboolean
is_listed (CwStateList list, CwState state)
{
  for (guint i = 0; i < list.length; i++)
    if (list.states[i] == state)
      return TRUE;
  return FALSE;
}

static void
compile (CwCompiler *compiler, void *data, CwRow *row, CwStateInfo *info)
{
  Params *params = data;
  const CwCanvas *canvas = cw_compiler_canvas (compiler);
  int area = canvas->floor ? canvas->width * canvas->height : 0;

  cw_compiler_rules (compiler)->targets = params->goals;
  params->covered = cw_compiler_counter (compiler, "covered");
  params->total = cw_compiler_counter (compiler, "goals");
  params->cells = cw_compiler_alloc (compiler, area * sizeof (CwCell));
  for (int i = 0; i < area; i++)
    if (canvas->floor[i] != CW_NO_PIECE
        && is_listed (params->goals, cw_compiler_state (compiler, canvas->floor[i])))
      params->cells[params->n_cells++] =
          cw_rules_cell (cw_compiler_rules (compiler), i % canvas->width, i / canvas->width);
}

static gboolean
covers (const CwRow *row, const void *data)
{
  const Params *params = data;

  return params->covers.length ? is_listed (params->covers, row->info->ageless)
                               : (row->traits & CW_TRAIT_PUSHABLE) != 0;
}

static gint32
count_covered (CwWorld *world, const Params *params)
{
  gint32 count = 0;

  for (gint32 i = 0; i < params->n_cells; i++)
    count += covers (cw_world_row (world, params->cells[i]), params);
  cw_grid_set_counter (world, params->covered, count);
  return count;
}

static void
start (CwWorld *world, const void *data)
{
  const Params *params = data;

  cw_grid_set_counter (world, params->total, params->n_cells);
  count_covered (world, params);
}

static void
review (CwWorld *world, const void *data)
{
  const Params *params = data;

  if (count_covered (world, params) < params->n_cells || params->n_cells == 0)
    return;
  if (params->opens != CW_UNUSED_COUNTER)
    cw_grid_set_counter (world, params->opens, TRUE);
  else if (world->outcome == CW_PLAYING)
    world->outcome = CW_WON;
}

static void
describe_phases (CwFacts *facts, const void *data)
{
  const Params *params = data;
  gboolean may_be_met = cw_may_cover (facts, params->cells, params->n_cells, covers, params);

  if (params->opens == CW_UNUSED_COUNTER)
    cw_may_win (facts, may_be_met);
  else if (may_be_met)
    cw_may_change (facts, params->opens);
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .compile = compile,
  .start = start,
  .phases = { [CW_PHASE_REVIEW] = review },
  .describe_phases = describe_phases,
};

const CwClass cw_cover_class = {
  /* Translators: a kind of goal. */
  .name = N_ ("cover"),
  .label = N_ ("Cover"),
  .help = N_ ("The level is won when every goal on the floor is covered."),
  .kind = CW_CLASS_RULE,
  .progress = "covered/goals",
  .attributes = attributes,
  .behaviour = &behaviour,
};
