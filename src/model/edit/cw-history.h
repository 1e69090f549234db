/* The undo history of a pack. It has no limit, and each step stores only what it changed. */
#pragma once

#include "model/cw-pack.h"
#include "model/edit/cw-area.h"

/* In place of a level's index: the pack itself. */
constexpr int CW_WHOLE_PACK = -1;

typedef enum
{
  CW_PART_CELLS = 1 << 0,
  CW_PART_SIZE = 1 << 1,
  CW_PART_SHAPES = 1 << 2,
  CW_PART_SETTINGS = 1 << 3,
  CW_PART_ACTORS = 1 << 4, /* the pack's own, its imports or its kit */
  CW_PART_NAME = 1 << 5,
  CW_PART_NOTES = 1 << 6,
  CW_PART_REQUIREMENTS = 1 << 7,
  CW_PART_RUNS = 1 << 8,
  CW_PART_LEVELS = 1 << 9, /* levels came, went or changed places */
  CW_PART_ALL = (1 << 10) - 1,
  /* The parts that decide how a level looks and plays. */
  CW_PARTS_OF_PLAY =
      CW_PART_CELLS | CW_PART_SIZE | CW_PART_SHAPES | CW_PART_SETTINGS | CW_PART_ACTORS,
} CwParts;

/* What an edit, an undo or a redo did. */
typedef struct
{
  CwParts parts;
  int level;       /* from 0; CW_WHOLE_PACK if it was the pack or more than one level */
  int shown_level; /* where to look to see it, or CW_WHOLE_PACK; may be one past the last */
  /* If nothing but covering cells with pieces happened, the area that holds them; else empty. */
  CwArea painted;
} CwChange;

/* Whether @change may have altered one of @parts of @level, directly or through the pack. */
static inline gboolean
cw_change_touches (const CwChange *change, int level, CwParts parts)
{
  return (change->parts & parts) && (change->level == CW_WHOLE_PACK || change->level == level);
}

typedef struct CwHistory CwHistory;
typedef void (*CwChangeFunc) (const CwChange *change, gpointer data);

/* @pack must outlive the history and change only through it. A level keeps its address for as
 * long as it is in the pack. @changed may be NULL. */
CwHistory *cw_history_new (CwPack *pack, CwChangeFunc changed, gpointer data);
void cw_history_free (CwHistory *history);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwHistory, cw_history_free)

/* Returns: the label of the step, or NULL if there is none. */
const char *cw_history_get_undo_label (const CwHistory *history);
const char *cw_history_get_redo_label (const CwHistory *history);
/* Returns: FALSE if there was no step. */
gboolean cw_history_undo (CwHistory *history);
gboolean cw_history_redo (CwHistory *history);

/* Returns: a number that is the same whenever undo or redo brings the pack back to this point. */
guint64 cw_history_get_revision (const CwHistory *history);

/* One undo step in the making. The functions of cw-edit.h act at once; the change is reported
 * when the edit ends, and one that changed nothing leaves no step. Edits inside an edit join it.
 *
 *   g_autoptr (CwEdit) edit = cw_history_begin (history, _("Rename Level"));
 *   cw_edit_rename (edit, 0, "Intro");
 */
typedef struct CwEdit CwEdit;

CwEdit *cw_history_begin (CwHistory *history, const char *label);
void cw_edit_end (CwEdit *edit);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwEdit, cw_edit_end)

const CwPack *cw_edit_get_pack (const CwEdit *edit);

/* Edits in a row that name the same gesture make one step: a stroke, a dragged slider, typing. */
void cw_edit_set_gesture (CwEdit *edit, const char *gesture);
/* The next edit starts a new step, whatever its gesture. */
void cw_history_end_gesture (CwHistory *history);
/* Undoes and forgets the last step if it belongs to @gesture and that has not ended. */
void cw_history_cancel_gesture (CwHistory *history, const char *gesture);
