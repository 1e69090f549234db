/* SDL is loaded when a playtest first wants it: it brings thirty libraries with it, which would
 * otherwise cost every launch time and memory. */
#pragma once

#include <SDL.h>
#include <glib.h>

#define CW_SDL_FUNCTIONS(F)                                                                        \
  F (GameControllerClose)                                                                          \
  F (GameControllerFromInstanceID)                                                                 \
  F (GameControllerGetAttached)                                                                    \
  F (GameControllerOpen)                                                                           \
  F (GetNumAudioDevices)                                                                           \
  F (InitSubSystem)                                                                                \
  F (IsGameController)                                                                             \
  F (JoystickGetDeviceInstanceID)                                                                  \
  F (LockAudioDevice)                                                                              \
  F (NumJoysticks)                                                                                 \
  F (OpenAudioDevice)                                                                              \
  F (PauseAudioDevice)                                                                             \
  F (PollEvent)                                                                                    \
  F (SetHint)                                                                                      \
  F (UnlockAudioDevice)                                                                            \
  F (WasInit)

#define CW_SDL_MEMBER(name) typeof (SDL_##name) *(name);
typedef struct
{
  CW_SDL_FUNCTIONS (CW_SDL_MEMBER)
} CwSdl;

/* Its functions may be called once cw_sdl_start () has succeeded. */
extern CwSdl cw_sdl;

/* Returns: whether @subsystem works. */
gboolean cw_sdl_start (guint32 subsystem);
gboolean cw_sdl_is_started (guint32 subsystem);
