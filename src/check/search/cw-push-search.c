#include "check/search/cw-push-search.h"

#include "check/search/cw-push-subsets.h"

#include <xxhash.h>

constexpr int WORK_PER_POSITION = 8;
/* What a position costs in the table and, with its pushes, in the queues. */
constexpr int BYTES_PER_POSITION = 192;

/* Larger tables prune more, but an easy level is solved before they would be ready. */
static const struct
{
  gsize max_subsets, max_positions;
} rounds[] = { { 0, 20000 }, { 60000, 300000 }, { 2000000, G_MAXSIZE } };

typedef struct Position Position;

struct Position
{
  const Position *parent;
  guint64 hash;
  guint32 depth;
  CwSquare moved_from; /* the box that was moved to get here, */
  guint8 side;         /* and which way */
  guint8 end;
  CwSquare boxes[];
};

/* A move that has not been made yet. */
typedef struct
{
  const Position *from;
  guint32 priority;
  guint8 box, side;
} Candidate;

typedef struct
{
  const CwPushBoard *board;
  guint depth_weight;
  GHashTable *positions;
  /* For each end, a heap for each number of boxes that are home. They take turns, so that the
   * search goes on at all stages of the puzzle at once. */
  GArray *heaps[2][CW_MAX_BOXES + 1];
  guint turns[2];
  CwPushFloor *floor;
  const CwPushSubsets *subsets; /* may be NULL */
} Search;

static void
heap_push (GArray *heap, Candidate candidate)
{
  guint at = heap->len;
  Candidate *items = (Candidate *) g_array_set_size (heap, at + 1)->data;

  for (; at > 0 && items[(at - 1) / 2].priority > candidate.priority; at = (at - 1) / 2)
    items[at] = items[(at - 1) / 2];
  items[at] = candidate;
}

static Candidate
heap_pop (GArray *heap)
{
  Candidate *items = (Candidate *) heap->data;
  Candidate top = items[0];
  Candidate last = items[heap->len - 1];
  guint at = 0;

  for (guint child = 1; child < heap->len - 1; at = child, child = 2 * at + 1)
    {
      child += items[child + 1].priority < items[child].priority;
      if (items[child].priority >= last.priority)
        break;
      items[at] = items[child];
    }
  items[at] = last;
  g_array_set_size (heap, heap->len - 1);
  return top;
}

/* No box of a 2 × 2 block of boxes and walls can ever be pushed again. */
static gboolean
is_jammed (const Search *search, CwSquare box)
{
  const CwPushBoard *board = search->board;

  for (guint side = 0; side < 4; side++)
    {
      CwSquare a = board->next[box][side];
      CwSquare b = board->next[box][(side + 1) % 4];
      CwSquare block[] = { box, a, b, a ? board->next[a][(side + 1) % 4] : board->next[b][side] };

      if (!search->floor->occupied[a] || !search->floor->occupied[b]
          || !search->floor->occupied[block[3]])
        continue;
      for (guint i = 0; i < G_N_ELEMENTS (block); i++)
        if (block[i] && cw_push_board_nearest (board, CW_PUSHING, block[i]) > 0)
          return TRUE;
    }
  return FALSE;
}

/* Queues the moves from @position, whose boxes and region are in place. */
static void
queue_moves (Search *search, const Position *position)
{
  const CwPushBoard *board = search->board;
  guint end = position->end;
  guint8 destinations[CW_MAX_BOXES];
  guint total = cw_push_board_match (board, end, position->boxes, destinations);
  guint n_home = 0;

  for (guint box = 0; box < board->n_boxes; box++)
    n_home += search->floor->occupied[board->boxes[!end][box]];
  for (guint box = 0; box < board->n_boxes && total < CW_FAR; box++)
    for (guint side = 0; side < 4; side++)
      {
        CwSquare from = position->boxes[box];
        CwSquare to = board->next[from][side];

        if (!cw_push_floor_can_move (search->floor, end, from, side)
            || cw_push_board_nearest (board, end, to) == CW_FAR)
          continue;
        gboolean nearer = cw_push_board_distances (board, end, to)[destinations[box]]
                          < cw_push_board_distances (board, end, from)[destinations[box]];
        heap_push (
            search->heaps[end][n_home],
            (Candidate){ position,
                         4 * (total + (nearer ? 0 : 2)) + search->depth_weight * position->depth,
                         (guint8) box, (guint8) side });
      }
}

static gsize
position_size (const CwPushBoard *board)
{
  return sizeof (Position) + board->n_boxes * sizeof (CwSquare);
}

/* Takes @position. Returns: the same position as the other end found it, or NULL. */
static const Position *
visit (Search *search, Position *position, CwSquare player)
{
  position->hash = XXH3_64bits_withSeed (search->floor->occupied, search->board->n_squares,
                                         cw_push_floor_flood (search->floor, player));

  const Position *known = g_hash_table_lookup (search->positions, &position->hash);
  if (known && known->end != position->end)
    {
      position->hash = ~position->hash;
      g_hash_table_insert (search->positions, &position->hash, position);
      return known;
    }
  if (known)
    g_free (position);
  else
    {
      g_hash_table_insert (search->positions, &position->hash, position);
      queue_moves (search, position);
    }
  return NULL;
}

static Position *
new_first_position (Search *search, guint end)
{
  Position *position = g_malloc0 (position_size (search->board));

  position->end = (guint8) end;
  memcpy (position->boxes, search->board->boxes[end], search->board->n_boxes * sizeof (CwSquare));
  cw_push_floor_place (search->floor, position->boxes, search->board->n_boxes);
  return position;
}

