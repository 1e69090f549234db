/* Short ways to add a member to a JSON object, and printing the result. */
#pragma once

#include <json-glib/json-glib.h>

void cw_json_add_text (JsonBuilder *json, const char *name, const char *text);
void cw_json_add_int (JsonBuilder *json, const char *name, gint64 number);
void cw_json_begin_array (JsonBuilder *json, const char *name);
void cw_json_print (JsonBuilder *json);
