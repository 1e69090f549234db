/* Inks stay legible whatever the palette. */
#include "base/cw-colour.h"
#include "model/art/cw-inks.h"
#include "support/cw-test-files.h"

#include <math.h>

static const char *const slots[] = { "ground", "metal", "brick", "life", "liquid" };

static CwInks
inks_for (const char *background, const char *colour)
{
  g_autoptr (CwPack) pack = cw_test_parse_pack ("a.xml", "<pack format='1' kit='boulder-dash'/>");
  CwInks inks;

  cw_settings_set (pack->settings, "palette", NULL, "background", background);
  for (guint i = 0; i < G_N_ELEMENTS (slots); i++)
    cw_settings_set (pack->settings, "palette", NULL, slots[i], colour);
  cw_inks_init (&inks, pack, NULL, 1);
  return inks;
}

static double
lightness (const CwInks *inks, int ink)
{
  return cw_colour_lightness (cw_inks_colour (inks, (char) ink));
}

static void
test_ramps_stand_out_and_rise (void)
{
  for (const char *const *background = cw_colour_c64_names; *background; background++)
    for (const char *const *colour = cw_colour_c64_names; *colour; colour++)
      {
        CwInks inks = inks_for (*background, *colour);

        for (const char *middle = "chmrw"; *middle; middle++)
          {
            g_assert_cmpfloat (fabs (lightness (&inks, *middle) - lightness (&inks, 'z')), >, 0.15);
            for (int ink = *middle - 2; ink < *middle + 2; ink++)
              g_assert_cmpfloat (lightness (&inks, ink + 1) - lightness (&inks, ink), >, 0.03);
          }
      }
}

static void
test_equal_slots_are_told_apart (void)
{
  CwInks inks = inks_for ("Black", "Gray2");
  guint32 life = cw_inks_colour (&inks, 'r');

  g_assert_cmpfloat (lightness (&inks, 'm') - lightness (&inks, 'c'), >, 0.14);
  g_assert_cmpuint (life >> 8 & 0xff, >, (life & 0xff) + 40);
}

static void
test_the_darker_slot_stays_darker (void)
{
  g_autoptr (CwPack) pack = cw_test_parse_pack ("a.xml", "<pack format='1' kit='boulder-dash'/>");
  CwInks inks;

  cw_settings_set (pack->settings, "palette", NULL, "ground", "#8aa850");
  cw_settings_set (pack->settings, "palette", NULL, "life", "#2c7843");
  cw_inks_init (&inks, pack, NULL, 1);
  g_assert_cmpfloat (lightness (&inks, 'c') - lightness (&inks, 'r'), >, 0.14);
}

static void
test_a_legible_colour_is_kept (void)
{
  CwInks inks = inks_for ("#102030", "#905f25");

  g_assert_cmphex (cw_inks_colour (&inks, 'c'), ==, 0xff905f25);
  g_assert_cmphex (cw_inks_colour (&inks, 'z'), ==, 0xff102030);
}

static void
test_the_offered_inks_are_all_the_inks (void)
{
  CwInks inks = inks_for ("White", "Red");
  g_autoptr (GString) offered = g_string_new (NULL);

  for (const CwInkRamp *ramp = cw_ink_ramps; ramp->inks; ramp++)
    g_string_append (offered, ramp->inks);
  g_assert_null (strpbrk (offered->str, " <>&\"'"));
  for (int ink = 1; ink < 256; ink++)
    g_assert_cmpint (cw_inks_colour (&inks, (char) ink) != 0, ==,
                     ink != CW_INK_TRANSPARENT && strchr (offered->str, ink));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/inks/ramps-stand-out-and-rise", test_ramps_stand_out_and_rise);
  g_test_add_func ("/inks/equal-slots-are-told-apart", test_equal_slots_are_told_apart);
  g_test_add_func ("/inks/the-darker-slot-stays-darker", test_the_darker_slot_stays_darker);
  g_test_add_func ("/inks/a-legible-colour-is-kept", test_a_legible_colour_is_kept);
  g_test_add_func ("/inks/the-offered-inks-are-all-the-inks",
                   test_the_offered_inks_are_all_the_inks);
  return g_test_run ();
}
