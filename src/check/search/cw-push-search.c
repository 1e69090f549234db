#include "check/search/cw-push-search.h"

#include <xxhash.h>

#define WORK_PER_POSITION 8
/* What a position costs in the table and, with its pushes, in the queues. */
#define BYTES_PER_POSITION 192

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
  guint8 *occupied;
  guint8 *reached; /* for each square: 0, or 1 + the side by which the player comes */
  CwSquare *queue;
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

static void
place_boxes (Search *search, const CwSquare *boxes)
{
  memset (search->occupied, 0, search->board->n_squares);
  search->occupied[0] = TRUE;
  for (guint box = 0; box < search->board->n_boxes; box++)
    search->occupied[boxes[box]] = TRUE;
}

/* Returns: the lowest square that the player can walk to, which names the region. */
static CwSquare
flood (Search *search, CwSquare player)
{
  CwSquare lowest = player;
  guint length = 1;

  memset (search->reached, 0, search->board->n_squares);
  search->reached[player] = 1;
  search->queue[0] = player;
  for (guint i = 0; i < length; i++)
    for (guint side = 0; side < 4; side++)
      {
        CwSquare square = search->board->next[search->queue[i]][side];

        if (search->occupied[square] | search->reached[square])
          continue;
        search->reached[square] = (guint8) (1 + side);
        search->queue[length++] = square;
        lowest = MIN (lowest, square);
      }
  return lowest;
}

static guint
nearest_destination (const CwPushBoard *board, guint end, CwSquare square)
{
  const guint16 *distances = cw_push_board_distances (board, end, square);
  guint nearest = CW_FAR;

  for (guint i = 0; i < board->n_boxes; i++)
    nearest = MIN (nearest, distances[i]);
  return nearest;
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

      if (!search->occupied[a] || !search->occupied[b] || !search->occupied[block[3]])
        continue;
      for (guint i = 0; i < G_N_ELEMENTS (block); i++)
        if (block[i] && nearest_destination (board, CW_PUSHING, block[i]) > 0)
          return TRUE;
    }
  return FALSE;
}

static gboolean
can_move (const Search *search, guint end, CwSquare box, guint side)
{
  CwSquare to = search->board->next[box][side];

  if (search->occupied[to])
    return FALSE;
  if (end == CW_PUSHING)
    return search->reached[search->board->next[box][side ^ 2]];
  return search->reached[to] && !search->occupied[search->board->next[to][side]];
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
    n_home += search->occupied[board->boxes[!end][box]];
  for (guint box = 0; box < board->n_boxes && total < CW_FAR; box++)
    for (guint side = 0; side < 4; side++)
      {
        CwSquare from = position->boxes[box];
        CwSquare to = board->next[from][side];

        if (!can_move (search, end, from, side) || nearest_destination (board, end, to) == CW_FAR)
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
  position->hash =
      XXH3_64bits_withSeed (search->occupied, search->board->n_squares, flood (search, player));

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
  place_boxes (search, position->boxes);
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

  position->parent = move.from;
  position->depth++;
  position->moved_from = from;
  position->side = move.side;
  position->boxes[move.box] = to;
  place_boxes (search, position->boxes);
  if (end == CW_PUSHING && is_jammed (search, to))
    return FALSE;
  met[end] = position;
  met[!end] = visit (search, g_steal_pointer (&position),
                     end == CW_PUSHING ? from : board->next[to][move.side]);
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
find_meeting (Search *search, CwPilot *pilot, gsize memory_bytes, const Position *met[2])
{
  const CwPushBoard *board = search->board;
  gsize max_positions = memory_bytes / (position_size (board) + BYTES_PER_POSITION);

  visit (search, new_first_position (search, CW_PUSHING), board->player);
  for (guint square = 1; square < board->n_squares; square++)
    {
      Position *finish = new_first_position (search, CW_PULLING);

      met[CW_PULLING] = finish;
      if (search->occupied[square])
        g_free (finish);
      else if ((met[CW_PUSHING] = visit (search, finish, (CwSquare) square)))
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

  flood (search, *player);
  g_array_append_val (moves, move);
  for (CwSquare square = board->next[from][side ^ 2]; square != *player;)
    {
      guint came = search->reached[square] - 1U;

      move = cw_keys_of_direction[2 * came];
      g_array_insert_val (moves, start, move);
      square = board->next[square][came ^ 2];
    }
  search->occupied[from] = FALSE;
  search->occupied[board->next[from][side]] = TRUE;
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
  place_boxes (search, search->board->boxes[CW_PUSHING]);
  for (const GSList *link = pushes; link; link = link->next)
    append_push (search, moves, &player, ((const Position *) link->data)->moved_from,
                 ((const Position *) link->data)->side);
  for (const Position *pull = met[CW_PULLING]; pull->parent; pull = pull->parent)
    append_push (search, moves, &player, search->board->next[pull->moved_from][pull->side],
                 pull->side ^ 2U);
  return moves;
}

GArray *
cw_push_search (CwPilot *pilot, const CwPushBoard *board, guint job, gsize memory_bytes)
{
  g_autoptr (GHashTable) positions =
      g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL, g_free);
  g_autoptr (GPtrArray) heaps = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autofree guint8 *occupied = g_malloc (board->n_squares);
  g_autofree guint8 *reached = g_malloc (board->n_squares);
  g_autofree CwSquare *queue = g_new (CwSquare, board->n_squares);
  Search search = {
    board,         (job + 1) % 2 + job / 2, positions, .occupied = occupied, .reached = reached,
    .queue = queue
  };
  const Position *met[2];

  for (guint end = CW_PUSHING; end <= CW_PULLING; end++)
    for (guint n_home = 0; n_home <= board->n_boxes; n_home++)
      g_ptr_array_add (heaps,
                       search.heaps[end][n_home] = g_array_new (FALSE, FALSE, sizeof (Candidate)));
  return find_meeting (&search, pilot, memory_bytes, met) ? spell_out (&search, met) : NULL;
}
