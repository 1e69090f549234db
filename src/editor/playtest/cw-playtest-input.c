/* The keys and the gamepad's buttons that steer a playtest rather than its player. */
#include "editor/cw-focus.h"
#include "editor/playtest/cw-devices.h"
#include "editor/playtest/cw-playtest-private.h"

static gboolean
activate (CwWindow *window, const char *action, GVariant *parameter)
{
  g_action_group_activate_action (G_ACTION_GROUP (window), action, parameter);
  return TRUE;
}

static gboolean
on_key_pressed (CwWindow *window, guint keyval, guint keycode, GdkModifierType modifiers)
{
  CwPlay *play = cw_playtest_get_play (window);

  if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return FALSE;
  switch (gdk_keyval_to_lower (keyval))
    {
    case GDK_KEY_p:
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
      return activate (window, "pause", NULL);
    case GDK_KEY_r:
      return activate (window, "restart", NULL);
    case GDK_KEY_m:
      return activate (window, "mute", NULL);
    case GDK_KEY_BackSpace:
      return activate (window, "step", g_variant_new_int32 (-1));
    /* The menu's keys for these need Shift, which fires. */
    case GDK_KEY_minus:
    case GDK_KEY_KP_Subtract:
      return activate (window, "step-speed", g_variant_new_int32 (-1));
    case GDK_KEY_equal:
    case GDK_KEY_plus:
    case GDK_KEY_KP_Add:
      return activate (window, "step-speed", g_variant_new_int32 (1));
    case GDK_KEY_Home:
    case GDK_KEY_End:
      cw_play_seek (play, keyval == GDK_KEY_End ? G_MAXUINT : 0);
      return TRUE;
    case GDK_KEY_Escape:
      cw_play_set_paused (play, TRUE);
      return activate (window, "show-canvas", NULL);
    default:
      /* A slip of the hand must not reach the keys that edit the level. */
      return keyval == GDK_KEY_Delete || g_unichar_isalnum (gdk_keyval_to_unicode (keyval));
    }
}

static void
obey_pad (CwPadCommand command, gpointer window)
{
  if (command == CW_PAD_PAUSE || command == CW_PAD_RESTART)
    activate (window, command == CW_PAD_PAUSE ? "pause" : "restart", NULL);
  else
    activate (window, "step", g_variant_new_int32 (command == CW_PAD_STEP_BACK ? -1 : 1));
}

/* The pads go to the pane that came into sight last, or whose window came to the front. */
static void
claim_pads (GtkWidget *view)
{
  CwWindow *window = CW_WINDOW (gtk_widget_get_root (view));

  if (gtk_widget_get_mapped (view))
    cw_gamepads_claim (cw_playtest_get_play (window), obey_pad, window);
}

static void
follow_window (GtkWidget *view, GParamSpec *property, CwWindow *window)
{
  if (gtk_window_is_active (GTK_WINDOW (window)))
    claim_pads (view);
  else
    cw_gamepads_give_up (cw_playtest_get_play (window));
}

static void
on_enlarged (GtkWidget *view, const char *action, GVariant *enlarged)
{
  if (g_variant_get_boolean (enlarged))
    gtk_widget_grab_focus (view);
}

/* After a menu the keys must come back to the game. On the canvas, Space would paint. */
static void
follow_focus (CwWindow *window, GParamSpec *property, GtkWidget *view)
{
  if (gtk_widget_is_focus (view))
    cw_focus_prefer (GTK_WINDOW (window), view);
}

void
cw_playtest_attach_input (CwWindow *window, CwWorldView *view)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), window);
  /* On the parent, so that the player's own keys come first. */
  gtk_widget_add_controller (gtk_widget_get_parent (GTK_WIDGET (view)), keys);
  g_signal_connect_object (window, "action-state-changed::enlarge-playtest",
                           G_CALLBACK (on_enlarged), view, G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "notify::focus-widget", G_CALLBACK (follow_focus), view, 0);
  g_signal_connect_after (view, "map", G_CALLBACK (claim_pads), NULL);
  g_signal_connect_swapped (view, "unmap", G_CALLBACK (cw_gamepads_give_up),
                            cw_playtest_get_play (window));
  g_signal_connect_object (window, "notify::is-active", G_CALLBACK (follow_window), view,
                           G_CONNECT_SWAPPED);
}
