/* It keeps one hand on the wall, or goes straight until it must turn. */
#include "classes/cw-class-support.h"
#include "classes/cw-harm.h"
#include "classes/rules/cw-blasts.h"

enum
{
  HUGGING,
  STRAIGHT,
};

/* The two cells that it tries, in order, and what it is after each outcome. */
typedef struct
{
  gint32 first_offset, second_offset;
  CwState after_first, after_second, blocked;
} Route;

typedef struct
{
  gint32 right_handed;
  gint32 gait;
  gint32 seeks_walls;
  gint32 explodes_on_contact;
  gint32 enclosed_becomes;
  CwSlot reversed_by;
  CwSlot hurt;
  Route routes[2]; /* forwards, and reversed */
} Params;

static const char *const hands[] = { N_ ("left"), N_ ("right"), NULL };
static const char *const gaits[] = { N_ ("hugging"), N_ ("straight"), NULL };

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (CHOICE, Params, right_handed, "hand", "left", N_ ("Hand"),
                N_ ("The side to which it prefers to turn."), .choices = hands),
  CW_ATTRIBUTE (CHOICE, Params, gait, "gait", "hugging", N_ ("Gait"),
                N_ ("It turns to that side whenever it can, or only when it is blocked."),
                .choices = gaits),
  CW_ATTRIBUTE (BOOL, Params, seeks_walls, "seeks-walls", "false", N_ ("Seeks walls"),
                N_ ("In open space it goes straight on, where it would otherwise circle.")),
  CW_ATTRIBUTE (BOOL, Params, explodes_on_contact, "explodes-on-contact", "false",
                N_ ("Explodes on contact"),
                N_ ("It explodes beside a player, or anything else that sets off creatures.")),
  CW_ATTRIBUTE (ACTOR, Params, enclosed_becomes, "enclosed-becomes", "", N_ ("When enclosed"),
                N_ ("What it becomes when no neighbour is free. If empty, it keeps turning.")),
  CW_ATTRIBUTE (COUNTER, Params, reversed_by, "reversed-by", "", N_ ("Reversed by"),
                N_ ("While this counter is not 0, it goes backwards."),
                .flags = CW_ATTRIBUTE_ADVANCED),
  { NULL },
};

/* Reversed, it changes hands and travels opposite to the way it faces. */
static Route
plan_route (const CwRules *rules, const Params *params, const CwRow *row, gboolean reversed)
{
  CwDirection front = cw_facing (row);
  CwDirection hand =
      cw_direction_turn (front, params->right_handed != reversed ? CW_CLOCKWISE : CW_ANTICLOCKWISE);
  CwDirection first = params->gait == HUGGING ? hand : front;
  CwDirection blocked = params->gait == HUGGING ? cw_direction_turn (hand, CW_ABOUT_TURN) : hand;
  gint32 sign = reversed ? -1 : 1;

  return (Route){ sign * rules->offsets[first], sign * rules->offsets[front],
                  cw_state_facing (row, first), row->self, cw_state_facing (row, blocked) };
}

static inline const Route *
current_route (const CwWorld *world, const Params *params)
{
  return &params->routes[cw_world_counter (world, params->reversed_by) != 0];
}

CW_ALWAYS_INLINE void
follow (CwWorld *world, CwCell cell, const CwRow *row, const Route *route)
{
  const Params *params = row->params;
  CwTraits around = cw_grid_traits_around (world, cell);

  if (G_UNLIKELY (around & (CW_TRAIT_VITAL | CW_TRAIT_FLY_TRIGGER)) && params->explodes_on_contact)
    {
      if (around & CW_TRAIT_VITAL)
        cw_grid_set_counter (world, params->hurt, TRUE);
      cw_explode (world, cell);
    }
  else if (cw_grid_is_free (world, cell + route->first_offset))
    cw_grid_move (world, cell, cell + route->first_offset, route->after_first);
  else if (cw_grid_is_free (world, cell + route->second_offset))
    cw_grid_move (world, cell, cell + route->second_offset, route->after_second);
  else
    cw_grid_write (world, cell,
                   around & CW_TRAIT_FREE ? route->blocked
                                          : cw_state_or (params->enclosed_becomes, route->blocked));
}

static void
act (CwWorld *world, CwCell cell, const CwRow *row)
{
  follow (world, cell, row, current_route (world, row->params));
}

/* Whether there is no corner to turn round. Another of its kind does not make one. */
static gboolean
is_in_the_open (const CwWorld *world, CwCell cell, const CwRow *row, const Route *route)
{
  CwCell corner = cell + route->first_offset - route->second_offset;

  return cw_grid_is_free (world, cell + route->first_offset)
         && cw_grid_is_free (world, cell - route->second_offset)
         && (cw_grid_is_free (world, corner) || cw_world_row (world, corner)->first == row->first);
}

/* The turn of one that is hostile or seeks walls, kept apart so that the others pay nothing. */
static void
prowl (CwWorld *world, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;
  Route route = *current_route (world, params);

  if (cw_bite (world, cell, row))
    return;
  if (params->seeks_walls && params->gait == HUGGING && is_in_the_open (world, cell, row, &route))
    {
      route.first_offset = route.second_offset;
      route.after_first = route.after_second;
    }
  CwCell target = cell + route.first_offset;
  if (!cw_grid_is_free (world, target))
    target = cell + route.second_offset;
  follow (world, cell, row, &route);
  if (cw_world_row (world, target)->first == row->first)
    cw_bite (world, target, row);
}

static void
compile (CwCompiler *compiler, void *data, CwRow *row, CwStateInfo *info)
{
  Params *params = data;

  params->hurt = cw_compiler_described_counter (compiler, CW_COUNTER_HURT);
  for (gboolean reversed = FALSE; reversed <= TRUE; reversed++)
    params->routes[reversed] = plan_route (cw_compiler_rules (compiler), params, row, reversed);
  if (params->seeks_walls || (row->traits & CW_TRAIT_HOSTILE))
    row->act = prowl;
}

static void
describe (CwFacts *facts, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;

  /* On the spot it turns to face every way, so each state need only go forwards. */
  cw_may_become (facts, cw_state_facing (row, cw_direction_turn (cw_facing (row), CW_CLOCKWISE)));
  cw_may_move_if_free (facts, cell, cw_facing (row), row->self);
  if (params->enclosed_becomes != CW_NO_STATE)
    cw_may_become (facts, (CwState) params->enclosed_becomes);
  if (params->explodes_on_contact && cw_may_have_around (facts, cell, CW_TRAIT_VITAL))
    cw_may_change (facts, params->hurt);
  if (params->explodes_on_contact
      && cw_may_have_around (facts, cell, CW_TRAIT_VITAL | CW_TRAIT_FLY_TRIGGER))
    cw_may_explode (facts, cell, row);
}

static void
give_hint (const CwRow *row, CwHint *hint)
{
  hint->passing = TRUE;
  hint->menace =
      ((const Params *) row->params)->explodes_on_contact || (row->traits & CW_TRAIT_HOSTILE);
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .hint = give_hint,
  .compile = compile,
  .act = act,
  .describe = describe,
};

const CwClass cw_wall_follower_class = {
  .name = "wall-follower",
  .label = N_ ("Wall follower"),
  .help = N_ ("It keeps one hand on the wall, or goes straight until it must turn."),
  .attributes = attributes,
  .defaults = cw_marked_defaults,
  .states = cw_facing_names,
  .behaviour = &behaviour,
};
