/* The spatial hash grid. Each mover is filed under the cell of its centre, so a search looks as
 * far around its box as the largest mover reaches. The grid lies in scratch space and is made anew
 * for the first search after anything has moved. */
#include "engine/cw-debug.h"
#include "engine/cw-movers.h"

constexpr int NO_MOVER = -1;

typedef struct
{
  gint32 next; /* in the same bucket */
  CwCell cell;
} Entry;

gsize
cw_movers_measure_grid (CwMoverLayout *layout)
{
  layout->bucket_bits = (gint32) g_bit_storage (layout->capacity);
  return layout->capacity * sizeof (Entry) + (sizeof (gint32) << layout->bucket_bits);
}

static Entry *
entries_of (CwWorld *world)
{
  return cw_world_slot (world, world->rules->movers.grid);
}

static gint32 *
buckets_of (CwWorld *world)
{
  return (gint32 *) (entries_of (world) + world->rules->movers.capacity);
}

/* Neighbouring cells get neighbouring buckets, which keeps a large crowd in the cache. */
static guint32
bucket_of (CwCell cell, gint32 bits)
{
  return (guint32) cell & ((1U << bits) - 1);
}

static void
fill_grid (CwWorld *world)
{
  CwMoverSet *set = cw_movers (world);
  Entry *entries = entries_of (world);
  gint32 *buckets = buckets_of (world);
  gint32 bits = world->rules->movers.bucket_bits;

  memset (buckets, NO_MOVER, sizeof *buckets << bits);
  for (gint32 index = set->length - 1; index >= 0; index--)
    if (set->movers[index].state != CW_STATE_EMPTY)
      {
        CwCell cell = cw_mover_cell (world, &set->movers[index]);
        gint32 *bucket = &buckets[bucket_of (cell, bits)];

        entries[index] = (Entry){ *bucket, cell };
        *bucket = index;
      }
  set->indexed = TRUE;
}

static void
search_cell (CwWorld *world, CwCell cell, CwBox box, CwMoverVisitor visit, void *data)
{
  const Entry *entries = entries_of (world);
  guint32 bucket = bucket_of (cell, world->rules->movers.bucket_bits);

  for (gint32 index = buckets_of (world)[bucket]; index != NO_MOVER; index = entries[index].next)
    {
      const CwMover *mover = cw_mover (world, index);

      if (entries[index].cell == cell && mover->state != CW_STATE_EMPTY
          && cw_boxes_overlap (box, cw_mover_box (world, mover)))
        visit (world, index, data);
    }
}

void
cw_movers_search (CwWorld *world, CwBox box, CwMoverVisitor visit, void *data)
{
  const CwRules *rules = world->rules;
  /* A centre that lies on the line between two cells may be filed under either. */
  gint32 reach = rules->movers.max_half;
  int left = MAX (box.left - reach, 0) / CW_CELL_UNITS;
  int top = MAX (box.top - reach, 0) / CW_CELL_UNITS;
  int right = MIN ((box.right + reach) / CW_CELL_UNITS, rules->width - 1);
  int bottom = MIN ((box.bottom + reach) / CW_CELL_UNITS, rules->height - 1);

  if (!cw_movers (world)->indexed)
    fill_grid (world);
  for (int y = top; y <= bottom; y++)
    for (int x = left; x <= right; x++)
      {
        cw_debug_box (world, CW_DEBUG_GRID, cw_box_of_cell (x, y), 1);
        search_cell (world, cw_rules_cell (rules, x, y), box, visit, data);
      }
}
