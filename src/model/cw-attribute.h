/* The declaration of one attribute. It drives loading, validation, forms and the reference. */
#pragma once

#include <glib.h>
#include <stddef.h>

constexpr int CW_MILLION = 1000000;

/* The model holds every value as text. The comments give the compiled form, a gint32 unless said
 * otherwise. */
typedef enum
{
  CW_TYPE_BOOL,      /* "true" or "false": 1 or 0 */
  CW_TYPE_INT,       /* within min..max */
  CW_TYPE_DECIMAL,   /* millionths, as are min and max */
  CW_TYPE_CHANCE,    /* a decimal from 0 to 1: millionths */
  CW_TYPE_CHOICE,    /* one of choices: its index */
  CW_TYPE_DIRECTION, /* a CwDirection */
  CW_TYPE_COLOUR,    /* see cw-colour.h: 0xrrggbb */
  CW_TYPE_FLAGS,     /* any of choices, between spaces: a bit for each */
  CW_TYPE_ACTOR,     /* a piece, or empty: a state, or CW_NO_STATE */
  CW_TYPE_ACTORS,    /* pieces between spaces: a CwStateList */
  CW_TYPE_COUNTER,   /* the name of a counter, or empty: a CwSlot */
  CW_TYPE_TEXT,      /* a const char * */
} CwAttributeType;

typedef enum
{
  CW_ATTRIBUTE_PLACED = 1 << 0,   /* usually differs between placed actors, like a teleport group */
  CW_ATTRIBUTE_FIXED = 1 << 1,    /* only an actor's own definition may set it */
  CW_ATTRIBUTE_COSMETIC = 1 << 2, /* has no effect on play, and is not compiled */
  CW_ATTRIBUTE_ADVANCED = 1 << 3, /* a quirk that forms show last */
  CW_ATTRIBUTE_WAKES = 1 << 4,    /* a counter that resting cells depend on */
  CW_ATTRIBUTE_COMMON = 1 << 5,   /* a rule's value that most levels set, so forms show it first */
} CwAttributeFlags;

/* Tables of these end with an entry that has no name. */
typedef struct
{
  const char *name;
  CwAttributeType type;
  const char *default_value;
  const char *label; /* label, help and unit are message ids: translate them when shown */
  const char *help;
  const char *unit;
  gint32 min, max;
  const char *const *choices;       /* NULL-terminated */
  const char *const *choice_labels; /* a message id for each choice, if those are not words */
  CwAttributeFlags flags;
  const char *shown_with; /* a switch that must be on for this attribute to matter */
  gsize offset;           /* of the compiled value in its owner's struct */
  guint64 trait;          /* if not 0, a switch that compiles to these trait bits instead */
} CwAttribute;

/* The variable arguments are the help text, then any other fields by name. */
#define CW_ATTRIBUTE(TYPE, Owner, field, name_, default_, label_, ...)                             \
  { .type = CW_TYPE_##TYPE,                                                                        \
    .offset = offsetof (Owner, field),                                                             \
    .name = (name_),                                                                               \
    .default_value = (default_),                                                                   \
    .label = (label_),                                                                             \
    .help = __VA_ARGS__ }

const CwAttribute *cw_attributes_find (const CwAttribute *table, const char *name);

/* Whether a value may be one word for each difficulty, as in "60 50 40". The last word holds for
 * the difficulties after it. True of the types from BOOL to COLOUR. */
gboolean cw_attribute_varies_by_difficulty (const CwAttribute *attribute);

/* Reads the number that @text means at @difficulty (from 1), for the types from BOOL to FLAGS. */
gboolean cw_attribute_parse (const CwAttribute *attribute, const char *text, int difficulty,
                             gint32 *number, GError **error);

/* The inverse of cw_attribute_parse (), whatever the locale. Returns: (transfer full) */
char *cw_attribute_format (const CwAttribute *attribute, gint32 number);
/* The same for one number a difficulty, in the fewest words. */
char *cw_attribute_format_all (const CwAttribute *attribute, const gint32 *numbers, int n_numbers);

/* Checks the syntax and range of every word. cw_pack_check_value () also checks actors' names. */
gboolean cw_attribute_check (const CwAttribute *attribute, const char *text, GError **error);

/* Whether @text can name an actor, a state or a counter: ASCII letters, digits, '-' and '_'. */
gboolean cw_is_identifier (const char *text);

/* Returns: (transfer full): the words of @text, which any white space separates. */
GStrv cw_split_words (const char *text);
