#include "model/art/cw-tint.h"

#include "model/art/cw-inks.h"

#include <glib/gi18n.h>

/* Those that stand out most in the usual palettes come first. */
const char *const cw_tint_names[] = { N_ ("none"),   N_ ("cyan"),   N_ ("pink"), N_ ("green"),
                                      N_ ("gold"),   N_ ("purple"), N_ ("red"),  N_ ("blue"),
                                      N_ ("orange"), NULL };
static const char *const tint_inks[] = {
  "", "MNO", "678", "JKL", "GHI", "STU", "ABC", "PQR", "DEF"
};

static_assert (G_N_ELEMENTS (tint_inks) + 1 == G_N_ELEMENTS (cw_tint_names));

constexpr int SHADES = 3;

static char
tint_ink (char ink, int tint)
{
  static const char untinted[] = ".05z_=~-+";

  for (const CwInkRamp *ramp = cw_ink_ramps; ramp->inks && !strchr (untinted, ink); ramp++)
    {
      const char *place = strchr (ramp->inks, ink);

      if (place)
        return tint_inks[tint][(2 * (place - ramp->inks) + 1) * SHADES / (2 * strlen (ramp->inks))];
    }
  return ink;
}

void
cw_tint_animation (CwAnimation *animation, int tint)
{
  char *pixels = animation->frames->data;

  for (gsize i = 0; tint != CW_NO_TINT && i < animation->frames->len * sizeof (CwFrame); i++)
    pixels[i] = tint_ink (pixels[i], tint);
}

guint
cw_tint_count_pixels (const CwFrame *frame, int tint)
{
  guint count = 0;

  for (gsize i = 0; i < sizeof *frame; i++)
    count += strchr (tint_inks[tint], ((const char *) frame)[i]) != NULL;
  return count;
}
