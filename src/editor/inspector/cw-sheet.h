/* A sheet is what a form shows: sections of fields, each an attribute with its value and the way
 * to change it. It is read afresh after every change, and needs no display. */
#pragma once

#include "editor/cw-document.h"
#include "model/cw-values.h"

typedef struct CwField CwField;

/* Stores @text, which suits the attribute; NULL gives back the inherited value. */
typedef gboolean (*CwFieldWriter) (const CwField *field, CwDocument *document, CwEdit *edit,
                                   const char *text, GError **error);

/* Whose value it is. Each writer reads the members that it needs. */
typedef struct
{
  CwFieldWriter write;
  CwPiece piece;      /* an actor or a rule, and the state that is shown */
  CwOrigin scope;     /* where a change is stored */
  gboolean one_state; /* a change leaves the other states alone */
  int index, part;    /* a level or an element of a list, and something within that */
} CwSubject;

struct CwField
{
  const CwAttribute *attribute;
  CwSubject subject;
  char *text;
  char *owner;        /* whose it is, where the section does not say; may be NULL */
  char *note;         /* where the value comes from, or what it overrides; may be NULL */
  gboolean overrides; /* it is marked, and can be reset */
  gboolean dormant;   /* the switch that it is shown with is off */
};

typedef struct
{
  char *title; /* may be NULL */
  gboolean folded;
  GArray *fields; /* of CwField */
} CwSection;

typedef struct
{
  CwDocument *document;
  GPtrArray *sections; /* of CwSection */
} CwSheet;

CwSheet *cw_sheet_new (CwDocument *document);
void cw_sheet_free (CwSheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwSheet, cw_sheet_free)

CwSection *cw_sheet_add_section (CwSheet *sheet, const char *title, gboolean folded);
/* Returns: the field, until the section gets another. */
CwField *cw_section_add_field (CwSection *section, const CwAttribute *attribute,
                               const CwSubject *subject, const char *text);

/* Returns: (transfer full): the field's value at @difficulty alone. */
char *cw_field_get_word (const CwField *field, int difficulty);
/* Changes the value in one undo step: at @difficulty, or at all for 0. A NULL @word resets it. */
gboolean cw_field_set_word (const CwField *field, CwDocument *document, int difficulty,
                            const char *word, GError **error);

/* Whether its value is typed or spun. Such changes in a row make one undo step, which the control
 * ends when the focus moves on. */
gboolean cw_attribute_is_typed (const CwAttribute *attribute);

/* cw-sheet-actors.c. The attributes of @piece; for CW_ORIGIN_PLACEMENT, of the inspected cell. */
void cw_sheet_add_actor (CwSheet *sheet, CwPiece piece, CwOrigin scope, gboolean one_state);
/* The attributes of @rule go into @section, except those with @flag, which go @aside. */
void cw_sheet_add_rule (CwSheet *sheet, CwSection *section, const CwActor *rule, CwOrigin scope,
                        CwSection *aside, CwAttributeFlags flag);
/* The details and every rule, of the current level or the pack. */
void cw_sheet_add_rules (CwSheet *sheet, CwOrigin scope);

/* cw-sheet-levels.c. The selected shape; the name and details of a level or CW_WHOLE_PACK. */
void cw_sheet_add_shape (CwSheet *sheet);
void cw_sheet_add_details (CwSheet *sheet, int level);
