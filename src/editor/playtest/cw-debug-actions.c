/* The switches for the debug shapes and for the time that each class takes. */
#include "editor/playtest/cw-playtest-private.h"
#include "engine/cw-debug.h"

static char *
name_topic_action (CwDebugTopic topic)
{
  return g_strdup_printf ("debug-topic-%d", topic);
}

static gboolean
is_on (CwWindow *window, const char *action)
{
  g_autoptr (GVariant) state = g_action_group_get_action_state (G_ACTION_GROUP (window), action);

  return g_variant_get_boolean (state);
}

static void
toggle (GSimpleAction *action, GVariant *state, gpointer window)
{
  guint topics = 0;

  g_simple_action_set_state (action, state);
  for (CwDebugTopic topic = 0; topic < CW_N_DEBUG_TOPICS; topic++)
    {
      g_autofree char *name = name_topic_action (topic);

      topics |= (guint) is_on (window, name) << topic;
    }
  cw_play_set_debug (cw_playtest_get_play (window), topics, is_on (window, "time-classes"));
}

static void
add_switch (CwWindow *window, const char *name)
{
  const GActionEntry entries[] = { { name, NULL, NULL, "false", toggle } };

  cw_window_add_actions (window, entries, window);
}

void
cw_debug_actions_attach (CwWindow *window)
{
  GMenu *menu = cw_shared_menu ("debug-topics-menu");
  gboolean is_filled = g_menu_model_get_n_items (G_MENU_MODEL (menu)) > 0;

  add_switch (window, "time-classes");
  for (CwDebugTopic topic = 0; topic < CW_N_DEBUG_TOPICS; topic++)
    {
      g_autofree char *name = name_topic_action (topic);
      g_autofree char *action = g_strconcat ("win.", name, NULL);

      add_switch (window, name);
      if (!is_filled)
        g_menu_append (menu, cw_debug_topic_label (topic), action);
    }
}
