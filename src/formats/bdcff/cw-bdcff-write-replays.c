/* Writing runs as [replay] and [demo] sections. */
#include "formats/bdcff/cw-bdcff-moves.h"
#include "formats/bdcff/cw-bdcff-writer.h"
#include "formats/bdcff/cw-bdcff.h"

gboolean
cw_bdcff_can_write_run (const CwRun *run)
{
  return !strchr (run->moves, '+');
}

/* Returns: (transfer full): the moves, with the marks that they came with if they are unchanged. */
static char *
spell_moves (const CwRun *run)
{
  const CwForeign *marked = cw_bdcff_find_foreign (&run->notes, CW_BDCFF_MOVES);
  g_autofree char *moves = cw_bdcff_normalise_moves (run->moves, NULL);
  CwBdcffMovesInfo info;

  if (!marked || !marked->text || strpbrk (marked->text, "\r\n"))
    return g_steal_pointer (&moves);

  g_autofree char *meant = cw_bdcff_normalise_moves (marked->text, &info);
  if (info.has_marks && !info.has_junk && !info.ran_together && g_str_equal (meant, moves))
    return g_strstrip (g_strdup (marked->text));
  return g_steal_pointer (&moves);
}

/* A checksum that was wrong stays so while the cave is the same: it still says that the replay
 * was recorded on another. */
static gint32
choose_checksum (const CwPack *pack, const CwLevel *level, const CwRun *run)
{
  const CwForeign *wrong = cw_bdcff_find_foreign (&run->notes, CW_BDCFF_CHECKSUM);
  gint32 actual = cw_bdcff_checksum (pack, level, run);
  gint32 then = 0;
  gint32 stored = 0;

  if (wrong && wrong->anchor && wrong->text && cw_bdcff_parse_int (wrong->anchor, &then)
      && cw_bdcff_parse_int (wrong->text, &stored) && then == actual && stored != 0)
    return stored;
  return actual;
}

static void
write_replay (CwBdcffScribe *scribe, const CwPack *pack, const CwLevel *level, const CwRun *run)
{
  g_autofree char *moves = spell_moves (run);

  cw_bdcff_write_tag (scribe, "[replay]");
  cw_bdcff_write_number (scribe, "Level", run->difficulty);
  cw_bdcff_write_number (scribe, "RandomSeed", run->seed);
  cw_bdcff_write_texts (scribe, CW_BDCFF_IN_REPLAY, run->name);
  if (run->won)
    cw_bdcff_write_key (scribe, "Success", "true");
  cw_bdcff_write_number (scribe, "CheckSum", choose_checksum (pack, level, run));
  cw_bdcff_write_key (scribe, "Movements", moves);
  cw_bdcff_write_unknown_keys (scribe, CW_BDCFF_IN_REPLAY, FALSE);
  cw_bdcff_write_stray_comments (scribe, (const char *const[]){ NULL });
  cw_bdcff_write_tag (scribe, "[/replay]");
}

static void
write_demo (CwBdcffScribe *scribe, const CwRun *run)
{
  g_autofree char *moves = spell_moves (run);

  cw_bdcff_write_tag (scribe, "[demo]");
  if (*moves)
    g_string_append_c (g_string_append (scribe->text, moves), '\n');
  cw_bdcff_write_stray_comments (scribe, (const char *const[]){ NULL });
  cw_bdcff_write_tag (scribe, "[/demo]");
}

/* A demo holds nothing but moves. */
static gboolean
is_demo (const CwRun *run)
{
  return cw_bdcff_find_foreign (&run->notes, CW_BDCFF_DEMO) && run->difficulty == 1
         && run->seed == 0 && !run->won && !run->name && run->notes.details->len == 0;
}

void
cw_bdcff_write_runs (GString *text, const CwPack *pack, const CwLevel *level)
{
  for (gboolean demos = FALSE; demos <= TRUE; demos++)
    for (guint i = 0; i < level->runs->len; i++)
      {
        const CwRun *run = level->runs->pdata[i];

        if (!cw_bdcff_can_write_run (run) || is_demo (run) != demos)
          continue;
        g_auto (CwBdcffScribe) scribe = cw_bdcff_scribe (text, &run->notes);
        if (demos)
          write_demo (&scribe, run);
        else
          write_replay (&scribe, pack, level, run);
      }
}
