/* What the descriptions have added up to. Classes write it through cw-facts.h, and the proofs in
 * src/check drive and read it. */
#pragma once

#include "engine/cw-facts.h"

/* As many as there could ever be. */
#define CW_UNBOUNDED G_MAXINT32
/* Stands for the rules, as the maker of what they make. */
#define CW_RULES_STATE CW_STATE_OUTSIDE

typedef enum
{
  CW_SITE_QUEUED = 1 << 0,
  CW_SITE_GIVES = 1 << 1,   /* something here may give to a counter */
  CW_SITE_EXIT = 1 << 2,    /* open or not */
  CW_SITE_WINS = 1 << 3,    /* an exit that may be open and tried */
  CW_SITE_WALKED = 1 << 4,  /* a walker may be here */
  CW_SITE_ORIGIN = 1 << 5,  /* a player may come here other than by a step */
  CW_SITE_CROSSED = 1 << 6, /* something may pass from here over the edge */
} CwSiteFlags;

/* All that may ever be true of one cell. */
typedef struct
{
  CwTraits has, lacks;
  CwTraits awaited_traits; /* these three: the questions that were answered no, and who asked */
  guint32 awaited_cues;
  guint16 watchers; /* a bit for each direction, the cell itself, and anywhere further */
  guint8 steps;     /* the CwDirections of walkers' steps from here */
  guint8 shifts;    /* and of the moves of pieces that cover goals */
  guint8 flags;
  guint32 cues;
  CwCell parent; /* cells between which anything passes form a tree; a root holds 0 */
} CwSite;

/* Each cell has these sets of states. */
typedef enum
{
  CW_SET_KNOWN,
  CW_SET_PENDING, /* to be described */
  CW_SET_STALLED, /* were answered no */
  CW_N_SETS,
} CwStateSet;

/* One of a state can turn into as many as @n of @state. */
typedef struct
{
  CwState state;
  gint32 n;
} CwOffspring;

/* What questions about more than the neighbours depend on. Counters share the other bits. */
typedef guint64 CwTopics;
#define CW_TOPIC_FAR_CELLS ((CwTopics) 1 << 0)
#define CW_TOPIC_GRAVITY ((CwTopics) 1 << 1)
#define CW_TOPIC_WALKERS ((CwTopics) 1 << 2)
#define CW_TOPIC_MESSAGES ((CwTopics) 1 << 3)
#define CW_TOPIC_COVER ((CwTopics) 1 << 4)
constexpr int CW_N_FIXED_TOPICS = 5;

typedef struct
{
  CwState plain;       /* the state that stands for this one */
  CwTraits has, lacks; /* of all that it stands for */
  CwTopics topics;
  gboolean walks;
  gboolean covers;
  gboolean perishes; /* and leaves these: */
  CwState remains;
  gboolean shunned;  /* see cw_may_be_used () */
  GArray *offspring; /* of CwOffspring, or NULL */
} CwStateFacts;

typedef struct
{
  CwSlot slot;
  CwTopics topic;
  gboolean named, claimed; /* as in CwCounter */
  gboolean wild;           /* classes change it without saying so */
  gboolean changes;        /* as far as they do say */
  gboolean unbounded;
  gboolean asked; /* someone waits for `most` to grow */
  gint32 most;    /* as last worked out */
  gint32 *gifts;  /* the most that one of each state gives, or NULL */
} CwCounterFacts;

typedef struct
{
  CwTraits traits;
  CwState state;
} CwConversion;

/* See cw_may_cover (). */
typedef struct
{
  const void *owner; /* NULL if no rule has asked */
  const CwCell *goals;
  gint32 n_goals;
  gboolean pieces_appear; /* other than by moving to a neighbour */
  gboolean may_succeed;   /* as last worked out */
} CwCoverFacts;

struct CwFacts
{
  const CwRules *rules;
  const CwWorld *(*find_opening) (CwFacts *facts);
  gboolean ignores_deaths; /* see cw_may_perish () */
  /* Where no player may go; NULL if there is no such place. */
  gboolean (*is_fenced) (const CwFacts *facts, CwCell cell);

  /* What is being described; for a member's phases, CW_NO_CELL and the row of CW_RULES_STATE. */
  CwCell cell;
  const CwRow *row;
  const CwClass *klass;

  CwSite *sites;
  guint n_words; /* in a set of states */
  guint64 *sets;
  CwCell *queue; /* a ring of the cells that have pending states */
  gint32 queue_head, queue_length;
  CwTopics news;

  CwStateFacts *states;
  CwCounterFacts *counters; /* as rules->counters */
  GArray *conversions;      /* of CwConversion */
  GHashTable *messages;
  CwDirections turned_gravities;
  CwClockFacts clock; /* all 0 if there is none */
  gint32 quota;       /* or 0 */
  CwCoverFacts cover;
  gboolean has_other_goal;
  gboolean wins_at_exit, wins_otherwise;
};

/* Returns: roughly the bytes that the facts about @rules take. */
gsize cw_facts_measure (const CwRules *rules);
void cw_facts_init (CwFacts *facts, const CwRules *rules);
void cw_facts_clear (CwFacts *facts);

/* Puts what a level starts with in a cell, or under it. */
void cw_facts_place (CwFacts *facts, CwCell cell, CwState state);
void cw_facts_place_floor (CwFacts *facts, CwCell cell, CwState state);
void cw_facts_place_mover (CwFacts *facts, CwCell cell, CwState state);
/* Makes those of @states that are known in @cell pending. */
void cw_facts_revisit (CwFacts *facts, CwCell cell, const guint64 *states);
CwCell cw_facts_find_root (CwFacts *facts, CwCell cell);
/* Returns: NULL for a counter with no name. */
CwCounterFacts *cw_facts_counter (const CwFacts *facts, CwSlot slot);
/* Notes that the answer to the current question may change with @topics. Returns: FALSE. */
gboolean cw_facts_await_topics (CwFacts *facts, CwTopics topics);
/* Adds to what a cell may be, and wakes those who waited for it. */
void cw_facts_enrich (CwFacts *facts, CwCell cell, CwTraits has, CwTraits lacks, guint cues);

/* Stands for any new state in a cell. */
#define CW_CUE_NEW_STATE (1U << 31)

static inline guint64 *
cw_facts_set (const CwFacts *facts, CwCell cell, CwStateSet set)
{
  return facts->sets + ((gsize) cell * CW_N_SETS + set) * facts->n_words;
}

static inline gboolean
cw_set_has (const guint64 *set, guint state)
{
  return (gboolean) ((set[state / 64] >> (state % 64)) & 1);
}

static inline void
cw_set_add (guint64 *set, guint state)
{
  set[state / 64] |= G_GUINT64_CONSTANT (1) << (state % 64);
}

static inline gboolean
cw_facts_knows (const CwFacts *facts, CwCell cell, CwState state)
{
  return cw_set_has (cw_facts_set (facts, cell, CW_SET_KNOWN), facts->states[state].plain);
}
