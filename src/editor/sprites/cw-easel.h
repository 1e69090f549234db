/* The sprite editor without its widgets: the frame that is being drawn, the tool, and the commands.
 * Each stroke and each command is one step in the document's history. */
#pragma once

#include "editor/cw-document.h"
#include "editor/sprites/cw-poses.h"
#include "editor/sprites/cw-sprite-sheet.h"

typedef enum
{
  CW_EASEL_PENCIL,
  CW_EASEL_ERASER,
  CW_EASEL_LINE,
  CW_EASEL_RECTANGLE,
  CW_EASEL_ELLIPSE,
  CW_EASEL_FILL,
  CW_EASEL_PICKER,
} CwEaselTool;

typedef struct
{
  /* Anyone may set these. */
  CwEaselTool tool;
  char ink;
  gboolean onion_skin;
  gboolean orient_all; /* flips and turns are for every frame of the pose */

  /* The rest is only to be read. Without an actor that has a body, there is no animation. */
  CwDocument *document;
  const char *id;
  GArray *poses; /* of CwPose */
  CwPose pose;
  CwAnimation *animation;
  guint frame;
  CwInks inks; /* of the current level */
  CwFrame copied;
  gboolean has_copied;

  /* A stroke is drawn on a draft, and changes the document when it ends. */
  gboolean stroking;
  CwEaselTool stroke_tool;
  CwFrame draft;
  int start_x, start_y, last_x, last_y;

  void (*changed) (gpointer data);
  gpointer data;
} CwEasel;

/* @changed, which may be NULL, is called when there is something new to show, except in a stroke.
 */
CwEasel *cw_easel_new (CwDocument *document, void (*changed) (gpointer data), gpointer data);
void cw_easel_free (CwEasel *easel);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwEasel, cw_easel_free)

/* @id may be NULL. */
void cw_easel_set_actor (CwEasel *easel, const char *id);
void cw_easel_set_pose (CwEasel *easel, CwPose pose);
/* @index wraps round. */
void cw_easel_set_frame (CwEasel *easel, int index);

/* Everything below needs an animation. */
const CwActor *cw_easel_get_actor (const CwEasel *easel);
/* Returns: the frame that is @offset after the current one, which includes a stroke so far. */
const CwFrame *cw_easel_get_frame (const CwEasel *easel, int offset);

/* In pixels, which may lie outside the frame. */
void cw_easel_press (CwEasel *easel, CwEaselTool tool, int x, int y);
void cw_easel_drag (CwEasel *easel, int x, int y);
void cw_easel_release (CwEasel *easel);
void cw_easel_cancel (CwEasel *easel);

void cw_easel_orient (CwEasel *easel, CwOrientation orientation);
void cw_easel_clear_frame (CwEasel *easel);
void cw_easel_copy_frame (CwEasel *easel);
void cw_easel_paste_frame (CwEasel *easel);
/* Adds a frame after the current one: a copy of it, or a blank. */
void cw_easel_add_frame (CwEasel *easel, gboolean duplicate);
void cw_easel_remove_frame (CwEasel *easel);
void cw_easel_move_frame (CwEasel *easel, int offset);
void cw_easel_set_interval (CwEasel *easel, int interval_ms);
void cw_easel_reset_pose (CwEasel *easel);

/* cw-easel-sheets.c. A sheet has a row for each pose; one with a single row is for the current. */
GBytes *cw_easel_export_sheet (const CwEasel *easel, GError **error);
gboolean cw_easel_import_sheet (CwEasel *easel, const CwSpriteSheet *sheet, guint *n_inexact,
                                GError **error);
