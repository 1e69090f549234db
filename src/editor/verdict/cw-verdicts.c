#include "editor/lists/cw-level-list.h"
#include "editor/playtest/cw-playtest.h"
#include "editor/verdict/cw-notices.h"
#include "editor/verdict/cw-solutions.h"
#include "editor/verdict/cw-stand-in-form.h"
#include "editor/verdict/cw-verdicts-private.h"

#include <glib/gi18n.h>

#define CHECKER_KEY "cw-checker"
#define WATCH_KEY "cw-format-watch"

CwChecker *
cw_window_get_checker (CwWindow *window)
{
  return g_object_get_data (G_OBJECT (window), CHECKER_KEY);
}

CwFormatWatch *
cw_window_get_format_watch (CwWindow *window)
{
  return g_object_get_data (G_OBJECT (window), WATCH_KEY);
}

static CwRun *
get_new_solution (CwWindow *window)
{
  return cw_checker_get_new_solution (
      cw_window_get_checker (window),
      cw_document_get_level_index (cw_window_get_document (window)));
}

static const CwAssessment *
current_assessment (CwWindow *window)
{
  return cw_checker_get_current (cw_window_get_checker (window));
}

static void
watch_solution (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (CwRun) run = cw_run_copy (current_assessment (window)->run);

  cw_playtest_watch (window, run, 0);
}

static void
keep_solution (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  CwDocument *document = cw_window_get_document (window);
  const GPtrArray *runs = cw_document_get_level (document)->runs;
  g_autoptr (CwRun) run = get_new_solution (window);
  g_autoptr (CwEdit) edit = cw_document_edit (document, _ ("Keep Solution"));

  cw_edit_put_run (edit, cw_document_get_level_index (document), runs->len, run);
  cw_window_toast (window, _ ("The solution is now a run of this level"));
}

static void
search_longer (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  cw_checker_search_longer (cw_window_get_checker (window));
}

static void
stop_searching (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  cw_checker_stop (cw_window_get_checker (window));
}

static void
choose_stand_ins (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  cw_stand_in_form_edit (window, cw_format_watch_get_format (cw_window_get_format_watch (window)));
}

static void
update_actions (CwWindow *window)
{
  const CwAssessment *assessment = current_assessment (window);
  g_autoptr (CwRun) solution = get_new_solution (window);

  cw_window_enable_action (window, "watch-solution", assessment && assessment->run);
  cw_window_enable_action (window, "keep-solution", solution != NULL);
  cw_window_enable_action (window, "search-longer", cw_assessment_is_open (assessment));
  cw_window_enable_action (window, "stop-searching",
                           cw_checker_is_searching (cw_window_get_checker (window)));
}

static void
update_badge (CwWindow *window, int level)
{
  const CwAssessment *assessment = cw_checker_get (cw_window_get_checker (window), level);
  CwHeadline headline = cw_headline_of (assessment, FALSE);
  gboolean breaks =
      headline.mood != CW_MOOD_BAD && cw_count_constraints (assessment, CW_REQUIREMENT_BROKEN) > 0;
  CwMood mood = breaks ? CW_MOOD_WARNING : headline.mood;
  g_autofree char *tooltip = g_strjoin ("\n", headline.title, headline.summary,
                                        breaks ? _ ("A constraint is broken.") : NULL, NULL);

  cw_level_list_set_badge (window, level, assessment ? cw_mood_icon (mood) : NULL,
                           cw_mood_style (mood), assessment ? tooltip : NULL);
}

static void
on_checked (CwWindow *window, int level)
{
  if (cw_window_is_closed (window))
    return;
  update_badge (window, level);
  if (level == cw_document_get_level_index (cw_window_get_document (window)))
    update_actions (window);
}

void
cw_verdicts_attach (CwWindow *window)
{
  static const GActionEntry actions[] = {
    { "choose-stand-ins", choose_stand_ins }, { "keep-solution", keep_solution },
    { "search-longer", search_longer },       { "stop-searching", stop_searching },
    { "watch-solution", watch_solution },
  };
  static const char *const keys[] = { "check-seconds", "check-other-levels" };
  CwChecker *checker = cw_checker_new (cw_window_get_document (window));

  g_object_set_data_full (G_OBJECT (window), CHECKER_KEY, checker, g_object_unref);
  g_object_set_data_full (G_OBJECT (window), WATCH_KEY,
                          cw_format_watch_new (cw_window_get_document (window)), g_object_unref);
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    g_settings_bind (cw_preferences (), keys[i], checker, keys[i], G_SETTINGS_BIND_GET);
  cw_window_add_actions (window, actions, window);
  cw_window_add_preference_action (window, "check-other-levels");
  g_signal_connect_object (checker, "changed", G_CALLBACK (on_checked), window, G_CONNECT_SWAPPED);
  g_signal_connect_object (cw_playtest_get_tryout (window), "won",
                           G_CALLBACK (cw_checker_offer_win), checker, G_CONNECT_SWAPPED);
  update_actions (window);
  cw_constraint_form_attach (window);
  cw_verdict_line_attach (window);
  cw_problems_panel_attach (window);
  cw_verdict_overlays_attach (window);
}
