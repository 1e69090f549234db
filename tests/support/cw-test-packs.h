/* Packs of any size for each format, grown from the frozen ones. */
#pragma once

#include "support/cw-test-files.h"

constexpr int CW_TEST_USUAL_LEVELS = 20;

/* Returns: (transfer full): the frozen pack of the kit. */
CwPack *cw_test_frozen_pack (const char *kit);
/* Returns: (transfer full): a pack that @format can hold, @scale times the usual size. */
CwPack *cw_test_scaled_pack (const CwFormat *format, guint scale);
/* Returns: (transfer full): a pack with one level of @side × @side, tiled with a frozen one. */
CwPack *cw_test_wide_pack (const char *kit, int side);
