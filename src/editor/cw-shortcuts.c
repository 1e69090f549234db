/* Keys reach the focused widget first, so a text entry or the playtest keeps those that it uses.
 * GtkPaned keeps F6 and F8. */
#include "editor/cw-shortcuts.h"

#include <glib/gi18n.h>

typedef struct
{
  const char *title;  /* a message id */
  const char *keys;   /* accelerators between spaces; menus show the first */
  const char *action; /* detailed; NULL for keys that a widget handles itself */
} Shortcut;

typedef struct
{
  const char *title;
  gboolean acts_on_canvas;   /* so it is off while the workshop hides the canvas */
  const Shortcut *shortcuts; /* ends with an entry that has no title; NULL for the tools' keys */
} Group;

static const Shortcut general[] = {
  { N_ ("New pack"), "<Control>n", "win.new" },
  { N_ ("Open"), "<Control>o", "win.open" },
  { N_ ("Save"), "<Control>s", "win.save" },
  { N_ ("Save as"), "<Control><Shift>s", "win.save-as" },
  { N_ ("Export"), "<Control>e", "win.export" },
  { N_ ("Undo"), "<Control>z", "win.undo" },
  { N_ ("Redo"), "<Control><Shift>z <Control>y", "win.redo" },
  { N_ ("Actor workshop"), "<Control>k", "win.workshop" },
  { N_ ("Keyboard shortcuts"), "<Control>question", "win.shortcuts" },
  { N_ ("Close the window"), "<Control>w", "window.close" },
  { N_ ("Quit"), "<Control>q", "app.quit" },
  { NULL },
};

static const Shortcut painting[] = {
  { N_ ("Move the cursor"), "Left Right Up Down" },
  { N_ ("Use the tool; hold it to drag"), "Return" },
  { N_ ("Search for an actor"), "slash", "win.search-actors" },
  { N_ ("Search attributes"), "<Control>f", "win.search-attributes" },
  { N_ ("Previous actor"), "bracketleft", "win.step-actor(-1)" },
  { N_ ("Next actor"), "bracketright", "win.step-actor(1)" },
  { N_ ("Next state or facing"), "t", "win.next-state" },
  { N_ ("Filled rectangles and ellipses"), "<Shift>f", "win.filled" },
  { N_ ("Mirror left and right"), "m", "win.mirror-across" },
  { N_ ("Mirror top and bottom"), "<Shift>m", "win.mirror-down" },
  { NULL },
};

static const Shortcut selection[] = {
  { N_ ("Select all"), "<Control>a", "win.select-all" },
  { N_ ("Drop the stamp or the selection"), "Escape <Control><Shift>a", "win.select-none" },
  { N_ ("Cut"), "<Control>x", "win.cut" },
  { N_ ("Copy"), "<Control>c", "win.copy" },
  { N_ ("Paste"), "<Control>v", "win.paste" },
  { N_ ("Delete the selection or shape"), "Delete BackSpace", "win.delete" },
  { N_ ("Flip left and right"), "x", "win.flip-across" },
  { N_ ("Flip top and bottom"), "y", "win.flip-down" },
  { N_ ("Rotate clockwise"), "z", "win.turn-clockwise" },
  { N_ ("Rotate anticlockwise"), "<Shift>z", "win.turn-anticlockwise" },
  { N_ ("Replace all"), "<Control>h", "win.replace-all" },
  { NULL },
};

static const Shortcut levels[] = {
  { N_ ("Previous level"), "Page_Up", "win.step-level(-1)" },
  { N_ ("Next level"), "Page_Down", "win.step-level(1)" },
  { N_ ("Add a level"), "<Control>t", "win.add-level" },
  { N_ ("Duplicate the level"), "<Control>d", "win.duplicate-level" },
  { N_ ("Rename the level"), "F2", "win.rename-level" },
  { N_ ("Resize or shift the level"), "<Control>r", "win.resize-level" },
  { N_ ("Clear the level"), "<Control>Delete", "win.clear-level" },
  { N_ ("Move the level up"), "<Control><Shift>Page_Up", "win.move-level(-1)" },
  { N_ ("Move the level down"), "<Control><Shift>Page_Down", "win.move-level(1)" },
  { N_ ("Difficulty"), "1...5" },
  { N_ ("Another seed"), "n", "win.random-seed" },
  { NULL },
};

