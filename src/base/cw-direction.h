/* Directions on the screen: x grows rightward and y downward. */
#pragma once

/* Clockwise from the top, so that turning is addition. */
typedef enum
{
  CW_UP,
  CW_UP_RIGHT,
  CW_RIGHT,
  CW_DOWN_RIGHT,
  CW_DOWN,
  CW_DOWN_LEFT,
  CW_LEFT,
  CW_UP_LEFT,
  CW_NO_DIRECTION,
  CW_N_DIRECTIONS,
} CwDirection;

/* Turns, in eighths of a circle. */
enum
{
  CW_CLOCKWISE = 2,
  CW_ABOUT_TURN = 4,
  CW_ANTICLOCKWISE = 6,
};

/* "up", "up-right" … "none", NULL-terminated. */
extern const char *const cw_direction_names[];
/* "up", "right", "down", "left", NULL-terminated: the states of anything that faces a way. */
extern const char *const cw_facing_names[];
extern const int cw_direction_dx[CW_N_DIRECTIONS];
extern const int cw_direction_dy[CW_N_DIRECTIONS];

static inline CwDirection
cw_direction_turn (CwDirection direction, unsigned eighths)
{
  return direction == CW_NO_DIRECTION ? direction : (CwDirection) ((direction + eighths) & 7);
}

static inline int
cw_direction_is_orthogonal (CwDirection direction)
{
  return direction != CW_NO_DIRECTION && !(direction & 1);
}
