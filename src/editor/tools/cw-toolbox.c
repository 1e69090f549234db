#include "editor/tools/cw-toolbox.h"

constexpr int DEFAULT_DENSITY_PERCENT = 25;

struct _CwToolbox
{
  GObject parent;

  const CwTool *tool;
  const CwTool *painting_tool;
  const CwTool *pressed_tool;
  CwToolState state;
  gboolean present; /* the pointer is over the canvas */
  gboolean busy;    /* a tool is running, so changes to the document are its own */
};

enum
{
  PROP_TOOL = 1,
  PROP_FILLED,
  PROP_MIRROR_ACROSS,
  PROP_MIRROR_DOWN,
  PROP_DENSITY,
  PROP_SHAPE_KIND,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;

G_DEFINE_FINAL_TYPE (CwToolbox, cw_toolbox, G_TYPE_OBJECT)

static void
run (CwToolbox *toolbox, CwToolFunc func)
{
  g_clear_pointer (&toolbox->state.preview, cw_draft_free);
  toolbox->state.frame = (CwArea){};
  toolbox->busy = TRUE;
  if (func)
    func (&toolbox->state);
  toolbox->busy = FALSE;
}

static void
refresh (CwToolbox *toolbox)
{
  CwToolState *state = &toolbox->state;

  if (!state->pressed)
    state->start = state->previous = state->at;
  if (state->pressed)
    run (toolbox, toolbox->pressed_tool->drag);
  else
    run (toolbox, toolbox->present ? toolbox->tool->hover : NULL);
  state->previous = state->at;
  g_signal_emit (toolbox, changed_signal, 0);
}

static void
end_press (CwToolbox *toolbox)
{
  CwToolState *state = &toolbox->state;

  if (state->pressed)
    cw_history_end_gesture (cw_document_get_history (state->document));
  g_clear_pointer (&state->lifted, cw_patch_free);
  state->pressed = FALSE;
  state->moved = FALSE;
  refresh (toolbox);
}

void
cw_toolbox_move (CwToolbox *toolbox, int x, int y, CwToolKeys keys)
{
  CwToolState *state = &toolbox->state;

  if (toolbox->present && x == state->at.x && y == state->at.y && keys == state->keys)
    return;
  toolbox->present = TRUE;
  state->moved |= state->pressed && (x != state->start.x || y != state->start.y);
  state->at = (CwToolPoint){ x, y };
  state->keys = keys;
  refresh (toolbox);
}

void
cw_toolbox_leave (CwToolbox *toolbox)
{
  toolbox->present = FALSE;
  if (!toolbox->state.pressed)
    refresh (toolbox);
}

gboolean
cw_toolbox_get_cell (CwToolbox *toolbox, int *x, int *y)
{
  *x = toolbox->state.at.x;
  *y = toolbox->state.at.y;
  return toolbox->present;
}

void
cw_toolbox_press (CwToolbox *toolbox, const CwTool *tool)
{
  if (toolbox->state.pressed)
    return;
  toolbox->pressed_tool = tool ? tool : toolbox->tool;
  toolbox->state.pressed = TRUE;
  cw_history_end_gesture (cw_document_get_history (toolbox->state.document));
  run (toolbox, toolbox->pressed_tool->press);
  refresh (toolbox);
}

void
cw_toolbox_release (CwToolbox *toolbox)
{
  if (!toolbox->state.pressed)
    return;
  run (toolbox, toolbox->pressed_tool->release);
  toolbox->state.last_end = toolbox->state.at;
  toolbox->state.salt = g_random_int ();
  end_press (toolbox);
  if (toolbox->pressed_tool == &cw_picker_tool)
    cw_toolbox_choose_painting_tool (toolbox);
}

gboolean
cw_toolbox_cancel (CwToolbox *toolbox)
{
  if (!toolbox->state.pressed)
    return FALSE;
  cw_history_cancel_gesture (cw_document_get_history (toolbox->state.document), CW_TOOL_GESTURE);
  end_press (toolbox);
  return TRUE;
}

const CwTool *
cw_toolbox_get_tool (CwToolbox *toolbox)
{
  return toolbox->tool;
}

void
cw_toolbox_set_tool (CwToolbox *toolbox, const CwTool *tool)
{
  toolbox->tool = tool;
  if (tool->flags & CW_TOOL_PAINTS)
    toolbox->painting_tool = tool;
  refresh (toolbox);
  g_object_notify_by_pspec (G_OBJECT (toolbox), properties[PROP_TOOL]);
}

void
cw_toolbox_choose_painting_tool (CwToolbox *toolbox)
{
  cw_toolbox_set_tool (toolbox, toolbox->painting_tool);
}

const CwToolState *
cw_toolbox_get_state (CwToolbox *toolbox)
{
  return &toolbox->state;
}

/* What the press began on may be gone, after an undo or a change of level in mid-stroke. */
static void
on_document_changed (CwToolbox *toolbox, const CwChange *change)
{
  if (!toolbox->busy && change->parts & (CW_PARTS_OF_PLAY | CW_PART_LEVELS))
    end_press (toolbox);
}

static void
on_view_changed (CwToolbox *toolbox)
{
  if (!toolbox->busy)
    end_press (toolbox);
}

CwToolbox *
cw_toolbox_new (CwDocument *document)
{
  CwToolbox *toolbox = g_object_new (CW_TYPE_TOOLBOX, NULL);

  toolbox->state.document = g_object_ref (document);
  cw_document_connect (document, toolbox, G_CALLBACK (on_document_changed),
                       G_CALLBACK (on_view_changed));
  return toolbox;
}

static gboolean *
find_switch (CwToolOptions *options, guint id)
{
  if (id == PROP_FILLED)
    return &options->filled;
  return id == PROP_MIRROR_ACROSS ? &options->mirror_across : &options->mirror_down;
}

static void
cw_toolbox_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  CwToolbox *toolbox = CW_TOOLBOX (object);
  CwToolOptions *options = &toolbox->state.options;

