/* Finding what of a pack BDCFF cannot hold. cw-bdcff-compare.c does so for attribute values. */
#include "formats/bdcff/cw-bdcff-losses.h"

#include "formats/bdcff/cw-bdcff-elements.h"
#include "formats/bdcff/cw-bdcff-objects.h"
#include "formats/bdcff/cw-bdcff-writer.h"

#include <glib/gi18n.h>

constexpr int GDASH_MAX_FILE_BYTES = 2 * 1024 * 1024;

/* The level being examined. */
typedef struct
{
  GArray *losses;
  int index;
  const CwLevel *level;
  CwBdcffProperties properties;
  GHashTable *placed; /* a set of pieces */
} Cave;

static void
add_layer (Cave *cave, const CwPiece *layer)
{
  /* Nearly every cell repeats a recent one, and this is far cheaper than the set. */
  CwPiece recent[64] = { CW_NO_PIECE };

  for (int i = 0; layer && i < cave->level->width * cave->level->height; i++)
    if (layer[i] != CW_NO_PIECE && recent[layer[i] % G_N_ELEMENTS (recent)] != layer[i])
      {
        recent[layer[i] % G_N_ELEMENTS (recent)] = layer[i];
        g_hash_table_add (cave->placed, GUINT_TO_POINTER (layer[i]));
      }
}

static gboolean
layer_holds (const CwLevel *level, CwLayer layer, CwPiece piece, gboolean or_any_other)
{
  for (int i = 0; level->layers[layer] && i < level->width * level->height; i++)
    if ((level->layers[layer][i] == piece) != or_any_other)
      return TRUE;
  return FALSE;
}

static gboolean
ground_may_hold (const Cave *cave, CwPiece piece)
{
  for (int i = 0; i < cw_bdcff_n_fields && !cave->level->layers[CW_LAYER_MAP]; i++)
    if (cw_bdcff_fields[i].type == CW_BDCFF_ELEMENT && (CwPiece) cave->properties.of[i][0] == piece
        && g_str_equal (cw_bdcff_fields[i].actor, "ground"))
      return TRUE;
  return layer_holds (cave->level, CW_LAYER_MAP, piece, FALSE);
}

/* BDCFF has one word, NONE, for our actor that is nothing and for no piece at all. To draw it is
 * to draw no piece, and to seek it is to seek the actor; a copy leaves out just that actor. */
static gboolean
confuses_none (const Cave *cave, const CwShape *shape, const CwAttribute *attribute)
{
  const CwBdcffObject *object = cw_bdcff_object_of_shape (shape);
  CwPiece piece = (CwPiece) *cw_shape_field (shape, attribute);
  CwPiece none = cw_bdcff_none ();
  gboolean is_sought = shape->kind == &cw_copy_shape;

  for (guint i = 0; object->arguments[i]; i++)
    is_sought |=
        object->arguments[i] == CW_BDCFF_SOUGHT && cw_bdcff_argument (object, i) == attribute;
  return is_sought ? piece == CW_NO_PIECE && ground_may_hold (cave, none) : piece == none;
}

static void
examine_shape (Cave *cave, const CwShape *shape, guint number)
{
  CwPiece none = cw_bdcff_none ();
  gboolean fits =
      shape->kind != &cw_copy_shape || shape->other == CW_NO_PIECE || shape->other == none;

  if (!cw_bdcff_has_object (shape))
    {
      cw_losses_add (cave->losses, cave->index, NULL, !cw_bdcff_object_of_shape (shape),
                     _ ("shape %u (%s) has no object that GDash can draw"), number,
                     _ (shape->kind->label));
      return;
    }
  for (const CwAttribute *attribute = shape->kind->attributes; attribute->name; attribute++)
    if (attribute->type == CW_TYPE_ACTOR)
      {
        CwPiece piece = (CwPiece) *cw_shape_field (shape, attribute);

        if (piece != CW_NO_PIECE)
          g_hash_table_add (cave->placed, GUINT_TO_POINTER (piece));
        if (piece == CW_NO_PIECE || piece == none)
          fits &= !confuses_none (cave, shape, attribute);
      }
  if (!fits)
    cw_losses_add (cave->losses, cave->index, NULL, TRUE,
                   _ ("shape %u (%s) would draw other cells in BDCFF"), number,
                   _ (shape->kind->label));
}

static int
compare_pieces (gconstpointer a, gconstpointer b)
{
  return strcmp (cw_piece_text (GPOINTER_TO_UINT (a)), cw_piece_text (GPOINTER_TO_UINT (b)));
}

