/* Packs from BDCFF text and back, for tests. */
#include "support/cw-test-bdcff.h"

#include "engine/cw-layout.h"
#include "formats/bdcff/cw-bdcff-elements.h"

CwPack *
cw_test_bdcff_read (const char *text, char **warnings)
{
  g_autoptr (GPtrArray) messages = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autoptr (GError) error = NULL;
  CwPack *pack = cw_test_try_pack ("t.bd", text, messages, &error);
  g_autofree char *lines = g_strjoinv ("\n", (char **) messages->pdata);

  g_assert_no_error (error);
  if (warnings)
    *warnings = g_steal_pointer (&lines);
  else
    g_assert_cmpstr (lines, ==, "");
  return pack;
}

char *
cw_test_bdcff_write (const CwPack *pack)
{
  static const char *const ways[] = { "t.bd", "t.xml" };
  char *first = cw_test_write_pack (pack, "t.bd");

  for (guint i = 0; i < G_N_ELEMENTS (ways); i++)
    {
      g_autofree char *saved = cw_test_write_pack (pack, ways[i]);
      g_autoptr (CwPack) again = cw_test_parse_pack (ways[i], saved);
      g_autofree char *second = cw_test_write_pack (again, "t.bd");

      g_assert_cmpstr (first, ==, second);
    }
  return first;
}

char *
cw_test_bdcff_picture (const CwPack *pack, int difficulty, gint32 seed)
{
  g_autoptr (CwCanvas) canvas = cw_lay_out (pack, cw_pack_level (pack, 0), difficulty, seed);
  GString *picture = g_string_new (NULL);

  for (int i = 0; i < canvas->width * canvas->height; i++)
    {
      char code = cw_bdcff_element_code (canvas->cells[i]);

      g_string_append_c (picture, code ? code : '?');
      if ((i + 1) % canvas->width == 0)
        g_string_append_c (picture, '\n');
    }
  return g_string_free (picture, FALSE);
}
