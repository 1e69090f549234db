#include "model/cw-animation.h"

const char *const cw_sliding_names[] = { "no", "sideways", "vertically", NULL };

CwAnimation *
cw_animation_new (const char *state)
{
  CwAnimation *animation = g_new0 (CwAnimation, 1);

  animation->state = g_intern_string (state);
  animation->frames = g_array_new (FALSE, FALSE, sizeof (CwFrame));
  animation->interval_ms = CW_DEFAULT_INTERVAL_MS;
  return animation;
}

CwAnimation *
cw_animation_copy (const CwAnimation *animation)
{
  CwAnimation *copy = g_memdup2 (animation, sizeof *animation);

  copy->frames = g_array_copy (animation->frames);
  return copy;
}

void
cw_animation_free (CwAnimation *animation)
{
  g_array_unref (animation->frames);
  g_free (animation);
}
