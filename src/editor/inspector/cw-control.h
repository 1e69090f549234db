/* The control for one value of an attribute: a switch, a number, a menu, an entry or a picker.
 *
 * Signals:
 *   edited (const char *word)    the designer changed it
 */
#pragma once

#include "editor/cw-document.h"

#include <adwaita.h>

#define CW_TYPE_CONTROL (cw_control_get_type ())
G_DECLARE_FINAL_TYPE (CwControl, cw_control, CW, CONTROL, AdwBin)

/* @attribute must outlive it. */
GtkWidget *cw_control_new (CwDocument *document, const CwAttribute *attribute);

/* For an actor: the designer may then choose neither a state nor "none". */
void cw_control_want_plain_actor (CwControl *control);

/* The value at one difficulty, as the model spells it. */
const char *cw_control_get_word (CwControl *control);
void cw_control_set_word (CwControl *control, const char *word);
