/* Every built-in class. */
#pragma once

#include "model/cw-class.h"

const CwRegistry *cw_registry (void);
