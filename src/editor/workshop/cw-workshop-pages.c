/* The workshop's pages, in the order of their tabs. A new page is a line here, and an entry for
 * "win.workshop-page" in ui/gtk/menus.ui. */
#include "editor/workshop/cw-workshop-private.h"

#include <glib/gi18n.h>

const CwWorkshopPage cw_workshop_pages[] = {
  { "attributes", N_ ("Attributes"), cw_attributes_page_new },
  { NULL },
};
