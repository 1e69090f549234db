/* The fields of actors and rules: what they inherit, and where a change to them is stored. */
#include "base/cw-error.h"
#include "editor/cw-wording.h"
#include "editor/inspector/cw-sheet.h"
#include "model/edit/cw-refactor.h"

#include <glib/gi18n.h>

static const char *
actor_id (const CwSubject *subject)
{
  return cw_piece_info (subject->piece)->actor;
}

/* A value for the state that is shown would hide one for all states, so it is the one to change. */
static const char *
state_to_change (const CwField *field, const CwSettings *settings, const char *id)
{
  const char *state = cw_piece_info (field->subject.piece)->state;

  return field->subject.one_state || cw_settings_get (settings, id, state, field->attribute->name)
             ? state
             : NULL;
}

static void
write_override (const CwField *field, CwEdit *edit, int level, const char *text)
{
  const CwPack *pack = cw_edit_get_pack (edit);
  const char *id = actor_id (&field->subject);
  const CwSettings *settings =
      level == CW_WHOLE_PACK ? pack->settings : cw_pack_level (pack, level)->settings;

  cw_edit_set_value (edit, level, id, state_to_change (field, settings, id), field->attribute->name,
                     text);
}

static gboolean
write_definition (const CwField *field, CwEdit *edit, const char *text, GError **error)
{
  g_autoptr (CwActor) actor = cw_actor_copy (
      cw_pack_find_actor (cw_edit_get_pack (edit), actor_id (&field->subject), NULL));

  cw_settings_set (actor->settings, NULL, state_to_change (field, actor->settings, NULL),
                   field->attribute->name, text);
  if (!cw_edit_redefine_actor (edit, actor, error))
    return FALSE;
  write_override (field, edit, CW_WHOLE_PACK, NULL);
  return TRUE;
}

static gboolean
write_placement (const CwField *field, CwDocument *document, CwEdit *edit, const char *text,
                 GError **error)
{
  int x, y;

  if (text && strpbrk (text, ",{}"))
    return cw_fail (error, CW_ERROR_INVALID,
                    _ ("a cell’s own value cannot hold a comma or a brace"));
  if (cw_document_get_inspected_cell (document, &x, &y))
    cw_edit_put_piece (edit, cw_document_get_level_index (document), x, y,
                       cw_piece_with_value (field->subject.piece, field->attribute->name, text));
  return TRUE;
}

static gboolean
write_value (const CwField *field, CwDocument *document, CwEdit *edit, const char *text,
             GError **error)
{
  CwOrigin scope = field->subject.scope;

  if (scope == CW_ORIGIN_PLACEMENT)
    return write_placement (field, document, edit, text, error);
  if (scope == CW_ORIGIN_ACTOR || field->attribute->flags & CW_ATTRIBUTE_FIXED)
    return write_definition (field, edit, text, error);
  write_override (field, edit,
                  scope == CW_ORIGIN_LEVEL ? cw_document_get_level_index (document) : CW_WHOLE_PACK,
                  text);
  return TRUE;
}

/* One subject's values: as its scope sees them, without its own, and as the level plays them. */
typedef struct
{
  CwSubject subject;
  CwPack *bare_pack;
  CwLevel *bare_level;
  CwValues *shown, *inherited, *played;
} Reading;

static void
reading_clear (Reading *reading)
{
  g_free (reading->shown);
  g_free (reading->inherited);
  g_free (reading->played);
  cw_level_free (reading->bare_level);
  cw_pack_free (reading->bare_pack);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reading, reading_clear)

static void
reading_init (Reading *reading, CwDocument *document, CwSubject subject)
{
  const CwPack *pack = cw_document_get_pack (document);
  const CwLevel *level = cw_document_get_level (document);
  const char *id = actor_id (&subject);
  CwPack *bare = cw_pack_extract (pack, NULL);

  *reading = (Reading){ subject, bare, cw_level_new ("", 1, 1) };
  if (subject.scope >= CW_ORIGIN_LEVEL)
    {
      g_array_unref (reading->bare_level->settings);
      reading->bare_level->settings = cw_settings_copy (level->settings);
    }
  if (subject.scope != CW_ORIGIN_PLACEMENT)
    cw_settings_remove (subject.scope == CW_ORIGIN_LEVEL ? reading->bare_level->settings
                                                         : bare->settings,
                        id, NULL);
  if (subject.scope == CW_ORIGIN_ACTOR)
    {
      CwActor *actor = cw_actor_copy (cw_pack_find_actor (pack, id, NULL));

      g_array_set_size (actor->settings, 0);
      g_ptr_array_insert (bare->actors, 0, actor);
    }
  reading->shown =
      cw_values_new (pack, subject.scope >= CW_ORIGIN_LEVEL ? level : NULL, subject.piece, NULL);
  reading->inherited =
      cw_values_new (bare, reading->bare_level, cw_piece_without_values (subject.piece), NULL);
  reading->played = cw_values_new (pack, level, subject.piece, NULL);
}

/* Returns: (transfer full): NULL for a value that needs no explaining. */
static char *
describe_origin (const CwValue *value, const CwActor *actor)
{
  if (value->origin == CW_ORIGIN_CLASS)
    return NULL;
  if (value->owner->id != actor->id)
    return g_strdup_printf (_ ("From %s"), cw_actor_display_name (value->owner));
  if (value->origin == CW_ORIGIN_ACTOR)
    return NULL;
  return g_strdup (value->origin == CW_ORIGIN_PACK ? _ ("From the pack") : _ ("From this level"));
}

