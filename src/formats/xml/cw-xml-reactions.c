/* Reading and writing an actor's <reaction> elements. */
#include "formats/xml/cw-xml-reader.h"
#include "formats/xml/cw-xml-writer.h"

/* Each role's element, and the attribute of it that names the kind. */
static const struct
{
  const char *element, *key;
} roles[CW_N_CLAUSE_ROLES] = { { "when", "event" }, { "if", "test" }, { "then", "do" } };

static CwClauseRole
role_of (const CwXmlNode *node)
{
  CwClauseRole role = CW_WHEN;

  while (role < CW_THEN && !cw_xml_is (node, roles[role].element))
    role++;
  return role;
}

static const CwClauseKind *
read_kind (CwXmlReader *reader, const CwXmlNode *node)
{
  CwClauseRole role = role_of (node);

  return cw_clause_kind_find (role, cw_xml_get_or (node, roles[role].key, ""),
                              cw_xml_error_at (reader, node));
}

static CwClause *
read_clause (CwXmlReader *reader, const CwXmlNode *node)
{
  const CwClauseKind *kind = read_kind (reader, node);
  CwClause *clause = kind ? cw_clause_new (kind) : NULL;

  for (guint i = 0; clause && i < node->n_attributes; i++)
    if (!g_str_equal (node->attributes[i].name, roles[role_of (node)].key))
      cw_clause_set (clause, node->attributes[i].name, node->attributes[i].value);
  return clause;
}

/* The schema has seen to it that the one <when> comes first. */
gboolean
cw_xml_declare_reaction (CwXmlReader *reader, const CwXmlNode *node, gpointer actor)
{
  GPtrArray *reactions = ((CwActor *) actor)->reactions;
  CwClause *clause = NULL;

  if (reactions->len == CW_MAX_REACTIONS)
    return cw_fail (cw_xml_error_at (reader, node), CW_ERROR_LIMIT,
                    _ ("the actor is over the limit of %d reactions"), CW_MAX_REACTIONS);
  clause = read_clause (reader, node->first);
  if (!clause)
    return FALSE;

  CwReaction *reaction = cw_reaction_new (clause);
  g_ptr_array_add (reactions, reaction);
  for (const CwXmlNode *child = node->first->next; child; child = child->next)
    {
      GPtrArray *clauses = reaction->clauses[role_of (child)];

      if (clauses->len == CW_MAX_CLAUSES)
        return cw_fail (cw_xml_error_at (reader, child), CW_ERROR_LIMIT,
                        _ ("the reaction is over the limit of %d <%s> elements"), CW_MAX_CLAUSES,
                        child->name);
      clause = read_clause (reader, child);
      if (!clause)
        return FALSE;
      g_ptr_array_add (clauses, clause);
    }
  return TRUE;
}

static gboolean
check_clause (CwXmlReader *reader, const CwXmlNode *node)
{
  const CwClauseKind *kind = read_kind (reader, node);

  for (const CwXmlAttribute *given = node->attributes;
       given < node->attributes + node->n_attributes; given++)
    {
      if (g_str_equal (given->name, roles[role_of (node)].key))
        continue;

      const CwAttribute *attribute =
          cw_xml_find_attribute (reader, node, kind->attributes, given->name);
      if (!attribute
          || !cw_pack_check_value (reader->pack, attribute, given->value,
                                   cw_xml_error_at (reader, node)))
        return FALSE;
    }
  return TRUE;
}

gboolean
cw_xml_check_reaction (CwXmlReader *reader, const CwXmlNode *node, gpointer actor)
{
  if (cw_pack_get_class (reader->pack, actor, NULL)->kind == CW_CLASS_RULE)
    return cw_xml_fail (reader, node, _ ("a rule has no body, and cannot have reactions"));
  for (const CwXmlNode *child = node->first; child; child = child->next)
    if (!check_clause (reader, child))
      return FALSE;
  return TRUE;
}

static void
write_clause (CwXmlNode *parent, CwClauseRole role, const CwClause *clause)
{
  CwXmlNode *node = cw_xml_add (parent, roles[role].element);

  cw_xml_set (node, roles[role].key, clause->kind->name);
  for (guint i = 0; i < clause->settings->len; i++)
    cw_xml_set (node, cw_settings_at (clause->settings, i)->name,
                cw_settings_at (clause->settings, i)->value);
}

void
cw_xml_write_reaction (CwXmlNode *parent, const CwReaction *reaction)
{
  CwXmlNode *node = cw_xml_add (parent, "reaction");

  for (CwClauseRole role = 0; role < CW_N_CLAUSE_ROLES; role++)
    for (guint i = 0; i < reaction->clauses[role]->len; i++)
      write_clause (node, role, cw_reaction_clause (reaction, role, i));
}
