/* Rules: one level at one difficulty and seed, compiled into dense tables. They never change, and
 * any number of worlds and threads share them. */
#pragma once

#include "engine/cw-stream.h"
#include "engine/cw-traits.h"
#include "model/cw-pack.h"

typedef struct CwWorld CwWorld;
typedef struct CwRow CwRow;
typedef struct CwFacts CwFacts;
typedef struct CwDraw CwDraw;
typedef struct CwReflexes CwReflexes;

/* A row of the rules' table: one state of one actor. */
typedef guint16 CwState;
constexpr int CW_STATE_EMPTY = 0;   /* the kit's empty actor */
constexpr int CW_STATE_OUTSIDE = 1; /* beyond an edge that does not wrap */
constexpr int CW_NO_STATE = -1;     /* in a compiled attribute that names no actor */

typedef struct
{
  guint length;
  const CwState *states;
} CwStateList;

/* An index into a world's cells. The grid has a margin all round that mirrors the cells it wraps
 * to, so that looking at a neighbour never needs a test. Cells grow in reading order. */
typedef gint32 CwCell;
constexpr int CW_NO_CELL = 0;

/* A byte offset into a world, where a class keeps a counter or other state. */
typedef gint32 CwSlot;

typedef enum
{
  CW_PHASE_BEGIN,
  CW_PHASE_SCAN,   /* each awake cell acts, in reading order */
  CW_PHASE_TIDY,   /* marks come off, and players are found */
  CW_PHASE_MOVE,   /* movers act */
  CW_PHASE_REVIEW, /* the tick's length and what came of it are worked out */
  CW_PHASE_TIMERS,
  CW_PHASE_END,
  CW_N_PHASES,
} CwPhase;

#define CW_ALL_PHASES "begin scan tidy move review timers end"

/* A walker trying a cell. */
typedef struct
{
  CwCell from;
  CwDirection direction;
  gboolean snapping; /* acts on the cell without leaving its own */
  gboolean armed;    /* carries a tool already */
  gboolean boosted;
  guint form; /* the index of the walker's state; the cell may change it */
} CwVisit;

typedef enum
{
  CW_TOUCH_BLOCKED, /* nothing more happens */
  CW_TOUCH_TAKEN,   /* the walker moves in, or snaps it away */
  CW_TOUCH_CLEARED, /* the same, but snapping leaves the cell empty */
  CW_TOUCH_USED,    /* it responded and stays, though an armed walker tramples it */
} CwTouch;

/* Something falling onto a cell. */
typedef struct
{
  CwCell from;
  CwDirection direction;
  gboolean heavy;
  gboolean gem;
  gint32 transmuted_into; /* may be CW_NO_STATE */
  CwState lands_as;
} CwImpact;

typedef void (*CwActFunc) (CwWorld *world, CwCell cell, const CwRow *row);
typedef void (*CwPhaseFunc) (CwWorld *world, const void *params);

/* How a state answers other actors. Each may be NULL, which leaves the answer to its traits. */
typedef struct
{
  CwTouch (*touch) (CwWorld *world, CwCell cell, const CwRow *row, CwVisit *visit);
  /* Returns: TRUE if it dealt with the faller. */
  gboolean (*land) (CwWorld *world, CwCell cell, const CwRow *row, const CwImpact *impact);
  /* Returns: TRUE if it dealt with the blast, FALSE to be destroyed by it. */
  gboolean (*blast) (CwWorld *world, CwCell cell, const CwRow *row, CwBlastShape shape);
  /* A shot, a beam, a wave or a sliding box strikes it. */
  CwActFunc hit;
  /* Runs in every tidy phase, after the cell's mark has come off. */
  CwActFunc tidy;
  /* Its touch allows for its traits. Otherwise they are added to it: see cw_touch (). */
  gboolean touch_covers_traits;
} CwHooks;

