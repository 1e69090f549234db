/* Applying the property lines of [game] and of a cave, in the order that GDash does. */
#include "formats/bdcff/cw-bdcff-elements.h"
#include "formats/bdcff/cw-bdcff-reader.h"

#include <glib/gi18n.h>

constexpr int N_COLOURS = 7;

typedef struct
{
  CwBdcffReader *reader;
  const CwBdcffMapping *mapping;
  CwNotes *notes;
  CwBdcffProperties *properties;
  const CwBdcffLine *line;
  const CwBdcffLine *earlier[CW_BDCFF_MAX_FIELDS]; /* the last line of each key so far */
} Applier;

static void
report_misfit (Applier *applier, const char *key, const CwBdcffMisfit *misfit)
{
  static const char *const messages[] = {
    [CW_BDCFF_BOOL] = N_ ("it must be true or false"),
    [CW_BDCFF_INT] = N_ ("it must be a whole number"),
    [CW_BDCFF_CHANCE] = N_ ("it must be a number from 0 to 1, with a decimal point"),
    [CW_BDCFF_RATIO] = N_ ("it must be a share of the cave from 0 to 1, with a decimal point"),
    [CW_BDCFF_KEYWORD] = N_ ("it is not one of the key's words"),
    [CW_BDCFF_COLOUR] = N_ ("it must be a colour like Orange, Atari5c or #ff8000"),
  };

  if (!misfit->field)
    cw_bdcff_doubt (applier->reader, applier->line, _ ("%s has too many words, from “%s” on"), key,
                    misfit->word);
  else if (misfit->field->type == CW_BDCFF_ELEMENT)
    cw_bdcff_doubt_element (applier->reader, applier->line, misfit->word);
  else
    cw_bdcff_doubt (applier->reader, applier->line,
                    misfit->read_in_part ? _ ("only the start of “%s” in %s is read, as %s")
                                         : _ ("“%s” in %s is ignored, as %s"),
                    misfit->word, key, _ (messages[misfit->field->type]));
}

static int
area_of (const CwBdcffProperties *properties)
{
  return CLAMP (properties->of[CW_BDCFF_WIDTH][0], 1, CW_MAX_LEVEL_SIDE)
         * CLAMP (properties->of[CW_BDCFF_HEIGHT][0], 1, CW_MAX_LEVEL_SIDE);
}

static void
fit_to_attributes (Applier *applier, int first)
{
  for (int i = first, end = cw_bdcff_key_end (first); i < end; i++)
    {
      gint32 *numbers = applier->properties->of[i];
      const CwAttribute *attribute = applier->mapping->targets[i].attribute;

      if (cw_bdcff_fields[i].flags & CW_BDCFF_EFFECT)
        cw_bdcff_numbers_fill (numbers, 0, (gint32) cw_piece_with_moved (numbers[0], FALSE));
      if (!cw_bdcff_mapping_clamp (applier->mapping, i, numbers) && applier->line)
        cw_bdcff_doubt (applier->reader, applier->line,
                        _ ("%s goes from %d to %d here, so the nearest of those is used"),
                        cw_bdcff_fields[first].key, attribute->min, attribute->max);
    }
}

static void
apply_words (Applier *applier, int first, const char *words)
{
  CwBdcffMisfit misfit =
      cw_bdcff_set_key (applier->properties, first, words, area_of (applier->properties));

  if (*misfit.word && applier->line)
    report_misfit (applier, cw_bdcff_fields[first].key, &misfit);
  fit_to_attributes (applier, first);
}

/* Three colours are the ground, steel and brick; five have the border and background first. */
static void
apply_colours (Applier *applier, int first, const char *words)
{
  static const char *const words_of_fields[N_COLOURS + 1] = { [3] = "--01220",
                                                              [5] = "0123442",
                                                              [7] = "0123456" };
  CwBdcffWord colours[N_COLOURS + 1];
  guint n_colours = 0;
  gint32 number;

  for (; n_colours <= N_COLOURS && cw_bdcff_take_word (&words, colours[n_colours]); n_colours++)
    if (!cw_bdcff_parse_word (&cw_bdcff_fields[first], colours[n_colours], 0, &number))
      {
        cw_bdcff_doubt (applier->reader, applier->line, _ ("“%s” is not a colour"),
                        colours[n_colours]);
        return;
      }
  if (n_colours > N_COLOURS || !words_of_fields[n_colours])
    {
      cw_bdcff_doubt (applier->reader, applier->line, _ ("Colors takes 3, 5 or 7 colours"));
      return;
    }

  g_autoptr (GString) all = g_string_new (NULL);
  for (const char *index = words_of_fields[n_colours]; *index; index++)
    g_string_append (g_string_append_c (all, ' '), *index == '-' ? "Black" : colours[*index - '0']);
  apply_words (applier, first, all->str);
}

