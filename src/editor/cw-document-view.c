/* What a document shows and what is chosen in it, kept valid as the pack changes. */
#include "editor/cw-document-private.h"
#include "engine/cw-layout.h"
#include "model/cw-links.h"
#include "model/edit/cw-reshape.h"

static void
forget_canvas (CwDocument *document)
{
  g_clear_pointer (&document->canvas, cw_canvas_free);
  g_clear_pointer (&document->links, g_array_unref);
}

static void
forget_pictures (CwDocument *document)
{
  forget_canvas (document);
  g_clear_pointer (&document->painter, cw_painter_free);
}

void
cw_document_clear_view (CwDocument *document)
{
  forget_pictures (document);
  g_clear_pointer (&document->stamp, cw_patch_free);
  g_clear_pointer (&document->selection, cw_mask_free);
  document->level_index = 0;
  document->level = NULL;
  document->difficulty = 1;
  document->seed = 0;
  document->brush = CW_NO_PIECE;
  document->inspected = (CwArea){};
  document->shape_index = CW_NO_SHAPE;
}

static CwViewParts
set_inspected (CwDocument *document, CwArea cell, int shape_index)
{
  CwViewParts parts = (memcmp (&cell, &document->inspected, sizeof cell) != 0 ? CW_VIEW_CELL : 0)
                      | (shape_index != document->shape_index ? CW_VIEW_SHAPE : 0);

  document->inspected = cell;
  document->shape_index = shape_index;
  return parts;
}

static CwViewParts
drop_selections (CwDocument *document)
{
  CwViewParts parts = document->selection ? CW_VIEW_SELECTION : 0;

  g_clear_pointer (&document->selection, cw_mask_free);
  return parts | set_inspected (document, (CwArea){}, CW_NO_SHAPE);
}

static CwViewParts
go_to_level (CwDocument *document, int index)
{
  index = CLAMP (index, 0, (int) document->pack->levels->len - 1);

  const CwLevel *level = cw_pack_level (document->pack, index);
  CwViewParts parts = index != document->level_index ? CW_VIEW_LEVEL : 0;
  document->level_index = index;
  if (level == document->level)
    return parts;
  document->level = level;
  forget_pictures (document);
  return CW_VIEW_LEVEL | drop_selections (document);
}

/* Returns: the first actor of the palette that is neither empty space nor the ground, so that
 * the first stroke shows. */
static CwPiece
first_visible_actor (const CwPack *pack)
{
  g_autoptr (GPtrArray) actors = cw_pack_list_actors (pack);

  for (guint i = 0; i < actors->len; i++)
    {
      const CwActor *actor = actors->pdata[i];
      CwPiece piece = actor->group ? cw_piece_new (actor->id, NULL) : CW_NO_PIECE;

      if (actor->group && cw_pack_resolve_piece (pack, &piece, NULL) && piece != pack->kit->empty
          && !cw_piece_has_trait (pack, piece, "diggable"))
        return piece;
    }
  return pack->kit->empty;
}

/* A row of players is no first stroke; the walls round a new level are. */
static CwPiece
first_brush (const CwPack *pack)
{
  const CwLevel *model = pack->kit->level_template;
  CwPiece piece = first_visible_actor (pack);
  CwPiece frame = model ? cw_level_find_frame (model) : CW_NO_PIECE;

  return frame != CW_NO_PIECE && cw_piece_has_trait (pack, piece, "player") ? frame : piece;
}

/* A brush of an actor that has gone would paint a level that cannot be loaded again. */
static CwViewParts
follow_actors (CwDocument *document)
{
  CwViewParts parts = 0;

  if (document->brush == CW_NO_PIECE
      || !cw_pack_resolve_piece (document->pack, &document->brush, NULL))
    {
      document->brush = first_brush (document->pack);
      parts |= CW_VIEW_BRUSH;
    }
  if (document->stamp && !cw_patch_fits_pack (document->stamp, document->pack))
    {
      g_clear_pointer (&document->stamp, cw_patch_free);
      parts |= CW_VIEW_BRUSH;
    }
  if (document->difficulty > document->pack->kit->difficulties)
    {
      document->difficulty = document->pack->kit->difficulties;
      parts |= CW_VIEW_DIFFICULTY;
    }
  return parts;
}

