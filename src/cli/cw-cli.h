/* The commands of cavewright-cli, and what they share. */
#pragma once

#include "formats/cw-format.h"

#include <glib/gi18n.h>
#include <stdio.h>

typedef enum
{
  CW_EXIT_DONE,
  CW_EXIT_CHECK_FAILED,
  CW_EXIT_BAD_INPUT,
  CW_EXIT_UNKNOWN,
} CwExit;

typedef struct
{
  const char *name;
  const char *operands;        /* their names between spaces, like "IN OUT" */
  const char *summary;         /* a message id, as are the options' descriptions */
  const GOptionEntry *options; /* may be NULL */
  void (*set_defaults) (void); /* before the options are read; may be NULL */
  /* Is given exactly its operands. If it sets @error, that is printed, and the exit status is
   * CW_EXIT_BAD_INPUT whatever it returns. */
  CwExit (*run) (char **operands, GError **error);
} CwCommand;

extern const CwCommand cw_check_command;
extern const CwCommand cw_convert_command;
extern const CwCommand cw_info_command;
extern const CwCommand cw_play_command;
extern const CwCommand cw_render_command;

/* The value of a numeric option that was not given. */
#define CW_CLI_UNSET G_MININT

/* These two print any warnings. */
CwPack *cw_cli_load (const char *path, GError **error);
gboolean cw_cli_save (const CwPack *pack, const char *path, GError **error);

/* Checks that @value, of the option called @option, is from 1 to @max. */
gboolean cw_cli_check_range (const char *option, int value, guint max, GError **error);
/* Returns: the level that --level @number names, or NULL. */
const CwLevel *cw_cli_find_level (const CwPack *pack, int number, GError **error);

/* Prints a line for people, without the control characters that a file may have put in it. */
void cw_cli_print (FILE *stream, const char *format, ...) G_GNUC_PRINTF (2, 3);
void cw_cli_print_warnings (const GPtrArray *warnings);
