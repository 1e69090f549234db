/* Edits of names, values, lists and whole levels, in terms of a few commands. */
#include "model/edit/cw-edit.h"

#include "model/edit/cw-command.h"

typedef struct
{
  CwCommand command;
  gsize offset;
  gpointer held;
  GDestroyNotify destroy;
} Pointer;

static void
pointer_exchange (CwCommand *command, CwPack *pack, gboolean undoing)
{
  Pointer *pointer = (Pointer *) command;
  gpointer *field =
      G_STRUCT_MEMBER_P (cw_command_owner (pack, command->change.level), pointer->offset);
  gpointer held = pointer->held;

  pointer->held = *field;
  *field = held;
}

static void
pointer_clear (CwCommand *command)
{
  const Pointer *pointer = (Pointer *) command;

  if (pointer->held && pointer->destroy)
    pointer->destroy (pointer->held);
}

static gboolean
pointer_absorb (CwCommand *command, const CwCommand *next)
{
  return ((Pointer *) command)->offset == ((const Pointer *) next)->offset;
}

void
cw_edit_replace_pointer (CwEdit *edit, int level, CwParts parts, gsize offset, gpointer value,
                         GDestroyNotify destroy)
{
  static const CwCommandKind pointer_kind = { pointer_exchange, pointer_clear, pointer_absorb };
  Pointer *pointer = cw_command_new (&pointer_kind, sizeof *pointer, level, parts);

  pointer->offset = offset;
  pointer->held = value;
  pointer->destroy = destroy;
  cw_edit_apply (edit, pointer);
}

static gpointer
owner_of (const CwEdit *edit, int level)
{
  return cw_command_owner (cw_edit_get_pack (edit), level);
}

static gpointer
list_of (const CwEdit *edit, int level, CwList list)
{
  return *cw_list_locate (list, owner_of (edit, level), level);
}

void
cw_edit_rename (CwEdit *edit, int level, const char *name)
{
  gsize offset = level == CW_WHOLE_PACK ? offsetof (CwPack, name) : offsetof (CwLevel, name);

  if (!g_str_equal (G_STRUCT_MEMBER (char *, owner_of (edit, level), offset), name))
    cw_edit_replace_pointer (edit, level, CW_PART_NAME, offset, g_strdup (name), g_free);
}

void
cw_edit_set_detail (CwEdit *edit, int level, const char *name, const char *text)
{
  CwNotes notes = { .details = cw_settings_copy (list_of (edit, level, CW_LIST_DETAILS)) };

  cw_notes_set_detail (&notes, name, text);
  cw_edit_revise_list (edit, level, CW_LIST_DETAILS, notes.details);
}

void
cw_edit_set_value (CwEdit *edit, int level, const char *actor, const char *state, const char *name,
                   const char *value)
{
  CwSettings *settings = cw_settings_copy (list_of (edit, level, CW_LIST_SETTINGS));

  cw_settings_set (settings, actor, state, name, value);
  cw_edit_revise_list (edit, level, CW_LIST_SETTINGS, settings);
}

void
cw_edit_put_shape (CwEdit *edit, int level, guint index, const CwShape *shape)
{
  GArray *shapes = g_array_copy (list_of (edit, level, CW_LIST_SHAPES));

  if (index < shapes->len)
    g_array_remove_index (shapes, index);
  if (shape)
    g_array_insert_vals (shapes, index, shape, 1);
  cw_edit_revise_list (edit, level, CW_LIST_SHAPES, shapes);
}

void
cw_edit_move_shape (CwEdit *edit, int level, guint from, guint to)
{
  GArray *shapes = g_array_copy (list_of (edit, level, CW_LIST_SHAPES));
  CwShape shape = g_array_index (shapes, CwShape, from);

  g_array_remove_index (shapes, from);
  g_array_insert_val (shapes, to, shape);
  cw_edit_revise_list (edit, level, CW_LIST_SHAPES, shapes);
}

/* Returns: (transfer full): an array that holds @element, or nothing if that is NULL. */
static GPtrArray *
array_of (gpointer element, GDestroyNotify destroy)
{
  GPtrArray *array = g_ptr_array_new_with_free_func (destroy);

  if (element)
    g_ptr_array_add (array, element);
  return array;
}

static void
put_element (CwEdit *edit, int level, CwList list, guint index, gpointer element,
             GDestroyNotify destroy)
{
  gboolean exists = index < ((const GPtrArray *) list_of (edit, level, list))->len;

  if (exists || element)
    cw_edit_splice (edit, level, list, index, exists, array_of (element, destroy));
}

