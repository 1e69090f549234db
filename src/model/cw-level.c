#include "model/cw-level.h"

#include "base/cw-error.h"

#include <glib/gi18n.h>

gboolean
cw_level_check_size (gint64 width, gint64 height, GError **error)
{
  if (width < 1 || height < 1)
    return cw_fail (error, CW_ERROR_INVALID, _ ("a level must be at least 1 × 1, not %lld × %lld"),
                    (long long) width, (long long) height);
  if (width > CW_MAX_LEVEL_SIDE || height > CW_MAX_LEVEL_SIDE)
    return cw_fail (error, CW_ERROR_LIMIT,
                    _ ("a level of %lld × %lld is over the limit of %d × %d"), (long long) width,
                    (long long) height, CW_MAX_LEVEL_SIDE, CW_MAX_LEVEL_SIDE);
  return TRUE;
}

gint64
cw_level_count_work (const CwLevel *level)
{
  int area = level->width * level->height;
  gint64 work = area;

  for (guint i = 0; i < level->shapes->len; i++)
    work += cw_shape_count_work (&g_array_index (level->shapes, CwShape, i), area);
  return work;
}

gboolean
cw_level_check_shapes (const CwLevel *level, GError **error)
{
  return cw_level_count_work (level) <= CW_MAX_LAYOUT_WORK
         || cw_fail (error, CW_ERROR_LIMIT,
                     _ ("the level's shapes are over the limit of %d cells drawn"),
                     CW_MAX_LAYOUT_WORK);
}

static GPtrArray *
runs_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) cw_run_free);
}

CwLevel *
cw_level_new (const char *name, int width, int height)
{
  CwLevel *level = g_new0 (CwLevel, 1);

  level->name = g_strdup (name);
  level->width = width;
  level->height = height;
  level->shapes = g_array_new (FALSE, FALSE, sizeof (CwShape));
  level->settings = cw_settings_new ();
  level->requirements = cw_requirements_copy (NULL);
  level->runs = runs_new ();
  cw_notes_init (&level->notes);
  return level;
}

CwLevel *
cw_level_copy (const CwLevel *level)
{
  CwLevel *copy = g_memdup2 (level, sizeof *level);

  copy->name = g_strdup (level->name);
  for (guint layer = 0; layer < CW_N_LAYERS; layer++)
    copy->layers[layer] =
        g_memdup2 (level->layers[layer], sizeof (CwPiece) * level->width * level->height);
  copy->shapes = g_array_copy (level->shapes);
  copy->settings = cw_settings_copy (level->settings);
  copy->requirements = cw_requirements_copy (level->requirements);
  copy->runs = runs_new ();
  for (guint i = 0; i < level->runs->len; i++)
    g_ptr_array_add (copy->runs, cw_run_copy (level->runs->pdata[i]));
  cw_notes_init_copy (&copy->notes, &level->notes);
  if (level->legend)
    g_hash_table_ref (level->legend);
  return copy;
}

void
cw_level_free (CwLevel *level)
{
  g_free (level->name);
  for (guint layer = 0; layer < CW_N_LAYERS; layer++)
    g_free (level->layers[layer]);
  g_array_unref (level->shapes);
  g_array_unref (level->settings);
  g_ptr_array_unref (level->requirements);
  g_ptr_array_unref (level->runs);
  cw_notes_clear (&level->notes);
  g_clear_pointer (&level->legend, g_hash_table_unref);
  g_free (level);
}

CwPiece *
cw_level_ensure_layer (CwLevel *level, CwLayer layer, CwPiece fill)
{
  if (!level->layers[layer])
    level->layers[layer] = cw_pieces_new ((gsize) level->width * level->height, fill);
  return level->layers[layer];
}
