#include "model/cw-mentions.h"

typedef struct
{
  CwPack *pack;
  CwMentionFunc func;
  gpointer data;
  int level;
  const char *actor;
  gboolean changed;
} Walk;

static CwPiece rewrite_piece (Walk *walk, CwPiece old, CwMentionKind kind, guint count);

/* Returns: (transfer full): @text with each piece in it rewritten. */
static char *
rewrite_text (Walk *walk, const CwAttribute *attribute, const char *text, CwMentionKind kind)
{
  if (attribute->type != CW_TYPE_ACTOR && attribute->type != CW_TYPE_ACTORS)
    return g_strdup (text);

  g_auto (GStrv) words = cw_split_words (text);
  g_autoptr (GString) result = g_string_new (NULL);
  gboolean changed = FALSE;
  for (guint i = 0; words[i]; i++)
    {
      CwPiece old = cw_piece_from_literal (words[i]);
      CwPiece piece = rewrite_piece (walk, old, kind, 1);

      changed |= piece != old;
      if (piece != CW_NO_PIECE)
        g_string_append_printf (result, "%s%s", result->len ? " " : "", cw_piece_text (piece));
    }
  return g_strdup (changed ? result->str : text);
}

static const CwAttribute *
find_attribute (const CwPack *pack, const char *id, const char *name)
{
  const CwClass *klass = cw_pack_get_class (pack, cw_pack_find_actor (pack, id, NULL), NULL);

  return cw_registry_find_attribute (pack->kit->registry, klass, name, NULL);
}

/* Returns: (transfer full): the rewritten value, or NULL if the actor cannot have it. */
static char *
rewrite_value (Walk *walk, const char *id, const char *name, const char *value, gboolean overrides)
{
  const CwAttribute *attribute = find_attribute (walk->pack, id, name);

  if (!attribute || !cw_attribute_check (attribute, value, NULL)
      || (overrides && attribute->flags & CW_ATTRIBUTE_FIXED))
    return NULL;
  return rewrite_text (walk, attribute, value, CW_MENTION_VALUE);
}

static gboolean
has_state (const CwPack *pack, const char *id, const char *state)
{
  if (!state || !*state)
    return TRUE;

  CwPiece piece = cw_piece_new (id, state);
  return cw_pack_resolve_piece (pack, &piece, NULL);
}

static CwPiece
ask (const Walk *walk, CwPiece piece, CwMentionKind kind, guint count)
{
  return walk->func (piece, &(CwMention){ kind, walk->level, walk->actor, count }, walk->data);
}

static CwPiece
rewrite_piece (Walk *walk, CwPiece old, CwMentionKind kind, guint count)
{
  CwPiece piece = old == CW_NO_PIECE ? old : ask (walk, old, kind, count);
  const CwPieceInfo *info = cw_piece_info (piece);

  for (guint i = 0; i < info->n_values; i++)
    {
      g_autofree char *value =
          rewrite_value (walk, info->actor, info->values[i].name, info->values[i].value, TRUE);

      piece = cw_piece_with_value (piece, info->values[i].name, value);
    }
  if (!has_state (walk->pack, info->actor, info->state))
    piece = cw_piece_with_state (piece, "");
  walk->changed |= piece != old;
  return piece;
}

/* For layers and shapes, whose pieces name their state. */
static CwPiece
rewrite_placed (Walk *walk, CwPiece old, CwMentionKind kind, guint count)
{
  CwPiece piece = rewrite_piece (walk, old, kind, count);

  if (piece == CW_NO_PIECE && old != CW_NO_PIECE && kind != CW_MENTION_FLOOR)
    return walk->pack->kit->empty;
  if (piece != CW_NO_PIECE)
    cw_pack_resolve_piece (walk->pack, &piece, NULL);
  return piece;
}

static void
rewrite_settings (Walk *walk, CwSettings *settings)
{
  for (guint i = settings->len; i-- > 0;)
    {
      CwSetting *setting = &g_array_index (settings, CwSetting, i);
      const char *id = walk->actor;

      if (setting->actor)
        id = setting->actor =
            cw_piece_info (ask (walk, cw_piece_new (setting->actor, NULL), CW_MENTION_OVERRIDE, 1))
                ->actor;

      char *value = id && *id && has_state (walk->pack, id, setting->state)
                        ? rewrite_value (walk, id, setting->name, setting->value, !walk->actor)
                        : NULL;
      g_free (setting->value);
      setting->value = value;
      walk->changed |= !value;
      if (!value)
        g_array_remove_index (settings, i);
    }
}

static void
rewrite_parameters (Walk *walk, CwSettings *settings, const CwAttribute *table, CwMentionKind kind)
{
  for (guint i = 0; i < settings->len; i++)
    {
      CwSetting *setting = &g_array_index (settings, CwSetting, i);
      g_autofree char *old = setting->value;

      setting->value = rewrite_text (walk, cw_attributes_find (table, setting->name), old, kind);
    }
}

static void
rewrite_requirements (Walk *walk, const GPtrArray *requirements)
{
  for (guint i = 0; i < requirements->len; i++)
    {
      const CwRequirement *requirement = requirements->pdata[i];

      rewrite_parameters (walk, requirement->settings, requirement->kind->attributes,
                          CW_MENTION_REQUIREMENT);
    }
}

