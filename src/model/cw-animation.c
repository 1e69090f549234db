#include "model/cw-animation.h"

#define LAST (CW_SPRITE_SIDE - 1)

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

void
cw_frame_transform (CwFrame *frame, gboolean flip, int turns)
{
  const CwFrame original = *frame;

  for (int y = 0; y <= LAST; y++)
    for (int x = 0; x <= LAST; x++)
      {
        int to_x = flip ? LAST - x : x;
        int to_y = y;

        for (int turn = 0; turn < (turns & 3); turn++)
          {
            int old_x = to_x;

            to_x = LAST - to_y;
            to_y = old_x;
          }
        frame->pixels[to_y][to_x] = original.pixels[y][x];
      }
}
