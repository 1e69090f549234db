/* Moves, one a tick, and the recorded runs that hold them. */
#pragma once

#include "base/cw-direction.h"
#include "model/cw-notes.h"

constexpr int CW_MAX_PLAYERS = 2;

/* The keys held in one tick: a byte for each player, the first player's lowest. 0 is idle. */
typedef guint16 CwMove;

enum
{
  CW_KEY_UP = 1 << 0,
  CW_KEY_RIGHT = 1 << 1,
  CW_KEY_DOWN = 1 << 2,
  CW_KEY_LEFT = 1 << 3,
  CW_KEY_FIRE = 1 << 4,
  CW_KEY_SUICIDE = 1 << 5,
};

/* The direction that wins among the four direction keys, and the keys of a direction. */
extern const guint8 cw_direction_of_keys[16];
extern const guint8 cw_keys_of_direction[CW_N_DIRECTIONS];

static inline guint
cw_move_keys (CwMove move, guint player)
{
  return (move >> (8 * player)) & 0xff;
}

static inline CwDirection
cw_move_direction (CwMove move, guint player)
{
  return (CwDirection) cw_direction_of_keys[cw_move_keys (move, player) & 15];
}

/* Returns: the keys that a letter of a move stands for, or -1. */
int cw_keys_of_letter (char letter);
/* Reads BDCFF's notation, ".3 r12 L ur r+U3", and rejects any other character.
 * Returns: (transfer full): an array of CwMove, or NULL. */
GArray *cw_moves_parse (const char *text, GError **error);
/* The same test, in time that does not depend on the counts. */
gboolean cw_moves_check (const char *text, GError **error);
char *cw_moves_format (const CwMove *moves, gsize n_moves);

typedef struct
{
  char *name; /* may be NULL */
  int difficulty;
  gint32 seed;
  char *moves;       /* in the notation of cw_moves_parse () */
  char *fingerprint; /* of the level when it was recorded, or NULL: see cw_run_record () */
  gboolean won;      /* when it was recorded */
  CwNotes notes;
} CwRun;

CwRun *cw_run_new (int difficulty, gint32 seed, const char *moves);
CwRun *cw_run_copy (const CwRun *run);
void cw_run_free (CwRun *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwRun, cw_run_free)

/* Returns: the index of the run with the difficulty, seed and moves of @run, or @runs->len. */
guint cw_runs_find (const GPtrArray *runs, const CwRun *run);
