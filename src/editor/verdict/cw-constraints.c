#include "editor/verdict/cw-constraints.h"

#include "editor/cw-wording.h"

#include <glib/gi18n.h>

const CwRequirement *
cw_constraint_at (const CwPack *pack, const CwLevel *level, guint index)
{
  if (index < pack->requirements->len)
    return pack->requirements->pdata[index];
  index -= pack->requirements->len;
  return index < level->requirements->len ? level->requirements->pdata[index] : NULL;
}

char *
cw_constraint_describe (const CwPack *pack, const CwRequirement *requirement)
{
  GString *text = g_string_new (_ (requirement->kind->label));

  for (const CwAttribute *attribute = requirement->kind->attributes; attribute && attribute->name;
       attribute++)
    {
      g_autofree char *value =
          cw_value_describe (pack, attribute, cw_requirement_text (requirement, attribute->name));

      g_string_append (text, " · ");
      if (attribute->type != CW_TYPE_ACTOR)
        g_string_append_printf (text, "%s\u00a0", _ (attribute->label));
      g_string_append (text, value);
      if (attribute->unit)
        g_string_append_printf (text, "\u00a0%s", _ (attribute->unit));
    }
  return g_string_free (text, FALSE);
}

/* Takes @text. */
static void
suggest (CwRequirement *requirement, const char *name, char *text)
{
  if (requirement->kind->attributes && cw_attributes_find (requirement->kind->attributes, name))
    cw_settings_set (requirement->settings, NULL, NULL, name, text);
  g_free (text);
}

CwRequirement *
cw_constraint_suggest (CwDocument *document, const CwRequirementKind *kind)
{
  CwRequirement *requirement = cw_requirement_new (kind);
  const CwMask *selection = cw_document_get_selection (document);

  suggest (requirement, "actor",
           g_strdup (cw_piece_info (cw_document_get_brush (document))->actor));
  if (selection)
    {
      suggest (requirement, "x", g_strdup_printf ("%d", selection->bounds.x));
      suggest (requirement, "y", g_strdup_printf ("%d", selection->bounds.y));
      suggest (requirement, "width", g_strdup_printf ("%d", selection->bounds.width));
      suggest (requirement, "height", g_strdup_printf ("%d", selection->bounds.height));
    }
  return requirement;
}

gboolean
cw_constraint_is_complete (const CwRequirement *requirement)
{
  for (const CwAttribute *attribute = requirement->kind->attributes; attribute && attribute->name;
       attribute++)
    if (!*cw_requirement_text (requirement, attribute->name))
      return FALSE;
  return TRUE;
}

/* A NULL @requirement removes it. */
static void
put (CwDocument *document, CwEdit *edit, guint index, const CwRequirement *requirement)
{
  guint n_shared = cw_document_get_pack (document)->requirements->len;

  if (index < n_shared)
    cw_edit_put_requirement (edit, CW_WHOLE_PACK, index, requirement);
  else
    cw_edit_put_requirement (edit, cw_document_get_level_index (document), index - n_shared,
                             requirement);
}

void
cw_constraint_add (CwDocument *document, const CwRequirement *requirement, gboolean for_every_level)
{
  g_autoptr (CwEdit) edit = cw_document_edit (document, _ ("Add Constraint"));

  if (for_every_level)
    cw_edit_put_requirement (edit, CW_WHOLE_PACK,
                             cw_document_get_pack (document)->requirements->len, requirement);
  else
    cw_edit_put_requirement (edit, cw_document_get_level_index (document),
                             cw_document_get_level (document)->requirements->len, requirement);
}

void
cw_constraint_change (CwDocument *document, guint index, const CwRequirement *requirement,
                      gboolean for_every_level)
{
  g_autoptr (CwEdit) edit = cw_document_edit (document, _ ("Change Constraint"));
  gboolean moves = for_every_level != (index < cw_document_get_pack (document)->requirements->len);

  put (document, edit, index, moves ? NULL : requirement);
  if (moves)
    cw_constraint_add (document, requirement, for_every_level);
}

void
cw_constraint_remove (CwDocument *document, guint index)
{
  g_autoptr (CwEdit) edit = cw_document_edit (document, _ ("Remove Constraint"));

  put (document, edit, index, NULL);
}
