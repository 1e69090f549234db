/* The workshop's pages, in the order of their tabs. A new page is a line here, and an entry for
 * "win.workshop-page" in ui/gtk/menus.ui. */
#include "editor/kit/cw-kit-page.h"
#include "editor/sprites/cw-sprite-page.h"
#include "editor/workshop/cw-workshop-private.h"

#include <glib/gi18n.h>

const CwWorkshopPage cw_workshop_pages[] = {
  { "attributes", N_ ("Attributes"), cw_attributes_page_new },
  { "reactions", N_ ("Reactions"), cw_reactions_page_new },
  { "sprites", N_ ("Sprites"), cw_sprite_page_new, .wide = TRUE },
  { "kit", N_ ("Kit"), cw_kit_page_new, .wide = TRUE, .about_kit = TRUE },
  { NULL },
};
