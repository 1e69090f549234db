/* Any sequence of commands undoes to the XML that it began with, and redoes to the XML that it
 * ended with. The sequences are seeded, and run in the real window so that every part of it has to
 * follow. "-m thorough" runs many more. */
#include "classes/cw-registry.h"
#include "editor/cw-ui.h"
#include "editor/tools/cw-selection.h"
#include "editor/tools/cw-shapes.h"
#include "engine/cw-layout.h"
#include "formats/cw-format.h"
#include "formats/cw-kits.h"
#include "model/cw-links.h"
#include "model/cw-values.h"
#include "model/edit/cw-new-actors.h"
#include "model/edit/cw-refactor.h"
#include "model/edit/cw-reshape.h"

constexpr int N_COMMANDS = 200;
constexpr int COMMANDS_PER_FRAME = 25;
constexpr int N_THOROUGH_SEEDS = 12;
constexpr int N_LEVELS_KEPT = 2;

typedef struct
{
  GRand *rand;
  CwWindow *window;
  CwDocument *document;
  GHashTable *texts; /* the XML, by revision */

  /* As they are before each command. */
  const CwPack *pack;
  const CwLevel *level;
  int index;
} Designer;

static int
below (const Designer *designer, guint limit)
{
  return g_rand_int_range (designer->rand, 0, (gint32) limit);
}

#define ANY(designer, array) ((array)[below (designer, G_N_ELEMENTS (array))])

static int
level_or_pack (const Designer *designer)
{
  return below (designer, 3) ? designer->index : CW_WHOLE_PACK;
}

static CwActor *
any_actor (const Designer *designer)
{
  g_autoptr (GPtrArray) actors = cw_pack_list_actors (designer->pack);

  return actors->pdata[below (designer, actors->len)];
}

static CwPiece
any_piece (const Designer *designer)
{
  const GPtrArray *own = designer->pack->actors;
  CwPiece piece;

  do
    {
      const CwActor *actor = own->len && below (designer, 2)
                                 ? own->pdata[below (designer, own->len)]
                                 : any_actor (designer);

      piece = cw_piece_new (actor->id, NULL);
    }
  while (!cw_pack_resolve_piece (designer->pack, &piece, NULL));
  return piece;
}

static void
use_tool (Designer *designer, const CwTool *tool)
{
  CwToolbox *toolbox = cw_window_get_toolbox (designer->window);
  CwToolKeys keys = below (designer, 4) ? 0 : below (designer, 4);

  cw_toolbox_set_tool (toolbox, tool);
  for (int n_points = 1 + below (designer, 3), i = 0; i < n_points; i++)
    {
      int x = below (designer, designer->level->width + 2) - 1;
      int y = below (designer, designer->level->height + 2) - 1;

      cw_toolbox_move (toolbox, x, y, keys);
      cw_toolbox_press (toolbox, NULL);
    }
  if (below (designer, 8))
    cw_toolbox_release (toolbox);
  else
    cw_toolbox_cancel (toolbox);
}

static guint
count (gconstpointer null_terminated)
{
  return g_strv_length ((char **) null_terminated);
}

static void
use_any_tool (Designer *designer)
{
  if (below (designer, 2))
    cw_document_set_brush (designer->document, any_piece (designer));
  use_tool (designer, cw_tools[below (designer, count (cw_tools))]);
}

static void
draw_shape (Designer *designer)
{
  g_object_set (cw_window_get_toolbox (designer->window), "shape-kind",
                cw_shape_kinds[below (designer, count (cw_shape_kinds))]->name, NULL);
  use_tool (designer, &cw_draw_shape_tool);
}

/* Those that need no answer from a dialog. */
static void
choose_from_menu (Designer *designer)
{
  static const char *const actions[] = {
    "add-level",
    "clear-level",
    "cut",
    "delete",
    "delete-level",
    "delete-shape",
    "difficulty(1)",
    "difficulty(3)",
    "duplicate-level",
    "duplicate-shape",
    "filled",
    "flip-across",
    "flip-down",
    "mirror-across",
    "mirror-down",
    "move-level(-1)",
    "move-level(1)",
    "move-shape(-1)",
    "move-shape(1)",
    "next-state",
    "select-all",
    "select-none",
    "step-level(-1)",
    "step-level(1)",
    "turn-anticlockwise",
    "turn-clockwise",
  };
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  g_action_parse_detailed_name (ANY (designer, actions), &name, &target, NULL);
  g_assert_true (g_action_group_has_action (G_ACTION_GROUP (designer->window), name));
  g_action_group_activate_action (G_ACTION_GROUP (designer->window), name, target);
}

