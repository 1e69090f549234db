/* The pieces of the workshop. */
#pragma once

#include "editor/workshop/cw-workshop.h"

GtkWidget *cw_attributes_page_new (CwWindow *window);
GtkWidget *cw_reactions_page_new (CwWindow *window);
GtkWidget *cw_sandbox_new (CwDocument *document);
GtkWidget *cw_class_gallery_new (CwWindow *window);
/* The actor's XML, which can be edited. */
GtkWidget *cw_actor_source_new (CwDocument *document);

/* cw-actor-actions.c */
void cw_actor_actions_attach (CwWindow *window);
/* Asks for a name, then makes an actor of @klass and opens the workshop on it. */
void cw_actor_ask_to_create (CwWindow *window, const CwClass *klass);
/* Makes the inspected cell's actor, if there is one, the brush. Returns: the brush's actor. */
const CwActor *cw_workshop_take_up_actor (CwDocument *document);

/* cw-actor-uses.c */
void cw_actor_uses_show (CwWindow *window, const CwActor *actor);
void cw_actor_ask_to_delete (CwWindow *window, const CwActor *actor);
