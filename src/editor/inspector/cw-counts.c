#include "editor/inspector/cw-counts.h"

#include "editor/cw-widgets.h"
#include "editor/inspector/cw-actor-chooser.h"
#include "editor/inspector/cw-refresh.h"

#include <glib/gi18n.h>

typedef struct
{
  const char *actor;
  CwPiece example;
  guint count;
} Tally;

static void
tally_pieces (GArray *tallies, const CwPiece *pieces, gsize length)
{
  for (gsize start = 0, end = 0; pieces && start < length; start = end)
    {
      const char *actor = cw_piece_info (pieces[start])->actor;
      guint index = 0;

      while (end < length && pieces[end] == pieces[start])
        end++;
      if (pieces[start] == CW_NO_PIECE)
        continue;
      while (index < tallies->len && g_array_index (tallies, Tally, index).actor != actor)
        index++;
      if (index == tallies->len)
        g_array_append_vals (tallies, &(Tally){ actor, pieces[start] }, 1);
      g_array_index (tallies, Tally, index).count += end - start;
    }
}

static int
compare_tallies (gconstpointer a, gconstpointer b)
{
  return (int) ((const Tally *) b)->count - (int) ((const Tally *) a)->count;
}

static void
refresh (gpointer box)
{
  CwDocument *document = g_object_get_data (box, "document");
  const CwCanvas *canvas = cw_document_get_canvas (document);
  g_autoptr (GArray) tallies = g_array_new (FALSE, FALSE, sizeof (Tally));

  tally_pieces (tallies, canvas->cells, (gsize) canvas->width * canvas->height);
  tally_pieces (tallies, canvas->floor, (gsize) canvas->width * canvas->height);
  g_array_sort (tallies, compare_tallies);
  cw_box_clear (box);
  for (guint i = 0; i < tallies->len; i++)
    {
      const Tally *tally = &g_array_index (tallies, Tally, i);
      const CwActor *actor =
          cw_pack_find_actor (cw_document_get_pack (document), tally->actor, NULL);
      GtkWidget *line = cw_actor_line_new (document, tally->example, cw_actor_display_name (actor));
      g_autofree char *count = g_strdup_printf ("%u", tally->count);

      gtk_widget_set_name (line, tally->actor);
      gtk_box_append (GTK_BOX (line), gtk_label_new (count));
      gtk_box_append (box, line);
    }
}

GtkWidget *
cw_counts_new (CwDocument *document)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);

  gtk_widget_add_css_class (box, "counts");
  g_object_set_data_full (G_OBJECT (box), "document", g_object_ref (document), g_object_unref);
  cw_refresh_follow (box, document, CW_PARTS_OF_PLAY,
                     CW_VIEW_LEVEL | CW_VIEW_DIFFICULTY | CW_VIEW_SEED, refresh);
  return box;
}
