#include "formats/cw-png.h"

cairo_status_t
cw_cairo_append (void *string, const unsigned char *data, unsigned int length)
{
  g_string_append_len (string, (const char *) data, length);
  return CAIRO_STATUS_SUCCESS;
}

char *
cw_png_base64 (cairo_surface_t *image)
{
  g_autoptr (GString) png = g_string_new (NULL);

  cairo_surface_write_to_png_stream (image, cw_cairo_append, png);
  return g_base64_encode ((const guchar *) png->str, png->len);
}
