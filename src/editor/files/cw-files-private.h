/* Shared by the files of this folder. */
#pragma once

#include "editor/files/cw-files.h"
#include "editor/files/cw-job.h"
#include "editor/files/cw-rescue.h"
#include "formats/cw-format.h"

/* What a window knows of its file. */
typedef struct
{
  GBytes *contents;      /* as we last read or wrote them; NULL if there was no file */
  gboolean saving;       /* from the first question until the file is written */
  gboolean save_again;   /* Save was chosen meanwhile */
  gboolean closing;      /* close when the save has succeeded */
  guint n_saves;         /* begun so far */
  char *accepted_losses; /* what the designer last agreed to leave out */
  char *kit_folder;      /* where a new pack has to be saved to find its kit file, or NULL */
} CwFileState;

CwFileState *cw_file_state (CwWindow *window);
void cw_file_state_set_contents (CwFileState *state, GBytes *contents);

/* Shows @pack, which it takes, in @window if that holds nothing of the designer's, or else in a
 * new one. @window, @path and @contents may be NULL. Returns: the window. */
CwWindow *cw_files_show (CwWindow *window, CwPack *pack, const char *path, GBytes *contents);

/* Returns: (transfer full): where the document's file is, or else its kit's, or else the latest
 * one; may be NULL. */
char *cw_files_suggest_folder (CwWindow *window);
/* Returns: (transfer full): the document's title with @extension in place of its own. */
char *cw_files_suggest_name (CwWindow *window, const char *extension);
gboolean cw_format_can_write_kit (const CwFormat *format, const CwKit *kit);

/* cw-saving.c */
void cw_saving_save (CwWindow *window);
/* Asks where. A NULL @extension keeps the document's own. */
void cw_saving_save_as (CwWindow *window, const char *extension);
/* Writes @pack, which it takes, without making @path the document's file. */
void cw_saving_export (CwWindow *window, CwPack *pack, const char *path);

void cw_save_actions_attach (CwWindow *window);
void cw_exporting_attach (CwWindow *window);
void cw_new_pack_attach (CwWindow *window);
void cw_watching_attach (CwWindow *window);

/* cw-kit-files.c */
void cw_kit_files_attach (CwWindow *window);
/* Asks for a kit file, and starts a pack from it. */
void cw_kit_files_start_pack (CwWindow *window);

/* cw-recovery.c */
void cw_recovery_attach (CwWindow *window);
/* Gives the window @rescue as its recovery file, unless it is writing its own just now.
 * Returns: (transfer full): the one of the two that it does not keep. */
CwRescue *cw_recovery_exchange (CwWindow *window, CwRescue *rescue);

/* cw-recovery-offer.c. Offers the work that editors which no longer run have left behind. */
void cw_recovery_offer (CwWindow *window);
