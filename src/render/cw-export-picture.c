/* PNG and SVG: one level by itself, or a sheet of several with their titles. */
#include "formats/cw-png.h"
#include "render/cw-export-private.h"

#include <cairo-svg.h>
#include <math.h>

constexpr int CELL_SIZE = 32;
constexpr int MAX_SIDE = 4096;
constexpr int CARD_WIDTH = 640;
constexpr int GAP = 24;

typedef struct
{
  int width, height; /* in pixels */
  double scale;      /* of one level, the size of a cell; of a sheet, how far it is shrunk */
  guint n_columns;
  double card_height;
} Layout;

static Layout
plan (const CwExport *export)
{
  const CwLevel *first = cw_pack_level (export->pack, export->first_level);
  Layout layout = { .scale = cw_export_cell_size (first, CELL_SIZE, MAX_SIDE) };
  double width = first->width;
  double height = first->height;

  if (export->n_levels > 1)
    {
      /* The cards take the proportions of the largest level, up to a square. */
      for (guint i = 1; i < export->n_levels; i++)
        {
          width = MAX (width, cw_pack_level (export->pack, i)->width);
          height = MAX (height, cw_pack_level (export->pack, i)->height);
        }
      layout.card_height = CW_CARD_TITLE_HEIGHT + ceil (CARD_WIDTH * MIN (height / width, 1));
      layout.n_columns = (guint) ceil (sqrt (export->n_levels * layout.card_height / CARD_WIDTH));
      width = GAP + layout.n_columns * (CARD_WIDTH + GAP);
      height =
          GAP + ceil ((double) export->n_levels / layout.n_columns) * (layout.card_height + GAP);
      layout.scale = MIN (1, MAX_SIDE / MAX (width, height));
    }
  layout.width = (int) ceil (width * layout.scale);
  layout.height = (int) ceil (height * layout.scale);
  return layout;
}

static void
draw_level (const CwScene *scene, cairo_t *cr, const Layout *layout, guint index)
{
  if (layout->n_columns == 0)
    {
      cw_scene_draw (scene, cr, layout->scale);
      return;
    }
  guint row = index / layout->n_columns;

  cairo_set_source_rgb (cr, 0.93, 0.93, 0.95);
  cw_scene_draw_card (scene, cr,
                      (cairo_rectangle_t){ GAP + index % layout->n_columns * (CARD_WIDTH + GAP),
                                           GAP + row * (layout->card_height + GAP), CARD_WIDTH,
                                           layout->card_height });
}

static gboolean
draw (CwExport *export, cairo_surface_t *surface, const Layout *layout, GError **error)
{
  cairo_t *cr = cairo_create (surface);
  guint n_drawn = 0;

  if (layout->n_columns > 0)
    {
      cairo_set_source_rgb (cr, 0.13, 0.13, 0.16);
      cairo_paint (cr);
      cairo_scale (cr, layout->scale, layout->scale);
    }
  for (; n_drawn < export->n_levels; n_drawn++)
    {
      g_autoptr (CwScene) scene = cw_scene_new (export, n_drawn, FALSE, error);

      if (!scene)
        break;
      draw_level (scene, cr, layout, n_drawn);
    }

  cairo_status_t status = cairo_status (cr);
  cairo_destroy (cr);
  return n_drawn == export->n_levels && cw_export_check (export, status, error);
}

gboolean
cw_export_png (CwExport *export, GString *bytes, GError **error)
{
  Layout layout = plan (export);
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, layout.width, layout.height);
  gboolean done = draw (export, image, &layout, error)
                  && cw_export_check (export, cw_png_append (bytes, image), error);

  cairo_surface_destroy (image);
  return done;
}

gboolean
cw_export_svg (CwExport *export, GString *bytes, GError **error)
{
  Layout layout = plan (export);
  cairo_surface_t *svg =
      cairo_svg_surface_create_for_stream (cw_cairo_append, bytes, layout.width, layout.height);

  cairo_svg_surface_set_document_unit (svg, CAIRO_SVG_UNIT_PX);

  gboolean done = draw (export, svg, &layout, error);
  cairo_surface_finish (svg);
  done = done && cw_export_check (export, cairo_surface_status (svg), error);
  cairo_surface_destroy (svg);
  /* cairo has no way to tell viewers not to blur the sprites. */
  g_string_replace (bytes, "<svg ",
                    "<svg image-rendering=\"optimizeSpeed\" style=\"image-rendering:pixelated\" ",
                    1);
  return done;
}
