/* The play command: applies moves to a level and prints how it stands. */
#include "base/cw-error.h"
#include "base/cw-file.h"
#include "base/cw-text.h"
#include "cli/cw-cli.h"
#include "cli/cw-trace.h"
#include "engine/cw-draws.h"

static int level_number = CW_CLI_UNSET;
static int difficulty = 1;
static int seed;
static char *draws_text;
static char *moves_text;
static char *moves_path;
static gboolean tracing;

static GArray *
load_moves (GError **error)
{
  if (!moves_path)
    return cw_moves_parse (moves_text ? moves_text : "", error);
  if (moves_text)
    {
      cw_fail (error, CW_ERROR_INVALID, _ ("give either --moves or --moves-file, not both"));
      return NULL;
    }

  g_autoptr (GBytes) bytes = cw_file_read (moves_path, error);
  if (!bytes)
    return NULL;
  const char *guess = NULL;
  g_autofree char *text = cw_text_decode (bytes, &guess, error);
  GArray *moves = text ? cw_moves_parse (text, error) : NULL;
  if (!moves)
    cw_error_locate (error, moves_path, 0);
  return moves;
}

static CwRules *
compile (const CwPack *pack, const char *path, GError **error)
{
  const CwLevel *level = cw_cli_find_level (pack, level_number, error);
  CwRules *rules = NULL;

  if (level && cw_cli_check_range ("--difficulty", difficulty, pack->kit->difficulties, error))
    rules = cw_rules_new (pack, level, difficulty, seed, error);
  if (!rules)
    cw_error_locate (error, path, 0);
  return rules;
}

static CwExit
run (char **operands, GError **error)
{
  g_autoptr (GArray) moves = load_moves (error);
  g_autoptr (CwPack) pack = moves ? cw_cli_load (operands[0], error) : NULL;
  g_autoptr (CwRules) rules = pack ? compile (pack, operands[0], error) : NULL;

  if (!rules || (draws_text && !cw_rules_set_draws (rules, draws_text, error)))
    return CW_EXIT_BAD_INPUT;

  g_autoptr (CwWorld) world = cw_world_new (rules);
  g_autoptr (CwTrace) trace = cw_trace_new (rules, cw_format_for_kit (pack->kit->id));
  for (guint i = 0; i < moves->len && world->outcome == CW_PLAYING; i++)
    {
      if (tracing)
        cw_trace_print (trace, world, TRUE);
      cw_world_tick (world, g_array_index (moves, CwMove, i));
    }
  cw_trace_print (trace, world, tracing);
  return CW_EXIT_DONE;
}

static const GOptionEntry options[] = {
  { "level", 0, 0, G_OPTION_ARG_INT, &level_number, N_ ("The level, from 1"), "N" },
  { "difficulty", 0, 0, G_OPTION_ARG_INT, &difficulty, N_ ("The difficulty (default: 1)"), "D" },
  { "seed", 0, 0, G_OPTION_ARG_INT, &seed, N_ ("The random seed (default: 0)"), "S" },
  { "draws", 0, 0, G_OPTION_ARG_STRING, &draws_text,
    N_ ("Random outcomes in place of the seed’s, like “g22 p14,1”"), "LIST" },
  { "moves", 0, 0, G_OPTION_ARG_STRING, &moves_text, N_ ("One move a tick, like “.3 r12 L ur”"),
    "MOVES" },
  { "moves-file", 0, 0, G_OPTION_ARG_FILENAME, &moves_path, N_ ("Read the moves from a file"),
    "FILE" },
  { "trace", 0, 0, G_OPTION_ARG_NONE, &tracing, N_ ("Print every tick, with what changed in it") },
  { NULL },
};

const CwCommand cw_play_command = {
  .name = "play",
  .operands = "PACK",
  .summary = N_ ("Play moves, and print the tick, outcome, score, collected and time left"),
  .options = options,
  .run = run,
};
