#include "editor/inspector/cw-inspector.h"

#include "editor/cw-piece-view.h"
#include "editor/cw-wording.h"
#include "editor/inspector/cw-control.h"
#include "editor/inspector/cw-counts.h"
#include "editor/inspector/cw-form.h"
#include "editor/inspector/cw-refresh.h"
#include "editor/tools/cw-shapes.h"

#include <glib/gi18n.h>

constexpr int PICTURE_SIZE = 32;

typedef enum
{
  PAGE_CHOSEN,
  PAGE_LEVEL,
  PAGE_PACK,
  N_FORMS,
} Page;

#define CW_TYPE_INSPECTOR (cw_inspector_get_type ())
G_DECLARE_FINAL_TYPE (CwInspector, cw_inspector, CW, INSPECTOR, GtkBox)

struct _CwInspector
{
  GtkBox parent;

  CwDocument *document;
  CwForm *forms[N_FORMS];
  const char *actor; /* the one that the scope was chosen for */
  gboolean placed, own;
  CwOrigin scope;
  GtkWidget *picture;

  GtkStack *pages;
  GtkSearchBar *search_bar;
  GtkEditable *search;
  AdwBin *picture_place, *scope_place;
  GtkLabel *title, *subtitle;
  GtkWidget *actor_buttons;
  GtkCheckButton *one_difficulty;
  GtkScrolledWindow *chosen_page, *level_page, *pack_page, *counts_page;
};

G_DEFINE_FINAL_TYPE (CwInspector, cw_inspector, GTK_TYPE_BOX)

/* By CwOrigin, from CW_ORIGIN_ACTOR. */
static const char *const scope_names[] = { N_ ("its-definition"), N_ ("the-whole-pack"),
                                           N_ ("this-level"), N_ ("this-cell") };

/* Returns: the attribute that offers the scopes that there are. */
static const CwAttribute *
scope_attribute (gboolean own, gboolean placed)
{
  static const char *choices[2][2][G_N_ELEMENTS (scope_names) + 1];
  static CwAttribute attributes[2][2];

  memcpy (choices[own][placed], scope_names + !own, (2 + own + placed) * sizeof *scope_names);
  attributes[own][placed] = (CwAttribute){ "scope",
                                           CW_TYPE_CHOICE,
                                           "",
                                           N_ ("Scope"),
                                           N_ ("Where a change applies."),
                                           .choices = choices[own][placed] };
  return &attributes[own][placed];
}

static void
on_scope_edited (CwInspector *inspector, const char *word)
{
  for (guint i = 0; i < G_N_ELEMENTS (scope_names); i++)
    if (g_str_equal (word, scope_names[i]))
      inspector->scope = CW_ORIGIN_ACTOR + i;
  cw_refresh_queue (inspector->forms[PAGE_CHOSEN]);
}

/* Another actor starts at the scope that is most often wanted for it. */
static void
follow_actor (CwInspector *inspector, const CwActor *actor, gboolean placed)
{
  gboolean own = g_ptr_array_find (cw_document_get_pack (inspector->document)->actors, actor, NULL);

  if (actor->id == inspector->actor && placed == inspector->placed && own == inspector->own)
    return;
  inspector->actor = actor->id;
  inspector->placed = placed;
  inspector->own = own;
  inspector->scope = own ? CW_ORIGIN_ACTOR : CW_ORIGIN_LEVEL;
  if (placed)
    inspector->scope = CW_ORIGIN_PLACEMENT;

  GtkWidget *control = cw_control_new (inspector->document, scope_attribute (own, placed));
  cw_control_set_word (CW_CONTROL (control), scope_names[inspector->scope - CW_ORIGIN_ACTOR]);
  g_signal_connect_swapped (control, "edited", G_CALLBACK (on_scope_edited), inspector);
  adw_bin_set_child (inspector->scope_place, control);
}

static void
show_heading (CwInspector *inspector, CwPiece piece, const char *title, const char *subtitle,
              const char *help)
{
  cw_piece_view_set_piece (CW_PIECE_VIEW (inspector->picture), piece);
  gtk_label_set_text (inspector->title, title);
  gtk_label_set_text (inspector->subtitle, subtitle);
  gtk_widget_set_tooltip_text (GTK_WIDGET (inspector->subtitle), help);
}

static void
fill_actor (CwSheet *sheet, CwInspector *inspector)
{
  const CwPack *pack = cw_document_get_pack (sheet->document);
  int x, y;
  gboolean placed = cw_document_get_inspected_cell (sheet->document, &x, &y);
  CwPiece piece = cw_document_get_inspected_piece (sheet->document);
  const CwActor *actor = cw_pack_find_actor (pack, cw_piece_info (piece)->actor, NULL);
  const CwClass *klass = cw_pack_get_class (pack, actor, NULL);
  g_autofree char *name = cw_piece_describe (pack, piece);
  g_autofree char *place = g_strdup_printf (_ ("At %d, %d"), x, y);

  follow_actor (inspector, actor, placed);
  show_heading (inspector, piece, name, placed ? place : _ (klass->label), _ (klass->help));
  cw_sheet_add_actor (sheet, piece, inspector->scope, FALSE);
}

static void
fill_chosen (CwSheet *sheet, gpointer data)
{
  CwInspector *inspector = data;
  const CwShape *shape = cw_document_get_shape (sheet->document);

  gtk_widget_set_visible (inspector->actor_buttons, !shape);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (inspector->scope_place)), !shape);
  if (!shape)
    {
      fill_actor (sheet, inspector);
      return;
    }
  show_heading (inspector, cw_shapes_get_emblem (inspector->document, shape),
                _ (shape->kind->label), _ (shape->kind->help), _ (shape->kind->help));
  cw_sheet_add_shape (sheet);
}

