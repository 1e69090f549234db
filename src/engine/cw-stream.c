#include "engine/cw-stream.h"

#define N_KEPT (4U << 20)
#define BATCH 1024U
/* Later outputs are not kept: each thread makes a batch again from the checkpoint before it. */
#define CHECKPOINT_SPACING (64U * BATCH)

typedef struct
{
  guint serial; /* of the stream */
  guint64 start;
  CwTwister twister; /* at the end of the batch */
  guint32 outputs[BATCH];
} FarBatch;

static GPrivate far_batch = G_PRIVATE_INIT (g_free);

CwStream *
cw_stream_new (const CwTwister *twister)
{
  static atomic_uint last_serial;
  CwStream *stream = g_new0 (CwStream, 1);

  stream->outputs = g_new (guint32, N_KEPT);
  g_mutex_init (&stream->lock);
  stream->twister = *twister;
  stream->checkpoints = g_array_new (FALSE, FALSE, sizeof (CwTwister));
  stream->serial = ++last_serial;
  return stream;
}

void
cw_stream_free (CwStream *stream)
{
  g_free (stream->outputs);
  g_mutex_clear (&stream->lock);
  g_array_unref (stream->checkpoints);
  g_free (stream);
}

static void
keep_up_to (CwStream *stream, guint64 position)
{
  for (gsize ready = stream->n_ready; ready <= position && ready < N_KEPT; ready += BATCH)
    {
      cw_twister_fill (&stream->twister, stream->outputs + ready, BATCH);
      atomic_store_explicit (&stream->n_ready, ready + BATCH, memory_order_release);
    }
}

static void
skip (CwTwister *twister, guint64 n_outputs)
{
  guint32 discarded[BATCH];

  for (guint64 done = 0; done < n_outputs; done += BATCH)
    cw_twister_fill (twister, discarded, BATCH);
}

static CwTwister
find_checkpoint (CwStream *stream, guint64 index)
{
  [[maybe_unused]] g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&stream->lock);

  keep_up_to (stream, N_KEPT);
  while (stream->checkpoints->len <= index)
    {
      g_array_append_val (stream->checkpoints, stream->twister);
      skip (&stream->twister, CHECKPOINT_SPACING);
    }
  return g_array_index (stream->checkpoints, CwTwister, index);
}

static guint32
far_output (CwStream *stream, guint64 offset)
{
  FarBatch *batch = g_private_get (&far_batch);
  guint64 start = offset - offset % BATCH;

  if (!batch)
    g_private_set (&far_batch, batch = g_new0 (FarBatch, 1));
  if (batch->serial != stream->serial || batch->start != start)
    {
      if (batch->serial != stream->serial || batch->start + BATCH != start)
        {
          batch->twister = find_checkpoint (stream, start / CHECKPOINT_SPACING);
          skip (&batch->twister, start % CHECKPOINT_SPACING);
        }
      cw_twister_fill (&batch->twister, batch->outputs, BATCH);
      batch->serial = stream->serial;
      batch->start = start;
    }
  return batch->outputs[offset - start];
}

guint32
cw_stream_extend (CwStream *stream, guint64 position)
{
  if (position >= N_KEPT)
    return far_output (stream, position - N_KEPT);

  [[maybe_unused]] g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&stream->lock);
  keep_up_to (stream, position);
  return stream->outputs[position];
}
