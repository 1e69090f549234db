#include "editor/workshop/cw-demo.h"

/* How long the last picture stays. */
constexpr int REST_MS = 900;

struct _CwDemo
{
  AdwBin parent;

  CwPlay *play;
  GArray *moves;
  gboolean held;
  guint rest;
};

G_DEFINE_FINAL_TYPE (CwDemo, cw_demo, ADW_TYPE_BIN)

void
cw_demo_restart (CwDemo *demo)
{
  if (demo->held)
    cw_play_seek (demo->play, 0);
  else if (demo->moves)
    cw_play_watch (demo->play, demo->moves, 0);
}

static void
end_rest (gpointer data)
{
  CwDemo *demo = data;

  demo->rest = 0;
  cw_demo_restart (demo);
}

static void
follow_play (CwDemo *demo)
{
  gboolean is_over = !demo->held && gtk_widget_get_mapped (GTK_WIDGET (demo))
                     && cw_play_get_timeline (demo->play) && !cw_play_is_running (demo->play);

  if (!is_over)
    g_clear_handle_id (&demo->rest, g_source_remove);
  else if (!demo->rest)
    demo->rest = g_timeout_add_once (REST_MS, end_rest, demo);
}

void
cw_demo_load (CwDemo *demo, CwRules *rules, CwPainter *painter, GArray *moves)
{
  g_clear_pointer (&demo->moves, g_array_unref);
  demo->moves = g_array_ref (moves);
  cw_play_seek (demo->play, 0);
  cw_play_load (demo->play, rules, painter);
  cw_demo_restart (demo);
}

void
cw_demo_set_held (CwDemo *demo, gboolean held)
{
  if (held == demo->held)
    return;
  demo->held = held;
  cw_demo_restart (demo);
}

CwPlay *
cw_demo_get_play (CwDemo *demo)
{
  return demo->play;
}

CwWorldView *
cw_demo_get_view (CwDemo *demo)
{
  return CW_WORLD_VIEW (adw_bin_get_child (ADW_BIN (demo)));
}

CwDemo *
cw_demo_new (void)
{
  return g_object_new (CW_TYPE_DEMO, NULL);
}

static void
cw_demo_finalize (GObject *object)
{
  CwDemo *demo = CW_DEMO (object);

  g_clear_pointer (&demo->moves, g_array_unref);
  g_object_unref (demo->play);
  G_OBJECT_CLASS (cw_demo_parent_class)->finalize (object);
}

static void
cw_demo_class_init (CwDemoClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cw_demo_finalize;
}

static void
cw_demo_init (CwDemo *demo)
{
  demo->play = cw_play_new ();
  adw_bin_set_child (ADW_BIN (demo), GTK_WIDGET (cw_world_view_new (demo->play)));
  g_signal_connect_object (demo->play, "changed", G_CALLBACK (follow_play), demo,
                           G_CONNECT_SWAPPED);
  g_signal_connect_after (demo, "map", G_CALLBACK (follow_play), NULL);
  g_signal_connect_after (demo, "unmap", G_CALLBACK (follow_play), NULL);
}