static void
fill_level (CwSheet *sheet, gpointer data)
{
  cw_sheet_add_rules (sheet, CW_ORIGIN_LEVEL);
}

static void
fill_pack (CwSheet *sheet, gpointer data)
{
  cw_sheet_add_rules (sheet, CW_ORIGIN_PACK);
}

static void
on_options_changed (CwInspector *inspector)
{
  for (Page page = 0; page < N_FORMS; page++)
    {
      cw_form_set_search (inspector->forms[page], gtk_editable_get_text (inspector->search));
      cw_form_set_one_difficulty (inspector->forms[page],
                                  gtk_check_button_get_active (inspector->one_difficulty));
    }
}

static void
show_difficulty (CwInspector *inspector)
{
  g_autofree char *label = g_strdup_printf (_ ("Change difficulty %d only"),
                                            cw_document_get_difficulty (inspector->document));

  gtk_check_button_set_label (inspector->one_difficulty, label);
  gtk_widget_set_visible (GTK_WIDGET (inspector->one_difficulty),
                          cw_document_get_pack (inspector->document)->kit->difficulties > 1
                              && gtk_stack_get_visible_child (inspector->pages)
                                     != GTK_WIDGET (inspector->counts_page));
}

static void
on_view_changed (CwInspector *inspector, CwViewParts parts)
{
  int x, y;

  if (parts & CW_VIEW_DIFFICULTY)
    show_difficulty (inspector);
  if ((parts & CW_VIEW_CELL && cw_document_get_inspected_cell (inspector->document, &x, &y))
      || (parts & CW_VIEW_SHAPE && cw_document_get_shape (inspector->document)))
    gtk_stack_set_visible_child_name (inspector->pages, "actor");
}

/* Forms ignore painting, which only matters while a cell is inspected. */
static void
on_changed (CwInspector *inspector, const CwChange *change)
{
  if (change->parts & CW_PART_CELLS && inspector->placed)
    cw_refresh_queue (inspector->forms[PAGE_CHOSEN]);
}

static CwInspector *
reveal (CwWindow *window)
{
  cw_window_reveal (window, CW_PLACE_INSPECTOR);
  return CW_INSPECTOR (cw_window_get_part (window, CW_PLACE_INSPECTOR));
}

static void
inspect (GSimpleAction *action, GVariant *page, gpointer window)
{
  gtk_stack_set_visible_child_name (reveal (window)->pages, g_variant_get_string (page, NULL));
}

static void
search_attributes (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  CwInspector *inspector = reveal (window);

  gtk_search_bar_set_search_mode (inspector->search_bar, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (inspector->search));
}

void
cw_inspector_attach (CwWindow *window)
{
  static const GActionEntry actions[] = {
    { "inspect", inspect, "s" },
    { "search-attributes", search_attributes },
  };
  static const CwSheetFunc fills[N_FORMS] = { fill_chosen, fill_level, fill_pack };
  CwInspector *inspector = g_object_new (CW_TYPE_INSPECTOR, NULL);
  GtkScrolledWindow *pages[N_FORMS] = { inspector->chosen_page, inspector->level_page,
                                        inspector->pack_page };
  CwDocument *document = cw_window_get_document (window);

  inspector->document = document;
  for (Page page = 0; page < N_FORMS; page++)
    {
      inspector->forms[page] = cw_form_new (document, FALSE, fills[page], inspector);
      gtk_scrolled_window_set_child (pages[page], GTK_WIDGET (inspector->forms[page]));
    }
  gtk_scrolled_window_set_child (inspector->counts_page, cw_counts_new (document));
  inspector->picture = cw_piece_view_new (document, CW_NO_PIECE, PICTURE_SIZE);
  adw_bin_set_child (inspector->picture_place, inspector->picture);
  show_difficulty (inspector);
  cw_document_connect (document, inspector, G_CALLBACK (on_changed), G_CALLBACK (on_view_changed));
  g_signal_connect_object (inspector->pages, "notify::visible-child", G_CALLBACK (show_difficulty),
                           inspector, G_CONNECT_SWAPPED);
  cw_window_add_actions (window, actions, window);
  cw_window_fill (window, CW_PLACE_INSPECTOR, GTK_WIDGET (inspector));
}

static void
cw_inspector_class_init (CwInspectorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, CW_UI_RESOURCE ("inspector.ui"));
  gtk_widget_class_bind_template_child (widget_class, CwInspector, pages);
  gtk_widget_class_bind_template_child (widget_class, CwInspector, search_bar);
  gtk_widget_class_bind_template_child (widget_class, CwInspector, search);
  gtk_widget_class_bind_template_child (widget_class, CwInspector, picture_place);
  gtk_widget_class_bind_template_child (widget_class, CwInspector, scope_place);
  gtk_widget_class_bind_template_child (widget_class, CwInspector, title);
  gtk_widget_class_bind_template_child (widget_class, CwInspector, subtitle);
  gtk_widget_class_bind_template_child (widget_class, CwInspector, actor_buttons);
  gtk_widget_class_bind_template_child (widget_class, CwInspector, one_difficulty);
  gtk_widget_class_bind_template_child (widget_class, CwInspector, chosen_page);
  gtk_widget_class_bind_template_child (widget_class, CwInspector, level_page);
  gtk_widget_class_bind_template_child (widget_class, CwInspector, pack_page);
  gtk_widget_class_bind_template_child (widget_class, CwInspector, counts_page);
  gtk_widget_class_bind_template_callback (widget_class, on_options_changed);
}

static void
cw_inspector_init (CwInspector *inspector)
{
  gtk_widget_init_template (GTK_WIDGET (inspector));
}
