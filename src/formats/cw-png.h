/* Pictures as bytes, for the files that are or hold them. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* A cairo_write_func_t that appends to a GString. */
cairo_status_t cw_cairo_append (void *string, const unsigned char *data, unsigned int length);

/* Appends @image as a PNG file. */
cairo_status_t cw_png_append (GString *bytes, cairo_surface_t *image);
/* Gives a finished @image the PNG file that an SVG surface is to embed for it. */
void cw_png_attach (cairo_surface_t *image);
/* Returns: (transfer full): @image as a PNG file, in base64. */
char *cw_png_base64 (cairo_surface_t *image);
