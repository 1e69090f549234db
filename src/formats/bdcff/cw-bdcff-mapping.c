/* Turning fields into attribute values and back. */
#include "formats/bdcff/cw-bdcff-mapping.h"

#include "formats/bdcff/cw-bdcff-elements.h"
#include "model/cw-values.h"

static gboolean
import_element (const CwBdcffMapping *mapping, const CwBdcffField *field, const char *text,
                gint32 *number)
{
  g_auto (GStrv) words = cw_split_words (text);

  if (!words[0])
    {
      *number = cw_bdcff_defaults ()->of[field - cw_bdcff_fields][0];
      return (field->flags & CW_BDCFF_EMPTY_IS_DEFAULT) != 0;
    }

  CwPiece piece = cw_piece_from_literal (words[0]);
  if (words[1]
      || (!cw_bdcff_element_name (piece) && !cw_pack_resolve_piece (mapping->pack, &piece, NULL)))
    return FALSE;
  /* Play marks whatever it writes, so an effect gains nothing from the mark, and cannot have it. */
  if (field->flags & CW_BDCFF_EFFECT)
    piece = cw_piece_with_moved (piece, FALSE);
  if (!cw_bdcff_element_name (piece))
    return FALSE;
  *number = (gint32) piece;
  return TRUE;
}

static gboolean
import_colour (const CwBdcffField *field, const char *text, gint32 *number)
{
  CwBdcffWord word;

  return cw_bdcff_take_word (&text, word) && cw_bdcff_parse_word (field, word, 0, number)
         && !cw_bdcff_take_word (&text, word);
}

static const char *const *
meanings_of (const CwBdcffField *field)
{
  return field->meanings ? field->meanings : field->keywords;
}

static gboolean
import_number (const CwBdcffField *field, const CwAttribute *attribute, const char *word,
               gint32 *number)
{
  const char *const *meanings = meanings_of (field);
  gint32 value = 0;
  gint32 meant = 0;

  if (!cw_attribute_parse (attribute, word, 1, &value, NULL))
    return FALSE;
  if (!meanings)
    *number = value;
  for (gint32 i = 0; meanings && meanings[i]; i++)
    if (cw_attribute_parse (attribute, meanings[i], 1, &meant, NULL) && meant == value)
      {
        *number = i;
        return TRUE;
      }
  return !meanings;
}

gboolean
cw_bdcff_mapping_import (const CwBdcffMapping *mapping, int field, const char *text,
                         CwBdcffNumbers numbers)
{
  const CwBdcffField *declared = &cw_bdcff_fields[field];
  const CwAttribute *attribute = mapping->targets[field].attribute;
  gboolean exact = TRUE;

  if (declared->type == CW_BDCFF_ELEMENT || declared->type == CW_BDCFF_COLOUR)
    {
      exact = declared->type == CW_BDCFF_COLOUR ? import_colour (declared, text, numbers)
                                                : import_element (mapping, declared, text, numbers);
      cw_bdcff_numbers_fill (numbers, 1, numbers[0]);
      return exact;
    }

  g_auto (GStrv) words = cw_split_words (text);
  for (int i = 0; words[i] && i < CW_MAX_DIFFICULTIES; i++)
    {
      gint32 number = numbers[i];

      exact &= import_number (declared, attribute, words[i], &number);
      if (i == 0 || (declared->flags & CW_BDCFF_PER_DIFFICULTY))
        cw_bdcff_numbers_fill (numbers, i, number);
      exact &= number == numbers[i];
    }
  return exact;
}

