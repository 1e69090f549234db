/* The triggers, conditions and effects that reactions are made of. */
#include "base/cw-error.h"
#include "model/cw-reaction.h"

#include <glib/gi18n.h>

/* The variable arguments are the help text, then any other fields by name. */
#define PARAMETER(TYPE, field, name_, default_, label_, ...)                                       \
  CW_ATTRIBUTE (TYPE, CwClauseParams, field, name_, default_, label_, __VA_ARGS__)
#define PARAMETERS(...) ((const CwAttribute[]){ __VA_ARGS__, { NULL } })

/* Each tick of an actor's age is a state of its own. */
constexpr int MAX_AGE_TICKS = 250;
constexpr int MAX_AMOUNT = 1000;
constexpr int MAX_SECONDS = 10000;

#define STRAIGHT_WAYS                                                                              \
  N_ ("up"), N_ ("right"), N_ ("down"), N_ ("left"), N_ ("ahead"), N_ ("right-hand"), N_ ("back"), \
      N_ ("left-hand")

static const char *const sides[] = { STRAIGHT_WAYS, N_ ("here"), N_ ("any-side"), NULL };
static const char *const courses[] = { STRAIGHT_WAYS, N_ ("random"), N_ ("towards-player"),
                                       N_ ("from-player"), NULL };
static const char *const turns[] = { STRAIGHT_WAYS, NULL };
static const char *const keys[] = { N_ ("up"), N_ ("right"), N_ ("down"), N_ ("left"), NULL };
static const char *const comparisons[] = { N_ ("at-least"), N_ ("at-most"), N_ ("equal-to"),
                                           N_ ("other-than"), NULL };

/* These are only looked for, so they are not compiled into the level as other attributes are. */
#define SOUGHT_ACTORS                                                                              \
  PARAMETER (                                                                                      \
      ACTORS, state, "actors", "", N_ ("Actors"),                                                  \
      N_ ("Any of these, or of those that extend them; in any state, unless one is named."))
#define SOUGHT_SIDE                                                                                \
  PARAMETER (CHOICE, way, "way", "any-side", N_ ("Where"),                                         \
             N_ ("The cell to look at. Its floor counts too, and “here” includes itself."),        \
             .choices = sides)
#define COUNTER                                                                                    \
  PARAMETER (COUNTER, counter, "counter", "", N_ ("Counter"),                                      \
             N_ ("Any name will do. A counter starts at 0, unless a rule of its name says more."))

static const CwClauseKind triggers[] = {
  [CW_WHEN_TOUCHED] = { "touched", N_ ("touched"), N_ ("A player tries to enter its cell.") },
  [CW_WHEN_PUSHED] = { "pushed", N_ ("pushed"), N_ ("A player has pushed it a cell along.") },
  [CW_WHEN_HIT] = { "hit", N_ ("hit"), N_ ("A shot, a beam, a wave or a sliding box strikes it.") },
  [CW_WHEN_LANDED_ON] = { "landed-on", N_ ("landed on"), N_ ("Something that falls strikes it.") },
  [CW_WHEN_BLASTED] = { "blasted", N_ ("blasted"),
                        N_ ("An explosion reaches it, even if it is blastproof.") },
  [CW_WHEN_COLLECTED] = { "collected", N_ ("collected"), N_ ("A player has picked it up.") },
  [CW_WHEN_NEXT_TO] = { "next-to", N_ ("next to an actor"),
                        N_ ("In each tick that begins with one of these actors beside it."),
                        PARAMETERS (SOUGHT_ACTORS, SOUGHT_SIDE) },
  [CW_WHEN_AFTER] = { "after", N_ ("some ticks have passed"),
                      N_ ("Once, this long after it appeared. Its age goes with it as it moves."),
                      PARAMETERS (PARAMETER (INT, number, "ticks", "10", N_ ("After"),
                                             N_ ("How long it waits."), .unit = N_ ("ticks"),
                                             .min = 1, .max = MAX_AGE_TICKS)) },
  [CW_WHEN_EVERY] = { "every", N_ ("a tick begins"), N_ ("In every tick, or at regular ticks."),
                      PARAMETERS (PARAMETER (INT, number, "ticks", "1", N_ ("Every"),
                                             N_ ("How often, counted from the start of the level."),
                                             .unit = N_ ("ticks"), .min = 1, .max = CW_MILLION)) },
  [CW_WHEN_STEERED] = { "steered", N_ ("a direction is held"),
                        N_ ("The first player holds a direction, which counts as “ahead”."),
                        PARAMETERS (PARAMETER (FLAGS, option, "keys", "up right down left",
                                               N_ ("Keys"), N_ ("The directions that count."),
                                               .choices = keys)) },
  [CW_WHEN_FIRE] = { "fire", N_ ("fire is held"),
                     N_ ("The first player holds fire, in a game that has a fire key.") },
  { NULL },
};

