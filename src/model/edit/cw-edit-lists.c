/* The command that replaces a stretch of any of the lists in a pack or a level. */
#include "model/edit/cw-command.h"

#define NOWHERE G_MAXSIZE
#define IN_BOTH(field) offsetof (CwPack, field), offsetof (CwLevel, field)
#define IN_PACK(field) offsetof (CwPack, field), NOWHERE
#define IN_LEVEL(field) NOWHERE, offsetof (CwLevel, field)

typedef struct
{
  gsize pack_offset, level_offset;
  CwParts parts;
  gsize element_size; /* of a GArray; 0 for a GPtrArray */
  GEqualFunc equal;
} ListKind;

static gboolean
setting_equal (gconstpointer first, gconstpointer second)
{
  const CwSetting *a = first;
  const CwSetting *b = second;

  return a->actor == b->actor && a->state == b->state && a->name == b->name
         && g_str_equal (a->value, b->value);
}

static gboolean
foreign_equal (gconstpointer first, gconstpointer second)
{
  const CwForeign *a = first;
  const CwForeign *b = second;

  return a->format == b->format && a->kind == b->kind && g_strcmp0 (a->anchor, b->anchor) == 0
         && g_strcmp0 (a->text, b->text) == 0;
}

static gboolean
arrays_equal (const GArray *a, const GArray *b, GEqualFunc equal)
{
  gsize size = g_array_get_element_size ((GArray *) a);

  for (guint i = 0; a->len == b->len && i < a->len; i++)
    if (!equal (a->data + i * size, b->data + i * size))
      return FALSE;
  return a->len == b->len;
}

static gboolean
requirement_equal (gconstpointer first, gconstpointer second)
{
  const CwRequirement *a = first;
  const CwRequirement *b = second;

  return a->kind == b->kind && arrays_equal (a->settings, b->settings, setting_equal);
}

/* Padding can only make equal shapes look different, which costs a few bytes of history. */
static gboolean
shape_equal (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (CwShape)) == 0;
}

static gboolean
run_equal (gconstpointer first, gconstpointer second)
{
  const CwRun *a = first;
  const CwRun *b = second;

  return a->difficulty == b->difficulty && a->seed == b->seed && a->won == b->won
         && g_strcmp0 (a->name, b->name) == 0 && g_strcmp0 (a->moves, b->moves) == 0
         && g_strcmp0 (a->fingerprint, b->fingerprint) == 0
         && arrays_equal (a->notes.details, b->notes.details, setting_equal)
         && arrays_equal (a->notes.foreign, b->notes.foreign, foreign_equal);
}

static gboolean
import_equal (gconstpointer first, gconstpointer second)
{
  const CwImport *a = first;
  const CwImport *b = second;

  return g_strcmp0 (a->kit, b->kit) == 0 && g_strcmp0 (a->file, b->file) == 0
         && g_strcmp0 (a->actors, b->actors) == 0;
}

static const ListKind list_kinds[CW_N_LISTS] = {
  [CW_LIST_SETTINGS] = { IN_BOTH (settings), CW_PART_SETTINGS, sizeof (CwSetting), setting_equal },
  [CW_LIST_DETAILS] = { IN_BOTH (notes.details), CW_PART_NOTES, sizeof (CwSetting), setting_equal },
  [CW_LIST_FOREIGN] = { IN_BOTH (notes.foreign), CW_PART_NOTES, sizeof (CwForeign), foreign_equal },
  [CW_LIST_REQUIREMENTS] = { IN_BOTH (requirements), CW_PART_REQUIREMENTS, 0, requirement_equal },
  [CW_LIST_SHAPES] = { IN_LEVEL (shapes), CW_PART_SHAPES, sizeof (CwShape), shape_equal },
  [CW_LIST_RUNS] = { IN_LEVEL (runs), CW_PART_RUNS, 0, run_equal },
  [CW_LIST_ACTORS] = { IN_PACK (actors), CW_PART_ACTORS, 0, g_direct_equal },
  [CW_LIST_IMPORTS] = { IN_PACK (imports), CW_PART_ACTORS, sizeof (CwImport), import_equal },
  [CW_LIST_IMPORTED] = { IN_PACK (imported), CW_PART_ACTORS, 0, g_direct_equal },
  [CW_LIST_LEVELS] = { IN_PACK (levels), CW_PART_LEVELS, 0, g_direct_equal },
};

gpointer *
cw_list_locate (CwList list, gpointer owner, int level)
{
  const ListKind *kind = &list_kinds[list];
  gsize offset = level == CW_WHOLE_PACK ? kind->pack_offset : kind->level_offset;

  return offset == NOWHERE ? NULL : G_STRUCT_MEMBER_P (owner, offset);
}

