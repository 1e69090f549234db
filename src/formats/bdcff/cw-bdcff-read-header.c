/* Reading the keys of [BDCFF] and [game], which speak of the whole pack. */
#include "formats/bdcff/cw-bdcff-reader.h"

#include <glib/gi18n.h>

void
cw_bdcff_read_game_key (CwBdcffReader *reader, const CwBdcffLine *line, const char *key,
                        const char *value)
{
  CwNotes *notes = &reader->pack->notes;
  gboolean counts_caves = cw_bdcff_same_word (key, "Caves");

  /* The writer counts the caves itself, and says that there are five levels unless told not to. */
  if (counts_caves || cw_bdcff_same_word (key, "Levels"))
    {
      cw_bdcff_anchor (reader, notes, key);
      if (!counts_caves && g_ascii_strtoll (value, NULL, 10) != CW_MAX_DIFFICULTIES)
        cw_bdcff_add_foreign_line (notes, CW_BDCFF_KEY, NULL, line->text);
    }
  else if (!cw_bdcff_read_note (reader, line, CW_BDCFF_IN_GAME, notes, &reader->pack->name))
    g_array_append_val (reader->defaults, *line);
}

void
cw_bdcff_read_header_key (CwBdcffReader *reader, const CwBdcffLine *line, const char *key,
                          const char *value)
{
  cw_bdcff_anchor (reader, &reader->pack->notes, key);
  if (cw_bdcff_same_word (key, "Version"))
    {
      cw_bdcff_take_word (&value, reader->version);
      if (!g_str_equal (reader->version, "0.5") && !g_str_equal (reader->version, "0.32"))
        cw_bdcff_doubt (reader, line, _ ("version “%s” is unknown, and is read as 0.5"),
                        reader->version);
    }
  else if (cw_bdcff_same_word (key, "Engine"))
    g_array_prepend_val (reader->defaults, *line);
  else if (cw_bdcff_is_known_key (key, CW_BDCFF_IN_GAME))
    {
      cw_bdcff_warn (reader, line->number,
                     _ ("%s belongs inside [game], and is read as if it were"), key);
      cw_bdcff_read_game_key (reader, line, key, value);
    }
  else
    cw_bdcff_read_unknown_key (reader, line, key, &reader->pack->notes, "[BDCFF]");
}