static void
travel (Designer *designer)
{
  for (int n_steps = below (designer, 3); n_steps >= 0; n_steps--)
    cw_document_undo (designer->document);
  for (int n_steps = below (designer, 3); n_steps >= 0; n_steps--)
    cw_document_redo (designer->document);
}

static void
replace_all (Designer *designer)
{
  cw_selection_replace (designer->document, cw_document_get_brush (designer->document),
                        any_piece (designer));
}

static void
flatten (Designer *designer)
{
  cw_shapes_flatten (designer->document, below (designer, designer->level->shapes->len + 1));
}

static void
reshape (Designer *designer)
{
  g_autoptr (CwEdit) edit = cw_document_edit (designer->document, "Reshape");
  int width = 1 + below (designer, 20);
  int height = 1 + below (designer, 14);
  int step = below (designer, 5) - 2;

  if (below (designer, 2))
    cw_edit_resize_level (edit, designer->index, width, height, step, -step, width % 2);
  else
    cw_edit_shift_level (edit, designer->index, step, 1, width % 2);
}

static void
describe (Designer *designer)
{
  static const char *const texts[] = { "", "Ünï <&> \"code\"", "plain" };
  g_autoptr (CwEdit) edit = cw_document_edit (designer->document, "Describe");
  int level = level_or_pack (designer);

  cw_edit_rename (edit, level, ANY (designer, texts));
  cw_edit_set_detail (edit, level, "description", ANY (designer, texts));
}

static void
set_value (Designer *designer)
{
  static const char *const texts[] = { NULL, "1", "7", "true", "false", "#336699" };
  const char *id = any_actor (designer)->id;
  g_autoptr (CwValues) values = cw_values_new (designer->pack, NULL, cw_piece_new (id, NULL), NULL);
  const CwAttribute *attribute = values->values[below (designer, values->n_values)].attribute;
  const char *text = ANY (designer, texts);
  g_autoptr (CwEdit) edit = cw_document_edit (designer->document, "Set");

  if (!(attribute->flags & CW_ATTRIBUTE_FIXED)
      && (!text || cw_pack_check_value (designer->pack, attribute, text, NULL)))
    cw_edit_set_value (edit, level_or_pack (designer), id, NULL, attribute->name, text);
}

static void
change_runs (Designer *designer)
{
  g_autoptr (CwRun) run = cw_run_new (1, below (designer, 9), "r2 d");
  guint index = below (designer, designer->level->runs->len + 1);
  g_autoptr (CwEdit) edit = cw_document_edit (designer->document, "Run");

  cw_edit_put_run (edit, designer->index, index,
                   index < designer->level->runs->len && below (designer, 2) ? NULL : run);
}

static void
change_requirements (Designer *designer)
{
  int level = level_or_pack (designer);
  guint length =
      (level == CW_WHOLE_PACK ? designer->pack->requirements : designer->level->requirements)->len;
  guint index = below (designer, length + 1);
  g_autoptr (CwRequirement) requirement =
      cw_requirement_new (cw_requirement_kind_find ("solvable", NULL));
  g_autoptr (CwEdit) edit = cw_document_edit (designer->document, "Require");

  cw_edit_put_requirement (edit, level, index, index < length ? NULL : requirement);
}

static void
add_actor (Designer *designer)
{
  const CwActor *model =
      cw_pack_find_actor (designer->pack, cw_piece_info (any_piece (designer))->actor, NULL);
  g_autoptr (CwActor) actor =
      (below (designer, 2) ? cw_actor_new_extending : cw_actor_new_duplicate) (designer->pack,
                                                                               model, "Mine");
  g_autoptr (CwEdit) edit = cw_document_edit (designer->document, "Add Actor");

  cw_edit_redefine_actor (edit, actor, NULL);
}

static void
change_actor (Designer *designer)
{
  const char *id = cw_piece_info (any_piece (designer))->actor;
  g_autoptr (CwEdit) edit = cw_document_edit (designer->document, "Change Actor");

  if (cw_pack_find_original (designer->pack, id))
    return;
  if (below (designer, 2))
    cw_edit_rename_actor (edit, id, "Renamed");
  else
    cw_edit_delete_actor (edit, id, designer->pack->kit->empty);
}

static void
reload (Designer *designer)
{
  cw_document_reload (designer->document, cw_pack_extract (designer->pack, designer->level));
}

