#include "editor/kit/cw-kit-sheet.h"

#include "classes/cw-registry.h"
#include "editor/kit/cw-goal.h"
#include "model/edit/cw-refactor.h"

#include <glib/gi18n.h>

#define NO_GOAL N_ ("none")

static gboolean
write_goal (const CwField *field, CwDocument *document, CwEdit *edit, const char *text,
            GError **error)
{
  return cw_edit_set_goal (edit, cw_registry_find_class (cw_registry (), text, NULL), error);
}

/* The choice between the classes that are goals, with none if it is @optional. */
static const CwAttribute *
get_goal_attribute (gboolean optional)
{
  static CwAttribute attributes[2];
  static GPtrArray *names;

  if (!names)
    {
      names = g_ptr_array_new_null_terminated (1, NULL, TRUE);
      g_ptr_array_add (names, (gpointer) NO_GOAL);
      for (const CwClass *const *klass = cw_registry ()->classes; *klass; klass++)
        if ((*klass)->progress)
          g_ptr_array_add (names, (gpointer) (*klass)->name);
    }
  attributes[optional] = (CwAttribute){
    "kind",
    CW_TYPE_CHOICE,
    NO_GOAL,
    N_ ("Kind of goal"),
    N_ ("What a player must do. Another kind drops the values that levels have for this one."),
    .choices = (const char *const *) names->pdata + !optional,
  };
  return &attributes[optional];
}

static void
add_goal (CwSheet *sheet, const CwActor *goal, CwSection *advanced)
{
  const CwPack *pack = cw_document_get_pack (sheet->document);
  const CwClass *klass = goal ? cw_pack_get_class (pack, goal, NULL) : NULL;
  CwSection *section = cw_sheet_add_section (sheet, _ ("Goal"), FALSE);

  cw_section_add_field (section,
                        get_goal_attribute (!goal || !cw_pack_find_original (pack, goal->id)),
                        &(CwSubject){ write_goal }, klass ? klass->name : NO_GOAL)
      ->note =
      g_strdup (klass ? _ (klass->help) : _ ("Only an exit or a reaction wins the level."));
  if (goal)
    cw_sheet_add_rule (sheet, section, goal, CW_ORIGIN_PACK, advanced, CW_ATTRIBUTE_ADVANCED);
}

static gboolean
write_counter (const CwField *field, CwDocument *document, CwEdit *edit, const char *text,
               GError **error)
{
  const char *word = field->attribute->name;
  gboolean shown = g_str_equal (text, "true");

  cw_edit_change_status (edit, shown ? NULL : word, shown ? word : NULL);
  return TRUE;
}

/* A form's rows know their attributes by address, so these last as long as the process. */
static const CwAttribute *
get_counter_attribute (const char *word, const char *label)
{
  static GHashTable *attributes;
  g_autofree char *key = g_strconcat (word, " ", label, NULL);

  if (!attributes)
    attributes = g_hash_table_new (g_str_hash, g_str_equal);
  if (!g_hash_table_contains (attributes, key))
    g_hash_table_insert (
        attributes, g_strdup (key),
        g_memdup2 (&(CwAttribute){ g_intern_string (word), CW_TYPE_BOOL, "false",
                                   g_intern_string (label), g_intern_string (word) },
                   sizeof (CwAttribute)));
  return g_hash_table_lookup (attributes, key);
}

static CwField *
find_field (const CwSection *section, const char *name)
{
  for (guint i = 0; i < section->fields->len; i++)
    if (g_str_equal (g_array_index (section->fields, CwField, i).attribute->name, name))
      return &g_array_index (section->fields, CwField, i);
  return NULL;
}

static void
offer_counter (CwSection *section, GStrv status, const char *word, const char *label)
{
  if (find_field (section, word))
    return;
  cw_section_add_field (section, get_counter_attribute (word, label), &(CwSubject){ write_counter },
                        g_strv_contains ((const char *const *) status, word) ? "true" : "false");
}

