#include "classes/cw-class-traits.h"

#include "model/art/cw-tint.h"

#include <glib/gi18n.h>

/* The variable arguments are the help text, then any other fields by name. */
#define SWITCH(BIT, name_, label_, ...)                                                            \
  { .type = CW_TYPE_BOOL,                                                                          \
    .trait = CW_TRAIT_##BIT,                                                                       \
    .name = (name_),                                                                               \
    .default_value = "false",                                                                      \
    .label = (label_),                                                                             \
    .help = __VA_ARGS__ }
#define COSMETIC(TYPE, name_, default_, label_, help_)                                             \
  { .type = CW_TYPE_##TYPE,                                                                        \
    .name = (name_),                                                                               \
    .default_value = (default_),                                                                   \
    .label = (label_),                                                                             \
    .help = (help_),                                                                               \
    .flags = CW_ATTRIBUTE_COSMETIC | CW_ATTRIBUTE_ADVANCED }

constexpr int MAX_DELAY_US = 1000;

static const char *const sides[] = { N_ ("up"), N_ ("right"), N_ ("down"), N_ ("left"), NULL };
static const char *const push_rules[] = { N_ ("sideways"), N_ ("any-way"), N_ ("with-fire"), NULL };
static const char *const blast_shapes[] = { N_ ("square"), N_ ("plus"), N_ ("cross"), N_ ("point"),
                                            NULL };
static const char *const keepable_names[] = { [CW_KEEP_BLASTPROOF] = N_ ("blastproof"),
                                              [CW_KEEP_FLY_TRIGGER] = N_ ("fly-trigger"),
                                              NULL };

