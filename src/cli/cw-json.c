/* JSON for the commands, through JSON-GLib. */
#include "cli/cw-json.h"

#include <stdio.h>

void
cw_json_add_text (JsonBuilder *json, const char *name, const char *text)
{
  json_builder_add_string_value (json_builder_set_member_name (json, name), text);
}

void
cw_json_add_int (JsonBuilder *json, const char *name, gint64 number)
{
  json_builder_add_int_value (json_builder_set_member_name (json, name), number);
}

void
cw_json_begin_array (JsonBuilder *json, const char *name)
{
  json_builder_begin_array (json_builder_set_member_name (json, name));
}

void
cw_json_print (JsonBuilder *json)
{
  g_autoptr (JsonNode) root = json_builder_get_root (json);
  g_autofree char *text = json_to_string (root, FALSE);
  g_autoptr (GString) whole = g_string_new (text);

  /* JSON-GLib 1.6 leaves this one control character as it is. */
  g_string_replace (whole, "\x1f", "\\u001f", 0);
  puts (whole->str);
}
