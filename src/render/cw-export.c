/* The table of picture formats, and exporting through it. */
#include "base/cw-error.h"
#include "base/cw-file.h"
#include "render/cw-export-private.h"

#include <glib/gi18n.h>

const CwPictureFormat cw_picture_formats[] = {
  { ".png", N_ ("PNG picture"), cw_export_png },
  { ".svg", N_ ("SVG picture"), cw_export_svg },
  { ".pdf", N_ ("PDF document"), cw_export_pdf },
  { ".html", N_ ("HTML gallery"), cw_export_html },
  { NULL },
};

double
cw_export_cell_size (const CwLevel *level, double largest, double max_side)
{
  while (largest * MAX (level->width, level->height) > max_side)
    largest /= 2;
  return largest;
}

gboolean
cw_export_check (const CwExport *export, cairo_status_t status, GError **error)
{
  if (status == CAIRO_STATUS_SUCCESS)
    return TRUE;
  return cw_fail_at (error, CW_ERROR_LIMIT, export->path, 0, _ ("the picture cannot be drawn: %s"),
                     cairo_status_to_string (status));
}

static const CwPictureFormat *
find_format (const char *path, GError **error)
{
  const char *dot = strrchr (path, '.');
  g_autoptr (GString) known = g_string_new (NULL);

  for (const CwPictureFormat *format = cw_picture_formats; format->extension; format++)
    {
      if (dot && g_ascii_strcasecmp (dot, format->extension) == 0)
        return format;
      g_string_append_printf (known, " %s", format->extension);
    }
  cw_fail (error, CW_ERROR_INVALID, _ ("the file's name must end in one of: %s"), known->str + 1);
  return NULL;
}

gboolean
cw_export_pictures (const CwPack *pack, const char *path, const CwExportOptions *options,
                    GPtrArray *warnings, GCancellable *cancellable, GError **error)
{
  const CwPictureFormat *format = find_format (path, error);
  gboolean all = options->level == CW_EXPORT_ALL_LEVELS;
  CwExport export = {
    pack,
    path,
    options,
    warnings,
    cancellable,
    .first_level = all ? 0 : (guint) options->level,
    .n_levels = all ? pack->levels->len : 1,
  };
  g_autoptr (GString) text = g_string_new (NULL);

  if (!format || export.first_level >= pack->levels->len)
    {
      if (format)
        cw_fail (error, CW_ERROR_INVALID, _ ("there is no level to draw"));
      cw_error_locate (error, path, 0);
      return FALSE;
    }
  if (!format->write (&export, text, error)
      || g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;

  g_autoptr (GBytes) bytes = g_string_free_to_bytes (g_steal_pointer (&text));
  return cw_file_write (path, bytes, error);
}
