/* Rules that give a counter its first value: a number, or on or off. */
#include "classes/cw-class-support.h"

typedef struct
{
  gint32 start;
  CwSlot counter;
} Params;

static const CwAttribute counter_attributes[] = {
  CW_ATTRIBUTE (INT, Params, start, "start", "0", N_ ("Starts at"),
                N_ ("The counter’s value at the start."), .min = -CW_MILLION, .max = CW_MILLION),
  { NULL },
};

static const CwAttribute flag_attributes[] = {
  CW_ATTRIBUTE (BOOL, Params, start, "start", "false", N_ ("On at the start"),
                N_ ("Whether the switch starts on.")),
  { NULL },
};

static void
compile (CwCompiler *compiler, void *data, CwRow *row, CwStateInfo *info)
{
  ((Params *) data)->counter =
      cw_compiler_described_counter (compiler, cw_compiler_actor_id (compiler));
}

static void
start (CwWorld *world, const void *data)
{
  const Params *params = data;

  cw_grid_set_counter (world, params->counter, params->start);
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .on_demand = TRUE,
  .compile = compile,
  .start = start,
};

const CwClass cw_counter_class = {
  .name = "counter",
  .label = N_ ("Counter"),
  .help = N_ ("A number, named by the rule’s id, that actors raise, lower and test."),
  .kind = CW_CLASS_RULE,
  .attributes = counter_attributes,
  .behaviour = &behaviour,
};

const CwClass cw_flag_class = {
  .name = "flag",
  .label = N_ ("Flag"),
  .help = N_ ("A switch, named by the rule’s id, that actors flip and test."),
  .kind = CW_CLASS_RULE,
  .attributes = flag_attributes,
  .behaviour = &behaviour,
};
