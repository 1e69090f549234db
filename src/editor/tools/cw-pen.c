#include "editor/tools/cw-pen.h"

#include "base/cw-number.h"
#include "model/cw-values.h"

enum
{
  ACROSS = 1,
  DOWN = 2,
  N_IMAGES = 4,
};

struct CwPen
{
  CwDocument *document;
  CwDraft *draft;
  /* The patch and its mirror images; NULL for a mirror that is off. */
  const CwPatch *images[N_IMAGES];
  GPtrArray *owned;
  CwArea area;
  CwArea stamped; /* the copy that was put last */
  gboolean bares_floor;
  CwPiece ground;          /* the only piece that it covers, or CW_NO_PIECE for any */
  GHashTable *hides_floor; /* by piece */
};

static const CwPatch *
own (const CwPen *pen, CwPatch *patch)
{
  g_ptr_array_add (pen->owned, patch);
  return patch;
}

static const CwPatch *
flip (const CwPen *pen, const CwPatch *patch, CwOrientation orientation)
{
  return own (pen, cw_patch_new_oriented (patch, orientation, cw_document_get_pack (pen->document),
                                          cw_document_get_level (pen->document)));
}

static CwPen *
pen_new (const CwToolState *state, const CwPatch *stamp, CwPiece piece)
{
  const CwLevel *level = cw_document_get_level (state->document);
  CwPen *pen = g_new0 (CwPen, 1);

  pen->document = state->document;
  pen->draft = cw_draft_new (level->width, level->height);
  pen->owned = g_ptr_array_new_with_free_func ((GDestroyNotify) cw_patch_free);
  pen->hides_floor = g_hash_table_new (NULL, NULL);
  if (!stamp)
    stamp = own (pen, cw_patch_new_piece (cw_document_get_pack (state->document), piece));
  pen->area = (CwArea){ state->start.x - (stamp->width - 1) / 2,
                        state->start.y - (stamp->height - 1) / 2, stamp->width, stamp->height };
  pen->images[0] = stamp;
  if (state->options.mirror_across)
    pen->images[ACROSS] = flip (pen, stamp, CW_FLIP_ACROSS);
  for (int image = 0; state->options.mirror_down && image < DOWN; image++)
    if (pen->images[image])
      pen->images[image | DOWN] = flip (pen, pen->images[image], CW_FLIP_DOWN);
  return pen;
}

CwPen *
cw_pen_new (const CwToolState *state)
{
  return pen_new (state, cw_document_get_stamp (state->document),
                  cw_document_get_brush (state->document));
}

CwPen *
cw_pen_new_eraser (const CwToolState *state)
{
  CwPen *pen = pen_new (state, NULL, cw_document_get_pack (state->document)->kit->empty);

  pen->bares_floor = state->on_floor;
  return pen;
}

CwPen *
cw_pen_new_on_ground (const CwToolState *state)
{
  CwPen *pen = cw_pen_new (state);

  pen->ground = state->ground;
  return pen;
}

CwDraft *
cw_pen_finish (CwPen *pen)
{
  CwDraft *draft = pen->draft;

  g_ptr_array_unref (pen->owned);
  g_hash_table_unref (pen->hides_floor);
  g_free (pen);
  return draft;
}

CwArea
cw_pen_get_area (const CwPen *pen)
{
  return pen->area;
}

/* A floor may lie under whatever can leave its cell, but under a wall it would never be seen. */
static gboolean
hides_floor (const CwPen *pen, CwPiece piece)
{
  static const char *const leaves[] = { "free", "pushable", "player", "collectible" };
  const CwPack *pack = cw_document_get_pack (pen->document);
  gpointer known;

  if (g_hash_table_lookup_extended (pen->hides_floor, GUINT_TO_POINTER (piece), NULL, &known))
    return GPOINTER_TO_INT (known);

  g_autoptr (CwValues) values = cw_values_new (pack, NULL, piece, NULL);
  gboolean hides = values && values->klass->kind == CW_CLASS_CELL;
  for (guint i = 0; hides && i < G_N_ELEMENTS (leaves); i++)
    hides = !cw_values_number (values, leaves[i], 1);
  g_hash_table_insert (pen->hides_floor, GUINT_TO_POINTER (piece), GINT_TO_POINTER (hides));
  return hides;
}

static void
put_cell (const CwPen *pen, const CwPatch *patch, int index, int x, int y)
{
  if (pen->ground != CW_NO_PIECE && cw_document_get_piece_at (pen->document, x, y) != pen->ground)
    return;
  if (pen->bares_floor)
    {
      cw_draft_put_floor (pen->draft, x, y, CW_NO_PIECE);
      return;
    }
  cw_patch_put_cell (patch, index, pen->draft, x, y);
  if (patch->cells[index] == CW_NO_PIECE && patch->floor && patch->floor[index] != CW_NO_PIECE
      && hides_floor (pen,
                      cw_document_get_canvas (pen->document)->cells[y * pen->draft->width + x]))
    cw_draft_put (pen->draft, x, y, cw_document_get_pack (pen->document)->kit->empty);
}

/* Most pens are one cell, and a fill plots a million. */
static int
modulo (int value, int length)
{
  return length == 1 ? 0 : cw_modulo (value, length);
}

void
cw_pen_plot (int x, int y, gpointer data)
{
  const CwPen *pen = data;
  const CwDraft *draft = pen->draft;
  int column = modulo (x - pen->area.x, pen->area.width);
  int row = modulo (y - pen->area.y, pen->area.height);

  if (!cw_area_contains ((CwArea){ 0, 0, draft->width, draft->height }, x, y))
    return;
  /* The original goes last, so that it wins on a mirror's own line. */
  for (int image = N_IMAGES - 1; image >= 0; image--)
    if (pen->images[image])
      put_cell (pen, pen->images[image],
                (image & DOWN ? pen->area.height - 1 - row : row) * pen->area.width
                    + (image & ACROSS ? pen->area.width - 1 - column : column),
                image & ACROSS ? draft->width - 1 - x : x,
                image & DOWN ? draft->height - 1 - y : y);
}

void
cw_pen_stamp (int x, int y, gpointer data)
{
  CwPen *pen = data;

  if (cw_area_contains (pen->stamped, x, y))
    return;
  pen->stamped =
      (CwArea){ x - modulo (x - pen->area.x, pen->area.width),
                y - modulo (y - pen->area.y, pen->area.height), pen->area.width, pen->area.height };
  cw_plot_rectangle (pen->stamped, TRUE, cw_pen_plot, pen);
}
