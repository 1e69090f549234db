#include "formats/sokoban/cw-sokoban-board.h"

#include "base/cw-direction.h"

constexpr int TAB_WIDTH = 8;
constexpr int MIN_ROWS = 3;
#define CONTENTS (CW_SQUARE_WALL | CW_SQUARE_KEEPER | CW_SQUARE_BOX | CW_SQUARE_GOAL)

/* The first character of each is the one that is written. */
static const struct
{
  const char *characters;
  guint8 square;
} symbols[] = {
  { " -_", 0 },
  { "#", CW_SQUARE_WALL },
  { "@p", CW_SQUARE_KEEPER },
  { "+P", CW_SQUARE_KEEPER | CW_SQUARE_GOAL },
  { "$b", CW_SQUARE_BOX },
  { "*B", CW_SQUARE_BOX | CW_SQUARE_GOAL },
  { ".", CW_SQUARE_GOAL },
};

static const struct
{
  const char *actor;
  guint8 square;
} bodies[] = {
  { "space", 0 },           { "wall", CW_SQUARE_WALL },    { "keeper", CW_SQUARE_KEEPER },
  { "box", CW_SQUARE_BOX }, { "outside", CW_SQUARE_VOID },
};

static int
area_of (const CwBoard *board)
{
  return board->width * board->height;
}

static CwBoard *
board_new (int width, int height)
{
  CwBoard *board = g_malloc0 (sizeof (CwBoard) + (gsize) width * height);

  board->width = width;
  board->height = height;
  return board;
}

static gboolean
is_on_edge (const CwBoard *board, int index)
{
  int x = index % board->width;

  return x == 0 || x == board->width - 1 || index < board->width
         || index >= area_of (board) - board->width;
}

/* Spreads @mark from the squares that have it to all that have none of @barriers. A void that it
 * meets must stop it in other programs too, so that becomes a wall. */
static void
flood (CwBoard *board, CwSquare mark, guint barriers)
{
  g_autofree int *queue = g_new (int, area_of (board));
  int length = 0;

  for (int i = 0; i < area_of (board); i++)
    if (board->squares[i] & mark)
      queue[length++] = i;
  for (int head = 0; head < length; head++)
    for (CwDirection side = CW_UP; side < CW_NO_DIRECTION; side += CW_CLOCKWISE)
      {
        int x = queue[head] % board->width + cw_direction_dx[side];
        int y = queue[head] / board->width + cw_direction_dy[side];

        if (x < 0 || y < 0 || x >= board->width || y >= board->height)
          continue;
        guint8 *square = &board->squares[y * board->width + x];
        if (*square & barriers & CW_SQUARE_VOID)
          *square = CW_SQUARE_WALL;
        if (!(*square & (mark | barriers)))
          {
            *square |= mark;
            queue[length++] = y * board->width + x;
          }
      }
}

static void
mark_regions (CwBoard *board)
{
  for (int i = 0; i < area_of (board); i++)
    if (board->squares[i] & CW_SQUARE_KEEPER)
      board->squares[i] |= CW_SQUARE_INSIDE;
  flood (board, CW_SQUARE_INSIDE, CW_SQUARE_WALL | CW_SQUARE_VOID);
  for (int i = 0; i < area_of (board); i++)
    if (!(board->squares[i] & (CONTENTS | CW_SQUARE_INSIDE)) && is_on_edge (board, i))
      board->squares[i] |= CW_SQUARE_OUTSIDE;
  flood (board, CW_SQUARE_OUTSIDE, CONTENTS | CW_SQUARE_INSIDE);
}

/* Returns: (transfer full): @board without the rows and columns that are all outside. */
static CwBoard *
survey (CwBoard *board)
{
  int left = board->width - 1, right = 0, top = board->height - 1, bottom = 0;

  mark_regions (board);
  for (int y = 0; y < board->height; y++)
    for (int x = 0; x < board->width; x++)
      if (!(board->squares[y * board->width + x] & CW_SQUARE_OUTSIDE))
        {
          left = MIN (left, x);
          right = MAX (right, x);
          top = MIN (top, y);
          bottom = y;
        }

  CwBoard *cropped = board_new (MAX (right - left, 0) + 1, MAX (bottom - top, 0) + 1);
  for (int y = 0; y < cropped->height; y++)
    memcpy (cropped->squares + (gsize) y * cropped->width,
            board->squares + (gsize) (top + y) * board->width + left, cropped->width);
  return cropped;
}

static int
next_column (int column, char character)
{
  return character == '\t' ? (column / TAB_WIDTH + 1) * TAB_WIDTH : column + 1;
}

static guint8
square_of (char character)
{
  for (guint i = 0; i < G_N_ELEMENTS (symbols); i++)
    if (strchr (symbols[i].characters, character))
      return symbols[i].square;
  return 0;
}

