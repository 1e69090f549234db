/* Sprite sheets: PNG pictures with a row for each animation and a column for each frame. */
#pragma once

#include "model/art/cw-inks.h"

constexpr int CW_MAX_SHEET_FRAMES = 256;
constexpr int CW_MAX_SHEET_ROWS = 256;

typedef struct CwSpriteSheet CwSpriteSheet;

/* @animations holds CwAnimation. Returns: (transfer full): the PNG file. */
GBytes *cw_sprite_sheet_write (const GPtrArray *animations, const CwInks *inks, GError **error);

CwSpriteSheet *cw_sprite_sheet_read (GBytes *png, GError **error);
void cw_sprite_sheet_free (CwSpriteSheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwSpriteSheet, cw_sprite_sheet_free)

guint cw_sprite_sheet_count_rows (const CwSpriteSheet *sheet);

/* Returns: (transfer full): @old with the frames of @row. Where several inks have a pixel's colour,
 * those of @old come first, so a sheet comes back as it went out. A colour that no ink has gets the
 * nearest fixed one, and counts in @n_inexact. */
CwAnimation *cw_sprite_sheet_cut (const CwSpriteSheet *sheet, guint row, const CwAnimation *old,
                                  const CwInks *inks, guint *n_inexact);