/* What a mover does. @row is its state, and @index its place in the world. Each may be NULL. */
typedef struct
{
  void (*enter) (CwWorld *world, guint index, const CwRow *row); /* it has just been made */
  void (*move) (CwWorld *world, guint index, const CwRow *row);
  /* Runs when all have moved, for each other mover that its box overlaps. */
  void (*meet) (CwWorld *world, guint index, const CwRow *row, guint other);
  void (*harm) (CwWorld *world, guint index, const CwRow *row); /* see cw_mover_harm () */
} CwMoverHooks;

/* The parts of a state that most turns do not need. */
typedef struct
{
  CwPiece piece;
  const CwClass *klass; /* NULL for CW_STATE_OUTSIDE */
  CwBody body;
  CwHooks hooks;
  CwTraits wakes_on; /* see CwBehaviour */
  CwMoverHooks mover;
  gint32 n_released; /* how many more movers this mover will make, */
  CwState released;  /* and of what */
  CwState ageless;   /* the state that this is, but for its mark and its age */

  /* These matter only in a level that has a reactor: see cw-reflex.h. */
  const CwReflexes *reflexes; /* NULL if it has none */
  gint32 age;
  CwState older;    /* the same a tick later, or 0 if no reaction waits for that */
  gint32 facing_up; /* the first of the actor's states up, right, down and left, or CW_NO_STATE */
} CwStateInfo;

struct CwRow
{
  CwTraits traits;
  CwActFunc act; /* NULL if it never needs a turn */
  const void *params;
  const CwStateInfo *info;
  gint64 live;        /* all ones if it has turns, for masking */
  gint32 delay_us;    /* 0 while marked */
  CwState self;       /* its own index */
  CwState first;      /* the actor's first state; the others follow in order */
  CwState written_as; /* the marked twin, if it has one */
  CwState settles_to; /* the plain state, if it is a twin */
  guint16 index;      /* among the actor's states */
  guint8 wakes;       /* a resting neighbour may care about it */
  guint8 tidied;      /* the tidy phase must visit it */
  guint64 padding;    /* makes a row one cache line, and indexing a shift */
};

typedef struct
{
  CwPhaseFunc run;
  const void *params;
  guint every;          /* runs in the ticks that are multiples of this */
  const CwClass *klass; /* NULL for the engine's own steps */
} CwStep;

/* An actor or rule that can occur in the level, with the parameters of its first state. */
typedef struct
{
  const char *id;
  const CwClass *klass;
  const void *params;
} CwMember;

typedef struct
{
  const char *name;
  CwSlot slot;
  gboolean wakes;   /* resting cells depend on it */
  gboolean named;   /* something asked for it by name */
  gboolean claimed; /* a class's own code did, and so may change it without describing that */
} CwCounter;

typedef struct
{
  CwSlot start;
  gint32 size;
} CwSpan;

/* Where the components of movers lie in a world. All is 0 in a level that can have none. */
typedef struct
{
  gint32 capacity;
  CwSlot set, minds, poses, grid;
  gint32 mind_size;
  gint32 bucket_bits;
  gint32 max_half;       /* of their sizes */
  CwTraits traits;       /* of all their states together */
  gboolean has_turns;    /* some are moved by the engine, not by a rule */
  gboolean has_blockers; /* some are not passable */
  gboolean perilous;     /* some cells can harm them */
} CwMoverLayout;

/* What the reactions of a level need of a world. All is 0 in a level that has none. */
typedef struct
{
  guint triggers, floor_triggers; /* of all its states, and of its floors */
  gboolean has_collectible_floors;
  CwSlot queue;
  gint32 capacity;      /* of the queue */
  gsize stimuli, marks; /* where they lie in the scratch space */
} CwReflexLayout;

/* What the `game` rule says of the kit as a whole. */
typedef struct
{
  gint32 tick_ms;
  gint32 turn_based; /* time passes only when the player moves */
  gint32 players;    /* no attribute: the classes that read a second set of keys raise it */
  gint32 fire;       /* the fire key does something */
  gint32 moved_keeps_traits;
  const char *phases; /* their names in order; "scan/4" runs in every fourth tick */
  const char *status; /* the counters on the status line; "collected/required" shows two */
} CwGame;

