/* The gallery: one HTML file with a picture and a verdict for each level, and no scripts. */
#include "formats/cw-png.h"
#include "render/cw-export-private.h"

#include <glib/gi18n.h>

constexpr int MAX_PICTURE_SIDE = 1024;

static const char head[] =
    "<!DOCTYPE html>\n<html>\n<head>\n<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
    "<meta http-equiv=\"Content-Security-Policy\""
    " content=\"default-src 'none'; img-src data:; style-src 'unsafe-inline'\">\n"
    "<style>\n"
    ":root { color-scheme: light dark; font: 16px/1.45 system-ui, sans-serif }\n"
    "body { margin: 2rem auto; padding: 0 1.5rem; max-width: 82rem; overflow-wrap: anywhere }\n"
    "main { display: grid; gap: 1.5rem;"
    " grid-template-columns: repeat(auto-fill, minmax(min(30rem, 100%), 1fr)) }\n"
    "article { border-radius: 12px; overflow: hidden; background: #8882; padding-bottom: .5rem }\n"
    "article > :not(img) { margin: .6rem 1rem }\n"
    "img { display: block; width: 100%; aspect-ratio: 20 / 11; object-fit: contain;"
    " background: #000; image-rendering: pixelated }\n"
    "h2 { font-size: 1.15rem }\n"
    "strong { padding: .15rem .7rem; border-radius: 1rem; color: #fff }\n"
    ".solvable { background: #1b7f4b } .impossible { background: #c01c28 }"
    " .unknown { background: #8a6100 }\n"
    ".aside { opacity: .7 }\n"
    "</style>\n";

static const char *const verdict_labels[] = {
  [CW_VERDICT_UNKNOWN] = N_ ("Unknown"),
  [CW_VERDICT_SOLVABLE] = N_ ("Solvable"),
  [CW_VERDICT_IMPOSSIBLE] = N_ ("Impossible"),
};

/* Everything that is put into @format is escaped. */
static void G_GNUC_PRINTF (2, 3) append (GString *html, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *markup = g_markup_vprintf_escaped (format, arguments);
  va_end (arguments);
  g_string_append (html, markup);
}

static void
append_notes (GString *html, const CwNotes *notes)
{
  static const char *const shown[] = { "description", "author" };

  for (guint i = 0; i < G_N_ELEMENTS (shown); i++)
    if (cw_notes_get_detail (notes, shown[i]))
      append (html, "<p class=\"aside\">%s</p>\n", cw_notes_get_detail (notes, shown[i]));
}

static void
append_picture (GString *html, const CwScene *scene)
{
  double cell_size = cw_export_cell_size (scene->level, CW_SPRITE_SIDE, MAX_PICTURE_SIDE);
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) cell_size * scene->level->width,
                                  (int) cell_size * scene->level->height);
  cairo_t *cr = cairo_create (image);

  cw_scene_draw (scene, cr, cell_size);
  cairo_destroy (cr);

  g_autofree char *png = cw_png_base64 (image);
  append (html, "<img alt=\"%s\" src=\"data:image/png;base64,%s\">\n", scene->title, png);
  cairo_surface_destroy (image);
}

static void
append_level (GString *html, const CwScene *scene, guint number)
{
  const CwReport *report = scene->report;

  append (html, "<article id=\"level-%u\">\n", number);
  append_picture (html, scene);
  append (html, "<h2>%s</h2>\n", scene->title);
  append_notes (html, &scene->level->notes);
  append (html, "<p><strong class=\"%s\">%s</strong> %s</p>\n", cw_verdict_name (report->verdict),
          _ (verdict_labels[report->verdict]), report->summary);
  for (guint i = 0; i < report->problems->len; i++)
    {
      const CwProblem *problem = report->problems->pdata[i];

      if (!g_str_equal (problem->message, report->summary))
        append (html, "<p class=\"aside\">%s</p>\n", problem->message);
    }
  g_string_append (html, "</article>\n");
}

gboolean
cw_export_html (CwExport *export, GString *bytes, GError **error)
{
  const CwPack *pack = export->pack;
  const char *title = *pack->name ? pack->name : _ ("Levels");
  g_autofree char *conditions =
      g_strdup_printf (_ ("Verdicts are for difficulty %d and seed %d."),
                       export->options->difficulty, export->options->seed);

  g_string_append (bytes, head);
  append (bytes, "<title>%s</title>\n</head>\n<body>\n<h1>%s</h1>\n", title, title);
  append_notes (bytes, &pack->notes);
  append (bytes, "<p class=\"aside\">%s</p>\n<main>\n", conditions);
  for (guint i = 0; i < export->n_levels; i++)
    {
      g_autoptr (CwScene) scene = cw_scene_new (export, i, TRUE, error);

      if (!scene)
        return FALSE;
      append_level (bytes, scene, export->first_level + i + 1);
    }
  g_string_append (bytes, "</main>\n</body>\n</html>\n");
  return TRUE;
}
