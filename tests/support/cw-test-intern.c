/* GLib never frees a table of interned strings that it has outgrown. Without frame pointers the
 * leak checker cannot tell that from our own leaks, so this takes the place of GLib's function. */
#include <glib.h>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>

const char *
g_intern_string (const char *string)
{
  __lsan_disable ();
  const char *interned = g_quark_to_string (g_quark_from_string (string));
  __lsan_enable ();
  return interned;
}

/* GLib makes the first table while it loads, which is between these two. */
[[gnu::used,
  gnu::section (".preinit_array")]] static void (*const before_libraries) (void) = __lsan_disable;

[[gnu::constructor]] static void
after_libraries (void)
{
  __lsan_enable ();
}
#endif
