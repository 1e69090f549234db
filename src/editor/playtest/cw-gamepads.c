/* SDL has no file to wait on, so it is polled: seldom while there is no pad. */
#include "editor/playtest/cw-devices.h"
#include "editor/playtest/cw-sdl.h"

constexpr int POLL_MS = 8;
constexpr int LOOK_FOR_PADS_MS = 500;
/* The two differ so that a stick at the edge does not flutter. */
constexpr int STICK_PRESSED = 16000;
constexpr int STICK_RELEASED = 11000;

typedef struct
{
  SDL_GameController *controller;
  guint button_keys, stick_keys;
} Pad;

static struct
{
  Pad players[CW_MAX_PLAYERS];
  CwPlay *play;
  CwPadFunc obey;
  gpointer data;
  guint poll_source;
} pads;

static const guint8 keys_of_button[SDL_CONTROLLER_BUTTON_MAX] = {
  [SDL_CONTROLLER_BUTTON_DPAD_UP] = CW_KEY_UP,
  [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = CW_KEY_RIGHT,
  [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = CW_KEY_DOWN,
  [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = CW_KEY_LEFT,
  [SDL_CONTROLLER_BUTTON_A] = CW_KEY_FIRE,
  [SDL_CONTROLLER_BUTTON_B] = CW_KEY_FIRE,
};

static const guint8 button_of_command[] = {
  [CW_PAD_PAUSE] = SDL_CONTROLLER_BUTTON_START,
  [CW_PAD_RESTART] = SDL_CONTROLLER_BUTTON_BACK,
  [CW_PAD_STEP_BACK] = SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
  [CW_PAD_STEP_FORWARD] = SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
};

/* NULL finds a free place. */
static Pad *
find_pad (const SDL_GameController *controller)
{
  for (guint player = 0; player < CW_MAX_PLAYERS; player++)
    if (pads.players[player].controller == controller)
      return &pads.players[player];
  return NULL;
}

static Pad *
find_open_pad (SDL_JoystickID id)
{
  const SDL_GameController *controller = cw_sdl.GameControllerFromInstanceID (id);

  return controller ? find_pad (controller) : NULL;
}

static void
hold_keys (Pad *pad, guint button_keys, guint stick_keys)
{
  guint held = button_keys | stick_keys;
  guint changed = held ^ (pad->button_keys | pad->stick_keys);

  pad->button_keys = button_keys;
  pad->stick_keys = stick_keys;
  for (guint key = CW_KEY_UP; key <= CW_KEY_FIRE && pads.play; key <<= 1)
    if (changed & key)
      (held & key ? cw_play_press : cw_play_release) (pads.play, pad - pads.players, key);
}

static void
on_button (const SDL_ControllerButtonEvent *event)
{
  Pad *pad = find_open_pad (event->which);

  if (!pad || event->button >= SDL_CONTROLLER_BUTTON_MAX)
    return;

  guint key = keys_of_button[event->button];
  hold_keys (pad, event->state ? pad->button_keys | key : pad->button_keys & ~key, pad->stick_keys);
  for (CwPadCommand command = 0; command < G_N_ELEMENTS (button_of_command); command++)
    if (event->state && event->button == button_of_command[command] && pads.play)
      pads.obey (command, pads.data);
}

static void
on_axis (const SDL_ControllerAxisEvent *event)
{
  Pad *pad = find_open_pad (event->which);
  gboolean across = event->axis == SDL_CONTROLLER_AXIS_LEFTX;
  guint low = across ? CW_KEY_LEFT : CW_KEY_UP;
  guint high = across ? CW_KEY_RIGHT : CW_KEY_DOWN;
  guint key = event->value < 0 ? low : high;

  if (!pad || (!across && event->axis != SDL_CONTROLLER_AXIS_LEFTY))
    return;

  gboolean pressed = ABS (event->value) > (pad->stick_keys & key ? STICK_RELEASED : STICK_PRESSED);
  hold_keys (pad, pad->button_keys, (pad->stick_keys & ~(low | high)) | (pressed ? key : 0));
}

/* Returns: whether there is a pad. */
static gboolean
seat_pads (void)
{
  gboolean any = FALSE;

  for (Pad *pad = pads.players; pad < pads.players + CW_MAX_PLAYERS; pad++)
    if (pad->controller && !cw_sdl.GameControllerGetAttached (pad->controller))
      {
        hold_keys (pad, 0, 0);
        g_clear_pointer (&pad->controller, cw_sdl.GameControllerClose);
      }
  for (int index = 0; index < cw_sdl.NumJoysticks () && find_pad (NULL); index++)
    if (cw_sdl.IsGameController (index)
        && !find_open_pad (cw_sdl.JoystickGetDeviceInstanceID (index)))
      find_pad (NULL)->controller = cw_sdl.GameControllerOpen (index);
  for (guint player = 0; player < CW_MAX_PLAYERS; player++)
    any |= pads.players[player].controller != NULL;
  return any;
}

static void
take_events (void)
{
  for (SDL_Event event; cw_sdl.PollEvent (&event);)
    if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP)
      on_button (&event.cbutton);
    else if (event.type == SDL_CONTROLLERAXISMOTION)
      on_axis (&event.caxis);
}

static gboolean
poll_pads (gpointer data)
{
  pads.poll_source = 0;
  if (!cw_sdl_is_started (SDL_INIT_GAMECONTROLLER) && !cw_sdl_start (SDL_INIT_GAMECONTROLLER))
    return G_SOURCE_REMOVE;
  take_events ();
  pads.poll_source =
      pads.play ? g_timeout_add (seat_pads () ? POLL_MS : LOOK_FOR_PADS_MS, poll_pads, NULL) : 0;
  return G_SOURCE_REMOVE;
}

void
cw_gamepads_claim (CwPlay *play, CwPadFunc obey, gpointer data)
{
  if (play == pads.play)
    return;
  cw_gamepads_give_up (pads.play);
  /* What was pressed meanwhile was meant for something else. */
  if (cw_sdl_is_started (SDL_INIT_GAMECONTROLLER))
    take_events ();
  pads.play = play;
  pads.obey = obey;
  pads.data = data;
  pads.poll_source = g_idle_add (poll_pads, NULL);
}

void
cw_gamepads_give_up (CwPlay *play)
{
  if (play != pads.play)
    return;
  for (guint player = 0; player < CW_MAX_PLAYERS; player++)
    hold_keys (&pads.players[player], 0, 0);
  g_clear_handle_id (&pads.poll_source, g_source_remove);
  pads.play = NULL;
}
