/* Errors and warnings that name their file and line. */
#pragma once

#include <glib.h>

#define CW_ERROR (cw_error_quark ())
GQuark cw_error_quark (void);

typedef enum
{
  CW_ERROR_INVALID,       /* malformed input, or a name or value that does not exist */
  CW_ERROR_LIMIT,         /* input past one of cw-limits.h */
  CW_ERROR_INEXPRESSIBLE, /* the target format cannot hold the pack */
} CwError;

/* Sets @error. Returns: FALSE, so that a caller can return it. */
gboolean cw_fail (GError **error, CwError code, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Puts "file:line: " before the message; a @line of 0 gives "file: ". */
void cw_error_locate (GError **error, const char *file, int line);

/* cw_fail () and cw_error_locate () in one. */
gboolean cw_fail_at (GError **error, CwError code, const char *file, int line, const char *format,
                     ...) G_GNUC_PRINTF (5, 6);

/* Appends "file:line: message" to @warnings, an array of owned strings that may be NULL.
 * After CW_MAX_WARNINGS, one more says that the rest are left out. */
void cw_warn (GPtrArray *warnings, const char *file, int line, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

/* Returns: the entry of the NULL-terminated @names that is spelt most like @name, or NULL if
 * there are none. */
const char *cw_nearest_name (const char *name, const char *const *names);
