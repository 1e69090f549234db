/* What the lists of levels and shapes share: rows that are selected one at a time, dragged into
 * another order, and have a menu. A row is known only by its index. */
#pragma once

#include <gtk/gtk.h>

typedef struct
{
  GtkWidget *(*create_row) (gpointer data);
  void (*update_row) (GtkWidget *row, guint index, gpointer data);
  /* The designer chose a row, or dragged one so that it should end up at @to. */
  void (*select) (guint index, gpointer data);
  void (*move) (guint from, guint to, gpointer data);
  const char *label;   /* a message id: the list's accessible name */
  const char *menu_id; /* in ui/gtk/menus.ui */
} CwRowListKind;

#define CW_TYPE_ROW_LIST (cw_row_list_get_type ())
G_DECLARE_FINAL_TYPE (CwRowList, cw_row_list, CW, ROW_LIST, GtkWidget)

CwRowList *cw_row_list_new (const CwRowListKind *kind, gpointer data);

/* Also updates every row that there is a widget for. */
void cw_row_list_set_length (CwRowList *list, guint length);
void cw_row_list_update_row (CwRowList *list, guint index);
/* Scrolls to the row. A negative @index selects none. */
void cw_row_list_select (CwRowList *list, int index);

/* The two lines of a row: GtkInscriptions, whose text never makes the list wider. */
GtkWidget *cw_row_title_new (void);
GtkWidget *cw_row_caption_new (void);
