#include "editor/sprites/cw-sprite-sheet.h"

#include "base/cw-error.h"
#include "formats/cw-png.h"

#include <glib/gi18n.h>

constexpr int SIDE = CW_SPRITE_SIDE;
constexpr int SIZE_OFFSET = 16; /* of the width and height in a PNG file */

struct CwSpriteSheet
{
  cairo_surface_t *image;
};

static guint32 *
locate (cairo_surface_t *image, guint row, guint frame, int y)
{
  return (guint32 *) (cairo_image_surface_get_data (image)
                      + (gsize) (row * SIDE + y) * cairo_image_surface_get_stride (image))
         + (gsize) frame * SIDE;
}

static gboolean
check_size (guint32 n_frames, guint32 n_rows, GError **error)
{
  return (n_frames <= CW_MAX_SHEET_FRAMES && n_rows <= CW_MAX_SHEET_ROWS)
         || cw_fail (error, CW_ERROR_LIMIT, _ ("a sheet can have at most %d rows of %d frames"),
                     CW_MAX_SHEET_ROWS, CW_MAX_SHEET_FRAMES);
}

GBytes *
cw_sprite_sheet_write (const GPtrArray *animations, const CwInks *inks, GError **error)
{
  guint n_frames = 1;

  for (guint row = 0; row < animations->len; row++)
    n_frames = MAX (n_frames, ((const CwAnimation *) animations->pdata[row])->frames->len);
  if (!check_size (n_frames, animations->len, error))
    return NULL;

  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) n_frames * SIDE,
                                                       (int) animations->len * SIDE);
  GString *png = g_string_new (NULL);
  for (guint row = 0; row < animations->len; row++)
    {
      const GArray *frames = ((const CwAnimation *) animations->pdata[row])->frames;

      for (guint i = 0; i < frames->len; i++)
        {
          CwPixels pixels = cw_inks_paint (inks, NULL, &g_array_index (frames, CwFrame, i));

          for (int y = 0; y < SIDE; y++)
            memcpy (locate (image, row, i, y), &pixels.argb[(gsize) y * SIDE],
                    SIDE * sizeof (guint32));
        }
    }
  cairo_surface_mark_dirty (image);
  cairo_surface_write_to_png_stream (image, cw_cairo_append, png);
  cairo_surface_destroy (image);
  return g_string_free_to_bytes (png);
}

typedef struct
{
  const guchar *data;
  gsize left;
} Input;

static cairo_status_t
read_input (void *closure, unsigned char *data, unsigned int length)
{
  Input *input = closure;

  if (length > input->left)
    return CAIRO_STATUS_READ_ERROR;
  memcpy (data, input->data, length);
  *input = (Input){ input->data + length, input->left - length };
  return CAIRO_STATUS_SUCCESS;
}

/* The size is checked before decoding, since a small file can hold a vast picture. */
static gboolean
check_header (Input input, GError **error)
{
  static const char start[SIZE_OFFSET + 1] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
  guint32 size[2];

  if (input.left < SIZE_OFFSET + sizeof size || memcmp (input.data, start, SIZE_OFFSET) != 0)
    return cw_fail (error, CW_ERROR_INVALID, _ ("this is not a PNG picture"));
  memcpy (size, input.data + SIZE_OFFSET, sizeof size);

  guint32 width = GUINT32_FROM_BE (size[0]);
  guint32 height = GUINT32_FROM_BE (size[1]);
  if (width % SIDE || height % SIDE)
    return cw_fail (error, CW_ERROR_INVALID,
                    _ ("the picture is %u × %u pixels, and both must be multiples of %d"), width,
                    height, SIDE);
  return check_size (width / SIDE, height / SIDE, error);
}

CwSpriteSheet *
cw_sprite_sheet_read (GBytes *png, GError **error)
{
  Input input = { g_bytes_get_data (png, NULL), g_bytes_get_size (png) };

  if (!check_header (input, error))
    return NULL;

  cairo_surface_t *decoded = cairo_image_surface_create_from_png_stream (read_input, &input);
  if (cairo_surface_status (decoded) != CAIRO_STATUS_SUCCESS)
    {
      cairo_surface_destroy (decoded);
      cw_fail (error, CW_ERROR_INVALID, _ ("the picture is damaged"));
      return NULL;
    }

  /* It is decoded in whichever format suits the file. */
  CwSpriteSheet *sheet = g_new (CwSpriteSheet, 1);
  sheet->image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, cairo_image_surface_get_width (decoded),
                                  cairo_image_surface_get_height (decoded));
  cairo_t *cr = cairo_create (sheet->image);
  cairo_set_source_surface (cr, decoded, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (decoded);
  cairo_surface_flush (sheet->image);
  return sheet;
}

