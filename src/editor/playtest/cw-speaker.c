#include "editor/playtest/cw-devices.h"
#include "editor/playtest/cw-sdl.h"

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
  /* ALSA writes to the terminal if it is asked to open a device that is not there. */
  if (cw_sdl_start (SDL_INIT_AUDIO) && cw_sdl.GetNumAudioDevices (FALSE) != 0)
    speaker.device = cw_sdl.OpenAudioDevice (NULL, FALSE, &wanted, NULL, 0);
}

static gboolean
rest (gpointer data)
{
  speaker.rest_source = 0;
  cw_sdl.PauseAudioDevice (speaker.device, TRUE);
  return G_SOURCE_REMOVE;
}

void
cw_speaker_play (CwSounds sounds)
{
  if (sounds && !speaker.was_opened)
    open_device ();
  if (!sounds || !speaker.device)
    return;
  cw_sdl.LockAudioDevice (speaker.device);
  cw_mixer_start (&speaker.mixer, sounds);
  cw_sdl.UnlockAudioDevice (speaker.device);
  cw_sdl.PauseAudioDevice (speaker.device, FALSE);
  g_clear_handle_id (&speaker.rest_source, g_source_remove);
  speaker.rest_source = g_timeout_add_seconds (REST_AFTER_S, rest, NULL);
}
