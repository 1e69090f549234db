/* Exporting pictures of a pack: PNG, SVG, PDF and an HTML gallery. */
#pragma once

#include "model/cw-pack.h"

#include <gio/gio.h>

constexpr int CW_EXPORT_ALL_LEVELS = -1;

typedef struct
{
  int level; /* from 0, or CW_EXPORT_ALL_LEVELS */
  int difficulty;
  gint32 seed;
  gboolean solution;   /* draw the route of a winning run */
  double time_limit_s; /* for checking each level, for its solution or a gallery's verdict */
  /* For each level of the pack, a CwReport that saves checking it, or NULL. May be NULL. */
  const GPtrArray *reports;
  /* Is called before each level, in the exporting thread. May be NULL. */
  void (*progress) (guint n_done, guint n_levels, gpointer data);
  gpointer data;
} CwExportOptions;

#define CW_EXPORT_OPTIONS_DEFAULT                                                                  \
  { .level = CW_EXPORT_ALL_LEVELS, .difficulty = 1, .time_limit_s = 3 }

typedef struct CwExport CwExport;

typedef struct
{
  const char *extension; /* with its dot */
  const char *label;     /* a message id */
  gboolean (*write) (CwExport *export, GString *bytes, GError **error);
} CwPictureFormat;

/* Ends with an entry that has no extension. */
extern const CwPictureFormat cw_picture_formats[];

/* Writes the format that the extension of @path names. It replaces the file atomically, or fails
 * and leaves it as it was. It blocks, so call it from a worker, on a copy of the pack. Levels that
 * are drawn without the solution that was asked for go into @warnings, which may be NULL. */
gboolean cw_export_pictures (const CwPack *pack, const char *path, const CwExportOptions *options,
                             GPtrArray *warnings, GCancellable *cancellable, GError **error);
