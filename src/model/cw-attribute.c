#include "model/cw-attribute.h"

#include "base/cw-colour.h"
#include "base/cw-direction.h"
#include "base/cw-error.h"
#include "base/cw-limits.h"
#include "model/cw-piece.h"

#include <glib/gi18n.h>
#include <math.h>

#define BLANKS " \t\r\n"

static const char *const bool_names[] = { "false", "true", NULL };

const CwAttribute *
cw_attributes_find (const CwAttribute *table, const char *name)
{
  for (; table && table->name; table++)
    if (table->name[0] == name[0] && g_str_equal (table->name, name))
      return table;
  return NULL;
}

gboolean
cw_attribute_varies_by_difficulty (const CwAttribute *attribute)
{
  return attribute->type <= CW_TYPE_COLOUR && !(attribute->flags & CW_ATTRIBUTE_FIXED);
}

gboolean
cw_is_identifier (const char *text)
{
  for (const char *c = text; *c; c++)
    if (!g_ascii_isalnum (*c) && *c != '-' && *c != '_')
      return FALSE;
  return *text != '\0';
}

/* Returns: (transfer full): the word at *@text, which moves past it; or NULL after the last. */
static char *
take_word (const char **text)
{
  const char *start = *text + strspn (*text, BLANKS);
  gsize length = strcspn (start, BLANKS);

  *text = start + length;
  return length ? g_strndup (start, length) : NULL;
}

GStrv
cw_split_words (const char *text)
{
  GPtrArray *words = g_ptr_array_new ();
  char *word;

  do
    g_ptr_array_add (words, word = take_word (&text));
  while (word);
  return (GStrv) g_ptr_array_free (words, FALSE);
}

static const char *const *
names_of (const CwAttribute *attribute)
{
  if (attribute->type == CW_TYPE_BOOL)
    return bool_names;
  return attribute->type == CW_TYPE_DIRECTION ? cw_direction_names : attribute->choices;
}

static gboolean
parse_name (const CwAttribute *attribute, const char *word, gint32 *number, GError **error)
{
  const char *const *names = names_of (attribute);

  for (gint32 i = 0; names[i]; i++)
    if (g_ascii_strcasecmp (names[i], word) == 0)
      {
        *number = i;
        return TRUE;
      }
  g_autofree char *all = g_strjoinv (", ", (char **) names);
  return cw_fail (error, CW_ERROR_INVALID, _ ("“%s” is not a value of %s (%s); did you mean “%s”?"),
                  word, attribute->name, all, cw_nearest_name (word, names));
}

static gboolean
parse_number (const CwAttribute *attribute, const char *word, gint32 *number, GError **error)
{
  gboolean whole = attribute->type == CW_TYPE_INT;
  gint32 min = attribute->type == CW_TYPE_CHANCE ? 0 : attribute->min;
  gint32 max = attribute->type == CW_TYPE_CHANCE ? CW_MILLION : attribute->max;
  char *end = NULL;
  double value = whole ? (double) g_ascii_strtoll (word, &end, 10)
                       : floor (g_ascii_strtod (word, &end) * CW_MILLION + 0.5);

  if (!*end && value >= min && value <= max)
    {
      *number = (gint32) value;
      return TRUE;
    }
  g_autofree char *min_text = cw_attribute_format (attribute, min);
  g_autofree char *max_text = cw_attribute_format (attribute, max);
  return cw_fail (error, CW_ERROR_INVALID,
                  whole ? _ ("%s must be a whole number from %s to %s, not “%s”")
                        : _ ("%s must be a number from %s to %s, with a decimal point, not “%s”"),
                  attribute->name, min_text, max_text, word);
}

static gboolean
parse_word (const CwAttribute *attribute, const char *word, gint32 *number, GError **error)
{
  switch (attribute->type)
    {
    case CW_TYPE_INT:
    case CW_TYPE_DECIMAL:
    case CW_TYPE_CHANCE:
      return parse_number (attribute, word, number, error);
    case CW_TYPE_COLOUR:
      return cw_colour_parse (word, (guint32 *) number)
             || cw_fail (error, CW_ERROR_INVALID, _ ("%s must be a colour like #ff8000, not “%s”"),
                         attribute->name, word);
    default:
      return parse_name (attribute, word, number, error);
    }
}

