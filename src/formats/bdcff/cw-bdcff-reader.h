/* What the parts of the BDCFF reader share. It first goes through the lines, and leaves properties
 * and maps for afterwards: defaults, sizes and map codes may stand anywhere in a file. */
#pragma once

#include "base/cw-error.h"
#include "formats/bdcff/cw-bdcff-mapping.h"
#include "formats/bdcff/cw-bdcff-notes.h"
#include "formats/bdcff/cw-bdcff.h"

typedef struct
{
  const char *text;
  int number;
} CwBdcffLine;

static inline const CwBdcffLine *
cw_bdcff_line (const GArray *lines, guint index)
{
  return &g_array_index (lines, CwBdcffLine, index);
}

typedef struct
{
  CwRun *run;
  int line_number;
  gboolean is_demo;
  gint32 checksum; /* 0 if it has none */
  GString *moves;  /* as written */
} CwBdcffReplay;

typedef struct
{
  CwLevel *level;
  int line_number;
  GArray *properties; /* of CwBdcffLine, as are the rows */
  GArray *rows;
  GArray *replays;      /* of CwBdcffReplay */
  guint32 difficulties; /* of the next object */
} CwBdcffCave;

typedef struct
{
  const CwSource *source;
  CwPack *pack;
  GError *error; /* the first; it ends the reading */
  guint n_warnings;
  GString *comments; /* those that await the line they belong to */
  CwBdcffWord version;
  GArray *defaults;   /* of CwBdcffLine: the properties in [game] */
  GArray *caves;      /* of CwBdcffCave */
  GArray *code_lines; /* of CwBdcffLine */
  int code_length;
  CwPiece *codes;     /* by their bytes */
  gsize n_map_cells;  /* in all caves so far */
  gint64 replay_work; /* see cw_level_count_work () */
} CwBdcffReader;

/* Refuses the file, with the reader's error and its line. */
void cw_bdcff_refuse (CwBdcffReader *reader, int line_number, CwError code, const char *format, ...)
    G_GNUC_PRINTF (4, 5);
void cw_bdcff_warn (CwBdcffReader *reader, int line_number, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
/* Keeps @text as a comment, whether or not it is one. */
void cw_bdcff_keep (CwBdcffReader *reader, const char *text);
/* Warns of a line that was not understood in full, and keeps it. */
void cw_bdcff_doubt (CwBdcffReader *reader, const CwBdcffLine *line, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
void cw_bdcff_doubt_element (CwBdcffReader *reader, const CwBdcffLine *line, const char *word);
/* Hands the waiting comments to @notes. */
void cw_bdcff_anchor (CwBdcffReader *reader, CwNotes *notes, const char *anchor);
/* Adds a line to the foreign notes. */
void cw_bdcff_add_foreign_line (CwNotes *notes, const char *kind, const char *anchor,
                                const char *text);

/* Keeps a line whose key means nothing where it stands. */
void cw_bdcff_read_unknown_key (CwBdcffReader *reader, const CwBdcffLine *line, const char *key,
                                CwNotes *notes, const char *anchor);
/* Reads a "key=value" if the key holds text or is unknown. Returns: FALSE for any other key. */
gboolean cw_bdcff_read_note (CwBdcffReader *reader, const CwBdcffLine *line, CwBdcffPlace place,
                             CwNotes *notes, char **name);

/* The first pass. The reader's lines point into @text, which is changed. */
void cw_bdcff_read_sections (CwBdcffReader *reader, char *text);
void cw_bdcff_read_header_key (CwBdcffReader *reader, const CwBdcffLine *line, const char *key,
                               const char *value);
void cw_bdcff_read_game_key (CwBdcffReader *reader, const CwBdcffLine *line, const char *key,
                             const char *value);
void cw_bdcff_read_object (CwBdcffReader *reader, CwBdcffCave *cave, const CwBdcffLine *line);
void cw_bdcff_read_difficulties (CwBdcffReader *reader, CwBdcffCave *cave, const CwBdcffLine *line);
void cw_bdcff_read_replay_line (CwBdcffReader *reader, CwBdcffReplay *replay,
                                const CwBdcffLine *line);

/* The second pass, in order. */
void cw_bdcff_read_codes (CwBdcffReader *reader);
void cw_bdcff_read_defaults (CwBdcffReader *reader, const CwBdcffMapping *mapping,
                             CwBdcffProperties *properties);
/* @properties come as the defaults. It also sets the level's size. */
void cw_bdcff_read_properties (CwBdcffReader *reader, const CwBdcffMapping *mapping,
                               CwBdcffCave *cave, CwBdcffProperties *properties);
void cw_bdcff_read_map (CwBdcffReader *reader, CwBdcffCave *cave, CwPiece border);
void cw_bdcff_finish_replays (CwBdcffReader *reader, CwBdcffCave *cave);

/* For a cave that states no size: changes the default to its map's, unless the map fits it. */
void cw_bdcff_measure_map (CwBdcffReader *reader, CwBdcffCave *cave, gint32 *width, gint32 *height);
