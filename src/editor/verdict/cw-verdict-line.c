/* The line under the canvas that says whether the level can be won. */
#include "editor/cw-widgets.h"
#include "editor/verdict/cw-notices.h"
#include "editor/verdict/cw-verdicts-private.h"

#include <glib/gi18n.h>

#define CW_TYPE_VERDICT_LINE (cw_verdict_line_get_type ())
G_DECLARE_FINAL_TYPE (CwVerdictLine, cw_verdict_line, CW, VERDICT_LINE, GtkBox)

struct _CwVerdictLine
{
  GtkBox parent;

  GtkWidget *words, *pill, *keep, *longer, *stop, *unsaveable;
  GtkImage *icon;
  GtkSpinner *spinner;
  GtkLabel *title, *summary, *broken;
  GtkMenuButton *overlays;
};

G_DEFINE_FINAL_TYPE (CwVerdictLine, cw_verdict_line, GTK_TYPE_BOX)

static void
show_summary (CwVerdictLine *line, const CwAssessment *assessment, const char *summary)
{
  g_autofree char *seed = assessment && assessment->report && assessment->report->depends_on_seed
                              ? g_strdup_printf (_ ("This is for seed %d."), assessment->seed)
                              : NULL;
  g_autofree char *text = g_strjoin (" ", summary, seed, NULL);

  gtk_label_set_text (line->summary, text);
  gtk_widget_set_tooltip_text (GTK_WIDGET (line->summary), text);
}

static void
show_broken (CwVerdictLine *line, guint count)
{
  g_autofree char *text =
      g_strdup_printf (ngettext ("%u constraint broken", "%u constraints broken", count), count);

  gtk_label_set_text (line->broken, text);
  gtk_widget_set_visible (GTK_WIDGET (line->broken), count > 0);
}

static void
update (CwVerdictLine *line, int level, CwChecker *checker)
{
  if (level != cw_document_get_level_index (cw_checker_get_document (checker)))
    return;

  gboolean is_stale;
  const CwAssessment *assessment = cw_checker_get_shown (checker, &is_stale);
  gboolean is_searching = cw_checker_is_searching (checker);
  CwHeadline headline = cw_headline_of (assessment, is_searching);
  gboolean is_open = cw_assessment_is_open (assessment);
  gboolean spins = is_searching && is_open;

  cw_widget_set_style (line->words, "stale", is_stale);
  gtk_widget_set_css_classes (
      line->pill, (const char *[]){ "verdict-pill", cw_mood_style (headline.mood), NULL });
  gtk_image_set_from_icon_name (line->icon,
                                cw_mood_icon (is_stale ? CW_MOOD_WAITING : headline.mood));
  gtk_widget_set_visible (GTK_WIDGET (line->icon), !spins);
  g_object_set (line->spinner, "visible", spins, "spinning", spins, NULL);
  gtk_label_set_text (line->title, headline.title);
  show_summary (line, assessment, headline.summary);
  show_broken (line, cw_count_constraints (assessment, CW_REQUIREMENT_BROKEN));
  gtk_widget_set_visible (line->keep, cw_assessment_get_solution (assessment) != NULL);
  gtk_widget_set_visible (line->longer, is_open && !is_searching);
  gtk_widget_set_visible (line->stop, spins);
}

static void
follow_format (CwVerdictLine *line, CwFormatWatch *watch)
{
  gtk_widget_set_visible (line->unsaveable, cw_format_watch_blocks_saving (watch));
}

void
cw_verdict_line_attach (CwWindow *window)
{
  CwVerdictLine *line = g_object_new (CW_TYPE_VERDICT_LINE, NULL);
  CwChecker *checker = cw_window_get_checker (window);

  cw_menu_button_offer (line->overlays, cw_shared_menu ("overlays-menu"));
  g_signal_connect_object (checker, "changed", G_CALLBACK (update), line, G_CONNECT_SWAPPED);
  g_signal_connect_object (cw_window_get_format_watch (window), "changed",
                           G_CALLBACK (follow_format), line, G_CONNECT_SWAPPED);
  update (line, cw_document_get_level_index (cw_window_get_document (window)), checker);
  cw_window_fill (window, CW_PLACE_VERDICT, GTK_WIDGET (line));
}

static void
cw_verdict_line_class_init (CwVerdictLineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "verdictline");
  gtk_widget_class_set_template_from_resource (widget_class, CW_UI_RESOURCE ("verdict-line.ui"));
  gtk_widget_class_bind_template_child (widget_class, CwVerdictLine, words);
  gtk_widget_class_bind_template_child (widget_class, CwVerdictLine, pill);
  gtk_widget_class_bind_template_child (widget_class, CwVerdictLine, icon);
  gtk_widget_class_bind_template_child (widget_class, CwVerdictLine, spinner);
  gtk_widget_class_bind_template_child (widget_class, CwVerdictLine, title);
  gtk_widget_class_bind_template_child (widget_class, CwVerdictLine, summary);
  gtk_widget_class_bind_template_child (widget_class, CwVerdictLine, broken);
  gtk_widget_class_bind_template_child (widget_class, CwVerdictLine, unsaveable);
  gtk_widget_class_bind_template_child (widget_class, CwVerdictLine, keep);
  gtk_widget_class_bind_template_child (widget_class, CwVerdictLine, longer);
  gtk_widget_class_bind_template_child (widget_class, CwVerdictLine, stop);
  gtk_widget_class_bind_template_child (widget_class, CwVerdictLine, overlays);
}

static void
cw_verdict_line_init (CwVerdictLine *line)
{
  gtk_widget_init_template (GTK_WIDGET (line));
}