static void
apply_key (Applier *applier, int first, const char *words)
{
  const CwBdcffLine *earlier = applier->earlier[first];

  if (earlier && !g_str_equal (earlier->text, applier->line->text))
    cw_bdcff_doubt (applier->reader, earlier, _ ("%s is given again on line %d"),
                    cw_bdcff_fields[first].key, applier->line->number);
  applier->earlier[first] = applier->line;
  if (cw_bdcff_fields[first].type == CW_BDCFF_COLOUR)
    apply_colours (applier, first, words);
  else
    apply_words (applier, first, words);
}

static void
apply_engine (Applier *applier, const char *words)
{
  const CwBdcffEngine *engine = cw_bdcff_engines;
  CwBdcffWord name;

  cw_bdcff_take_word (&words, name);
  while (engine->name && !cw_bdcff_same_word (engine->name, name))
    engine++;
  if (!engine->name || *words)
    {
      cw_bdcff_doubt (applier->reader, applier->line,
                      _ ("Engine must be BD1, BD2, PLCK, 1stB, CrDr or CrLi"));
      return;
    }
  for (guint i = 0; i < G_N_ELEMENTS (engine->lines); i++)
    for (const char *const *line = engine->lines[i]; *line; line++)
      cw_bdcff_set_line (applier->properties, *line);
}

static void
apply_effect (Applier *applier, const char *words)
{
  static const char *const old_names[] = { "BOUNCING_BOULDER", "STARTING_FALING_DIAMOND", "DIRT",
                                           NULL };
  static const char *const new_names[] = { "BOULDERbouncingeffect", "DIAMONDfallingeffect",
                                           "DIRTLOOKSLIKEeffect" };
  CwBdcffWord name, element, extra;

  cw_bdcff_take_word (&words, name);
  int old = cw_bdcff_find_word (old_names, name);
  int field = cw_bdcff_find_key (old >= 0 ? new_names[old] : name);

  if (!cw_bdcff_take_word (&words, element) || cw_bdcff_take_word (&words, extra))
    cw_bdcff_doubt (applier->reader, applier->line, _ ("Effect takes a name and an element"));
  else if (field < 0 || !(cw_bdcff_fields[field].flags & CW_BDCFF_EFFECT))
    cw_bdcff_doubt (applier->reader, applier->line, _ ("there is no effect “%s”"), name);
  else
    apply_key (applier, field, element);
}

static void
apply_old_amoeba (Applier *applier, const char *words)
{
  CwBdcffWord too_big, enclosed;

  cw_bdcff_take_word (&words, too_big);
  cw_bdcff_take_word (&words, enclosed);
  if (!cw_bdcff_element (too_big) || !cw_bdcff_element (enclosed) || *words)
    {
      cw_bdcff_doubt (applier->reader, applier->line, _ ("AmoebaProperties takes two elements"));
      return;
    }
  apply_words (applier, cw_bdcff_find_key ("AMOEBABOULDEReffect"), too_big);
  apply_words (applier, cw_bdcff_find_key ("AMOEBADIAMONDeffect"), enclosed);
}

static void
replace_scheduling (CwBdcffProperties *properties, const char *from, const char *to)
{
  int field = cw_bdcff_find_key ("CaveScheduling");

  if (g_str_equal (cw_bdcff_fields[field].keywords[properties->of[field][0]], from))
    cw_bdcff_set_key (properties, field, to, 0);
}

static void
apply_old_switch (Applier *applier, const char *key, const char *words)
{
  CwBdcffWord word;
  gint32 on = FALSE;

  cw_bdcff_take_word (&words, word);
  if (!cw_bdcff_parse_bool (word, &on) || *words)
    cw_bdcff_doubt (applier->reader, applier->line, _ ("%s must be true or false"), key);
  else if (cw_bdcff_same_word (key, "SnapExplosions"))
    cw_bdcff_set_line (applier->properties, on ? "SnapEffect=EXPLOSION1" : "SnapEffect=SPACE");
  else if (on)
    replace_scheduling (applier->properties, "plck", "bd1");
}

static void
apply_line (Applier *applier, const CwBdcffLine *line)
{
  CwBdcffWord key;
  const char *words = cw_bdcff_split (line->text, key);
  int field = cw_bdcff_find_key (key);

  applier->line = line;
  if (field >= 0)
    apply_key (applier, field, words);
  else if (cw_bdcff_same_word (key, "Engine"))
    apply_engine (applier, words);
  else if (cw_bdcff_same_word (key, "Effect"))
    apply_effect (applier, words);
  else if (cw_bdcff_same_word (key, "AmoebaProperties"))
    apply_old_amoeba (applier, words);
  else
    apply_old_switch (applier, key, words);
  cw_bdcff_anchor (applier->reader, applier->notes, key);
}

