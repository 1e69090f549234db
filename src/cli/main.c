/* cavewright-cli: finds the command, reads its options and reports its errors. */
#include "base/cw-error.h"
#include "base/cw-locale.h"
#include "cli/cw-cli.h"

#include <errno.h>
#include <locale.h>

#define PROGRAM "cavewright-cli"

static const CwCommand *const commands[] = {
  &cw_check_command, &cw_convert_command, &cw_info_command, &cw_play_command, &cw_render_command,
};

static void
print_help (FILE *stream)
{
  fprintf (stream, _ ("Usage: %s COMMAND [OPTION…] FILE…\n\n"), PROGRAM);
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    fprintf (stream, "  %-8s %-9s %s\n", commands[i]->name, commands[i]->operands,
             _ (commands[i]->summary));
  fprintf (stream, "\n%s\n", _ ("Formats:"));
  for (const CwFormat *const *format = cw_formats; *format; format++)
    {
      g_autofree char *extensions = g_strjoinv (" ", (char **) (*format)->extensions);

      fprintf (stream, "  %-18s %s\n", extensions, _ ((*format)->label));
    }
  fprintf (stream,
           _ ("\n“%s COMMAND --help” lists a command's options.\n"
              "Exit status: 0 done, 1 a check failed, 2 bad input or usage, 3 a verdict is "
              "unknown.\n"),
           PROGRAM);
}

static const CwCommand *
find_command (const char *name, GError **error)
{
  const char *names[G_N_ELEMENTS (commands) + 1] = { NULL };

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      names[i] = commands[i]->name;
      if (g_str_equal (names[i], name))
        return commands[i];
    }
  cw_fail (error, CW_ERROR_INVALID, _ ("there is no command “%s”; did you mean “%s”?"), name,
           cw_nearest_name (name, names));
  return NULL;
}

/* The first of @arguments is the command's name. */
static CwExit
run_command (const CwCommand *command, int n_arguments, char **arguments, GError **error)
{
  g_autofree char *name = g_strconcat (PROGRAM " ", command->name, NULL);
  g_autoptr (GOptionContext) context = g_option_context_new (command->operands);
  g_auto (GStrv) wanted = cw_split_words (command->operands);
  g_auto (GStrv) operands = NULL;
  const GOptionEntry remaining[] = {
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &operands }, { NULL }
  };

  g_set_prgname (name);
  g_option_context_set_summary (context, _ (command->summary));
  g_option_context_add_main_entries (context, remaining, GETTEXT_PACKAGE);
  if (command->set_defaults)
    command->set_defaults ();
  if (command->options)
    g_option_context_add_main_entries (context, command->options, GETTEXT_PACKAGE);
  if (!g_option_context_parse (context, &n_arguments, &arguments, error))
    return CW_EXIT_BAD_INPUT;
  if (operands && g_strv_length (operands) == g_strv_length (wanted))
    return command->run (operands, error);
  cw_fail (error, CW_ERROR_INVALID, _ ("Usage: %s [OPTION…] %s"), name, command->operands);
  return CW_EXIT_BAD_INPUT;
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  const CwCommand *command = NULL;
  CwExit status = CW_EXIT_DONE;

  cw_locale_init ();
  /* --time-limit 0.5 means the same in every script. */
  setlocale (LC_NUMERIC, "C");
  if (argc < 2)
    {
      print_help (stderr);
      return CW_EXIT_BAD_INPUT;
    }
  if (g_strv_contains ((const char *const[]){ "--help", "-h", "help", NULL }, argv[1]))
    print_help (stdout);
  else if (g_str_equal (argv[1], "--version"))
    puts (PROGRAM " " CW_VERSION);
  else
    command = find_command (argv[1], &error);
  if (command)
    status = run_command (command, argc - 1, argv + 1, &error);

  if (!error && (fflush (stdout) != 0 || ferror (stdout)))
    cw_fail (&error, CW_ERROR_INVALID, _ ("the output cannot be written: %s"), g_strerror (errno));
  if (error)
    cw_cli_print (stderr, "%s", error->message);
  return error ? CW_EXIT_BAD_INPUT : (int) status;
}
