#include "support/cw-test-formats.h"

#include "base/cw-error.h"

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (((const CwSetting *) a)->name, ((const CwSetting *) b)->name);
}

/* The order of details means nothing, and a format may have its own. */
static char *
write_xml (const CwPack *pack)
{
  g_autoptr (CwPack) copy = cw_pack_copy (pack);

  g_array_sort (copy->notes.details, compare_names);
  for (guint i = 0; i < copy->levels->len; i++)
    g_array_sort (cw_pack_level (copy, i)->notes.details, compare_names);
  return cw_test_write_pack (copy, "pack.xml");
}

char *
cw_test_assert_round_trip (const CwPack *pack, const char *name)
{
  g_autofree char *xml = write_xml (pack);
  g_autoptr (CwPack) from_xml = cw_test_parse_pack ("pack.xml", xml);
  char *first = cw_test_write_pack (from_xml, name);
  g_autoptr (CwPack) again = cw_test_parse_pack (name, first);
  g_autofree char *xml_again = write_xml (again);
  g_autofree char *second = cw_test_write_pack (again, name);

  g_assert_cmpstr (xml_again, ==, xml);
  g_assert_cmpstr (second, ==, first);
  return first;
}

void
cw_test_assert_refused (const char *name, const char *text, const char *message)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (cw_test_try_pack (name, text, NULL, &error));
  cw_assert_contains (error->message, message);
}

void
cw_test_assert_inexpressible (const char *xml, const char *name, const char *message)
{
  g_autoptr (CwPack) pack = cw_test_parse_pack ("pack.xml", xml);
  g_autoptr (GError) error = NULL;

  g_assert_null (cw_pack_save_bytes (pack, name, NULL, &error));
  g_assert_error (error, CW_ERROR, CW_ERROR_INEXPRESSIBLE);
  cw_assert_contains (error->message, message);
}
