/* A searchable list of a pack's actors, with their sprites.
 *
 * Signals:
 *   chosen (const char *text, gboolean done)    @done unless a state or more actors may follow
 */
#pragma once

#include "editor/cw-document.h"

#include <gtk/gtk.h>

typedef enum
{
  CW_CHOOSE_ACTOR, /* an id */
  CW_CHOOSE_PIECE, /* an actor and perhaps a state, or none */
  CW_CHOOSE_SET,   /* any number of actors */
} CwChooseMode;

#define CW_TYPE_ACTOR_CHOOSER (cw_actor_chooser_get_type ())
G_DECLARE_FINAL_TYPE (CwActorChooser, cw_actor_chooser, CW, ACTOR_CHOOSER, GtkBox)

/* @text is what is chosen at first: pieces between spaces. */
GtkWidget *cw_actor_chooser_new (CwDocument *document, CwChooseMode mode, const char *text);
/* Chooses something else, and catches up with the pack's actors. */
void cw_actor_chooser_update (CwActorChooser *chooser, const char *text);
/* Scrolls to what is chosen, and gives up a search that hides it. */
void cw_actor_chooser_reveal (CwActorChooser *chooser);

/* Returns: (transfer floating): a sprite beside its name, for a row of a list. */
GtkWidget *cw_actor_line_new (CwDocument *document, CwPiece piece, const char *name);
