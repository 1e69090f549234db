/* Finding widgets by what a person would know them by. */
#include "editor/cw-tooltip.h"
#include "editor/cw-ui-private.h"

constexpr int N_NAMES = 5;

static const char *
text_of (GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget))
    return gtk_label_get_text (GTK_LABEL (widget));
  if (GTK_IS_INSCRIPTION (widget))
    return gtk_inscription_get_text (GTK_INSCRIPTION (widget));
  return GTK_IS_TEXT (widget) ? gtk_editable_get_text (GTK_EDITABLE (widget)) : NULL;
}

static void
list_names (GtkWidget *widget, const char *names[N_NAMES])
{
  names[0] = text_of (widget);
  names[1] = cw_tooltip_get (widget);
  names[2] = gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget));
  names[3] = gtk_widget_get_name (widget);
  names[4] =
      GTK_IS_ACTIONABLE (widget) ? gtk_actionable_get_action_name (GTK_ACTIONABLE (widget)) : NULL;
}

static gboolean
matches (GtkWidget *widget, const char *word)
{
  const char *names[N_NAMES];
  gboolean is_prefix = g_str_has_suffix (word, "*");

  list_names (widget, names);
  for (guint i = 0; i < N_NAMES; i++)
    if (names[i]
        && (is_prefix ? strncmp (names[i], word, strlen (word) - 1) : strcmp (names[i], word)) == 0)
      return TRUE;
  return FALSE;
}

static GtkWidget *
search (GtkWidget *widget, const char *const *words)
{
  GtkWidget *found = NULL;

  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget))
    return NULL;
  if (matches (widget, *words))
    words++;
  if (!*words)
    return widget;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child && !found;
       child = gtk_widget_get_next_sibling (child))
    found = search (child, words);
  return found;
}

/* Returns: the innermost popover that takes input inside @widget, or NULL. */
static GtkWidget *
find_popover (GtkWidget *widget)
{
  GtkWidget *found = NULL;

  if (!gtk_widget_get_mapped (widget))
    return NULL;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child && !found;
       child = gtk_widget_get_next_sibling (child))
    found = find_popover (child);
  if (!found && GTK_IS_POPOVER (widget) && gtk_popover_get_autohide (GTK_POPOVER (widget)))
    return widget;
  return found;
}

static GtkWidget *
find_top (void)
{
  GtkWidget *window = (GtkWidget *) cw_ui_top_window ();
  GtkWidget *popover = window ? find_popover (window) : NULL;

  return popover ? popover : window;
}

GtkWidget *
cw_ui_try_find (const char *query)
{
  g_auto (GStrv) words = g_strsplit (query, "/", -1);
  GtkWidget *top = find_top ();

  return top ? search (top, (const char *const *) words) : NULL;
}

GtkWidget *
cw_ui_find (const char *query)
{
  gint64 start_us = g_get_monotonic_time ();
  GtkWidget *found;

  /* A widget that has no size has yet to be laid out. */
  while (!(found = cw_ui_try_find (query)) || gtk_widget_get_allocated_height (found) == 0)
    cw_ui_wait_a_little (start_us, query);
  return found;
}

static void
dump (GtkWidget *widget)
{
  const char *names[N_NAMES];

  if (!gtk_widget_get_mapped (widget))
    return;
  list_names (widget, names);
  for (guint i = 0; i < N_NAMES; i++)
    if (names[i] && *names[i] && !g_str_has_prefix (names[i], "___")
        && !g_str_equal (names[i], G_OBJECT_TYPE_NAME (widget)))
      g_printerr ("[%.*s] ", (int) strcspn (names[i], "\n"), names[i]);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    dump (child);
}

void
cw_ui_dump (void)
{
  GtkWidget *focus = cw_ui_top_window () ? gtk_window_get_focus (cw_ui_top_window ()) : NULL;

  g_printerr ("The focus is in %s, among: ", focus ? gtk_widget_get_name (focus) : "nothing");
  if (find_top ())
    dump (find_top ());
  g_printerr ("\n");
}
