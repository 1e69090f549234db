/* The pane: the world, the words round it, the timeline and the buttons. */
#include "editor/playtest/cw-playtest-private.h"
#include "editor/playtest/cw-world-text.h"
#include "engine/cw-debug.h"

#include <glib/gi18n.h>

/* A status line of more letters than this needs the hint's room too. */
constexpr int LONG_STATUS = 56;

struct _CwPlaytestPane
{
  GtkBox parent;

  CwDocument *document;
  CwTryout *tryout;
  CwPlay *play;
  CwWorldView *view;

  GtkOverlay *overlay;
  /* Text that changes with every tick is in inscriptions, which never ask for a new layout. */
  GtkInscription *status, *hint, *tick;
  GtkLabel *cell_state, *class_times, *ending_text;
  GtkWidget *ending;
  GtkButton *pause_button, *go_on_button;
  GtkRange *timeline;
  GtkMenuButton *speed_button, *runs_button, *debug_button;
  GtkToggleButton *mute_button;
};

G_DEFINE_FINAL_TYPE (CwPlaytestPane, cw_playtest_pane, GTK_TYPE_BOX)

/* Takes @text. NULL hides the label. */
static void
show_note (GtkLabel *label, char *text)
{
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
  if (text)
    gtk_label_set_text (label, text);
  g_free (text);
}

static char *
describe_status (CwPlaytestPane *pane, const CwWorld *world)
{
  const CwPack *pack = cw_document_get_pack (pane->document);
  CwPackGame game;
  int x = 0;
  int y = 0;
  gboolean plays_pack = cw_tryout_get_pack_game (pane->tryout, &game);
  /* The game has counted an attempt that has ended. */
  gint64 counted = world->outcome != CW_PLAYING ? world->score : 0;
  g_autofree char *counters = cw_describe_status (pack, cw_document_get_level (pane->document),
                                                  world, plays_pack ? game.score - counted : 0);
  int level = cw_document_get_level_index (pane->document) + 1;

  if (cw_tryout_get_moved_start (pane->tryout, &x, &y))
    return g_strdup_printf (_ ("From %d, %d · %s"), x, y, counters);
  if (!plays_pack)
    return g_steal_pointer (&counters);
  if (game.lives == CW_ENDLESS_LIVES)
    return g_strdup_printf (_ ("Level %d/%u · %s"), level, pack->levels->len, counters);
  return g_strdup_printf (_ ("Level %d/%u · Lives: %d · %s"), level, pack->levels->len, game.lives,
                          counters);
}

static const char *
choose_hint (CwPlaytestPane *pane, const CwTimeline *timeline)
{
  if (cw_play_is_seeking (pane->play))
    return _ ("Replaying…");
  if (timeline->world->outcome != CW_PLAYING)
    return "";
  if (!gtk_widget_is_focus (GTK_WIDGET (pane->view)))
    return _ ("Click the game to play");
  if (cw_timeline_has_future (timeline))
    return _ ("An arrow key takes over");
  if (cw_play_is_paused (pane->play))
    return _ ("An arrow key plays on");
  return cw_describe_keys (cw_document_get_pack (pane->document),
                           cw_document_get_level (pane->document), &timeline->rules->game);
}

/* Returns: (transfer full): how the level or the game ended, with @go_on what comes next. */
static char *
describe_ending (CwPlaytestPane *pane, const CwWorld *world, const char **go_on)
{
  gboolean won = world->outcome == CW_WON;
  CwPackGame game;

  *go_on = _ ("Play Again");
  if (!cw_tryout_get_pack_game (pane->tryout, &game))
    return g_strdup_printf (won ? _ ("Won at tick %u") : _ ("Lost at tick %u"), world->tick);
  if (game.state != CW_PACK_GAME_PLAYING)
    {
      g_autofree char *score = g_strdup_printf ("%" G_GINT64_FORMAT, game.score);

      return g_strdup_printf (game.state == CW_PACK_GAME_OVER ? _ ("Game over. Score: %s")
                                                              : _ ("Pack complete. Score: %s"),
                              score);
    }
  *go_on = game.level == cw_document_get_level_index (pane->document) ? _ ("Try Again")
                                                                      : _ ("Next Level");
  return g_strdup (won ? _ ("Level won") : _ ("Level lost"));
}