gpointer
cw_list_ref (CwList list, gpointer array)
{
  return list_kinds[list].element_size ? (gpointer) g_array_ref (array)
                                       : (gpointer) g_ptr_array_ref (array);
}

static guint
list_length (const ListKind *kind, gconstpointer array)
{
  return kind->element_size ? ((const GArray *) array)->len : ((const GPtrArray *) array)->len;
}

static gconstpointer
list_element (const ListKind *kind, gconstpointer array, guint index)
{
  return kind->element_size ? ((const GArray *) array)->data + index * kind->element_size
                            : ((const GPtrArray *) array)->pdata[index];
}

/* Empties @array without freeing its elements. Returns: (transfer full): them. */
static gpointer
list_steal (const ListKind *kind, gpointer array)
{
  return kind->element_size ? g_array_steal (array, NULL)
                            : (gpointer) g_ptr_array_steal (array, NULL);
}

static void
list_append (const ListKind *kind, gpointer array, gpointer elements, guint from, guint to)
{
  for (guint i = from; i < to; i++)
    if (kind->element_size)
      g_array_append_vals (array, (char *) elements + i * kind->element_size, 1);
    else
      g_ptr_array_add (array, ((gpointer *) elements)[i]);
}

static void
list_remove (const ListKind *kind, gpointer array, guint index, guint length)
{
  if (length && kind->element_size)
    g_array_remove_range (array, index, length);
  else if (length)
    g_ptr_array_remove_range (array, index, length);
}

static void
list_free (const ListKind *kind, gpointer array)
{
  if (kind->element_size)
    g_array_unref (array);
  else
    g_ptr_array_unref (array);
}

typedef struct
{
  CwCommand command;
  CwList list;
  guint index;
  guint n_live;  /* how many elements of the pack's list, from @index, the held ones replace */
  gpointer held; /* an array of the list's own type */
} Splice;

static void
splice_exchange (CwCommand *command, CwPack *pack, gboolean undoing)
{
  Splice *splice = (Splice *) command;
  const ListKind *kind = &list_kinds[splice->list];
  int level = command->change.level;
  gpointer live = *cw_list_locate (splice->list, cw_command_owner (pack, level), level);
  guint length = list_length (kind, live);
  guint n_held = list_length (kind, splice->held);
  g_autofree gpointer old = list_steal (kind, live);
  g_autofree gpointer held = list_steal (kind, splice->held);

  list_append (kind, live, old, 0, splice->index);
  list_append (kind, live, held, 0, n_held);
  list_append (kind, live, old, splice->index + splice->n_live, length);
  list_append (kind, splice->held, old, splice->index, splice->index + splice->n_live);
  splice->n_live = n_held;
  if (splice->list == CW_LIST_LEVELS)
    command->change.shown_level = (int) splice->index;
}

static void
splice_clear (CwCommand *command)
{
  const Splice *splice = (Splice *) command;

  list_free (&list_kinds[splice->list], splice->held);
}

/* What only replaces the elements that we put there need not be remembered. */
static gboolean
splice_absorb (CwCommand *command, const CwCommand *next_command)
{
  Splice *splice = (Splice *) command;
  const Splice *next = (const Splice *) next_command;

  if (next->list != splice->list || next->index != splice->index
      || list_length (&list_kinds[next->list], next->held) != splice->n_live)
    return FALSE;
  splice->n_live = next->n_live;
  return TRUE;
}

void
cw_edit_splice (CwEdit *edit, int level, CwList list, guint index, guint n_removed,
                gpointer inserted)
{
  static const CwCommandKind splice_kind = { splice_exchange, splice_clear, splice_absorb };
  Splice *splice = cw_command_new (&splice_kind, sizeof *splice, level, list_kinds[list].parts);

  splice->list = list;
  splice->index = index;
  splice->n_live = n_removed;
  splice->held = inserted;
  cw_edit_apply (edit, splice);
}

void
cw_edit_revise_list (CwEdit *edit, int level, CwList list, gpointer revised)
{
  const ListKind *kind = &list_kinds[list];
  gpointer live = *cw_list_locate (list, cw_command_owner (cw_edit_get_pack (edit), level), level);
  guint live_end = list_length (kind, live);
  guint end = list_length (kind, revised);
  guint start = 0;

  while (start < MIN (end, live_end)
         && kind->equal (list_element (kind, live, start), list_element (kind, revised, start)))
    start++;
  for (; start < MIN (end, live_end); end--, live_end--)
    if (!kind->equal (list_element (kind, live, live_end - 1),
                      list_element (kind, revised, end - 1)))
      break;
  if (start == end && start == live_end)
    {
      list_free (kind, revised);
      return;
    }
  list_remove (kind, revised, end, list_length (kind, revised) - end);
  list_remove (kind, revised, 0, start);
  cw_edit_splice (edit, level, list, start, live_end - start, revised);
}