void
cw_sprite_sheet_free (CwSpriteSheet *sheet)
{
  cairo_surface_destroy (sheet->image);
  g_free (sheet);
}

guint
cw_sprite_sheet_count_rows (const CwSpriteSheet *sheet)
{
  return cairo_image_surface_get_height (sheet->image) / SIDE;
}

typedef struct
{
  const CwInks *inks;
  GHashTable *exact;   /* from a premultiplied colour to its ink */
  GHashTable *nearest; /* the same for the others met so far */
  guint n_inexact;
} Matcher;

static void
offer_ink (Matcher *matcher, char ink)
{
  g_hash_table_insert (matcher->exact,
                       GUINT_TO_POINTER (cw_inks_premultiplied (matcher->inks, ink)),
                       GINT_TO_POINTER (ink));
}

/* Later offers win. Another program's black is an outline, not a background that happens to be. */
static void
offer_inks (Matcher *matcher, const CwAnimation *old)
{
  for (const CwInkRamp *ramp = cw_ink_ramps; ramp->inks; ramp++)
    for (const char *ink = ramp->inks; *ink; ink++)
      if (*ink != CW_INK_BACKGROUND && *ink != CW_INK_SURROUND)
        offer_ink (matcher, *ink);
  for (gsize i = 0; i < old->frames->len * sizeof (CwFrame); i++)
    if (cw_inks_colour (matcher->inks, old->frames->data[i]))
      offer_ink (matcher, old->frames->data[i]);
}

static char
match (Matcher *matcher, guint32 pixel)
{
  gpointer key = GUINT_TO_POINTER (pixel);
  gpointer ink = g_hash_table_lookup (matcher->exact, key);

  matcher->n_inexact += !ink;
  if (!ink)
    ink = g_hash_table_lookup (matcher->nearest, key);
  if (!ink)
    {
      ink = GINT_TO_POINTER (cw_inks_find_nearest (pixel));
      g_hash_table_insert (matcher->nearest, key, ink);
    }
  return (char) GPOINTER_TO_INT (ink);
}

static gboolean
is_blank (const CwFrame *frame)
{
  for (gsize i = 0; i < sizeof *frame; i++)
    if (((const char *) frame)[i] != CW_INK_TRANSPARENT)
      return FALSE;
  return TRUE;
}

static CwFrame
cut_frame (Matcher *matcher, cairo_surface_t *image, guint row, guint index, const CwFrame *old)
{
  CwFrame frame;

  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      {
        guint32 pixel = locate (image, row, index, y)[x];

        if (old && cw_inks_premultiplied (matcher->inks, old->pixels[y][x]) == pixel)
          frame.pixels[y][x] = old->pixels[y][x];
        else
          frame.pixels[y][x] = match (matcher, pixel);
      }
  return frame;
}

CwAnimation *
cw_sprite_sheet_cut (const CwSpriteSheet *sheet, guint row, const CwAnimation *old,
                     const CwInks *inks, guint *n_inexact)
{
  g_autoptr (GHashTable) exact = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) nearest = g_hash_table_new (NULL, NULL);
  Matcher matcher = { inks, exact, nearest };
  CwAnimation *cut = cw_animation_new (NULL);
  guint n_kept = 1;

  offer_inks (&matcher, old);
  for (guint i = 0; i < (guint) cairo_image_surface_get_width (sheet->image) / SIDE; i++)
    {
      const CwFrame *before =
          i < old->frames->len ? &g_array_index (old->frames, CwFrame, i) : NULL;
      CwFrame frame = cut_frame (&matcher, sheet->image, row, i, before);

      /* Blank frames at the end only fill the row out, unless they were frames before. */
      if (!is_blank (&frame) || (before && is_blank (before)))
        n_kept = i + 1;
      g_array_append_val (cut->frames, frame);
    }
  g_array_set_size (cut->frames, n_kept);
  cut->interval_ms = old->interval_ms;
  *n_inexact += matcher.n_inexact;
  return cut;
}
