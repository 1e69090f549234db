/* The inks to draw with, and the level's colours that some of them follow. */
#include "editor/cw-widgets.h"
#include "editor/inspector/cw-form.h"
#include "editor/sprites/cw-sprite-page-private.h"
#include "model/cw-values.h"

#include <glib/gi18n.h>

constexpr int N_COLUMNS = 6;
constexpr int SWATCH_SIZE = 20;

/* Returns: (transfer full): "Gold 2". */
static char *
describe_ink (char ink)
{
  for (const CwInkRamp *ramp = cw_ink_ramps; ramp->inks; ramp++)
    if (strchr (ramp->inks, ink) && ramp->inks[1])
      /* Translators: a colour and the number of its shade. */
      return g_strdup_printf (C_ ("ink", "%s %d"), _ (ramp->label),
                              (int) (strchr (ramp->inks, ink) - ramp->inks) + 1);
    else if (ramp->inks[0] == ink)
      return g_strdup (_ (ramp->label));
  return g_strdup_printf ("%c", ink);
}

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const CwInks *inks = &((const CwSpritePage *) data)->easel->inks;
  GtkActionable *button = GTK_ACTIONABLE (gtk_widget_get_parent (GTK_WIDGET (area)));
  CwFrame frame;

  memset (&frame, g_variant_get_byte (gtk_actionable_get_action_target_value (button)),
          sizeof frame);
  cw_draw_transparency (cr, inks, width, width / 4.0);
  cw_draw_frame (cr, inks, &frame, width, 1);
}

static GtkWidget *
swatch_new (CwSpritePage *page, char ink)
{
  g_autofree char *name = describe_ink (ink);
  GtkWidget *picture = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIZE,
                                     "content-height", SWATCH_SIZE, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", picture, "tooltip-text", name,
                                    "focus-on-click", FALSE, "action-target",
                                    g_variant_new_byte (ink), "action-name", "sprite.ink", NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (picture), draw_swatch, page, NULL);
  cw_widget_set_accessible_name (button, name);
  return button;
}

static void
fill_colours (CwSheet *sheet, gpointer data)
{
  g_autoptr (CwValues) palette =
      cw_values_new_for_rule (cw_document_get_pack (sheet->document), NULL, "palette");

  if (palette)
    cw_sheet_add_rule (sheet, cw_sheet_add_section (sheet, NULL, FALSE), palette->actor,
                       CW_ORIGIN_LEVEL, NULL, 0);
}

/* The form takes the place of the fixed inks, so that the sprite and the ramps stay in view. */
static void
show_colours (CwSpritePage *page)
{
  CwDocument *document = page->easel->document;
  g_autoptr (CwValues) palette =
      cw_values_new_for_rule (cw_document_get_pack (document), NULL, "palette");

  gtk_widget_set_sensitive (GTK_WIDGET (page->colours), palette != NULL);
  if (!palette)
    gtk_toggle_button_set_active (page->colours, FALSE);
  if (gtk_toggle_button_get_active (page->colours) && !adw_bin_get_child (page->colours_place))
    adw_bin_set_child (page->colours_place,
                       GTK_WIDGET (cw_form_new (document, FALSE, fill_colours, NULL)));
}

/* A ramp stays on one row. Those that follow the palette come first, after transparency. */
void
cw_sprite_inks_attach (CwSpritePage *page)
{
  GtkGrid *grid = page->level_inks;
  int place = 0;

  for (const CwInkRamp *ramp = cw_ink_ramps + 1; ramp->inks; ramp++)
    {
      if (ramp->inks[0] == CW_INK_OUTLINE)
        {
          grid = page->fixed_inks;
          place = 0;
        }
      if (place % N_COLUMNS + (int) strlen (ramp->inks) > N_COLUMNS)
        place += N_COLUMNS - place % N_COLUMNS;
      for (const char *ink = ramp->inks; *ink; ink++, place++)
        gtk_grid_attach (grid, swatch_new (page, *ink), place % N_COLUMNS, place / N_COLUMNS, 1, 1);
    }
  gtk_grid_attach (grid, swatch_new (page, CW_INK_TRANSPARENT), place % N_COLUMNS,
                   place / N_COLUMNS, 1, 1);
}

void
cw_sprite_inks_update (CwSpritePage *page)
{
  GtkGrid *grids[] = { page->level_inks, page->fixed_inks };
  g_autofree char *name = describe_ink (page->easel->ink);

  gtk_label_set_text (page->ink_name, name);
  show_colours (page);
  for (guint i = 0; i < G_N_ELEMENTS (grids); i++)
    for (GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (grids[i])); button;
         button = gtk_widget_get_next_sibling (button))
      gtk_widget_queue_draw (gtk_button_get_child (GTK_BUTTON (button)));
}
