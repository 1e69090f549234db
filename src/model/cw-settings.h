/* An ordered list of attribute values, as an actor, a pack or a level sets them. */
#pragma once

#include <glib.h>

/* All but the value are interned. */
typedef struct
{
  const char *actor; /* NULL in an actor's own definition */
  const char *state; /* NULL for all states */
  const char *name;
  char *value;
} CwSetting;

typedef GArray CwSettings; /* of CwSetting; free with g_array_unref () */

CwSettings *cw_settings_new (void);
CwSettings *cw_settings_copy (const CwSettings *settings);

/* Returns: the value, or NULL if it is not set here. */
const char *cw_settings_get (const CwSettings *settings, const char *actor, const char *state,
                             const char *name);
/* A changed setting keeps its place in the list. A NULL @value removes it. */
void cw_settings_set (CwSettings *settings, const char *actor, const char *state, const char *name,
                      const char *value);
/* Removes the attribute @name of @actor in every state; or, for NULL, all its attributes. */
void cw_settings_remove (CwSettings *settings, const char *actor, const char *name);
/* cw_settings_set () without the search, for a setting that is known to be new. */
void cw_settings_append (CwSettings *settings, const char *actor, const char *state,
                         const char *name, const char *value);

static inline const CwSetting *
cw_settings_at (const CwSettings *settings, guint index)
{
  return &g_array_index (settings, CwSetting, index);
}