CwBdcffMapping *
cw_bdcff_mapping_new (const CwPack *pack)
{
  CwBdcffMapping *mapping = g_new0 (CwBdcffMapping, 1);
  g_autoptr (GHashTable) values_by_piece = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  mapping->pack = pack;
  mapping->of_pack = *cw_bdcff_defaults ();
  for (int i = 0; i < cw_bdcff_n_fields; i++)
    {
      const CwBdcffField *field = &cw_bdcff_fields[i];

      if (!field->actor)
        continue;
      CwPiece piece = cw_piece_new (field->actor, field->state);
      CwValues *values = g_hash_table_lookup (values_by_piece, GUINT_TO_POINTER (piece));
      if (!values)
        {
          values = cw_values_new (pack, NULL, piece, NULL);
          if (!values)
            continue;
          g_hash_table_insert (values_by_piece, GUINT_TO_POINTER (piece), values);
        }

      const CwValue *value = cw_values_find (values, field->attribute);
      if (!value)
        continue;
      mapping->targets[i] =
          (CwBdcffTarget){ cw_piece_info (piece)->actor, g_intern_static_string (field->state),
                           g_intern_static_string (field->attribute), value->attribute };
      cw_bdcff_mapping_import (mapping, i, value->text, mapping->of_pack.of[i]);
    }
  return mapping;
}

int
cw_bdcff_mapping_find (const CwBdcffMapping *mapping, const char *actor, const char *state,
                       const char *name)
{
  for (int i = 0; i < cw_bdcff_n_fields; i++)
    {
      const CwBdcffTarget *target = &mapping->targets[i];

      if (target->name == name && target->actor == actor && target->state == state)
        return i;
    }
  return -1;
}

gboolean
cw_bdcff_mapping_clamp (const CwBdcffMapping *mapping, int field, CwBdcffNumbers numbers)
{
  const CwAttribute *attribute = mapping->targets[field].attribute;
  gboolean fitted = TRUE;

  if (!attribute || attribute->type != CW_TYPE_INT || meanings_of (&cw_bdcff_fields[field]))
    return TRUE;
  for (int i = 0; i < CW_MAX_DIFFICULTIES; i++)
    {
      fitted &= numbers[i] >= attribute->min && numbers[i] <= attribute->max;
      numbers[i] = CLAMP (numbers[i], attribute->min, attribute->max);
    }
  return fitted;
}

static char *
export_value (const CwBdcffField *field, const CwAttribute *attribute, const CwBdcffNumbers numbers)
{
  if (meanings_of (field))
    return g_strdup (meanings_of (field)[numbers[0]]);
  if (field->type == CW_BDCFF_ELEMENT)
    return g_strdup (cw_piece_text ((CwPiece) numbers[0]));
  if (field->type == CW_BDCFF_COLOUR)
    return g_strdup (g_quark_to_string ((GQuark) numbers[0]));
  return cw_attribute_format_all (attribute, numbers, CW_MAX_DIFFICULTIES);
}

void
cw_bdcff_mapping_to_settings (const CwBdcffMapping *mapping, const CwBdcffProperties *base,
                              const CwBdcffProperties *properties, CwSettings *settings)
{
  for (int i = 0; i < cw_bdcff_n_fields; i++)
    {
      const CwBdcffTarget *target = &mapping->targets[i];

      if (target->attribute && !cw_bdcff_numbers_equal (base->of[i], properties->of[i]))
        {
          g_autofree char *text =
              export_value (&cw_bdcff_fields[i], target->attribute, properties->of[i]);

          cw_settings_set (settings, target->actor, target->state, target->name, text);
        }
    }
}

void
cw_bdcff_mapping_resolve (const CwBdcffMapping *mapping, const CwLevel *level,
                          CwBdcffProperties *properties)
{
  *properties = mapping->of_pack;
  cw_bdcff_numbers_fill (properties->of[CW_BDCFF_WIDTH], 0, level->width);
  cw_bdcff_numbers_fill (properties->of[CW_BDCFF_HEIGHT], 0, level->height);
  for (guint i = 0; i < level->settings->len; i++)
    {
      const CwSetting *setting = cw_settings_at (level->settings, i);
      int field = cw_bdcff_mapping_find (mapping, setting->actor, setting->state, setting->name);

      if (field >= 0 && !(cw_bdcff_fields[field].flags & CW_BDCFF_PACK_ONLY))
        cw_bdcff_mapping_import (mapping, field, setting->value, properties->of[field]);
    }
}
