/* The keys that hold text, and finding BDCFF's foreign notes. */
#include "formats/bdcff/cw-bdcff-notes.h"

#include "base/cw-text.h"
#include "formats/bdcff/cw-bdcff-properties.h"
#include "formats/bdcff/cw-bdcff.h"

#define GAME_OR_CAVE (CW_BDCFF_IN_GAME | CW_BDCFF_IN_CAVE)

const CwBdcffText cw_bdcff_texts[] = {
  { "Name", NULL, GAME_OR_CAVE },
  { "Description", "description", GAME_OR_CAVE },
  { "Author", "author", GAME_OR_CAVE },
  { "Player", "player", CW_BDCFF_IN_REPLAY },
  { "Date", "date", GAME_OR_CAVE | CW_BDCFF_IN_REPLAY },
  { "WWW", "www", GAME_OR_CAVE },
  { "Difficulty", "difficulty", GAME_OR_CAVE },
  { "Charset", "charset", GAME_OR_CAVE },
  { "Fontset", "fontset", GAME_OR_CAVE },
  { "Story", "story", GAME_OR_CAVE, TRUE },
  { "Remark", "remark", GAME_OR_CAVE, TRUE },
  { "TitleScreen", "title-screen", CW_BDCFF_IN_GAME, TRUE },
  { "TitleScreenScroll", "title-screen-scroll", CW_BDCFF_IN_GAME, TRUE },
  { "Comment", NULL, CW_BDCFF_IN_REPLAY },
  { "RecordedWith", "recorded-with", CW_BDCFF_IN_REPLAY },
  { "Score", "score", CW_BDCFF_IN_REPLAY },
  { "Duration", "duration", CW_BDCFF_IN_REPLAY },
  { NULL },
};

const CwBdcffText *
cw_bdcff_find_text (const char *key, CwBdcffPlace place)
{
  for (const CwBdcffText *text = cw_bdcff_texts; text->key; text++)
    if ((text->places & place) && cw_bdcff_same_word (text->key, key))
      return text;
  return NULL;
}

char *
cw_bdcff_decode_text (const CwBdcffText *key, const char *value)
{
  gsize length = strlen (value);
  gsize n_backslashes = 0;

  if (!key->escaped || !strchr (value, '\\'))
    return g_strdup (value);
  while (n_backslashes < length && value[length - 1 - n_backslashes] == '\\')
    n_backslashes++;

  /* A last backslash escapes nothing, so it stands for itself. */
  g_autofree char *whole = g_strconcat (value, n_backslashes % 2 ? "\\" : "", NULL);
  g_autofree char *bytes = g_strcompress (whole);
  if (g_utf8_validate (bytes, -1, NULL))
    return g_steal_pointer (&bytes);

  /* Octal escapes are bytes, in whatever encoding their writer used. */
  g_autoptr (GBytes) encoded = g_bytes_new_static (bytes, strlen (bytes));
  const char *guess = NULL;
  char *text = cw_text_decode (encoded, &guess, NULL);
  return text ? text : g_strdup (value);
}

static char *
escape (const char *text)
{
  char beyond_ascii[128 + 1] = "";

  for (int i = 0; i < 128; i++)
    beyond_ascii[i] = (char) (128 + i);

  g_autofree char *escaped = g_strescape (text, beyond_ascii);
  if (!g_str_has_suffix (escaped, " "))
    return g_steal_pointer (&escaped);
  escaped[strlen (escaped) - 1] = '\0';
  return g_strconcat (escaped, "\\040", NULL);
}

char *
cw_bdcff_encode_text (const CwBdcffText *key, const char *text)
{
  return key->escaped ? escape (text)
                      : g_strchomp (g_strdelimit (g_strdup (text), "\r\n\x1a", ' '));
}

gboolean
cw_bdcff_is_known_key (const char *key, CwBdcffPlace place)
{
  static const char *const replay_keys[] = { "Level",    "RandomSeed", "Success",
                                             "CheckSum", "Movements",  NULL };
  static const char *const indirect_keys[] = { "Engine",           "Effect",
                                               "SnapExplosions",   "BD1Scheduling",
                                               "AmoebaProperties", NULL };
  int field = cw_bdcff_find_key (key);

  if (place == CW_BDCFF_IN_REPLAY)
    return cw_bdcff_find_word (replay_keys, key) >= 0 || cw_bdcff_find_text (key, place);
  if (field < 0)
    return cw_bdcff_find_word (indirect_keys, key) >= 0 || cw_bdcff_find_text (key, place);
  return !(cw_bdcff_fields[field].flags & CW_BDCFF_NO_KEY)
         && (place == CW_BDCFF_IN_GAME || !(cw_bdcff_fields[field].flags & CW_BDCFF_PACK_ONLY));
}

gboolean
cw_bdcff_foreign_is (const CwForeign *foreign, const char *kind)
{
  return g_str_equal (foreign->format, CW_BDCFF_ID) && g_strcmp0 (foreign->kind, kind) == 0;
}

const CwForeign *
cw_bdcff_find_foreign (const CwNotes *notes, const char *kind)
{
  for (guint i = 0; i < notes->foreign->len; i++)
    if (cw_bdcff_foreign_is (&g_array_index (notes->foreign, CwForeign, i), kind))
      return &g_array_index (notes->foreign, CwForeign, i);
  return NULL;
}
