/* Writing a BDCFF file: its frame and its properties. Every cave states all that it needs, as
 * GDash warns of, or crashes on, some defaults in [game]. */
#include "formats/bdcff/cw-bdcff-writer.h"

#include "formats/bdcff/cw-bdcff.h"

static gboolean
is_default (const CwBdcffProperties *properties, int first)
{
  return memcmp (properties->of[first], cw_bdcff_defaults ()->of[first],
                 (cw_bdcff_key_end (first) - first) * sizeof (CwBdcffNumbers))
         == 0;
}

static void
write_property (CwBdcffScribe *scribe, const CwBdcffProperties *properties, int first)
{
  const CwBdcffField *key = &cw_bdcff_fields[first];
  int area = properties->of[CW_BDCFF_WIDTH][0] * properties->of[CW_BDCFF_HEIGHT][0];
  GString *text = scribe->text;

  if (key->flags & CW_BDCFF_EFFECT)
    {
      cw_bdcff_write_comments (scribe, "Effect");
      g_string_append (text, "Effect=");
    }
  g_string_append (text, key->key);
  g_string_append_c (text, key->flags & CW_BDCFF_EFFECT ? ' ' : '=');
  for (int i = first, end = cw_bdcff_key_end (first); i < end; i++)
    {
      const CwBdcffField *field = &cw_bdcff_fields[i];
      int n_words = field->flags & CW_BDCFF_PER_DIFFICULTY ? CW_MAX_DIFFICULTIES : 1;

      for (int difficulty = 0; difficulty < n_words; difficulty++)
        {
          cw_bdcff_append_word (text, field, area, properties->of[i][difficulty]);
          g_string_append_c (text, ' ');
        }
    }
  text->str[text->len - 1] = '\n';
}

/* Which of its two permeabilities a cave gives is what says whether its slime is predictable. */
static void
choose_slime_keys (const CwBdcffProperties *properties, gboolean *wanted)
{
  int chance = cw_bdcff_find_key ("SlimePermeability");
  int mask = cw_bdcff_find_key ("SlimePermeabilityC64");
  gboolean predictable = properties->of[cw_bdcff_find_key (CW_BDCFF_PREDICTABLE_SLIME)][0];

  wanted[chance] |= !predictable;
  wanted[mask] = predictable && (wanted[mask] || wanted[chance]);
}

static void
write_properties (CwBdcffScribe *scribe, const CwBdcffProperties *properties, CwBdcffPlace place)
{
  CwBdcffFlags pack_only = place == CW_BDCFF_IN_GAME ? CW_BDCFF_PACK_ONLY : 0;
  gboolean wanted[CW_BDCFF_MAX_FIELDS] = { FALSE };

  for (int i = 0; i < cw_bdcff_n_fields; i = cw_bdcff_key_end (i))
    wanted[i] = (cw_bdcff_fields[i].flags & CW_BDCFF_ALWAYS) || !is_default (properties, i);
  choose_slime_keys (properties, wanted);
  for (int i = 0; i < cw_bdcff_n_fields; i = cw_bdcff_key_end (i))
    if ((cw_bdcff_fields[i].flags & (CW_BDCFF_PACK_ONLY | CW_BDCFF_NO_KEY)) == pack_only)
      {
        cw_bdcff_write_comments (scribe, cw_bdcff_fields[i].key);
        if (wanted[i])
          write_property (scribe, properties, i);
      }
}

gboolean
cw_bdcff_has_selectable_cave (const CwBdcffMapping *mapping)
{
  CwBdcffProperties properties;

  for (guint i = 0; i < mapping->pack->levels->len; i++)
    {
      cw_bdcff_mapping_resolve (mapping, cw_pack_level (mapping->pack, i), &properties);
      if (properties.of[cw_bdcff_find_key ("Selectable")][0])
        return TRUE;
    }
  return FALSE;
}

