#include "formats/cw-capacity.h"

#include "model/cw-values.h"

#include <glib/gi18n.h>

typedef struct
{
  const CwCapacity *capacity;
  const CwPack *pack;
  CwPack *plain; /* the kit with nothing changed */
  GArray *losses;
  int level;
} Search;

const char *
cw_notes_find_foreign (const CwNotes *notes, const char *format, const char *kind)
{
  for (guint i = 0; i < notes->foreign->len; i++)
    {
      const CwForeign *foreign = &g_array_index (notes->foreign, CwForeign, i);

      if (g_str_equal (foreign->format, format) && g_str_equal (foreign->kind, kind))
        return foreign->text;
    }
  return NULL;
}

static gboolean
plays_alike (const CwActor *a, const CwActor *b)
{
  if (a->klass != b->klass || a->extends != b->extends || a->settings->len != b->settings->len)
    return FALSE;
  for (guint i = 0; i < a->settings->len; i++)
    {
      const CwSetting *setting = cw_settings_at (a->settings, i);

      if (g_strcmp0 (setting->value,
                     cw_settings_get (b->settings, NULL, setting->state, setting->name)))
        return FALSE;
    }
  return TRUE;
}

/* A new actor with a body alters play only where it is placed. */
static void
check_actors (Search *search, const GPtrArray *actors)
{
  for (guint i = 0; i < actors->len; i++)
    {
      const CwActor *actor = actors->pdata[i];
      const CwActor *original = cw_actors_find (search->pack->kit->actors, actor->id);
      const CwClass *klass = cw_pack_get_class (search->pack, actor, NULL);
      gboolean alters_play =
          original ? !plays_alike (actor, original) : !klass || klass->kind == CW_CLASS_RULE;

      cw_losses_add (search->losses, -1, actor->id, alters_play,
                     _ ("the pack’s own definition of “%s” cannot be saved"), actor->id);
    }
}

static void
check_settings (Search *search, const CwSettings *settings)
{
  for (guint i = 0; i < settings->len; i++)
    {
      const CwSetting *setting = cw_settings_at (settings, i);
      g_autofree char *key = g_strconcat (setting->actor, " ", setting->name, NULL);
      g_autoptr (CwValues) values =
          cw_values_new (search->plain, NULL, cw_piece_new (setting->actor, setting->state), NULL);
      const CwValue *usual = values ? cw_values_find (values, setting->name) : NULL;

      if (!usual || g_strv_contains (search->capacity->settings, key)
          || g_str_equal (usual->text, setting->value))
        continue;
      cw_losses_add (search->losses, search->level, setting->actor,
                     !(usual->attribute->flags & CW_ATTRIBUTE_COSMETIC),
                     _ ("the value of %s for “%s” cannot be saved"), setting->name, setting->actor);
    }
}

static void
check_notes (Search *search, const CwNotes *notes, const char *const *details)
{
  for (guint i = 0; i < notes->details->len; i++)
    if (!g_strv_contains (details, cw_settings_at (notes->details, i)->name))
      cw_losses_add (search->losses, search->level, NULL, FALSE, _ ("the detail “%s” is left out"),
                     cw_settings_at (notes->details, i)->name);
  for (guint i = 0; i < notes->foreign->len; i++)
    {
      const char *format = g_array_index (notes->foreign, CwForeign, i).format;

      if (!g_str_equal (format, search->capacity->format))
        {
          cw_losses_add (search->losses, search->level, NULL, FALSE,
                         _ ("text kept from the format “%s” is left out"), format);
          return;
        }
    }
}

static void
leave_out_if (Search *search, gboolean condition, const char *message)
{
  if (condition)
    cw_losses_add (search->losses, search->level, NULL, FALSE, "%s", message);
}

void
cw_capacity_find_losses (const CwCapacity *capacity, const CwPack *pack, GArray *losses)
{
  g_autoptr (CwPack) plain = cw_pack_new (pack->kit);
  Search search = { capacity, pack, plain, losses, -1 };

  if (pack->kit_file || pack->kit_embedded)
    cw_losses_add (losses, -1, NULL, TRUE, _ ("the pack’s own kit cannot be saved"));
  check_actors (&search, pack->imported);
  check_actors (&search, pack->actors);
  check_settings (&search, pack->settings);
  check_notes (&search, &pack->notes, capacity->pack_details);
  leave_out_if (&search, pack->requirements->len > 0, _ ("the constraints are left out"));
  for (search.level = 0; (guint) search.level < pack->levels->len; search.level++)
    {
      const CwLevel *level = cw_pack_level (pack, search.level);

      check_settings (&search, level->settings);
      check_notes (&search, &level->notes, capacity->level_details);
      leave_out_if (&search, level->shapes->len > 0, _ ("the shapes become plain cells"));
      leave_out_if (&search, level->requirements->len > 0, _ ("the constraints are left out"));
      leave_out_if (&search, level->runs->len > 0 && !capacity->runs,
                    _ ("the recorded runs are left out"));
    }
}
