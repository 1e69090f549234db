/* A set of a level's cells: a selection, or what a fill spreads over. */
#pragma once

#include "model/cw-canvas.h"
#include "model/edit/cw-figures.h"

typedef struct
{
  int width, height;
  CwArea bounds; /* the smallest area that holds them all */
  guint8 *cells; /* row by row; 1 for a member */
} CwMask;

typedef enum
{
  CW_MASK_REPLACE,
  CW_MASK_ADD,
  CW_MASK_SUBTRACT,
} CwMaskMode;

/* Each of these returns a new mask. @area may reach outside the level. */
CwMask *cw_mask_new (int width, int height, CwArea area);
/* The cells that hold the same as (@x, @y), floor included, and join it side to side. */
CwMask *cw_mask_new_connected (const CwCanvas *canvas, int x, int y);
/* The cells whose piece or floor is the actor of @piece, in any state. */
CwMask *cw_mask_new_same_actor (const CwCanvas *canvas, CwPiece piece);
/* @base may be NULL, for no cells. */
CwMask *cw_mask_new_combined (const CwMask *base, const CwMask *other, CwMaskMode mode);
void cw_mask_free (CwMask *mask);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwMask, cw_mask_free)

/* Ignores a cell outside the level. */
void cw_mask_add (CwMask *mask, int x, int y);
void cw_mask_plot (const CwMask *mask, CwPlotFunc plot, gpointer data);

static inline gboolean
cw_mask_contains (const CwMask *mask, int x, int y)
{
  return cw_area_contains (mask->bounds, x, y) && mask->cells[y * mask->width + x];
}