static void
rewrite_reactions (Walk *walk, const GPtrArray *reactions)
{
  g_autoptr (GPtrArray) clauses = cw_reactions_list_clauses (reactions);

  for (guint i = 0; i < clauses->len; i++)
    {
      const CwClause *clause = clauses->pdata[i];

      rewrite_parameters (walk, clause->settings, clause->kind->attributes, CW_MENTION_REACTION);
    }
}

static void
rewrite_art (Walk *walk, CwActor *actor)
{
  for (guint i = actor->animations->len; i-- > 0;)
    {
      CwAnimation *animation = actor->animations->pdata[i];

      animation->like = rewrite_piece (walk, animation->like, CW_MENTION_SPRITE, 1);
      if (!has_state (walk->pack, actor->id, animation->state)
          || (animation->like == CW_NO_PIECE && !animation->frames->len))
        {
          g_ptr_array_remove_index (actor->animations, i);
          walk->changed = TRUE;
        }
    }
  for (guint i = actor->symbols->len; i-- > 0;)
    if (!has_state (walk->pack, actor->id, g_array_index (actor->symbols, CwSymbol, i).state))
      {
        g_array_remove_index (actor->symbols, i);
        walk->changed = TRUE;
      }
}

static void
rewrite_actor (Walk *walk, const CwActor *actor)
{
  g_autoptr (CwActor) copy = cw_actor_copy (actor);
  guint index;

  walk->actor = actor->id;
  walk->changed = FALSE;
  if (actor->extends)
    ask (walk, cw_piece_new (actor->extends, NULL), CW_MENTION_PARENT, 1);
  rewrite_settings (walk, copy->settings);
  rewrite_reactions (walk, copy->reactions);
  rewrite_art (walk, copy);
  if (walk->changed && g_ptr_array_find (walk->pack->actors, actor, &index))
    {
      cw_actor_unref (walk->pack->actors->pdata[index]);
      walk->pack->actors->pdata[index] = g_steal_pointer (&copy);
    }
  walk->actor = NULL;
}

static void
rewrite_layer (Walk *walk, CwPiece *pieces, gsize length, CwMentionKind kind)
{
  for (gsize start = 0, end = 0; pieces && start < length; start = end)
    {
      while (end < length && pieces[end] == pieces[start])
        end++;

      CwPiece piece = rewrite_placed (walk, pieces[start], kind, end - start);
      for (gsize i = start; i < end; i++)
        pieces[i] = piece;
    }
}

static void
rewrite_level (Walk *walk, CwLevel *level)
{
  for (CwLayer layer = 0; layer < CW_N_LAYERS; layer++)
    rewrite_layer (walk, level->layers[layer], (gsize) level->width * level->height,
                   layer == CW_LAYER_FLOOR ? CW_MENTION_FLOOR : CW_MENTION_CELL);
  for (guint i = 0; i < level->shapes->len; i++)
    {
      const CwShape *shape = &g_array_index (level->shapes, CwShape, i);

      for (const CwAttribute *attribute = shape->kind->attributes; attribute->name; attribute++)
        if (attribute->type == CW_TYPE_ACTOR)
          rewrite_layer (walk, (CwPiece *) cw_shape_field (shape, attribute), 1, CW_MENTION_SHAPE);
    }
  rewrite_settings (walk, level->settings);
  rewrite_requirements (walk, level->requirements);
}

void
cw_pack_rewrite_mentions (CwPack *pack, CwMentionFunc func, gpointer data)
{
  g_autoptr (GPtrArray) actors = cw_pack_list_actors (pack);
  Walk walk = { pack, func, data, -1 };

  for (guint i = 0; i < actors->len; i++)
    rewrite_actor (&walk, actors->pdata[i]);
  cw_pack_index_actors (pack);
  rewrite_settings (&walk, pack->settings);
  rewrite_requirements (&walk, pack->requirements);
  for (walk.level = 0; walk.level < (int) pack->levels->len; walk.level++)
    rewrite_level (&walk, cw_pack_level (pack, walk.level));
  cw_pack_drop_index (pack);
}

typedef struct
{
  const char *id;
  GArray *found;
} Search;

/* A level's or an actor's mentions come together, so only the last few need looking at. */
static CwPiece
note_mention (CwPiece piece, const CwMention *mention, gpointer data)
{
  const Search *search = data;

  if (cw_piece_info (piece)->actor != search->id || mention->actor == search->id)
    return piece;
  for (guint i = search->found->len; i-- > 0;)
    {
      CwMention *known = &g_array_index (search->found, CwMention, i);

      if (known->level != mention->level || known->actor != mention->actor)
        break;
      if (known->kind == mention->kind)
        {
          known->count += mention->count;
          return piece;
        }
    }
  g_array_append_vals (search->found, mention, 1);
  return piece;
}

GArray *
cw_pack_find_mentions (const CwPack *pack, const char *id)
{
  g_autoptr (CwPack) copy = cw_pack_copy (pack);
  Search search = { g_intern_string (id), g_array_new (FALSE, FALSE, sizeof (CwMention)) };

  cw_pack_rewrite_mentions (copy, note_mention, &search);
  return search.found;
}