CwBoard *
cw_board_parse (const char *rows, GError **error)
{
  int indent = G_MAXINT, right = 0, height = 0, x = 0, y = 0;

  for (const char *c = rows; *c; c++)
    {
      if (!g_ascii_isspace (*c))
        {
          indent = MIN (indent, x);
          right = MAX (right, x + 1);
        }
      height += *c == '\n';
      x = *c == '\n' ? 0 : next_column (x, *c);
    }
  if (!cw_level_check_size ((gint64) right - indent, height, error))
    return NULL;

  g_autoptr (CwBoard) board = board_new (right - indent, height);
  for (const char *c = rows; *c; c++)
    {
      if (!g_ascii_isspace (*c))
        board->squares[y * board->width + x - indent] = square_of (*c);
      y += *c == '\n';
      x = *c == '\n' ? 0 : next_column (x, *c);
    }
  return survey (board);
}

static char
character_of (guint8 square)
{
  guint i = 0;

  while (symbols[i].square != (square & CONTENTS))
    i++;
  return symbols[i].characters[0];
}

/* Blanks at the ends of a row are not read, so floor that matters there is written as "-". */
static void
print_row (const guint8 *squares, int width, gboolean framed, GString *out)
{
  int first = 0, last = width - 1;

  while (!framed && first < width && !(squares[first] & CONTENTS))
    first++;
  while (!framed && last >= 0 && !(squares[last] & CONTENTS))
    last--;
  g_string_append (out, framed ? "#" : "");
  for (int x = 0; x < width; x++)
    if (last < 0 || ((x < first || x > last) && (squares[x] & CW_SQUARE_INSIDE)))
      g_string_append_c (out, '-');
    else
      g_string_append_c (out, character_of (squares[x]));
  while (!framed && out->str[out->len - 1] == ' ')
    g_string_truncate (out, out->len - 1);
  g_string_append (out, framed ? "#\n" : "\n");
}

static gboolean
has_wall (const CwBoard *board, int y)
{
  return memchr (board->squares + (gsize) y * board->width, CW_SQUARE_WALL, board->width) != NULL;
}

/* Without walls at its top and bottom it would not be read as a board. A frame changes no play. */
void
cw_board_print (const CwBoard *board, GString *out)
{
  gboolean framed =
      board->height < MIN_ROWS || !has_wall (board, 0) || !has_wall (board, board->height - 1);
  g_autofree char *frame = g_strnfill (board->width + 2, '#');

  if (framed)
    g_string_append_printf (out, "%s\n", frame);
  for (int y = 0; y < board->height; y++)
    print_row (board->squares + (gsize) y * board->width, board->width, framed, out);
  if (framed)
    g_string_append_printf (out, "%s\n", frame);
}

static void
list_bodies (CwPiece *pieces)
{
  for (guint i = 0; i < G_N_ELEMENTS (bodies); i++)
    pieces[i] = cw_piece_new (bodies[i].actor, NULL);
}

CwBoard *
cw_board_from_canvas (const CwCanvas *canvas, CwPiece *misfit)
{
  g_autoptr (CwBoard) board = board_new (canvas->width, canvas->height);
  CwPiece goal = cw_piece_new ("goal", NULL);
  CwPiece pieces[G_N_ELEMENTS (bodies)];

  list_bodies (pieces);
  for (int i = 0; i < area_of (board); i++)
    {
      CwPiece floor = canvas->floor ? canvas->floor[i] : CW_NO_PIECE;
      guint body = 0;

      while (body < G_N_ELEMENTS (bodies) && pieces[body] != canvas->cells[i])
        body++;
      *misfit = body == G_N_ELEMENTS (bodies) ? canvas->cells[i] : floor;
      if (body == G_N_ELEMENTS (bodies)
          || (floor == goal ? bodies[body].square & (CW_SQUARE_WALL | CW_SQUARE_VOID)
                            : floor != CW_NO_PIECE && floor != pieces[0]))
        return NULL;
      board->squares[i] = bodies[body].square | (floor == goal ? CW_SQUARE_GOAL : 0);
    }
  return survey (board);
}

CwLevel *
cw_board_to_level (const CwBoard *board)
{
  CwLevel *level = cw_level_new ("", board->width, board->height);
  CwPiece goal = cw_piece_new ("goal", NULL);
  CwPiece pieces[G_N_ELEMENTS (bodies)];

  list_bodies (pieces);
  CwPiece *map = cw_level_ensure_layer (level, CW_LAYER_MAP, pieces[0]);
  for (int i = 0; i < area_of (board); i++)
    {
      guint square = board->squares[i] & CW_SQUARE_OUTSIDE ? CW_SQUARE_VOID : board->squares[i];

      for (guint body = 1; body < G_N_ELEMENTS (bodies); body++)
        if (square & bodies[body].square)
          map[i] = pieces[body];
      if (square & CW_SQUARE_GOAL)
        cw_level_ensure_layer (level, CW_LAYER_FLOOR, CW_NO_PIECE)[i] = goal;
    }
  return level;
}

int
cw_board_count (const CwBoard *board, CwSquare kind)
{
  int count = 0;

  for (int i = 0; i < area_of (board); i++)
    count += (board->squares[i] & kind) != 0;
  return count;
}

gboolean
cw_board_is_open (const CwBoard *board)
{
  for (int i = 0; i < area_of (board); i++)
    if ((board->squares[i] & CW_SQUARE_INSIDE) && is_on_edge (board, i))
      return TRUE;
  return FALSE;
}
