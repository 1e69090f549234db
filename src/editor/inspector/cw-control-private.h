/* Shared by the files that make up the controls. */
#pragma once

#include "editor/inspector/cw-control.h"

struct _CwControl
{
  AdwBin parent;

  CwDocument *document;
  const CwAttribute *attribute;
  char *word;
  gboolean wants_plain_actor;
  gboolean showing; /* the change is ours, not the designer's */
  GtkWidget *input; /* what takes the focus */
  GtkWidget *label, *picture;
};

typedef struct
{
  /* Sets the control's input. Returns: (transfer floating): that, or a widget that holds it. */
  GtkWidget *(*create) (CwControl *control);
  void (*show) (CwControl *control);
} CwControlKind;

/* cw-control-menus.c */
extern const CwControlKind cw_menu_control, cw_counter_control;

void cw_control_commit (CwControl *control, const char *word);
gint32 cw_control_get_number (const CwControl *control);
GtkWidget *cw_control_create_entry (CwControl *control);
void cw_control_show_entry (CwControl *control);
