#include "engine/cw-layout.h"

#include "engine/cw-behaviour.h"

static void
apply_rules (CwCanvas *canvas, const CwPack *pack, const CwLevel *level)
{
  g_autoptr (GPtrArray) actors = cw_pack_list_actors (pack);

  for (guint i = 0; i < actors->len; i++)
    {
      const CwActor *actor = actors->pdata[i];
      const CwClass *klass = cw_pack_get_class (pack, actor, NULL);

      if (klass && klass->behaviour->lay_out)
        {
          g_autoptr (CwValues) values =
              cw_values_new (pack, level, cw_piece_new (actor->id, NULL), NULL);

          klass->behaviour->lay_out (canvas, pack, level, values);
        }
    }
}

CwCanvas *
cw_lay_out (const CwPack *pack, const CwLevel *level, int difficulty, gint32 seed)
{
  CwCanvas *canvas =
      cw_canvas_new (level->width, level->height, difficulty, seed, pack->kit->empty);
  gsize area = (gsize) level->width * level->height;
  const CwPiece *paint = level->layers[CW_LAYER_PAINT];

  canvas->floor = g_memdup2 (level->layers[CW_LAYER_FLOOR], area * sizeof (CwPiece));
  if (level->layers[CW_LAYER_MAP])
    memcpy (canvas->cells, level->layers[CW_LAYER_MAP], area * sizeof (CwPiece));
  apply_rules (canvas, pack, level);
  for (guint i = 0; i < level->shapes->len; i++)
    cw_shape_draw (&g_array_index (level->shapes, CwShape, i), canvas);
  for (gsize i = 0; paint && i < area; i++)
    if (paint[i] != CW_NO_PIECE)
      canvas->cells[i] = paint[i];
  return canvas;
}
