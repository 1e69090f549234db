#include "model/cw-actor.h"

#include <glib/gi18n.h>

static GPtrArray *
animations_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) cw_animation_free);
}

CwActor *
cw_actor_new (const char *id)
{
  CwActor *actor = g_atomic_rc_box_new0 (CwActor);

  actor->id = g_intern_string (id);
  actor->settings = cw_settings_new ();
  actor->symbols = g_array_new (FALSE, FALSE, sizeof (CwSymbol));
  actor->animations = animations_new ();
  actor->reactions = cw_reactions_copy (NULL);
  cw_notes_init (&actor->notes);
  return actor;
}

CwActor *
cw_actor_copy (const CwActor *actor)
{
  CwActor *copy = g_atomic_rc_box_dup (sizeof *actor, (CwActor *) actor);

  copy->name = g_strdup (actor->name);
  copy->group = g_strdup (actor->group);
  copy->settings = cw_settings_copy (actor->settings);
  copy->symbols = g_array_copy (actor->symbols);
  copy->animations = animations_new ();
  for (guint i = 0; i < actor->animations->len; i++)
    g_ptr_array_add (copy->animations, cw_animation_copy (actor->animations->pdata[i]));
  copy->reactions = cw_reactions_copy (actor->reactions);
  cw_notes_init_copy (&copy->notes, &actor->notes);
  return copy;
}

CwActor *
cw_actor_ref (CwActor *actor)
{
  return g_atomic_rc_box_acquire (actor);
}

static void
clear_actor (gpointer data)
{
  CwActor *actor = data;

  g_free (actor->name);
  g_free (actor->group);
  g_array_unref (actor->settings);
  g_array_unref (actor->symbols);
  g_ptr_array_unref (actor->animations);
  g_ptr_array_unref (actor->reactions);
  cw_notes_clear (&actor->notes);
}

void
cw_actor_unref (CwActor *actor)
{
  g_atomic_rc_box_release_full (actor, clear_actor);
}

const char *
cw_actor_display_name (const CwActor *actor)
{
  return actor->name && *actor->name ? _ (actor->name) : actor->id;
}

GPtrArray *
cw_actors_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) cw_actor_unref);
}

GPtrArray *
cw_actors_copy (const GPtrArray *actors)
{
  GPtrArray *copy = cw_actors_new ();

  for (guint i = 0; i < actors->len; i++)
    g_ptr_array_add (copy, cw_actor_ref (actors->pdata[i]));
  return copy;
}

CwActor *
cw_actors_find (const GPtrArray *actors, const char *id)
{
  for (guint i = 0; i < actors->len; i++)
    {
      CwActor *actor = actors->pdata[i];

      if (actor->id[0] == id[0] && g_str_equal (actor->id, id))
        return actor;
    }
  return NULL;
}
