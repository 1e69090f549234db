#include "model/edit/cw-new-actors.h"

#include "model/art/cw-sprite.h"
#include "model/art/cw-tint.h"

#include <glib/gi18n.h>

#define OWN_GROUP N_ ("My actors")
#define TINT "tint"

char *
cw_pack_suggest_id (const CwPack *pack, const char *name, const char *own)
{
  g_autofree char *ascii = g_str_to_ascii (name, "C");
  g_autoptr (GString) stem = g_string_new (NULL);

  for (const char *c = ascii; *c; c++)
    if (g_ascii_isalnum (*c))
      {
        if (stem->len && !g_ascii_isalnum (c[-1]))
          g_string_append_c (stem, '-');
        g_string_append_c (stem, g_ascii_tolower (*c));
      }
  if (!stem->len)
    g_string_assign (stem, "actor");

  char *id = g_strdup (stem->str);
  for (int number = 2; g_strcmp0 (id, own) != 0 && cw_pack_find_actor (pack, id, NULL); number++)
    {
      g_free (id);
      id = g_strdup_printf ("%s-%d", stem->str, number);
    }
  return id;
}

static CwActor *
christen (const CwPack *pack, CwActor *actor, const CwClass *klass, const char *name)
{
  g_autofree char *id = cw_pack_suggest_id (pack, name, NULL);

  actor->id = g_intern_string (id);
  g_free (actor->name);
  actor->name = g_strdup (name);
  g_free (actor->group);
  actor->group = klass->kind == CW_CLASS_RULE ? NULL : g_strdup (OWN_GROUP);
  return actor;
}

/* Prefers a colour that @model does not have, and then one that few of the pack's actors have. */
static const char *
choose_tint (const CwPack *pack, const CwActor *model)
{
  g_autoptr (CwAnimation) sprite =
      cw_sprite_resolve (pack, NULL, cw_piece_new (model->id, NULL), CW_NO_DIRECTION, FALSE);
  const char *best = NULL;
  guint least = G_MAXUINT;

  for (int tint = CW_NO_TINT + 1; cw_tint_names[tint]; tint++)
    {
      guint clashes = cw_tint_count_pixels (&g_array_index (sprite->frames, CwFrame, 0), tint);

      for (guint i = 0; i < pack->actors->len; i++)
        clashes += g_strcmp0 (cw_settings_get (((const CwActor *) pack->actors->pdata[i])->settings,
                                               NULL, NULL, TINT),
                              cw_tint_names[tint])
                   == 0;
      if (clashes < least)
        {
          least = clashes;
          best = cw_tint_names[tint];
        }
    }
  return best;
}

static CwActor *
set_apart (const CwPack *pack, CwActor *actor, const CwActor *model, const char *name)
{
  const CwClass *klass = cw_pack_get_class (pack, model, NULL);

  if (klass->kind != CW_CLASS_RULE)
    cw_settings_set (actor->settings, NULL, NULL, TINT, choose_tint (pack, model));
  return christen (pack, actor, klass, name);
}

CwActor *
cw_actor_new_of_class (const CwPack *pack, const CwClass *klass, const char *name)
{
  CwActor *actor = cw_actor_new (klass->name);

  actor->klass = klass;
  return christen (pack, actor, klass, name);
}

CwActor *
cw_actor_new_extending (const CwPack *pack, const CwActor *model, const char *name)
{
  CwActor *actor = cw_actor_new (model->id);

  actor->extends = model->id;
  return set_apart (pack, actor, model, name);
}

CwActor *
cw_actor_new_duplicate (const CwPack *pack, const CwActor *model, const char *name)
{
  CwActor *actor = cw_pack_merge_actor (pack, model);

  g_array_set_size (actor->symbols, 0);
  return set_apart (pack, actor, model, name);
}