static char *
write_note (const Reading *reading, guint index, gboolean overrides)
{
  const CwValue *shown = &reading->shown->values[index];
  const CwValue *played = &reading->played->values[index];
  const CwValue *inherited = &reading->inherited->values[index];
  gboolean hidden = !g_str_equal (played->text, shown->text);
  g_autofree char *other =
      cw_value_describe (reading->bare_pack, shown->attribute, (hidden ? played : inherited)->text);

  if (hidden)
    return g_strdup_printf (_ ("This level has %s"), other);
  if (!overrides)
    return describe_origin (shown, reading->shown->actor);
  if (inherited->owner && inherited->owner->id != reading->shown->actor->id)
    return g_strdup_printf (_ ("%s has %s"), cw_actor_display_name (inherited->owner), other);
  return g_strdup_printf (_ ("Otherwise %s"), other);
}

static gboolean
is_dormant (const CwValues *values, const CwAttribute *attribute, int difficulty)
{
  const CwValue *master =
      attribute->shown_with ? cw_values_find (values, attribute->shown_with) : NULL;

  return master && !cw_values_number (values, attribute->shown_with, difficulty);
}

static CwField *
add_value (const CwSheet *sheet, CwSection *section, const Reading *reading, guint index)
{
  const CwValue *value = &reading->shown->values[index];
  CwField *field = cw_section_add_field (section, value->attribute, &reading->subject, value->text);

  field->overrides =
      value->origin >= reading->subject.scope && value->owner == reading->shown->actor;
  field->dormant =
      is_dormant (reading->shown, value->attribute, cw_document_get_difficulty (sheet->document));
  field->note = write_note (reading, index, field->overrides);
  return field;
}

static gboolean
can_be_set (const CwAttribute *attribute, CwOrigin scope)
{
  return scope < CW_ORIGIN_LEVEL || !(attribute->flags & CW_ATTRIBUTE_FIXED);
}

void
cw_sheet_add_actor (CwSheet *sheet, CwPiece piece, CwOrigin scope, gboolean one_state)
{
  gboolean placed = scope == CW_ORIGIN_PLACEMENT;
  g_auto (Reading) reading;

  reading_init (&reading, sheet->document,
                (CwSubject){ write_value, placed ? piece : cw_piece_without_values (piece), scope,
                             one_state });

  const CwClass *klass = reading.shown->klass;
  CwSection *own = cw_sheet_add_section (sheet, NULL, FALSE);
  CwSection *behaviour = cw_sheet_add_section (sheet, _ ("Behaviour"), FALSE);
  CwSection *traits = cw_sheet_add_section (sheet, _ ("Traits"), FALSE);
  CwSection *advanced = cw_sheet_add_section (sheet, _ ("Advanced"), TRUE);
  for (guint i = 0; i < reading.shown->n_values; i++)
    {
      const CwAttribute *attribute = reading.shown->values[i].attribute;
      CwSection *section =
          cw_attributes_find (klass->attributes, attribute->name) ? behaviour : traits;

      if (attribute->flags & CW_ATTRIBUTE_ADVANCED)
        section = advanced;
      if (placed && attribute->flags & CW_ATTRIBUTE_PLACED)
        section = own;
      if (can_be_set (attribute, scope))
        add_value (sheet, section, &reading, i);
    }
}

void
cw_sheet_add_rule (CwSheet *sheet, CwSection *section, const CwActor *rule, CwOrigin scope,
                   CwSection *aside, CwAttributeFlags flag)
{
  g_auto (Reading) reading;

  reading_init (&reading, sheet->document,
                (CwSubject){ write_value, cw_piece_new (rule->id, NULL), scope });
  for (guint advanced = 0; advanced <= CW_ATTRIBUTE_ADVANCED; advanced += CW_ATTRIBUTE_ADVANCED)
    for (guint i = 0; i < reading.shown->n_values; i++)
      {
        const CwAttribute *attribute = reading.shown->values[i].attribute;
        gboolean is_aside = (attribute->flags & flag) != 0;

        if (!can_be_set (attribute, scope)
            || (attribute->flags & CW_ATTRIBUTE_ADVANCED) != advanced)
          continue;
        add_value (sheet, is_aside ? aside : section, &reading, i)->owner =
            is_aside ? g_strdup (cw_actor_display_name (rule)) : NULL;
      }
}

static gboolean
has_only_colours (const CwClass *klass)
{
  for (const CwAttribute *attribute = klass->attributes; attribute && attribute->name; attribute++)
    if (attribute->type != CW_TYPE_COLOUR)
      return FALSE;
  return TRUE;
}

void
cw_sheet_add_rules (CwSheet *sheet, CwOrigin scope)
{
  const CwPack *pack = cw_document_get_pack (sheet->document);
  g_autoptr (GPtrArray) actors = cw_pack_list_actors (pack);
  CwSection *common = cw_sheet_add_section (sheet, NULL, FALSE);

  cw_sheet_add_details (sheet, scope == CW_ORIGIN_LEVEL
                                   ? cw_document_get_level_index (sheet->document)
                                   : CW_WHOLE_PACK);
  for (int colours = TRUE; colours >= FALSE; colours--)
    for (guint i = 0; i < actors->len; i++)
      {
        const CwClass *klass = cw_pack_get_class (pack, actors->pdata[i], NULL);

        if (klass->kind == CW_CLASS_RULE && has_only_colours (klass) == colours)
          cw_sheet_add_rule (
              sheet, cw_sheet_add_section (sheet, cw_actor_display_name (actors->pdata[i]), TRUE),
              actors->pdata[i], scope, common, CW_ATTRIBUTE_COMMON);
      }
}
