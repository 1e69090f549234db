#include "base/cw-text.h"

#include "base/cw-error.h"

#include <glib/gi18n.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define DOS_END_MARK '\x1a'
/* No encoding's byte becomes more than this in UTF-8. */
constexpr int MAX_GROWTH = 3;
/* The detector's confidence in well-formed UTF-8 with a single accent. */
constexpr int CONVINCING = 80;
/* Latin-1, with the letters that Windows adds. Between 8-bit code pages the detector can only
 * guess: it takes Spanish names for Polish, and English prose in UTF-8 for Latin-1. */
#define EIGHT_BIT "windows-1252"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UCharsetDetector, ucsdet_close)

static const char *
detect (const char *data, gsize size, UErrorCode *status)
{
  g_autoptr (UCharsetDetector) detector = ucsdet_open (status);
  int32_t n_matches = 0;

  ucsdet_setText (detector, data, (int32_t) size, status);
  const UCharsetMatch **matches = ucsdet_detectAll (detector, &n_matches, status);
  for (int32_t i = 0; i < n_matches && ucsdet_getConfidence (matches[i], status) >= CONVINCING; i++)
    if (g_str_has_prefix (ucsdet_getName (matches[i], status), "UTF-"))
      return g_intern_string (ucsdet_getName (matches[i], status));
  /* Finding nothing at all counts as an error. */
  *status = U_ZERO_ERROR;
  return EIGHT_BIT;
}

/* Works in place. Returns: @text. */
static char *
normalise (char *text)
{
  const char *from = g_str_has_prefix (text, BYTE_ORDER_MARK) ? g_utf8_next_char (text) : text;
  char *to = text;

  while (*from)
    {
      gsize length = (gsize) (strchrnul (from, '\r') - from);

      to = (char *) memmove (to, from, length) + length;
      from += length;
      if (!*from)
        break;
      if (*++from != '\n')
        *to++ = '\n';
    }
  if (to > text && to[-1] == DOS_END_MARK)
    to--;
  *to = '\0';
  return text;
}

char *
cw_text_decode (GBytes *bytes, const char **guess, GError **error)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  UErrorCode status = U_ZERO_ERROR;

  *guess = NULL;
  if (size == 0)
    return g_strdup ("");

  /* The detector tries every encoding on the whole text, which takes longer than reading a pack. */
  if (g_utf8_validate_len (data, size, NULL))
    return normalise (g_strndup (data, size));

  const char *charset = detect (data, size, &status);
  gsize capacity = size * MAX_GROWTH + 1;
  g_autofree char *text = g_malloc (capacity);
  gsize length = (gsize) ucnv_convert ("UTF-8", charset, text, (int32_t) capacity, data,
                                       (int32_t) size, &status);
  if (U_FAILURE (status) || strlen (text) != length)
    {
      cw_fail (error, CW_ERROR_INVALID,
               _ ("this is not text in any encoding that can be told; save it as UTF-8"));
      return NULL;
    }
  if (!g_str_has_prefix (charset, "UTF-") && !g_str_is_ascii (text))
    *guess = charset;
  return normalise (g_steal_pointer (&text));
}

char *
cw_text_capitalise (const char *text)
{
  const char *rest = *text ? g_utf8_next_char (text) : text;
  g_autofree char *initial = g_utf8_strup (text, rest - text);

  return g_strconcat (initial, rest, NULL);
}

void
cw_text_append_int (GString *text, gint32 number)
{
  char digits[sizeof "-2147483648"];
  char *first = digits + sizeof digits;
  gint64 rest = ABS ((gint64) number);

  do
    *--first = (char) ('0' + rest % 10);
  while (rest /= 10);
  if (number < 0)
    *--first = '-';
  for (; first < digits + sizeof digits; first++)
    g_string_append_c (text, *first);
}
