/* Getting one level ready for export, and drawing it. */
#include "base/cw-error.h"
#include "engine/cw-layout.h"
#include "render/cw-export-private.h"

#include <glib/gi18n.h>
#include <math.h>
#include <pango/pangocairo.h>

constexpr int TITLE_SIZE = 15;

static gboolean
check_scene (CwScene *scene, const CwExport *export, guint index, GError **error)
{
  const CwExportOptions *wanted = export->options;
  const CwReport *known = wanted->reports ? wanted->reports->pdata[index] : NULL;
  CwCheckOptions options = cw_check_options_default ();

  options.difficulty = wanted->difficulty;
  options.seed = wanted->seed;
  options.time_limit_s = wanted->time_limit_s;
  scene->report =
      known ? cw_report_copy (known)
            : cw_check_level (export->pack, scene->level, &options, export->cancellable, error);
  if (!scene->report || !wanted->solution)
    return scene->report != NULL;
  if (scene->report->verdict != CW_VERDICT_SOLVABLE)
    {
      cw_warn (export->warnings, export->path, 0, _ ("“%s” is drawn without a solution. %s"),
               scene->title, scene->report->summary);
      return TRUE;
    }

  g_autoptr (CwRules) rules =
      cw_rules_new_from_canvas (export->pack, scene->level, scene->canvas, error);
  if (rules)
    scene->route = cw_route_new (rules, scene->report->moves);
  return rules != NULL;
}

CwScene *
cw_scene_new (CwExport *export, guint index, gboolean with_verdict, GError **error)
{
  const CwExportOptions *options = export->options;
  guint number = export->first_level + index + 1;

  if (g_cancellable_set_error_if_cancelled (export->cancellable, error))
    return NULL;
  if (options->progress)
    options->progress (index, export->n_levels, options->data);

  g_autoptr (CwScene) scene = g_new0 (CwScene, 1);
  scene->level = cw_pack_level (export->pack, number - 1);
  scene->title = g_strdup_printf ("%u. %s", number, scene->level->name);
  scene->canvas = cw_lay_out (export->pack, scene->level, options->difficulty, options->seed);
  scene->painter = cw_painter_new (export->pack, scene->level, options->difficulty);
  if ((with_verdict || options->solution) && !check_scene (scene, export, number - 1, error))
    {
      g_prefix_error (error, "%s: ", scene->title);
      return NULL;
    }
  return g_steal_pointer (&scene);
}

void
cw_scene_free (CwScene *scene)
{
  g_clear_pointer (&scene->route, cw_route_free);
  g_clear_pointer (&scene->report, cw_report_free);
  cw_painter_free (scene->painter);
  cw_canvas_free (scene->canvas);
  g_free (scene->title);
  g_free (scene);
}

void
cw_scene_draw (const CwScene *scene, cairo_t *cr, double cell_size)
{
  CwView view = { cell_size };

  cw_painter_draw_canvas (scene->painter, cr, &view, scene->canvas);
  if (scene->route)
    cw_route_draw (scene->route, cr, &view);
}

static void
draw_title (cairo_t *cr, const char *title, double width)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans Bold");

  pango_font_description_set_absolute_size (font, TITLE_SIZE * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_width (layout, pango_units_from_double (width));
  pango_layout_set_text (layout, title, -1);
  cairo_move_to (cr, 0, 0);
  pango_cairo_show_layout (cr, layout);
}

void
cw_scene_draw_card (const CwScene *scene, cairo_t *cr, cairo_rectangle_t box)
{
  double cell_size = MIN (box.width / scene->level->width,
                          (box.height - CW_CARD_TITLE_HEIGHT) / scene->level->height);

  cairo_save (cr);
  cairo_translate (cr, box.x, box.y);
  draw_title (cr, scene->title, box.width);
  cairo_translate (cr, 0, CW_CARD_TITLE_HEIGHT);
  cw_scene_draw (scene, cr, cell_size >= CW_SPRITE_SIDE ? floor (cell_size) : cell_size);
  cairo_restore (cr);
}
