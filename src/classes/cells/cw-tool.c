/* A player with free hands picks it up, and uses it with the fire key. */
#include "classes/cells/cw-walker.h"
#include "classes/cw-class-support.h"

typedef struct
{
  gint32 form;
} Params;

/* In the order of the walker's forms, from CW_FORM_BOMB. */
static const char *const forms[] = { N_ ("bomb"), N_ ("launcher"), NULL };

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (CHOICE, Params, form, "form", "bomb", N_ ("Kind"),
                N_ ("Whether the player then lays a bomb or fires rockets."), .choices = forms),
  { NULL },
};

static CwTouch
touch (CwWorld *world, CwCell cell, const CwRow *row, CwVisit *visit)
{
  const Params *params = row->params;

  if (visit->armed)
    return CW_TOUCH_BLOCKED;
  cw_reflex_notice (world, CW_WHEN_COLLECTED, cell, CW_NO_DIRECTION);
  visit->form = CW_FORM_BOMB + params->form;
  cw_grid_emit (world, CW_EVENT_COLLECTED, cell, CW_NO_CELL, row->self);
  return CW_TOUCH_CLEARED;
}

static void
describe (CwFacts *facts, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;

  if (cw_may_be_used (facts))
    cw_may_cue (facts, cell, CW_CUE_BOMB << params->form);
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .hooks.touch = touch,
  .describe = describe,
};

const CwClass cw_tool_class = {
  .name = "tool",
  .label = N_ ("Tool"),
  .help = N_ ("A player with free hands picks it up, and uses it with the fire key."),
  .attributes = attributes,
  .behaviour = &behaviour,
};
