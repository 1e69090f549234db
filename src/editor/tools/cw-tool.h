/* What a tool is. Tools work in cells and need no display. */
#pragma once

#include "editor/cw-document.h"

/* Modifier keys, by what they do. */
typedef enum
{
  CW_TOOL_SHIFT = 1 << 0,   /* straighten, or add to the selection */
  CW_TOOL_CONTROL = 1 << 1, /* take from the selection, or drag a copy */
} CwToolKeys;

typedef struct
{
  gboolean filled;
  gboolean mirror_across, mirror_down;
  int density_percent;
  const CwShapeKind *shape_kind;
} CwToolOptions;

typedef struct
{
  int x, y;
} CwToolPoint;

/* All that a tool can see and keep. Points may lie outside the level. */
typedef struct
{
  CwDocument *document;
  CwToolOptions options;
  CwToolKeys keys;
  gboolean pressed;
  CwToolPoint start, previous, at;
  gboolean moved;       /* off the cell where the press began */
  CwToolPoint last_end; /* of the press before this one */
  guint32 salt;         /* differs from press to press */

  /* For the tool to set; each is dropped before the tool is called again. */
  CwDraft *preview;
  CwArea frame; /* outlined in place of the cell under the pointer */

  /* For the tool to keep from press to release. */
  CwPatch *lifted;
  gboolean on_floor;
  CwPiece ground;
  CwShape shape;
  int handle;
} CwToolState;

typedef void (*CwToolFunc) (CwToolState *state);

typedef enum
{
  CW_TOOL_PAINTS = 1 << 0, /* with the brush, so that choosing an actor keeps the tool */
  CW_TOOL_USES_MIRRORS = 1 << 1,
  CW_TOOL_USES_FILLED = 1 << 2,
  CW_TOOL_USES_DENSITY = 1 << 3,
  CW_TOOL_USES_SHAPE_KIND = 1 << 4,
} CwToolFlags;

/* Any function may be NULL. A press calls press and then drag. */
typedef struct
{
  const char *id;    /* its icon is cw-ID-symbolic */
  const char *label; /* label and hint are message ids */
  const char *hint;
  const char *key;
  int family; /* tools of a family stand together */
  CwToolFlags flags;
  CwToolFunc hover, press, drag, release;
} CwTool;

/* NULL-terminated. */
extern const CwTool *const cw_tools[];

extern const CwTool cw_brush_tool, cw_eraser_tool, cw_line_tool, cw_rectangle_tool, cw_ellipse_tool,
    cw_fill_tool, cw_scatter_tool, cw_picker_tool, cw_select_tool, cw_wand_tool, cw_same_tool,
    cw_draw_shape_tool, cw_edit_shape_tool;

/* Everything that one press does is one undo step, which Escape takes back. */
#define CW_TOOL_GESTURE "tool"

/* Returns: (transfer full): an edit that joins the others of this press. */
CwEdit *cw_tool_edit (const CwToolState *state, const char *label);

/* Returns: the pointer's cell; with Shift, moved to make a square or, for a @line, to lie at a
 * multiple of 45° from the start. */
CwToolPoint cw_tool_get_end (const CwToolState *state, gboolean line);
/* Returns: the area between the start and the pointer. */
CwArea cw_tool_get_area (const CwToolState *state);
