/* The convert command. */
#include "cli/cw-cli.h"

static CwExit
run (char **operands, GError **error)
{
  g_autoptr (CwPack) pack = cw_cli_load (operands[0], error);

  return pack && cw_cli_save (pack, operands[1], error) ? CW_EXIT_DONE : CW_EXIT_BAD_INPUT;
}

const CwCommand cw_convert_command = {
  .name = "convert",
  .operands = "IN OUT",
  .summary = N_ ("Save a pack in the format that the name of OUT ends in"),
  .run = run,
};
