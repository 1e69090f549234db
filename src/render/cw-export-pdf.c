/* PDF: an A4 page for each level, turned to suit it, with a bookmark. */
#include "formats/cw-png.h"
#include "render/cw-export-private.h"

#include <cairo-pdf.h>

/* In points. */
constexpr int LONG_SIDE = 842;
constexpr int SHORT_SIDE = 595;
constexpr int MARGIN = 36;

static void
draw_page (const CwScene *scene, cairo_t *cr, guint index)
{
  cairo_surface_t *pdf = cairo_get_target (cr);
  gboolean is_wide = scene->level->width >= scene->level->height;
  double width = is_wide ? LONG_SIDE : SHORT_SIDE;
  double height = is_wide ? SHORT_SIDE : LONG_SIDE;
  g_autofree char *link = g_strdup_printf ("page=%u", index + 1);

  cairo_pdf_surface_set_size (pdf, width, height);
  cairo_pdf_surface_add_outline (pdf, CAIRO_PDF_OUTLINE_ROOT, scene->title, link, 0);
  cw_scene_draw_card (
      scene, cr, (cairo_rectangle_t){ MARGIN, MARGIN, width - 2 * MARGIN, height - 2 * MARGIN });
  cairo_show_page (cr);
}

gboolean
cw_export_pdf (CwExport *export, GString *bytes, GError **error)
{
  cairo_surface_t *pdf =
      cairo_pdf_surface_create_for_stream (cw_cairo_append, bytes, LONG_SIDE, SHORT_SIDE);
  cairo_t *cr = cairo_create (pdf);
  guint n_pages = 0;

  cairo_pdf_surface_set_metadata (pdf, CAIRO_PDF_METADATA_TITLE, export->pack->name);
  for (; n_pages < export->n_levels; n_pages++)
    {
      g_autoptr (CwScene) scene = cw_scene_new (export, n_pages, FALSE, error);

      if (!scene)
        break;
      draw_page (scene, cr, n_pages);
    }

  gboolean done = n_pages == export->n_levels && cw_export_check (export, cairo_status (cr), error);
  cairo_destroy (cr);
  cairo_surface_finish (pdf);
  done = done && cw_export_check (export, cairo_surface_status (pdf), error);
  cairo_surface_destroy (pdf);
  return done;
}
