/* The inputs, pace and status line of a kit. */
#include "classes/cw-class-support.h"

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (INT, CwGame, tick_ms, "tick-length", "150", N_ ("Tick length"),
                N_ ("How long a tick lasts, unless a clock says otherwise."), .unit = N_ ("ms"),
                .min = 1, .max = 10000),
  CW_ATTRIBUTE (BOOL, CwGame, turn_based, "turn-based", "false", N_ ("Turn-based"),
                N_ ("Time passes only when the player moves.")),
  CW_ATTRIBUTE (BOOL, CwGame, fire, "fire", "false", N_ ("Fire key"),
                N_ ("The fire key does something in this game.")),
  CW_ATTRIBUTE (
      TEXT, CwGame, status, "status", "collected score", N_ ("Status line"),
      N_ ("The counters to show, between spaces. “collected/required” shows two together.")),
  { "collected-label", CW_TYPE_TEXT, "", N_ ("Name of what is collected"),
    N_ ("What the status line says in place of “Collected”."), .flags = CW_ATTRIBUTE_COSMETIC },
  { "fire-hint", CW_TYPE_TEXT, "", N_ ("Hint for the fire key"),
    N_ ("A few words that tell the player how to use it."), .flags = CW_ATTRIBUTE_COSMETIC },
  { .type = CW_TYPE_BOOL,
    .name = "walled",
    .default_value = "false",
    .label = N_ ("Walled in"),
    .help = N_ ("The check warns if the player can get to the edge of a level."),
    .flags = CW_ATTRIBUTE_COSMETIC },
  CW_ATTRIBUTE (BOOL, CwGame, moved_keeps_traits, "moved-keeps-traits", "true",
                N_ ("Moved actors keep their traits"),
                N_ ("If off, an actor that has just moved is not round, pushable or anything else "
                    "until the tick ends."),
                .flags = CW_ATTRIBUTE_ADVANCED),
  CW_ATTRIBUTE (TEXT, CwGame, phases, "phases", CW_ALL_PHASES, N_ ("Phases"),
                N_ ("The phases of a tick, in order. “scan/4” runs only in every fourth tick."),
                .flags = CW_ATTRIBUTE_ADVANCED),
  { NULL },
};

static void
compile (CwCompiler *compiler, void *data, CwRow *row, CwStateInfo *info)
{
  CwGame *game = &cw_compiler_rules (compiler)->game;
  gint32 players = game->players;

  *game = *(const CwGame *) data;
  game->players = players;
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (CwGame),
  .compile = compile,
};

const CwClass cw_game_class = {
  .name = "game",
  .label = N_ ("Game"),
  .help = N_ ("The inputs, pace and status line of a kit."),
  .kind = CW_CLASS_RULE,
  .attributes = attributes,
  .behaviour = &behaviour,
};
