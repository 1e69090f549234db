/* The speaker and the gamepads, through SDL. All windows share them. Each is opened when it is
 * first wanted, and a machine that has none hears nothing of it. */
#pragma once

#include "editor/playtest/cw-play.h"
#include "editor/playtest/cw-sounds.h"

void cw_speaker_play (CwSounds sounds);

typedef enum
{
  CW_PAD_PAUSE,
  CW_PAD_RESTART,
  CW_PAD_STEP_BACK,
  CW_PAD_STEP_FORWARD,
} CwPadCommand;

typedef void (*CwPadFunc) (CwPadCommand command, gpointer data);

/* From now on the pads give their keys to @play and their other buttons to @obey, in place of
 * whoever had them. The first pad is the first player. */
void cw_gamepads_claim (CwPlay *play, CwPadFunc obey, gpointer data);
/* Does nothing unless @play has them. It must be called before @play or @data goes. */
void cw_gamepads_give_up (CwPlay *play);
