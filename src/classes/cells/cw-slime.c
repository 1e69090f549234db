/* Now and then it lets something seep through. */
#include "classes/cw-class-support.h"

constexpr int N_PAIRS = 3;

typedef struct
{
  gint32 predictable;
  gint32 permeability;
  gint32 mask, seed;
  gint32 takes[N_PAIRS], gives[N_PAIRS];
  CwStateList also_passes;
  CwStateList rising_takes, rising_gives;
} Params;

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (BOOL, Params, predictable, "predictable", "true", N_ ("Predictable"),
                N_ ("It opens in the same pattern in every game, by the mask; otherwise by the "
                    "permeability.")),
  CW_ATTRIBUTE (CHANCE, Params, permeability, "permeability", "1", N_ ("Permeability"),
                N_ ("The chance that unpredictable slime is open in a tick.")),
  CW_ATTRIBUTE (INT, Params, mask, "mask", "0", N_ ("Mask"),
                N_ ("Each bit that is set halves how often predictable slime is open."),
                .min = G_MININT32, .max = G_MAXINT32, .shown_with = "predictable"),
  CW_ATTRIBUTE (INT, Params, seed, "seed", "-1", N_ ("Pattern"),
                N_ ("Picks the pattern of predictable slime. −1 takes the level’s own."),
                .min = G_MININT32, .max = G_MAXINT32, .shown_with = "predictable",
                .flags = CW_ATTRIBUTE_ADVANCED),
  CW_ATTRIBUTE (ACTOR, Params, takes[0], "takes-1", "", N_ ("Takes 1"),
                N_ ("Something that sinks through it.")),
  CW_ATTRIBUTE (ACTOR, Params, gives[0], "gives-1", "", N_ ("Gives 1"),
                N_ ("What comes out below.")),
  CW_ATTRIBUTE (ACTOR, Params, takes[1], "takes-2", "", N_ ("Takes 2"),
                N_ ("Something that sinks through it.")),
  CW_ATTRIBUTE (ACTOR, Params, gives[1], "gives-2", "", N_ ("Gives 2"),
                N_ ("What comes out below.")),
  CW_ATTRIBUTE (ACTOR, Params, takes[2], "takes-3", "", N_ ("Takes 3"),
                N_ ("Something that sinks through it.")),
  CW_ATTRIBUTE (ACTOR, Params, gives[2], "gives-3", "", N_ ("Gives 3"),
                N_ ("What comes out below.")),
  CW_ATTRIBUTE (ACTORS, Params, also_passes, "also-passes", "", N_ ("Also passes"),
                N_ ("What else sinks through, unchanged."), .flags = CW_ATTRIBUTE_ADVANCED),
  CW_ATTRIBUTE (ACTORS, Params, rising_takes, "rising-takes", "", N_ ("Lets rise"),
                N_ ("What rises through it."), .flags = CW_ATTRIBUTE_ADVANCED),
  CW_ATTRIBUTE (ACTORS, Params, rising_gives, "rising-gives", "", N_ ("Risen as"),
                N_ ("What each of those comes out as, in order."), .flags = CW_ATTRIBUTE_ADVANCED),
  { NULL },
};

static void
start (CwWorld *world, const void *data)
{
  const Params *params = data;

  if (params->seed != -1)
    world->c64 = cw_c64_random_seeded (params->seed);
}

static gint32
translate (const CwStateList *takes, const CwStateList *gives, CwState state)
{
  for (guint i = 0; i < MIN (takes->length, gives->length); i++)
    if (takes->states[i] == state)
      return gives->states[i];
  return CW_NO_STATE;
}

static gint32
sunk_as (const Params *params, CwState state)
{
  for (guint i = 0; i < N_PAIRS; i++)
    if (params->takes[i] == state)
      return cw_state_or (params->gives[i], state);
  return translate (&params->also_passes, &params->also_passes, state);
}

static void
pass (CwWorld *world, CwCell from, CwCell to, gint32 state)
{
  if (state != CW_NO_STATE)
    cw_grid_move (world, from, to, (CwState) state);
}

static void
act (CwWorld *world, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;
  gboolean open = params->predictable ? !(cw_c64_random_next (&world->c64) & params->mask)
                                      : cw_grid_random_chance (world) < params->permeability;
  gint32 down = world->rules->offsets[world->gravity];

  if (!open || world->gravity == CW_NO_DIRECTION)
    return;
  if (cw_grid_is_free (world, cell + down))
    pass (world, cell - down, cell + down, sunk_as (params, world->cells[cell - down]));
  else if (cw_grid_is_free (world, cell - down))
    pass (world, cell + down, cell - down,
          translate (&params->rising_takes, &params->rising_gives, world->cells[cell + down]));
}

static void
describe_way (CwFacts *facts, CwCell cell, const Params *params, CwDirection way, gboolean sinking)
{
  CwCell from = cw_facts_beside (facts, cell, cw_direction_turn (way, CW_ABOUT_TURN));
  CwCell to = cw_facts_beside (facts, cell, way);

  if (!cw_may_have (facts, to, CW_TRAIT_FREE))
    return;
  for (const CwRow *load = NULL; (load = cw_facts_next_row (facts, from, load));)
    for (int moved = 0; moved < 2; moved++)
      {
        /* An attribute may name the marked twin. */
        CwState state = moved ? load->written_as : load->self;
        gint32 passed = sinking ? sunk_as (params, state)
                                : translate (&params->rising_takes, &params->rising_gives, state);

        if (passed != CW_NO_STATE)
          cw_may_carry (facts, from, load, to, (CwState) passed);
      }
}

static void
describe (CwFacts *facts, CwCell cell, const CwRow *row)
{
  CW_FOR_EACH_DIRECTION (down, cw_facts_gravities (facts))
    {
      describe_way (facts, cell, row->params, down, TRUE);
      describe_way (facts, cell, row->params, cw_direction_turn (down, CW_ABOUT_TURN), FALSE);
    }
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .start = start,
  .act = act,
  .describe = describe,
};

const CwClass cw_slime_class = {
  .name = "slime",
  .label = N_ ("Slime"),
  .help = N_ ("Now and then it lets something seep through."),
  .attributes = attributes,
  .behaviour = &behaviour,
};
