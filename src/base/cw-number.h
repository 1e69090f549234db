/* Integer arithmetic that C lacks. */
#pragma once

#include <glib.h>

/* Returns: the remainder from 0 up, even of a negative @number. */
static inline int
cw_modulo (int number, int divisor)
{
  return (number % divisor + divisor) % divisor;
}

static inline gint32
cw_saturate (gint64 number)
{
  return (gint32) CLAMP (number, G_MININT32, G_MAXINT32);
}
