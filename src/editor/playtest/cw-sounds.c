#include "editor/playtest/cw-sounds.h"

#include "model/cw-values.h"

#include <math.h>

constexpr int EARSHOT_CELLS = 24;
constexpr int MAX_NOTES = 5;
/* A sound that began at full volume would click. */
constexpr double ATTACK_SAMPLES = 90.0;

static_assert (CW_N_SOUNDS <= 8 * sizeof (CwSounds));

typedef enum
{
  SINE,
  SQUARE,
  NOISE, /* a new random level in each cycle */
} Wave;

/* The notes share the length equally, and the whole fades away. */
typedef struct
{
  Wave wave;
  double volume;
  guint length_ms;
  double notes_hz[MAX_NOTES];
  double bend; /* each note's pitch rises by this share of itself */
} Effect;

static const Effect effects[CW_N_SOUNDS] = {
  [CW_EVENT_MOVED] = { NOISE, 0.03, 25, { 900 } },
  [CW_EVENT_DUG] = { NOISE, 0.10, 70, { 5200 }, -0.5 },
  [CW_EVENT_PUSHED] = { NOISE, 0.14, 110, { 520 }, 0.4 },
  [CW_EVENT_LANDED] = { SINE, 0.35, 110, { 170 }, -0.6 },
  [CW_EVENT_COLLECTED] = { SINE, 0.25, 170, { 1175, 1760 } },
  [CW_EVENT_EXPLODED] = { NOISE, 0.32, 520, { 1500 }, -0.9 },
  [CW_EVENT_FIRED] = { SQUARE, 0.08, 120, { 1100 }, -0.75 },
  [CW_EVENT_OPENED] = { SINE, 0.28, 380, { 587, 880, 740, 1175 } },
  [CW_EVENT_SWITCHED] = { SQUARE, 0.07, 60, { 420, 630 } },
  [CW_EVENT_TELEPORTED] = { SINE, 0.22, 330, { 300, 400, 500 }, 2.5 },
  [CW_EVENT_TRANSMUTED] = { SINE, 0.12, 160, { 2093, 2637, 2349, 3136 } },
  [CW_EVENT_HATCHED] = { SQUARE, 0.08, 180, { 220 }, 2 },
  [CW_EVENT_HURT] = { SQUARE, 0.10, 160, { 260, 185 }, -0.2 },
  [CW_EVENT_KILLED] = { SQUARE, 0.11, 320, { 520 }, -0.85 },
  [CW_SOUND_WON] = { SQUARE, 0.11, 750, { 587, 740, 880, 988, 1175 } },
  [CW_SOUND_LOST] = { SQUARE, 0.11, 800, { 349, 311, 262, 175 }, -0.04 },
};

static gboolean
is_in_earshot (const CwWorld *world, CwCell cell, CwCell player)
{
  const CwRules *rules = world->rules;

  return !cell || !player
         || (ABS (cw_rules_x (rules, cell) - cw_rules_x (rules, player)) <= EARSHOT_CELLS
             && ABS (cw_rules_y (rules, cell) - cw_rules_y (rules, player)) <= EARSHOT_CELLS);
}

static gboolean
is_heard (const CwWorld *world, const CwEvent *event)
{
  if (effects[event->kind].length_ms == 0)
    return FALSE;
  if (event->kind == CW_EVENT_MOVED)
    return (world->rules->rows[event->state].traits & CW_TRAIT_PLAYER) != 0;
  return is_in_earshot (world, event->cell, world->first_player)
         || is_in_earshot (world, event->cell, world->last_player);
}

static gboolean
is_silenced (const CwPack *pack, const CwLevel *level, const CwRules *rules, CwState state)
{
  g_autoptr (CwValues) values = cw_values_new (pack, level, rules->rows[state].info->piece, NULL);

  return values && cw_values_find (values, "sound")
         && !cw_values_number (values, "sound", rules->difficulty);
}

CwSounds
cw_sounds_of_tick (const CwTimeline *timeline, const CwPack *pack, const CwLevel *level)
{
  const CwWorld *world = timeline->world;
  CwSounds sounds = 0;

  for (guint i = 0; i < timeline->events->len; i++)
    {
      const CwEvent *event = &g_array_index (timeline->events, CwEvent, i);

      if (!(sounds & 1U << event->kind) && is_heard (world, event)
          && !is_silenced (pack, level, world->rules, event->state))
        sounds |= 1U << event->kind;
    }
  if (world->outcome != CW_PLAYING)
    sounds |= 1U << (world->outcome == CW_WON ? CW_SOUND_WON : CW_SOUND_LOST);
  return sounds;
}

void
cw_mixer_start (CwMixer *mixer, CwSounds sounds)
{
  mixer->playing |= sounds;
  for (guint sound = 0; sound < CW_N_SOUNDS; sound++)
    if (sounds & 1U << sound)
      mixer->n_samples_played[sound] = 0;
}

static double
sample_wave (Wave wave, double cycles)
{
  guint32 hash = (guint32) (guint64) cycles * 2654435761U;

  if (wave == SINE)
    return sin (2 * G_PI * cycles);
  if (wave == SQUARE)
    return cycles - floor (cycles) < 0.5 ? 1 : -1;
  return (hash ^ hash >> 15) * 2246822519U / (G_MAXUINT32 / 2.0) - 1;
}

static void
add_voice (CwMixer *mixer, guint sound, float *samples, gsize n_samples)
{
  const Effect *effect = &effects[sound];
  guint length = effect->length_ms * CW_SAMPLE_RATE / 1000;
  guint *played = &mixer->n_samples_played[sound];
  guint n_notes = 1;

  while (n_notes < MAX_NOTES && effect->notes_hz[n_notes] > 0)
    n_notes++;
  for (gsize i = 0; i < n_samples && *played < length; i++, ++*played)
    {
      double progress = (double) *played / length;
      double note = 0;
      double into_note = modf (progress * n_notes, &note);
      double volume = effect->volume * MIN (*played / ATTACK_SAMPLES, 1) * (1 - progress);

      mixer->cycles_played[sound] +=
          effect->notes_hz[(guint) note] * (1 + effect->bend * into_note) / CW_SAMPLE_RATE;
      samples[i] += (float) (volume * sample_wave (effect->wave, mixer->cycles_played[sound]));
    }
  if (*played >= length)
    mixer->playing &= ~(1U << sound);
}

void
cw_mixer_render (CwMixer *mixer, float *samples, gsize n_samples)
{
  memset (samples, 0, n_samples * sizeof *samples);
  for (guint sound = 0; sound < CW_N_SOUNDS; sound++)
    if (mixer->playing & 1U << sound)
      add_voice (mixer, sound, samples, n_samples);
  /* Many sounds at once are squeezed, not clipped. */
  for (gsize i = 0; i < n_samples; i++)
    samples[i] = tanhf (samples[i]);
}