  if (id == PROP_TOOL)
    g_value_set_string (value, toolbox->tool->id);
  else if (id == PROP_SHAPE_KIND)
    g_value_set_string (value, options->shape_kind->name);
  else if (id == PROP_DENSITY)
    g_value_set_int (value, options->density_percent);
  else
    g_value_set_boolean (value, *find_switch (options, id));
}

static void
cw_toolbox_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  CwToolbox *toolbox = CW_TOOLBOX (object);
  CwToolOptions *options = &toolbox->state.options;
  const CwTool *tool = toolbox->tool;

  if (id == PROP_TOOL)
    {
      for (guint i = 0; cw_tools[i]; i++)
        if (g_strcmp0 (cw_tools[i]->id, g_value_get_string (value)) == 0)
          tool = cw_tools[i];
    }
  else if (id == PROP_SHAPE_KIND)
    {
      const CwShapeKind *kind = cw_shape_kind_find (g_value_get_string (value), NULL);

      options->shape_kind = kind ? kind : options->shape_kind;
      tool = &cw_draw_shape_tool;
    }
  else if (id == PROP_DENSITY)
    options->density_percent = g_value_get_int (value);
  else
    *find_switch (options, id) = g_value_get_boolean (value);
  cw_toolbox_set_tool (toolbox, tool);
}

static void
cw_toolbox_finalize (GObject *object)
{
  CwToolState *state = &CW_TOOLBOX (object)->state;

  g_clear_pointer (&state->preview, cw_draft_free);
  g_clear_pointer (&state->lifted, cw_patch_free);
  g_object_unref (state->document);
  G_OBJECT_CLASS (cw_toolbox_parent_class)->finalize (object);
}

static void
cw_toolbox_class_init (CwToolboxClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = cw_toolbox_get_property;
  object_class->set_property = cw_toolbox_set_property;
  object_class->finalize = cw_toolbox_finalize;
  properties[PROP_TOOL] = g_param_spec_string ("tool", NULL, NULL, NULL, flags);
  properties[PROP_FILLED] = g_param_spec_boolean ("filled", NULL, NULL, FALSE, flags);
  properties[PROP_MIRROR_ACROSS] = g_param_spec_boolean ("mirror-across", NULL, NULL, FALSE, flags);
  properties[PROP_MIRROR_DOWN] = g_param_spec_boolean ("mirror-down", NULL, NULL, FALSE, flags);
  properties[PROP_DENSITY] =
      g_param_spec_int ("density", NULL, NULL, 1, 100, DEFAULT_DENSITY_PERCENT, flags);
  properties[PROP_SHAPE_KIND] = g_param_spec_string ("shape-kind", NULL, NULL, NULL, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
  changed_signal = g_signal_new ("changed", CW_TYPE_TOOLBOX, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
cw_toolbox_init (CwToolbox *toolbox)
{
  toolbox->tool = toolbox->painting_tool = &cw_brush_tool;
  toolbox->state.options.density_percent = DEFAULT_DENSITY_PERCENT;
  toolbox->state.options.shape_kind = &cw_line_shape;
}
