#include "editor/kit/cw-kit-page.h"

#include "editor/inspector/cw-form.h"
#include "editor/kit/cw-kit-sheet.h"

#include <glib/gi18n.h>

#define CW_TYPE_KIT_PAGE (cw_kit_page_get_type ())
G_DECLARE_FINAL_TYPE (CwKitPage, cw_kit_page, CW, KIT_PAGE, GtkBox)

struct _CwKitPage
{
  GtkBox parent;

  AdwClamp *form_place;
  GtkLabel *whereabouts;
};

G_DEFINE_FINAL_TYPE (CwKitPage, cw_kit_page, GTK_TYPE_BOX)

static char *
describe_whereabouts (const CwPack *pack)
{
  if (pack->kit_file)
    return g_strdup_printf (_ ("The kit is the file “%s”, revision %d."), pack->kit_file,
                            pack->kit->revision);
  return g_strdup (pack->kit_embedded ? _ ("The kit is saved inside this pack.")
                                      : _ ("The kit is built in."));
}

static void
fill (CwSheet *sheet, gpointer data)
{
  const CwKitPage *page = data;
  const CwPack *pack = cw_document_get_pack (sheet->document);
  g_autofree char *whereabouts = describe_whereabouts (pack);
  g_autofree char *text = g_strconcat (
      whereabouts, " ",
      _ ("Changes here are for every level of this pack that has no value of its own."), NULL);

  gtk_label_set_text (page->whereabouts, text);
  cw_sheet_add_kit (sheet);
}

GtkWidget *
cw_kit_page_new (CwWindow *window)
{
  CwKitPage *page = g_object_new (CW_TYPE_KIT_PAGE, NULL);

  adw_clamp_set_child (page->form_place, GTK_WIDGET (cw_form_new (cw_window_get_document (window),
                                                                  TRUE, fill, page)));
  return GTK_WIDGET (page);
}

static void
cw_kit_page_class_init (CwKitPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, CW_UI_RESOURCE ("kit-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, CwKitPage, form_place);
  gtk_widget_class_bind_template_child (widget_class, CwKitPage, whereabouts);
}

static void
cw_kit_page_init (CwKitPage *page)
{
  gtk_widget_init_template (GTK_WIDGET (page));
}
