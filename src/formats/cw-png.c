/* Encoding PNG. cairo's own encoder tries every filter on every row, which takes most of an
 * export's time and makes repeated tiles compress worse. */
#include "formats/cw-png.h"

#include <png.h>

constexpr int BITS_PER_CHANNEL = 8;
constexpr int COMPRESSION_LEVEL = 4;

cairo_status_t
cw_cairo_append (void *string, const unsigned char *data, unsigned int length)
{
  g_string_append_len (string, (const char *) data, length);
  return CAIRO_STATUS_SUCCESS;
}

static void
append (png_struct *png, png_byte *data, size_t length)
{
  g_string_append_len (png_get_io_ptr (png), (const char *) data, (gssize) length);
}

/* libpng can only fail here for want of memory, and then ends the program, as GLib does. */
static void
append_opaque (GString *bytes, cairo_surface_t *image)
{
  png_struct *png = png_create_write_struct (PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
  png_info *info = png_create_info_struct (png);
  const guchar *pixels = cairo_image_surface_get_data (image);
  int height = cairo_image_surface_get_height (image);

  png_set_write_fn (png, bytes, append, NULL);
  png_set_filter (png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
  png_set_compression_level (png, COMPRESSION_LEVEL);
  png_set_IHDR (png, info, (png_uint_32) cairo_image_surface_get_width (image),
                (png_uint_32) height, BITS_PER_CHANNEL, PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                PNG_COMPRESSION_TYPE_BASE, PNG_FILTER_TYPE_BASE);
  png_write_info (png, info);
  png_set_filler (png, 0, G_BYTE_ORDER == G_LITTLE_ENDIAN ? PNG_FILLER_AFTER : PNG_FILLER_BEFORE);
  if (G_BYTE_ORDER == G_LITTLE_ENDIAN)
    png_set_bgr (png);
  for (int y = 0; y < height; y++)
    png_write_row (png, pixels + (gsize) y * cairo_image_surface_get_stride (image));
  png_write_end (png, info);
  png_destroy_write_struct (&png, &info);
}

cairo_status_t
cw_png_append (GString *bytes, cairo_surface_t *image)
{
  cairo_surface_flush (image);
  if (cairo_image_surface_get_format (image) != CAIRO_FORMAT_RGB24
      || !cairo_image_surface_get_data (image))
    return cairo_surface_write_to_png_stream (image, cw_cairo_append, bytes);
  append_opaque (bytes, image);
  return CAIRO_STATUS_SUCCESS;
}

void
cw_png_attach (cairo_surface_t *image)
{
  GString *png = g_string_new (NULL);

  cw_png_append (png, image);

  gsize size = png->len;
  guchar *data = (guchar *) g_string_free (png, FALSE);
  cairo_surface_set_mime_data (image, CAIRO_MIME_TYPE_PNG, data, size, g_free, data);
}

char *
cw_png_base64 (cairo_surface_t *image)
{
  g_autoptr (GString) png = g_string_new (NULL);

  cw_png_append (png, image);
  return g_base64_encode ((const guchar *) png->str, png->len);
}
