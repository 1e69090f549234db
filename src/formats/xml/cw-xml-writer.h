/* What the files that write our documents share. Each adds to a tree of elements. */
#pragma once

#include "formats/xml/cw-xml-legend.h"
#include "formats/xml/cw-xml-node.h"

/* cw-xml-notes.c. Foreign text comes last, because comments attach to what is there. */
void cw_xml_write_details (CwXmlNode *node, const CwNotes *notes);
void cw_xml_write_foreign (CwXmlNode *node, const CwNotes *notes);

/* cw-xml-write-level.c */
void cw_xml_write_settings (CwXmlNode *node, const CwSettings *settings);
void cw_xml_write_requirements (CwXmlNode *node, const GPtrArray *requirements);
void cw_xml_write_level (CwXmlNode *parent, const CwXmlSymbols *symbols, const CwLevel *level);

/* cw-xml-reactions.c */
void cw_xml_write_reaction (CwXmlNode *parent, const CwReaction *reaction);
