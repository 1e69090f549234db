/* The render command: exports pictures of a pack. */
#include "base/cw-error.h"
#include "cli/cw-cli.h"
#include "render/cw-export.h"

static int level_number = CW_CLI_UNSET;
static CwExportOptions wanted = CW_EXPORT_OPTIONS_DEFAULT;

static gboolean
check_options (const CwPack *pack, GError **error)
{
  if (level_number != CW_CLI_UNSET)
    {
      if (!cw_cli_find_level (pack, level_number, error))
        return FALSE;
      wanted.level = level_number - 1;
    }
  return cw_cli_check_range ("--difficulty", wanted.difficulty, pack->kit->difficulties, error)
         && (wanted.time_limit_s > 0
             || cw_fail (error, CW_ERROR_INVALID, _ ("--time-limit must be more than 0")));
}

static CwExit
run (char **operands, GError **error)
{
  g_autoptr (CwPack) pack = cw_cli_load (operands[0], error);
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);

  if (!pack)
    return CW_EXIT_BAD_INPUT;
  if (!check_options (pack, error))
    {
      cw_error_locate (error, operands[0], 0);
      return CW_EXIT_BAD_INPUT;
    }
  if (!cw_export_pictures (pack, operands[1], &wanted, warnings, NULL, error))
    return CW_EXIT_BAD_INPUT;
  cw_cli_print_warnings (warnings);
  return CW_EXIT_DONE;
}

static const GOptionEntry options[] = {
  { "level", 0, 0, G_OPTION_ARG_INT, &level_number, N_ ("Only this level, from 1"), "N" },
  { "difficulty", 0, 0, G_OPTION_ARG_INT, &wanted.difficulty, N_ ("The difficulty (default: 1)"),
    "D" },
  { "seed", 0, 0, G_OPTION_ARG_INT, &wanted.seed, N_ ("The random seed (default: 0)"), "S" },
  { "solution", 0, 0, G_OPTION_ARG_NONE, &wanted.solution, N_ ("Draw the route of a winning run") },
  { "time-limit", 0, 0, G_OPTION_ARG_DOUBLE, &wanted.time_limit_s,
    N_ ("For each level's solution or verdict (default: 3)"), "SECONDS" },
  { NULL },
};

const CwCommand cw_render_command = {
  .name = "render",
  .operands = "PACK OUT",
  .summary = N_ ("Draw levels as .png, .svg or .pdf, or as an .html gallery with verdicts"),
  .options = options,
  .run = run,
};
