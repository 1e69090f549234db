/* Small levels with known verdicts. */
#pragma once

#include "editor/cw-ui-packs.h"

/* The start is at (1, 2), the one diamond at (3, 2) and the exit at (5, 2). @extra is more XML. */
#define CW_ROOM(name, middle, extra)                                                               \
  "<level name='" name "' width='7' height='5'><set actor='goal' name='required' value='1'/>"      \
  "<map>" CW_ROW ("WWWWWWW") CW_ROW ("W.....W") CW_ROW (middle) CW_ROW ("W.....W")                 \
      CW_ROW ("WWWWWWW") "</map>" extra "</level>"
#define CW_EASY_LEVEL(name, extra) CW_ROOM (name, "WP.d.XW", extra)
#define CW_EXITLESS_LEVEL(name) CW_ROOM (name, "WP.d..W", "")

/* The amoeba might yield enough diamonds, so nothing is proved, but it never will. */
#define CW_WIDE_ROW(start) CW_ROW (start "........................W")
#define CW_THREE_ROWS CW_WIDE_ROW ("W.....") CW_WIDE_ROW ("W.....") CW_WIDE_ROW ("W.....")
#define CW_STEEL_ROW CW_ROW ("WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW")
#define CW_HARD_LEVEL(name)                                                                        \
  "<level name='" name "' width='31' height='14'><set actor='goal' name='required' value='300'/>"  \
  "<map>" CW_STEEL_ROW CW_WIDE_ROW ("WP.d.X")                                                      \
      CW_THREE_ROWS CW_THREE_ROWS CW_THREE_ROWS CW_WIDE_ROW ("W.....") CW_WIDE_ROW ("W....a")      \
          CW_STEEL_ROW "</map></level>"