static void
follow_painting (CwDocument *document, CwArea painted)
{
  if (!cw_canvas_follow_painting (document->canvas, document->level, painted))
    forget_canvas (document);
  else if (document->links
           && !cw_links_survive_painting (document->links, document->pack, document->level,
                                          document->canvas, painted))
    g_clear_pointer (&document->links, g_array_unref);
}

CwViewParts
cw_document_follow_change (CwDocument *document, const CwChange *change)
{
  gboolean jumps = change->shown_level != CW_WHOLE_PACK
                   && (document->travelling || change->parts & CW_PART_LEVELS);
  CwViewParts parts = go_to_level (document, jumps ? change->shown_level : document->level_index);
  int index = document->level_index;

  if (change->parts & CW_PART_ACTORS)
    parts |= follow_actors (document);
  if (cw_change_touches (change, index, CW_PART_SIZE))
    parts |= drop_selections (document);
  if (document->shape_index >= (int) document->level->shapes->len)
    parts |= set_inspected (document, document->inspected, CW_NO_SHAPE);
  if (cw_change_touches (change, index, CW_PART_SETTINGS | CW_PART_ACTORS))
    forget_pictures (document);
  if (document->canvas && cw_change_touches (change, index, CW_PARTS_OF_PLAY))
    follow_painting (document, change->painted);
  return parts;
}

int
cw_document_get_level_index (CwDocument *document)
{
  return document->level_index;
}

const CwLevel *
cw_document_get_level (CwDocument *document)
{
  return cw_pack_level (document->pack, document->level_index);
}

void
cw_document_set_level_index (CwDocument *document, int index)
{
  CwViewParts parts = go_to_level (document, index);

  if (parts)
    cw_history_end_gesture (document->history);
  cw_document_emit_view_changed (document, parts);
}

int
cw_document_get_difficulty (CwDocument *document)
{
  return document->difficulty;
}

void
cw_document_set_difficulty (CwDocument *document, int difficulty)
{
  difficulty = CLAMP (difficulty, 1, document->pack->kit->difficulties);
  if (difficulty == document->difficulty)
    return;
  document->difficulty = difficulty;
  forget_pictures (document);
  cw_document_emit_view_changed (document, CW_VIEW_DIFFICULTY);
}

gint32
cw_document_get_seed (CwDocument *document)
{
  return document->seed;
}

void
cw_document_set_seed (CwDocument *document, gint32 seed)
{
  if (seed == document->seed)
    return;
  document->seed = seed;
  forget_canvas (document);
  cw_document_emit_view_changed (document, CW_VIEW_SEED);
}

const CwCanvas *
cw_document_get_canvas (CwDocument *document)
{
  if (!document->canvas)
    document->canvas = cw_lay_out (document->pack, cw_document_get_level (document),
                                   document->difficulty, document->seed);
  return document->canvas;
}

const GArray *
cw_document_get_links (CwDocument *document)
{
  if (!document->links)
    document->links = cw_links_find (document->pack, cw_document_get_level (document),
                                     cw_document_get_canvas (document));
  return document->links;
}

CwPainter *
cw_document_get_painter (CwDocument *document)
{
  if (!document->painter)
    document->painter =
        cw_painter_new (document->pack, cw_document_get_level (document), document->difficulty);
  return document->painter;
}

void
cw_document_draw (CwDocument *document, cairo_t *cr, const CwView *view, CwDraft *draft)
{
  const CwCanvas *canvas = cw_document_get_canvas (document);

  if (draft)
    cw_draft_exchange (draft, document->canvas, FALSE);
  cw_painter_draw_canvas (cw_document_get_painter (document), cr, view, canvas);
  if (draft)
    cw_draft_exchange (draft, document->canvas, TRUE);
}

