/* The control, and the kinds that are changed in place: switches, numbers, colours and text. */
#include "editor/inspector/cw-control-private.h"

#include <glib/gi18n.h>
#include <math.h>

static guint edited_signal;

G_DEFINE_FINAL_TYPE (CwControl, cw_control, ADW_TYPE_BIN)

gint32
cw_control_get_number (const CwControl *control)
{
  gint32 number = 0;

  cw_attribute_parse (control->attribute, control->word, 1, &number, NULL);
  return number;
}

void
cw_control_commit (CwControl *control, const char *word)
{
  g_autofree char *kept = g_strdup (word);

  if (control->showing)
    return;
  cw_control_set_word (control, kept);
  g_signal_emit (control, edited_signal, 0, kept);
}

static void
commit_number (CwControl *control, gint32 number)
{
  g_autofree char *word = cw_attribute_format (control->attribute, number);

  if (number != cw_control_get_number (control))
    cw_control_commit (control, word);
}

static void
on_switched (CwControl *control)
{
  commit_number (control, gtk_switch_get_active (GTK_SWITCH (control->input)));
}

static GtkWidget *
create_switch (CwControl *control)
{
  control->input = gtk_switch_new ();
  g_signal_connect_swapped (control->input, "notify::active", G_CALLBACK (on_switched), control);
  return control->input;
}

static void
show_switch (CwControl *control)
{
  gtk_switch_set_active (GTK_SWITCH (control->input), cw_control_get_number (control));
}

/* Returns: how many of the model's units make one on the screen. A chance is a percentage. */
static double
scale_of (const CwAttribute *attribute)
{
  if (attribute->type == CW_TYPE_INT)
    return 1;
  return attribute->type == CW_TYPE_CHANCE ? CW_MILLION / 100.0 : CW_MILLION;
}

static void
on_spun (CwControl *control, GtkSpinButton *spin)
{
  commit_number (control,
                 (gint32) round (gtk_spin_button_get_value (spin) * scale_of (control->attribute)));
}

static gboolean
print_without_zeros (GtkSpinButton *spin)
{
  g_autofree char *text = g_strdup_printf ("%.12g", gtk_spin_button_get_value (spin));

  if (!g_str_equal (text, gtk_editable_get_text (GTK_EDITABLE (spin))))
    gtk_editable_set_text (GTK_EDITABLE (spin), text);
  return TRUE;
}

/* Scrolling through a form must not change the numbers that pass under the pointer. */
static void
ignore_wheel (GtkWidget *widget)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
        gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
    }
}

static GtkWidget *
create_number (CwControl *control)
{
  const CwAttribute *attribute = control->attribute;
  double scale = scale_of (attribute);
  double max = (attribute->type == CW_TYPE_CHANCE ? CW_MILLION : attribute->max) / scale;
  double step = attribute->type == CW_TYPE_DECIMAL
                    ? MIN (1, pow (10, ceil (log10 (MAX (max, 0.001))) - 2))
                    : 1;

  control->input =
      g_object_new (GTK_TYPE_SPIN_BUTTON, "adjustment",
                    gtk_adjustment_new (0, attribute->min / scale, max, step, 10 * step, 0),
                    "digits", (guint) round (log10 (scale)), "width-chars", 4, "max-width-chars", 4,
                    "update-policy", GTK_UPDATE_IF_VALID, NULL);
  ignore_wheel (control->input);
  g_signal_connect (control->input, "output", G_CALLBACK (print_without_zeros), NULL);
  g_signal_connect_swapped (control->input, "value-changed", G_CALLBACK (on_spun), control);
  return control->input;
}

static void
show_number (CwControl *control)
{
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (control->input),
                             cw_control_get_number (control) / scale_of (control->attribute));
}

static void
on_colour_set (CwControl *control, GtkColorChooser *chooser)
{
  GdkRGBA rgba;

  gtk_color_chooser_get_rgba (chooser, &rgba);
  commit_number (control, (gint32) (lroundf (rgba.red * 255) << 16 | lroundf (rgba.green * 255) << 8
                                    | lroundf (rgba.blue * 255)));
}

static GtkWidget *
create_colour (CwControl *control)
{
  control->input = g_object_new (GTK_TYPE_COLOR_BUTTON, "title", _ (control->attribute->label),
                                 "show-editor", TRUE, NULL);
  g_signal_connect_swapped (control->input, "color-set", G_CALLBACK (on_colour_set), control);
  return control->input;
}