static const CwClauseKind conditions[] = {
  [CW_IF_COUNTER] = { "counter", N_ ("a counter"), N_ ("Compares a counter with a number."),
                      PARAMETERS (COUNTER,
                                  PARAMETER (CHOICE, option, "is", "at-least", N_ ("Is"),
                                             N_ ("How they are compared."), .choices = comparisons),
                                  PARAMETER (INT, number, "value", "1", N_ ("Value"),
                                             N_ ("What it is compared with."), .min = -CW_MILLION,
                                             .max = CW_MILLION)) },
  [CW_IF_NEIGHBOUR] = { "neighbour", N_ ("a neighbour"),
                        N_ ("Looks for actors beside it, or in its own cell."),
                        PARAMETERS (SOUGHT_ACTORS, SOUGHT_SIDE,
                                    PARAMETER (BOOL, option, "absent", "false", N_ ("Is not there"),
                                               N_ ("It holds only if none of them is found."))) },
  [CW_IF_CHANCE] = { "chance", N_ ("by chance"), N_ ("Holds only some of the time."),
                     PARAMETERS (PARAMETER (CHANCE, number, "chance", "0.5", N_ ("Chance"),
                                            N_ ("The chance that it holds."))) },
  { NULL },
};

static const CwClauseKind effects[] = {
  [CW_THEN_BECOME] = { "become", N_ ("become"),
                       N_ ("It turns into another actor, which faces as it did unless a state is "
                           "named."),
                       PARAMETERS (PARAMETER (ACTOR, state, "actor", "", N_ ("Actor"),
                                              N_ ("What it becomes. If empty, it vanishes."))) },
  [CW_THEN_SPAWN] = { "spawn", N_ ("spawn"), N_ ("It makes another actor in a free cell."),
                      PARAMETERS (
                          PARAMETER (ACTOR, state, "actor", "", N_ ("Actor"),
                                     N_ ("What it makes. If empty, empty space.")),
                          PARAMETER (CHOICE, way, "way", "any-side", N_ ("Where"),
                                     N_ ("“Any side” is the first with room, clockwise from up."),
                                     .choices = sides),
                          PARAMETER (BOOL, option, "replace", "false", N_ ("Replace"),
                                     N_ ("It also replaces anything that is not blastproof."))) },
  [CW_THEN_MOVE] = { "move", N_ ("move"),
                     N_ ("It goes one cell, if that is free. A player digs, collects and pushes as "
                         "it goes, and something deadly kills a player in its way."),
                     PARAMETERS (
                         PARAMETER (CHOICE, way, "way", "ahead", N_ ("Way"),
                                    N_ ("With the last three, an actor that faces a way turns back "
                                        "only in a dead end."),
                                    .choices = courses),
                         PARAMETER (ACTOR, state, "blocked-as", "", N_ ("If blocked, become"),
                                    N_ ("What it becomes if it cannot go. If empty, it waits."))) },
  [CW_THEN_TURN] = { "turn", N_ ("turn"),
                     N_ ("It faces another way, if it has the states up, right, down and left."),
                     PARAMETERS (PARAMETER (CHOICE, way, "way", "back", N_ ("Way"),
                                            N_ ("The way to face."), .choices = turns)) },
  [CW_THEN_EXPLODE] = { "explode", N_ ("explode"),
                        N_ ("It explodes, with its own blast shape and product.") },
  [CW_THEN_SCORE] = { "score", N_ ("add to the score"), N_ ("It gives or takes points."),
                      PARAMETERS (PARAMETER (INT, number, "points", "10", N_ ("Points"),
                                             N_ ("How many it gives."), .min = -CW_MILLION,
                                             .max = CW_MILLION)) },
  [CW_THEN_TIME] = { "time", N_ ("add to the time"),
                     N_ ("It gives or takes time, in a level that has a clock."),
                     PARAMETERS (PARAMETER (INT, number, "seconds", "10", N_ ("Time"),
                                            N_ ("How much it gives."), .unit = N_ ("s"),
                                            .min = -MAX_SECONDS, .max = MAX_SECONDS)) },
  [CW_THEN_ADD] = { "add", N_ ("add to a counter"),
                    N_ ("It raises or lowers a counter. “collected” counts towards the goal."),
                    PARAMETERS (COUNTER, PARAMETER (INT, number, "amount", "1", N_ ("Amount"),
                                                    N_ ("How much it adds."), .min = -MAX_AMOUNT,
                                                    .max = MAX_AMOUNT)) },
  [CW_THEN_SET] = { "set", N_ ("set a counter"), N_ ("It gives a counter a value."),
                    PARAMETERS (COUNTER, PARAMETER (INT, number, "value", "1", N_ ("Value"),
                                                    N_ ("The counter’s new value."),
                                                    .min = -CW_MILLION, .max = CW_MILLION)) },
  [CW_THEN_WIN] = { "win", N_ ("win"), N_ ("The level is won.") },
  [CW_THEN_LOSE] = { "lose", N_ ("lose"), N_ ("The level is lost.") },
  { NULL },
};

const CwClauseKind *
cw_clause_kinds (CwClauseRole role)
{
  static const CwClauseKind *const tables[] = { triggers, conditions, effects };

  return tables[role];
}

const CwClauseKind *
cw_clause_kind_find (CwClauseRole role, const char *name, GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  for (const CwClauseKind *kind = cw_clause_kinds (role); kind->name; kind++)
    {
      if (g_str_equal (kind->name, name))
        return kind;
      g_ptr_array_add (names, (gpointer) kind->name);
    }
  g_autofree char *all = g_strjoinv (", ", (char **) names->pdata);
  cw_fail (error, CW_ERROR_INVALID, _ ("“%s” is none of %s; did you mean “%s”?"), name, all,
           cw_nearest_name (name, (const char *const *) names->pdata));
  return NULL;
}
