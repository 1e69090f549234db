/* The application: its windows, and the preferences that they share. */
#pragma once

#include <adwaita.h>

#define CW_APPLICATION_ID "org.cavewright.Cavewright"
/* The resource path of a file in ui/. */
#define CW_UI_RESOURCE(name) "/org/cavewright/Cavewright/" name

#define CW_TYPE_APPLICATION (cw_application_get_type ())
G_DECLARE_FINAL_TYPE (CwApplication, cw_application, CW, APPLICATION, AdwApplication)

CwApplication *cw_application_new (void);

/* Returns: (transfer none): the keys of data/org.cavewright.Cavewright.gschema.xml. */
GSettings *cw_preferences (void);
/* Returns: (transfer none): a menu of ui/gtk/menus.ui, which every window shares. */
GMenu *cw_shared_menu (const char *id);
