/* The worlds that one attempt can go on from. They are grouped in situations, which are ranked by
 * their estimate; each keeps a few worlds, and more as it is tried more. */
#pragma once

#include "check/search/cw-estimate.h"
#include "check/search/cw-pilot.h"

typedef struct CwArchive CwArchive;

CwArchive *cw_archive_new (CwPilot *pilot, gsize memory_bytes);
void cw_archive_free (CwArchive *archive);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwArchive, cw_archive_free)

/* Forgets everything. The pilot must be playing a world that it started itself. */
void cw_archive_clear (CwArchive *archive);
gboolean cw_archive_is_full (const CwArchive *archive);

/* Returns: whether the pilot's world was met before, no later in its run. */
gboolean cw_archive_repeats (CwArchive *archive);

/* Keeps the pilot's world if it is new or good enough. Returns: whether it was. */
gboolean cw_archive_offer (CwArchive *archive, const CwLore *lore, const CwEstimate *estimate);

/* Gives the pilot a world to go on from: one of the best or, @sweep_percent of the time, one of the
 * best at each stage of progress in turn, which lets an early mistake be made good. The archive
 * must not be empty. */
void cw_archive_resume (CwArchive *archive, guint sweep_percent);
/* Takes note that the pilot has started the level again, and played on by itself. */
void cw_archive_adopt (CwArchive *archive);
/* Remembers the pilot's world, whether or not it was kept. */
void cw_archive_settle (CwArchive *archive);
/* Gives the pilot that world again. */
void cw_archive_return (CwArchive *archive);

/* Fills in the pilot's moves from the start of the run; otherwise it has only the latest. */
void cw_archive_recall_moves (const CwArchive *archive);
