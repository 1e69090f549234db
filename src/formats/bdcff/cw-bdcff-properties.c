/* Reading and writing the words of cave properties. */
#include "formats/bdcff/cw-bdcff-properties.h"

#include "base/cw-colour.h"
#include "base/cw-error.h"
#include "base/cw-text.h"
#include "formats/bdcff/cw-bdcff-elements.h"
#include "model/cw-attribute.h"

#include <math.h>

/* Six decimals tell apart every number of cells in a cave up to this area. */
constexpr int SIX_DECIMALS_AREA = 500000;

static gpointer
index_keys (gpointer unused)
{
  GHashTable *fields = cw_bdcff_word_table_new (NULL);

  for (int i = 0; i < cw_bdcff_n_fields; i++)
    if (cw_bdcff_fields[i].key)
      g_hash_table_insert (fields, (gpointer) cw_bdcff_fields[i].key,
                           (gpointer) &cw_bdcff_fields[i]);
  return fields;
}

int
cw_bdcff_find_key (const char *key)
{
  static GOnce once = G_ONCE_INIT;
  const CwBdcffField *field = g_hash_table_lookup (g_once (&once, index_keys, NULL), key);

  return field ? (int) (field - cw_bdcff_fields) : -1;
}

const char *
cw_bdcff_nearest_key (const char *key)
{
  const char *keys[CW_BDCFF_MAX_FIELDS + 1] = { NULL };
  int n_keys = 0;

  for (int i = 0; i < cw_bdcff_n_fields; i = cw_bdcff_key_end (i))
    if (!(cw_bdcff_fields[i].flags & CW_BDCFF_NO_KEY))
      keys[n_keys++] = cw_bdcff_fields[i].key;
  return cw_nearest_name (key, keys);
}

int
cw_bdcff_key_end (int first)
{
  int end = first + 1;

  while (end < cw_bdcff_n_fields && !cw_bdcff_fields[end].key)
    end++;
  return end;
}

static const char *
parse_share (const char *word, int whole, gint32 *number)
{
  gsize length = strspn (word, "+-.0123456789eE");
  g_autofree char *decimal = g_strndup (word, length);
  char *end = NULL;
  double share = g_ascii_strtod (decimal, &end);

  if (end == decimal || share < 0 || share > 1)
    return NULL;
  *number = (gint32) floor (share * whole + 0.5);
  return word + (end - decimal);
}

/* The last pair of digits may be a single one. */
static const char *
parse_hex_pairs (const char *word, int n_pairs, guint32 *number)
{
  *number = 0;
  for (int i = 0; i < n_pairs; i++)
    {
      if (!g_ascii_isxdigit (*word))
        return NULL;
      guint32 pair = g_ascii_xdigit_value (*word++);
      if (g_ascii_isxdigit (*word))
        pair = 16 * pair + g_ascii_xdigit_value (*word++);
      *number = *number << 8 | pair;
    }
  return word;
}

static const char *
parse_colour (const char *word, gint32 *number)
{
  static const struct
  {
    const char *prefix;
    int n_pairs;
  } notations[] = { { "Atari", 1 }, { "C64DTV", 1 }, { "#", 3 } };
  int name = cw_bdcff_find_word (cw_colour_c64_names, word);

  if (name >= 0)
    {
      *number = (gint32) g_quark_from_static_string (cw_colour_c64_names[name]);
      return "";
    }
  for (guint i = 0; i < G_N_ELEMENTS (notations); i++)
    {
      const char *prefix = notations[i].prefix;
      gboolean prefixed = g_ascii_strncasecmp (word, prefix, strlen (prefix)) == 0;
      guint32 value;
      const char *rest =
          parse_hex_pairs (prefixed ? word + strlen (prefix) : word, notations[i].n_pairs, &value);

      if (rest && (prefixed || *prefix == '#'))
        {
          g_autofree char *text =
              g_strdup_printf ("%s%0*x", prefix, 2 * notations[i].n_pairs, value);

          *number = (gint32) g_quark_from_string (text);
          return rest;
        }
    }
  return NULL;
}

