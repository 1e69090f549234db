/* What the parts of the BDCFF writer share. Reading what it writes and writing that again gives
 * the same bytes. */
#pragma once

#include "formats/bdcff/cw-bdcff-mapping.h"
#include "formats/bdcff/cw-bdcff-notes.h"

/* Writes the lines of one pack, cave or replay, each after the comments that are anchored at it. */
typedef struct
{
  GString *text;
  const CwNotes *notes;
  GHashTable *comments; /* from an anchor to the GString not yet written; NULL if there are none */
} CwBdcffScribe;

CwBdcffScribe cw_bdcff_scribe (GString *text, const CwNotes *notes);
void cw_bdcff_scribe_clear (CwBdcffScribe *scribe);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CwBdcffScribe, cw_bdcff_scribe_clear)

void cw_bdcff_write_comments (CwBdcffScribe *scribe, const char *anchor);
/* Those whose line is no longer there; but not those of the NULL-terminated @later anchors. */
void cw_bdcff_write_stray_comments (CwBdcffScribe *scribe, const char *const *later);
void cw_bdcff_write_tag (CwBdcffScribe *scribe, const char *tag);
void cw_bdcff_write_key (CwBdcffScribe *scribe, const char *key, const char *value);
void cw_bdcff_write_number (CwBdcffScribe *scribe, const char *key, gint32 number);
void cw_bdcff_write_texts (CwBdcffScribe *scribe, CwBdcffPlace place, const char *name);
void cw_bdcff_write_unknown_keys (CwBdcffScribe *scribe, CwBdcffPlace place, gboolean in_header);
void cw_bdcff_write_scores (CwBdcffScribe *scribe);

/* The map codes of one file. */
typedef struct
{
  GHashTable *by_piece; /* beyond the built-in ones */
  GString *lines;       /* of [mapcodes] */
  gboolean taken[128];
  guint n_taken;
} CwBdcffCodes;

CwBdcffCodes cw_bdcff_choose_codes (const CwPack *pack);
void cw_bdcff_codes_clear (CwBdcffCodes *codes);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CwBdcffCodes, cw_bdcff_codes_clear)

/* Writes [map] and [objects]. */
void cw_bdcff_write_cells (CwBdcffScribe *scribe, const CwBdcffCodes *codes, const CwLevel *level);

/* GDash needs a cave to start from, so in a pack that has none the first is made one. */
gboolean cw_bdcff_has_selectable_cave (const CwBdcffMapping *mapping);

/* Returns: FALSE for a run of two players. */
gboolean cw_bdcff_can_write_run (const CwRun *run);
void cw_bdcff_write_runs (GString *text, const CwPack *pack, const CwLevel *level);
