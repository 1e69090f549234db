#include "model/cw-class.h"

#include "base/cw-error.h"

#include <glib/gi18n.h>

const CwClass *
cw_registry_find_class (const CwRegistry *registry, const char *name, GError **error)
{
  for (const CwClass *const *klass = registry->classes; *klass; klass++)
    if (g_str_equal ((*klass)->name, name))
      return *klass;

  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  for (const CwClass *const *klass = registry->classes; *klass; klass++)
    g_ptr_array_add (names, (gpointer) (*klass)->name);
  cw_fail (error, CW_ERROR_INVALID, _ ("there is no class “%s”; did you mean “%s”?"), name,
           cw_nearest_name (name, (const char *const *) names->pdata));
  return NULL;
}

static void
append_table (GPtrArray *attributes, const CwAttribute *table)
{
  guint first = attributes->len;
  guint length = 0;

  while (table && table[length].name)
    length++;
  g_ptr_array_set_size (attributes, (int) (first + length));
  for (guint i = 0; i < length; i++)
    attributes->pdata[first + i] = (gpointer) &table[i];
}

GPtrArray *
cw_registry_list_attributes (const CwRegistry *registry, const CwClass *klass)
{
  GPtrArray *attributes = g_ptr_array_sized_new (64);

  append_table (attributes, klass->attributes);
  if (klass->kind != CW_CLASS_RULE)
    append_table (attributes, registry->traits);
  return attributes;
}

const CwAttribute *
cw_registry_find_attribute (const CwRegistry *registry, const CwClass *klass, const char *name,
                            GError **error)
{
  const CwAttribute *attribute = cw_attributes_find (klass->attributes, name);

  if (!attribute && klass->kind != CW_CLASS_RULE)
    attribute = cw_attributes_find (registry->traits, name);
  if (attribute || !error)
    return attribute;

  g_autoptr (GPtrArray) names = cw_registry_list_attributes (registry, klass);
  for (guint i = 0; i < names->len; i++)
    names->pdata[i] = (gpointer) ((const CwAttribute *) names->pdata[i])->name;
  g_ptr_array_add (names, NULL);
  const char *nearest = cw_nearest_name (name, (const char *const *) names->pdata);
  if (nearest)
    cw_fail (error, CW_ERROR_INVALID, _ ("class “%s” has no attribute “%s”; did you mean “%s”?"),
             klass->name, name, nearest);
  else
    cw_fail (error, CW_ERROR_INVALID, _ ("class “%s” has no attributes"), klass->name);
  return NULL;
}
