/* The check command: decides a pack's levels, several at a time. */
#include "base/cw-error.h"
#include "check/cw-recording.h"
#include "cli/cw-check-output.h"
#include "cli/cw-cli.h"

#include <unistd.h>

constexpr int MAX_JOBS = 1024;
#define MAX_SECONDS 1e6
#define ERASE_LINE "\r\033[K"

static int level_number = CW_CLI_UNSET;
static CwCheckOptions requested;
static gboolean as_json;
static char *save_path;

typedef struct
{
  const CwPack *pack;
  GAsyncQueue *finished; /* of CwCheckedLevel */
} Batch;

static void
check_one (gpointer data, gpointer user_data)
{
  CwCheckedLevel *checked = data;
  const Batch *batch = user_data;
  g_autoptr (CwPack) alone = cw_pack_extract (batch->pack, checked->level);

  checked->report =
      cw_check_level (alone, cw_pack_level (alone, 0), &checked->options, NULL, &checked->error);
  g_async_queue_push (batch->finished, checked);
}

static CwCheckedLevel *
wait_for_one (const Batch *batch, guint n_done, guint n_levels)
{
  gboolean on_terminal = isatty (STDERR_FILENO);

  fflush (stdout);
  if (on_terminal)
    fprintf (stderr, _ ("Checking… %u of %u done"), n_done, n_levels);
  CwCheckedLevel *checked = g_async_queue_pop (batch->finished);
  if (on_terminal)
    fputs (ERASE_LINE, stderr);
  return checked;
}

/* Levels share nothing, so cores are better spent on one level each than all on the same. */
static void
check_all (const CwPack *pack, CwCheckedLevel *levels, guint n_levels)
{
  int n_workers = CLAMP ((int) n_levels, 1, requested.jobs);
  g_autoptr (GAsyncQueue) finished = g_async_queue_new ();
  g_autofree gboolean *done = g_new0 (gboolean, n_levels + 1);
  Batch batch = { pack, finished };
  GThreadPool *pool = g_thread_pool_new (check_one, &batch, n_workers, FALSE, NULL);

  for (guint i = 0; i < n_levels; i++)
    {
      levels[i].options = requested;
      levels[i].options.jobs /= n_workers;
      levels[i].options.memory_bytes /= (gsize) n_workers;
      g_thread_pool_push (pool, &levels[i], NULL);
    }
  for (guint n_done = 0, n_printed = 0; n_done < n_levels; n_done++)
    {
      done[wait_for_one (&batch, n_done, n_levels) - levels] = TRUE;
      for (; done[n_printed]; n_printed++)
        if (!as_json && levels[n_printed].report)
          cw_check_print_level (&levels[n_printed]);
    }
  g_thread_pool_free (pool, FALSE, TRUE);
}

/* A run that already has the solution's moves is only brought up to date. */
static void
store_solution (const CwPack *pack, const CwCheckedLevel *checked)
{
  const GArray *moves = checked->report->moves;
  GPtrArray *runs = checked->level->runs;
  g_autoptr (CwRules) rules =
      cw_rules_new (pack, checked->level, requested.difficulty, requested.seed, NULL);
  g_autoptr (CwRun) solution = cw_run_record (rules, (const CwMove *) moves->data, moves->len);
  guint index = cw_runs_find (runs, solution);

  if (index == runs->len)
    {
      g_ptr_array_add (runs, g_steal_pointer (&solution));
      return;
    }

  CwRun *run = runs->pdata[index];
  g_free (run->fingerprint);
  run->fingerprint = g_steal_pointer (&solution->fingerprint);
  run->won = TRUE;
}

