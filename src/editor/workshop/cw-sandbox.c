/* The sandbox: the actor at work in a tiny room, which starts again at every change. The designer
 * may play in it and rearrange it; none of that is part of the pack. */
#include "base/cw-text.h"
#include "editor/inspector/cw-control.h"
#include "editor/inspector/cw-refresh.h"
#include "editor/playtest/cw-world-text.h"
#include "editor/workshop/cw-demo.h"
#include "editor/workshop/cw-room.h"
#include "editor/workshop/cw-workshop-private.h"

#include <glib/gi18n.h>

typedef struct
{
  int x, y;
  CwPiece piece;
} Placement;

#define CW_TYPE_SANDBOX (cw_sandbox_get_type ())
G_DECLARE_FINAL_TYPE (CwSandbox, cw_sandbox, CW, SANDBOX, GtkBox)

struct _CwSandbox
{
  GtkBox parent;

  CwDocument *document;
  const char *actor;  /* the one that the placements were made for */
  GArray *placements; /* of Placement, the latest last */
  CwLevel *room;
  CwControl *prop;

  CwDemo *demo;
  GtkLabel *status, *note;
  GtkToggleButton *arrange;
  AdwBin *prop_place;
  GtkWidget *tidy;
};

G_DEFINE_FINAL_TYPE (CwSandbox, cw_sandbox, GTK_TYPE_BOX)

static void
show_note (CwSandbox *sandbox, const char *text)
{
  gtk_label_set_text (sandbox->note, text);
  gtk_widget_set_visible (GTK_WIDGET (sandbox->note), *text != '\0');
}

static void
show_world (CwSandbox *sandbox)
{
  const CwTimeline *timeline = cw_play_get_timeline (cw_demo_get_play (sandbox->demo));
  const char *const outcomes[] = { [CW_PLAYING] = "",
                                   [CW_WON] = _ ("Won"),
                                   [CW_LOST] = _ ("Lost") };

  if (!timeline || cw_refresh_is_due (sandbox))
    return;

  g_autofree char *status = cw_describe_status (cw_document_get_pack (sandbox->document),
                                                sandbox->room, timeline->world, 0);
  gtk_label_set_text (sandbox->status, status);
  show_note (sandbox, gtk_toggle_button_get_active (sandbox->arrange)
                          ? _ ("Click a cell to place or remove")
                          : outcomes[timeline->world->outcome]);
}

static void
furnish (CwSandbox *sandbox)
{
  const CwPack *pack = cw_document_get_pack (sandbox->document);
  CwPiece brush = cw_document_get_brush (sandbox->document);
  CwPiece prop = cw_piece_from_literal (cw_control_get_word (sandbox->prop));

  if (prop != CW_NO_PIECE && !cw_pack_resolve_piece (pack, &prop, NULL))
    cw_control_set_word (sandbox->prop, "");
  if (sandbox->actor != cw_piece_info (brush)->actor)
    {
      sandbox->actor = cw_piece_info (brush)->actor;
      g_array_set_size (sandbox->placements, 0);
      cw_control_set_word (sandbox->prop, sandbox->actor);
      gtk_toggle_button_set_active (sandbox->arrange, FALSE);
    }
  g_clear_pointer (&sandbox->room, cw_level_free);
  sandbox->room = cw_room_new (pack, cw_document_get_level (sandbox->document), brush);
  for (guint i = 0; i < sandbox->placements->len; i++)
    {
      const Placement *placement = &g_array_index (sandbox->placements, Placement, i);

      cw_room_put (sandbox->room, pack, placement->x, placement->y, placement->piece);
    }
  gtk_widget_set_visible (sandbox->tidy, sandbox->placements->len > 0);
}

static void
refresh (gpointer data)
{
  CwSandbox *sandbox = data;
  const CwPack *pack = cw_document_get_pack (sandbox->document);
  int difficulty = cw_document_get_difficulty (sandbox->document);
  g_autoptr (GError) error = NULL;

  furnish (sandbox);

  g_autoptr (CwRules) rules = cw_rules_new (pack, sandbox->room, difficulty,
                                            cw_document_get_seed (sandbox->document), &error);
  if (!rules)
    {
      g_autofree char *problem = cw_text_capitalise (error->message);

      cw_play_unload (cw_demo_get_play (sandbox->demo));
      gtk_label_set_text (sandbox->status, "");
      show_note (sandbox, problem);
      return;
    }

  g_autoptr (GArray) moves = cw_room_plan_moves (rules);
  cw_demo_load (sandbox->demo, rules,
                cw_painter_new (pack, cw_document_get_level (sandbox->document), difficulty),
                moves);
}

