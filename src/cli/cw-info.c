/* The info command: what a pack holds. */
#include "cli/cw-cli.h"
#include "cli/cw-json.h"

static gboolean as_json;

static void
add_details (JsonBuilder *json, const CwNotes *notes)
{
  json_builder_begin_object (json_builder_set_member_name (json, "details"));
  for (guint i = 0; i < notes->details->len; i++)
    cw_json_add_text (json, cw_settings_at (notes->details, i)->name,
                      cw_settings_at (notes->details, i)->value);
  json_builder_end_object (json);
}

static void
print_json (const CwPack *pack)
{
  g_autoptr (JsonBuilder) json = json_builder_begin_object (json_builder_new ());

  cw_json_add_text (json, "name", pack->name);
  cw_json_add_text (json, "kit", pack->kit->id);
  cw_json_add_int (json, "difficulties", pack->kit->difficulties);
  add_details (json, &pack->notes);
  cw_json_begin_array (json, "actors");
  for (guint i = 0; i < pack->actors->len; i++)
    json_builder_add_string_value (json, ((const CwActor *) pack->actors->pdata[i])->id);
  json_builder_end_array (json);
  cw_json_begin_array (json, "levels");
  for (guint i = 0; i < pack->levels->len; i++)
    {
      const CwLevel *level = cw_pack_level (pack, i);

      json_builder_begin_object (json);
      cw_json_add_int (json, "level", i + 1);
      cw_json_add_text (json, "name", level->name);
      cw_json_add_int (json, "width", level->width);
      cw_json_add_int (json, "height", level->height);
      cw_json_add_int (json, "shapes", level->shapes->len);
      cw_json_add_int (json, "runs", level->runs->len);
      add_details (json, &level->notes);
      json_builder_end_object (json);
    }
  cw_json_print (json_builder_end_object (json_builder_end_array (json)));
}

static void
print_table (const CwPack *pack)
{
  const char *author = cw_notes_get_detail (&pack->notes, "author");

  cw_cli_print (stdout, _ ("Name: %s"), pack->name);
  if (author)
    cw_cli_print (stdout, _ ("Author: %s"), author);
  cw_cli_print (stdout, _ ("Kit: %s"), pack->kit->id);
  cw_cli_print (stdout, _ ("Actors of its own: %u"), pack->actors->len);
  cw_cli_print (stdout, _ ("Levels: %u"), pack->levels->len);
  cw_cli_print (stdout, "\n%s", _ ("Level     Size      Shapes  Runs  Name"));
  for (guint i = 0; i < pack->levels->len; i++)
    {
      const CwLevel *level = cw_pack_level (pack, i);

      cw_cli_print (stdout, "%5u  %4d × %-4d  %6u  %4u  %s", i + 1, level->width, level->height,
                    level->shapes->len, level->runs->len, level->name);
    }
}

static CwExit
run (char **operands, GError **error)
{
  g_autoptr (CwPack) pack = cw_cli_load (operands[0], error);

  if (!pack)
    return CW_EXIT_BAD_INPUT;
  (as_json ? print_json : print_table) (pack);
  return CW_EXIT_DONE;
}

static const GOptionEntry options[] = {
  { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print one JSON object") },
  { NULL },
};

const CwCommand cw_info_command = {
  .name = "info",
  .operands = "PACK",
  .summary = N_ ("List a pack's levels"),
  .options = options,
  .run = run,
};