gboolean
cw_attribute_parse (const CwAttribute *attribute, const char *text, int difficulty, gint32 *number,
                    GError **error)
{
  gboolean flags = attribute->type == CW_TYPE_FLAGS;
  int max_words = cw_attribute_varies_by_difficulty (attribute) ? CW_MAX_DIFFICULTIES : 1;
  int n_words = 0;

  *number = 0;
  while (*text)
    {
      /* Most values are one word, which needs no copy. */
      gboolean is_last = !strpbrk (text, BLANKS);
      g_autofree char *copy = is_last ? NULL : take_word (&text);
      const char *word = is_last ? text : copy;
      gint32 value = 0;

      if (!word)
        break;
      if (is_last)
        text = "";
      if (!parse_word (attribute, word, &value, error))
        return FALSE;
      if (flags)
        *number |= 1 << value;
      else if (++n_words <= difficulty)
        *number = value;
    }
  if (!flags && n_words == 0)
    return cw_fail (error, CW_ERROR_INVALID, _ ("%s needs a value"), attribute->name);
  if (n_words > max_words)
    return cw_fail (error, CW_ERROR_INVALID, _ ("%s has %d values, but takes at most %d"),
                    attribute->name, n_words, max_words);
  return TRUE;
}

static char *
format_millionths (gint32 number)
{
  gint64 size = ABS ((gint64) number);
  char *text = g_strdup_printf ("%s%d.%06d", number < 0 ? "-" : "", (int) (size / CW_MILLION),
                                (int) (size % CW_MILLION));
  char *last = text + strlen (text) - 1;

  while (*last == '0')
    *last-- = '\0';
  if (*last == '.')
    *last = '\0';
  return text;
}

static char *
format_flags (const char *const *names, gint32 number)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; names[i]; i++)
    if (number & (1 << i))
      g_string_append_printf (text, "%s%s", text->len ? " " : "", names[i]);
  return g_string_free (text, FALSE);
}

char *
cw_attribute_format (const CwAttribute *attribute, gint32 number)
{
  switch (attribute->type)
    {
    case CW_TYPE_INT:
      return g_strdup_printf ("%d", number);
    case CW_TYPE_DECIMAL:
    case CW_TYPE_CHANCE:
      return format_millionths (number);
    case CW_TYPE_COLOUR:
      return g_strdup_printf ("#%06x", (guint) number);
    case CW_TYPE_FLAGS:
      return format_flags (attribute->choices, number);
    default:
      return g_strdup (names_of (attribute)[number]);
    }
}

char *
cw_attribute_format_all (const CwAttribute *attribute, const gint32 *numbers, int n_numbers)
{
  GString *text = g_string_new (NULL);

  while (n_numbers > 1 && numbers[n_numbers - 1] == numbers[n_numbers - 2])
    n_numbers--;
  for (int i = 0; i < n_numbers; i++)
    {
      g_autofree char *word = cw_attribute_format (attribute, numbers[i]);

      g_string_append (g_string_append (text, i ? " " : ""), word);
    }
  return g_string_free (text, FALSE);
}

static gboolean
check_pieces (const CwAttribute *attribute, const char *text, GError **error)
{
  g_auto (GStrv) words = cw_split_words (text);
  CwPiece piece;

  if (attribute->type == CW_TYPE_ACTOR && words[0] && words[1])
    return cw_fail (error, CW_ERROR_INVALID, _ ("%s takes one actor, not “%s”"), attribute->name,
                    text);
  for (guint i = 0; words[i]; i++)
    if (!cw_piece_parse (words[i], &piece, error))
      return FALSE;
  return TRUE;
}

gboolean
cw_attribute_check (const CwAttribute *attribute, const char *text, GError **error)
{
  gint32 number;

  switch (attribute->type)
    {
    case CW_TYPE_ACTOR:
    case CW_TYPE_ACTORS:
      return check_pieces (attribute, text, error);
    case CW_TYPE_COUNTER:
      return !*text || cw_is_identifier (text)
             || cw_fail (error, CW_ERROR_INVALID,
                         _ ("%s must name a counter in letters, digits and hyphens, not “%s”"),
                         attribute->name, text);
    case CW_TYPE_TEXT:
      return TRUE;
    default:
      return cw_attribute_parse (attribute, text, 1, &number, error);
    }
}
