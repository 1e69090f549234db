/* Assertions that the tests of several formats share. */
#pragma once

#include "support/cw-test-files.h"

/* Takes @pack through XML to a file called @name, reads that, and requires the same pack and a
 * second export that is identical. Returns: (transfer full): the export. */
char *cw_test_assert_round_trip (const CwPack *pack, const char *name);

/* Reading @text as a file called @name must fail with a message that contains @message. */
void cw_test_assert_refused (const char *name, const char *text, const char *message);
/* So must saving the pack in @xml as a file called @name. */
void cw_test_assert_inexpressible (const char *xml, const char *name, const char *message);
