/* It stays where it is, and has only its traits. */
#include "classes/cw-class-support.h"

static const CwBehaviour behaviour;

const CwClass cw_static_class = {
  .name = "static",
  .label = N_ ("Static"),
  .help = N_ ("It stays where it is, and has only its traits."),
  .behaviour = &behaviour,
};
