/* The dock's page of problems and constraints. */
#include "editor/cw-widgets.h"
#include "editor/verdict/cw-notice-list.h"
#include "editor/verdict/cw-verdicts-private.h"

#include <glib/gi18n.h>

#define CW_TYPE_PROBLEMS_PANEL (cw_problems_panel_get_type ())
G_DECLARE_FINAL_TYPE (CwProblemsPanel, cw_problems_panel, CW, PROBLEMS_PANEL, GtkBox)

struct _CwProblemsPanel
{
  GtkBox parent;

  CwWindow *window;
  AdwBin *problem_place, *constraint_place;
  GtkMenuButton *add_button;
  CwNoticeList *problems, *constraints;
};

G_DEFINE_FINAL_TYPE (CwProblemsPanel, cw_problems_panel, GTK_TYPE_BOX)

static void
update (CwProblemsPanel *panel)
{
  CwDocument *document = cw_window_get_document (panel->window);
  const CwLevel *level = cw_document_get_level (document);
  CwChecker *checker = cw_window_get_checker (panel->window);
  gboolean is_stale;
  const CwAssessment *assessment = cw_checker_get_shown (checker, &is_stale);
  GPtrArray *problems = cw_notices_new ();
  GPtrArray *constraints = cw_notices_new ();

  cw_notices_add_problems (problems, level, assessment);
  cw_format_watch_add_notices (cw_window_get_format_watch (panel->window), problems);
  cw_notices_sort (problems);
  cw_notice_list_show (panel->problems, problems, is_stale,
                       assessment ? _ ("No problems found") : _ ("Checking…"));
  cw_notices_add_constraints (constraints, cw_document_get_pack (document), level, assessment,
                              cw_checker_is_searching (checker));
  cw_notice_list_show (panel->constraints, constraints, is_stale,
                       _ ("Say what else must hold, such as time to spare or no shortcuts."));
}

static void
update_if_shown (CwProblemsPanel *panel)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (panel)))
    update (panel);
}

static void
on_checked (CwProblemsPanel *panel, int level, CwChecker *checker)
{
  if (level == cw_document_get_level_index (cw_checker_get_document (checker)))
    update_if_shown (panel);
}

void
cw_problems_panel_attach (CwWindow *window)
{
  CwProblemsPanel *panel = g_object_new (CW_TYPE_PROBLEMS_PANEL, NULL);

  panel->window = window;
  cw_menu_button_offer (panel->add_button, cw_constraint_kinds_menu ());
  panel->problems = cw_notice_list_new (window, _ ("Problems"));
  panel->constraints = cw_notice_list_new (window, _ ("Constraints"));
  adw_bin_set_child (panel->problem_place, GTK_WIDGET (panel->problems));
  adw_bin_set_child (panel->constraint_place, GTK_WIDGET (panel->constraints));
  g_signal_connect_object (cw_window_get_checker (window), "changed", G_CALLBACK (on_checked),
                           panel, G_CONNECT_SWAPPED);
  g_signal_connect_object (cw_window_get_format_watch (window), "changed",
                           G_CALLBACK (update_if_shown), panel, G_CONNECT_SWAPPED);
  g_signal_connect (panel, "map", G_CALLBACK (update), NULL);
  cw_window_fill (window, CW_PLACE_PROBLEMS, GTK_WIDGET (panel));
}

static void
cw_problems_panel_class_init (CwProblemsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "problemspanel");
  gtk_widget_class_set_template_from_resource (widget_class, CW_UI_RESOURCE ("problems-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, CwProblemsPanel, problem_place);
  gtk_widget_class_bind_template_child (widget_class, CwProblemsPanel, constraint_place);
  gtk_widget_class_bind_template_child (widget_class, CwProblemsPanel, add_button);
}

static void
cw_problems_panel_init (CwProblemsPanel *panel)
{
  gtk_widget_init_template (GTK_WIDGET (panel));
}
