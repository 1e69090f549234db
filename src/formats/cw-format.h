/* The one table behind which every file format stands, and loading and saving through it. */
#pragma once

#include "model/cw-pack.h"

/* A file being read. */
typedef struct
{
  const CwRegistry *registry;
  const char *path;    /* for messages, and for finding the files that a pack names */
  GBytes *bytes;       /* as on disk, for a format that declares its own encoding */
  const char *text;    /* the same as UTF-8, with no BOM and with LF line ends */
  GPtrArray *warnings; /* for cw_warn (); may be NULL */
} CwSource;

/* Something in a pack that a format cannot hold. */
typedef struct
{
  int level;            /* from 0, or -1 for the whole pack */
  const char *actor;    /* interned id of the actor at fault, or NULL */
  gboolean alters_play; /* then the pack cannot be written; otherwise it is only left out */
  char *message;
  const char *attribute; /* the name of the actor's attribute whose value is at fault, or NULL */
} CwLoss;

typedef struct
{
  const char *id;
  const char *label;             /* a message id */
  const char *const *extensions; /* NULL-terminated, with their dots */
  const char *kit;               /* the only kit that it can hold, or NULL for any */
  gboolean spells_cells;         /* it writes every cell of a level, even one without a map */
  /* Tells the formats that share an extension apart. May be NULL. */
  gboolean (*recognise) (const char *text);
  CwPack *(*read) (const CwSource *source, GError **error);
  /* Called only when no loss alters play. @path is where the text will go. */
  gboolean (*write) (const CwPack *pack, const char *path, GString *text, GError **error);
  /* Reports with cw_losses_add (). NULL if the format holds everything. */
  void (*find_losses) (const CwPack *pack, GArray *losses);
  /* The format's own name for a piece, used in traces; NULL if it has none. May be NULL. */
  const char *(*name_piece) (CwPiece piece);
} CwFormat;

/* NULL-terminated; our own XML is first. */
extern const CwFormat *const cw_formats[];

/* Returns: the new loss, until the next is added. */
CwLoss *cw_losses_add (GArray *losses, int level, const char *actor, gboolean alters_play,
                       const char *format, ...) G_GNUC_PRINTF (5, 6);
/* Returns: (transfer full): an array of CwLoss. */
GArray *cw_format_find_losses (const CwFormat *format, const CwPack *pack);

/* Returns: (transfer full): the loss's message, after its level's number and name. */
char *cw_loss_describe (const CwLoss *loss, const CwPack *pack);

/* Returns: the first format that is made for the kit, or NULL. */
const CwFormat *cw_format_for_kit (const char *kit);
/* Returns: the format that cw_pack_save () would use, or NULL if the extension is unknown. */
const CwFormat *cw_format_for_saving (const char *path, const CwPack *pack, GError **error);

/* Returns: (transfer full): the pack, or NULL with @error naming the file and line. */
CwPack *cw_pack_load (const CwRegistry *registry, const char *path, GPtrArray *warnings,
                      GError **error);
/* The same for a file that is already in memory. */
CwPack *cw_pack_load_bytes (const CwRegistry *registry, const char *path, GBytes *bytes,
                            GPtrArray *warnings, GError **error);

/* Returns: (transfer full): what cw_pack_save () would write. Losses that alter play are an
 * error; the others are warnings. */
GBytes *cw_pack_save_bytes (const CwPack *pack, const char *path, GPtrArray *warnings,
                            GError **error);
/* Replaces the file atomically, or fails and leaves it as it was. */
gboolean cw_pack_save (const CwPack *pack, const char *path, GPtrArray *warnings, GError **error);
