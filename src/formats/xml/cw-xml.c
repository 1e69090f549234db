/* The table entry of our own format. */
#include "formats/xml/cw-xml.h"

#include <glib/gi18n.h>

static gboolean
recognise (const char *text)
{
  return strstr (text, "<pack") != NULL;
}

const CwFormat cw_format_xml = {
  .id = "xml",
  .label = N_ ("Cavewright pack"),
  .extensions = (const char *const[]){ ".xml", NULL },
  .recognise = recognise,
  .read = cw_xml_read_pack,
  .write = cw_xml_write_pack,
};
