#include "formats/cw-plain-losses.h"

#include "formats/cw-kits.h"
#include "model/cw-values.h"

#include <glib/gi18n.h>

static const char *const no_names[] = { NULL };
static const CwCapacity maps_only = { no_names, no_names, no_names };

gboolean
cw_losses_check_kit (GArray *losses, const CwFormat *format, const CwPack *pack)
{
  if (pack->kit == cw_kits_get (pack->kit->registry, format->kit, NULL))
    return TRUE;
  cw_losses_add (losses, -1, NULL, TRUE, _ ("the format holds only the built-in kit “%s”"),
                 format->kit);
  return FALSE;
}

static void
add_extras (GArray *losses, const CwFormat *format, const CwCapacity *capacity, const CwPack *pack,
            int index)
{
  const CwLevel *level = index < 0 ? NULL : cw_pack_level (pack, index);
  const CwNotes *notes = level ? &level->notes : &pack->notes;
  gboolean has_others = FALSE;

  for (guint i = 0; i < notes->details->len; i++)
    if (!g_strv_contains (level ? capacity->level_details : capacity->pack_details,
                          cw_settings_at (notes->details, i)->name))
      cw_losses_add (losses, index, NULL, FALSE, _ ("the format has no place for the detail “%s”"),
                     cw_settings_at (notes->details, i)->name);
  for (guint i = 0; i < notes->foreign->len; i++)
    has_others |= !g_str_equal (g_array_index (notes->foreign, CwForeign, i).format, format->id);
  if (has_others)
    cw_losses_add (losses, index, NULL, FALSE,
                   _ ("the format has no place for the comments and notes of other formats"));
  if ((level ? level->requirements : pack->requirements)->len)
    cw_losses_add (losses, index, NULL, FALSE, _ ("the format has no place for constraints"));
  if (level && level->runs->len && !capacity->runs)
    cw_losses_add (losses, index, NULL, FALSE, _ ("the format has no place for recorded runs"));
}

void
cw_losses_add_extras (GArray *losses, const CwFormat *format, const CwPack *pack, int index)
{
  add_extras (losses, format, &maps_only, pack, index);
}

static gboolean
holds_setting (const CwCapacity *capacity, const char *actor, const char *attribute)
{
  g_autofree char *key = g_strconcat (actor, " ", attribute, NULL);

  return g_strv_contains (capacity->settings, key);
}

/* Returns: whether the two differ. */
static gboolean
compare_values (GArray *losses, const CwCapacity *capacity, int index, const CwValues *ours,
                const CwValues *kits)
{
  const char *id = kits->actor->id;
  guint n_losses = losses->len;

  if (!ours || ours->klass != kits->klass)
    cw_losses_add (losses, index, id, TRUE, _ ("the format cannot hold another class for “%s”"),
                   id);
  else
    for (guint i = 0; i < ours->n_values; i++)
      {
        const CwValue *value = &ours->values[i];

        if ((index < 0 || value->origin == CW_ORIGIN_LEVEL)
            && !g_str_equal (value->text, kits->values[i].text)
            && !holds_setting (capacity, id, value->attribute->name))
          cw_losses_add (losses, index, id, !(value->attribute->flags & CW_ATTRIBUTE_COSMETIC),
                         _ ("the format cannot hold the value of %s for “%s”"),
                         value->attribute->name, id)
              ->attribute = value->attribute->name;
      }
  return losses->len > n_losses;
}

static void
add_own_actors (GArray *losses, const CwPack *pack, const GPtrArray *actors)
{
  for (guint i = 0; i < actors->len; i++)
    {
      const CwActor *actor = actors->pdata[i];
      const CwClass *klass = cw_pack_get_class (pack, actor, NULL);
      gboolean is_new_rule =
          klass && klass->kind == CW_CLASS_RULE && !cw_actors_find (pack->kit->actors, actor->id);

      cw_losses_add (losses, -1, actor->id, is_new_rule,
                     _ ("the format cannot hold the definition of “%s”"), actor->id);
    }
}

static gboolean
has_settings (const CwLevel *level, const char *id)
{
  for (guint i = 0; i < level->settings->len; i++)
    if (cw_settings_at (level->settings, i)->actor == id)
      return TRUE;
  return FALSE;
}

static void
add_overrides (GArray *losses, const CwCapacity *capacity, const CwPack *pack, int index)
{
  const CwLevel *level = index < 0 ? NULL : cw_pack_level (pack, index);

  if (level && level->settings->len == 0)
    return;

  g_autoptr (CwPack) bare = cw_pack_new (pack->kit);
  for (guint i = 0; i < pack->kit->actors->len; i++)
    {
      const CwActor *actor = pack->kit->actors->pdata[i];

      if (level && !has_settings (level, actor->id))
        continue;
      g_autoptr (GPtrArray) states = cw_pack_list_states (bare, actor, NULL);
      gboolean differs = FALSE;

      for (guint state = 0; state < states->len && !differs; state++)
        {
          CwPiece piece = cw_piece_new (actor->id, states->pdata[state]);
          g_autoptr (CwValues) ours = cw_values_new (pack, level, piece, NULL);
          g_autoptr (CwValues) kits = cw_values_new (bare, NULL, piece, NULL);

          differs = compare_values (losses, capacity, index, ours, kits);
        }
    }
  if (level)
    return;
  add_own_actors (losses, pack, pack->imported);
  add_own_actors (losses, pack, pack->actors);
}

gboolean
cw_losses_add_beyond (GArray *losses, const CwFormat *format, const CwCapacity *capacity,
                      const CwPack *pack)
{
  if (!cw_losses_check_kit (losses, format, pack))
    return FALSE;
  if (pack->levels->len == 0)
    cw_losses_add (losses, -1, NULL, TRUE, _ ("the format needs at least one level"));
  for (int index = -1; index < (int) pack->levels->len; index++)
    {
      if (index >= 0 && cw_pack_level (pack, index)->shapes->len)
        cw_losses_add (losses, index, NULL, FALSE, _ ("the shapes become part of the map"));
      add_overrides (losses, capacity, pack, index);
      add_extras (losses, format, capacity, pack, index);
    }
  return TRUE;
}
