/* Turning a level's palette into ramps of shades that stay legible on its background. Shades are
 * worked out in the Oklab colour space, where equal steps look equal. */
#include "model/art/cw-inks.h"

#include "model/cw-values.h"

#include <glib/gi18n.h>
#include <math.h>

#define OPAQUE 0xff000000U
#define SHADOW_ALPHA 0x60U
constexpr int SHADES = 5;
constexpr double SHADE_STEP = 0.105;
/* The least difference in lightness between the background and the middle of a ramp. */
constexpr double MIN_CONTRAST = 0.2;
/* Colours nearer than this, in Oklab, are hard to tell apart. */
constexpr double MIN_DISTANCE = 0.16;
constexpr double GREY_CHROMA = 0.03;
constexpr double DARKEST_MIDDLE = 0.36;
constexpr double LIGHTEST_MIDDLE = 0.84;

const CwInkRamp cw_ink_ramps[] = {
  { ".", N_ ("Transparent") },  { "abcde", N_ ("Ground") }, { "fghij", N_ ("Metal") },
  { "klmno", N_ ("Brick") },    { "pqrst", N_ ("Life") },   { "uvwxy", N_ ("Liquid") },
  { "z_=", N_ ("Background") }, { "~", N_ ("Surround") },   { "0", N_ ("Outline") },
  { "1234", N_ ("Grey") },      { "5", N_ ("White") },      { "ABC", N_ ("Red") },
  { "DEF", N_ ("Orange") },     { "GHI", N_ ("Gold") },     { "JKL", N_ ("Green") },
  { "MNO", N_ ("Cyan") },       { "PQR", N_ ("Blue") },     { "STU", N_ ("Purple") },
  { "VWX", N_ ("Wood") },       { "YZ", N_ ("Skin") },      { "678", N_ ("Pink") },
  { "-", N_ ("Shadow") },       { "+", N_ ("Shine") },      { NULL },
};

static const struct
{
  char first;
  guint32 colours[9];
} fixed_inks[] = {
  { '0', { 0x14101c, 0x34344a, 0x5e6278, 0x9499ab, 0xcdd2dc, 0xffffff } },
  { '6', { 0xa82a6c, 0xf063a4, 0xffb8d6 } },
  { 'A', { 0x8c1c2c, 0xe03a3a, 0xff8a78 } },
  { 'D', { 0xb04a12, 0xf5821f, 0xffb85c } },
  { 'G', { 0xb8820f, 0xfacb2e, 0xfff4a3 } },
  { 'J', { 0x1c6b3a, 0x3fb548, 0xa6ec6e } },
  { 'M', { 0x12789e, 0x2fc6e8, 0xb0f6ff } },
  { 'P', { 0x24348f, 0x3a6ae6, 0x8fb4ff } },
  { 'S', { 0x54268c, 0x9650dc, 0xd2a4ff } },
  { 'V', { 0x54301c, 0x8f5a2e, 0xc9935a } },
  { 'Y', { 0xd48a62, 0xffcfa3 } },
};

/* A colour of the palette. Its lightness is kept in a range that leaves room for shading. */
typedef struct
{
  const char *attribute;
  char first_ink;
  guint32 fallback;
  double darkest, lightest;
  gboolean never_grey; /* grey amoeba or slime would pass for stone */
} Slot;

static const Slot ground_slot = { "ground", 'a', 0x905f25, 0.42, 0.64 };
static const Slot other_slots[] = {
  { "metal", 'f', 0x7d8496, 0.58, 0.76 },
  { "brick", 'k', 0xb5654a, 0.54, 0.78 },
  { "life", 'p', 0x68a941, 0.56, 0.80, TRUE },
  { "liquid", 'u', 0x3f74d8, 0.54, 0.78, TRUE },
};

typedef struct
{
  double lightness, a, b;
} Oklab;

static double
to_linear (guint32 channel)
{
  double value = (channel & 0xff) / 255.0;

  return value <= 0.04045 ? value / 12.92 : pow ((value + 0.055) / 1.055, 2.4);
}

static guint32
from_linear (double value)
{
  value = CLAMP (value, 0, 1);
  value = value <= 0.0031308 ? value * 12.92 : 1.055 * pow (value, 1 / 2.4) - 0.055;
  return (guint32) lround (value * 255);
}