static void
write_cave (GString *text, const CwBdcffMapping *mapping, const CwBdcffCodes *codes,
            const CwLevel *level)
{
  g_auto (CwBdcffScribe) scribe = cw_bdcff_scribe (text, &level->notes);
  CwBdcffProperties properties;

  cw_bdcff_mapping_resolve (mapping, level, &properties);
  if (level == cw_pack_level (mapping->pack, 0) && !cw_bdcff_has_selectable_cave (mapping))
    cw_bdcff_set_line (&properties, "Selectable=true");
  for (int axis = 0; axis < 2; axis++)
    properties.of[CW_BDCFF_VISIBLE_RIGHT + axis][0] =
        MIN (properties.of[CW_BDCFF_VISIBLE_RIGHT + axis][0],
             properties.of[CW_BDCFF_WIDTH + axis][0] - 1);

  cw_bdcff_write_tag (&scribe, "[cave]");
  cw_bdcff_write_texts (&scribe, CW_BDCFF_IN_CAVE, level->name);
  write_properties (&scribe, &properties, CW_BDCFF_IN_CAVE);
  cw_bdcff_write_unknown_keys (&scribe, CW_BDCFF_IN_CAVE, FALSE);
  cw_bdcff_write_cells (&scribe, codes, level);
  cw_bdcff_write_stray_comments (&scribe, (const char *const[]){ "[highscore]", "[/cave]", NULL });
  cw_bdcff_write_scores (&scribe);
  cw_bdcff_write_runs (text, mapping->pack, level);
  cw_bdcff_write_tag (&scribe, "[/cave]");
  g_string_append_c (text, '\n');
}

static gboolean
keeps_levels_key (const CwNotes *notes)
{
  for (guint i = 0; i < notes->foreign->len; i++)
    {
      const CwForeign *foreign = &g_array_index (notes->foreign, CwForeign, i);
      CwBdcffWord key;

      if (cw_bdcff_foreign_is (foreign, CW_BDCFF_KEY) && foreign->text && !foreign->anchor
          && cw_bdcff_split (foreign->text, key) && cw_bdcff_same_word (key, "Levels"))
        return TRUE;
    }
  return FALSE;
}

static void
write_head (CwBdcffScribe *scribe, const CwBdcffMapping *mapping, const CwBdcffCodes *codes)
{
  static const char *const later[] = { "[highscore]",       "[/game]", "[/BDCFF]",
                                       CW_BDCFF_END_ANCHOR, "[cave]",  NULL };
  const CwPack *pack = mapping->pack;

  cw_bdcff_write_tag (scribe, "[BDCFF]");
  cw_bdcff_write_key (scribe, "Version", "0.5");
  cw_bdcff_write_unknown_keys (scribe, CW_BDCFF_IN_GAME, TRUE);
  cw_bdcff_write_comments (scribe, "[mapcodes]");
  if (codes->lines->len)
    g_string_append_printf (scribe->text, "[mapcodes]\nLength=1\n%s[/mapcodes]\n",
                            codes->lines->str);
  cw_bdcff_write_tag (scribe, "[game]");
  cw_bdcff_write_texts (scribe, CW_BDCFF_IN_GAME, pack->name);
  cw_bdcff_write_number (scribe, "Caves", (gint32) pack->levels->len);
  if (!keeps_levels_key (&pack->notes))
    cw_bdcff_write_number (scribe, "Levels", CW_MAX_DIFFICULTIES);
  write_properties (scribe, &mapping->of_pack, CW_BDCFF_IN_GAME);
  cw_bdcff_write_unknown_keys (scribe, CW_BDCFF_IN_GAME, FALSE);
  cw_bdcff_write_stray_comments (scribe, later);
  cw_bdcff_write_scores (scribe);
  cw_bdcff_write_comments (scribe, "[cave]");
}

gboolean
cw_bdcff_write (const CwPack *pack, const char *path, GString *text, GError **error)
{
  g_autoptr (CwBdcffMapping) mapping = cw_bdcff_mapping_new (pack);
  g_auto (CwBdcffCodes) codes = cw_bdcff_choose_codes (pack);
  g_auto (CwBdcffScribe) scribe = cw_bdcff_scribe (text, &pack->notes);

  write_head (&scribe, mapping, &codes);
  for (guint i = 0; i < pack->levels->len; i++)
    write_cave (text, mapping, &codes, cw_pack_level (pack, i));
  cw_bdcff_write_tag (&scribe, "[/game]");
  cw_bdcff_write_tag (&scribe, "[/BDCFF]");
  cw_bdcff_write_comments (&scribe, CW_BDCFF_END_ANCHOR);
  return TRUE;
}
