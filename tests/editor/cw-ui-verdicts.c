#include "editor/cw-ui-verdicts.h"

constexpr double HOUR_S = 3600.0;

void
cw_ui_search_without_limit (void)
{
  g_settings_set_double (cw_preferences (), "check-seconds", HOUR_S);
}

CwChecker *
cw_ui_checker (void)
{
  return cw_window_get_checker (cw_ui_window ());
}

const CwAssessment *
cw_ui_await_verdict (const char *title)
{
  cw_ui_wait_until (!cw_checker_is_searching (cw_ui_checker ()));
  g_assert_cmpstr (gtk_label_get_text (GTK_LABEL (cw_ui_find ("verdict/pill/title"))), ==, title);
  g_assert_false (gtk_widget_has_css_class (cw_ui_find ("verdict/words"), "stale"));
  return cw_checker_get_current (cw_ui_checker ());
}

const CwWorld *
cw_ui_played_world (void)
{
  CwTryout *tryout = cw_playtest_get_tryout (cw_ui_window ());
  CwPlay *play = cw_tryout_get_play (tryout);

  cw_ui_wait_until (cw_play_get_timeline (play) && !cw_tryout_is_stale (tryout)
                    && !cw_play_is_seeking (play));
  return cw_play_get_timeline (play)->world;
}

CwOutcome
cw_ui_watch_to_the_end (void)
{
  CwPlay *play = cw_tryout_get_play (cw_playtest_get_tryout (cw_ui_window ()));

  cw_ui_click ("speed_button");
  cw_ui_click ("16×");
  cw_ui_wait_until (!cw_play_is_running (play) && !cw_play_is_seeking (play));
  return (CwOutcome) cw_ui_played_world ()->outcome;
}
