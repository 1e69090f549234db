/* Traits: what any actor with a body can be, whatever its class. Classes ask these, not names. */
#pragma once

#include "base/cw-direction.h"
#include "model/cw-attribute.h"

typedef guint64 CwTraits;

#define CW_TRAIT(bit) (G_GUINT64_CONSTANT (1) << (bit))
/* Bits 0, 2, 4 and 6: round towards that CwDirection. No actor has the bits between them. */
#define CW_TRAIT_ROUND                                                                             \
  (CW_TRAIT (CW_UP) | CW_TRAIT (CW_RIGHT) | CW_TRAIT (CW_DOWN) | CW_TRAIT (CW_LEFT))
#define CW_TRAIT_ROUND_TOWARDS(direction) CW_TRAIT (direction)
#define CW_TRAIT_FREE CW_TRAIT (9)
#define CW_TRAIT_ABSORBING CW_TRAIT (10)
#define CW_TRAIT_PLAYER CW_TRAIT (11)
#define CW_TRAIT_DIGGABLE CW_TRAIT (12)
#define CW_TRAIT_COLLECTIBLE CW_TRAIT (13)
#define CW_TRAIT_PUSHABLE CW_TRAIT (14)
#define CW_TRAIT_DEADLY CW_TRAIT (15)
#define CW_TRAIT_BLASTPROOF CW_TRAIT (16)
#define CW_TRAIT_CRUSHABLE CW_TRAIT (17)
#define CW_TRAIT_SOIL CW_TRAIT (18)
#define CW_TRAIT_FLY_TRIGGER CW_TRAIT (20)
#define CW_TRAIT_HAMMERABLE CW_TRAIT (22)
#define CW_TRAIT_VITAL CW_TRAIT (25)
#define CW_TRAIT_LURE CW_TRAIT (26)
#define CW_TRAIT_FLOOR CW_TRAIT (27)
/* Bits 28 to 39 are left to the classes, for traits that only they ask about. */
#define CW_CLASS_TRAIT(index) CW_TRAIT (28 + (index))
#define CW_TRAIT_SHOOTABLE CW_TRAIT (40)
#define CW_TRAIT_HOSTILE CW_TRAIT (41)
#define CW_TRAIT_SMOKE CW_TRAIT (42)
#define CW_TRAIT_ANCHORED CW_TRAIT (43)
#define CW_TRAIT_PASSABLE CW_TRAIT (48)
#define CW_TRAIT_CLIMBABLE CW_TRAIT (49)
#define CW_TRAIT_HANGABLE CW_TRAIT (50)
#define CW_TRAIT_TRAPDOOR CW_TRAIT (51)
#define CW_TRAIT_LOW CW_TRAIT (52)
/* These three are no attributes: classes and the compiler work them out. */
#define CW_TRAIT_CRUSHING CW_TRAIT (53) /* it crushes the movers in its cell */
#define CW_TRAIT_REFILLS CW_TRAIT (54)  /* a wall that can be dug, or the hole in one */
#define CW_TRAIT_SOLID CW_TRAIT (55)    /* it has none of CW_TRAITS_ENTERABLE */
/* Any of these lets movers into a cell. */
#define CW_TRAITS_ENTERABLE                                                                        \
  (CW_TRAIT_FREE | CW_TRAIT_COLLECTIBLE | CW_TRAIT_DEADLY | CW_TRAIT_PASSABLE | CW_TRAIT_CLIMBABLE \
   | CW_TRAIT_HANGABLE | CW_TRAIT_TRAPDOOR)
#define CW_ALL_TRAITS G_MAXUINT64

typedef enum
{
  CW_PUSH_SIDEWAYS,  /* at right angles to gravity, and always by a draw */
  CW_PUSH_ANY_WAY,   /* in any of the four directions */
  CW_PUSH_WITH_FIRE, /* the same, but only from where the pusher stands */
} CwPushRule;

typedef enum
{
  CW_BLAST_SQUARE,
  CW_BLAST_PLUS,
  CW_BLAST_CROSS,
  CW_BLAST_POINT,
} CwBlastShape;

/* The bits of keeps_when_moved. */
enum
{
  CW_KEEP_BLASTPROOF,
  CW_KEEP_FLY_TRIGGER,
};

/* The compiled traits that are more than a bit. */
typedef struct
{
  gint32 round_sides;
  gint32 worth;
  gint32 points;
  gint32 gives; /* a CwSlot */
  gint32 amount;
  gint32 push_rule;
  gint32 push_chance;
  gint32 boosted_push_chance;
  gint32 pushed_as; /* this and the four states below may be CW_NO_STATE */
  gint32 explodes_into;
  gint32 blasted_into;
  gint32 hammered_into;
  gint32 shot_into;
  gint32 blast_shape;
  gint32 marked;
  gint32 keeps_when_moved;
  gint32 delay_us;
  gint32 presence_delay_us;
} CwBody;

/* Returns: @traits as the rest of @body qualifies them. */
CwTraits cw_traits_qualify (CwTraits traits, const CwBody *body);
/* Returns: the traits that the state keeps while it is marked as moved. */
CwTraits cw_traits_when_moved (CwTraits traits, const CwBody *body);
