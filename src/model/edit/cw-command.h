/* Private to this folder. A command holds the other value of one part of a pack, so doing and
 * undoing are the same exchange. */
#pragma once

#include "model/edit/cw-history.h"

typedef struct CwCommand CwCommand;

typedef struct
{
  void (*exchange) (CwCommand *command, CwPack *pack, gboolean undoing);
  /* Frees what the command holds. May be NULL. */
  void (*clear) (CwCommand *command);
  /* Makes @command also stand for @next, a command of the same kind and level that has just been
   * done, if it can. May be NULL. */
  gboolean (*absorb) (CwCommand *command, const CwCommand *next);
} CwCommandKind;

/* The first member of every command. */
struct CwCommand
{
  const CwCommandKind *kind;
  CwChange change; /* of the latest exchange */
};

/* Returns: (transfer full): a zeroed command of @size bytes. */
gpointer cw_command_new (const CwCommandKind *kind, gsize size, int level, CwParts parts);

/* Takes the command @data and does it. */
void cw_edit_apply (CwEdit *edit, gpointer data);

/* Returns: the level, or the pack for CW_WHOLE_PACK. */
static inline gpointer
cw_command_owner (const CwPack *pack, int level)
{
  return level == CW_WHOLE_PACK ? (gpointer) pack : (gpointer) cw_pack_level (pack, level);
}

/* Replaces the pointer at @offset in the level or the pack with @value, which it takes. */
void cw_edit_replace_pointer (CwEdit *edit, int level, CwParts parts, gsize offset, gpointer value,
                              GDestroyNotify destroy);

typedef enum
{
  CW_LIST_SETTINGS,
  CW_LIST_DETAILS,
  CW_LIST_FOREIGN,
  CW_LIST_REQUIREMENTS,
  CW_LIST_SHAPES,
  CW_LIST_RUNS,
  CW_LIST_ACTORS,
  CW_LIST_IMPORTS,
  CW_LIST_IMPORTED,
  CW_LIST_LEVELS,
  CW_N_LISTS,
} CwList;

/* Returns: where @owner, a level or the pack as @level says, keeps its GArray or GPtrArray; NULL
 * if it has no such list. */
gpointer *cw_list_locate (CwList list, gpointer owner, int level);
gpointer cw_list_ref (CwList list, gpointer array);

/* Replaces @n_removed elements from @index with those of @inserted, an array of the list's own
 * type that it takes. */
void cw_edit_splice (CwEdit *edit, int level, CwList list, guint index, guint n_removed,
                     gpointer inserted);
/* Makes the list equal to @revised, which it takes, and stores only the stretch that differs. */
void cw_edit_revise_list (CwEdit *edit, int level, CwList list, gpointer revised);

/* Gives the level the size and layers of @revised, whose own it may take. */
void cw_edit_revise_layers (CwEdit *edit, int level, CwLevel *revised);
