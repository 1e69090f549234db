/* Drawing sprites, laid-out levels and worlds on any cairo surface. */
#pragma once

#include "engine/cw-world.h"

#include <cairo.h>

/* The sprites of one pack in the palette of one level, scaled and cached. It copies what it
 * needs: make a new one when actors, settings or the difficulty change. One thread at a time. */
typedef struct CwPainter CwPainter;

/* How to draw: cell (0, 0) has its corner at the origin, and only what the clip shows is drawn. */
typedef struct
{
  double cell_size; /* in user units; whole device pixels are sharpest and fastest */
  gint64 time_ms;   /* picks the frame of each animation */
  gboolean reveal;  /* for editing: an actor that looks like another can be told from it */
  /* A widget's scale factor, which the surface that GTK records on does not know; or else 0. */
  int scale_factor;
} CwView;

/* A rectangle, in cells and fractions of them. */
typedef struct
{
  double left, top, right, bottom;
} CwCellBounds;

/* Returns: the part of a level of @width by @height that the clip of @cr shows. */
CwCellBounds cw_view_visible_cells (const CwView *view, cairo_t *cr, int width, int height);

/* Draws in the colour 0xrrggbb from now on; higher bits are ignored. */
void cw_cairo_set_colour (cairo_t *cr, guint32 rgb, double alpha);

/* Whether something drawn in a cell or its neighbours might show in @bounds. */
static inline gboolean
cw_cell_bounds_near (CwCellBounds bounds, int x, int y)
{
  return x + 3 > bounds.left && x - 2 < bounds.right && y + 3 > bounds.top && y - 2 < bounds.bottom;
}

/* @level may be NULL, for the pack's own palette. */
CwPainter *cw_painter_new (const CwPack *pack, const CwLevel *level, int difficulty);
void cw_painter_free (CwPainter *painter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwPainter, cw_painter_free)

/* Returns: 0xrrggbb of what lies behind the sprites. */
guint32 cw_painter_background (const CwPainter *painter);
/* Returns: 0xaarrggbb of an ink in this palette. */
guint32 cw_painter_ink (const CwPainter *painter, char ink);

/* Draws one sprite with no background, its corner at (@x, @y) in cells. */
void cw_painter_draw_piece (CwPainter *painter, cairo_t *cr, const CwView *view, CwPiece piece,
                            double x, double y);
void cw_painter_draw_canvas (CwPainter *painter, cairo_t *cr, const CwView *view,
                             const CwCanvas *canvas);

/* The way from the tick before to this one, for smooth motion. */
typedef struct
{
  const CwWorld *previous;
  const GArray *events; /* of CwEvent, from the tick between the two */
  double progress;      /* 0 at the previous tick, 1 at this one */
} CwMotion;

/* @motion may be NULL. */
void cw_painter_draw_world (CwPainter *painter, cairo_t *cr, const CwView *view,
                            const CwWorld *world, const CwMotion *motion);

/* Finds the centre of a mover, in cells, as cw_painter_draw_world () shows it.
 * Returns: FALSE if no mover has @index. */
gboolean cw_locate_mover (const CwWorld *world, const CwMotion *motion, guint index, double *x,
                          double *y);

/* Draws the shapes of @log over a world. They fade as they age. */
void cw_draw_debug_shapes (cairo_t *cr, const CwView *view, const CwDebugLog *log);
