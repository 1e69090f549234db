/* Thumbnails of a document's levels, drawn on a worker when they are first asked for and again
 * after a change. Signal: ready (guint index). */
#pragma once

#include "editor/cw-document.h"

constexpr int CW_THUMBNAIL_WIDTH = 64;
constexpr int CW_THUMBNAIL_HEIGHT = 40;

#define CW_TYPE_THUMBNAILS (cw_thumbnails_get_type ())
G_DECLARE_FINAL_TYPE (CwThumbnails, cw_thumbnails, CW, THUMBNAILS, GObject)

CwThumbnails *cw_thumbnails_new (CwDocument *document);

/* Returns: (transfer none): the latest image, which may be out of date; NULL if there is none yet.
 */
cairo_surface_t *cw_thumbnails_get (CwThumbnails *thumbnails, guint index, int scale_factor);

/* Draws @image in the middle of a box at the origin, as large as fits. */
void cw_draw_image_to_fit (cairo_t *cr, cairo_surface_t *image, int width, int height);
