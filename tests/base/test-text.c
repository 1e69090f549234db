/* Bytes become the text that their author saw, or a message. */
#include "base/cw-text.h"
#include "support/cw-test-cases.h"

#define BYTES(literal) literal, sizeof (literal) - 1
#define PROSE "the king and the queen of the land are in the garden in the morning and the "

typedef struct
{
  const char *name;
  const char *bytes;
  gsize size;
  const char *text; /* NULL if it is refused */
  const char *guess;
} Sample;

static const Sample samples[] = {
  { "empty", BYTES (""), "" },
  { "short", BYTES ("r3"), "r3" },
  { "line-ends", BYTES ("a\r\nb\rc\n\r\n"), "a\nb\nc\n\n" },
  { "bom", BYTES ("\xef\xbb\xbfName=Zoë"), "Name=Zoë" },
  { "one-accent-in-prose", BYTES (PROSE PROSE "café"), PROSE PROSE "café" },
  { "utf-16le", BYTES ("\xff\xfeZ\0o\0\xeb\0\r\0\n\0"), "Zoë\n" },
  { "utf-16be", BYTES ("\xfe\xff\0Z\0o\0\xeb"), "Zoë" },
  { "latin-1",
    BYTES ("; Ma\xf1"
           "ana\n#@$.#\n"),
    "; Mañana\n#@$.#\n", "windows-1252" },
  { "windows-1252", BYTES (PROSE "\x93x\x94"), PROSE "“x”", "windows-1252" },
  { "null-byte", BYTES (PROSE "\0" PROSE), NULL },
};

static void
test_sample (gconstpointer data)
{
  const Sample *sample = data;
  g_autoptr (GBytes) bytes = g_bytes_new_static (sample->bytes, sample->size);
  g_autoptr (GError) error = NULL;
  const char *guess = NULL;
  g_autofree char *text = cw_text_decode (bytes, &guess, &error);

  g_assert_cmpstr (text, ==, sample->text);
  g_assert_cmpstr (guess, ==, sample->guess);
  g_assert_true (!text != !error);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (samples); i++)
    cw_test_add (test_sample, &samples[i], "/text/%s", samples[i].name);
  return g_test_run ();
}