static gboolean
is_in_level (CwDocument *document, int x, int y)
{
  const CwLevel *level = cw_document_get_level (document);

  return cw_area_contains ((CwArea){ 0, 0, level->width, level->height }, x, y);
}

CwPiece
cw_document_get_piece_at (CwDocument *document, int x, int y)
{
  if (!is_in_level (document, x, y))
    return CW_NO_PIECE;

  const CwCanvas *canvas = cw_document_get_canvas (document);
  int index = y * canvas->width + x;
  gboolean shows_floor = canvas->floor && canvas->floor[index] != CW_NO_PIECE
                         && canvas->cells[index] == document->pack->kit->empty;
  return shows_floor ? canvas->floor[index] : canvas->cells[index];
}

CwPiece
cw_document_get_brush (CwDocument *document)
{
  return document->brush;
}

const CwActor *
cw_document_get_brush_actor (CwDocument *document)
{
  return cw_pack_find_actor (document->pack, cw_piece_info (document->brush)->actor, NULL);
}

void
cw_document_set_brush (CwDocument *document, CwPiece piece)
{
  if (piece == CW_NO_PIECE || !cw_pack_resolve_piece (document->pack, &piece, NULL))
    return;
  document->brush = piece;
  g_clear_pointer (&document->stamp, cw_patch_free);
  cw_document_emit_view_changed (document,
                                 CW_VIEW_BRUSH | set_inspected (document, (CwArea){}, CW_NO_SHAPE));
}

const CwPatch *
cw_document_get_stamp (CwDocument *document)
{
  return document->stamp;
}

void
cw_document_set_stamp (CwDocument *document, CwPatch *stamp)
{
  g_clear_pointer (&document->stamp, cw_patch_free);
  document->stamp = stamp;
  cw_document_emit_view_changed (document, CW_VIEW_BRUSH);
}

const CwMask *
cw_document_get_selection (CwDocument *document)
{
  return document->selection;
}

void
cw_document_set_selection (CwDocument *document, CwMask *selection)
{
  if (selection && cw_area_is_empty (selection->bounds))
    g_clear_pointer (&selection, cw_mask_free);
  if (!selection && !document->selection)
    return;
  g_clear_pointer (&document->selection, cw_mask_free);
  document->selection = selection;
  cw_document_emit_view_changed (document, CW_VIEW_SELECTION);
}

gboolean
cw_document_get_inspected_cell (CwDocument *document, int *x, int *y)
{
  *x = document->inspected.x;
  *y = document->inspected.y;
  return !cw_area_is_empty (document->inspected);
}

CwPiece
cw_document_get_inspected_piece (CwDocument *document)
{
  int x, y;

  return cw_document_get_inspected_cell (document, &x, &y)
             ? cw_document_get_piece_at (document, x, y)
             : document->brush;
}

void
cw_document_inspect_cell (CwDocument *document, int x, int y)
{
  CwArea cell = is_in_level (document, x, y) ? (CwArea){ x, y, 1, 1 } : (CwArea){};

  cw_document_emit_view_changed (document, set_inspected (document, cell, CW_NO_SHAPE));
}

int
cw_document_get_shape_index (CwDocument *document)
{
  return document->shape_index;
}

void
cw_document_select_shape (CwDocument *document, int index)
{
  if (index < 0 || index >= (int) cw_document_get_level (document)->shapes->len)
    index = CW_NO_SHAPE;
  cw_document_emit_view_changed (document, set_inspected (document, (CwArea){}, index));
}

const CwShape *
cw_document_get_shape (CwDocument *document)
{
  if (document->shape_index == CW_NO_SHAPE)
    return NULL;
  return &g_array_index (cw_document_get_level (document)->shapes, CwShape, document->shape_index);
}
