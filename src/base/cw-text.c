/* Decoding text, by ICU's charset detector. */
#include "base/cw-text.h"

#include "base/cw-error.h"

#include <glib/gi18n.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
/* No encoding's byte becomes more than this in UTF-8. */
#define MAX_GROWTH 3
/* The confidence that any bytes at all are UTF-16. */
#define NO_EVIDENCE 10
/* That in well-formed UTF-8 with few accents, which English prose can beat as Latin-1. */
#define WELL_FORMED 80

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UCharsetDetector, ucsdet_close)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UEnumeration, uenum_close)

/* Between 8-bit code pages the detector can only guess, so it is given just the one. It reports
 * Latin-1 as windows-1252 where that fits better. */
static const char *const charsets[] = { "UTF-8", "UTF-16BE", "UTF-16LE", "ISO-8859-1", NULL };

static const char *
detect (const char *data, gsize size, UErrorCode *status)
{
  g_autoptr (UCharsetDetector) detector = ucsdet_open (status);
  g_autoptr (UEnumeration) all = ucsdet_getAllDetectableCharsets (detector, status);

  for (const char *name; (name = uenum_next (all, NULL, status));)
    ucsdet_setDetectableCharset (detector, name, (UBool) g_strv_contains (charsets, name), status);
  ucsdet_setText (detector, data, (int32_t) size, status);

  int32_t n_matches = 0;
  const UCharsetMatch **matches = ucsdet_detectAll (detector, &n_matches, status);
  const char *best = NULL;
  for (int32_t i = n_matches; i-- > 0;)
    {
      const char *name = g_intern_string (ucsdet_getName (matches[i], status));
      int32_t confidence = ucsdet_getConfidence (matches[i], status);

      if (g_str_equal (name, "UTF-8") && confidence >= WELL_FORMED)
        return name;
      if (!g_str_has_prefix (name, "UTF-16") || confidence > NO_EVIDENCE)
        best = name;
    }
  return best;
}

static void
normalise (char *text)
{
  const char *from = g_str_has_prefix (text, BYTE_ORDER_MARK) ? g_utf8_next_char (text) : text;

  for (; *from; from++)
    if (*from != '\r')
      *text++ = *from;
    else if (from[1] != '\n')
      *text++ = '\n';
  *text = '\0';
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

  const char *charset = detect (data, size, &status);
  gsize capacity = size * MAX_GROWTH + 1;
  g_autofree char *text = g_malloc (capacity);
  gsize length = (gsize) ucnv_convert ("UTF-8", charset, text, (int32_t) capacity, data,
                                       (int32_t) size, &status);
  if (!charset || U_FAILURE (status) || strlen (text) != length)
    {
      cw_fail (error, CW_ERROR_INVALID,
               _ ("this is not text in any encoding that can be told; save it as UTF-8"));
      return NULL;
    }
  if (!g_str_has_prefix (charset, "UTF-") && !g_str_is_ascii (text))
    *guess = charset;
  normalise (text);
  return g_steal_pointer (&text);
}
