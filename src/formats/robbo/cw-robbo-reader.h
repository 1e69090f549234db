/* What the two halves of the GNU Robbo reader share. */
#pragma once

#include "formats/cw-lines.h"
#include "formats/robbo/cw-robbo.h"

/* A tag and the lines up to the next one. */
typedef struct
{
  CwRobboTag tag;
  CwTextLine head; /* the tag's own line */
  CwTextLine line; /* the first of the others that nothing has read */
} CwRobboSection;

typedef struct
{
  const CwSource *source;
  CwPack *pack;
  GString *spare;        /* text with no meaning, not yet handed to a pack or level */
  CwPiece symbols[0x80]; /* what each stands for without a record */
} CwRobboReader;

#define cw_robbo_warn(reader, line, ...)                                                           \
  cw_warn ((reader)->source->warnings, (reader)->source->path, (line), __VA_ARGS__)

/* Moves past the section's next line that is not blank.
 * Returns: that line without its indent; it has no text if the section is at its end. */
CwTextLine cw_robbo_take_line (CwRobboSection *section);
/* Keeps a line as spare text. */
void cw_robbo_keep (CwRobboReader *reader, const char *line);
/* Reads decimal numbers between dots. Returns: how many, or -1 if @text is anything else. */
int cw_robbo_parse_numbers (const char *text, gint32 *numbers, int max_numbers);

/* cw-robbo-read-map.c */
gboolean cw_robbo_read_rows (CwRobboReader *reader, CwRobboSection *section, CwLevel *level,
                             GError **error);
void cw_robbo_read_records (CwRobboReader *reader, CwRobboSection *section, CwLevel *level);