typedef struct
{
  gint32 offsets[CW_N_DIRECTIONS]; /* from a cell to its neighbours */
  const guint32 *places;           /* for each cell: see cw-grid.h */
  CwRow *rows;
  const CwCell *line_starts; /* the cell of bit 0 of each CwLine */
  CwStream *stream;
  gint32 lines_offset;   /* in a world: the CwLine array, */
  gint32 summary_offset; /* and the bitset of the lines that have work */
  gint32 n_lines, lines_per_row, n_summary_words;

  int width, height, stride;
  gint32 n_cells; /* margin included */
  CwWrap wrap;
  gboolean scans_border; /* the top and bottom rows have turns */
  CwSlot floor;          /* an array of n_cells states, or 0 if the level has no floor */

  int difficulty;
  gint32 seed;
  gboolean layout_used_seed;
  gboolean diagonals; /* a diagonal move differs from a straight one */
  gboolean uses_tick; /* play depends on the number of the tick */
  CwGame game;
  CwMoverLayout movers;
  const CwReactor *reactor; /* NULL if nothing in the level needs it */
  CwReflexLayout reflexes;
  const CwDraw *draws; /* see cw-draws.h */
  guint n_draws;

  GArray *steps;       /* of CwStep: the tick, in order */
  GArray *members;     /* of CwMember */
  GArray *counters;    /* of CwCounter */
  GArray *timer_spans; /* of CwSpan: slots that change just because time passes */
  CwStateList targets; /* floors that a goal rule wants covered by something pushable */
  /* Called for each unit of worth that is collected; a goal rule may set it. */
  CwPhaseFunc collect;
  const void *collect_params;

  gsize state_end;   /* in a world: the end of what decides play, */
  gsize copy_end;    /* of what a fork copies, */
  gsize world_size;  /* and of its scratch space */
  CwWorld *start;    /* the world before its first tick */
  GPtrArray *blocks; /* owns what the tables point to */
  gatomicrefcount references;

  guint n_states;
  guint64 values_hash; /* of every value that differs from its class's default */
} CwRules;

/* Returns: (transfer full): rules that keep no reference to @pack or @level; or NULL if an actor
 * is missing or has a bad value. */
CwRules *cw_rules_new (const CwPack *pack, const CwLevel *level, int difficulty, gint32 seed,
                       GError **error);
/* The same for cells that are already laid out, and perhaps changed since. */
CwRules *cw_rules_new_from_canvas (const CwPack *pack, const CwLevel *level, const CwCanvas *canvas,
                                   GError **error);
CwRules *cw_rules_ref (CwRules *rules);
void cw_rules_unref (CwRules *rules);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwRules, cw_rules_unref)

/* Returns: the state of @piece, or CW_NO_STATE if it cannot occur in this level. */
gint32 cw_rules_find_state (const CwRules *rules, CwPiece piece);
/* Returns: the counter's slot, or 0 if nothing in this level uses it. "score", "collected" and
 * "time" (in ms) always exist. */
CwSlot cw_rules_find_counter (const CwRules *rules, const char *name);
/* Returns: the parameters of the first member of class @klass, or NULL. */
const void *cw_rules_find_params (const CwRules *rules, const CwClass *klass);

/* Whether @run is a step of every tick, once. */
gboolean cw_rules_runs_once_a_tick (const CwRules *rules, CwPhaseFunc run);

/* Returns: (transfer full): a short text that changes when the level would play differently. */
char *cw_rules_fingerprint (const CwRules *rules);

static inline gboolean
cw_row_is_mover (const CwRow *row)
{
  return row->info->klass && row->info->klass->kind == CW_CLASS_MOVER;
}

static inline CwCell
cw_rules_cell (const CwRules *rules, int x, int y)
{
  return (y + 1) * rules->stride + x + 1;
}

static inline int
cw_rules_x (const CwRules *rules, CwCell cell)
{
  return cell % rules->stride - 1;
}

static inline int
cw_rules_y (const CwRules *rules, CwCell cell)
{
  return cell / rules->stride - 1;
}
