/* Every built-in class. */
#pragma once

#include "model/cw-class.h"

const CwRegistry *cw_registry (void);

#define CW_CLASS(name) extern const CwClass cw_##name##_class;
#include "classes/cw-class-list.h"
#undef CW_CLASS
