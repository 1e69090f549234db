#include "editor/playtest/cw-world-text.h"

#include "classes/rules/cw-clock.h"
#include "editor/cw-wording.h"
#include "engine/cw-debug.h"
#include "model/cw-values.h"

#include <glib/gi18n.h>

constexpr int MAX_LISTED_MOVERS = 4;
constexpr int MAX_LISTED_CLASSES = 8;

static void
separate (GString *text, const char *separator)
{
  if (text->len > 0)
    g_string_append (text, separator);
}

/* Returns: the translated value of an attribute of the game rule, unless it is empty. */
static const char *
read_wording (const CwPack *pack, const CwLevel *level, const char *name, const char *otherwise)
{
  g_autoptr (CwValues) game = cw_values_new_for_rule (pack, level, "game");
  const char *text = game ? cw_values_text (game, name) : "";

  return *text ? _ (text) : otherwise;
}

const char *
cw_describe_keys (const CwPack *pack, const CwLevel *level, const CwGame *game)
{
  if (game->players > 1)
    return game->fire ? _ ("Arrows, Space · WASD, Shift") : _ ("Arrows · WASD");
  if (game->fire)
    return read_wording (pack, level, "fire-hint", _ ("Arrows move, Space fires"));
  return game->turn_based ? _ ("Backspace takes a move back") : _ ("Arrows move");
}

/* A counter that classes keep has a word of ours; any other is called after the actor that gives
 * it. Returns: NULL if nothing in the level does. */
static const char *
find_counter_label (const CwPack *pack, const CwLevel *level, const CwRules *rules,
                    const char *name)
{
  static const char *const labels[][2] = {
    { "covered", N_ ("Covered") },
    { "score", N_ ("Score") },
    { "time", N_ ("Time") },
  };
  CwSlot slot = cw_rules_find_counter (rules, name);

  if (g_str_equal (name, "collected"))
    return read_wording (pack, level, "collected-label", _ ("Collected"));
  for (guint i = 0; i < G_N_ELEMENTS (labels); i++)
    if (g_str_equal (name, labels[i][0]))
      return _ (labels[i][1]);
  for (guint state = 0; state < rules->n_states; state++)
    {
      const CwStateInfo *info = rules->rows[state].info;
      const CwActor *giver =
          info->klass && info->body.gives == slot
              ? cw_pack_find_actor (pack, cw_piece_info (info->piece)->actor, NULL)
              : NULL;

      if (giver)
        return cw_actor_display_name (giver);
    }
  return NULL;
}

static gint64
read_counter (const CwWorld *world, CwSlot slot, gint64 earlier_score)
{
  if (slot == CW_TIME_COUNTER)
    return cw_clock_seconds_left (world);
  return cw_world_counter (world, slot) + (slot == offsetof (CwWorld, score) ? earlier_score : 0);
}

static void
append_counters (GString *text, const CwPack *pack, const CwLevel *level, const CwWorld *world,
                 const char *word, gint64 earlier_score)
{
  g_auto (GStrv) names = g_strsplit (word, "/", 2);
  CwSlot slot = names[0] ? cw_rules_find_counter (world->rules, names[0]) : 0;

  if (!slot || (slot == CW_TIME_COUNTER && cw_clock_second_ms (world->rules) == 0))
    return;

  const char *label = find_counter_label (pack, level, world->rules, names[0]);
  CwSlot total = names[1] ? cw_rules_find_counter (world->rules, names[1]) : 0;
  gint64 value = read_counter (world, slot, earlier_score);
  if (!label && !total && value == 0)
    return;
  separate (text, " · ");
  if (!label)
    names[0][0] = g_ascii_toupper (names[0][0]);
  g_string_append_printf (text, "%s: %" G_GINT64_FORMAT, label ? label : names[0], value);
  if (total && cw_world_counter (world, total) > 0)
    g_string_append_printf (text, "/%d", cw_world_counter (world, total));
}

