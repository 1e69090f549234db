/* What the painter's files share: its cache of tiles, and drawing a grid of them. */
#pragma once

#include "model/art/cw-inks.h"
#include "render/cw-painter.h"

/* How many sizes of tile are kept, for a painter that serves several views. */
constexpr int CW_TILE_SIZES = 4;

typedef struct
{
  int size;
  GHashTable *tiles;
} CwTileSheet;

struct CwPainter
{
  CwPack *pack;   /* with no levels */
  CwLevel *level; /* only its settings */
  CwInks inks;
  GHashTable *sprites;               /* of CwAnimation */
  CwTileSheet sheets[CW_TILE_SIZES]; /* the most recently used is first */
};

/* What one cell shows. */
typedef struct
{
  CwPiece floor; /* may be CW_NO_PIECE */
  CwPiece piece;
} CwStack;

/* A grid of stacks. */
typedef struct
{
  int width, height;
  /* Fills @stacks with the cells of row @y that @columns name. */
  void (*read) (const void *source, int y, const int *columns, int n_columns, CwStack *stacks);
  const void *source;
} CwStackGrid;

/* These return (transfer none) an image @size pixels square, which lasts until another size is
 * asked for. A stack's is opaque; a piece's has no background. */
cairo_surface_t *cw_painter_stack_tile (CwPainter *painter, const CwView *view, int size,
                                        CwStack stack);
cairo_surface_t *cw_painter_piece_tile (CwPainter *painter, const CwView *view, int size,
                                        CwPiece piece, CwDirection heading);

/* Returns: how many pixels a cell should have on @cr. It need not be whole, and may be below 1. */
double cw_view_cell_pixels (const CwView *view, cairo_t *cr);
/* Returns: the side of the tiles that cells of @cell_pixels are cut from. */
int cw_tile_size (double cell_pixels);
/* Paints @image with its corner @x and @y of its own pixels from the origin. */
void cw_view_paint_image (const CwView *view, cairo_t *cr, double cell_pixels,
                          cairo_surface_t *image, double x, double y);

/* cw_painter_draw_piece () for one that is sliding towards @heading. */
void cw_painter_draw_sliding (CwPainter *painter, cairo_t *cr, const CwView *view, CwPiece piece,
                              CwDirection heading, double x, double y);
void cw_painter_draw_grid (CwPainter *painter, cairo_t *cr, const CwView *view,
                           const CwStackGrid *grid);
/* @motion may be NULL. */
void cw_painter_draw_movers (CwPainter *painter, cairo_t *cr, const CwView *view,
                             const CwWorld *world, const CwMotion *motion);