static CwExit
conclude (const CwPack *pack, const char *path, const CwCheckedLevel *levels, guint n_levels,
          GError **error)
{
  gboolean failed = FALSE;
  gboolean unknown = FALSE;

  for (guint i = 0; i < n_levels; i++)
    {
      if (levels[i].error)
        {
          cw_fail_at (error, CW_ERROR_INVALID, path, 0, _ ("level %u (%s): %s"), levels[i].number,
                      levels[i].level->name, levels[i].error->message);
          return CW_EXIT_BAD_INPUT;
        }
      failed |= cw_report_has_failed (levels[i].report);
      unknown |= cw_report_has_unknowns (levels[i].report);
      if (save_path && levels[i].report->verdict == CW_VERDICT_SOLVABLE)
        store_solution (pack, &levels[i]);
    }
  (as_json ? cw_check_print_json : cw_check_print_totals) (levels, n_levels);
  if (save_path && !cw_cli_save (pack, save_path, error))
    return CW_EXIT_BAD_INPUT;
  if (failed)
    return CW_EXIT_CHECK_FAILED;
  return unknown ? CW_EXIT_UNKNOWN : CW_EXIT_DONE;
}

static gboolean
check_options (const CwPack *pack, GError **error)
{
  if (!(requested.time_limit_s > 0 && requested.time_limit_s <= MAX_SECONDS))
    return cw_fail (error, CW_ERROR_INVALID, _ ("--time-limit must be above 0 and at most %.0f"),
                    MAX_SECONDS);
  return (level_number == CW_CLI_UNSET || cw_cli_find_level (pack, level_number, error))
         && cw_cli_check_range ("--difficulty", requested.difficulty, pack->kit->difficulties,
                                error)
         && cw_cli_check_range ("--jobs", requested.jobs, MAX_JOBS, error)
         && (!save_path || cw_format_for_saving (save_path, pack, error));
}

static CwExit
run (char **operands, GError **error)
{
  g_autoptr (CwPack) pack = cw_cli_load (operands[0], error);

  if (!pack || !check_options (pack, error))
    return CW_EXIT_BAD_INPUT;

  guint first = level_number == CW_CLI_UNSET ? 1 : (guint) level_number;
  guint n_levels = level_number == CW_CLI_UNSET ? pack->levels->len : 1;
  g_autofree CwCheckedLevel *levels = g_new (CwCheckedLevel, n_levels);
  for (guint i = 0; i < n_levels; i++)
    levels[i] = (CwCheckedLevel){ first + i, cw_pack_level (pack, first + i - 1) };
  if (!as_json)
    cw_check_print_heading ();
  check_all (pack, levels, n_levels);

  CwExit status = conclude (pack, operands[0], levels, n_levels, error);
  for (guint i = 0; i < n_levels; i++)
    {
      g_clear_pointer (&levels[i].report, cw_report_free);
      g_clear_error (&levels[i].error);
    }
  return status;
}

static void
set_defaults (void)
{
  requested = cw_check_options_default ();
}

static const GOptionEntry options[] = {
  { "level", 0, 0, G_OPTION_ARG_INT, &level_number, N_ ("Only this level, from 1"), "N" },
  { "difficulty", 0, 0, G_OPTION_ARG_INT, &requested.difficulty, N_ ("The difficulty (default: 1)"),
    "D" },
  { "seed", 0, 0, G_OPTION_ARG_INT, &requested.seed, N_ ("The random seed (default: 0)"), "S" },
  { "time-limit", 0, 0, G_OPTION_ARG_DOUBLE, &requested.time_limit_s,
    N_ ("For each level (default: 10)"), "SECONDS" },
  { "jobs", 0, 0, G_OPTION_ARG_INT, &requested.jobs, N_ ("How many cores to use (default: all)"),
    "N" },
  { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print one JSON object") },
  { "save", 0, 0, G_OPTION_ARG_FILENAME, &save_path, N_ ("Write the pack with its solutions"),
    "OUT" },
  { NULL },
};

const CwCommand cw_check_command = {
  .name = "check",
  .operands = "PACK",
  .summary = N_ ("Find out whether each level can be won, and what is wrong with it"),
  .options = options,
  .set_defaults = set_defaults,
  .run = run,
};
