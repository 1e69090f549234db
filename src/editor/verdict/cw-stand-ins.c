#include "editor/verdict/cw-stand-ins.h"

#include "model/cw-mentions.h"
#include "model/cw-values.h"
#include "model/edit/cw-paint.h"

GArray *
cw_format_find_faults (const CwFormat *format, const CwPack *pack)
{
  GArray *losses = cw_format_find_losses (format, pack);

  for (guint i = losses->len; i-- > 0;)
    if (!g_array_index (losses, CwLoss, i).alters_play)
      g_array_remove_index (losses, i);
  return losses;
}

static CwPiece
resolve (const CwPack *pack, const char *id)
{
  CwPiece piece = cw_piece_new (id, NULL);

  return cw_pack_resolve_piece (pack, &piece, NULL) ? piece : CW_NO_PIECE;
}

gboolean
cw_fault_has_stand_in (const CwLoss *fault, const CwPack *pack)
{
  return fault->actor && (fault->attribute || resolve (pack, fault->actor) != CW_NO_PIECE);
}

static gboolean
is_floor (const CwPack *pack, CwPiece piece)
{
  return cw_piece_has_trait (pack, piece, "floor");
}

/* Its nearest ancestor in the kit, or else the palette's first of its class, or else nothing. */
static const char *
find_nearest_in_kit (const CwPack *pack, const char *id)
{
  const CwActor *actor = cw_pack_find_actor (pack, id, NULL);
  const CwClass *klass = cw_pack_get_class (pack, actor, NULL);
  g_autoptr (GPtrArray) lineage = cw_pack_get_lineage (pack, actor, NULL);

  for (guint i = 0; i < lineage->len; i++)
    if (cw_actors_find (pack->kit->actors, ((const CwActor *) lineage->pdata[i])->id))
      return ((const CwActor *) lineage->pdata[i])->id;
  for (guint i = 0; i < pack->kit->actors->len; i++)
    {
      const CwActor *other = pack->kit->actors->pdata[i];

      if (other->group && other->id != cw_piece_info (pack->kit->empty)->actor
          && cw_pack_get_class (pack, other, NULL) == klass
          && is_floor (pack, resolve (pack, other->id)) == is_floor (pack, resolve (pack, id)))
        return other->id;
    }
  return cw_piece_info (pack->kit->empty)->actor;
}

static CwStandIn *
find_stand_in (const GArray *stand_ins, const char *actor)
{
  for (guint i = 0; i < stand_ins->len; i++)
    if (g_array_index (stand_ins, CwStandIn, i).actor == actor)
      return &g_array_index (stand_ins, CwStandIn, i);
  return NULL;
}

GArray *
cw_stand_ins_suggest (const CwFormat *format, const CwPack *pack)
{
  g_autoptr (GArray) faults = cw_format_find_faults (format, pack);
  GArray *stand_ins = g_array_new (FALSE, FALSE, sizeof (CwStandIn));

  for (guint i = 0; i < faults->len; i++)
    {
      const CwLoss *fault = &g_array_index (faults, CwLoss, i);

      if (!cw_fault_has_stand_in (fault, pack))
        continue;
      if (!find_stand_in (stand_ins, fault->actor))
        g_array_append_vals (stand_ins, &(CwStandIn){ fault->actor }, 1);
      if (!fault->attribute)
        find_stand_in (stand_ins, fault->actor)->piece =
            cw_piece_new (find_nearest_in_kit (pack, fault->actor), NULL);
    }
  return stand_ins;
}

typedef struct
{
  const CwPack *pack;
  const GArray *stand_ins;
} Casting;

/* A stand-in that names no state takes that of the piece, if it has it: it faces the same way. */
static CwPiece
replace_piece (CwPiece piece, const CwMention *mention, gpointer data)
{
  const Casting *casting = data;
  const CwStandIn *stand_in = find_stand_in (casting->stand_ins, cw_piece_info (piece)->actor);

  if (!stand_in || stand_in->piece == CW_NO_PIECE || mention->kind == CW_MENTION_OVERRIDE
      || mention->kind == CW_MENTION_SPRITE)
    return piece;
  if (mention->kind
      == (is_floor (casting->pack, stand_in->piece) ? CW_MENTION_CELL : CW_MENTION_FLOOR))
    return CW_NO_PIECE;
  if (*cw_piece_info (stand_in->piece)->state)
    return stand_in->piece;
  return cw_piece_with_state (stand_in->piece, cw_piece_info (piece)->state);
}

/* For a pack that replaces one of the kit's actors: the kit's values for @name come back. */
static void
restore_definition (CwPack *pack, const char *id, const char *name)
{
  const CwActor *original = cw_actors_find (pack->kit->actors, id);
  guint index;

  if (!original || !g_ptr_array_find (pack->actors, cw_actors_find (pack->actors, id), &index))
    return;

  CwActor *actor = cw_actor_copy (pack->actors->pdata[index]);
  cw_settings_remove (actor->settings, NULL, name);
  for (guint i = 0; i < original->settings->len; i++)
    {
      const CwSetting *setting = cw_settings_at (original->settings, i);

      if (g_str_equal (setting->name, name))
        cw_settings_append (actor->settings, NULL, setting->state, name, setting->value);
    }
  cw_actor_unref (pack->actors->pdata[index]);
  pack->actors->pdata[index] = actor;
}

/* Takes away what one origin sets, for the actor and those that it extends. */
static void
drop_value (CwPack *pack, const CwLoss *fault, CwOrigin origin)
{
  g_autoptr (GPtrArray) lineage =
      cw_pack_get_lineage (pack, cw_pack_find_actor (pack, fault->actor, NULL), NULL);

  for (guint i = 0; lineage && i < lineage->len; i++)
    {
      const char *id = ((const CwActor *) lineage->pdata[i])->id;

      if (origin == CW_ORIGIN_ACTOR)
        restore_definition (pack, id, fault->attribute);
      else if (origin == CW_ORIGIN_PACK)
        cw_settings_remove (pack->settings, id, fault->attribute);
      else if (fault->level >= 0)
        cw_settings_remove (cw_pack_level (pack, fault->level)->settings, id, fault->attribute);
    }
}

void
cw_stand_ins_apply (const GArray *stand_ins, const CwFormat *format, CwPack *pack)
{
  cw_pack_rewrite_mentions (pack, replace_piece, &(Casting){ pack, stand_ins });
  /* The level's value goes first, for the format may be able to hold the one beneath it. */
  for (CwOrigin origin = CW_ORIGIN_LEVEL; origin > CW_ORIGIN_CLASS; origin--)
    {
      g_autoptr (GArray) faults = cw_format_find_faults (format, pack);

      for (guint i = 0; i < faults->len; i++)
        if (g_array_index (faults, CwLoss, i).attribute)
          drop_value (pack, &g_array_index (faults, CwLoss, i), origin);
    }
}
