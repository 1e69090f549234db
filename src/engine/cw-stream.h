/* A seed's random numbers, shared by all its worlds so that each needs only a cursor. */
#pragma once

#include "base/cw-random.h"

#include <stdatomic.h>

typedef struct
{
  atomic_size_t n_ready;
  guint32 *outputs; /* the first few million; memory is touched only as they are made */
  GMutex lock;
  CwTwister twister;   /* at n_ready, or else at the next checkpoint */
  GArray *checkpoints; /* of CwTwister, evenly spaced after the last of outputs */
  guint serial;
} CwStream;

CwStream *cw_stream_new (const CwTwister *twister);
void cw_stream_free (CwStream *stream);
guint32 cw_stream_extend (CwStream *stream, guint64 position);

static inline guint32
cw_stream_at (CwStream *stream, guint64 position)
{
  if (G_LIKELY (position < atomic_load_explicit (&stream->n_ready, memory_order_acquire)))
    return stream->outputs[position];
  return cw_stream_extend (stream, position);
}
