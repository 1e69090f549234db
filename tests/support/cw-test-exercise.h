/* What must hold for any bytes at all. The fuzzer looks for a file that breaks it. */
#pragma once

#include "formats/cw-format.h"

/* Gives @bytes to the reader of @format, which must return either a pack or an error. A pack must
 * load again once it is saved, as XML and as @format, and must be safe to lay out and play.
 * Returns: whether there was a pack. */
gboolean cw_test_exercise (const CwFormat *format, GBytes *bytes);

/* Returns: the format with this id, which must exist. */
const CwFormat *cw_test_format (const char *id);
