#include "model/cw-requirement.h"

#include "base/cw-error.h"
#include "base/cw-limits.h"

#include <glib/gi18n.h>

#define PARAMETER(TYPE, name_, default_, label_, ...)                                              \
  { .type = CW_TYPE_##TYPE,                                                                        \
    .name = (name_),                                                                               \
    .default_value = (default_),                                                                   \
    .label = (label_),                                                                             \
    .flags = CW_ATTRIBUTE_FIXED,                                                                   \
    .help = __VA_ARGS__ }
#define PARAMETERS(...) ((const CwAttribute[]){ __VA_ARGS__, { NULL } })
constexpr int MAX_SECONDS = 100000;
constexpr int MAX_SEEDS = 1000;
#define MAX_CELLS (CW_MAX_LEVEL_SIDE * CW_MAX_LEVEL_SIDE)

const CwRequirementKind cw_requirement_kinds[] = {
  { "solvable", N_ ("Can be won"), N_ ("Some run wins the level."),
    PARAMETERS (PARAMETER (INT, "spare-time", "0", N_ ("Time to spare"),
                           N_ ("What must be left on the clock."), .unit = N_ ("s"),
                           .max = MAX_SECONDS)) },
  { "every-difficulty", N_ ("Can be won on every difficulty"),
    N_ ("Each difficulty has a run that wins it.") },
  { "seeds", N_ ("Can be won on most seeds"), N_ ("Chance does not decide the level."),
    PARAMETERS (PARAMETER (INT, "at-least", "8", N_ ("At least"),
                           N_ ("How many seeds must be winnable."), .min = 1, .max = MAX_SEEDS),
                PARAMETER (INT, "of", "10", N_ ("Out of"), N_ ("How many seeds are tried, from 0."),
                           .min = 1, .max = MAX_SEEDS)) },
  { "every-collectible", N_ ("Can be won with everything collected"),
    N_ ("Some run wins having collected as much as the level holds at the start.") },
  { "min-moves", N_ ("Cannot be won too quickly"), N_ ("No run wins in fewer moves than this."),
    PARAMETERS (PARAMETER (INT, "moves", "50", N_ ("Moves"),
                           N_ ("The fewest ticks that a win may take."), .min = 1,
                           .max = CW_MAX_RUN_TICKS)) },
  { "needs-actor", N_ ("Cannot be won without an actor"),
    N_ ("Every winning run makes use of this actor."),
    PARAMETERS (PARAMETER (ACTOR, "actor", "", N_ ("Actor"), N_ ("What a win must use."))) },
  { "needs-region", N_ ("Cannot be won without entering a region"),
    N_ ("Every winning run enters this rectangle."),
    PARAMETERS (PARAMETER (INT, "x", "0", N_ ("Left"), N_ ("The region's first column, from 0."),
                           .max = CW_MAX_LEVEL_SIDE - 1),
                PARAMETER (INT, "y", "0", N_ ("Top"), N_ ("The region's first row, from 0."),
                           .max = CW_MAX_LEVEL_SIDE - 1),
                PARAMETER (INT, "width", "1", N_ ("Width"), N_ ("The region's width in cells."),
                           .min = 1, .max = CW_MAX_LEVEL_SIDE),
                PARAMETER (INT, "height", "1", N_ ("Height"), N_ ("The region's height in cells."),
                           .min = 1, .max = CW_MAX_LEVEL_SIDE)) },
  { "safe-start", N_ ("Is safe at the start"), N_ ("A player who stands still survives this long."),
    PARAMETERS (PARAMETER (INT, "seconds", "3", N_ ("Safe for"),
                           N_ ("How long the player may wait."), .unit = N_ ("s"), .min = 1,
                           .max = MAX_SECONDS)) },
  { "count", N_ ("Holds the right number of an actor"),
    N_ ("The level starts with a number of this actor that is in range."),
    PARAMETERS (
        PARAMETER (ACTOR, "actor", "", N_ ("Actor"), N_ ("What is counted.")),
        PARAMETER (INT, "min", "1", N_ ("At least"), N_ ("The fewest allowed."), .max = MAX_CELLS),
        PARAMETER (INT, "max", "1", N_ ("At most"), N_ ("The most allowed."), .max = MAX_CELLS)) },
  { "closed-border", N_ ("Has a closed border"), N_ ("Nothing can cross the edge of the level.") },
  { NULL },
};

const CwRequirementKind *
cw_requirement_kind_find (const char *name, GError **error)
{
  const char *names[G_N_ELEMENTS (cw_requirement_kinds)] = { NULL };

  for (guint i = 0; cw_requirement_kinds[i].name; i++)
    {
      names[i] = cw_requirement_kinds[i].name;
      if (g_str_equal (names[i], name))
        return &cw_requirement_kinds[i];
    }
  cw_fail (error, CW_ERROR_INVALID, _ ("there is no check “%s”; did you mean “%s”?"), name,
           cw_nearest_name (name, names));
  return NULL;
}

static CwRequirement *
new_with_settings (const CwRequirementKind *kind, CwSettings *settings)
{
  CwRequirement *requirement = g_new (CwRequirement, 1);

  *requirement = (CwRequirement){ kind, settings };
  return requirement;
}

CwRequirement *
cw_requirement_new (const CwRequirementKind *kind)
{
  return new_with_settings (kind, cw_settings_new ());
}

CwRequirement *
cw_requirement_copy (const CwRequirement *requirement)
{
  return new_with_settings (requirement->kind, cw_settings_copy (requirement->settings));
}

void
cw_requirement_free (CwRequirement *requirement)
{
  g_array_unref (requirement->settings);
  g_free (requirement);
}

const char *
cw_requirement_text (const CwRequirement *requirement, const char *name)
{
  const char *text = cw_settings_get (requirement->settings, NULL, NULL, name);

  return text ? text : cw_attributes_find (requirement->kind->attributes, name)->default_value;
}

gint32
cw_requirement_number (const CwRequirement *requirement, const char *name)
{
  gint32 number = 0;

  cw_attribute_parse (cw_attributes_find (requirement->kind->attributes, name),
                      cw_requirement_text (requirement, name), 1, &number, NULL);
  return number;
}

GPtrArray *
cw_requirements_copy (const GPtrArray *requirements)
{
  GPtrArray *copy = g_ptr_array_new_with_free_func ((GDestroyNotify) cw_requirement_free);

  for (guint i = 0; requirements && i < requirements->len; i++)
    g_ptr_array_add (copy, cw_requirement_copy (requirements->pdata[i]));
  return copy;
}
