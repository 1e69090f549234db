/* The convert command. */
#include "base/cw-error.h"
#include "cli/cw-cli.h"
#include "formats/xml/cw-kit-file.h"

static gboolean embed_kit, as_kit;

static gboolean
save (CwPack *pack, const char *path, GError **error)
{
  if (as_kit)
    return cw_kit_file_save (pack, &(CwKitDetails){ NULL }, path, error);
  if (embed_kit && cw_format_for_saving (path, pack, NULL) != cw_formats[0])
    return cw_fail (error, CW_ERROR_INVALID, _ ("with --embed-kit, OUT must end in .xml"));
  if (embed_kit)
    cw_pack_embed_kit (pack);
  return cw_cli_save (pack, path, error);
}

static CwExit
run (char **operands, GError **error)
{
  if (embed_kit && as_kit)
    {
      cw_fail (error, CW_ERROR_INVALID, _ ("give either --embed-kit or --as-kit"));
      return CW_EXIT_BAD_INPUT;
    }

  g_autoptr (CwPack) pack = cw_cli_load (operands[0], error);
  return pack && save (pack, operands[1], error) ? CW_EXIT_DONE : CW_EXIT_BAD_INPUT;
}

static const GOptionEntry options[] = {
  { "embed-kit", 0, 0, G_OPTION_ARG_NONE, &embed_kit,
    N_ ("Write the kit and the imported actors into the pack, so that it stands alone") },
  { "as-kit", 0, 0, G_OPTION_ARG_NONE, &as_kit,
    N_ ("Write the pack's actors and rules as a kit file for other packs") },
  { NULL },
};

const CwCommand cw_convert_command = {
  .name = "convert",
  .operands = "IN OUT",
  .summary = N_ ("Save a pack in the format that the name of OUT ends in"),
  .options = options,
  .run = run,
};
