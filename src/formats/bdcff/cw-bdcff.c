/* BDCFF's entry in the table of formats. */
#include "formats/bdcff/cw-bdcff.h"

#include "formats/bdcff/cw-bdcff-elements.h"

#include <glib/gi18n.h>

static const char *const extensions[] = { ".bd", NULL };

const CwFormat cw_format_bdcff = {
  .id = CW_BDCFF_ID,
  .label = N_ ("Boulder Dash caves (BDCFF)"),
  .extensions = extensions,
  .kit = CW_BDCFF_KIT,
  .read = cw_bdcff_read,
  .write = cw_bdcff_write,
  .find_losses = cw_bdcff_find_losses,
  .name_piece = cw_bdcff_element_name,
};
