/* Small packs for window tests. */
#pragma once

#define CW_PACK(levels) "<pack format='1' kit='boulder-dash' name='Test'>" levels "</pack>"
#define CW_ROW(cells) "<row>" cells "</row>"
/* Seven by five cells of dirt. */
#define CW_DIRT_LEVEL(name)                                                                        \
  "<level name='" name "' width='7' height='5'><map>" CW_ROW (".......") CW_ROW (".......")        \
      CW_ROW (".......") CW_ROW (".......") CW_ROW (".......") "</map></level>"
