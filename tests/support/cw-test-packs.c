#include "support/cw-test-packs.h"

#include "engine/cw-layout.h"

CwPack *
cw_test_frozen_pack (const char *kit)
{
  g_autofree char *path = g_strconcat (CW_SOURCE_DIR "/tests/frozen/", kit, ".xml", NULL);

  return cw_test_load_pack (path);
}

/* A property list has definitions where other formats have levels. */
static CwPack *
define_gnats (guint n_gnats)
{
  g_autoptr (GString) text = g_string_new ("<array>");

  for (guint i = 0; i < n_gnats; i++)
    g_string_append (text, "<dict><key>class</key><string>BFGnat</string>"
                           "<key>moveSpeed</key><real>0.004</real></dict>");
  return cw_test_parse_pack ("pack.plist", g_string_append (text, "</array>")->str);
}

static void
drop_unwritable_levels (CwPack *pack, const CwFormat *format)
{
  for (guint i = pack->levels->len; i-- > 0;)
    {
      g_autoptr (CwPack) alone = cw_pack_extract (pack, cw_pack_level (pack, i));
      g_autofree char *name = g_strconcat ("pack", format->extensions[0], NULL);
      g_autoptr (GBytes) bytes = cw_pack_save_bytes (alone, name, NULL, NULL);

      if (!bytes)
        g_ptr_array_remove_index (pack->levels, i);
    }
  g_assert_cmpuint (pack->levels->len, >, 0);
}

CwPack *
cw_test_scaled_pack (const CwFormat *format, guint scale)
{
  if (g_str_equal (format->id, "plist"))
    return define_gnats (CW_TEST_USUAL_LEVELS * scale);

  CwPack *pack = cw_test_frozen_pack (format->kit ? format->kit : "boulder-dash");
  drop_unwritable_levels (pack, format);
  for (guint i = 0; pack->levels->len < CW_TEST_USUAL_LEVELS * scale; i++)
    g_ptr_array_add (pack->levels, cw_level_copy (cw_pack_level (pack, i)));
  return pack;
}

CwPack *
cw_test_wide_pack (const char *kit, int side)
{
  CwPack *pack = cw_test_frozen_pack (kit);
  g_autoptr (CwCanvas) tile = cw_lay_out (pack, cw_pack_level (pack, 0), 1, 0);
  CwLevel *level = cw_level_new ("Wide", side, side);
  CwPiece *map = cw_level_ensure_layer (level, CW_LAYER_MAP, pack->kit->empty);

  for (int i = 0; i < side * side; i++)
    map[i] = tile->cells[i / side % tile->height * tile->width + i % side % tile->width];
  g_ptr_array_set_size (pack->levels, 0);
  g_ptr_array_add (pack->levels, level);
  return pack;
}