static Oklab
to_oklab (guint32 rgb)
{
  double red = to_linear (rgb >> 16);
  double green = to_linear (rgb >> 8);
  double blue = to_linear (rgb);
  double l = cbrt (0.4122214708 * red + 0.5363325363 * green + 0.0514459929 * blue);
  double m = cbrt (0.2119034982 * red + 0.6806995451 * green + 0.1073969566 * blue);
  double s = cbrt (0.0883024619 * red + 0.2817188376 * green + 0.6299787005 * blue);

  return (Oklab){ 0.2104542553 * l + 0.7936177850 * m - 0.0040720468 * s,
                  1.9779984951 * l - 2.4285922050 * m + 0.4505937099 * s,
                  0.0259040371 * l + 0.7827717662 * m - 0.8086757660 * s };
}

static guint32
from_oklab (Oklab colour)
{
  double l = pow (colour.lightness + 0.3963377774 * colour.a + 0.2158037573 * colour.b, 3);
  double m = pow (colour.lightness - 0.1055613458 * colour.a - 0.0638541728 * colour.b, 3);
  double s = pow (colour.lightness - 0.0894841775 * colour.a - 1.2914855480 * colour.b, 3);

  return OPAQUE | from_linear (4.0767416621 * l - 3.3077115913 * m + 0.2309699292 * s) << 16
         | from_linear (-1.2684380046 * l + 2.6097574011 * m - 0.3413193965 * s) << 8
         | from_linear (-0.0041960863 * l - 0.7034186147 * m + 1.7076147010 * s);
}

double
cw_colour_lightness (guint32 rgb)
{
  return to_oklab (rgb).lightness;
}

/* Returns: the lightness nearest to @wanted that stands out from the background. */
static double
stand_out (double wanted, double background)
{
  double darker = background - MIN_CONTRAST;
  double lighter = background + MIN_CONTRAST;

  if (wanted <= darker || wanted >= lighter)
    return wanted;
  if (darker < DARKEST_MIDDLE)
    return lighter;
  return lighter > LIGHTEST_MIDDLE || wanted < background ? darker : lighter;
}

/* Returns: the middle of the slot's ramp. @ground is that of the ground's ramp, or NULL. */
static Oklab
choose_middle (const Slot *slot, guint32 rgb, const Oklab *ground, double background)
{
  Oklab colour = to_oklab (rgb);
  double wanted = CLAMP (colour.lightness, slot->darkest, slot->lightest);

  if (slot->never_grey && hypot (colour.a, colour.b) < GREY_CHROMA)
    colour = to_oklab (slot->fallback);
  colour.lightness = stand_out (wanted, background);
  if (!ground || hypot (colour.a - ground->a, colour.b - ground->b) >= MIN_DISTANCE / 3)
    return colour;

  /* It has the ground's hue, so it needs another lightness, if the background leaves one. A dark
   * hedge on light grass stays the darker of the two. */
  double darker = ground->lightness - MIN_DISTANCE;
  double lighter = ground->lightness + MIN_DISTANCE;
  gboolean darkens = cw_colour_lightness (rgb) < ground->lightness && darker >= ground_slot.darkest;
  const double others[] = { darkens ? darker : lighter, lighter, LIGHTEST_MIDDLE, DARKEST_MIDDLE };
  for (guint i = 0; i < G_N_ELEMENTS (others); i++)
    if (fabs (colour.lightness - ground->lightness) < MIN_DISTANCE * 0.9)
      colour.lightness = stand_out (MIN (others[i], LIGHTEST_MIDDLE), background);
  return colour;
}

static void
fill_ramp (CwInks *inks, const Slot *slot, Oklab colour)
{
  static const double saturations[SHADES] = { 0.6, 0.85, 1, 0.95, 0.65 };

  for (int shade = 0; shade < SHADES; shade++)
    {
      int step = shade - SHADES / 2;

      /* Shadows lean to blue and highlights to yellow, as they do under a lamp. */
      inks->colours[slot->first_ink + shade] = from_oklab ((Oklab){
          colour.lightness + step * SHADE_STEP,
          colour.a * saturations[shade],
          colour.b * saturations[shade] + step * 0.008,
      });
    }
}

static void
fill_background (CwInks *inks, guint32 rgb)
{
  Oklab colour = to_oklab (rgb);
  double step = colour.lightness > 0.6 ? -0.05 : 0.05;

  inks->colours[CW_INK_BACKGROUND] = OPAQUE | rgb;
  /* Screens show nothing of the first steps up from black. */
  colour.lightness = MAX (colour.lightness, 0.15) + step;
  inks->colours['_'] = from_oklab (colour);
  colour.lightness += 1.5 * step;
  inks->colours['='] = from_oklab (colour);
}