static void
examine_pieces (Cave *cave)
{
  g_autoptr (GList) unnamed = NULL;
  const char *previous = NULL;
  GHashTableIter iter;
  gpointer piece;

  for (g_hash_table_iter_init (&iter, cave->placed); g_hash_table_iter_next (&iter, &piece, NULL);)
    if (!cw_bdcff_element_name (GPOINTER_TO_UINT (piece)))
      unnamed = g_list_prepend (unnamed, piece);
  unnamed = g_list_sort (unnamed, compare_pieces);
  for (const GList *link = unnamed; link; link = link->next)
    {
      const CwPieceInfo *info = cw_piece_info (GPOINTER_TO_UINT (link->data));
      gboolean has_element =
          cw_bdcff_element_name (cw_piece_without_values (GPOINTER_TO_UINT (link->data))) != NULL;

      if (info->actor != previous)
        cw_losses_add (cave->losses, cave->index, info->actor, TRUE,
                       has_element ? _ ("BDCFF cannot give a placed actor its own values: “%s”")
                                   : _ ("BDCFF has no element for “%s”"),
                       info->text);
      previous = info->actor;
    }
}

static void
examine_cells (Cave *cave)
{
  const CwLevel *level = cave->level;
  CwPiece none = cw_bdcff_none ();

  add_layer (cave, level->layers[CW_LAYER_MAP]);
  add_layer (cave, level->layers[CW_LAYER_PAINT]);
  for (guint i = 0; i < level->shapes->len; i++)
    examine_shape (cave, &g_array_index (level->shapes, CwShape, i), i + 1);
  examine_pieces (cave);
  if (layer_holds (level, CW_LAYER_FLOOR, CW_NO_PIECE, TRUE))
    cw_losses_add (cave->losses, cave->index, NULL, TRUE, _ ("BDCFF has no floor layer"));
  if (!cw_level_paints_on_map (level) && layer_holds (level, CW_LAYER_PAINT, none, FALSE))
    cw_losses_add (cave->losses, cave->index, cw_piece_info (none)->actor, TRUE,
                   _ ("BDCFF can hold “%s” only in a map"), cw_piece_text (none));
}

/* Neither of these changes play: an amoeba that fills its cave is enclosed before it is too big,
 * and unpredictable slime has no use for a mask. */
static void
examine_properties (const Cave *cave)
{
  const CwBdcffProperties *defaults = cw_bdcff_defaults ();
  const CwBdcffProperties *properties = &cave->properties;
  int area = cave->level->width * cave->level->height;
  int mask = cw_bdcff_find_key ("SlimePermeabilityC64");

  for (int i = 0; i < cw_bdcff_n_fields; i++)
    {
      const CwBdcffField *field = &cw_bdcff_fields[i];
      gboolean too_large = FALSE;

      for (int j = 0; field->type == CW_BDCFF_RATIO && j < CW_MAX_DIFFICULTIES; j++)
        too_large |= properties->of[i][j] > area;
      if (too_large && !cw_bdcff_numbers_equal (properties->of[i], defaults->of[i]))
        cw_losses_add (cave->losses, cave->index, g_intern_static_string (field->actor), FALSE,
                       _ ("%s of “%s” is lowered to the level's %d cells, which plays the same"),
                       field->attribute, field->actor, area);
    }
  if (!properties->of[cw_bdcff_find_key (CW_BDCFF_PREDICTABLE_SLIME)][0]
      && !cw_bdcff_numbers_equal (properties->of[mask], defaults->of[mask]))
    cw_losses_add (cave->losses, cave->index, g_intern_static_string (cw_bdcff_fields[mask].actor),
                   FALSE, _ ("BDCFF has no place for the unused mask of unpredictable slime"));
}

static void
examine_text (GArray *losses, int index, CwBdcffPlace place, const char *detail, const char *text)
{
  const CwBdcffText *key = cw_bdcff_texts;

  while (key->key && !((key->places & place) && g_strcmp0 (key->detail, detail) == 0))
    key++;
  if (!key->key)
    cw_losses_add (losses, index, NULL, FALSE, _ ("BDCFF has no key for the detail “%s”"), detail);
  else if (!key->escaped && text && strpbrk (text, "\r\n"))
    cw_losses_add (losses, index, NULL, FALSE, _ ("BDCFF's %s holds one line, so lines are joined"),
                   key->key);
}

static void
examine_notes (GArray *losses, int index, CwBdcffPlace place, const char *name,
               const CwNotes *notes)
{
  examine_text (losses, index, place, NULL, name);
  for (guint i = 0; i < notes->details->len; i++)
    examine_text (losses, index, place, cw_settings_at (notes->details, i)->name,
                  cw_settings_at (notes->details, i)->value);
  for (guint i = 0; i < notes->foreign->len; i++)
    {
      const char *format = g_array_index (notes->foreign, CwForeign, i).format;

      if (!g_str_equal (format, CW_BDCFF_ID))
        {
          cw_losses_add (losses, index, NULL, FALSE,
                         _ ("BDCFF has no place for comments and notes of the format “%s”"),
                         format);
          return;
        }
    }
}

