/* Levels for the tests of playing. */
#pragma once

#include "editor/cw-ui-packs.h"

/* Won by four steps to the right, with 10 points for the diamond and 100 seconds on the clock. */
#define CW_CORRIDOR(name, settings)                                                                \
  "<level name='" name "' width='7' height='4'><set actor='goal' name='required' value='1'/>"      \
  "<set actor='goal' name='value' value='10'/><set actor='clock' name='time' "                     \
  "value='100'/>" settings "<map>" CW_ROW ("WWWWWWW") CW_ROW ("WP.d.XW") CW_ROW ("W.....W")        \
      CW_ROW ("WWWWWWW") "</map></level>"

/* Turn-based, so that a test need not race a clock. Won by three steps to the right. */
#define CW_STOREROOM(name)                                                                         \
  "<level name='" name "' width='7' height='4'><floor><row>_______</row><row>_____._</row>"        \
  "<row>_______</row><row>_______</row></floor><map><row>#######</row><row>#@ $  #</row>"          \
  "<row>#     #</row><row>#######</row></map></level>"
#define CW_STOREROOM_PACK(levels) "<pack format='1' kit='sokoban' name='Test'>" levels "</pack>"

/* Random ground with things falling and flying everywhere, and a player safe behind steel. It
 * takes a width and a height. */
#define CW_BUSY_CAVE_FORMAT                                                                        \
  "<pack format='1' kit='boulder-dash'><level name='' width='%d' height='%d'>"                     \
  "<set actor='clock' name='time' value='999'/><shapes>"                                           \
  "<random-fill x1='0' y1='0' x2='1023' y2='1023' actor='dirt' scatter-1='space' "                 \
  "threshold-1='110' scatter-2='boulder' threshold-2='60' scatter-3='diamond' threshold-3='16' "   \
  "scatter-4='firefly' threshold-4='3'/>"                                                          \
  "<filled-rectangle x1='4' y1='4' x2='35' y2='6' actor='steel-wall' inside='dirt'/>"              \
  "<point x='5' y='5' actor='start'/></shapes></level></pack>"
