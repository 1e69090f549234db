/* The format's tables, and what its reader and writer share. */
#include "formats/plist/cw-plist.h"

#include <glib/gi18n.h>

/* Actors stand two cells apart, so that rocks wall nothing in. */
constexpr int SPACING = 2;

const CwPlistClass cw_plist_classes[] = {
  { "BFGnat", "gnat" },
  { "BFRock", "rock" },
  { NULL },
};

const CwPlistKey cw_plist_keys[] = {
  { "blocksMovement", "passable", TRUE },
  { "moveSpeed", "move-speed" },
  { "turnFrequency", "turn-frequency" },
  { "turnSpeed", "turn-speed" },
  { NULL },
};

void
cw_plist_copy (CwXmlNode *to, const CwXmlNode *from, gboolean deep)
{
  for (guint i = 0; from->comments && i < from->comments->len; i++)
    {
      const CwXmlComment *comment = &g_array_index (from->comments, CwXmlComment, i);

      cw_xml_add_comment (
          to, deep || comment->place == CW_XML_INSTRUCTION ? comment->place : CW_XML_ABOVE,
          comment->text);
    }
  if (deep && !from->first)
    cw_xml_set_text (to, from->text);
  for (const CwXmlNode *child = from->first; deep && child; child = child->next)
    cw_plist_copy (cw_xml_add (to, child->name), child, TRUE);
}

/* It is as wide as any new level, because speeds are in level widths. */
CwLevel *
cw_plist_make_level (const CwPack *pack)
{
  const CwLevel *model = pack->kit->level_template;
  int per_row = model->width / SPACING;
  int height = MAX (model->height, ((int) pack->actors->len / per_row + 3) * SPACING);
  CwLevel *level = cw_level_new (model->name, model->width, height);
  CwPiece *map = cw_level_ensure_layer (level, CW_LAYER_MAP, pack->kit->empty);

  map[(height - SPACING) * level->width + level->width / 2] = cw_piece_new ("frog", NULL);
  for (int i = 0; i < (int) pack->actors->len; i++)
    map[(i / per_row * SPACING + 1) * level->width + i % per_row * SPACING + 1] =
        cw_piece_new (((const CwActor *) pack->actors->pdata[i])->id, NULL);
  return level;
}

static const char *const extensions[] = { ".plist", ".xml", NULL };

static gboolean
recognise (const char *text)
{
  return strstr (text, "<plist") != NULL;
}

const CwFormat cw_format_plist = {
  .id = "plist",
  .label = N_ ("Bullfrog actor definitions"),
  .extensions = extensions,
  .kit = "bullfrog",
  .recognise = recognise,
  .read = cw_plist_read,
  .write = cw_plist_write,
  .find_losses = cw_plist_find_losses,
};
