#include "classes/rules/cw-session.h"

#include "classes/cw-class-support.h"

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (BOOL, CwSession, intermission, "intermission", "false", N_ ("Intermission"),
                N_ ("A bonus level: losing it costs no life, and it is not repeated.")),
  CW_ATTRIBUTE (BOOL, CwSession, selectable, "selectable", "true", N_ ("Selectable"),
                N_ ("A game may start at this level."), .flags = CW_ATTRIBUTE_COSMETIC),
  CW_ATTRIBUTE (BOOL, CwSession, instant_life, "instant-life", "false", N_ ("Life on entering"),
                N_ ("Entering an intermission gives a life."), .shown_with = "intermission",
                .flags = CW_ATTRIBUTE_COSMETIC),
  CW_ATTRIBUTE (BOOL, CwSession, reward_life, "reward-life", "true", N_ ("Life on winning"),
                N_ ("Winning an intermission gives a life."), .shown_with = "intermission",
                .flags = CW_ATTRIBUTE_COSMETIC),
  CW_ATTRIBUTE (INT, CwSession, lives, "lives", "3", N_ ("Lives"),
                N_ ("How many a game starts with."), .max = CW_MILLION,
                .flags = CW_ATTRIBUTE_COSMETIC),
  CW_ATTRIBUTE (INT, CwSession, max_lives, "max-lives", "9", N_ ("Most lives"),
                N_ ("How many a player can have."), .max = CW_MILLION,
                .flags = CW_ATTRIBUTE_COSMETIC),
  CW_ATTRIBUTE (INT, CwSession, bonus_life, "bonus-life", "500", N_ ("Points for a life"),
                N_ ("A life is gained at each multiple of this score; never if it is 0."),
                .max = G_MAXINT32, .flags = CW_ATTRIBUTE_COSMETIC),
  CW_ATTRIBUTE (INT, CwSession, view_left, "view-left", "0", N_ ("Visible left"),
                N_ ("The first column that the game shows."), .min = G_MININT32, .max = G_MAXINT32,
                .flags = CW_ATTRIBUTE_COSMETIC | CW_ATTRIBUTE_ADVANCED),
  CW_ATTRIBUTE (INT, CwSession, view_top, "view-top", "0", N_ ("Visible top"),
                N_ ("The first row that the game shows."), .min = G_MININT32, .max = G_MAXINT32,
                .flags = CW_ATTRIBUTE_COSMETIC | CW_ATTRIBUTE_ADVANCED),
  CW_ATTRIBUTE (INT, CwSession, view_right, "view-right", "1023", N_ ("Visible right"),
                N_ ("The last column that the game shows."), .min = G_MININT32, .max = G_MAXINT32,
                .flags = CW_ATTRIBUTE_COSMETIC | CW_ATTRIBUTE_ADVANCED),
  CW_ATTRIBUTE (INT, CwSession, view_bottom, "view-bottom", "1023", N_ ("Visible bottom"),
                N_ ("The last row that the game shows."), .min = G_MININT32, .max = G_MAXINT32,
                .flags = CW_ATTRIBUTE_COSMETIC | CW_ATTRIBUTE_ADVANCED),
  { NULL },
};

static const CwBehaviour behaviour = {
  .params_size = sizeof (CwSession),
};

const CwClass cw_session_class = {
  .name = "session",
  .label = N_ ("Session"),
  .help = N_ ("How the level takes part in a game of the whole pack."),
  .kind = CW_CLASS_RULE,
  .attributes = attributes,
  .behaviour = &behaviour,
};
