/* Reading [replay] and [demo] sections as runs. */
#include "formats/bdcff/cw-bdcff-moves.h"
#include "formats/bdcff/cw-bdcff-reader.h"

#include <glib/gi18n.h>

static void
append_moves (CwBdcffReplay *replay, const char *moves)
{
  if (replay->moves->len)
    g_string_append_c (replay->moves, ' ');
  g_string_append (replay->moves, moves + strspn (moves, CW_BDCFF_BLANKS));
}

static void
read_number (CwBdcffReader *reader, CwBdcffReplay *replay, const CwBdcffLine *line, const char *key,
             const char *words)
{
  CwBdcffWord word;
  gint32 number = 0;

  cw_bdcff_take_word (&words, word);
  const char *rest = cw_bdcff_parse_int (word, &number);
  if (cw_bdcff_same_word (key, "Success"))
    {
      if (*words || !cw_bdcff_parse_bool (word, &replay->run->won))
        cw_bdcff_doubt (reader, line, _ ("%s must be true or false"), key);
    }
  else if (!rest || *rest || *words)
    cw_bdcff_doubt (reader, line, _ ("%s must be a whole number that fits in 32 bits"), key);
  else if (cw_bdcff_same_word (key, "RandomSeed"))
    replay->run->seed = number;
  else if (cw_bdcff_same_word (key, "CheckSum"))
    replay->checksum = number;
  else if (number >= 1 && number <= CW_MAX_DIFFICULTIES)
    replay->run->difficulty = number;
  else
    cw_bdcff_doubt (reader, line, _ ("a replay's Level must be from 1 to 5"));
}

void
cw_bdcff_read_replay_line (CwBdcffReader *reader, CwBdcffReplay *replay, const CwBdcffLine *line)
{
  CwBdcffWord key;
  const char *value = cw_bdcff_split (line->text, key);

  if (replay->is_demo || !value)
    append_moves (replay, line->text);
  else if (!*key || *key == '[')
    cw_bdcff_doubt (reader, line, _ ("a line here must be a tag or have the form Key=value"));
  else if (cw_bdcff_read_note (reader, line, CW_BDCFF_IN_REPLAY, &replay->run->notes,
                               &replay->run->name))
    return;
  else if (cw_bdcff_same_word (key, "Movements"))
    append_moves (replay, value);
  else
    read_number (reader, replay, line, key, value);
}

static void
finish_moves (CwBdcffReader *reader, const CwBdcffReplay *replay)
{
  CwRun *run = replay->run;
  CwBdcffMovesInfo info;

  g_free (run->moves);
  run->moves = cw_bdcff_normalise_moves (replay->moves->str, &info);
  if (info.n_ticks > CW_MAX_RUN_TICKS)
    cw_bdcff_refuse (reader, replay->line_number, CW_ERROR_LIMIT,
                     _ ("the run is over the limit of %d ticks"), CW_MAX_RUN_TICKS);
  if (info.ran_together)
    cw_bdcff_warn (reader, replay->line_number,
                   _ ("some moves have no space between them, and are parted after each count"));
  if (info.has_junk)
    cw_bdcff_warn (reader, replay->line_number,
                   _ ("the moves hold characters that are no moves; they are kept as a comment"));
  if (info.has_junk || (info.has_marks && info.ran_together))
    {
      cw_bdcff_keep (reader, replay->moves->str);
      cw_bdcff_anchor (reader, &run->notes, "Movements");
    }
  else if (info.has_marks)
    cw_bdcff_add_foreign_line (&run->notes, CW_BDCFF_MOVES, NULL, replay->moves->str);
  if (replay->is_demo)
    cw_bdcff_add_foreign_line (&run->notes, CW_BDCFF_DEMO, NULL, "");
}

static void
check_checksum (CwBdcffReader *reader, const CwBdcffReplay *replay, gint32 actual)
{
  if (actual == replay->checksum)
    return;

  g_autofree char *right = g_strdup_printf ("%d", actual);
  g_autofree char *stored = g_strdup_printf ("%d", replay->checksum);
  cw_bdcff_add_foreign_line (&replay->run->notes, CW_BDCFF_CHECKSUM, right, stored);
  cw_bdcff_warn (reader, replay->line_number,
                 _ ("the cave has changed since this replay was recorded: its CheckSum is wrong"));
}

static int
compare_demos_last (gconstpointer a, gconstpointer b)
{
  return (cw_bdcff_find_foreign (&(*(CwRun *const *) a)->notes, CW_BDCFF_DEMO) != NULL)
         - (cw_bdcff_find_foreign (&(*(CwRun *const *) b)->notes, CW_BDCFF_DEMO) != NULL);
}

void
cw_bdcff_finish_replays (CwBdcffReader *reader, CwBdcffCave *cave)
{
  for (guint i = 0; i < cave->replays->len && !reader->error; i++)
    {
      const CwBdcffReplay *replay = &g_array_index (cave->replays, CwBdcffReplay, i);

      finish_moves (reader, replay);
      if (replay->checksum == 0)
        continue;
      reader->replay_work += cw_level_count_work (cave->level);
      if (reader->replay_work > CW_MAX_LAYOUT_WORK)
        cw_bdcff_refuse (reader, replay->line_number, CW_ERROR_LIMIT,
                         _ ("checking the replays is over the limit of %d cells drawn"),
                         CW_MAX_LAYOUT_WORK);
      else
        check_checksum (reader, replay, cw_bdcff_checksum (reader->pack, cave->level, replay->run));
    }
  g_ptr_array_sort (cave->level->runs, compare_demos_last);
}
