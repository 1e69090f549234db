/* docs/reference/ says what the declarations do. With --write, this program makes it so. */
#include "classes/cw-registry.h"
#include "model/cw-reaction.h"
#include "model/cw-shape.h"
#include "support/cw-test-cases.h"
#include "support/cw-test-files.h"

#define TYPE(name) [CW_TYPE_##name]

static const char *const type_names[] = {
  TYPE (BOOL) = "switch",   TYPE (INT) = "integer",         TYPE (DECIMAL) = "decimal",
  TYPE (CHANCE) = "chance", TYPE (DIRECTION) = "direction", TYPE (CHOICE) = "one of",
  TYPE (FLAGS) = "any of",  TYPE (COLOUR) = "colour",       TYPE (ACTOR) = "actor",
  TYPE (ACTORS) = "actors", TYPE (COUNTER) = "counter",     TYPE (TEXT) = "text",
};

static void
write_words (GString *page, const char *const *words)
{
  for (; words && *words; words++)
    g_string_append_printf (page, **words ? " `%s`" : " (unnamed)%s", *words);
}

static void
write_type (GString *page, const CwAttribute *attribute)
{
  g_string_append (page, type_names[attribute->type]);
  write_words (page, attribute->choices);
  if (attribute->type == CW_TYPE_INT || attribute->type == CW_TYPE_DECIMAL)
    {
      g_autofree char *min = cw_attribute_format (attribute, attribute->min);
      g_autofree char *max = cw_attribute_format (attribute, attribute->max);

      g_string_append_printf (page, ", %s to %s", min, max);
    }
  if (attribute->unit)
    g_string_append_printf (page, " %s", attribute->unit);
}

static void
write_attribute (GString *page, const CwAttribute *attribute)
{
  g_string_append_printf (page, "| `%s` | %s | ", attribute->name, attribute->label);
  write_type (page, attribute);
  g_string_append_printf (page, *attribute->default_value ? " | `%s` | %s" : " |%s | %s",
                          attribute->default_value, attribute->help);
  if (attribute->shown_with)
    g_string_append_printf (page, " Only with `%s`.", attribute->shown_with);
  g_string_append (page, " |\n");
}

static void
write_attributes (GString *page, const CwAttribute *table)
{
  if (table && table->name)
    g_string_append (page, "\n| Attribute | In forms | Type | Default | Meaning |\n"
                           "|---|---|---|---|---|\n");
  for (; table && table->name; table++)
    write_attribute (page, table);
}

static void
write_entry (GString *page, const char *name, const char *label, const char *help)
{
  g_string_append_printf (page, "\n### %s\n\n**%s.** %s\n", name, label, help);
}

static void
write_list (GString *page, const char *title, const char *const *words)
{
  if (!words)
    return;
  g_string_append_printf (page, "\n%s:", title);
  write_words (page, words);
  g_string_append_c (page, '\n');
}

static void
write_class (GString *page, const CwClass *klass)
{
  write_entry (page, klass->name, klass->label, klass->help);
  write_list (page, "States", klass->states);
  if (klass->stages_attribute)
    g_string_append_printf (page, "\nStates: from `1` to its `%s`\n", klass->stages_attribute);
  write_list (page, "Looks", klass->looks);
  for (const CwClassDefault *each = klass->defaults; each && each->name; each++)
    g_string_append_printf (page, "%s `%s=%s`%s", each == klass->defaults ? "\nTraits:" : "",
                            each->name, each->value, each[1].name ? "" : "\n");
  write_attributes (page, klass->attributes);
}

static void
write_classes_of_kind (GString *page, CwClassKind kind, const char *introduction)
{
  const char *separator = "\n\n";

  g_string_append (page, introduction);
  for (const CwClass *const *klass = cw_registry ()->classes; *klass; klass++)
    if ((*klass)->kind == kind)
      {
        g_string_append_printf (page, "%s[%s](#%s)", separator, (*klass)->name, (*klass)->name);
        separator = ",\n";
      }
  g_string_append_c (page, '\n');
  for (const CwClass *const *klass = cw_registry ()->classes; *klass; klass++)
    if ((*klass)->kind == kind)
      write_class (page, *klass);
}

