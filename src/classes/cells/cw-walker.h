/* The player of a grid game, who moves a cell a tick. */
#pragma once

/* Its states. What it touches may change them, through CwVisit. */
typedef enum
{
  CW_FORM_WALKING,
  CW_FORM_BOMB,
  CW_FORM_LAUNCHER,
  CW_FORM_STIRRING,
  CW_FORM_HAMMER_LEFT,
  CW_FORM_HAMMER_RIGHT,
} CwWalkerForm;
