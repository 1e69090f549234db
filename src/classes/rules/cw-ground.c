/* The random ground of a level that has no map. */
#include "classes/cw-class-support.h"

constexpr int N_DRAWS = 256;

typedef struct
{
  gint32 seed;
  CwPiece border, fill;
  CwPiece scatter[CW_SCATTER_PAIRS];
  gint32 thresholds[CW_SCATTER_PAIRS];
} Params;

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (INT, Params, seed, "seed", "0 1 2 3 4", N_ ("Seed"),
                N_ ("Picks the pattern. If it is negative, every game has another."),
                .min = G_MININT32, .max = G_MAXINT32),
  CW_ATTRIBUTE (ACTOR, Params, border, "border", "", N_ ("Border"),
                N_ ("What surrounds the level.")),
  CW_ATTRIBUTE (ACTOR, Params, fill, "fill", "", N_ ("Fill"),
                N_ ("What is left where nothing is scattered.")),
  CW_ATTRIBUTE (ACTOR, Params, scatter[0], "scatter-1", "", N_ ("Scatter 1"),
                N_ ("What is scattered over the fill and the scatters before it.")),
  CW_ATTRIBUTE (INT, Params, thresholds[0], "threshold-1", "0", N_ ("Density 1"),
                N_ ("In how many cells out of 256 it is scattered."), .min = G_MININT32,
                .max = G_MAXINT32),
  CW_ATTRIBUTE (ACTOR, Params, scatter[1], "scatter-2", "", N_ ("Scatter 2"),
                N_ ("What is scattered over the fill and the scatters before it.")),
  CW_ATTRIBUTE (INT, Params, thresholds[1], "threshold-2", "0", N_ ("Density 2"),
                N_ ("In how many cells out of 256 it is scattered."), .min = G_MININT32,
                .max = G_MAXINT32),
  CW_ATTRIBUTE (ACTOR, Params, scatter[2], "scatter-3", "", N_ ("Scatter 3"),
                N_ ("What is scattered over the fill and the scatters before it.")),
  CW_ATTRIBUTE (INT, Params, thresholds[2], "threshold-3", "0", N_ ("Density 3"),
                N_ ("In how many cells out of 256 it is scattered."), .min = G_MININT32,
                .max = G_MAXINT32),
  CW_ATTRIBUTE (ACTOR, Params, scatter[3], "scatter-4", "", N_ ("Scatter 4"),
                N_ ("What is scattered over the fill and the scatters before it.")),
  CW_ATTRIBUTE (INT, Params, thresholds[3], "threshold-4", "0", N_ ("Density 4"),
                N_ ("In how many cells out of 256 it is scattered."), .min = G_MININT32,
                .max = G_MAXINT32),
  { NULL },
};

static CwPiece
read_piece (const CwPack *pack, const CwValues *values, const char *name)
{
  CwPiece piece = cw_values_piece (values, pack, name);

  return piece == CW_NO_PIECE ? pack->kit->empty : piece;
}

/* Fills @pieces with what each of the 256 draws gives. The last pair that fits wins. */
static void
read_lottery (const CwPack *pack, const CwValues *values, int difficulty, CwPiece *pieces)
{
  CwPiece fill = read_piece (pack, values, "fill");

  for (int draw = 0; draw < N_DRAWS; draw++)
    pieces[draw] = fill;
  for (int pair = 1; pair <= CW_SCATTER_PAIRS; pair++)
    {
      g_autofree char *piece_name = g_strdup_printf ("scatter-%d", pair);
      g_autofree char *threshold_name = g_strdup_printf ("threshold-%d", pair);
      CwPiece piece = read_piece (pack, values, piece_name);
      gint32 threshold = cw_values_number (values, threshold_name, difficulty);

      for (int draw = 0; draw < MIN (threshold, N_DRAWS); draw++)
        pieces[draw] = piece;
    }
}

static void
seed_generators (CwCanvas *canvas, gint32 seed)
{
  if (seed >= 0)
    canvas->c64 = cw_c64_random_seeded (seed);
  else
    {
      canvas->c64.low = (gint16) cw_twister_below (&canvas->twister, N_DRAWS);
      canvas->c64.high = (gint16) cw_twister_below (&canvas->twister, N_DRAWS);
      canvas->used_seed = TRUE;
    }
}

static void
lay_out (CwCanvas *canvas, const CwPack *pack, const CwLevel *level, const CwValues *values)
{
  if (level->layers[CW_LAYER_MAP])
    return;

  gint32 seed = cw_values_number (values, "seed", canvas->difficulty);
  CwPiece border = read_piece (pack, values, "border");
  CwPiece lottery[N_DRAWS];
  CwPiece *cell = canvas->cells;

  read_lottery (pack, values, canvas->difficulty, lottery);
  seed_generators (canvas, seed);
  for (int y = 0; y < canvas->height; y++)
    for (int x = 0; x < canvas->width; x++, cell++)
      {
        *cell = border;
        if (y == 0 || y == canvas->height - 1)
          continue;
        /* The side columns draw too, though the border covers them. */
        guint draw = seed >= 0 ? cw_c64_random_next (&canvas->c64)
                               : cw_twister_below (&canvas->twister, N_DRAWS);
        if (x > 0 && x < canvas->width - 1)
          *cell = lottery[draw];
      }
}

static const CwBehaviour behaviour = {
  .lay_out = lay_out,
};

const CwClass cw_ground_class = {
  .name = "ground",
  .label = N_ ("Ground"),
  .help = N_ ("The random ground of a level that has no map."),
  .kind = CW_CLASS_RULE,
  .attributes = attributes,
  .behaviour = &behaviour,
};