const CwAttribute cw_trait_attributes[] = {
  SWITCH (ROUND, "round", N_ ("Round"), N_ ("Things that fall on it roll off.")),
  CW_ATTRIBUTE (FLAGS, CwBody, round_sides, "round-sides", "up right down left", N_ ("Round sides"),
                N_ ("A slope is round on only two sides."), .choices = sides,
                .shown_with = "round"),
  SWITCH (DIGGABLE, "diggable", N_ ("Diggable"), N_ ("The player removes it by walking into it.")),
  SWITCH (COLLECTIBLE, "collectible", N_ ("Collectible"), N_ ("The player picks it up.")),
  CW_ATTRIBUTE (INT, CwBody, worth, "worth", "0", N_ ("Worth"),
                N_ ("How much it counts towards the goal."), .max = 1000,
                .shown_with = "collectible"),
  CW_ATTRIBUTE (INT, CwBody, points, "points", "0", N_ ("Points"),
                N_ ("What it adds to the score, besides what the goal gives."), .min = -CW_MILLION,
                .max = CW_MILLION, .shown_with = "collectible"),
  CW_ATTRIBUTE (COUNTER, CwBody, gives, "gives", "", N_ ("Gives"),
                N_ ("The counter that collecting it raises."), .shown_with = "collectible"),
  CW_ATTRIBUTE (INT, CwBody, amount, "amount", "1", N_ ("Amount"),
                N_ ("How much it raises that counter."), .min = -CW_MILLION, .max = CW_MILLION,
                .shown_with = "collectible"),
  SWITCH (PUSHABLE, "pushable", N_ ("Pushable"), N_ ("The player can push it into a free cell.")),
  CW_ATTRIBUTE (CHOICE, CwBody, push_rule, "push-rule", "any-way", N_ ("Pushed"),
                N_ ("Only across gravity, in any direction, or only while fire is held."),
                .choices = push_rules, .shown_with = "pushable"),
  CW_ATTRIBUTE (CHANCE, CwBody, push_chance, "push-chance", "1", N_ ("Push chance"),
                N_ ("The chance that it gives way in each tick of pushing."),
                .shown_with = "pushable"),
  CW_ATTRIBUTE (CHANCE, CwBody, boosted_push_chance, "boosted-push-chance", "1",
                N_ ("Boosted push chance"), N_ ("The push chance for a player who has a boost."),
                .shown_with = "pushable"),
  SWITCH (DEADLY, "deadly", N_ ("Deadly"), N_ ("A player who walks into it dies.")),
  SWITCH (HOSTILE, "hostile", N_ ("Hostile"),
          N_ ("A shooter dies beside it, as does any player whom a hostile creature reaches.")),
  SWITCH (SHOOTABLE, "shootable", N_ ("Shootable"),
          N_ ("A shot, a beam, a wave or a sliding box destroys it.")),
  CW_ATTRIBUTE (ACTOR, CwBody, shot_into, "shot-into", "", N_ ("Shot into"),
                N_ ("What a hit leaves of it."), .shown_with = "shootable"),
  SWITCH (CRUSHABLE, "crushable", N_ ("Crushable"), N_ ("It explodes when something falls on it.")),
  SWITCH (BLASTPROOF, "blastproof", N_ ("Blastproof"), N_ ("It survives explosions.")),
  CW_ATTRIBUTE (
      ACTOR, CwBody, explodes_into, "explodes-into", "", N_ ("Explodes into"),
      N_ ("What its explosion leaves. If empty, what the level’s explosions usually leave.")),
  CW_ATTRIBUTE (CHOICE, CwBody, blast_shape, "blast-shape", "square", N_ ("Blast shape"),
                N_ ("Which of the cells around it its explosion covers."), .choices = blast_shapes),
  CW_ATTRIBUTE (ACTOR, CwBody, blasted_into, "blasted-into", "", N_ ("Blasted into"),
                N_ ("What a square explosion turns it into, in place of destroying it."),
                .flags = CW_ATTRIBUTE_ADVANCED),
  SWITCH (PASSABLE, "passable", N_ ("Passable"), N_ ("Movers go through it."),
          .flags = CW_ATTRIBUTE_ADVANCED),
  SWITCH (CLIMBABLE, "climbable", N_ ("Ladder"),
          N_ ("Runners and guards climb it and stand on it."), .flags = CW_ATTRIBUTE_ADVANCED),
  SWITCH (HANGABLE, "hangable", N_ ("Bar"), N_ ("Runners and guards hang from it."),
          .flags = CW_ATTRIBUTE_ADVANCED),
  SWITCH (TRAPDOOR, "trapdoor", N_ ("Trapdoor"),
          N_ ("Runners and guards fall through it, but cannot walk or climb into it."),
          .flags = CW_ATTRIBUTE_ADVANCED),
  SWITCH (LOW, "low", N_ ("Low"), N_ ("Movers that fly go over it."),
          .flags = CW_ATTRIBUTE_ADVANCED),
  SWITCH (FREE, "free", N_ ("Free"), N_ ("Anything can move into it, as into empty space."),
          .flags = CW_ATTRIBUTE_ADVANCED),
  SWITCH (ABSORBING, "absorbing", N_ ("Absorbing"),
          N_ ("It never changes, and whatever moves into it is gone."),
          .flags = CW_ATTRIBUTE_ADVANCED),
  SWITCH (ANCHORED, "anchored", N_ ("Anchored"), N_ ("A current ends at it and cannot erase it."),
          .flags = CW_ATTRIBUTE_ADVANCED),
  SWITCH (SMOKE, "smoke", N_ ("Smoke"),
          N_ ("A charge sets it back some stages, a wave eats it, and nothing else harms it."),
          .flags = CW_ATTRIBUTE_ADVANCED),
  SWITCH (FLOOR, "floor", N_ ("Floor"), N_ ("It is painted on the floor, under other actors."),
          .flags = CW_ATTRIBUTE_ADVANCED | CW_ATTRIBUTE_FIXED),
  SWITCH (PLAYER, "player", N_ ("Counts as a player"),
          N_ ("The level is not lost while it is there."), .flags = CW_ATTRIBUTE_ADVANCED),
  SWITCH (VITAL, "vital", N_ ("Vital"),
          N_ ("The player dies if a creature that explodes on contact reaches it."),
          .flags = CW_ATTRIBUTE_ADVANCED),
  SWITCH (FLY_TRIGGER, "fly-trigger", N_ ("Sets off creatures"),
          N_ ("Creatures that explode on contact do so beside it."),
          .flags = CW_ATTRIBUTE_ADVANCED),
  SWITCH (LURE, "lure", N_ ("Lures falling walls"),
          N_ ("A falling wall drops when it sees this below."), .flags = CW_ATTRIBUTE_ADVANCED),
  SWITCH (SOIL, "soil", N_ ("Soil"),
          N_ ("It counts as any other soil, takes a bomb and cushions a fall."),
          .flags = CW_ATTRIBUTE_ADVANCED),
  SWITCH (AMOEBA_FOOD, "amoeba-food", N_ ("Amoeba food"), N_ ("Amoebas grow into it."),
          .flags = CW_ATTRIBUTE_ADVANCED),
  SWITCH (BLADDER_RAMP, "bladder-ramp", N_ ("Bladder ramp"), N_ ("Bladders can roll round it."),
          .flags = CW_ATTRIBUTE_ADVANCED),
  SWITCH (HAMMERABLE, "hammerable", N_ ("Hammerable"), N_ ("A hammer breaks it."),
          .flags = CW_ATTRIBUTE_ADVANCED),
  CW_ATTRIBUTE (ACTOR, CwBody, hammered_into, "hammered-into", "", N_ ("Hammered into"),
                N_ ("What a hammer leaves of it."), .shown_with = "hammerable",
                .flags = CW_ATTRIBUTE_ADVANCED),
  SWITCH (BELT_HEAVY, "belt-heavy", N_ ("Rides on belts"),
          N_ ("A conveyor carries it when gravity presses it on."), .flags = CW_ATTRIBUTE_ADVANCED),
  SWITCH (BELT_LIGHT, "belt-light", N_ ("Rides under belts"),
          N_ ("A conveyor carries it when it floats against one."), .flags = CW_ATTRIBUTE_ADVANCED),
  CW_ATTRIBUTE (BOOL, CwBody, marked, "marked", "false", N_ ("Marked when moved"),
                N_ ("It does not act in the tick in which it was moved or made."),
                .flags = CW_ATTRIBUTE_ADVANCED),
  CW_ATTRIBUTE (FLAGS, CwBody, keeps_when_moved, "keeps-when-moved", "", N_ ("Keeps when moved"),
                N_ ("The traits it keeps while marked, in a game where marked actors lose theirs."),
                .choices = keepable_names, .shown_with = "marked", .flags = CW_ATTRIBUTE_ADVANCED),
  CW_ATTRIBUTE (INT, CwBody, delay_us, "delay", "0", N_ ("Delay"),
                N_ ("How much each one lengthens a tick when the clock imitates an old computer."),
                .unit = N_ ("µs"), .max = MAX_DELAY_US, .flags = CW_ATTRIBUTE_ADVANCED),
  CW_ATTRIBUTE (INT, CwBody, presence_delay_us, "presence-delay", "0", N_ ("Presence delay"),
                N_ ("A further delay, counted once if the level starts with any."),
                .unit = N_ ("µs"), .max = 10 * MAX_DELAY_US, .flags = CW_ATTRIBUTE_ADVANCED),
  { "tint", CW_TYPE_CHOICE, "none", N_ ("Tint"),
    N_ ("Redraws its sprites in shades of one colour."), .choices = cw_tint_names,
    .flags = CW_ATTRIBUTE_COSMETIC },
  COSMETIC (ACTOR, "looks-like", "", N_ ("Looks like"), N_ ("The actor whose sprites it wears.")),
  COSMETIC (ACTOR, "turned", "", N_ ("When turned"),
            N_ ("What the editor makes of it in a clockwise turn.")),
  COSMETIC (ACTOR, "mirrored", "", N_ ("When mirrored"),
            N_ ("What the editor makes of it in a flip from left to right.")),
  COSMETIC (BOOL, "sound", "true", N_ ("Sound"), N_ ("It makes sounds in a playtest.")),
  { NULL },
};
