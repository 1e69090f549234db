/* One reaction of an actor, with the buttons that change it. A card keeps its rows for life, so
 * that typing in one is not interrupted; a reaction with other kinds of clause needs a new card. */
#pragma once

#include "editor/cw-document.h"

#include <gtk/gtk.h>

#define CW_TYPE_REACTION_CARD (cw_reaction_card_get_type ())
G_DECLARE_FINAL_TYPE (CwReactionCard, cw_reaction_card, CW, REACTION_CARD, GtkBox)

/* For reaction @index of @actor. One that is @inherited can only be read. */
CwReactionCard *cw_reaction_card_new (CwDocument *document, const CwActor *actor, guint index,
                                      gboolean inherited);
/* Shows the reaction's present values. Returns: FALSE if it no longer fits the card. */
gboolean cw_reaction_card_update (CwReactionCard *card);
/* Focuses the row that differs from @old, the card that it replaces; or else the button that adds
 * an effect. @old may be NULL. */
void cw_reaction_card_take_focus (CwReactionCard *card, const CwReactionCard *old);
