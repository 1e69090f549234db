#include "editor/cw-wording.h"

#include "base/cw-text.h"

#include <glib/gi18n.h>

char *
cw_piece_describe (const CwPack *pack, CwPiece piece)
{
  const CwPieceInfo *info = cw_piece_info (piece);
  const CwActor *actor = cw_pack_find_actor (pack, info->actor, NULL);
  const char *name = actor ? cw_actor_display_name (actor) : info->actor;

  /* Translators: an actor and its state, as in "Firefly (left)". */
  return *info->state ? g_strdup_printf (_ ("%s (%s)"), name, _ (info->state)) : g_strdup (name);
}

char *
cw_choice_describe (const char *name)
{
  g_autofree char *words = g_strdelimit (g_strdup (*name ? _ (name) : _ ("usual")), "-", ' ');

  return cw_text_capitalise (words);
}

static char *
describe_word (const CwPack *pack, const CwAttribute *attribute, const char *word)
{
  gint32 number = 0;

  if (attribute->type == CW_TYPE_ACTOR || attribute->type == CW_TYPE_ACTORS)
    return cw_piece_describe (pack, cw_piece_from_literal (word));
  cw_attribute_parse (attribute, word, 1, &number, NULL);
  switch (attribute->type)
    {
    case CW_TYPE_BOOL:
      return g_strdup (number ? _ ("On") : _ ("Off"));
    case CW_TYPE_CHANCE:
      return g_strdup_printf (_ ("%g%%"), 100.0 * number / CW_MILLION);
    case CW_TYPE_CHOICE:
      return cw_choice_describe (attribute->choice_labels ? attribute->choice_labels[number]
                                                          : word);
    case CW_TYPE_DIRECTION:
    case CW_TYPE_FLAGS:
      return cw_choice_describe (word);
    default:
      return g_strdup (word);
    }
}

char *
cw_value_describe (const CwPack *pack, const CwAttribute *attribute, const char *text)
{
  g_auto (GStrv) words = cw_split_words (text);

  if (!words[0])
    return g_strdup (_ ("None"));
  if (attribute->type >= CW_TYPE_COUNTER)
    return g_strdup (text);
  for (char **word = words; *word; word++)
    {
      g_autofree char *plain = *word;

      *word = describe_word (pack, attribute, plain);
    }
  return g_strjoinv (cw_attribute_varies_by_difficulty (attribute) ? " · " : ", ", words);
}

char *
cw_attribute_label_with_unit (const CwAttribute *attribute, const char *label)
{
  const char *unit = attribute->type == CW_TYPE_CHANCE ? "%" : attribute->unit;

  /* Translators: an attribute and its unit, as in "Time (s)". */
  return unit ? g_strdup_printf (_ ("%s (%s)"), label, _ (unit)) : g_strdup (label);
}
