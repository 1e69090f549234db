/* Splitting BDCFF's lines, and reading their simplest words. */
#include "formats/bdcff/cw-bdcff-words.h"

static void
copy_word (CwBdcffWord word, const char *start, gsize length)
{
  if (length >= CW_BDCFF_WORD_SIZE)
    length = g_utf8_find_prev_char (start, start + CW_BDCFF_WORD_SIZE) - start;
  memcpy (word, start, length);
  word[length] = '\0';
}

gboolean
cw_bdcff_take_word (const char **text, CwBdcffWord word)
{
  const char *start = *text + strspn (*text, CW_BDCFF_BLANKS);
  gsize length = strcspn (start, CW_BDCFF_BLANKS);

  copy_word (word, start, length);
  *text = start + length;
  return length > 0;
}

const char *
cw_bdcff_split (const char *line, CwBdcffWord key)
{
  const char *start = line + strspn (line, CW_BDCFF_BLANKS);
  const char *end = start + strcspn (start, "=");

  copy_word (key, start, end - start);
  g_strchomp (key);
  return *end ? end + 1 : NULL;
}

const char *
cw_bdcff_parse_int (const char *word, gint32 *number)
{
  const char *digits = word + (*word == '-' || *word == '+');
  const char *end = digits;
  gint64 value = 0;

  for (; g_ascii_isdigit (*end) && value <= G_MAXUINT32; end++)
    value = 10 * value + (*end - '0');
  if (*word == '-')
    value = -value;
  if (end == digits || value < G_MININT32 || value > G_MAXINT32)
    return NULL;
  *number = (gint32) value;
  return end;
}

gboolean
cw_bdcff_parse_bool (const char *word, gint32 *number)
{
  static const char *const names[] = { "false", "true", "no", "yes", "off", "on", "0", "1", NULL };
  int index = cw_bdcff_find_word (names, word);

  if (index >= 0)
    *number = index % 2;
  return index >= 0;
}

int
cw_bdcff_find_word (const char *const *names, const char *word)
{
  for (int i = 0; names[i]; i++)
    if (cw_bdcff_same_word (names[i], word))
      return i;
  return -1;
}

static guint
hash_word (gconstpointer word)
{
  guint hash = 0;

  for (const guchar *c = word; *c; c++)
    hash = 33 * hash + (*c | ('a' - 'A'));
  return hash;
}

static gboolean
words_equal (gconstpointer a, gconstpointer b)
{
  return cw_bdcff_same_word (a, b);
}

GHashTable *
cw_bdcff_word_table_new (GDestroyNotify free_value)
{
  return g_hash_table_new_full (hash_word, words_equal, NULL, free_value);
}
