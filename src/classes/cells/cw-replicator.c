/* It copies what lies on it into the free cell below. */
#include "classes/cw-class-support.h"

typedef struct
{
  CwSlot power, beat;
} Params;

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (COUNTER, Params, power, "power", "", N_ ("Powered by"),
                N_ ("It works only while this counter is not 0. If empty, always.")),
  CW_ATTRIBUTE (COUNTER, Params, beat, "beat", "", N_ ("Beat"),
                N_ ("It acts only while this counter is 0.")),
  { NULL },
};

static void
act (CwWorld *world, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;
  gint32 down = world->rules->offsets[world->gravity];
  const CwRow *model = cw_world_row (world, cell - down);

  if (!cw_has_power (world, params->power) || cw_world_counter (world, params->beat)
      || world->gravity_suspended || world->gravity == CW_NO_DIRECTION)
    return;
  if (cw_grid_is_free (world, cell + down) && !(model->traits & CW_TRAIT_PLAYER)
      && model->settles_to == model->self && model->self != CW_STATE_OUTSIDE)
    cw_grid_write (world, cell + down, model->self);
}

static void
describe (CwFacts *facts, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;

  if (!cw_may_have_power (facts, params->power))
    return;
  CW_FOR_EACH_DIRECTION (down, cw_facts_gravities (facts))
    {
      CwCell above = cw_facts_beside (facts, cell, cw_direction_turn (down, CW_ABOUT_TURN));
      CwCell below = cw_facts_beside (facts, cell, down);

      if (!cw_may_have (facts, below, CW_TRAIT_FREE))
        continue;
      for (const CwRow *model = NULL; (model = cw_facts_next_row (facts, above, model));)
        if (!(model->traits & CW_TRAIT_PLAYER))
          cw_may_make (facts, below, model->self);
    }
}

static const char *const looks[] = { N_ ("stopped"), NULL };

static const char *
look (const CwWorld *world, const CwRow *row)
{
  const Params *params = row->params;

  return cw_has_power (world, params->power) ? NULL : looks[0];
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .act = act,
  .look = look,
  .describe = describe,
};

const CwClass cw_replicator_class = {
  .name = "replicator",
  .label = N_ ("Replicator"),
  .help = N_ ("It copies what lies on it into the free cell below."),
  .attributes = attributes,
  .looks = looks,
  .behaviour = &behaviour,
};
