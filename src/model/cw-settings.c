#include "model/cw-settings.h"

static void
clear_setting (gpointer setting)
{
  g_free (((CwSetting *) setting)->value);
}

CwSettings *
cw_settings_new (void)
{
  GArray *settings = g_array_new (FALSE, FALSE, sizeof (CwSetting));

  g_array_set_clear_func (settings, clear_setting);
  return settings;
}

CwSettings *
cw_settings_copy (const CwSettings *settings)
{
  CwSettings *copy = g_array_append_vals (cw_settings_new (), settings->data, settings->len);

  for (guint i = 0; i < copy->len; i++)
    g_array_index (copy, CwSetting, i).value = g_strdup (cw_settings_at (settings, i)->value);
  return copy;
}

/* Returns: the setting's index, or the length of the list. */
static guint
find (const CwSettings *settings, const char *actor, const char *state, const char *name)
{
  guint i = 0;

  for (; i < settings->len; i++)
    {
      const CwSetting *setting = cw_settings_at (settings, i);

      if (setting->name[0] == name[0] && g_str_equal (setting->name, name)
          && g_strcmp0 (setting->actor, actor) == 0 && g_strcmp0 (setting->state, state) == 0)
        break;
    }
  return i;
}

const char *
cw_settings_get (const CwSettings *settings, const char *actor, const char *state, const char *name)
{
  guint index = find (settings, actor, state, name);

  return index < settings->len ? cw_settings_at (settings, index)->value : NULL;
}

void
cw_settings_append (CwSettings *settings, const char *actor, const char *state, const char *name,
                    const char *value)
{
  CwSetting setting = { g_intern_string (actor), g_intern_string (state), g_intern_string (name),
                        g_strdup (value) };

  g_array_append_val (settings, setting);
}

void
cw_settings_set (CwSettings *settings, const char *actor, const char *state, const char *name,
                 const char *value)
{
  guint index = find (settings, actor, state, name);

  if (index == settings->len)
    {
      if (value)
        cw_settings_append (settings, actor, state, name, value);
    }
  else if (value)
    {
      CwSetting *setting = &g_array_index (settings, CwSetting, index);
      char *old = setting->value; /* @value may be this */

      setting->value = g_strdup (value);
      g_free (old);
    }
  else
    g_array_remove_index (settings, index);
}

void
cw_settings_remove (CwSettings *settings, const char *actor, const char *name)
{
  for (guint i = settings->len; i-- > 0;)
    if (g_strcmp0 (cw_settings_at (settings, i)->actor, actor) == 0
        && (!name || g_str_equal (cw_settings_at (settings, i)->name, name)))
      g_array_remove_index (settings, i);
}
