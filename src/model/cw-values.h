/* Resolving an actor's attribute values. Overrides apply in the order class, kit, pack, level,
 * placement. `extends` is resolved afterwards, so whatever an actor sets, at any of those steps,
 * beats whatever it inherits. */
#pragma once

#include "model/cw-pack.h"

typedef enum
{
  CW_ORIGIN_CLASS,
  CW_ORIGIN_ACTOR, /* the actor's definition, in the kit or the pack */
  CW_ORIGIN_PACK,
  CW_ORIGIN_LEVEL,
  CW_ORIGIN_PLACEMENT,
} CwOrigin;

typedef struct
{
  const CwAttribute *attribute;
  const char *text;
  CwOrigin origin;
  const CwActor *owner; /* the actor it was set for, which may be an ancestor; NULL for a default */
} CwValue;

/* It borrows its texts, so it lasts only until the pack changes. */
typedef struct
{
  const CwActor *actor;
  const CwClass *klass;
  guint n_values;
  CwValue values[]; /* in the order of cw_registry_list_attributes () */
} CwValues;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwValues, g_free)

/* The values of @piece, which may also name a rule. @level may be NULL.
 * Returns: (transfer full): NULL if its actor cannot be resolved. */
CwValues *cw_values_new (const CwPack *pack, const CwLevel *level, CwPiece piece, GError **error);

/* Returns: (transfer full): the values of an @actor of class @klass for which nothing is set. */
CwValues *cw_values_new_defaults (const CwRegistry *registry, const CwActor *actor,
                                  const CwClass *klass);

/* The values of the first rule of the class named @class_name.
 * Returns: (transfer full): NULL if the pack has no such rule. */
CwValues *cw_values_new_for_rule (const CwPack *pack, const CwLevel *level, const char *class_name);

/* Returns: NULL if the class has no such attribute. */
const CwValue *cw_values_find (const CwValues *values, const char *name);

/* These three need an attribute that the class has. */
const char *cw_values_text (const CwValues *values, const char *name);
gint32 cw_values_number (const CwValues *values, const char *name, int difficulty);
/* Returns: the resolved piece, or CW_NO_PIECE. */
CwPiece cw_values_piece (const CwValues *values, const CwPack *pack, const char *name);
