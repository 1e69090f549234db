/* One field of a form: its label, a note, a reset button and a control.
 *
 * Signals:
 *   edited (const char *word)    NULL for a reset
 */
#pragma once

#include "editor/inspector/cw-sheet.h"

#include <gtk/gtk.h>

#define CW_TYPE_FORM_ROW (cw_form_row_get_type ())
G_DECLARE_FINAL_TYPE (CwFormRow, cw_form_row, CW, FORM_ROW, GtkBox)

CwFormRow *cw_form_row_new (CwDocument *document, const CwAttribute *attribute, gboolean roomy);
const CwAttribute *cw_form_row_get_attribute (CwFormRow *row);

/* @field must last until the row is given another. */
void cw_form_row_set_field (CwFormRow *row, const CwField *field);
const CwField *cw_form_row_get_field (CwFormRow *row);
/* Says why the last change was refused, in place of the note. */
void cw_form_row_show_error (CwFormRow *row, const char *message);
