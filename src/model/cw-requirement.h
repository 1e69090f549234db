/* One of the designer's constraints: <require check="solvable" spare-time="10"/>. */
#pragma once

#include "model/cw-attribute.h"
#include "model/cw-settings.h"

/* What a kind of constraint is called and takes. src/check holds how each is decided. */
typedef struct
{
  const char *name;
  const char *label; /* label and help are message ids */
  const char *help;
  const CwAttribute *attributes;
} CwRequirementKind;

/* Ends with an entry that has no name. */
extern const CwRequirementKind cw_requirement_kinds[];

/* Returns: the kind, or NULL with @error naming the nearest one. */
const CwRequirementKind *cw_requirement_kind_find (const char *name, GError **error);

typedef struct
{
  const CwRequirementKind *kind;
  CwSettings *settings; /* by name alone */
} CwRequirement;

CwRequirement *cw_requirement_new (const CwRequirementKind *kind);
CwRequirement *cw_requirement_copy (const CwRequirement *requirement);
void cw_requirement_free (CwRequirement *requirement);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwRequirement, cw_requirement_free)

/* Returns: the value of one of the kind's attributes, or its default. */
const char *cw_requirement_text (const CwRequirement *requirement, const char *name);
gint32 cw_requirement_number (const CwRequirement *requirement, const char *name);

/* Returns: (transfer full): an array that owns its requirements. @requirements may be NULL. */
GPtrArray *cw_requirements_copy (const GPtrArray *requirements);
