/* cavewright, the editor. */
#include "base/cw-locale.h"
#include "editor/cw-application.h"

int
main (int argc, char **argv)
{
  cw_locale_init ();

  g_autoptr (CwApplication) application = cw_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
