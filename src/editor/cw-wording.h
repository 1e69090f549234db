/* Pieces, attributes and values in the words that people read. It needs no display. */
#pragma once

#include "model/cw-pack.h"

/* Returns: (transfer full): the actor's translated name, with the state if it has others. */
char *cw_piece_describe (const CwPack *pack, CwPiece piece);
/* Returns: (transfer full): "Any way" for the choice "any-way". */
char *cw_choice_describe (const char *name);
/* Returns: (transfer full): a value as people read it, such as "25%" or "Steel wall". */
char *cw_value_describe (const CwPack *pack, const CwAttribute *attribute, const char *text);
/* Returns: (transfer full): "Time (s)" for the @label "Time". */
char *cw_attribute_label_with_unit (const CwAttribute *attribute, const char *label);
