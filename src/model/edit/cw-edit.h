/* Every way to change a pack. @level counts from 0; where a pack has the same part as a level,
 * it may be CW_WHOLE_PACK. Values are stored as given, so check them first. */
#pragma once

#include "model/edit/cw-history.h"

void cw_edit_rename (CwEdit *edit, int level, const char *name);
/* NULL or "" removes the detail. */
void cw_edit_set_detail (CwEdit *edit, int level, const char *name, const char *text);
/* A NULL @value removes the override. */
void cw_edit_set_value (CwEdit *edit, int level, const char *actor, const char *state,
                        const char *name, const char *value);

/* These three store a copy in place of element @index. An @index at the end appends, and NULL
 * removes the element. */
void cw_edit_put_shape (CwEdit *edit, int level, guint index, const CwShape *shape);
void cw_edit_put_requirement (CwEdit *edit, int level, guint index,
                              const CwRequirement *requirement);
void cw_edit_put_run (CwEdit *edit, int level, guint index, const CwRun *run);
/* The shape ends up at @to. */
void cw_edit_move_shape (CwEdit *edit, int level, guint from, guint to);

/* Adds, replaces or, for NULL, removes the pack's own actor @id. It keeps a reference to @actor,
 * which must not change afterwards. */
void cw_edit_put_actor (CwEdit *edit, const char *id, CwActor *actor);

/* Stores a copy in place of one of the reactions that actor @id itself defines, as
 * cw_edit_put_shape () does. A kit's actor is first copied into the pack. */
void cw_edit_put_reaction (CwEdit *edit, const char *id, guint index, const CwReaction *reaction);
/* The reaction ends up at @to. */
void cw_edit_move_reaction (CwEdit *edit, const char *id, guint from, guint to);

/* Takes @inserted. */
void cw_edit_insert_level (CwEdit *edit, int level, CwLevel *inserted);
void cw_edit_remove_level (CwEdit *edit, int level);
/* The level ends up at @to. */
void cw_edit_move_level (CwEdit *edit, int from, int to);

/* For anything else, change a copy and hand it to one of these, which take it and store only the
 * difference: renaming an actor everywhere, imports, another kit. @revised may come from
 * cw_pack_extract (pack, NULL), and the levels are then left alone; else it has as many levels. */
void cw_edit_revise_level (CwEdit *edit, int level, CwLevel *revised);
void cw_edit_revise_pack (CwEdit *edit, CwPack *revised);
/* Takes @replacement, and stores the whole of the old pack. */
void cw_edit_replace_pack (CwEdit *edit, CwPack *replacement);

/* One cell's new piece. */
typedef struct
{
  guint32 index; /* y × width + x */
  CwPiece piece;
} CwDab;

/* Exchanges the pieces of @dabs with those in @pieces. A cell may come twice, so @restoring goes
 * backwards. */
void cw_dabs_exchange (GArray *dabs, CwPiece *pieces, gboolean restoring);

/* Writes to one layer, which is made if the level lacks it. cw-paint.h chooses the layer. */
void cw_edit_set_cells (CwEdit *edit, int level, CwLayer layer, const CwDab *dabs, gsize n_dabs);
