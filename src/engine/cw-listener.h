/* What a world tells whoever watches it. Nothing that a listener does can change play. */
#pragma once

#include "engine/cw-rules.h"

typedef enum
{
  CW_EVENT_MOVED, /* from `from` to `cell` */
  CW_EVENT_DUG,
  CW_EVENT_PUSHED,
  CW_EVENT_LANDED,
  CW_EVENT_COLLECTED,
  CW_EVENT_EXPLODED,
  CW_EVENT_FIRED,
  CW_EVENT_OPENED,
  CW_EVENT_SWITCHED,
  CW_EVENT_TELEPORTED,
  CW_EVENT_TRANSMUTED,
  CW_EVENT_HATCHED,
  CW_EVENT_HURT,
  CW_EVENT_KILLED,
  CW_EVENT_TOUCHED, /* a walker at `from` tried it, or it fell on something that answered */
  CW_EVENT_VISITED, /* a mover that the player steers is in `cell`, if only for a moment */
  CW_N_EVENTS,
} CwEventKind;

typedef struct
{
  CwEventKind kind;
  CwCell cell; /* CW_NO_CELL if it concerns the whole level */
  CwCell from;
  CwState state; /* of the actor concerned */
} CwEvent;

typedef struct CwDebugLog CwDebugLog; /* see cw-debug.h */

/* Each field may be NULL. */
typedef struct
{
  void (*event) (const CwEvent *event, void *data);
  void *data;
  CwDebugLog *debug;
} CwListener;