static void (*const commands[]) (Designer *) = {
  use_any_tool,     use_any_tool,
  use_any_tool,     use_any_tool,
  use_any_tool,     use_any_tool,
  choose_from_menu, choose_from_menu,
  choose_from_menu, choose_from_menu,
  choose_from_menu, draw_shape,
  draw_shape,       travel,
  replace_all,      flatten,
  reshape,          describe,
  set_value,        set_value,
  change_runs,      change_requirements,
  add_actor,        change_actor,
  reload,
};

static void
assert_canvas_is_current (CwDocument *document)
{
  const CwCanvas *shown = cw_document_get_canvas (document);
  g_autoptr (CwCanvas) fresh =
      cw_lay_out (cw_document_get_pack (document), cw_document_get_level (document),
                  cw_document_get_difficulty (document), cw_document_get_seed (document));

  g_assert_cmpmem (shown->cells, sizeof (CwPiece) * shown->width * shown->height, fresh->cells,
                   sizeof (CwPiece) * fresh->width * fresh->height);

  const GArray *links = cw_document_get_links (document);
  g_autoptr (GArray) found =
      cw_links_find (cw_document_get_pack (document), cw_document_get_level (document), fresh);
  g_assert_cmpmem (links->data, sizeof (CwLinkStop) * links->len, found->data,
                   sizeof (CwLinkStop) * found->len);
}

/* A revision that was seen before must have the XML that it had then; a new one must load. */
static void
check_revision (const Designer *designer)
{
  gpointer revision =
      GSIZE_TO_POINTER (cw_history_get_revision (cw_document_get_history (designer->document)));
  const char *known = g_hash_table_lookup (designer->texts, revision);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes =
      cw_pack_save_bytes (cw_document_get_pack (designer->document), "pack.xml", NULL, &error);

  g_assert_no_error (error);
  assert_canvas_is_current (designer->document);

  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  if (known)
    {
      g_assert_cmpstr (text, ==, known);
      return;
    }

  g_autoptr (CwPack) loaded = cw_pack_load_bytes (cw_registry (), "pack.xml", bytes, NULL, &error);
  g_assert_no_error (error);
  g_assert_nonnull (loaded);
  g_hash_table_insert (designer->texts, revision, g_steal_pointer (&text));
}

static void
design_and_take_back (Designer *designer)
{
  CwHistory *history = cw_document_get_history (designer->document);
  guint64 first = cw_history_get_revision (history);
  int n_steps = 0;

  check_revision (designer);
  for (int i = 0; i < N_COMMANDS; i++)
    {
      designer->pack = cw_document_get_pack (designer->document);
      designer->level = cw_document_get_level (designer->document);
      designer->index = cw_document_get_level_index (designer->document);
      ANY (designer, commands) (designer);
      check_revision (designer);
      if (i % COMMANDS_PER_FRAME == 0)
        cw_ui_settle ();
    }

  guint64 last = cw_history_get_revision (history);
  for (; cw_history_undo (history); n_steps++)
    check_revision (designer);
  g_assert_cmpuint (cw_history_get_revision (history), ==, first);
  g_assert_cmpint (n_steps, >, N_COMMANDS / 4);
  while (n_steps-- > 0 && cw_history_redo (history))
    check_revision (designer);
  g_assert_cmpuint (cw_history_get_revision (history), ==, last);
}

static void
test_every_kit (void)
{
  g_auto (GStrv) kits = cw_kits_list ();
  CwWindow *window = cw_ui_open (NULL);

  for (guint seed = 0; seed < count (kits) * (g_test_thorough () ? N_THOROUGH_SEEDS : 1); seed++)
    {
      const char *kit = kits[seed % count (kits)];
      CwPack *pack = cw_kits_load_starter (cw_registry (), kit, NULL);
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (GHashTable) texts = g_hash_table_new_full (NULL, NULL, NULL, g_free);

      g_test_message ("%s, seed %u", kit, seed);
      g_random_set_seed (seed);
      g_ptr_array_set_size (pack->levels, N_LEVELS_KEPT);
      cw_document_reset (cw_ui_document (), pack, NULL);
      design_and_take_back (&(Designer){ rand, window, cw_ui_document (), texts });
    }
}

int
main (int argc, char **argv)
{
  cw_ui_init (&argc, &argv);
  cw_ui_add_test ("/undo/any-sequence", test_every_kit);
  return g_test_run ();
}