static void
on_pressed (CwSandbox *sandbox)
{
  Placement placement = { .piece = cw_piece_from_literal (cw_control_get_word (sandbox->prop)) };

  if (!gtk_toggle_button_get_active (sandbox->arrange)
      || !cw_world_view_get_cell (cw_demo_get_view (sandbox->demo), &placement.x, &placement.y))
    return;
  if (cw_room_holds (sandbox->room, cw_document_get_pack (sandbox->document), placement.x,
                     placement.y, placement.piece))
    placement.piece = CW_NO_PIECE;
  g_array_append_val (sandbox->placements, placement);
  cw_refresh_now (sandbox);
}

static void
on_arranging (CwSandbox *sandbox)
{
  gboolean arranging = gtk_toggle_button_get_active (sandbox->arrange);

  gtk_widget_set_can_focus (GTK_WIDGET (sandbox->demo), !arranging);
  cw_demo_set_held (sandbox->demo, arranging);
}

static void
tidy_up (CwSandbox *sandbox)
{
  g_array_set_size (sandbox->placements, 0);
  cw_refresh_now (sandbox);
}

static void
restart (CwSandbox *sandbox)
{
  gtk_toggle_button_set_active (sandbox->arrange, FALSE);
  cw_demo_restart (sandbox->demo);
}

GtkWidget *
cw_sandbox_new (CwDocument *document)
{
  static const CwAttribute prop = { "prop", CW_TYPE_ACTOR, "", N_ ("Actor to place"),
                                    N_ ("What a click puts in the sandbox.") };
  CwSandbox *sandbox = g_object_new (CW_TYPE_SANDBOX, NULL);

  sandbox->document = document;
  sandbox->prop = CW_CONTROL (cw_control_new (document, &prop));
  adw_bin_set_child (sandbox->prop_place, GTK_WIDGET (sandbox->prop));
  cw_refresh_follow (sandbox, document, CW_PART_ACTORS | CW_PART_SETTINGS,
                     CW_VIEW_BRUSH | CW_VIEW_LEVEL | CW_VIEW_DIFFICULTY | CW_VIEW_SEED, refresh);
  g_signal_connect_object (cw_demo_get_play (sandbox->demo), "changed", G_CALLBACK (show_world),
                           sandbox, G_CONNECT_SWAPPED);
  return GTK_WIDGET (sandbox);
}

static void
cw_sandbox_finalize (GObject *object)
{
  g_clear_pointer (&CW_SANDBOX (object)->room, cw_level_free);
  g_array_unref (CW_SANDBOX (object)->placements);
  G_OBJECT_CLASS (cw_sandbox_parent_class)->finalize (object);
}

static void
cw_sandbox_class_init (CwSandboxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cw_sandbox_finalize;
  g_type_ensure (CW_TYPE_DEMO);
  gtk_widget_class_set_template_from_resource (widget_class, CW_UI_RESOURCE ("sandbox.ui"));
  gtk_widget_class_bind_template_child (widget_class, CwSandbox, demo);
  gtk_widget_class_bind_template_child (widget_class, CwSandbox, status);
  gtk_widget_class_bind_template_child (widget_class, CwSandbox, note);
  gtk_widget_class_bind_template_child (widget_class, CwSandbox, arrange);
  gtk_widget_class_bind_template_child (widget_class, CwSandbox, prop_place);
  gtk_widget_class_bind_template_child (widget_class, CwSandbox, tidy);
  gtk_widget_class_bind_template_callback (widget_class, on_arranging);
  gtk_widget_class_bind_template_callback (widget_class, on_pressed);
  gtk_widget_class_bind_template_callback (widget_class, restart);
  gtk_widget_class_bind_template_callback (widget_class, tidy_up);
}

static void
cw_sandbox_init (CwSandbox *sandbox)
{
  sandbox->placements = g_array_new (FALSE, FALSE, sizeof (Placement));
  gtk_widget_init_template (GTK_WIDGET (sandbox));
}
