/* What the picture formats share. */
#pragma once

#include "check/cw-check.h"
#include "render/cw-export.h"
#include "render/cw-route.h"

struct CwExport
{
  const CwPack *pack;
  const char *path;
  const CwExportOptions *options;
  GPtrArray *warnings;
  GCancellable *cancellable;
  guint first_level, n_levels;
};

/* One level, ready to draw. */
typedef struct
{
  const CwLevel *level;
  char *title; /* its number and name */
  CwCanvas *canvas;
  CwPainter *painter;
  CwReport *report; /* NULL unless it was checked */
  CwRoute *route;   /* may be NULL */
} CwScene;

/* @index counts the exported levels. Returns: (transfer full): NULL if the export is cancelled or
 * the level cannot be checked. */
CwScene *cw_scene_new (CwExport *export, guint index, gboolean with_verdict, GError **error);
void cw_scene_free (CwScene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwScene, cw_scene_free)

void cw_scene_draw (const CwScene *scene, cairo_t *cr, double cell_size);
/* Draws the title in the colour of the source, and the level below it, to fit @box. */
void cw_scene_draw_card (const CwScene *scene, cairo_t *cr, cairo_rectangle_t box);
/* The height that a card gives its title. */
constexpr int CW_CARD_TITLE_HEIGHT = 28;

/* Returns: the largest of @largest, half of it and so on at which neither side of @level is over
 * @max_side. */
double cw_export_cell_size (const CwLevel *level, double largest, double max_side);

/* Turns a cairo error into a GError. */
gboolean cw_export_check (const CwExport *export, cairo_status_t status, GError **error);

gboolean cw_export_png (CwExport *export, GString *bytes, GError **error);
gboolean cw_export_svg (CwExport *export, GString *bytes, GError **error);
gboolean cw_export_pdf (CwExport *export, GString *bytes, GError **error);
gboolean cw_export_html (CwExport *export, GString *bytes, GError **error);
