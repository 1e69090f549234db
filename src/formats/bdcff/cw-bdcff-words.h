/* The words that BDCFF's lines are made of. Names ignore case, and any blanks separate words. */
#pragma once

#include <glib.h>

#define CW_BDCFF_BLANKS " \t"

/* Longer than any name or number, so a word that is cut to fit it means nothing. */
constexpr int CW_BDCFF_WORD_SIZE = 64;
typedef char CwBdcffWord[CW_BDCFF_WORD_SIZE];

/* Moves *@text past its first word. Returns: FALSE if there was none. */
gboolean cw_bdcff_take_word (const char **text, CwBdcffWord word);

/* Returns: what follows the first '=' of @line, or NULL if it has none. @key is what precedes it,
 * without blanks round it. */
const char *cw_bdcff_split (const char *line, CwBdcffWord key);

/* Returns: what follows the number that @word starts with, or NULL if it starts with none that
 * fits. */
const char *cw_bdcff_parse_int (const char *word, gint32 *number);
gboolean cw_bdcff_parse_bool (const char *word, gint32 *number);

/* Returns: the index of @word in the NULL-terminated @names, or -1. */
int cw_bdcff_find_word (const char *const *names, const char *word);

static inline gboolean
cw_bdcff_same_word (const char *a, const char *b)
{
  /* Most words differ in the first letter, whose case is this bit. */
  return ((*a ^ *b) & ~('a' - 'A')) == 0 && g_ascii_strcasecmp (a, b) == 0;
}

/* Returns: (transfer full): a table that borrows its keys and ignores their case. */
GHashTable *cw_bdcff_word_table_new (GDestroyNotify free_value);
