/* Questions, reports and file choosers. None of them blocks, and all their text is plain. */
#pragma once

#include <adwaita.h>

/* @answer is the id of a response. */
typedef void (*CwAnswerFunc) (const char *answer, gpointer data);

typedef struct
{
  const char *id;
  const char *label; /* translated, with a mnemonic */
  AdwResponseAppearance appearance;
} CwAnswer;

/* @answers ends with an entry that has no id. Escape gives the first; Enter the suggested one.
 * @answered may be NULL. Returns: (transfer none): the dialog, already shown. */
AdwMessageDialog *cw_dialog_ask (gpointer window, const char *heading, const char *body,
                                 const CwAnswer *answers, CwAnswerFunc answered, gpointer data);
AdwMessageDialog *cw_dialog_tell (gpointer window, const char *heading, const char *body);
/* Adds a scrolling list of @lines, which are strings. */
void cw_dialog_add_lines (AdwMessageDialog *dialog, const GPtrArray *lines);

typedef void (*CwAcceptFunc) (GtkBuilder *form, gpointer window);

/* A dialog whose contents are the object "form" of a file in ui/. @accepted is called with the
 * builder, which lasts as long as the dialog, if the designer chooses @verb.
 * Returns: (transfer none): the builder. */
GtkBuilder *cw_dialog_show_form (gpointer window, const char *resource, const char *heading,
                                 const char *verb, CwAcceptFunc accepted);
/* Returns: whether the form's switch of that @id is on. */
gboolean cw_dialog_is_on (GtkBuilder *form, const char *id);

/* Such a dialog for one line of text, which starts as @name. */
GtkBuilder *cw_dialog_ask_name (gpointer window, const char *heading, const char *verb,
                                const char *name, CwAcceptFunc accepted);
/* Returns: (transfer full): what was typed there, without blanks at its ends. */
char *cw_dialog_get_name (GtkBuilder *form);

/* Is called with NULL if the designer gives up. */
typedef void (*CwPathFunc) (const char *path, gpointer data);

/* @filters is NULL-terminated, and is taken. @folder may be NULL. With a @name it is a dialog for
 * saving, which asks before replacing a file. */
void cw_dialog_choose_file (gpointer window, const char *title, const char *folder,
                            const char *name, GtkFileFilter **filters, CwPathFunc chosen,
                            gpointer data);
/* @extensions is NULL-terminated, with their dots. */
GtkFileFilter *cw_file_filter_new (const char *label, const char *const *extensions);
