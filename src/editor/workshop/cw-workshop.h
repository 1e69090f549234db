/* The actor workshop. The actor being worked on is always the document's brush. */
#pragma once

#include "editor/cw-window.h"

/* A page in the middle of the workshop. To add one, see cw-workshop-pages.c. */
typedef struct
{
  const char *name;  /* the target of "win.workshop-page" */
  const char *title; /* a message id */
  /* Is called when the page is first shown. The page follows the document by itself. */
  GtkWidget *(*create) (CwWindow *window);
  gboolean wide;      /* it also takes the room of the sandbox and the XML */
  gboolean about_kit; /* rather than an actor, so the actors and their heading are hidden */
} CwWorkshopPage;

/* Ends with an entry that has no name. */
extern const CwWorkshopPage cw_workshop_pages[];

void cw_workshop_attach (CwWindow *window);
/* Opens the workshop on a page, or for NULL on the one that it was left at. */
void cw_workshop_show (CwWindow *window, const char *page);
