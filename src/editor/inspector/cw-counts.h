/* How many of each actor the current level has, the commonest first. */
#pragma once

#include "editor/cw-document.h"

#include <gtk/gtk.h>

GtkWidget *cw_counts_new (CwDocument *document);
