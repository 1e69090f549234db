#include "editor/inspector/cw-sheet.h"

#include "base/cw-text.h"

#include <glib/gi18n.h>

static void
clear_field (gpointer data)
{
  g_free (((CwField *) data)->text);
  g_free (((CwField *) data)->owner);
  g_free (((CwField *) data)->note);
}

static void
free_section (gpointer data)
{
  CwSection *section = data;

  g_free (section->title);
  g_array_unref (section->fields);
  g_free (section);
}

CwSheet *
cw_sheet_new (CwDocument *document)
{
  CwSheet sheet = { document, g_ptr_array_new_with_free_func (free_section) };

  return g_memdup2 (&sheet, sizeof sheet);
}

void
cw_sheet_free (CwSheet *sheet)
{
  g_ptr_array_unref (sheet->sections);
  g_free (sheet);
}

CwSection *
cw_sheet_add_section (CwSheet *sheet, const char *title, gboolean folded)
{
  CwSection *section = g_new (CwSection, 1);

  *section = (CwSection){ g_strdup (title), folded, g_array_new (FALSE, FALSE, sizeof (CwField)) };
  g_array_set_clear_func (section->fields, clear_field);
  g_ptr_array_add (sheet->sections, section);
  return section;
}

CwField *
cw_section_add_field (CwSection *section, const CwAttribute *attribute, const CwSubject *subject,
                      const char *text)
{
  CwField field = { attribute, *subject, g_strdup (text ? text : "") };

  g_array_append_val (section->fields, field);
  return &g_array_index (section->fields, CwField, section->fields->len - 1);
}

char *
cw_field_get_word (const CwField *field, int difficulty)
{
  g_auto (GStrv) words = cw_split_words (field->text);

  if (!cw_attribute_varies_by_difficulty (field->attribute) || !words[0])
    return g_strdup (field->text);
  return g_strdup (words[MIN (difficulty, (int) g_strv_length (words)) - 1]);
}

/* Returns: (transfer full): the field's text with @word at @difficulty, in the fewest words. */
static char *
replace_word (const CwField *field, int difficulty, int n_difficulties, const char *word)
{
  g_autoptr (GPtrArray) words = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  for (int i = 1; i <= n_difficulties; i++)
    g_ptr_array_add (words, i == difficulty ? g_strdup (word) : cw_field_get_word (field, i));
  while (words->len > 1 && g_str_equal (words->pdata[words->len - 1], words->pdata[words->len - 2]))
    g_ptr_array_remove_index (words, words->len - 1);
  return g_strjoinv (" ", (char **) words->pdata);
}

gboolean
cw_field_set_word (const CwField *field, CwDocument *document, int difficulty, const char *word,
                   GError **error)
{
  const CwPack *pack = cw_document_get_pack (document);
  const CwAttribute *attribute = field->attribute;
  const CwSubject *subject = &field->subject;
  g_autofree char *text = word && difficulty && cw_attribute_varies_by_difficulty (attribute)
                              ? replace_word (field, difficulty, pack->kit->difficulties, word)
                              : g_strdup (word);
  g_autofree char *label =
      g_strdup_printf (word ? _ ("Change “%s”") : _ ("Reset “%s”"), _ (attribute->label));
  g_autofree char *gesture =
      g_strdup_printf ("%p %u %d %d %d", (gpointer) attribute, subject->piece, subject->scope,
                       subject->index, subject->part);

  if (text && !cw_pack_check_value (pack, attribute, text, error))
    return FALSE;

  g_autoptr (CwEdit) edit = cw_document_edit (document, label);
  if (word && cw_attribute_is_typed (attribute))
    cw_edit_set_gesture (edit, gesture);
  return subject->write (field, document, edit, text, error);
}

gboolean
cw_attribute_is_typed (const CwAttribute *attribute)
{
  return attribute->type >= CW_TYPE_COUNTER
         || (attribute->type >= CW_TYPE_INT && attribute->type <= CW_TYPE_CHANCE);
}
