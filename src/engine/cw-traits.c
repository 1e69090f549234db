#include "engine/cw-traits.h"

CwTraits
cw_traits_qualify (CwTraits traits, const CwBody *body)
{
  for (CwDirection side = CW_UP; side < CW_NO_DIRECTION; side += CW_CLOCKWISE)
    if (!(body->round_sides & (1 << side / 2)))
      traits &= ~CW_TRAIT_ROUND_TOWARDS (side);
  return traits;
}

CwTraits
cw_traits_when_moved (CwTraits traits, const CwBody *body)
{
  static const CwTraits keepable[] = { [CW_KEEP_BLASTPROOF] = CW_TRAIT_BLASTPROOF,
                                       [CW_KEEP_FLY_TRIGGER] = CW_TRAIT_FLY_TRIGGER };
  CwTraits kept = 0;

  for (guint i = 0; i < G_N_ELEMENTS (keepable); i++)
    if (body->keeps_when_moved & (1 << i))
      kept |= keepable[i];
  return traits & kept;
}