static void
update_ending (CwPlaytestPane *pane, const CwTimeline *timeline)
{
  const char *problem = cw_tryout_get_problem (pane->tryout);
  const char *go_on = NULL;
  char *text = NULL;

  if (problem)
    text = g_strdup_printf (_ ("This level cannot be played. %s"), problem);
  else if (timeline && timeline->world->outcome != CW_PLAYING)
    text = describe_ending (pane, timeline->world, &go_on);
  gtk_widget_set_visible (pane->ending, text != NULL);
  gtk_widget_set_visible (GTK_WIDGET (pane->go_on_button), go_on != NULL);
  if (go_on)
    gtk_button_set_label (pane->go_on_button, go_on);
  show_note (pane->ending_text, text);
}

static void
update_cell_state (CwPlaytestPane *pane)
{
  int x = 0;
  int y = 0;
  gboolean shown = !cw_play_is_running (pane->play) && cw_world_view_get_cell (pane->view, &x, &y);

  show_note (pane->cell_state,
             shown ? cw_describe_world_cell (cw_document_get_pack (pane->document),
                                             cw_play_get_timeline (pane->play)->world, x, y)
                   : NULL);
}

static void
update_controls (CwPlaytestPane *pane, const CwTimeline *timeline)
{
  guint tick = timeline ? timeline->world->tick : 0;
  guint length = timeline ? timeline->moves->len : 0;
  g_autofree char *position = g_strdup_printf ("%u / %u", tick, length);
  g_autofree char *speed = g_strdup_printf (_ ("%g×"), cw_play_get_speed (pane->play));
  const char *icon = cw_play_is_running (pane->play) ? "media-playback-pause-symbolic"
                                                     : "media-playback-start-symbolic";

  gtk_adjustment_configure (gtk_range_get_adjustment (pane->timeline), tick, 0, length, 1, 1, 0);
  gtk_inscription_set_text (pane->tick, position);
  if (g_strcmp0 (icon, gtk_button_get_icon_name (pane->pause_button)) != 0)
    gtk_button_set_icon_name (pane->pause_button, icon);
  if (g_strcmp0 (speed, gtk_menu_button_get_label (pane->speed_button)) != 0)
    gtk_menu_button_set_label (pane->speed_button, speed);
}

static void
update (CwPlaytestPane *pane)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (pane)))
    return;

  const CwTimeline *timeline = cw_play_get_timeline (pane->play);
  g_autofree char *status = timeline ? describe_status (pane, timeline->world) : NULL;
  gtk_inscription_set_text (pane->status, status);
  gtk_widget_set_visible (GTK_WIDGET (pane->hint),
                          !status || g_utf8_strlen (status, -1) <= LONG_STATUS);
  gtk_inscription_set_text (pane->hint, timeline ? choose_hint (pane, timeline) : NULL);
  show_note (pane->class_times, timeline && timeline->debug->timing
                                    ? cw_describe_class_times (timeline->debug)
                                    : NULL);
  update_ending (pane, timeline);
  update_cell_state (pane);
  update_controls (pane, timeline);
}

static gboolean
on_scrubbed (CwPlaytestPane *pane, GtkScrollType scroll, double tick)
{
  gtk_widget_grab_focus (GTK_WIDGET (pane->view));
  cw_play_seek (pane->play, (guint) (MAX (tick, 0) + 0.5));
  return TRUE;
}

static void
show_mute (GtkToggleButton *button)
{
  gtk_button_set_icon_name (GTK_BUTTON (button), gtk_toggle_button_get_active (button)
                                                     ? "audio-volume-muted-symbolic"
                                                     : "audio-volume-high-symbolic");
}

