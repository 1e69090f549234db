#include "formats/xml/cw-kit-file.h"

#include "base/cw-error.h"
#include "base/cw-file.h"
#include "base/cw-text.h"
#include "formats/xml/cw-xml.h"

#include <glib/gi18n.h>

CwPack *
cw_kit_file_start_pack (const CwRegistry *registry, const char *path, GError **error)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autoptr (CwKit) kit = cw_xml_load_kit (registry, path, name, error);
  CwPack *pack = kit ? cw_pack_new (kit) : NULL;

  /* A name that is not UTF-8 cannot be written in a pack. */
  if (pack && g_utf8_validate (name, -1, NULL))
    pack->kit_file = g_steal_pointer (&name);
  else if (pack)
    pack->kit_embedded = TRUE;
  return pack;
}

static gboolean
holds_pack (const char *path)
{
  g_autoptr (GBytes) bytes =
      g_file_test (path, G_FILE_TEST_IS_REGULAR) ? cw_file_read (path, NULL) : NULL;
  const char *guess = NULL;
  g_autofree char *text = bytes ? cw_text_decode (bytes, &guess, NULL) : NULL;

  return text && cw_format_xml.recognise (text);
}

static char *
suggest_id (const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);

  *strrchr (name, '.') = '\0';
  return g_strcanon (g_str_to_ascii (*name ? name : "kit", "C"),
                     G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_", '-');
}

static CwKit *
make_kit (const CwPack *pack, const CwKitDetails *details, const char *path)
{
  g_autoptr (CwPack) old = cw_kit_file_start_pack (pack->kit->registry, path, NULL);
  g_autofree char *id = old ? g_strdup (old->kit->id) : suggest_id (path);
  const char *name = details->name ? details->name : pack->name;
  CwKit *kit = cw_kit_new_from_pack (pack, id, *name ? name : id);

  if (old)
    kit->revision = MIN (old->kit->revision, G_MAXINT32 - 1) + 1;
  kit->description =
      g_strdup (details->description ? details->description : pack->kit->description);
  if (details->level_template)
    {
      g_clear_pointer (&kit->level_template, cw_level_free);
      kit->level_template = cw_level_copy (details->level_template);
      g_ptr_array_set_size (kit->level_template->runs, 0);
    }
  return kit;
}

static gboolean
check_path (const char *path, GError **error)
{
  g_autofree char *lower = g_ascii_strdown (path, -1);

  if (!g_str_has_suffix (lower, cw_format_xml.extensions[0]))
    cw_fail (error, CW_ERROR_INVALID, _ ("the name of a kit file must end in .xml"));
  else if (holds_pack (path))
    cw_fail (error, CW_ERROR_INVALID, _ ("this file is a pack, and a kit would lose its levels"));
  else
    return TRUE;
  cw_error_locate (error, path, 0);
  return FALSE;
}

gboolean
cw_kit_file_save (const CwPack *pack, const CwKitDetails *details, const char *path, GError **error)
{
  if (!check_path (path, error))
    return FALSE;

  g_autoptr (CwKit) kit = make_kit (pack, details, path);
  char *text = cw_xml_write_kit (kit);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));
  return cw_file_write (path, bytes, error);
}
