/* Setting a program up for the user's language. */
#pragma once

/* Call it first in main (). */
void cw_locale_init (void);