void
cw_bdcff_read_defaults (CwBdcffReader *reader, const CwBdcffMapping *mapping,
                        CwBdcffProperties *properties)
{
  Applier applier = { reader, mapping, &reader->pack->notes, properties };

  for (guint i = 0; i < reader->defaults->len && !reader->error; i++)
    apply_line (&applier, cw_bdcff_line (reader->defaults, i));

  /* Keys are applied twice, so that they beat Engine and ratios are of the game's Size. */
  applier.line = NULL;
  for (guint i = 0; i < reader->defaults->len && !reader->error; i++)
    {
      CwBdcffWord key;
      const char *words = cw_bdcff_split (cw_bdcff_line (reader->defaults, i)->text, key);
      int field = cw_bdcff_find_key (key);

      if (field >= 0 && cw_bdcff_fields[field].type != CW_BDCFF_COLOUR)
        apply_words (&applier, field, words);
    }
}

/* A cave's first line of each of these is applied before all others, in this order. */
typedef enum
{
  ENGINE,
  SIZE,
  PERMEABILITY,
  PERMEABILITY_C64,
  CAVE_DELAY,
  FRAME_TIME,
  N_EARLY_KEYS,
} EarlyKey;

static const char *const early_keys[] = {
  "Engine", "Size", "SlimePermeability", "SlimePermeabilityC64", "CaveDelay", "FrameTime", NULL,
};

static void
apply_side_effect (CwBdcffProperties *properties, EarlyKey key)
{
  if (key == PERMEABILITY)
    cw_bdcff_set_line (properties, CW_BDCFF_PREDICTABLE_SLIME "=false");
  else if (key == PERMEABILITY_C64)
    cw_bdcff_set_line (properties, CW_BDCFF_PREDICTABLE_SLIME "=true");
  else if (key == CAVE_DELAY)
    replace_scheduling (properties, "ms", "plck");
  else if (key == FRAME_TIME)
    cw_bdcff_set_line (properties, "CaveScheduling=ms");
}

static void
take_size_from_map (CwBdcffReader *reader, CwBdcffCave *cave, CwBdcffProperties *properties)
{
  gint32 width = properties->of[CW_BDCFF_WIDTH][0];
  gint32 height = properties->of[CW_BDCFF_HEIGHT][0];

  cw_bdcff_measure_map (reader, cave, &width, &height);
  cw_bdcff_numbers_fill (properties->of[CW_BDCFF_WIDTH], 0, width);
  cw_bdcff_numbers_fill (properties->of[CW_BDCFF_HEIGHT], 0, height);
}

static void
set_size (Applier *applier, CwBdcffCave *cave)
{
  const CwBdcffLine *line = applier->earlier[CW_BDCFF_WIDTH];
  CwBdcffProperties *properties = applier->properties;
  g_autoptr (GError) error = NULL;

  if (!cw_level_check_size (properties->of[CW_BDCFF_WIDTH][0], properties->of[CW_BDCFF_HEIGHT][0],
                            &error))
    {
      cw_bdcff_refuse (applier->reader, line ? line->number : cave->line_number, error->code, "%s",
                       error->message);
      return;
    }
  cave->level->width = properties->of[CW_BDCFF_WIDTH][0];
  cave->level->height = properties->of[CW_BDCFF_HEIGHT][0];

  /* A view that reaches the edge goes on doing so when the level grows. */
  for (int axis = 0; axis < 2; axis++)
    if (properties->of[CW_BDCFF_VISIBLE_RIGHT + axis][0]
        >= properties->of[CW_BDCFF_WIDTH + axis][0] - 1)
      cw_bdcff_numbers_fill (properties->of[CW_BDCFF_VISIBLE_RIGHT + axis], 0,
                             cw_bdcff_defaults ()->of[CW_BDCFF_VISIBLE_RIGHT + axis][0]);
}

void
cw_bdcff_read_properties (CwBdcffReader *reader, const CwBdcffMapping *mapping, CwBdcffCave *cave,
                          CwBdcffProperties *properties)
{
  Applier applier = { reader, mapping, &cave->level->notes, properties };
  const CwBdcffLine *early[N_EARLY_KEYS] = { NULL };
  g_autoptr (GPtrArray) later = g_ptr_array_sized_new (cave->properties->len);

  for (guint i = 0; i < cave->properties->len; i++)
    {
      const CwBdcffLine *line = cw_bdcff_line (cave->properties, i);
      CwBdcffWord key;

      cw_bdcff_split (line->text, key);
      int index = cw_bdcff_find_word (early_keys, key);
      if (index >= 0 && !early[index])
        early[index] = line;
      else
        g_ptr_array_add (later, (gpointer) line);
    }
  if (!early[SIZE])
    take_size_from_map (reader, cave, properties);
  for (EarlyKey key = 0; key < N_EARLY_KEYS; key++)
    if (early[key])
      {
        apply_line (&applier, early[key]);
        apply_side_effect (properties, key);
      }
  for (guint i = 0; i < later->len && !reader->error; i++)
    apply_line (&applier, later->pdata[i]);
  set_size (&applier, cave);
}