/* Moves the field called @name, if @from has one, to @index in @to. */
static void
move_field (CwSection *from, const char *name, CwSection *to, guint index)
{
  CwField *field = find_field (from, name);

  if (!field)
    return;
  g_array_insert_val (to->fields, index, *field);
  *field = (CwField){};
  g_array_remove_index (from->fields, field - (CwField *) from->fields->data);
}

/* Offers the counters that a rule starts or an actor gives, and any others that are shown. */
static void
add_status (CwSheet *sheet, const CwActor *goal, const GPtrArray *actors, CwSection *game)
{
  const CwPack *pack = cw_document_get_pack (sheet->document);
  g_auto (GStrv) status = cw_pack_list_status (pack);
  g_autoptr (CwValues) clock = cw_values_new_for_rule (pack, NULL, "clock");
  CwSection *section = cw_sheet_add_section (sheet, _ ("Counters on the Status Line"), FALSE);

  if (goal)
    offer_counter (section, status, cw_pack_get_class (pack, goal, NULL)->progress,
                   N_ ("Progress to the goal"));
  if (clock)
    offer_counter (section, status, "time", N_ ("Time"));
  offer_counter (section, status, "score", N_ ("Score"));
  for (guint i = 0; i < actors->len; i++)
    {
      const CwActor *actor = actors->pdata[i];
      g_autoptr (CwValues) values =
          cw_values_new (pack, NULL, cw_piece_new (actor->id, NULL), NULL);
      const CwValue *gives = cw_values_find (values, "gives");

      if (g_str_equal (values->klass->name, "counter"))
        offer_counter (section, status, actor->id, cw_actor_display_name (actor));
      else if (gives && *gives->text)
        offer_counter (section, status, gives->text, cw_actor_display_name (actor));
    }
  for (char **word = status; *word; word++)
    offer_counter (section, status, *word, *word);
  move_field (game, "status", section, section->fields->len);
  move_field (game, "collected-label", section, section->fields->len);
}

/* A clock sets the length of a tick, so its fields take the place of the game's. */
static void
show_pace_of_clock (CwSection *clock, CwSection *game, CwSection *advanced)
{
  move_field (game, "tick-length", advanced, 0);
  move_field (clock, "frame-time", game, 0);
  move_field (clock, "scheduling", game, 1);
}

void
cw_sheet_add_kit (CwSheet *sheet)
{
  const CwPack *pack = cw_document_get_pack (sheet->document);
  g_autoptr (GPtrArray) actors = cw_pack_list_actors (pack);
  g_autoptr (CwValues) game = cw_values_new_for_rule (pack, NULL, "game");
  const CwActor *goal = cw_pack_find_goal (pack);
  guint first = sheet->sections->len;
  CwSection *advanced = cw_sheet_add_section (sheet, _ ("Advanced"), TRUE);
  CwSection *pace = NULL;

  add_goal (sheet, goal, advanced);
  if (game)
    {
      pace = cw_sheet_add_section (sheet, _ ("Pace and Inputs"), FALSE);
      cw_sheet_add_rule (sheet, pace, game->actor, CW_ORIGIN_PACK, advanced, CW_ATTRIBUTE_ADVANCED);
      add_status (sheet, goal, actors, pace);
    }
  for (guint i = 0; i < actors->len; i++)
    {
      const CwActor *rule = actors->pdata[i];
      const CwClass *klass = cw_pack_get_class (pack, rule, NULL);

      if (klass->kind != CW_CLASS_RULE || rule == goal || (game && rule == game->actor))
        continue;

      CwSection *section = cw_sheet_add_section (sheet, cw_actor_display_name (rule), TRUE);
      cw_sheet_add_rule (sheet, section, rule, CW_ORIGIN_PACK, NULL, 0);
      if (pace && g_str_equal (klass->name, "clock"))
        show_pace_of_clock (section, pace, advanced);
    }
  g_ptr_array_add (sheet->sections, g_ptr_array_steal_index (sheet->sections, first));
}