static const Shortcut verdict[] = {
  { N_ ("Watch the best run"), "F7", "win.watch-solution" },
  { N_ ("Search longer"), "<Shift>F7", "win.search-longer" },
  { N_ ("Problems and constraints"), "F4", "win.dock::problems" },
  { N_ ("Show the route"), "<Shift>F4", "win.show-route" },
  { NULL },
};

static const Shortcut view[] = {
  { N_ ("Zoom in"), "<Control>plus <Control>equal plus", "win.zoom-in" },
  { N_ ("Zoom out"), "<Control>minus minus", "win.zoom-out" },
  { N_ ("Fit the level"), "<Control>0 0", "win.zoom-fit" },
  { N_ ("Pan with the pointer"), "space" },
  { N_ ("Grid"), "g", "win.show-grid" },
  { N_ ("Levels and shapes"), "F9", "win.show-left-side" },
  { N_ ("Palette and inspector"), "<Shift>F9", "win.show-right-side" },
  { NULL },
};

static const Shortcut playtest[] = {
  { N_ ("Play the level"), "F5", "win.play" },
  { N_ ("Play from the pointer"), "<Shift>F5", "win.play-from-pointer" },
  { N_ ("Play the whole pack"), "<Control>F5", "win.play-pack(false)" },
  { N_ ("Step back"), "comma", "win.step(-1)" },
  { N_ ("Step forward"), "period", "win.step(1)" },
  { N_ ("Slower"), "less", "win.step-speed(-1)" },
  { N_ ("Faster"), "greater", "win.step-speed(1)" },
  { N_ ("Enlarge the game"), "F11", "win.enlarge-playtest" },
  { N_ ("Keep this run"), "<Control><Shift>k", "win.keep-run" },
  { NULL },
};

static const Shortcut game[] = {
  { N_ ("Move, or take over"), "Left Right Up Down" },
  { N_ ("Fire"), "space" },
  { N_ ("Move the second player"), "w a s d" },
  { N_ ("The second player fires"), "Shift_L" },
  { N_ ("Give up"), "k" },
  { N_ ("Pause or go on"), "p Return" },
  { N_ ("Restart"), "r" },
  { N_ ("Slower or faster"), "minus equal" },
  { N_ ("First or last tick"), "Home End" },
  { N_ ("Mute"), "m" },
  { N_ ("Back to the canvas"), "Escape" },
  { NULL },
};

static const Shortcut sprites[] = {
  { N_ ("Pencil"), "b", "sprite.tool::pencil" },
  { N_ ("Eraser"), "e", "sprite.tool::eraser" },
  { N_ ("Line"), "l", "sprite.tool::line" },
  { N_ ("Rectangle"), "r", "sprite.tool::rectangle" },
  { N_ ("Ellipse"), "o", "sprite.tool::ellipse" },
  { N_ ("Fill"), "f", "sprite.tool::fill" },
  { N_ ("Picker"), "i", "sprite.tool::picker" },
  { N_ ("Flip left and right"), "x", "sprite.flip-across" },
  { N_ ("Flip top and bottom"), "y", "sprite.flip-down" },
  { N_ ("Rotate clockwise"), "z", "sprite.turn-clockwise" },
  { N_ ("Rotate anticlockwise"), "<Shift>z", "sprite.turn-anticlockwise" },
  { N_ ("Previous frame"), "comma", "sprite.step-frame(-1)" },
  { N_ ("Next frame"), "period", "sprite.step-frame(1)" },
  { N_ ("Duplicate the frame"), "<Control>d", "sprite.add-frame(true)" },
  { N_ ("Copy the frame"), "<Control>c", "sprite.copy-frame" },
  { N_ ("Paste the frame"), "<Control>v", "sprite.paste-frame" },
  { N_ ("Onion skin"), "k", "sprite.onion-skin" },
  { NULL },
};

static const Group groups[] = {
  { N_ ("General"), FALSE, general },  { N_ ("Tools"), TRUE, NULL },
  { N_ ("Painting"), TRUE, painting }, { N_ ("Selection"), TRUE, selection },
  { N_ ("Levels"), TRUE, levels },     { N_ ("Verdict"), TRUE, verdict },
  { N_ ("View"), TRUE, view },         { N_ ("Playtest"), TRUE, playtest },
  { N_ ("In the Game"), TRUE, game },  { N_ ("Sprites"), FALSE, sprites },
};

