/* BDCFF's tables of elements and properties agree with the Boulder Dash kit. */
#include "formats/bdcff/cw-bdcff-elements.h"
#include "formats/bdcff/cw-bdcff-mapping.h"
#include "model/cw-values.h"
#include "support/cw-test-bdcff.h"

static CwPack *
new_pack (void)
{
  return cw_test_bdcff_read (CW_BDCFF_GAME ("[cave]\n[/cave]\n[cave]\n[/cave]\n"), NULL);
}

static void
test_elements (void)
{
  g_autoptr (CwPack) pack = new_pack ();
  guint n_named = 0;

  for (guint i = 0; i < pack->kit->actors->len; i++)
    {
      const CwActor *actor = pack->kit->actors->pdata[i];
      g_autoptr (GPtrArray) states = cw_pack_list_states (pack, actor, NULL);

      for (guint j = 0; j < 2 * states->len; j++)
        {
          CwPiece piece =
              cw_piece_with_moved (cw_piece_new (actor->id, states->pdata[j / 2]), j % 2);
          const char *name = cw_bdcff_element_name (piece);

          if (name)
            g_assert_cmpuint (cw_bdcff_element (name), ==, piece);
          n_named += name != NULL;
        }
    }
  g_assert_cmpuint (n_named, ==, 313);
  g_assert_cmpstr (cw_piece_text (cw_bdcff_element ("explosion0")), ==, "explosion:1:moved");
  g_assert_cmpstr (cw_piece_text (cw_bdcff_element ("SCANN_COWl")), ==, "cow:left:moved");
}

static void
test_defaults_are_the_kits (void)
{
  g_autoptr (CwPack) pack = new_pack ();
  g_autoptr (CwBdcffMapping) mapping = cw_bdcff_mapping_new (pack);

  g_assert_cmpuint (pack->settings->len + cw_pack_level (pack, 0)->settings->len, ==, 0);
  for (int i = 0; i < cw_bdcff_n_fields; i++)
    {
      const CwBdcffField *field = &cw_bdcff_fields[i];
      CwBdcffNumbers numbers = {};

      if (!field->actor)
        continue;
      g_test_message ("%s of %s", field->attribute, field->actor);
      g_autoptr (CwValues) values =
          cw_values_new (pack, NULL, cw_piece_new (field->actor, field->state), NULL);
      g_assert_nonnull (mapping->targets[i].attribute);
      g_assert_true (
          cw_bdcff_mapping_import (mapping, i, cw_values_text (values, field->attribute), numbers));
      g_assert_true (cw_bdcff_numbers_equal (numbers, cw_bdcff_defaults ()->of[i]));
    }
}

static void
change_field (const CwBdcffField *field, CwBdcffNumbers numbers)
{
  gint32 number = numbers[0];

  if (field->type == CW_BDCFF_ELEMENT || field->type == CW_BDCFF_COLOUR)
    cw_bdcff_parse_word (field, field->type == CW_BDCFF_COLOUR ? "C64DTV5c" : "KEY2", 0, &number);
  else
    number = field->type == CW_BDCFF_BOOL || field->type == CW_BDCFF_KEYWORD ? !number : 7;
  cw_bdcff_numbers_fill (numbers, 0, number);
  if (field->flags & CW_BDCFF_PER_DIFFICULTY)
    cw_bdcff_numbers_fill (numbers, 2, 11);
}

/* So no field leaks into another through an actor that extends its own. */
static void
test_each_field_survives_alone (void)
{
  g_autoptr (CwPack) plain = new_pack ();
  g_autoptr (CwBdcffMapping) mapping = cw_bdcff_mapping_new (plain);

  cw_settings_set (cw_pack_level (plain, 1)->settings, "session", NULL, "selectable", "true");
  for (int i = CW_BDCFF_VISIBLE_LEFT; i < cw_bdcff_n_fields; i++)
    {
      g_autoptr (CwPack) pack = cw_pack_copy (plain);
      CwBdcffProperties changed = *cw_bdcff_defaults ();
      CwBdcffProperties found;

      g_test_message ("%s of %s", cw_bdcff_fields[i].attribute, cw_bdcff_fields[i].actor);
      change_field (&cw_bdcff_fields[i], changed.of[i]);
      cw_bdcff_mapping_to_settings (mapping, &mapping->of_pack, &changed, pack->settings);
      g_assert_cmpuint (pack->settings->len, ==, 1);
      g_autoptr (CwBdcffMapping) resolved = cw_bdcff_mapping_new (pack);
      g_assert_cmpmem (&resolved->of_pack, sizeof changed, &changed, sizeof changed);

      g_autofree char *text = cw_test_bdcff_write (pack);
      g_autoptr (CwPack) again = cw_test_bdcff_read (text, NULL);
      g_autoptr (CwBdcffMapping) read_back = cw_bdcff_mapping_new (again);
      cw_bdcff_mapping_resolve (read_back, cw_pack_level (again, 0), &found);
      g_assert_cmpmem (&found, sizeof found, &changed, sizeof changed);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/bdcff/tables/elements", test_elements);
  g_test_add_func ("/bdcff/tables/defaults-are-the-kits", test_defaults_are_the_kits);
  g_test_add_func ("/bdcff/tables/each-field-survives-alone", test_each_field_survives_alone);
  return g_test_run ();
}