/* Returns: whether the ends met, in the two positions that it puts in @met. */
static gboolean
make_move (Search *search, Candidate move, const Position *met[2])
{
  const CwPushBoard *board = search->board;
  g_autofree Position *position = g_memdup2 (move.from, position_size (board));
  CwSquare from = position->boxes[move.box];
  CwSquare to = board->next[from][move.side];
  guint end = position->end;
  CwSquare player = cw_push_board_player_after (board, end, from, move.side);

  position->parent = move.from;
  position->depth++;
  position->moved_from = from;
  position->side = move.side;
  position->boxes[move.box] = to;
  cw_push_floor_place (search->floor, position->boxes, search->board->n_boxes);
  if ((end == CW_PUSHING && is_jammed (search, to))
      || (search->subsets
          && cw_push_subsets_rule_out (search->subsets, end, position->boxes, move.box, player)))
    return FALSE;
  met[end] = position;
  met[!end] = visit (search, g_steal_pointer (&position), player);
  return met[!end] != NULL;
}

/* Returns: the heap whose turn it is, or NULL if all of @end's are empty. */
static GArray *
next_heap (Search *search, guint end)
{
  for (guint i = 0; i <= search->board->n_boxes; i++)
    {
      search->turns[end] = (search->turns[end] + 1) % (search->board->n_boxes + 1);
      if (search->heaps[end][search->turns[end]]->len)
        return search->heaps[end][search->turns[end]];
    }
  return NULL;
}

static gboolean
find_meeting (Search *search, CwPilot *pilot, gsize max_positions, const Position *met[2])
{
  const CwPushBoard *board = search->board;

  visit (search, new_first_position (search, CW_PUSHING), board->player);
  for (guint square = 1; square < board->n_squares; square++)
    {
      Position *finish = new_first_position (search, CW_PULLING);

      met[CW_PULLING] = finish;
      if (search->floor->occupied[square])
        {
          g_free (finish);
          continue;
        }
      met[CW_PUSHING] = visit (search, finish, (CwSquare) square);
      if (met[CW_PUSHING])
        return TRUE;
    }
  for (guint end = CW_PUSHING;
       !pilot->stopped && g_hash_table_size (search->positions) < max_positions; end = !end)
    {
      GArray *heap = next_heap (search, end);

      if (!heap)
        return FALSE;
      if (make_move (search, heap_pop (heap), met))
        return TRUE;
      cw_pilot_spend (pilot, WORK_PER_POSITION);
    }
  return FALSE;
}

/* Appends the walk to behind the box in @from, and the push. */
static void
append_push (Search *search, GArray *moves, CwSquare *player, CwSquare from, guint side)
{
  const CwPushBoard *board = search->board;
  guint start = moves->len;
  CwMove move = cw_keys_of_direction[2 * side];

  cw_push_floor_flood (search->floor, *player);
  g_array_append_val (moves, move);
  for (CwSquare square = board->next[from][side ^ 2]; square != *player;)
    {
      guint came = search->floor->reached[square] - 1U;

      move = cw_keys_of_direction[2 * came];
      g_array_insert_val (moves, start, move);
      square = board->next[square][came ^ 2];
    }
  search->floor->occupied[from] = FALSE;
  search->floor->occupied[board->next[from][side]] = TRUE;
  *player = from;
}

static GArray *
spell_out (Search *search, const Position *met[2])
{
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (CwMove));
  g_autoptr (GSList) pushes = NULL;
  CwSquare player = search->board->player;

  for (const Position *position = met[CW_PUSHING]; position->parent; position = position->parent)
    pushes = g_slist_prepend (pushes, (gpointer) position);
  cw_push_floor_place (search->floor, search->board->boxes[CW_PUSHING], search->board->n_boxes);
  for (const GSList *link = pushes; link; link = link->next)
    append_push (search, moves, &player, ((const Position *) link->data)->moved_from,
                 ((const Position *) link->data)->side);
  for (const Position *pull = met[CW_PULLING]; pull->parent; pull = pull->parent)
    append_push (search, moves, &player, search->board->next[pull->moved_from][pull->side],
                 pull->side ^ 2U);
  return moves;
}

/* Takes a search with nothing in its table or heaps. */
static GArray *
search_up_to (Search search, CwPilot *pilot, gsize max_positions)
{
  g_autoptr (GHashTable) positions =
      g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL, g_free);
  g_autoptr (GPtrArray) heaps = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  const Position *met[2];

  search.positions = positions;
  for (guint end = CW_PUSHING; end <= CW_PULLING; end++)
    for (guint n_home = 0; n_home <= search.board->n_boxes; n_home++)
      g_ptr_array_add (heaps,
                       search.heaps[end][n_home] = g_array_new (FALSE, FALSE, sizeof (Candidate)));
  return find_meeting (&search, pilot, max_positions, met) ? spell_out (&search, met) : NULL;
}

GArray *
cw_push_search (CwPilot *pilot, const CwPushBoard *board, guint job, gsize memory_bytes)
{
  g_autoptr (CwPushFloor) floor = cw_push_floor_new (board);
  Search search = { board, (job + 1) % 2 + job / 2, .floor = floor };
  gsize table_bytes = memory_bytes / 4;
  gsize max_positions = (memory_bytes - table_bytes) / (position_size (board) + BYTES_PER_POSITION);
  GArray *moves = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (rounds) && !moves && !pilot->stopped; i++)
    {
      g_autoptr (CwPushSubsets) subsets =
          cw_push_subsets_new (floor, pilot, rounds[i].max_subsets, table_bytes);

      search.subsets = subsets;
      moves = search_up_to (search, pilot, MIN (rounds[i].max_positions, max_positions));
    }
  return moves;
}