void
cw_edit_put_requirement (CwEdit *edit, int level, guint index, const CwRequirement *requirement)
{
  put_element (edit, level, CW_LIST_REQUIREMENTS, index,
               requirement ? cw_requirement_copy (requirement) : NULL,
               (GDestroyNotify) cw_requirement_free);
}

void
cw_edit_put_run (CwEdit *edit, int level, guint index, const CwRun *run)
{
  put_element (edit, level, CW_LIST_RUNS, index, run ? cw_run_copy (run) : NULL,
               (GDestroyNotify) cw_run_free);
}

void
cw_edit_put_actor (CwEdit *edit, const char *id, CwActor *actor)
{
  GPtrArray *actors = cw_edit_get_pack (edit)->actors;
  guint index = 0;

  if (!g_ptr_array_find (actors, cw_actors_find (actors, id), &index))
    index = actors->len;
  put_element (edit, CW_WHOLE_PACK, CW_LIST_ACTORS, index, actor ? cw_actor_ref (actor) : NULL,
               (GDestroyNotify) cw_actor_unref);
}

void
cw_edit_insert_level (CwEdit *edit, int level, CwLevel *inserted)
{
  cw_edit_splice (edit, CW_WHOLE_PACK, CW_LIST_LEVELS, level, 0,
                  array_of (inserted, (GDestroyNotify) cw_level_free));
}

void
cw_edit_remove_level (CwEdit *edit, int level)
{
  put_element (edit, CW_WHOLE_PACK, CW_LIST_LEVELS, level, NULL, (GDestroyNotify) cw_level_free);
}

typedef struct
{
  CwCommand command;
  int from, to;
} Move;

static void
move_exchange (CwCommand *command, CwPack *pack, gboolean undoing)
{
  const Move *move = (Move *) command;
  gpointer level = g_ptr_array_steal_index (pack->levels, undoing ? move->to : move->from);

  command->change.shown_level = undoing ? move->from : move->to;
  g_ptr_array_insert (pack->levels, command->change.shown_level, level);
}

void
cw_edit_move_level (CwEdit *edit, int from, int to)
{
  static const CwCommandKind move_kind = { move_exchange };

  if (from == to)
    return;

  Move *move = cw_command_new (&move_kind, sizeof *move, CW_WHOLE_PACK, CW_PART_LEVELS);
  move->from = from;
  move->to = to;
  cw_edit_apply (edit, move);
}

static void
revise_lists (CwEdit *edit, int level, gpointer revised)
{
  for (CwList list = 0; list < CW_LIST_LEVELS; list++)
    {
      gpointer *field = cw_list_locate (list, revised, level);

      if (field)
        cw_edit_revise_list (edit, level, list, cw_list_ref (list, *field));
    }
}

void
cw_edit_revise_level (CwEdit *edit, int level, CwLevel *revised)
{
  cw_edit_rename (edit, level, revised->name);
  cw_edit_revise_layers (edit, level, revised);
  revise_lists (edit, level, revised);
  cw_level_free (revised);
}

typedef struct
{
  CwCommand command;
  CwPack *held;
} Replacement;

static void
replacement_exchange (CwCommand *command, CwPack *pack, gboolean undoing)
{
  CwPack *held = ((Replacement *) command)->held;
  CwPack old = *pack;

  *pack = *held;
  *held = old;
}

static void
replacement_clear (CwCommand *command)
{
  cw_pack_free (((Replacement *) command)->held);
}

void
cw_edit_replace_pack (CwEdit *edit, CwPack *replacement)
{
  static const CwCommandKind replacement_kind = { replacement_exchange, replacement_clear };
  Replacement *command =
      cw_command_new (&replacement_kind, sizeof *command, CW_WHOLE_PACK, CW_PART_ALL);

  command->held = replacement;
  cw_edit_apply (edit, command);
}

void
cw_edit_revise_pack (CwEdit *edit, CwPack *revised)
{
  const CwPack *pack = cw_edit_get_pack (edit);

  if (revised->kit != pack->kit || revised->kit_embedded != pack->kit_embedded
      || g_strcmp0 (revised->kit_file, pack->kit_file) != 0)
    {
      for (guint i = revised->levels->len; i < pack->levels->len; i++)
        g_ptr_array_add (revised->levels, cw_level_copy (cw_pack_level (pack, i)));
      cw_edit_replace_pack (edit, revised);
      return;
    }
  while (revised->levels->len > 0)
    {
      guint last = revised->levels->len - 1;

      cw_edit_revise_level (edit, (int) last, g_ptr_array_steal_index (revised->levels, last));
    }
  cw_edit_rename (edit, CW_WHOLE_PACK, revised->name);
  revise_lists (edit, CW_WHOLE_PACK, revised);
  cw_pack_free (revised);
}