static void
examine_extras (const Cave *cave)
{
  const CwLevel *level = cave->level;

  examine_notes (cave->losses, cave->index, CW_BDCFF_IN_CAVE, level->name, &level->notes);
  if (level->requirements->len)
    cw_losses_add (cave->losses, cave->index, NULL, FALSE,
                   _ ("BDCFF has no place for constraints"));
  for (guint i = 0; i < level->runs->len; i++)
    {
      const CwRun *run = level->runs->pdata[i];

      if (cw_bdcff_can_write_run (run))
        examine_notes (cave->losses, cave->index, CW_BDCFF_IN_REPLAY, run->name, &run->notes);
      else
        cw_losses_add (cave->losses, cave->index, NULL, FALSE,
                       _ ("BDCFF has no place for run %u, which is for two players"), i + 1);
    }
}

static void
examine_definitions (const CwPack *pack, const GPtrArray *actors, GArray *losses)
{
  for (guint i = 0; i < actors->len; i++)
    {
      const CwActor *actor = actors->pdata[i];
      const CwClass *klass = cw_pack_get_class (pack, actor, NULL);

      if (cw_actors_find (pack->kit->actors, actor->id))
        cw_losses_add (losses, -1, actor->id, FALSE,
                       _ ("BDCFF cannot hold the pack's own name and sprites for “%s”"), actor->id);
      else if (klass && klass->kind == CW_CLASS_RULE)
        cw_losses_add (losses, -1, actor->id, TRUE, _ ("BDCFF has no rule “%s”"), actor->id);
      else
        cw_losses_add (losses, -1, actor->id, FALSE,
                       _ ("BDCFF cannot hold the definition of the actor “%s”"), actor->id);
    }
}

static gsize
count_note_bytes (const CwNotes *notes)
{
  gsize n_bytes = 0;

  for (guint i = 0; i < notes->details->len; i++)
    n_bytes += strlen (cw_settings_at (notes->details, i)->value);
  for (guint i = 0; i < notes->foreign->len; i++)
    if (g_array_index (notes->foreign, CwForeign, i).text)
      n_bytes += strlen (g_array_index (notes->foreign, CwForeign, i).text);
  return n_bytes;
}

/* A generous guess, so that only a pack that comes near the limit is written to find out. */
static gboolean
is_too_large_for_gdash (const CwPack *pack)
{
  const gsize line_bytes = 64;
  gsize guess = 2 * count_note_bytes (&pack->notes);

  for (guint i = 0; i < pack->levels->len; i++)
    {
      const CwLevel *level = cw_pack_level (pack, i);
      gsize area = (gsize) level->width * level->height;

      guess += area * (level->layers[CW_LAYER_PAINT] && !cw_level_paints_on_map (level) ? 32 : 2);
      guess += line_bytes * (10 + level->shapes->len + level->settings->len + pack->settings->len);
      guess += 2 * count_note_bytes (&level->notes);
      for (guint j = 0; j < level->runs->len; j++)
        guess += 4 * line_bytes + strlen (((const CwRun *) level->runs->pdata[j])->moves);
    }
  if (guess <= GDASH_MAX_FILE_BYTES)
    return FALSE;

  g_autoptr (GString) text = g_string_new (NULL);
  return cw_bdcff_write (pack, NULL, text, NULL) && text->len > GDASH_MAX_FILE_BYTES;
}

static void
examine_pack (const CwPack *pack, GArray *losses)
{
  examine_notes (losses, -1, CW_BDCFF_IN_GAME, pack->name, &pack->notes);
  examine_definitions (pack, pack->imported, losses);
  examine_definitions (pack, pack->actors, losses);
  if (pack->requirements->len)
    cw_losses_add (losses, -1, NULL, FALSE, _ ("BDCFF has no place for constraints"));
  if (pack->levels->len == 0)
    cw_losses_add (losses, -1, NULL, TRUE, _ ("a BDCFF file must have at least one cave"));
  if (is_too_large_for_gdash (pack))
    cw_losses_add (losses, -1, NULL, FALSE,
                   _ ("GDash opens no file over 2 MiB; split the pack to play it there"));
}

void
cw_bdcff_find_losses (const CwPack *pack, GArray *losses)
{
  g_autoptr (CwBdcffMapping) mapping = cw_bdcff_mapping_new (pack);
  g_autoptr (CwBdcffComparer) comparer = cw_bdcff_comparer_new (mapping, losses);
  g_autoptr (GHashTable) placed = g_hash_table_new (NULL, NULL);
  Cave cave = { .losses = losses, .placed = placed };

  examine_pack (pack, losses);
  if (pack->levels->len && !cw_bdcff_has_selectable_cave (mapping))
    cw_losses_add (losses, 0, NULL, FALSE,
                   _ ("GDash needs a cave to start from, so this one is made selectable"));
  for (; cave.index < (int) pack->levels->len; cave.index++)
    {
      cave.level = cw_pack_level (pack, cave.index);
      g_hash_table_remove_all (placed);
      cw_bdcff_mapping_resolve (mapping, cave.level, &cave.properties);
      examine_cells (&cave);
      examine_properties (&cave);
      cw_bdcff_compare_level (comparer, cave.index, &cave.properties, placed);
      examine_extras (&cave);
    }
}
