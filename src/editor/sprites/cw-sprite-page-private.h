/* Shared by the files that make up the sprite page. */
#pragma once

#include "editor/sprites/cw-easel.h"
#include "editor/sprites/cw-sprite-page.h"

#define CW_TYPE_SPRITE_PAGE (cw_sprite_page_get_type ())
G_DECLARE_FINAL_TYPE (CwSpritePage, cw_sprite_page, CW, SPRITE_PAGE, GtkBox)

struct _CwSpritePage
{
  GtkBox parent;

  CwWindow *window;
  CwEasel *easel;
  GSimpleActionGroup *actions; /* "sprite." */
  gboolean showing;            /* a widget's change is ours, not the designer's */

  int cursor_x, cursor_y; /* the pixel that the pointer or the keys are on */
  gboolean hovering;
  guint n_previewed, preview_timeout;

  GtkBox *tools, *frames;
  GtkListBox *poses;
  GtkWidget *board, *preview, *disguise;
  GtkToggleButton *playing, *colours;
  GtkGrid *level_inks, *fixed_inks;
  GtkLabel *ink_name, *disguise_text;
  AdwBin *colours_place;
  GtkAdjustment *interval;
};

/* cw-sprite-board.c: the large frame that is drawn on. */
void cw_sprite_board_attach (CwSpritePage *page);
/* Paints @frame, @size units square. */
void cw_draw_frame (cairo_t *cr, const CwInks *inks, const CwFrame *frame, double size,
                    double alpha);
/* The level's background, chequered in squares of @square units. */
void cw_draw_transparency (cairo_t *cr, const CwInks *inks, int size, double square);

/* cw-sprite-actions.c */
void cw_sprite_actions_attach (CwSpritePage *page);
void cw_sprite_actions_update (CwSpritePage *page);

/* cw-sprite-inks.c */
void cw_sprite_inks_attach (CwSpritePage *page);
void cw_sprite_inks_update (CwSpritePage *page);

/* cw-sprite-files.c */
void cw_sprite_files_import (CwSpritePage *page);
void cw_sprite_files_export (CwSpritePage *page);
