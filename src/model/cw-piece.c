#include "model/cw-piece.h"

#include "base/cw-error.h"
#include "model/cw-attribute.h"

#include <glib/gi18n.h>

/* Chunks never move, so reading a piece needs no lock. */
constexpr int CHUNK_BITS = 12;
#define CHUNK_SIZE (1U << CHUNK_BITS)
#define N_CHUNKS (1U << 16)
#define MOVED "moved"

static const CwPieceInfo no_piece = { .text = "", .actor = "", .state = "" };
static CwPieceInfo *chunks[N_CHUNKS];
static GHashTable *pieces_by_text;
static guint n_pieces = 1;
G_LOCK_DEFINE_STATIC (pieces);

const CwPieceInfo *
cw_piece_info (CwPiece piece)
{
  return piece == CW_NO_PIECE ? &no_piece : &chunks[piece >> CHUNK_BITS][piece % CHUNK_SIZE];
}

const char *
cw_piece_text (CwPiece piece)
{
  return cw_piece_info (piece)->text;
}

static CwPiece
look_up (const char *text)
{
  return pieces_by_text ? GPOINTER_TO_UINT (g_hash_table_lookup (pieces_by_text, text))
                        : CW_NO_PIECE;
}

static char *
spell (const CwPieceInfo *info)
{
  GString *text = g_string_new (info->actor);

  if (*info->state)
    g_string_append (g_string_append_c (text, ':'), info->state);
  if (info->moved)
    g_string_append (text, ":" MOVED);
  for (guint i = 0; i < info->n_values; i++)
    g_string_append_printf (text, "%c%s=%s", i ? ',' : '{', info->values[i].name,
                            info->values[i].value);
  if (info->n_values)
    g_string_append_c (text, '}');
  return g_string_free (text, FALSE);
}

/* The text of @info is ignored, and only its values need be interned. */
static CwPiece
intern (CwPieceInfo info)
{
  g_autofree char *text = spell (&info);

  G_LOCK (pieces);
  CwPiece piece = look_up (text);
  if (piece == CW_NO_PIECE)
    {
      piece = n_pieces++;
      if (!pieces_by_text)
        pieces_by_text = g_hash_table_new (g_str_hash, g_str_equal);
      if (!chunks[piece >> CHUNK_BITS])
        chunks[piece >> CHUNK_BITS] = g_new (CwPieceInfo, CHUNK_SIZE);
      info.text = g_intern_string (text);
      info.actor = g_intern_string (info.actor);
      info.state = g_intern_string (info.state);
      info.values = g_memdup2 (info.values, info.n_values * sizeof (CwPieceValue));
      chunks[piece >> CHUNK_BITS][piece % CHUNK_SIZE] = info;
      g_hash_table_insert (pieces_by_text, (gpointer) info.text, GUINT_TO_POINTER (piece));
    }
  G_UNLOCK (pieces);
  return piece;
}

CwPiece
cw_piece_new (const char *actor, const char *state)
{
  return intern ((CwPieceInfo){ .actor = actor, .state = state ? state : "" });
}

/* No class has more attributes than this, so a longer list is not worth interning. */
constexpr int MAX_VALUES = 128;

static gboolean
parse_values (char *list, CwPiece *piece)
{
  gsize length = strlen (list);

  if (length == 0 || strpbrk (list, "{}") != list + length - 1 || list[length - 1] != '}')
    return FALSE;
  list[length - 1] = '\0';

  g_auto (GStrv) pairs = g_strsplit (list, ",", MAX_VALUES);
  for (guint i = 0; pairs[i]; i++)
    {
      char *equals = strchr (pairs[i], '=');

      if (!equals || strchr (equals, ','))
        return FALSE;
      *equals = '\0';
      if (!cw_is_identifier (pairs[i]))
        return FALSE;
      *piece = cw_piece_with_value (*piece, pairs[i], equals + 1);
    }
  return TRUE;
}

static gboolean
parse_new (const char *text, CwPiece *piece)
{
  g_auto (GStrv) halves = g_strsplit (text, "{", 2);
  g_auto (GStrv) names = g_strsplit (halves[0], ":", 4);
  guint n_names = g_strv_length (names);
  gboolean moved = n_names > 1 && g_str_equal (names[n_names - 1], MOVED);

  if (n_names == 0 || n_names - moved > 2)
    return FALSE;
  for (guint i = 0; i < n_names; i++)
    if (!cw_is_identifier (names[i]))
      return FALSE;
  *piece = intern ((CwPieceInfo){
      .actor = names[0], .state = n_names - moved == 2 ? names[1] : "", .moved = moved });
  return !halves[1] || parse_values (halves[1], piece);
}

gboolean
cw_piece_parse (const char *text, CwPiece *piece, GError **error)
{
  G_LOCK (pieces);
  *piece = look_up (text);
  G_UNLOCK (pieces);
  return *piece != CW_NO_PIECE || !*text || parse_new (text, piece)
         || cw_fail (error, CW_ERROR_INVALID,
                     _ ("“%s” does not name an actor; write it like “boulder” or “firefly:left”"),
                     text);
}

CwPiece
cw_piece_from_literal (const char *text)
{
  CwPiece piece;

  return cw_piece_parse (text, &piece, NULL) ? piece : CW_NO_PIECE;
}

const char *
cw_piece_value (CwPiece piece, const char *name)
{
  const CwPieceInfo *info = cw_piece_info (piece);

  for (guint i = 0; i < info->n_values; i++)
    if (g_str_equal (info->values[i].name, name))
      return info->values[i].value;
  return NULL;
}

CwPiece
cw_piece_with_actor (CwPiece piece, const char *actor)
{
  CwPieceInfo info = *cw_piece_info (piece);

  info.actor = actor;
  return intern (info);
}

CwPiece
cw_piece_with_state (CwPiece piece, const char *state)
{
  CwPieceInfo info = *cw_piece_info (piece);

  info.state = state ? state : "";
  return intern (info);
}

CwPiece
cw_piece_with_moved (CwPiece piece, gboolean moved)
{
  CwPieceInfo info = *cw_piece_info (piece);

  if (info.moved == !!moved)
    return piece;
  info.moved = !!moved;
  return intern (info);
}

static int
compare_values (gconstpointer a, gconstpointer b)
{
  return strcmp (((const CwPieceValue *) a)->name, ((const CwPieceValue *) b)->name);
}

CwPiece
cw_piece_with_value (CwPiece piece, const char *name, const char *value)
{
  CwPieceInfo info = *cw_piece_info (piece);
  g_autofree CwPieceValue *values = g_new (CwPieceValue, info.n_values + 1);
  guint n_values = 0;

  for (guint i = 0; i < info.n_values; i++)
    if (!g_str_equal (info.values[i].name, name))
      values[n_values++] = info.values[i];
  if (value)
    values[n_values++] = (CwPieceValue){ g_intern_string (name), g_intern_string (value) };
  qsort (values, n_values, sizeof *values, compare_values);
  info.values = values;
  info.n_values = n_values;
  return intern (info);
}

CwPiece
cw_piece_without_values (CwPiece piece)
{
  CwPieceInfo info = *cw_piece_info (piece);

  if (info.n_values == 0)
    return piece;
  info.n_values = 0;
  return intern (info);
}

CwPiece *
cw_pieces_new (gsize length, CwPiece fill)
{
  CwPiece *pieces = g_new (CwPiece, length);

  for (gsize i = 0; i < length; i++)
    pieces[i] = fill;
  return pieces;
}
