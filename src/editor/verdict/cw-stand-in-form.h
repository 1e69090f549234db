/* The dialog in which the designer chooses stand-ins. */
#pragma once

#include "editor/cw-window.h"
#include "formats/cw-format.h"

typedef void (*CwStandInsFunc) (gboolean chosen, gpointer data);

/* Whether there is anything to choose. */
gboolean cw_stand_in_form_can_help (const CwFormat *format, const CwPack *pack);
/* The stand-ins go into the document, as one undo step. */
void cw_stand_in_form_edit (CwWindow *window, const CwFormat *format);
/* They go into @copy, which must last until @done is called. */
void cw_stand_in_form_fit (CwWindow *window, const CwFormat *format, CwPack *copy,
                           CwStandInsFunc done, gpointer data);
