/* Listing what a format cannot hold of a pack. */
#include "formats/cw-format.h"
#include "formats/cw-kits.h"
#include "formats/xml/cw-xml.h"

#include <glib/gi18n.h>

CwLoss *
cw_losses_add (GArray *losses, int level, const char *actor, gboolean alters_play,
               const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  CwLoss loss = { level, g_intern_string (actor), alters_play,
                  g_strdup_vprintf (format, arguments) };
  va_end (arguments);
  g_array_append_val (losses, loss);
  return &g_array_index (losses, CwLoss, losses->len - 1);
}

static void
clear_loss (gpointer loss)
{
  g_free (((CwLoss *) loss)->message);
}

/* A kit that is embedded or in a file may have taken a built-in kit's id. */
static gboolean
has_built_in_kit (const CwPack *pack)
{
  const CwKit *built_in = cw_kits_get (pack->kit->registry, pack->kit->id, NULL);

  if (!built_in || built_in == pack->kit)
    return built_in != NULL;

  g_autofree char *ours = cw_xml_write_kit (built_in);
  g_autofree char *theirs = cw_xml_write_kit (pack->kit);
  return g_str_equal (ours, theirs);
}

GArray *
cw_format_find_losses (const CwFormat *format, const CwPack *pack)
{
  GArray *losses = g_array_new (FALSE, FALSE, sizeof (CwLoss));

  g_array_set_clear_func (losses, clear_loss);
  if (format->kit && !g_str_equal (format->kit, pack->kit->id))
    cw_losses_add (losses, -1, NULL, TRUE, _ ("%s holds only the kit “%s”, not “%s”"),
                   _ (format->label), format->kit, pack->kit->id);
  else if (format->kit && !has_built_in_kit (pack))
    cw_losses_add (
        losses, -1, NULL, TRUE,
        _ ("%s holds only the built-in kit “%s”, and the pack has its own, which differs"),
        _ (format->label), format->kit);
  else if (format->find_losses)
    format->find_losses (pack, losses);
  return losses;
}

char *
cw_loss_describe (const CwLoss *loss, const CwPack *pack)
{
  if (loss->level < 0)
    return g_strdup (loss->message);
  return g_strdup_printf (_ ("level %d (%s): %s"), loss->level + 1,
                          cw_pack_level (pack, (guint) loss->level)->name, loss->message);
}
