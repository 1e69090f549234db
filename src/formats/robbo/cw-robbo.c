/* The GNU Robbo format's entry in the table, and its tags. */
#include "formats/robbo/cw-robbo.h"

#include "formats/cw-lines.h"

#include <glib/gi18n.h>

const char *const cw_robbo_tags[CW_TAG_UNKNOWN] = {
  "[name]", "[notes]",  "[last_level]", "[default_level_colour]", "[level]", "[colour]",
  "[size]", "[screws]", "[author]",     "[level_notes]",          "[data]",  "[additional]",
  "[end]",
};

CwRobboTag
cw_robbo_parse_tag (const char *line)
{
  const char *start = cw_skip_blanks (line);

  if (*start != '[')
    return CW_TAG_NONE;

  const char *name = cw_skip_blanks (start + 1);
  gsize length = strspn (name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_");
  const char *end = cw_skip_blanks (name + length);

  /* Prose may mention a tag, so an indented one must stand alone. */
  if (length == 0 || *end != ']' || (start != line && end[1]))
    return CW_TAG_NONE;
  for (CwRobboTag tag = 0; tag < CW_TAG_UNKNOWN; tag++)
    if (g_ascii_strncasecmp (name, cw_robbo_tags[tag] + 1, length) == 0
        && cw_robbo_tags[tag][length + 1] == ']')
      return tag;
  return CW_TAG_UNKNOWN;
}

gboolean
cw_robbo_is_tag (const char *line)
{
  return cw_robbo_parse_tag (line) != CW_TAG_NONE;
}

gboolean
cw_robbo_is_known_tag (const char *line)
{
  return cw_robbo_parse_tag (line) < CW_TAG_UNKNOWN;
}

gboolean
cw_robbo_is_junk_quota (gint64 quota, gint64 placed)
{
  return quota > placed && quota % 100 == placed;
}

static gboolean
recognise (const char *text)
{
  return strcasestr (text, cw_robbo_tags[CW_TAG_LEVEL])
         && strcasestr (text, cw_robbo_tags[CW_TAG_DATA]);
}

static const char *const extensions[] = { ".dat", NULL };

const CwFormat cw_format_robbo = {
  .id = CW_ROBBO,
  .label = N_ ("GNU Robbo pack"),
  .extensions = extensions,
  .kit = CW_ROBBO,
  .recognise = recognise,
  .spells_cells = TRUE,
  .read = cw_robbo_read,
  .write = cw_robbo_write,
  .find_losses = cw_robbo_find_losses,
};