static guint32
read_colour (const CwValues *palette, const char *name, int difficulty, guint32 fallback)
{
  if (!palette || !cw_values_find (palette, name))
    return fallback;
  return (guint32) cw_values_number (palette, name, difficulty);
}

void
cw_inks_init (CwInks *inks, const CwPack *pack, const CwLevel *level, int difficulty)
{
  g_autoptr (CwValues) palette = cw_values_new_for_rule (pack, level, "palette");
  guint32 background = read_colour (palette, "background", difficulty, 0);

  *inks =
      (CwInks){ .colours = { ['-'] = SHADOW_ALPHA << 24, ['+'] = SHADOW_ALPHA << 24 | 0xffffff } };
  for (guint i = 0; i < G_N_ELEMENTS (fixed_inks); i++)
    for (int shade = 0; fixed_inks[i].colours[shade]; shade++)
      inks->colours[fixed_inks[i].first + shade] = OPAQUE | fixed_inks[i].colours[shade];

  inks->colours[CW_INK_SURROUND] = OPAQUE | read_colour (palette, "surround", difficulty, 0);
  fill_background (inks, background);

  double lightness = cw_colour_lightness (background);
  guint32 rgb = read_colour (palette, ground_slot.attribute, difficulty, ground_slot.fallback);
  Oklab ground = choose_middle (&ground_slot, rgb, NULL, lightness);

  fill_ramp (inks, &ground_slot, ground);
  for (const Slot *slot = other_slots; slot < other_slots + G_N_ELEMENTS (other_slots); slot++)
    {
      rgb = read_colour (palette, slot->attribute, difficulty, slot->fallback);
      fill_ramp (inks, slot, choose_middle (slot, rgb, &ground, lightness));
    }
}

/* Returns: @colour, which is not premultiplied, over @pixel, which is. */
static guint32
blend (guint32 pixel, guint32 colour)
{
  guint32 alpha = colour >> 24;
  guint32 result = 0;

  colour |= 0xff000000;
  for (int shift = 0; shift < 32; shift += 8)
    result |= ((colour >> shift & 0xff) * alpha + (pixel >> shift & 0xff) * (255 - alpha)) / 255
              << shift;
  return result;
}

guint32
cw_inks_premultiplied (const CwInks *inks, char ink)
{
  return blend (0, cw_inks_colour (inks, ink));
}

char
cw_inks_find_nearest (guint32 argb)
{
  guint32 alpha = argb >> 24;
  guint32 rgb = 0;
  char nearest = CW_INK_OUTLINE;
  double least = INFINITY;

  if (alpha < SHADOW_ALPHA / 2)
    return CW_INK_TRANSPARENT;
  for (int shift = 0; shift < 24; shift += 8)
    rgb |= MIN ((argb >> shift & 0xff) * 255 / alpha, 255) << shift;

  Oklab wanted = to_oklab (rgb);
  if (alpha < (SHADOW_ALPHA + 255) / 2)
    return wanted.lightness < 0.5 ? '-' : '+';
  for (guint i = 0; i < G_N_ELEMENTS (fixed_inks); i++)
    for (int shade = 0; fixed_inks[i].colours[shade]; shade++)
      {
        Oklab ink = to_oklab (fixed_inks[i].colours[shade]);
        double distance =
            hypot (ink.lightness - wanted.lightness, hypot (ink.a - wanted.a, ink.b - wanted.b));

        if (distance < least)
          {
            least = distance;
            nearest = (char) (fixed_inks[i].first + shade);
          }
      }
  return nearest;
}

CwPixels
cw_inks_paint (const CwInks *inks, const CwFrame *under, const CwFrame *over)
{
  CwPixels pixels = {};

  for (int y = 0; y < CW_SPRITE_SIDE; y++)
    for (int x = 0; x < CW_SPRITE_SIDE; x++)
      {
        guint32 *pixel = &pixels.argb[y * CW_SPRITE_SIDE + x];

        if (under)
          *pixel = blend (cw_inks_colour (inks, CW_INK_BACKGROUND),
                          cw_inks_colour (inks, under->pixels[y][x]));
        if (over)
          *pixel = blend (*pixel, cw_inks_colour (inks, over->pixels[y][x]));
      }
  return pixels;
}
