/* The sound effects: which a tick makes, and a synthesiser for them. It needs no device. */
#pragma once

#include "editor/playtest/cw-timeline.h"

constexpr int CW_SAMPLE_RATE = 44100;

/* Each CwEventKind is a sound too. */
enum
{
  CW_SOUND_WON = CW_N_EVENTS,
  CW_SOUND_LOST,
  CW_N_SOUNDS,
};

/* A bit for each sound. */
typedef guint32 CwSounds;

/* Returns: what the player hears of the last tick. */
CwSounds cw_sounds_of_tick (const CwTimeline *timeline, const CwPack *pack, const CwLevel *level);

/* One voice for each sound, so a hundred rocks are no louder than one. All zeros is silence. */
typedef struct
{
  CwSounds playing;
  guint n_samples_played[CW_N_SOUNDS];
  double cycles_played[CW_N_SOUNDS];
} CwMixer;

void cw_mixer_start (CwMixer *mixer, CwSounds sounds);
/* Fills @samples with the next @n_samples of mono sound, between -1 and 1. */
void cw_mixer_render (CwMixer *mixer, float *samples, gsize n_samples);