static void
follow_mapping (CwPlaytestPane *pane)
{
  cw_tryout_set_shown (pane->tryout, gtk_widget_get_mapped (GTK_WIDGET (pane)));
  update (pane);
}

CwWorldView *
cw_playtest_pane_get_view (CwPlaytestPane *pane)
{
  return pane->view;
}

void
cw_playtest_pane_show_runs (CwPlaytestPane *pane)
{
  gtk_menu_button_popup (pane->runs_button);
}

static void
add_view (CwPlaytestPane *pane, CwWindow *window)
{
  pane->view = cw_world_view_new (pane->play);
  gtk_overlay_set_child (pane->overlay, GTK_WIDGET (pane->view));
  cw_playtest_attach_input (window, pane->view);
  g_signal_connect_swapped (pane->view, "cell-changed", G_CALLBACK (update_cell_state), pane);
  g_signal_connect_swapped (pane->view, "notify::has-focus", G_CALLBACK (update), pane);
}

CwPlaytestPane *
cw_playtest_pane_new (CwWindow *window)
{
  CwPlaytestPane *pane = g_object_new (CW_TYPE_PLAYTEST_PANE, NULL);

  pane->document = cw_window_get_document (window);
  pane->tryout = cw_playtest_get_tryout (window);
  pane->play = cw_tryout_get_play (pane->tryout);
  add_view (pane, window);
  gtk_menu_button_set_menu_model (pane->speed_button, G_MENU_MODEL (cw_shared_menu ("speed-menu")));
  gtk_menu_button_set_menu_model (pane->debug_button, G_MENU_MODEL (cw_shared_menu ("debug-menu")));
  gtk_menu_button_set_popover (pane->runs_button, cw_run_list_new (window));
  g_signal_connect_object (pane->tryout, "changed", G_CALLBACK (update), pane, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (pane->timeline, "change-value", G_CALLBACK (on_scrubbed), pane);
  g_signal_connect (pane->mute_button, "toggled", G_CALLBACK (show_mute), NULL);
  g_signal_connect_after (pane, "map", G_CALLBACK (follow_mapping), NULL);
  g_signal_connect_after (pane, "unmap", G_CALLBACK (follow_mapping), NULL);
  return pane;
}

static void
cw_playtest_pane_class_init (CwPlaytestPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, CW_UI_RESOURCE ("playtest.ui"));
  gtk_widget_class_bind_template_child (widget_class, CwPlaytestPane, overlay);
  gtk_widget_class_bind_template_child (widget_class, CwPlaytestPane, status);
  gtk_widget_class_bind_template_child (widget_class, CwPlaytestPane, hint);
  gtk_widget_class_bind_template_child (widget_class, CwPlaytestPane, tick);
  gtk_widget_class_bind_template_child (widget_class, CwPlaytestPane, cell_state);
  gtk_widget_class_bind_template_child (widget_class, CwPlaytestPane, class_times);
  gtk_widget_class_bind_template_child (widget_class, CwPlaytestPane, ending_text);
  gtk_widget_class_bind_template_child (widget_class, CwPlaytestPane, ending);
  gtk_widget_class_bind_template_child (widget_class, CwPlaytestPane, pause_button);
  gtk_widget_class_bind_template_child (widget_class, CwPlaytestPane, go_on_button);
  gtk_widget_class_bind_template_child (widget_class, CwPlaytestPane, timeline);
  gtk_widget_class_bind_template_child (widget_class, CwPlaytestPane, speed_button);
  gtk_widget_class_bind_template_child (widget_class, CwPlaytestPane, runs_button);
  gtk_widget_class_bind_template_child (widget_class, CwPlaytestPane, debug_button);
  gtk_widget_class_bind_template_child (widget_class, CwPlaytestPane, mute_button);
}

static void
cw_playtest_pane_init (CwPlaytestPane *pane)
{
  gtk_widget_init_template (GTK_WIDGET (pane));
}
