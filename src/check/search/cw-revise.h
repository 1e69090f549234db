/* Changing the best run somewhere in its middle, and then doing the rest of it again. This judges
 * an early choice by where it leads, which no estimate can. */
#pragma once

#include "check/search/cw-climber.h"
#include "check/search/cw-guide.h"

CwFate cw_revise (CwClimber *climber, CwGuide *guide);
