/* The fields of a shape, and the names and details of levels and packs. */
#include "editor/inspector/cw-sheet.h"

#include <glib/gi18n.h>

static const char *const difficulty_names[] = { "1", "2", "3", "4", "5", NULL };

static_assert (G_N_ELEMENTS (difficulty_names) == CW_MAX_DIFFICULTIES + 1);

static const CwAttribute difficulties = {
  "difficulties",
  CW_TYPE_FLAGS,
  "",
  N_ ("Difficulties"),
  N_ ("The difficulties at which it is drawn."),
  .choices = difficulty_names,
};

static gboolean
change_shape (const CwPack *pack, CwShape *shape, const CwAttribute *attribute, const char *text,
              GError **error)
{
  if (attribute == &difficulties)
    return cw_attribute_parse (attribute, text, 1, (gint32 *) &shape->difficulties, error);
  if (!cw_shape_set_text (shape, attribute, text, error))
    return FALSE;

  CwPiece *piece = (CwPiece *) cw_shape_field (shape, attribute);
  return attribute->type != CW_TYPE_ACTOR || *piece == CW_NO_PIECE
         || cw_pack_resolve_piece (pack, piece, error);
}

static gboolean
write_shape (const CwField *field, CwDocument *document, CwEdit *edit, const char *text,
             GError **error)
{
  g_autoptr (CwLevel) trial = cw_level_copy (cw_document_get_level (document));
  CwShape *shape = &g_array_index (trial->shapes, CwShape, field->subject.index);

  if (!change_shape (cw_edit_get_pack (edit), shape, field->attribute, text, error)
      || !cw_level_check_shapes (trial, error))
    return FALSE;
  cw_edit_put_shape (edit, cw_document_get_level_index (document), field->subject.index, shape);
  return TRUE;
}

void
cw_sheet_add_shape (CwSheet *sheet)
{
  const CwShape *shape = cw_document_get_shape (sheet->document);
  CwSubject subject = { write_shape, .index = cw_document_get_shape_index (sheet->document) };
  CwSection *look = cw_sheet_add_section (sheet, NULL, FALSE);
  CwSection *place = cw_sheet_add_section (sheet, _ ("Position"), FALSE);
  g_autofree char *drawn_at = cw_attribute_format (&difficulties, (gint32) shape->difficulties);

  for (const CwAttribute *attribute = shape->kind->attributes; attribute->name; attribute++)
    {
      g_autofree char *text = cw_shape_get_text (shape, attribute);

      cw_section_add_field (attribute->max == CW_MAX_SHAPE_COORDINATE ? place : look, attribute,
                            &subject, text);
    }
  if (cw_document_get_pack (sheet->document)->kit->difficulties > 1)
    cw_section_add_field (look, &difficulties, &subject, drawn_at);
}

static const CwAttribute name = { "name", CW_TYPE_TEXT, "", N_ ("Name"),
                                  N_ ("What it is called.") };

static const CwAttribute details[] = {
  { "author", CW_TYPE_TEXT, "", N_ ("Author"), N_ ("Who made it.") },
  { "description", CW_TYPE_TEXT, "", N_ ("Description"), N_ ("A sentence about it.") },
  { "date", CW_TYPE_TEXT, "", N_ ("Date"), N_ ("When it was made.") },
  { "www", CW_TYPE_TEXT, "", N_ ("Website"), N_ ("Where to find out more.") },
  { "story", CW_TYPE_TEXT, "", N_ ("Story"), N_ ("What the player is told before it starts.") },
  { "remark", CW_TYPE_TEXT, "", N_ ("Remark"), N_ ("A note for other designers.") },
  { NULL },
};

static gboolean
write_detail (const CwField *field, CwDocument *document, CwEdit *edit, const char *text,
              GError **error)
{
  if (field->attribute == &name)
    cw_edit_rename (edit, field->subject.index, text);
  else
    cw_edit_set_detail (edit, field->subject.index, field->attribute->name, text);
  return TRUE;
}

void
cw_sheet_add_details (CwSheet *sheet, int level)
{
  const CwPack *pack = cw_document_get_pack (sheet->document);
  gboolean whole = level == CW_WHOLE_PACK;
  const CwNotes *notes = whole ? &pack->notes : &cw_pack_level (pack, level)->notes;
  CwSubject subject = { write_detail, .index = level };
  CwSection *section = cw_sheet_add_section (sheet, _ ("Details"), TRUE);

  cw_section_add_field (section, &name, &subject,
                        whole ? pack->name : cw_pack_level (pack, level)->name);
  for (const CwAttribute *detail = details; detail->name; detail++)
    cw_section_add_field (section, detail, &subject, cw_notes_get_detail (notes, detail->name));
}
