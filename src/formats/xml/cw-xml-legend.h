/* How the cells of a level are spelt: by their actors' symbols, or by codes from a legend. */
#pragma once

#include "model/cw-pack.h"

#define CW_XML_NO_PIECE '_'
constexpr int CW_XML_MAX_CODE_LENGTH = 4;
#define CW_XML_CODE_BYTES (CW_XML_MAX_CODE_LENGTH * 4 + 1)

/* The elements, by CwLayer. */
extern const char *const cw_xml_layer_names[CW_N_LAYERS];
/* The attribute that every shape has. */
extern const CwAttribute cw_xml_difficulties;

/* The symbols of a pack's actors. Where two clash, the later actor's wins. */
typedef struct CwXmlSymbols CwXmlSymbols;

CwXmlSymbols *cw_xml_symbols_new (const CwPack *pack);
void cw_xml_symbols_free (CwXmlSymbols *symbols);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwXmlSymbols, cw_xml_symbols_free)

/* Returns: CW_NO_PIECE if @symbol stands for nothing. */
CwPiece cw_xml_symbols_find (const CwXmlSymbols *symbols, gunichar symbol);

typedef struct
{
  GHashTable *codes; /* by piece: for all that the level's layers hold, CW_NO_PIECE included */
  GArray *keys;      /* of CwPiece, in order of their text: those that are not spelt by a symbol */
} CwXmlLegend;

/* A piece's code depends as little as can be on what else is in the level. */
CwXmlLegend *cw_xml_legend_new (const CwXmlSymbols *symbols, const CwLevel *level);
void cw_xml_legend_free (CwXmlLegend *legend);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwXmlLegend, cw_xml_legend_free)