const char *
cw_bdcff_parse_word (const CwBdcffField *field, const char *word, int area, gint32 *number)
{
  switch (field->type)
    {
    case CW_BDCFF_BOOL:
      return cw_bdcff_parse_bool (word, number) ? "" : NULL;
    case CW_BDCFF_CHANCE:
      return parse_share (word, CW_MILLION, number);
    case CW_BDCFF_RATIO:
      return area ? parse_share (word, area, number) : cw_bdcff_parse_int (word, number);
    case CW_BDCFF_KEYWORD:
      *number = cw_bdcff_find_word (field->keywords, word);
      return *number >= 0 ? "" : NULL;
    case CW_BDCFF_ELEMENT:
      *number = (gint32) cw_bdcff_element (word);
      return *number ? "" : NULL;
    case CW_BDCFF_COLOUR:
      return parse_colour (word, number);
    default:
      return cw_bdcff_parse_int (word, number);
    }
}

static void
append_share (GString *text, gint32 number, int whole, const char *format)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append (
      text, g_ascii_formatd (digits, sizeof digits, format, (double) MIN (number, whole) / whole));
}

void
cw_bdcff_append_word (GString *text, const CwBdcffField *field, int area, gint32 number)
{
  switch (field->type)
    {
    case CW_BDCFF_BOOL:
      g_string_append (text, number ? "true" : "false");
      break;
    case CW_BDCFF_CHANCE:
      append_share (text, number, CW_MILLION, "%.6f");
      break;
    case CW_BDCFF_RATIO:
      append_share (text, number, area, area > SIX_DECIMALS_AREA ? "%.7f" : "%.6f");
      break;
    case CW_BDCFF_KEYWORD:
      g_string_append (text, field->keywords[number]);
      break;
    case CW_BDCFF_ELEMENT:
      g_string_append (text, cw_bdcff_element_name ((CwPiece) number));
      break;
    case CW_BDCFF_COLOUR:
      g_string_append (text, g_quark_to_string ((GQuark) number));
      break;
    default:
      cw_text_append_int (text, number);
    }
}

static void
note_misfit (CwBdcffMisfit *misfit, const char *word, const CwBdcffField *field,
             gboolean read_in_part)
{
  if (*misfit->word)
    return;
  g_strlcpy (misfit->word, word, sizeof misfit->word);
  misfit->field = field;
  misfit->read_in_part = read_in_part;
}

static CwBdcffMisfit
set_fields (CwBdcffProperties *properties, int first, int end, const char *words, int area)
{
  CwBdcffMisfit misfit = { "" };
  CwBdcffWord word;
  gboolean more = cw_bdcff_take_word (&words, word);

  for (int i = first; i < end; i++)
    {
      const CwBdcffField *field = &cw_bdcff_fields[i];
      int n_words = field->flags & CW_BDCFF_PER_DIFFICULTY ? CW_MAX_DIFFICULTIES : 1;

      for (int difficulty = 0; difficulty < n_words && more; difficulty++)
        {
          gint32 number = 0;
          const char *rest = cw_bdcff_parse_word (field, word, area, &number);

          if (!rest || *rest)
            note_misfit (&misfit, word, field, rest != NULL);
          if (!rest)
            break;
          cw_bdcff_numbers_fill (properties->of[i], difficulty, number);
          more = cw_bdcff_take_word (&words, word);
        }
    }
  if (more)
    note_misfit (&misfit, word, NULL, FALSE);
  return misfit;
}

CwBdcffMisfit
cw_bdcff_set_key (CwBdcffProperties *properties, int first, const char *words, int area)
{
  return set_fields (properties, first, cw_bdcff_key_end (first), words, area);
}

void
cw_bdcff_set_line (CwBdcffProperties *properties, const char *line)
{
  CwBdcffWord key;
  const char *words = cw_bdcff_split (line, key);

  cw_bdcff_set_key (properties, cw_bdcff_find_key (key), words, 0);
}

static gpointer
build_defaults (gpointer unused)
{
  CwBdcffProperties *properties = g_new0 (CwBdcffProperties, 1);

  for (int i = 0; i < cw_bdcff_n_fields; i++)
    set_fields (properties, i, i + 1, cw_bdcff_fields[i].default_word, 0);
  return properties;
}

const CwBdcffProperties *
cw_bdcff_defaults (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, build_defaults, NULL);
}
