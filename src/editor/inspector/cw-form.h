/* A form that shows a sheet and changes the document through it. It builds only the rows that can
 * be seen, and keeps them for the next sheet that has the same attributes. */
#pragma once

#include "editor/inspector/cw-sheet.h"

#include <gtk/gtk.h>

typedef void (*CwSheetFunc) (CwSheet *sheet, gpointer data);

#define CW_TYPE_FORM (cw_form_get_type ())
G_DECLARE_FINAL_TYPE (CwForm, cw_form, CW, FORM, GtkBox)

/* @fill is called whenever the document has changed; cw_refresh_queue () asks for another call. A
 * @roomy form has its help under each label, and a narrow one in tooltips. */
CwForm *cw_form_new (CwDocument *document, gboolean roomy, CwSheetFunc fill, gpointer data);

/* Shows only the fields that match, whatever section they are in. */
void cw_form_set_search (CwForm *form, const char *text);
/* Whether a change is for the document's difficulty alone. */
void cw_form_set_one_difficulty (CwForm *form, gboolean one);
