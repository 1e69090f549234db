#include "model/cw-notes.h"

static void
clear_foreign (gpointer data)
{
  CwForeign *foreign = data;

  g_free (foreign->anchor);
  g_free (foreign->text);
}

static void
init_with_details (CwNotes *notes, CwSettings *details)
{
  notes->details = details;
  notes->foreign = g_array_new (FALSE, FALSE, sizeof (CwForeign));
  g_array_set_clear_func (notes->foreign, clear_foreign);
}

void
cw_notes_init (CwNotes *notes)
{
  init_with_details (notes, cw_settings_new ());
}

void
cw_notes_init_copy (CwNotes *notes, const CwNotes *original)
{
  init_with_details (notes, cw_settings_copy (original->details));
  for (guint i = 0; i < original->foreign->len; i++)
    {
      const CwForeign *foreign = &g_array_index (original->foreign, CwForeign, i);

      cw_notes_add_foreign (notes, foreign->format, foreign->kind, foreign->anchor, foreign->text);
    }
}

void
cw_notes_clear (CwNotes *notes)
{
  g_clear_pointer (&notes->details, g_array_unref);
  g_clear_pointer (&notes->foreign, g_array_unref);
}

const char *
cw_notes_get_detail (const CwNotes *notes, const char *name)
{
  return cw_settings_get (notes->details, NULL, NULL, name);
}

void
cw_notes_set_detail (CwNotes *notes, const char *name, const char *text)
{
  cw_settings_set (notes->details, NULL, NULL, name, text && *text ? text : NULL);
}

void
cw_notes_add_foreign (CwNotes *notes, const char *format, const char *kind, const char *anchor,
                      const char *text)
{
  CwForeign foreign = { g_intern_string (format), g_intern_string (kind), g_strdup (anchor),
                        g_strdup (text) };

  g_array_append_val (notes->foreign, foreign);
}

const char *
cw_notes_find_foreign (const CwNotes *notes, const char *format, const char *kind)
{
  for (guint i = 0; i < notes->foreign->len; i++)
    {
      const CwForeign *foreign = &g_array_index (notes->foreign, CwForeign, i);

      if (g_str_equal (foreign->format, format) && g_str_equal (foreign->kind, kind))
        return foreign->text;
    }
  return NULL;
}
