/* Writing a level's cells: choosing map codes, then its map and its objects. */
#include "formats/bdcff/cw-bdcff-elements.h"
#include "formats/bdcff/cw-bdcff-objects.h"
#include "formats/bdcff/cw-bdcff-writer.h"

/* The printable characters that GDash can read as new codes; the awkward ones come last. */
static const char spare_codes[] =
    "!\"#$%'()*+,-0123456789:?@AIJKLNSTUVYZ^_`fhijklmnptuyz{|}~<>&/\\]";

static char
code_of (const CwBdcffCodes *codes, CwPiece piece)
{
  char built_in = cw_bdcff_element_code (piece);

  return built_in ? built_in
                  : (char) GPOINTER_TO_INT (
                        g_hash_table_lookup (codes->by_piece, GUINT_TO_POINTER (piece)));
}

/* GDash warns of UNKNOWN in a map. One code is held back for NONE, which no point can draw. */
static void
define_code (CwBdcffCodes *codes, char code, CwPiece piece)
{
  gboolean is_spare = code && strchr (spare_codes, code) && !codes->taken[(guchar) code];
  gboolean needs_reserve = piece == cw_bdcff_none () && !code_of (codes, piece);

  if (!is_spare || !cw_bdcff_element_name (piece) || piece == cw_bdcff_unknown ()
      || (!needs_reserve && codes->n_taken + 1 >= strlen (spare_codes)))
    return;
  codes->taken[(guchar) code] = TRUE;
  codes->n_taken += !needs_reserve;
  if (!code_of (codes, piece))
    g_hash_table_insert (codes->by_piece, GUINT_TO_POINTER (piece), GINT_TO_POINTER (code));
  g_string_append_printf (codes->lines, "%c=%s\n", code, cw_bdcff_element_name (piece));
}

static void
define_kept_codes (CwBdcffCodes *codes, const CwNotes *notes)
{
  for (guint i = 0; i < notes->foreign->len; i++)
    {
      const CwForeign *foreign = &g_array_index (notes->foreign, CwForeign, i);
      CwBdcffWord code, name;

      if (!cw_bdcff_foreign_is (foreign, CW_BDCFF_CODES) || !foreign->text)
        continue;
      const char *words = cw_bdcff_split (foreign->text, code);
      if (words && strlen (code) == 1 && cw_bdcff_take_word (&words, name))
        define_code (codes, *code, cw_bdcff_element (name));
    }
}

static CwPiece
map_cell (const CwLevel *level, int index)
{
  const CwPiece *paint = level->layers[CW_LAYER_PAINT];

  if (paint && paint[index] != CW_NO_PIECE && cw_level_paints_on_map (level))
    return paint[index];
  return level->layers[CW_LAYER_MAP][index];
}

static void
define_needed_codes (CwBdcffCodes *codes, const CwLevel *level)
{
  CwPiece previous = CW_NO_PIECE;

  for (int i = 0; level->layers[CW_LAYER_MAP] && i < level->width * level->height; i++)
    {
      CwPiece piece = map_cell (level, i);
      const char *code = spare_codes;

      if (piece == previous)
        continue;
      previous = piece;
      if (code_of (codes, piece))
        continue;
      while (*code && codes->taken[(guchar) *code])
        code++;
      define_code (codes, *code, piece);
    }
}

CwBdcffCodes
cw_bdcff_choose_codes (const CwPack *pack)
{
  CwBdcffCodes codes = { g_hash_table_new (NULL, NULL), g_string_new (NULL) };

  define_kept_codes (&codes, &pack->notes);
  for (guint i = 0; i < pack->levels->len; i++)
    define_needed_codes (&codes, cw_pack_level (pack, i));
  return codes;
}

void
cw_bdcff_codes_clear (CwBdcffCodes *codes)
{
  g_hash_table_unref (codes->by_piece);
  g_string_free (codes->lines, TRUE);
}

static void
append_point (GString *objects, const CwLevel *level, int index, CwPiece piece)
{
  CwShape point = {
    .kind = &cw_point_shape, .x1 = index % level->width, .y1 = index / level->width, .piece = piece
  };

  cw_bdcff_append_object (objects, &point);
  g_string_append_c (objects, '\n');
}

/* A cell that has no code is left empty, and drawn by a point in @objects. */
static void
append_map (GString *text, GString *objects, const CwBdcffCodes *codes, const CwLevel *level)
{
  CwPiece previous = CW_NO_PIECE;
  char code = 0;

  g_string_append (text, "[map]\n");
  for (int y = 0, i = 0; y < level->height; y++)
    {
      for (int x = 0; x < level->width; x++, i++)
        {
          CwPiece piece = map_cell (level, i);

          if (piece != previous)
            code = code_of (codes, previous = piece);
          if (!code)
            append_point (objects, level, i, piece);
          g_string_append_c (text, code ? code : ' ');
        }
      g_string_append_c (text, '\n');
    }
  g_string_append (text, "[/map]\n");
}

static void
change_difficulties (GString *objects, guint32 from, guint32 to)
{
  if (from != to && from != CW_ALL_DIFFICULTIES)
    g_string_append (objects, "[/Level]\n");
  if (from == to || to == CW_ALL_DIFFICULTIES)
    return;
  g_string_append (objects, "[Level=");
  for (int i = 0; i < CW_MAX_DIFFICULTIES; i++)
    if (to & (1U << i))
      g_string_append_printf (objects, "%d%s", i + 1, to >> (i + 1) ? "," : "");
  g_string_append (objects, "]\n");
}

static void
write_shapes (CwBdcffScribe *scribe, const CwLevel *level)
{
  guint32 difficulties = CW_ALL_DIFFICULTIES;

  for (guint i = 0; i < level->shapes->len; i++)
    {
      const CwShape *shape = &g_array_index (level->shapes, CwShape, i);
      CwBdcffWord anchor;

      if (!cw_bdcff_has_object (shape))
        continue;
      change_difficulties (scribe->text, difficulties, shape->difficulties & CW_ALL_DIFFICULTIES);
      difficulties = shape->difficulties & CW_ALL_DIFFICULTIES;
      if (scribe->comments)
        {
          g_snprintf (anchor, sizeof anchor, CW_BDCFF_OBJECT_ANCHOR, i + 1);
          cw_bdcff_write_comments (scribe, anchor);
        }
      cw_bdcff_append_object (scribe->text, shape);
      g_string_append_c (scribe->text, '\n');
    }
  change_difficulties (scribe->text, difficulties, CW_ALL_DIFFICULTIES);
}

void
cw_bdcff_write_cells (CwBdcffScribe *scribe, const CwBdcffCodes *codes, const CwLevel *level)
{
  const CwPiece *paint = cw_level_paints_on_map (level) ? NULL : level->layers[CW_LAYER_PAINT];
  g_autoptr (GString) objects = g_string_new (NULL);
  CwBdcffScribe objects_scribe = { objects, scribe->notes, scribe->comments };

  cw_bdcff_write_comments (scribe, "[map]");
  if (level->layers[CW_LAYER_MAP])
    append_map (scribe->text, objects, codes, level);
  cw_bdcff_write_comments (scribe, "[objects]");
  write_shapes (&objects_scribe, level);
  for (int i = 0; paint && i < level->width * level->height; i++)
    if (paint[i] != CW_NO_PIECE)
      append_point (objects, level, i, paint[i]);
  if (objects->len == 0)
    return;
  g_string_append (g_string_append (scribe->text, "[objects]\n"), objects->str);
  cw_bdcff_write_tag (scribe, "[/objects]");
}
