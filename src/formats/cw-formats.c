/* The table of formats. Among those that share an extension, the first that recognises a file
 * reads it, and one with no way to recognise files comes into question last. */
#include "formats/cw-format.h"

#include "formats/bdcff/cw-bdcff.h"
#include "formats/lode-runner/cw-lode-runner.h"
#include "formats/plist/cw-plist.h"
#include "formats/robbo/cw-robbo.h"
#include "formats/sokoban/cw-sokoban.h"
#include "formats/tiled/cw-tiled.h"
#include "formats/xml/cw-xml.h"

/* clang-format off */
const CwFormat *const cw_formats[] = {
  &cw_format_xml,
  &cw_format_bdcff,
  &cw_format_lode_runner,
  &cw_format_plist,
  &cw_format_robbo,
  &cw_format_sokoban,
  &cw_format_tiled,
  NULL,
};
