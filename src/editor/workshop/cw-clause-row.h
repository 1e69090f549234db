/* One line of a reaction: "When", "If" or "Then", a menu of the kinds, and a control for each of
 * the kind's attributes.
 *
 * Signals:
 *   replaced (const CwClauseKind *)                    NULL if it is to be removed
 *   edited (const CwAttribute *, const char *word)     a valid value
 */
#pragma once

#include "editor/cw-document.h"

#include <gtk/gtk.h>

#define CW_TYPE_CLAUSE_ROW (cw_clause_row_get_type ())
G_DECLARE_FINAL_TYPE (CwClauseRow, cw_clause_row, CW, CLAUSE_ROW, GtkBox)

/* @index is its place among the reaction's clauses of that @role. */
CwClauseRow *cw_clause_row_new (CwDocument *document, CwClauseRole role, guint index,
                                const CwClauseKind *kind);
/* @clause is of the row's kind. */
void cw_clause_row_show (CwClauseRow *row, const CwClause *clause);

typedef void (*CwKindFunc) (gpointer data, const CwClauseKind *kind);

/* Makes @button open a list of the kinds of @role, each with its help. */
void cw_menu_button_offer_kinds (GtkMenuButton *button, CwClauseRole role, CwKindFunc chosen,
                                 gpointer data);
