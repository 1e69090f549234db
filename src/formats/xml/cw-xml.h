/* Cavewright's own format, as docs/file-format.md describes it. */
#pragma once

#include "formats/cw-format.h"

extern const CwFormat cw_format_xml;

CwPack *cw_xml_read_pack (const CwSource *source, GError **error);
/* A kit file that cannot be found beside @path is embedded, so that the pack still loads. */
gboolean cw_xml_write_pack (const CwPack *pack, const char *path, GString *text, GError **error);

/* Reads the resource @name, without validating it: see cw_kits_get ().
 * Returns: (transfer full) */
CwKit *cw_xml_load_built_in_kit (const CwRegistry *registry, const char *name, GError **error);

/* Reads the kit file that the pack at @pack_path calls @name. Returns: (transfer full) */
CwKit *cw_xml_load_kit (const CwRegistry *registry, const char *pack_path, const char *name,
                        GError **error);

/* Returns: (transfer full): a kit file that stands alone. See cw_kit_new_from_pack (). */
char *cw_xml_write_kit (const CwKit *kit);

/* Returns: (transfer full): the <actor> or <rule> element. */
char *cw_xml_write_actor (const CwPack *pack, const CwActor *actor);
/* Reads such an element, and checks it as if it were one of the pack's own actors.
 * Returns: (transfer full): the actor; or NULL, with @line set and an @error with no location. */
CwActor *cw_xml_read_actor (const CwPack *pack, const char *text, int *line, GError **error);
