/* Writing texts and foreign notes. Any file may have filled these, so each line is checked to be
 * what it claims, and is otherwise made a comment. */
#include "base/cw-text.h"
#include "formats/bdcff/cw-bdcff-writer.h"

static const CwForeign *
foreign_at (const CwBdcffScribe *scribe, guint index, const char *kind)
{
  const CwForeign *foreign = &g_array_index (scribe->notes->foreign, CwForeign, index);

  return cw_bdcff_foreign_is (foreign, kind) && foreign->text ? foreign : NULL;
}

static const char *
anchor_of (const CwForeign *foreign)
{
  return foreign->anchor ? foreign->anchor : "";
}

/* Returns: (transfer full): the lines of @text, each as the reader would trim it. */
static GStrv
split_lines (const char *text)
{
  GStrv lines = g_strsplit_set (text, "\r\n", -1);

  for (guint i = 0; lines[i]; i++)
    g_strstrip (g_strdelimit (lines[i], "\x1a", ' '));
  return lines;
}

static void
append_line (GString *text, const char *line)
{
  g_string_append_c (g_string_append (text, line), '\n');
}

static void
append_comments (GString *text, const char *comments)
{
  g_auto (GStrv) lines = split_lines (comments);

  for (guint i = 0; lines[i]; i++)
    if (*lines[i])
      append_line (g_string_append (text, *lines[i] == ';' ? "" : "; "), lines[i]);
}

static void
free_string (gpointer string)
{
  g_string_free (string, TRUE);
}

CwBdcffScribe
cw_bdcff_scribe (GString *text, const CwNotes *notes)
{
  CwBdcffScribe scribe = { text, notes };

  for (guint i = 0; i < notes->foreign->len; i++)
    {
      const CwForeign *foreign = foreign_at (&scribe, i, CW_BDCFF_COMMENT);

      if (!foreign)
        continue;
      if (!scribe.comments)
        scribe.comments = cw_bdcff_word_table_new (free_string);
      GString *comments = g_hash_table_lookup (scribe.comments, anchor_of (foreign));
      if (!comments)
        g_hash_table_insert (scribe.comments, (gpointer) anchor_of (foreign),
                             comments = g_string_new (NULL));
      append_comments (comments, foreign->text);
    }
  return scribe;
}

void
cw_bdcff_scribe_clear (CwBdcffScribe *scribe)
{
  g_clear_pointer (&scribe->comments, g_hash_table_unref);
}

void
cw_bdcff_write_comments (CwBdcffScribe *scribe, const char *anchor)
{
  const GString *comments =
      scribe->comments ? g_hash_table_lookup (scribe->comments, anchor) : NULL;

  if (!comments)
    return;
  g_string_append (scribe->text, comments->str);
  g_hash_table_remove (scribe->comments, anchor);
}

void
cw_bdcff_write_stray_comments (CwBdcffScribe *scribe, const char *const *later)
{
  for (guint i = 0; i < scribe->notes->foreign->len; i++)
    {
      const CwForeign *foreign = foreign_at (scribe, i, CW_BDCFF_COMMENT);

      if (foreign && cw_bdcff_find_word (later, anchor_of (foreign)) < 0)
        cw_bdcff_write_comments (scribe, anchor_of (foreign));
    }
}

void
cw_bdcff_write_tag (CwBdcffScribe *scribe, const char *tag)
{
  cw_bdcff_write_comments (scribe, tag);
  append_line (scribe->text, tag);
}

static GString *
start_key (CwBdcffScribe *scribe, const char *key)
{
  cw_bdcff_write_comments (scribe, key);
  return g_string_append_c (g_string_append (scribe->text, key), '=');
}

void
cw_bdcff_write_key (CwBdcffScribe *scribe, const char *key, const char *value)
{
  append_line (start_key (scribe, key), value);
}

void
cw_bdcff_write_number (CwBdcffScribe *scribe, const char *key, gint32 number)
{
  cw_text_append_int (start_key (scribe, key), number);
  g_string_append_c (scribe->text, '\n');
}

void
cw_bdcff_write_texts (CwBdcffScribe *scribe, CwBdcffPlace place, const char *name)
{
  for (const CwBdcffText *key = cw_bdcff_texts; key->key; key++)
    {
      if (!(key->places & place))
        continue;
      const char *text = key->detail ? cw_notes_get_detail (scribe->notes, key->detail) : name;
      g_autofree char *value = text ? cw_bdcff_encode_text (key, text) : NULL;

      cw_bdcff_write_comments (scribe, key->key);
      if (value && *value)
        cw_bdcff_write_key (scribe, key->key, value);
    }
}

static gboolean
is_unknown_key (const char *line, CwBdcffPlace place, gboolean in_header, CwBdcffWord key)
{
  return cw_bdcff_split (line, key) && *key && !strchr ("[;", *key)
         && !cw_bdcff_is_known_key (key, place)
         && !(in_header && cw_bdcff_same_word (key, "Version"))
         && !(place == CW_BDCFF_IN_GAME && !in_header && cw_bdcff_same_word (key, "Caves"));
}

void
cw_bdcff_write_unknown_keys (CwBdcffScribe *scribe, CwBdcffPlace place, gboolean in_header)
{
  for (guint i = 0; i < scribe->notes->foreign->len; i++)
    {
      const CwForeign *foreign = foreign_at (scribe, i, CW_BDCFF_KEY);
      CwBdcffWord key;

      if (!foreign || cw_bdcff_same_word (anchor_of (foreign), "[BDCFF]") != in_header)
        continue;
      g_auto (GStrv) lines = split_lines (foreign->text);
      for (guint j = 0; lines[j]; j++)
        if (is_unknown_key (lines[j], place, in_header, key))
          {
            cw_bdcff_write_comments (scribe, key);
            append_line (scribe->text, lines[j]);
          }
        else
          append_comments (scribe->text, lines[j]);
    }
}

void
cw_bdcff_write_scores (CwBdcffScribe *scribe)
{
  g_autoptr (GString) scores = g_string_new (NULL);

  cw_bdcff_write_comments (scribe, "[highscore]");
  for (guint i = 0; i < scribe->notes->foreign->len; i++)
    {
      const CwForeign *foreign = foreign_at (scribe, i, CW_BDCFF_SCORES);
      g_auto (GStrv) lines = foreign ? split_lines (foreign->text) : NULL;

      for (guint j = 0; lines && lines[j]; j++)
        if (g_ascii_isdigit (*lines[j]))
          append_line (scores, lines[j]);
        else
          append_comments (scribe->text, lines[j]);
    }
  if (scores->len)
    g_string_append_printf (scribe->text, "[highscore]\n%s[/highscore]\n", scores->str);
}
