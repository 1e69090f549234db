/* Loading and saving through the table of formats. */
#include "formats/cw-format.h"

#include "base/cw-error.h"
#include "base/cw-file.h"
#include "base/cw-text.h"

#include <glib/gi18n.h>

constexpr int MAX_LOSSES_SHOWN = 20;

static gboolean
has_extension (const CwFormat *format, const char *path)
{
  const char *dot = strrchr (path, '.');

  for (const char *const *extension = format->extensions; dot && *extension; extension++)
    if (g_ascii_strcasecmp (dot, *extension) == 0)
      return TRUE;
  return FALSE;
}

static const CwFormat *
fail_unknown_extension (const char *path, GError **error)
{
  g_autoptr (GPtrArray) known = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (const CwFormat *const *format = cw_formats; *format; format++)
    for (const char *const *extension = (*format)->extensions; *extension; extension++)
      if (!g_ptr_array_find_with_equal_func (known, *extension, g_str_equal, NULL))
        g_ptr_array_add (known, (gpointer) *extension);

  g_autofree char *list = g_strjoinv (" ", (char **) known->pdata);
  cw_fail_at (error, CW_ERROR_INVALID, path, 0, _ ("the file's name must end in one of: %s"), list);
  return NULL;
}

/* A file that nothing recognises goes to a reader all the same, to be told what is wrong. */
static const CwFormat *
format_for_loading (const char *path, const char *text, GError **error)
{
  const CwFormat *likeliest = NULL;

  for (const CwFormat *const *entry = cw_formats; *entry; entry++)
    {
      const CwFormat *format = *entry;

      if (!format->read || !has_extension (format, path))
        continue;
      if (format->recognise && format->recognise (text))
        return format;
      if (!likeliest || (likeliest->recognise && !format->recognise))
        likeliest = format;
    }
  return likeliest ? likeliest : fail_unknown_extension (path, error);
}

const CwFormat *
cw_format_for_kit (const char *kit)
{
  for (const CwFormat *const *format = cw_formats; *format; format++)
    if (g_strcmp0 ((*format)->kit, kit) == 0)
      return *format;
  return NULL;
}

const CwFormat *
cw_format_for_saving (const char *path, const CwPack *pack, GError **error)
{
  const CwFormat *likeliest = NULL;

  for (const CwFormat *const *entry = cw_formats; *entry; entry++)
    {
      const CwFormat *format = *entry;

      if (!format->write || !has_extension (format, path))
        continue;
      if (!format->kit || g_str_equal (format->kit, pack->kit->id))
        return format;
      if (!likeliest)
        likeliest = format;
    }
  return likeliest ? likeliest : fail_unknown_extension (path, error);
}

CwPack *
cw_pack_load_bytes (const CwRegistry *registry, const char *path, GBytes *bytes,
                    GPtrArray *warnings, GError **error)
{
  const char *guess = NULL;
  g_autofree char *text = cw_text_decode (bytes, &guess, error);

  if (!text)
    {
      cw_error_locate (error, path, 0);
      return NULL;
    }
  const CwFormat *format = format_for_loading (path, text, error);
  if (!format)
    return NULL;
  if (guess)
    cw_warn (warnings, path, 0, _ ("the file is not Unicode, and was read as %s"), guess);
  return format->read (&(CwSource){ registry, path, bytes, text, warnings }, error);
}

CwPack *
cw_pack_load (const CwRegistry *registry, const char *path, GPtrArray *warnings, GError **error)
{
  g_autoptr (GBytes) bytes = cw_file_read (path, error);

  return bytes ? cw_pack_load_bytes (registry, path, bytes, warnings, error) : NULL;
}

static gboolean
check_losses (const CwFormat *format, const CwPack *pack, const char *path, GPtrArray *warnings,
              GError **error)
{
  g_autoptr (GArray) losses = cw_format_find_losses (format, pack);
  g_autoptr (GString) faults = g_string_new (NULL);
  guint n_faults = 0;

  for (guint i = 0; i < losses->len; i++)
    {
      const CwLoss *loss = &g_array_index (losses, CwLoss, i);
      g_autofree char *description = cw_loss_describe (loss, pack);

      if (!loss->alters_play)
        cw_warn (warnings, path, 0, "%s", description);
      else if (n_faults++ < MAX_LOSSES_SHOWN)
        g_string_append_printf (faults, "\n  %s", description);
    }
  if (n_faults == 0)
    return TRUE;
  if (n_faults > MAX_LOSSES_SHOWN)
    g_string_append_printf (
        faults, ngettext ("\n  and %u more", "\n  and %u more", n_faults - MAX_LOSSES_SHOWN),
        n_faults - MAX_LOSSES_SHOWN);
  return cw_fail_at (error, CW_ERROR_INEXPRESSIBLE, path, 0,
                     _ ("nothing was written, because as %s the pack would play differently:%s"),
                     _ (format->label), faults->str);
}

static gboolean
check_size (gsize n_bytes, const char *path, GError **error)
{
  if (n_bytes <= CW_MAX_FILE_BYTES)
    return TRUE;
  return cw_fail_at (error, CW_ERROR_LIMIT, path, 0,
                     _ ("nothing was written, because the file would be over the limit of %d MiB"),
                     CW_MAX_FILE_BYTES >> 20);
}

/* A few levels without maps can stand for more cells than there is memory. */
static gsize
count_least_bytes (const CwFormat *format, const CwPack *pack)
{
  gsize n_bytes = 0;

  for (guint i = 0; format->spells_cells && i < pack->levels->len; i++)
    n_bytes += (gsize) cw_pack_level (pack, i)->width * cw_pack_level (pack, i)->height;
  return n_bytes;
}

GBytes *
cw_pack_save_bytes (const CwPack *pack, const char *path, GPtrArray *warnings, GError **error)
{
  const CwFormat *format = cw_format_for_saving (path, pack, error);
  g_autoptr (GString) text = g_string_new (NULL);

  if (!format || !check_size (count_least_bytes (format, pack), path, error)
      || !check_losses (format, pack, path, warnings, error)
      || !format->write (pack, path, text, error) || !check_size (text->len, path, error))
    return NULL;
  return g_string_free_to_bytes (g_steal_pointer (&text));
}

gboolean
cw_pack_save (const CwPack *pack, const char *path, GPtrArray *warnings, GError **error)
{
  g_autoptr (GBytes) bytes = cw_pack_save_bytes (pack, path, warnings, error);

  return bytes && cw_file_write (path, bytes, error);
}
