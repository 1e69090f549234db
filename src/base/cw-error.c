#include "base/cw-error.h"

#include "base/cw-limits.h"

#include <glib/gi18n.h>

/* Names are compared by this many bytes at most, so that a huge one costs nothing. */
constexpr int NEAREST_PREFIX = 64;

G_DEFINE_QUARK (cavewright_error, cw_error)

gboolean
cw_fail (GError **error, CwError code, const char *format, ...)
{
  va_list arguments;

  if (!error)
    return FALSE;
  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (CW_ERROR, (int) code, format, arguments));
  va_end (arguments);
  return FALSE;
}

static char *
format_location (const char *file, int line)
{
  return line > 0 ? g_strdup_printf ("%s:%d: ", file, line) : g_strdup_printf ("%s: ", file);
}

void
cw_error_locate (GError **error, const char *file, int line)
{
  g_autofree char *location = format_location (file, line);

  g_prefix_error_literal (error, location);
}

gboolean
cw_fail_at (GError **error, CwError code, const char *file, int line, const char *format, ...)
{
  va_list arguments;

  if (!error)
    return FALSE;
  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (CW_ERROR, (int) code, format, arguments));
  va_end (arguments);
  cw_error_locate (error, file, line);
  return FALSE;
}

void
cw_warn (GPtrArray *warnings, const char *file, int line, const char *format, ...)
{
  va_list arguments;

  if (!warnings || warnings->len > CW_MAX_WARNINGS)
    return;
  g_autofree char *location = format_location (file, line);
  GString *message = g_string_new (location);
  va_start (arguments, format);
  if (warnings->len < CW_MAX_WARNINGS)
    g_string_append_vprintf (message, format, arguments);
  else
    g_string_append (message, _ ("there are more warnings from here on, too many to list"));
  va_end (arguments);
  g_ptr_array_add (warnings, g_string_free (message, FALSE));
}

static gsize
edit_distance (const char *a, const char *b)
{
  gsize a_length = strnlen (a, NEAREST_PREFIX);
  gsize b_length = strnlen (b, NEAREST_PREFIX);
  gsize row[NEAREST_PREFIX + 1];

  for (gsize j = 0; j <= b_length; j++)
    row[j] = j;
  for (gsize i = 1; i <= a_length; i++)
    {
      gsize diagonal = row[0];

      row[0] = i;
      for (gsize j = 1; j <= b_length; j++)
        {
          gsize replaced = diagonal + (g_ascii_tolower (a[i - 1]) != g_ascii_tolower (b[j - 1]));

          diagonal = row[j];
          row[j] = MIN (replaced, MIN (row[j], row[j - 1]) + 1);
        }
    }
  return row[b_length];
}

const char *
cw_nearest_name (const char *name, const char *const *names)
{
  const char *nearest = NULL;
  gsize least = G_MAXSIZE;

  for (; *names; names++)
    {
      gsize distance = edit_distance (name, *names);

      if (distance < least)
        {
          least = distance;
          nearest = *names;
        }
    }
  return nearest;
}