typedef void (*ShortcutFunc) (const Shortcut *shortcut, gpointer data);

static void
for_each_shortcut (const Group *group, ShortcutFunc func, gpointer data)
{
  for (const Shortcut *shortcut = group->shortcuts; shortcut && shortcut->title; shortcut++)
    func (shortcut, data);
  for (guint i = 0; !group->shortcuts && cw_tools[i]; i++)
    {
      g_autofree char *action = g_strconcat ("win.tool::", cw_tools[i]->id, NULL);

      func (&(Shortcut){ cw_tools[i]->label, cw_tools[i]->key, action }, data);
    }
}

static void
add_shortcut (const Shortcut *shortcut, gpointer controller)
{
  g_auto (GStrv) keys = g_strsplit (shortcut->keys, " ", -1);
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  if (!shortcut->action || !g_action_parse_detailed_name (shortcut->action, &name, &target, NULL))
    return;
  /* Backwards, because a menu shows the key that was added last. */
  for (guint i = g_strv_length (keys); i-- > 0;)
    {
      GtkShortcut *added = gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys[i]),
                                             gtk_named_action_new (name));

      gtk_shortcut_set_arguments (added, target);
      gtk_shortcut_controller_add_shortcut (controller, added);
    }
}

static void
add_row (const Shortcut *shortcut, gpointer group)
{
  g_autofree char *keys =
      g_strndup (shortcut->keys, strcspn (shortcut->keys, shortcut->action ? " " : ""));
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), _ (shortcut->title));
  adw_action_row_add_suffix (row, g_object_new (GTK_TYPE_SHORTCUT_LABEL, "accelerator", keys,
                                                "valign", GTK_ALIGN_CENTER, NULL));
  adw_preferences_group_add (group, GTK_WIDGET (row));
}

/* GtkShortcutsWindow shuffles groups that take several pages; this one scrolls, and searches too.
 */
static void
show_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  AdwPreferencesWindow *shortcuts =
      g_object_new (ADW_TYPE_PREFERENCES_WINDOW, "title", _ ("Keyboard Shortcuts"), "transient-for",
                    window, "destroy-with-parent", TRUE, "default-height", 640, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (groups); i++)
    {
      AdwPreferencesGroup *group =
          g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (groups[i].title), NULL);

      for_each_shortcut (&groups[i], add_row, group);
      adw_preferences_page_add (page, group);
    }
  gtk_widget_add_css_class (GTK_WIDGET (page), "keys");
  adw_preferences_window_add (shortcuts, page);
  gtk_window_present (GTK_WINDOW (shortcuts));
}

GtkEventController *
cw_shortcuts_attach (CwWindow *window)
{
  static const GActionEntry actions[] = { { "shortcuts", show_shortcuts } };
  GtkEventController *always = gtk_shortcut_controller_new ();
  GtkEventController *canvas = gtk_shortcut_controller_new ();

  for (guint i = 0; i < G_N_ELEMENTS (groups); i++)
    if (groups[i].shortcuts != sprites)
      for_each_shortcut (&groups[i], add_shortcut, groups[i].acts_on_canvas ? canvas : always);
  for (int difficulty = 1; difficulty <= CW_MAX_DIFFICULTIES; difficulty++)
    {
      g_autofree char *key = g_strdup_printf ("%d", difficulty);
      g_autofree char *action = g_strdup_printf ("win.difficulty(%d)", difficulty);

      add_shortcut (&(Shortcut){ .keys = key, .action = action }, canvas);
    }
  gtk_widget_add_controller (GTK_WIDGET (window), always);
  gtk_widget_add_controller (GTK_WIDGET (window), canvas);
  cw_window_add_actions (window, actions, window);
  return canvas;
}

void
cw_shortcuts_attach_sprite_keys (GtkWidget *page)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (keys), GTK_SHORTCUT_SCOPE_MANAGED);
  for_each_shortcut (&(Group){ .shortcuts = sprites }, add_shortcut, keys);
  gtk_widget_add_controller (page, keys);
}
