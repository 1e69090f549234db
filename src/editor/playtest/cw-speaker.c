#include "editor/playtest/cw-devices.h"

#include <SDL.h>

constexpr int BUFFER_SAMPLES = 512;
/* Longer than any sound. A device that is paused lets the machine rest. */
constexpr int REST_AFTER_S = 3;

static struct
{
  gboolean was_opened;
  SDL_AudioDeviceID device;
  CwMixer mixer; /* under the device's lock */
  guint rest_source;
} speaker;

gboolean
cw_start_sdl (guint32 subsystem)
{
  SDL_SetHint (SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  return SDL_InitSubSystem (subsystem) == 0;
}

static void
fill_buffer (void *mixer, Uint8 *buffer, int n_bytes)
{
  cw_mixer_render (mixer, (void *) buffer, n_bytes / sizeof (float));
}

static void
open_device (void)
{
  const SDL_AudioSpec wanted = {
    .freq = CW_SAMPLE_RATE,
    .format = AUDIO_F32SYS,
    .channels = 1,
    .samples = BUFFER_SAMPLES,
    .callback = fill_buffer,
    .userdata = &speaker.mixer,
  };

  speaker.was_opened = TRUE;
  SDL_SetHint (SDL_HINT_AUDIO_DEVICE_APP_NAME, g_get_application_name ());
  /* ALSA writes to the terminal if it is asked to open a device that is not there. */
  if (cw_start_sdl (SDL_INIT_AUDIO) && SDL_GetNumAudioDevices (FALSE) != 0)
    speaker.device = SDL_OpenAudioDevice (NULL, FALSE, &wanted, NULL, 0);
}

static gboolean
rest (gpointer data)
{
  speaker.rest_source = 0;
  SDL_PauseAudioDevice (speaker.device, TRUE);
  return G_SOURCE_REMOVE;
}

void
cw_speaker_play (CwSounds sounds)
{
  if (sounds && !speaker.was_opened)
    open_device ();
  if (!sounds || !speaker.device)
    return;
  SDL_LockAudioDevice (speaker.device);
  cw_mixer_start (&speaker.mixer, sounds);
  SDL_UnlockAudioDevice (speaker.device);
  SDL_PauseAudioDevice (speaker.device, FALSE);
  g_clear_handle_id (&speaker.rest_source, g_source_remove);
  speaker.rest_source = g_timeout_add_seconds (REST_AFTER_S, rest, NULL);
}
