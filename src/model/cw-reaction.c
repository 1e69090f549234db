#include "model/cw-reaction.h"

static CwClause *
new_with_settings (const CwClauseKind *kind, CwSettings *settings)
{
  return g_memdup2 (&(CwClause){ kind, settings }, sizeof (CwClause));
}

CwClause *
cw_clause_new (const CwClauseKind *kind)
{
  return new_with_settings (kind, cw_settings_new ());
}

static gpointer
copy_clause (gconstpointer data, gpointer unused)
{
  const CwClause *clause = data;

  return new_with_settings (clause->kind, cw_settings_copy (clause->settings));
}

void
cw_clause_free (CwClause *clause)
{
  g_array_unref (clause->settings);
  g_free (clause);
}

const char *
cw_clause_text (const CwClause *clause, const char *name)
{
  const char *text = cw_settings_get (clause->settings, NULL, NULL, name);

  return text ? text : cw_attributes_find (clause->kind->attributes, name)->default_value;
}

void
cw_clause_set (CwClause *clause, const char *name, const char *value)
{
  cw_settings_set (clause->settings, NULL, NULL, name, value);
}

CwReaction *
cw_reaction_new (CwClause *trigger)
{
  CwReaction *reaction = g_new (CwReaction, 1);

  for (CwClauseRole role = 0; role < CW_N_CLAUSE_ROLES; role++)
    reaction->clauses[role] = g_ptr_array_new_with_free_func ((GDestroyNotify) cw_clause_free);
  g_ptr_array_add (reaction->clauses[CW_WHEN], trigger);
  return reaction;
}

CwReaction *
cw_reaction_copy (const CwReaction *reaction)
{
  CwReaction *copy = g_new (CwReaction, 1);

  for (CwClauseRole role = 0; role < CW_N_CLAUSE_ROLES; role++)
    copy->clauses[role] = g_ptr_array_copy (reaction->clauses[role], copy_clause, NULL);
  return copy;
}

void
cw_reaction_free (CwReaction *reaction)
{
  for (CwClauseRole role = 0; role < CW_N_CLAUSE_ROLES; role++)
    g_ptr_array_unref (reaction->clauses[role]);
  g_free (reaction);
}

void
cw_reaction_put_clause (CwReaction *reaction, CwClauseRole role, guint index, CwClause *clause)
{
  if (index < reaction->clauses[role]->len)
    g_ptr_array_remove_index (reaction->clauses[role], index);
  if (clause)
    g_ptr_array_insert (reaction->clauses[role], (int) index, clause);
}

GPtrArray *
cw_reactions_copy (const GPtrArray *reactions)
{
  GPtrArray *copy = g_ptr_array_new_with_free_func ((GDestroyNotify) cw_reaction_free);

  for (guint i = 0; reactions && i < reactions->len; i++)
    g_ptr_array_add (copy, cw_reaction_copy (reactions->pdata[i]));
  return copy;
}

GPtrArray *
cw_reactions_list_clauses (const GPtrArray *reactions)
{
  GPtrArray *clauses = g_ptr_array_new ();

  for (guint i = 0; i < reactions->len; i++)
    for (CwClauseRole role = 0; role < CW_N_CLAUSE_ROLES; role++)
      g_ptr_array_extend (clauses, ((CwReaction *) reactions->pdata[i])->clauses[role], NULL, NULL);
  return clauses;
}
