/* Reactions: an actor's rows of "when … if … then …". Each clause is of a kind that declares its
 * attributes as a class does, so one table drives loading, forms and the reference.
 *
 *     <reaction>
 *       <when event="next-to" actors="spike" way="up"/>
 *       <if test="chance" chance="0.5"/>
 *       <then do="become" actor="pop"/>
 *     </reaction>
 *
 * Any clause is valid with its defaults, and an attribute that names nothing does no harm. */
#pragma once

#include "model/cw-attribute.h"
#include "model/cw-settings.h"

typedef enum
{
  CW_WHEN,
  CW_IF,
  CW_THEN,
  CW_N_CLAUSE_ROLES,
} CwClauseRole;

/* The three enumerations below index the tables of cw_clause_kinds (). */
typedef enum
{
  CW_WHEN_TOUCHED,
  CW_WHEN_PUSHED,
  CW_WHEN_HIT,
  CW_WHEN_LANDED_ON,
  CW_WHEN_BLASTED,
  CW_WHEN_COLLECTED,
  /* Those above are done to an actor; it looks for those below as each tick begins. */
  CW_WHEN_NEXT_TO,
  CW_WHEN_AFTER,
  CW_WHEN_EVERY,
  CW_WHEN_STEERED,
  CW_WHEN_FIRE,
} CwTrigger;

typedef enum
{
  CW_IF_COUNTER,
  CW_IF_NEIGHBOUR,
  CW_IF_CHANCE,
} CwCondition;

typedef enum
{
  CW_THEN_BECOME,
  CW_THEN_SPAWN,
  CW_THEN_MOVE,
  CW_THEN_TURN,
  CW_THEN_EXPLODE,
  CW_THEN_SCORE,
  CW_THEN_TIME,
  CW_THEN_ADD,
  CW_THEN_SET,
  CW_THEN_WIN,
  CW_THEN_LOSE,
} CwEffect;

/* The choices of an attribute called "way". The last few differ between looking and going. */
typedef enum
{
  CW_WAY_UP,
  CW_WAY_RIGHT,
  CW_WAY_DOWN,
  CW_WAY_LEFT,
  CW_WAY_AHEAD, /* as the event or the key went, or else as the actor faces */
  CW_WAY_RIGHT_HAND,
  CW_WAY_BACK,
  CW_WAY_LEFT_HAND,
  CW_WAY_HERE,
  CW_WAY_ANY_SIDE,
  CW_WAY_RANDOM = CW_WAY_HERE,
  CW_WAY_TOWARDS_PLAYER,
  CW_WAY_FROM_PLAYER,
} CwReactionWay;

typedef enum
{
  CW_COMPARE_AT_LEAST,
  CW_COMPARE_AT_MOST,
  CW_COMPARE_EQUAL,
  CW_COMPARE_UNEQUAL,
} CwComparison;

/* What the attributes of any kind of clause compile to. */
typedef struct
{
  gint32 way;
  gint32 number;
  gint32 option;
  gint32 state;
  gint32 counter;
} CwClauseParams;

typedef struct
{
  const char *name;
  const char *label; /* label and help are message ids; a label follows "When", "If" or "Then" */
  const char *help;
  const CwAttribute *attributes; /* may be NULL */
} CwClauseKind;

/* Returns: a table that ends with an entry that has no name. */
const CwClauseKind *cw_clause_kinds (CwClauseRole role);
/* Returns: the kind, or NULL with @error naming the nearest one. */
const CwClauseKind *cw_clause_kind_find (CwClauseRole role, const char *name, GError **error);

typedef struct
{
  const CwClauseKind *kind;
  CwSettings *settings; /* by name alone; check values with cw_pack_check_value () */
} CwClause;

CwClause *cw_clause_new (const CwClauseKind *kind);
void cw_clause_free (CwClause *clause);
/* Returns: the value of one of the kind's attributes, or its default. */
const char *cw_clause_text (const CwClause *clause, const char *name);
/* A NULL @value restores the default. */
void cw_clause_set (CwClause *clause, const char *name, const char *value);

/* The most reactions that one actor defines, and the most clauses of one role in a reaction. */
constexpr int CW_MAX_REACTIONS = 64;
constexpr int CW_MAX_CLAUSES = 16;

typedef struct
{
  /* Each owns its CwClauses: exactly one trigger, conditions that must all hold, and effects. */
  GPtrArray *clauses[CW_N_CLAUSE_ROLES];
} CwReaction;

/* Returns: (transfer full): a reaction with no conditions or effects yet. It takes @trigger. */
CwReaction *cw_reaction_new (CwClause *trigger);
CwReaction *cw_reaction_copy (const CwReaction *reaction);
void cw_reaction_free (CwReaction *reaction);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwReaction, cw_reaction_free)

static inline CwClause *
cw_reaction_clause (const CwReaction *reaction, CwClauseRole role, guint index)
{
  return g_ptr_array_index (reaction->clauses[role], index);
}

/* Takes @clause in place of the one at @index. An @index at the end appends, and NULL removes. */
void cw_reaction_put_clause (CwReaction *reaction, CwClauseRole role, guint index,
                             CwClause *clause);

/* Returns: (transfer full): an array that owns its reactions. @reactions may be NULL. */
GPtrArray *cw_reactions_copy (const GPtrArray *reactions);
/* Returns: (transfer container): every clause of @reactions, for following the actors and counters
 * that they name. */
GPtrArray *cw_reactions_list_clauses (const GPtrArray *reactions);
