/* What classes do to a world during a tick: look, write, rest, count and draw lots. */
#pragma once

#include "base/cw-number.h"
#include "engine/cw-world.h"

/* Up to 64 cells of one row, a bit each. */
typedef struct
{
  guint64 awake;  /* needs a turn, if it is also live */
  guint64 live;   /* holds a state that has turns, in a row that is scanned */
  guint64 tidied; /* the tidy phase must look at it */
} CwLine;

/* rules->places holds a cell's line times 64 plus its bit, with these flags. */
#define CW_PLACE_MARGIN                                                                            \
  (1U << 31)                     /* not a real cell; the other bits are the cell it stands for     \
                                  */
#define CW_PLACE_EDGE (1U << 30) /* has a margin cell beside it */
#define CW_PLACE_SLOW (1U << 29) /* an edge, or in a grid too large for one summary word */
#define CW_PLACE_MASK (CW_PLACE_SLOW - 1)

#define CW_ALWAYS_INLINE [[gnu::always_inline]] static inline

static inline CwLine *
cw_grid_lines (CwWorld *world)
{
  return cw_world_slot (world, world->rules->lines_offset);
}

static inline guint64 *
cw_grid_summary (CwWorld *world)
{
  return cw_world_slot (world, world->rules->summary_offset);
}

/* Memory that lasts for one turn or phase: see cw_compiler_reserve_scratch (). */
static inline void *
cw_grid_scratch (CwWorld *world)
{
  return (char *) world + world->rules->copy_end;
}

/* Returns: the neighbour, which may be a margin cell: fit to read or write, but not to go on from.
 */
static inline CwCell
cw_grid_beside (const CwWorld *world, CwCell cell, CwDirection direction)
{
  return cell + world->rules->offsets[direction];
}

/* Returns: the real cell that @cell stands for. Beyond a solid edge that is one far-off cell that
 * holds CW_STATE_OUTSIDE, as do its neighbours. */
static inline CwCell
cw_grid_wrap (const CwRules *rules, CwCell cell)
{
  guint32 place = rules->places[cell];

  return G_UNLIKELY (place & CW_PLACE_MARGIN) ? (CwCell) (place & CW_PLACE_MASK) : cell;
}

static inline CwCell
cw_grid_step (const CwWorld *world, CwCell cell, CwDirection direction)
{
  return cw_grid_wrap (world->rules, cw_grid_beside (world, cell, direction));
}

static inline CwTraits
cw_grid_traits (const CwWorld *world, CwCell cell)
{
  return cw_world_row (world, cell)->traits;
}

/* Whether the cell has any of @traits. */
static inline gboolean
cw_grid_has (const CwWorld *world, CwCell cell, CwTraits traits)
{
  return (cw_grid_traits (world, cell) & traits) != 0;
}

static inline gboolean
cw_grid_is_free (const CwWorld *world, CwCell cell)
{
  return cw_grid_has (world, cell, CW_TRAIT_FREE);
}

/* Returns: the traits of the four neighbours together. */
static inline CwTraits
cw_grid_traits_around (const CwWorld *world, CwCell cell)
{
  int stride = world->rules->stride;

  return cw_grid_traits (world, cell - stride) | cw_grid_traits (world, cell + stride)
         | cw_grid_traits (world, cell - 1) | cw_grid_traits (world, cell + 1);
}

void cw_grid_tell_listener (const CwWorld *world, CwEventKind kind, CwCell cell, CwCell from,
                            CwState state);

static inline void
cw_grid_emit (const CwWorld *world, CwEventKind kind, CwCell cell, CwCell from, CwState state)
{
  if (G_UNLIKELY (world->listener))
    cw_grid_tell_listener (world, kind, cell, from, state);
}

/* Puts exactly @state in a real cell, with no mark added and no cost to this tick. */
void cw_grid_put (CwWorld *world, CwCell cell, CwState state);

/* Writes @state, marked as moved if it has a twin. A write to an absorbing cell is dropped. */
void cw_grid_write (CwWorld *world, CwCell cell, CwState state);
/* Writes @state to @to and empties @from. */
void cw_grid_move (CwWorld *world, CwCell from, CwCell to, CwState state);
/* The level must have a floor. */
void cw_grid_write_floor (CwWorld *world, CwCell cell, CwState state);

/* Ends the turns of the cell being scanned until a neighbour gains a trait of its wakes_on, it is
 * written, or a counter that wakes changes. */
static inline void
cw_grid_rest (CwWorld *world, CwCell cell)
{
  guint32 place = world->rules->places[cell] & CW_PLACE_MASK;

  cw_grid_lines (world)[place / 64].awake &= ~(G_GUINT64_CONSTANT (1) << (place % 64));
}

void cw_grid_wake_all (CwWorld *world);

/* The engine's own parts of the scan and tidy phases. */
void cw_grid_scan (CwWorld *world, const void *unused);
void cw_grid_tidy (CwWorld *world, const void *unused);
/* The turn of a marked state: it only loses its mark. */
void cw_grid_settle (CwWorld *world, CwCell cell, const CwRow *row);

/* For a counter that a class asked the compiler for by name, and that nothing rests on. */
static inline gint32 *
cw_grid_counter (CwWorld *world, CwSlot counter)
{
  return cw_world_slot (world, counter);
}

/* For a counter that an attribute names: it may have no name, or resting cells may depend on it. */
void cw_grid_set_counter (CwWorld *world, CwSlot counter, gint32 value);
/* The same; the sum stops at the ends of a gint32. */
void cw_grid_add_to_counter (CwWorld *world, CwSlot counter, gint32 amount);

/* Credits @worth towards the goal, one at a time. */
void cw_grid_collect (CwWorld *world, gint32 worth);
/* Gives all that collecting @body gives: its points, its counter and its worth. */
void cw_grid_credit (CwWorld *world, const CwBody *body);

static inline guint32
cw_grid_random (CwWorld *world)
{
  return cw_stream_at (world->rules->stream, world->random_cursor++);
}

static inline guint32
cw_grid_random_below (CwWorld *world, guint32 n)
{
  guint32 output;

  do
    output = cw_grid_random (world);
  while (G_UNLIKELY (cw_random_is_biased (output, n)));
  return output % n;
}

/* Returns: a draw to compare with a chance attribute. */
static inline gint32
cw_grid_random_chance (CwWorld *world)
{
  return (gint32) cw_grid_random_below (world, CW_MILLION);
}

/* Returns: one of the four straight directions. */
static inline CwDirection
cw_grid_random_direction (CwWorld *world)
{
  static const CwDirection directions[] = { CW_UP, CW_DOWN, CW_LEFT, CW_RIGHT };

  return directions[cw_grid_random_below (world, G_N_ELEMENTS (directions))];
}

/* Call it in reading order, from first_player being CW_NO_CELL. */
static inline void
cw_grid_note_player (CwWorld *world, CwCell cell)
{
  if (world->first_player == CW_NO_CELL)
    world->first_player = cell;
  world->last_player = cell;
}