static void
write_classes (GString *page)
{
  g_string_append (page,
                   "# Classes\n\nAn actor has the attributes of its class, and every "
                   "[trait](traits.md). A class lists the traits whose defaults it changes.\n");
  write_classes_of_kind (page, CW_CLASS_CELL,
                         "\n## Cells\n\nThese fill a cell, and act in reading order.");
  write_classes_of_kind (page, CW_CLASS_MOVER,
                         "\n## Movers\n\nThese are placed in a cell, and then move between cells.");
}

static void
write_rules (GString *page)
{
  write_classes_of_kind (page, CW_CLASS_RULE,
                         "# Rules\n\nA kit lists its rules as `<rule id=\"…\" class=\"…\">`. They "
                         "have no body, and no traits.");
}

static void
write_traits (GString *page)
{
  g_string_append (page, "# Traits\n\nEvery actor has these, whatever its [class](classes.md). "
                         "[Extending](../extending.md#traits) says how they combine with it.\n");
  write_attributes (page, cw_registry ()->traits);
}

static void
write_reactions (GString *page)
{
  static const char *const headings[] = { "Triggers: `<when event=\"…\">`",
                                          "Conditions: `<if test=\"…\">`",
                                          "Effects: `<then do=\"…\">`" };
  static const char *const leads[] = { "When", "If", "Then" };

  g_string_append (page, "# Reactions\n\n[Extending](../extending.md#when-reactions-happen) says "
                         "when they happen, and in what order.\n");
  for (CwClauseRole role = 0; role < CW_N_CLAUSE_ROLES; role++)
    {
      g_string_append_printf (page, "\n## %s\n", headings[role]);
      for (const CwClauseKind *kind = cw_clause_kinds (role); kind->name; kind++)
        {
          g_autofree char *label = g_strconcat (leads[role], " ", kind->label, NULL);

          write_entry (page, kind->name, label, kind->help);
          write_attributes (page, kind->attributes);
        }
    }
}

static void
write_shapes (GString *page)
{
  g_string_append (page, "# Shapes\n\nEach is an element of a level's `<shapes>`: see "
                         "[the file format](../file-format.md#levels).\n");
  for (const CwShapeKind *const *kind = cw_shape_kinds; *kind; kind++)
    {
      write_entry (page, (*kind)->name, (*kind)->label, (*kind)->help);
      write_attributes (page, (*kind)->attributes);
    }
}

typedef struct
{
  const char *name;
  void (*write) (GString *page);
} Page;

static const Page pages[] = {
  { "classes", write_classes },     { "rules", write_rules },   { "traits", write_traits },
  { "reactions", write_reactions }, { "shapes", write_shapes },
};

static char *
find_path (const Page *page)
{
  return g_strconcat (CW_SOURCE_DIR "/docs/reference/", page->name, ".md", NULL);
}

static char *
generate (const Page *page)
{
  GString *text = g_string_new ("<!-- Written by ./dev reference. Edit the declarations. -->\n");

  page->write (text);
  return g_string_free (text, FALSE);
}

static void
test_page_is_current (gconstpointer page)
{
  g_autofree char *path = find_path (page);
  g_autofree char *expected = generate (page);
  g_autofree char *found = cw_test_read_file (path);

  if (!g_str_equal (found, expected))
    g_test_fail_printf ("%s is stale: run ./dev reference", path);
}

static int
write_pages (void)
{
  for (const Page *page = pages; page < pages + G_N_ELEMENTS (pages); page++)
    {
      g_autofree char *path = find_path (page);
      g_autofree char *text = generate (page);
      g_autoptr (GError) error = NULL;

      if (!g_file_set_contents (path, text, -1, &error))
        {
          g_printerr ("%s\n", error->message);
          return EXIT_FAILURE;
        }
    }
  return EXIT_SUCCESS;
}

int
main (int argc, char **argv)
{
  if (argc == 2 && g_str_equal (argv[1], "--write"))
    return write_pages ();

  g_test_init (&argc, &argv, NULL);
  for (const Page *page = pages; page < pages + G_N_ELEMENTS (pages); page++)
    cw_test_add (test_page_is_current, page, "/reference/%s-is-current", page->name);
  return g_test_run ();
}
