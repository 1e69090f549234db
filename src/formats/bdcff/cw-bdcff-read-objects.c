/* Reading drawing objects, and the [Level=…] tags that limit them to some difficulties. */
#include "formats/bdcff/cw-bdcff-elements.h"
#include "formats/bdcff/cw-bdcff-objects.h"
#include "formats/bdcff/cw-bdcff-reader.h"

#include <glib/gi18n.h>

constexpr int MAX_THRESHOLD = 256;

typedef struct
{
  CwBdcffReader *reader;
  const CwBdcffLine *line;
  const CwBdcffObject *object;
  const char *rest;
  CwBdcffWord word;
  CwShape shape;
} Arguments;

static gboolean
take_optional (Arguments *arguments)
{
  return cw_bdcff_take_word (&arguments->rest, arguments->word);
}

static gboolean
take_required (Arguments *arguments)
{
  if (!take_optional (arguments))
    cw_bdcff_doubt (arguments->reader, arguments->line,
                    _ ("%s has too few words, and is not drawn"), arguments->object->key);
  return *arguments->word != '\0';
}

static gboolean
parse_number (Arguments *arguments, gint32 *number)
{
  const char *rest = cw_bdcff_parse_int (arguments->word, number);

  if (!rest || *rest)
    cw_bdcff_doubt (arguments->reader, arguments->line,
                    _ ("“%s” is not a whole number that %s can take, so it is not drawn"),
                    arguments->word, arguments->object->key);
  return rest && !*rest;
}

static gboolean
take_number (Arguments *arguments, gint32 *number)
{
  return take_required (arguments) && parse_number (arguments, number);
}

/* Leaves *@piece as it is if the word is not an element. */
static gboolean
parse_element (Arguments *arguments, gboolean is_drawn, CwPiece *piece)
{
  CwPiece element = cw_bdcff_element (arguments->word);

  if (element == CW_NO_PIECE)
    cw_bdcff_doubt_element (arguments->reader, arguments->line, arguments->word);
  else
    *piece = is_drawn && element == cw_bdcff_none () ? CW_NO_PIECE : element;
  return element != CW_NO_PIECE;
}

static gboolean
take_pairs (Arguments *arguments)
{
  CwShape *shape = &arguments->shape;

  for (guint i = 0; take_optional (arguments); i++)
    {
      if (i == CW_SCATTER_PAIRS || !*arguments->rest)
        return parse_element (arguments, TRUE, &shape->other);
      if (!parse_element (arguments, TRUE, &shape->scatter[i])
          || !take_number (arguments, &shape->thresholds[i]))
        return FALSE;
      shape->thresholds[i] = CLAMP (shape->thresholds[i], 0, MAX_THRESHOLD);
    }
  return TRUE;
}

static void
parse_choice (Arguments *arguments, const char *const *choices, gint32 *number)
{
  *number = cw_bdcff_find_word (choices, arguments->word);
  if (*number >= 0)
    return;
  cw_bdcff_doubt (arguments->reader, arguments->line, _ ("“%s” is unknown, and is read as “%s”"),
                  arguments->word, choices[0]);
  *number = 0;
}

static void
take_switch (Arguments *arguments, const char *name, gint32 *on)
{
  g_autofree char *off = g_strconcat ("no", name, NULL);

  if (take_optional (arguments))
    parse_choice (arguments, (const char *const[]){ off, name, NULL }, on);
}

/* Returns: FALSE if the object cannot be drawn. */
static gboolean
take_argument (Arguments *arguments, char form, const CwAttribute *attribute)
{
  gint32 *field = cw_shape_field (&arguments->shape, attribute);

  switch (form)
    {
    case CW_BDCFF_SEEDS:
      for (guint i = 0; i < CW_MAX_DIFFICULTIES; i++)
        if (!take_number (arguments, &field[i]))
          return FALSE;
      return TRUE;
    case CW_BDCFF_DRAWN:
    case CW_BDCFF_SOUGHT:
      return take_required (arguments)
             && parse_element (arguments, form == CW_BDCFF_DRAWN, (CwPiece *) field);
    case CW_BDCFF_INSIDE:
      *field = (gint32) arguments->shape.piece;
      if (take_optional (arguments))
        parse_element (arguments, TRUE, (CwPiece *) field);
      return TRUE;
    case CW_BDCFF_TYPE:
      if (take_required (arguments))
        parse_choice (arguments, attribute->choices, field);
      return *arguments->word != '\0';
    case CW_BDCFF_SWITCH:
      take_switch (arguments, attribute->name, field);
      return TRUE;
    case CW_BDCFF_PAIRS:
      return take_pairs (arguments);
    default:
      return take_number (arguments, field);
    }
}

