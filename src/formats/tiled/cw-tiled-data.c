/* Decoding the tiles of one layer of a Tiled map. */
#include "base/cw-error.h"
#include "formats/tiled/cw-tiled.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#define BLANKS " \t\r\n"

static gboolean
parse_number (const char **text, guint32 *number)
{
  char *end = NULL;

  *text += strspn (*text, BLANKS);
  if (!g_ascii_isdigit (**text))
    return FALSE;
  guint64 value = g_ascii_strtoull (*text, &end, 10);

  *number = (guint32) value;
  *text = end + strspn (end, BLANKS);
  return value <= G_MAXUINT32;
}

static gboolean
decode_csv (const char *text, guint32 *tiles, gsize n_cells)
{
  for (gsize i = 0; i < n_cells; i++)
    {
      if (i > 0 && *text++ != ',')
        return FALSE;
      if (!parse_number (&text, &tiles[i]))
        return FALSE;
    }
  return *text == '\0';
}

static gboolean
decode_elements (const CwXmlNode *data, guint32 *tiles, gsize n_cells)
{
  const CwXmlNode *tile = data->first;

  for (gsize i = 0; i < n_cells; i++, tile = tile->next)
    if (!tile || !decode_csv (cw_xml_get_or (tile, "gid", "0"), &tiles[i], 1))
      return FALSE;
  return !tile;
}

/* Inflating stops when @tiles is full, so a small file cannot ask for much memory. */
static gboolean
decode_base64 (const char *text, const char *compression, guint32 *tiles, gsize n_cells)
{
  gsize length = 0;
  g_autofree guchar *bytes = g_base64_decode (text, &length);
  gsize size = n_cells * sizeof *tiles;

  if (*compression && length > 0)
    {
      g_autoptr (GZlibDecompressor) inflater = g_zlib_decompressor_new (
          g_str_equal (compression, "gzip") ? G_ZLIB_COMPRESSOR_FORMAT_GZIP
                                            : G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
      gsize n_read = 0;

      if (g_converter_convert (G_CONVERTER (inflater), bytes, length, tiles, size,
                               G_CONVERTER_INPUT_AT_END, &n_read, &length, NULL)
          != G_CONVERTER_FINISHED)
        return FALSE;
    }
  else if (length == size)
    memcpy (tiles, bytes, size);
  for (gsize i = 0; i < n_cells; i++)
    tiles[i] = GUINT32_FROM_LE (tiles[i]);
  return length == size;
}

guint32 *
cw_tiled_decode (const CwXmlNode *data, gsize n_cells, GError **error)
{
  static const char *const compressions[] = { "", "gzip", "zlib", NULL };
  const char *encoding = cw_xml_get_or (data, "encoding", "");
  const char *compression = cw_xml_get_or (data, "compression", "");
  g_autofree guint32 *tiles = g_new0 (guint32, n_cells);
  gboolean whole = FALSE;

  if (!g_strv_contains (compressions, compression))
    {
      cw_fail (error, CW_ERROR_INVALID,
               _ ("tiles compressed with “%s” cannot be read; in Tiled's map properties, choose "
                  "another tile layer format"),
               compression);
      return NULL;
    }
  if (g_str_equal (encoding, "csv"))
    whole = decode_csv (data->text, tiles, n_cells);
  else if (g_str_equal (encoding, "base64"))
    whole = decode_base64 (data->text, compression, tiles, n_cells);
  else if (!*encoding)
    whole = decode_elements (data, tiles, n_cells);
  if (whole)
    return g_steal_pointer (&tiles);
  cw_fail (error, CW_ERROR_INVALID, _ ("the layer's tiles are damaged, or do not match its size"));
  return NULL;
}
