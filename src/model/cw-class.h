/* What the model knows of a class: its name, attributes and states. */
#pragma once

#include "model/cw-attribute.h"

typedef struct CwBehaviour CwBehaviour; /* see engine/cw-behaviour.h */
typedef struct CwReactor CwReactor;     /* see engine/cw-reflex.h */

typedef enum
{
  CW_CLASS_CELL,  /* acts in place, in reading order */
  CW_CLASS_MOVER, /* is placed in a cell and then moves between cells */
  CW_CLASS_RULE,  /* has no body and is never placed */
} CwClassKind;

/* A class's own default for a trait. */
typedef struct
{
  const char *name;
  const char *value;
} CwClassDefault;

typedef struct
{
  const char *name;
  const char *label; /* label and help are message ids */
  const char *help;
  CwClassKind kind;
  const CwAttribute *attributes;  /* may be NULL */
  const CwClassDefault *defaults; /* may be NULL; ends with an entry that has no name */
  /* NULL-terminated, or NULL for a single state. A first state that needs no name is "". */
  const char *const *states;
  /* In place of states: the attribute that says how many there are. They are named from "1". */
  const char *stages_attribute;
  /* NULL-terminated, or NULL: what play may make it look like without changing its state. */
  const char *const *looks;
  /* For a rule that is a goal: the word of the status line that shows how near it is. */
  const char *progress;
  /* For a class whose placed actors lead to one another, two INT attributes: see cw-links.h. */
  const char *link_group, *link_order;
  const CwBehaviour *behaviour;
} CwClass;

typedef struct
{
  const CwClass *const *classes; /* NULL-terminated */
  const CwAttribute *traits;     /* the attributes that every class with a body also has */
  const CwReactor *reactor;
} CwRegistry;

/* Returns: the class, or NULL with @error naming the nearest one. */
const CwClass *cw_registry_find_class (const CwRegistry *registry, const char *name,
                                       GError **error);

/* Returns: (transfer container): the class's own attributes, then the traits if it has a body. */
GPtrArray *cw_registry_list_attributes (const CwRegistry *registry, const CwClass *klass);

/* Returns: the attribute, or NULL with @error naming the nearest one. */
const CwAttribute *cw_registry_find_attribute (const CwRegistry *registry, const CwClass *klass,
                                               const char *name, GError **error);
