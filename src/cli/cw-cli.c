/* Loading, saving and printing for the commands. */
#include "cli/cw-cli.h"

#include "base/cw-error.h"
#include "classes/cw-registry.h"

void
cw_cli_print (FILE *stream, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  for (char *c = text; *c; c++)
    if (g_ascii_iscntrl (*c) && *c != '\n')
      *c = ' ';
  fprintf (stream, "%s\n", text);
}

void
cw_cli_print_warnings (const GPtrArray *warnings)
{
  for (guint i = 0; i < warnings->len; i++)
    cw_cli_print (stderr, "%s", (const char *) warnings->pdata[i]);
}

CwPack *
cw_cli_load (const char *path, GError **error)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  CwPack *pack = cw_pack_load (cw_registry (), path, warnings, error);

  cw_cli_print_warnings (warnings);
  return pack;
}

gboolean
cw_cli_save (const CwPack *pack, const char *path, GError **error)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  gboolean saved = cw_pack_save (pack, path, warnings, error);

  if (saved)
    cw_cli_print_warnings (warnings);
  return saved;
}

gboolean
cw_cli_check_range (const char *option, int value, guint max, GError **error)
{
  return (value >= 1 && (guint) value <= max)
         || cw_fail (error, CW_ERROR_INVALID, _ ("%s must be from 1 to %u, not %d"), option, max,
                     value);
}

const CwLevel *
cw_cli_find_level (const CwPack *pack, int number, GError **error)
{
  if (pack->levels->len == 0)
    cw_fail (error, CW_ERROR_INVALID, _ ("the pack has no levels"));
  else if (number == CW_CLI_UNSET)
    cw_fail (error, CW_ERROR_INVALID, _ ("choose a level with --level, from 1 to %u"),
             pack->levels->len);
  else if (cw_cli_check_range ("--level", number, pack->levels->len, error))
    return cw_pack_level (pack, (guint) number - 1);
  return NULL;
}
