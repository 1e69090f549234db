#include "editor/playtest/cw-pack-game.h"

#include "classes/rules/cw-clock.h"
#include "classes/rules/cw-session.h"
#include "model/cw-values.h"

/* These values are not compiled, because they change nothing inside a level. */
static CwSession
read_session (const CwPack *pack, int level, int difficulty)
{
  g_autoptr (CwValues) values =
      cw_values_new_for_rule (pack, cw_pack_level (pack, level), "session");

  if (!values)
    return (CwSession){ .selectable = TRUE, .lives = CW_ENDLESS_LIVES };
  return (CwSession){
    .intermission = cw_values_number (values, "intermission", difficulty),
    .selectable = cw_values_number (values, "selectable", difficulty),
    .instant_life = cw_values_number (values, "instant-life", difficulty),
    .reward_life = cw_values_number (values, "reward-life", difficulty),
    .lives = MAX (cw_values_number (values, "lives", difficulty), 1),
    .max_lives = cw_values_number (values, "max-lives", difficulty),
    .bonus_life = cw_values_number (values, "bonus-life", difficulty),
  };
}

static gint64
score_time_left (const CwPack *pack, int level, const CwWorld *world)
{
  g_autoptr (CwValues) clock = cw_values_new_for_rule (pack, cw_pack_level (pack, level), "clock");

  if (!clock)
    return 0;
  return (gint64) cw_clock_seconds_left (world)
         * cw_values_number (clock, "second-value", world->rules->difficulty);
}

static void
give_lives (CwPackGame *game, const CwSession *session, gint64 count)
{
  if (game->lives != CW_ENDLESS_LIVES && count > 0 && game->lives < session->max_lives)
    game->lives = (int) MIN (game->lives + count, session->max_lives);
}

static void
add_score (CwPackGame *game, const CwSession *session, gint64 points)
{
  gint64 before = game->score;

  game->score += points;
  if (session->bonus_life > 0)
    give_lives (game, session, game->score / session->bonus_life - before / session->bonus_life);
}

static void
enter_level (CwPackGame *game, const CwPack *pack, int level, int difficulty)
{
  CwSession session = read_session (pack, level, difficulty);

  game->level = level;
  give_lives (game, &session, session.intermission && session.instant_life);
}

CwPackGame
cw_pack_game_start (const CwPack *pack, int level, int difficulty)
{
  while (level > 0 && !read_session (pack, level, difficulty).selectable)
    level--;

  CwPackGame game = { .lives = read_session (pack, level, difficulty).lives };
  enter_level (&game, pack, level, difficulty);
  return game;
}

CwPackGame
cw_pack_game_after (CwPackGame game, const CwPack *pack, const CwWorld *world)
{
  int difficulty = world->rules->difficulty;
  CwSession session = read_session (pack, game.level, difficulty);
  gboolean won = world->outcome == CW_WON;

  add_score (&game, &session, world->score + (won ? score_time_left (pack, game.level, world) : 0));
  give_lives (&game, &session, won && session.intermission && session.reward_life);
  if (!won && !session.intermission)
    {
      if (game.lives == CW_ENDLESS_LIVES)
        return game;
      if (--game.lives == 0)
        game.state = CW_PACK_GAME_OVER;
    }
  else if (game.level + 1 == (int) pack->levels->len)
    game.state = CW_PACK_GAME_COMPLETE;
  else
    enter_level (&game, pack, game.level + 1, difficulty);
  return game;
}
