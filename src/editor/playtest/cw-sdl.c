#include "editor/playtest/cw-sdl.h"

#include <gmodule.h>

#define LIBRARY "libSDL2-2.0.so.0"

CwSdl cw_sdl;
static gboolean is_loaded;

static gboolean
load (void)
{
#define SYMBOL(name) { "SDL_" #name, (gpointer *) &cw_sdl.name },
  static const struct
  {
    const char *name;
    gpointer *address;
  } symbols[] = { CW_SDL_FUNCTIONS (SYMBOL) };
  GModule *library = g_module_open (LIBRARY, G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL);

  for (guint i = 0; i < G_N_ELEMENTS (symbols); i++)
    if (!library || !g_module_symbol (library, symbols[i].name, symbols[i].address))
      {
        g_debug ("No sound or gamepads: %s", g_module_error ());
        return FALSE;
      }
  /* SDL would otherwise turn Ctrl+C into an event of its own. */
  cw_sdl.SetHint (SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  /* The window is GTK's, so SDL can never know that it has the focus. */
  cw_sdl.SetHint (SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  cw_sdl.SetHint (SDL_HINT_AUDIO_DEVICE_APP_NAME, g_get_application_name ());
  return TRUE;
}

gboolean
cw_sdl_start (guint32 subsystem)
{
  is_loaded = is_loaded || load ();
  return is_loaded && cw_sdl.InitSubSystem (subsystem) == 0;
}

gboolean
cw_sdl_is_started (guint32 subsystem)
{
  return is_loaded && cw_sdl.WasInit (subsystem);
}
