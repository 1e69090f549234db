/* BDCFF's drawing objects, and the shapes that they are. */
#pragma once

#include "model/cw-shape.h"

/* Each letter of an object's arguments says how the attribute of the same place is written. */
enum
{
  CW_BDCFF_NUMBER = 'n',
  CW_BDCFF_AMOUNT = 'a', /* a number that does nothing more beyond its attribute's range */
  CW_BDCFF_COUNT = 'c',  /* of a raster's cells, for its far corner */
  CW_BDCFF_SEEDS = 's',
  CW_BDCFF_DRAWN = 'e',  /* an element; NONE draws nothing */
  CW_BDCFF_SOUGHT = 'f', /* an element that cells are compared with */
  CW_BDCFF_TYPE = 't',   /* one of the attribute's choices */
  /* These may be left out. */
  CW_BDCFF_INSIDE = 'i', /* an element that defaults to the one before it */
  CW_BDCFF_SWITCH = 'b', /* the attribute's name, or "no" and that */
  CW_BDCFF_PAIRS = 'p',  /* up to four of an element and a threshold, then a filter */
};

constexpr int CW_BDCFF_MAX_ARGUMENTS = 11;

typedef struct
{
  const char *key;
  const CwShapeKind *kind;
  const char *arguments;
  const char *attributes[CW_BDCFF_MAX_ARGUMENTS];
  gint32 variant; /* unless an argument gives it */
} CwBdcffObject;

/* Returns: NULL if there is no such object. */
const CwBdcffObject *cw_bdcff_find_object (const char *key);
const CwBdcffObject *cw_bdcff_object_of_shape (const CwShape *shape);

static inline const CwAttribute *
cw_bdcff_argument (const CwBdcffObject *object, guint index)
{
  return cw_attributes_find (object->kind->attributes, object->attributes[index]);
}

/* Returns: FALSE for a shape that cannot be written. */
gboolean cw_bdcff_has_object (const CwShape *shape);
/* Appends a line, without its end, that GDash can load, draw and save. */
void cw_bdcff_append_object (GString *text, const CwShape *shape);
