#include "editor/lists/cw-thumbnails.h"

#include "render/cw-thumbnail.h"

#include <math.h>

/* A stroke changes its level many times a second; its thumbnail waits for a pause. */
constexpr int QUIET_MS = 150;

typedef struct
{
  cairo_surface_t *image;
  gboolean current; /* the image, or the one on its way, shows the level as it is */
} Entry;

struct _CwThumbnails
{
  GObject parent;

  CwDocument *document;
  GHashTable *entries; /* of Entry, by the address of the level */
  GPtrArray *wanted;   /* addresses of levels, in the order asked for */
  int scale_factor;
  gboolean working;
  guint timer;
};

typedef struct
{
  CwPack *pack; /* holds a copy of the level */
  gconstpointer level;
  int scale_factor;
} Job;

static guint ready_signal;

G_DEFINE_FINAL_TYPE (CwThumbnails, cw_thumbnails, G_TYPE_OBJECT)

static void start_next (CwThumbnails *thumbnails);

static void
entry_free (gpointer data)
{
  cairo_surface_destroy (((Entry *) data)->image);
  g_free (data);
}

static void
job_free (gpointer data)
{
  cw_pack_free (((Job *) data)->pack);
  g_free (data);
}

void
cw_draw_image_to_fit (cairo_t *cr, cairo_surface_t *image, int width, int height)
{
  int image_width = cairo_image_surface_get_width (image);
  int image_height = cairo_image_surface_get_height (image);
  double scale = MIN ((double) width / image_width, (double) height / image_height);

  cairo_translate (cr, floor ((width - image_width * scale) / 2),
                   floor ((height - image_height * scale) / 2));
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_paint (cr);
}

/* Drawn larger and then scaled down, so that each pixel is the average of what it covers. */
static void
draw (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const int oversampling = 4;
  const Job *job = data;
  cairo_surface_t *image =
      cw_thumbnail_new (job->pack, cw_pack_level (job->pack, 0), 1,
                        CW_THUMBNAIL_WIDTH * job->scale_factor * oversampling,
                        CW_THUMBNAIL_HEIGHT * job->scale_factor * oversampling);
  cairo_surface_t *small = cairo_image_surface_create (
      CAIRO_FORMAT_RGB24, MAX (1, cairo_image_surface_get_width (image) / oversampling),
      MAX (1, cairo_image_surface_get_height (image) / oversampling));
  cairo_t *cr = cairo_create (small);

  cairo_scale (cr, 1.0 / oversampling, 1.0 / oversampling);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  g_task_return_pointer (task, small, (GDestroyNotify) cairo_surface_destroy);
}

static gboolean
find_level (const CwThumbnails *thumbnails, gconstpointer level, guint *index)
{
  return g_ptr_array_find (cw_document_get_pack (thumbnails->document)->levels, level, index);
}

static void
on_drawn (GObject *source, GAsyncResult *result, gpointer data)
{
  CwThumbnails *thumbnails = CW_THUMBNAILS (source);
  const Job *job = g_task_get_task_data (G_TASK (result));
  Entry *entry = g_hash_table_lookup (thumbnails->entries, job->level);
  guint index;

  thumbnails->working = FALSE;
  if (entry && find_level (thumbnails, job->level, &index))
    {
      cairo_surface_destroy (entry->image);
      entry->image = g_task_propagate_pointer (G_TASK (result), NULL);
      g_signal_emit (thumbnails, ready_signal, 0, index);
    }
  start_next (thumbnails);
}

static void
start_next (CwThumbnails *thumbnails)
{
  while (!thumbnails->working && !thumbnails->timer && thumbnails->wanted->len > 0)
    {
      const CwLevel *level = g_ptr_array_steal_index (thumbnails->wanted, 0);
      Entry *entry = g_hash_table_lookup (thumbnails->entries, level);

      if (!entry || entry->current)
        continue;

      g_autoptr (GTask) task = g_task_new (thumbnails, NULL, on_drawn, NULL);
      Job job = { cw_pack_extract (cw_document_get_pack (thumbnails->document), level), level,
                  thumbnails->scale_factor };
      entry->current = thumbnails->working = TRUE;
      g_task_set_task_data (task, g_memdup2 (&job, sizeof job), job_free);
      g_task_run_in_thread (task, draw);
    }
}

cairo_surface_t *
cw_thumbnails_get (CwThumbnails *thumbnails, guint index, int scale_factor)
{
  CwLevel *level = cw_pack_level (cw_document_get_pack (thumbnails->document), index);
  Entry *entry = g_hash_table_lookup (thumbnails->entries, level);

  if (!entry)
    {
      entry = g_new0 (Entry, 1);
      g_hash_table_insert (thumbnails->entries, level, entry);
    }
  thumbnails->scale_factor = scale_factor;
  if (!entry->current && !g_ptr_array_find (thumbnails->wanted, level, NULL))
    g_ptr_array_add (thumbnails->wanted, level);
  start_next (thumbnails);
  return entry->image;
}

static void
on_quiet (gpointer data)
{
  CwThumbnails *thumbnails = data;

  thumbnails->timer = 0;
  start_next (thumbnails);
}

static void
on_changed (CwThumbnails *thumbnails, const CwChange *change)
{
  GHashTableIter iter;
  gpointer level, entry;
  guint index;

  if (!(change->parts & (CW_PARTS_OF_PLAY | CW_PART_LEVELS)))
    return;
  g_hash_table_iter_init (&iter, thumbnails->entries);
  while (g_hash_table_iter_next (&iter, &level, &entry))
    if (!find_level (thumbnails, level, &index))
      g_hash_table_iter_remove (&iter);
    else if (cw_change_touches (change, (int) index, CW_PARTS_OF_PLAY))
      ((Entry *) entry)->current = FALSE;
  g_clear_handle_id (&thumbnails->timer, g_source_remove);
  thumbnails->timer =
      g_timeout_add_once (change->parts & CW_PART_LEVELS ? 0 : QUIET_MS, on_quiet, thumbnails);
}

CwThumbnails *
cw_thumbnails_new (CwDocument *document)
{
  CwThumbnails *thumbnails = g_object_new (CW_TYPE_THUMBNAILS, NULL);

  thumbnails->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_changed), thumbnails,
                           G_CONNECT_SWAPPED);
  return thumbnails;
}

static void
cw_thumbnails_finalize (GObject *object)
{
  CwThumbnails *thumbnails = CW_THUMBNAILS (object);

  g_clear_handle_id (&thumbnails->timer, g_source_remove);
  g_hash_table_unref (thumbnails->entries);
  g_ptr_array_unref (thumbnails->wanted);
  g_object_unref (thumbnails->document);
  G_OBJECT_CLASS (cw_thumbnails_parent_class)->finalize (object);
}

static void
cw_thumbnails_class_init (CwThumbnailsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cw_thumbnails_finalize;
  ready_signal = g_signal_new ("ready", CW_TYPE_THUMBNAILS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
cw_thumbnails_init (CwThumbnails *thumbnails)
{
  thumbnails->entries = g_hash_table_new_full (NULL, NULL, NULL, entry_free);
  thumbnails->wanted = g_ptr_array_new ();
}
