/* Steps of commands, the two stacks that hold them, and the edit that is under way. */
#include "model/edit/cw-command.h"

typedef struct
{
  char *label;
  guint64 revision;
  GPtrArray *commands; /* of CwCommand, in the order done */
} Step;

struct CwEdit
{
  CwHistory *history;
  guint depth;
  Step *step;
  char *gesture;
  CwChange change;
};

struct CwHistory
{
  CwPack *pack;
  CwChangeFunc changed;
  gpointer data;
  GPtrArray *steps;
  guint n_done;
  guint64 last_revision;
  char *gesture; /* of the last step, while more edits may join it */
  CwEdit edit;
};

gpointer
cw_command_new (const CwCommandKind *kind, gsize size, int level, CwParts parts)
{
  CwCommand *command = g_malloc0 (size);

  command->kind = kind;
  command->change = (CwChange){ .parts = parts, .level = level, .shown_level = level };
  return command;
}

static void
command_free (gpointer data)
{
  CwCommand *command = data;

  if (command->kind->clear)
    command->kind->clear (command);
  g_free (command);
}

static void
step_free (gpointer data)
{
  Step *step = data;

  g_free (step->label);
  g_ptr_array_unref (step->commands);
  g_free (step);
}

static void
step_add (Step *step, CwCommand *command)
{
  CwCommand *last = step->commands->len ? step->commands->pdata[step->commands->len - 1] : NULL;

  if (last && last->kind == command->kind && last->change.level == command->change.level
      && last->kind->absorb && last->kind->absorb (last, command))
    command_free (command);
  else
    g_ptr_array_add (step->commands, command);
}

static void
add_change (CwChange *total, const CwChange *change)
{
  if (!total->parts)
    {
      *total = *change;
      return;
    }
  total->parts |= change->parts;
  if (total->level != change->level)
    total->level = CW_WHOLE_PACK;
  if (change->shown_level != CW_WHOLE_PACK)
    total->shown_level = change->shown_level;
  if (total->level == CW_WHOLE_PACK || cw_area_is_empty (total->painted)
      || cw_area_is_empty (change->painted))
    total->painted = (CwArea){};
  else
    total->painted = cw_area_union (total->painted, change->painted);
}

static void
report (const CwHistory *history, CwChange change)
{
  if (history->changed)
    history->changed (&change, history->data);
}

static CwChange
exchange_step (const CwHistory *history, const Step *step, gboolean undoing)
{
  CwChange change = {};

  for (guint i = 0; i < step->commands->len; i++)
    {
      CwCommand *command = step->commands->pdata[undoing ? step->commands->len - 1 - i : i];

      command->kind->exchange (command, history->pack, undoing);
      add_change (&change, &command->change);
    }
  return change;
}

CwHistory *
cw_history_new (CwPack *pack, CwChangeFunc changed, gpointer data)
{
  CwHistory *history = g_new0 (CwHistory, 1);

  history->pack = pack;
  history->changed = changed;
  history->data = data;
  history->steps = g_ptr_array_new_with_free_func (step_free);
  history->edit.history = history;
  return history;
}

void
cw_history_free (CwHistory *history)
{
  g_ptr_array_unref (history->steps);
  g_free (history->gesture);
  g_free (history);
}

static Step *
last_done (const CwHistory *history)
{
  return history->n_done ? history->steps->pdata[history->n_done - 1] : NULL;
}

static Step *
first_undone (const CwHistory *history)
{
  return history->n_done < history->steps->len ? history->steps->pdata[history->n_done] : NULL;
}

const char *
cw_history_get_undo_label (const CwHistory *history)
{
  return last_done (history) ? last_done (history)->label : NULL;
}

const char *
cw_history_get_redo_label (const CwHistory *history)
{
  return first_undone (history) ? first_undone (history)->label : NULL;
}

guint64
cw_history_get_revision (const CwHistory *history)
{
  return last_done (history) ? last_done (history)->revision : 0;
}

static gboolean
travel (CwHistory *history, const Step *step, gboolean undoing)
{
  g_return_val_if_fail (history->edit.depth == 0, FALSE);

  if (!step)
    return FALSE;
  cw_history_end_gesture (history);
  history->n_done = undoing ? history->n_done - 1 : history->n_done + 1;
  report (history, exchange_step (history, step, undoing));
  return TRUE;
}

gboolean
cw_history_undo (CwHistory *history)
{
  return travel (history, last_done (history), TRUE);
}

gboolean
cw_history_redo (CwHistory *history)
{
  return travel (history, first_undone (history), FALSE);
}

void
cw_history_end_gesture (CwHistory *history)
{
  g_clear_pointer (&history->gesture, g_free);
}

void
cw_history_cancel_gesture (CwHistory *history, const char *gesture)
{
  if (g_strcmp0 (history->gesture, gesture) != 0)
    return;

  CwChange change = exchange_step (history, last_done (history), TRUE);
  cw_history_end_gesture (history);
  g_ptr_array_set_size (history->steps, (int) --history->n_done);
  report (history, change);
}

CwEdit *
cw_history_begin (CwHistory *history, const char *label)
{
  CwEdit *edit = &history->edit;

  if (edit->depth++ == 0)
    {
      edit->step = g_new0 (Step, 1);
      edit->step->label = g_strdup (label);
      edit->step->commands = g_ptr_array_new_with_free_func (command_free);
      edit->change = (CwChange){};
    }
  return edit;
}

const CwPack *
cw_edit_get_pack (const CwEdit *edit)
{
  return edit->history->pack;
}

void
cw_edit_set_gesture (CwEdit *edit, const char *gesture)
{
  g_free (edit->gesture);
  edit->gesture = g_strdup (gesture);
}

void
cw_edit_apply (CwEdit *edit, gpointer data)
{
  CwCommand *command = data;

  command->kind->exchange (command, edit->history->pack, FALSE);
  add_change (&edit->change, &command->change);
  step_add (edit->step, command);
}

static void
join_last_step (const CwHistory *history, Step *step)
{
  gsize n_commands = 0;
  g_autofree gpointer *commands = g_ptr_array_steal (step->commands, &n_commands);

  for (gsize i = 0; i < n_commands; i++)
    step_add (last_done (history), commands[i]);
  step_free (step);
}

void
cw_edit_end (CwEdit *edit)
{
  CwHistory *history = edit->history;

  if (--edit->depth > 0)
    return;

  Step *step = g_steal_pointer (&edit->step);
  g_autofree char *gesture = g_steal_pointer (&edit->gesture);
  if (step->commands->len == 0)
    {
      step_free (step);
      return;
    }
  if (gesture && g_strcmp0 (gesture, history->gesture) == 0)
    join_last_step (history, step);
  else
    {
      g_ptr_array_set_size (history->steps, (int) history->n_done++);
      g_ptr_array_add (history->steps, step);
      cw_history_end_gesture (history);
      history->gesture = g_steal_pointer (&gesture);
    }
  last_done (history)->revision = ++history->last_revision;
  report (history, edit->change);
}
