/* Validation against schemas/cavewright.xsd. */
#pragma once

#include "formats/xml/cw-xml-node.h"

constexpr int CW_XML_FORMAT = 1;

/* cw_xml_parse (), which also refuses a newer format, a pack past a limit, and whatever the schema
 * does not allow. */
CwXmlNode *cw_xml_parse_valid (GBytes *bytes, int *line, GError **error);
