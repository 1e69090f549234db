#include "classes/cw-registry.h"

#include "classes/cw-class-traits.h"
#include "classes/reactions/cw-reactor.h"

static const CwClass *const classes[] = {
#define CW_CLASS(name) &cw_##name##_class,
#include "classes/cw-class-list.h"
#undef CW_CLASS
  NULL,
};

const CwRegistry *
cw_registry (void)
{
  static const CwRegistry registry = { classes, cw_trait_attributes, &cw_reactor };

  return &registry;
}