/* Turns counts into corners, and refuses what reaches further than any shape may. */
static void
fit_argument (Arguments *arguments, char form, const CwAttribute *attribute)
{
  CwShape *shape = &arguments->shape;
  gint32 *field = cw_shape_field (shape, attribute);
  gint64 number = *field;

  if (form == CW_BDCFF_COUNT)
    number = field == &shape->x2 ? shape->x1 + (number - 1) * shape->dx
                                 : shape->y1 + (number - 1) * shape->dy;
  if (form == CW_BDCFF_AMOUNT && (number < attribute->min || field == &shape->horizontal_percent))
    number = CLAMP (number, attribute->min, attribute->max);
  if (number < attribute->min || number > attribute->max)
    cw_bdcff_refuse (arguments->reader, arguments->line->number, CW_ERROR_LIMIT,
                     _ ("%s reaches %lld, which is beyond the limits of %d to %d"),
                     arguments->object->key, (long long) number, attribute->min, attribute->max);
  else
    *field = (gint32) number;
}

static gboolean
take_arguments (Arguments *arguments)
{
  const CwBdcffObject *object = arguments->object;
  const CwAttribute *attributes[CW_BDCFF_MAX_ARGUMENTS];
  guint n_arguments = 0;

  for (; object->arguments[n_arguments]; n_arguments++)
    {
      attributes[n_arguments] = cw_bdcff_argument (object, n_arguments);
      if (!take_argument (arguments, object->arguments[n_arguments], attributes[n_arguments]))
        return FALSE;
    }
  for (guint i = 0; i < n_arguments; i++)
    if (attributes[i]->type == CW_TYPE_INT)
      fit_argument (arguments, object->arguments[i], attributes[i]);
  if (take_optional (arguments))
    cw_bdcff_doubt (arguments->reader, arguments->line, _ ("%s has too many words, from “%s” on"),
                    object->key, arguments->word);
  return TRUE;
}

void
cw_bdcff_read_object (CwBdcffReader *reader, CwBdcffCave *cave, const CwBdcffLine *line)
{
  CwBdcffWord key;
  Arguments arguments = { reader, line, .rest = cw_bdcff_split (line->text, key) };
  CwShape *shape = &arguments.shape;

  arguments.object = cw_bdcff_find_object (key);
  if (!arguments.object || !arguments.rest)
    {
      cw_bdcff_doubt (reader, line, _ ("there is no object “%s”"), key);
      return;
    }
  cw_shape_init (shape, arguments.object->kind);
  shape->variant = arguments.object->variant;
  shape->difficulties = cave->difficulties;
  if (shape->kind == &cw_copy_shape)
    shape->other = cw_bdcff_none ();
  if (!take_arguments (&arguments))
    return;
  if (reader->comments->len)
    {
      g_autofree char *anchor =
          g_strdup_printf (CW_BDCFF_OBJECT_ANCHOR, cave->level->shapes->len + 1);

      cw_bdcff_anchor (reader, &cave->level->notes, anchor);
    }
  g_array_append_val (cave->level->shapes, *shape);
}

void
cw_bdcff_read_difficulties (CwBdcffReader *reader, CwBdcffCave *cave, const CwBdcffLine *line)
{
  const char *list = line->text + strcspn (line->text, "=]");
  gboolean is_clear = *list == '=';

  cave->difficulties = 0;
  while (*list != ']')
    if (g_ascii_isdigit (*list))
      {
        guint64 difficulty = g_ascii_strtoull (list, (char **) &list, 10);
        gboolean exists = difficulty >= 1 && difficulty <= CW_MAX_DIFFICULTIES;

        cave->difficulties |= exists ? 1U << (difficulty - 1) : CW_ALL_DIFFICULTIES;
        is_clear &= exists;
      }
    else
      is_clear &= strchr ("=," CW_BDCFF_BLANKS, *list++) != NULL;
  if (!is_clear)
    cw_bdcff_doubt (reader, line,
                    _ ("levels are listed one by one, like [Level=1,2,5]; a dash does not make a "
                       "range, and a number beyond 1 to 5 means all"));
}