char *
cw_describe_status (const CwPack *pack, const CwLevel *level, const CwWorld *world,
                    gint64 earlier_score)
{
  const char *status = world->rules->game.status;
  g_auto (GStrv) words = g_strsplit (status ? status : "", " ", -1);
  GString *text = g_string_new (NULL);

  for (guint i = 0; words[i]; i++)
    append_counters (text, pack, level, world, words[i], earlier_score);
  return g_string_free (text, FALSE);
}

static void
append_state (GString *text, const CwPack *pack, const CwRow *row)
{
  g_autofree char *name = cw_piece_describe (pack, row->info->piece);
  const CwPieceInfo *piece = cw_piece_info (row->info->piece);

  g_string_append_printf (text, "\n%s", name);
  for (guint i = 0; i < piece->n_values; i++)
    g_string_append_printf (text, " · %s %s", piece->values[i].name, piece->values[i].value);
  if (piece->moved)
    g_string_append_printf (text, " · %s", _ ("has moved"));
}

/* Returns: how many it listed. */
static guint
append_movers (GString *text, const CwPack *pack, const CwWorld *world, CwCell cell)
{
  guint n_listed = 0;
  CwMoverView mover;

  for (guint i = 0; i < cw_world_count_movers (world) && n_listed < MAX_LISTED_MOVERS; i++)
    if (cw_world_get_mover (world, i, &mover) && mover.cell == cell)
      {
        append_state (text, pack, mover.row);
        g_string_append (text, " · ");
        /* Translators: which mover it is, and its place in cells. */
        g_string_append_printf (text, _ ("#%u at %.2f, %.2f"), i,
                                (double) mover.x / CW_CELL_UNITS - 0.5,
                                (double) mover.y / CW_CELL_UNITS - 0.5);
        n_listed++;
      }
  return n_listed;
}

char *
cw_describe_world_cell (const CwPack *pack, const CwWorld *world, int x, int y)
{
  CwCell cell = cw_rules_cell (world->rules, x, y);
  CwState floor = cw_world_floor (world, cell);
  GString *text = g_string_new (NULL);

  g_string_printf (text, _ ("Cell %d, %d"), x, y);

  guint n_movers = append_movers (text, pack, world, cell);
  if (world->cells[cell] != CW_STATE_EMPTY || (n_movers == 0 && floor == CW_STATE_EMPTY))
    append_state (text, pack, cw_world_row (world, cell));
  if (floor != CW_STATE_EMPTY)
    append_state (text, pack, &world->rules->rows[floor]);
  return g_string_free (text, FALSE);
}

static int
compare_slowest_first (gconstpointer a, gconstpointer b)
{
  gint64 a_ns = ((const CwClassTime *) a)->total_ns;
  gint64 b_ns = ((const CwClassTime *) b)->total_ns;

  return (a_ns < b_ns) - (a_ns > b_ns);
}

char *
cw_describe_class_times (const CwDebugLog *log)
{
  g_autoptr (GArray) times = g_array_copy (log->times);
  double us_per_ns_and_tick = 0.001 / MAX (log->n_ticks, 1);
  GString *text = g_string_new (NULL);
  gint64 total_ns = 0;

  g_array_sort (times, compare_slowest_first);
  for (guint i = 0; i < times->len; i++)
    total_ns += g_array_index (times, CwClassTime, i).total_ns;
  g_string_printf (text, _ ("%.2f µs a tick"), (double) total_ns * us_per_ns_and_tick);
  for (guint i = 0; i < MIN (times->len, MAX_LISTED_CLASSES); i++)
    {
      const CwClassTime *time = &g_array_index (times, CwClassTime, i);

      g_string_append_c (text, '\n');
      /* Translators: a class, and its share of a tick. */
      g_string_append_printf (text, _ ("%s: %.2f µs"),
                              time->klass ? _ (time->klass->label) : _ ("Engine"),
                              (double) time->total_ns * us_per_ns_and_tick);
    }
  return g_string_free (text, FALSE);
}