static void
show_colour (CwControl *control)
{
  g_autofree char *hex = cw_attribute_format (control->attribute, cw_control_get_number (control));
  GdkRGBA rgba;

  gdk_rgba_parse (&rgba, hex);
  gtk_color_chooser_set_rgba (GTK_COLOR_CHOOSER (control->input), &rgba);
}

static void
on_typed (CwControl *control, GtkEditable *entry)
{
  cw_control_commit (control, gtk_editable_get_text (entry));
}

GtkWidget *
cw_control_create_entry (CwControl *control)
{
  control->input = g_object_new (GTK_TYPE_ENTRY, "width-chars", 8, "max-width-chars",
                                 control->attribute->type == CW_TYPE_TEXT ? 28 : 12, NULL);
  g_signal_connect_swapped (control->input, "changed", G_CALLBACK (on_typed), control);
  return control->input;
}

void
cw_control_show_entry (CwControl *control)
{
  GtkEditable *entry = GTK_EDITABLE (control->input);

  if (g_str_equal (control->word, gtk_editable_get_text (entry)))
    return;
  gtk_editable_set_text (entry, control->word);
  /* Or whoever is typing would go on at the start. */
  if (gtk_widget_get_focus_child (control->input))
    gtk_editable_set_position (entry, -1);
}

static const CwControlKind switch_control = { create_switch, show_switch };
static const CwControlKind number_control = { create_number, show_number };
static const CwControlKind colour_control = { create_colour, show_colour };
static const CwControlKind text_control = { cw_control_create_entry, cw_control_show_entry };

static const CwControlKind *const kinds[] = {
  [CW_TYPE_BOOL] = &switch_control,        [CW_TYPE_INT] = &number_control,
  [CW_TYPE_DECIMAL] = &number_control,     [CW_TYPE_CHANCE] = &number_control,
  [CW_TYPE_CHOICE] = &cw_menu_control,     [CW_TYPE_DIRECTION] = &cw_menu_control,
  [CW_TYPE_COLOUR] = &colour_control,      [CW_TYPE_FLAGS] = &cw_menu_control,
  [CW_TYPE_ACTOR] = &cw_menu_control,      [CW_TYPE_ACTORS] = &cw_menu_control,
  [CW_TYPE_COUNTER] = &cw_counter_control, [CW_TYPE_TEXT] = &text_control,
};

const char *
cw_control_get_word (CwControl *control)
{
  return control->word;
}

void
cw_control_set_word (CwControl *control, const char *word)
{
  char *copy = g_strdup (word);

  g_free (control->word);
  control->word = copy;
  control->showing = TRUE;
  kinds[control->attribute->type]->show (control);
  control->showing = FALSE;
}

static void
end_gesture (CwControl *control)
{
  cw_history_end_gesture (cw_document_get_history (control->document));
}

GtkWidget *
cw_control_new (CwDocument *document, const CwAttribute *attribute)
{
  CwControl *control = g_object_new (CW_TYPE_CONTROL, "valign", GTK_ALIGN_CENTER, NULL);
  GtkEventController *focus = gtk_event_controller_focus_new ();

  control->document = g_object_ref (document);
  control->attribute = attribute;
  control->word = g_strdup ("");
  adw_bin_set_child (ADW_BIN (control), kinds[attribute->type]->create (control));
  gtk_widget_set_name (control->input, "value");
  gtk_accessible_update_property (GTK_ACCESSIBLE (control->input), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (attribute->label), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  _ (attribute->help), -1);
  g_signal_connect_swapped (focus, "enter", G_CALLBACK (end_gesture), control);
  gtk_widget_add_controller (GTK_WIDGET (control), focus);
  return GTK_WIDGET (control);
}

static void
cw_control_finalize (GObject *object)
{
  g_free (CW_CONTROL (object)->word);
  g_object_unref (CW_CONTROL (object)->document);
  G_OBJECT_CLASS (cw_control_parent_class)->finalize (object);
}

static void
cw_control_class_init (CwControlClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cw_control_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "control");
  edited_signal = g_signal_new ("edited", CW_TYPE_CONTROL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
cw_control_init (CwControl *control)
{
}
