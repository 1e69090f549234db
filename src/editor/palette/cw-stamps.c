#include "editor/palette/cw-stamps.h"

#include "editor/cw-application.h"

GStrv
cw_stamps_list (const CwPack *pack)
{
  g_autoptr (GStrvBuilder) texts = g_strv_builder_new ();
  g_autoptr (GVariantIter) iter = NULL;
  const char *kit, *text;

  g_settings_get (cw_preferences (), CW_STAMPS_KEY, "a(ss)", &iter);
  while (g_variant_iter_next (iter, "(&s&s)", &kit, &text))
    if (g_str_equal (kit, pack->kit->id))
      g_strv_builder_add (texts, text);
  return g_strv_builder_end (texts);
}

gboolean
cw_stamps_contain (const CwPack *pack, const CwPatch *stamp)
{
  g_auto (GStrv) texts = cw_stamps_list (pack);
  g_autofree char *text = texts[0] ? cw_patch_to_text (stamp, pack) : NULL;

  return text && g_strv_contains ((const char *const *) texts, text);
}

void
cw_stamps_set_kept (const CwPack *pack, const CwPatch *stamp, gboolean kept)
{
  g_autofree char *own_text = cw_patch_to_text (stamp, pack);
  g_autoptr (GVariantIter) iter = NULL;
  g_auto (GVariantBuilder) stamps = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(ss)"));
  const char *kit, *text;

  g_settings_get (cw_preferences (), CW_STAMPS_KEY, "a(ss)", &iter);
  while (g_variant_iter_next (iter, "(&s&s)", &kit, &text))
    if (!g_str_equal (kit, pack->kit->id) || !g_str_equal (text, own_text))
      g_variant_builder_add (&stamps, "(ss)", kit, text);
  if (kept)
    g_variant_builder_add (&stamps, "(ss)", pack->kit->id, own_text);
  g_settings_set_value (cw_preferences (), CW_STAMPS_KEY, g_variant_builder_end (&stamps));
}
