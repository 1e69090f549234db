#include "classes/cells/cw-walker.h"

#include "classes/cw-class-support.h"
#include "classes/cw-touch.h"
#include "classes/rules/cw-blasts.h"

typedef struct
{
  gint32 diagonal;
  gint32 snap_leaves;
  CwSlot boost;
  gint32 bomb, rocket, endless_rockets;
  CwSlot hammer;
  gint32 hammer_bit, hammer_ticks;
  CwSlot arms;
  CwSlot alive, unseen, doomed, hammering;
} Params;

static const char *const forms[] = {
  "", N_ ("bomb"), N_ ("launcher"), N_ ("stirring"), N_ ("hammer-left"), N_ ("hammer-right"), NULL
};
static const CwClassDefault defaults[] = { { "player", "true" }, { "marked", "true" }, { NULL } };

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (BOOL, Params, diagonal, "diagonal", "false", N_ ("Moves diagonally"),
                N_ ("Otherwise a diagonal counts as its horizontal part.")),
  CW_ATTRIBUTE (ACTOR, Params, snap_leaves, "snap-leaves", "", N_ ("Snapping leaves"),
                N_ ("What is left in a cell that it takes, with fire held, without moving.")),
  CW_ATTRIBUTE (COUNTER, Params, boost, "boost", "", N_ ("Boosted by"),
                N_ ("While this counter is not 0, it pushes with the boosted chance."),
                .flags = CW_ATTRIBUTE_ADVANCED),
  CW_ATTRIBUTE (ACTOR, Params, bomb, "bomb", "", N_ ("Bomb"),
                N_ ("What it lays when it carries a bomb."), .flags = CW_ATTRIBUTE_ADVANCED),
  CW_ATTRIBUTE (ACTOR, Params, rocket, "rocket", "", N_ ("Rocket"),
                N_ ("What it fires when it carries a launcher."), .flags = CW_ATTRIBUTE_ADVANCED),
  CW_ATTRIBUTE (BOOL, Params, endless_rockets, "endless-rockets", "false", N_ ("Endless rockets"),
                N_ ("It keeps the launcher after firing.")),
  CW_ATTRIBUTE (COUNTER, Params, hammer, "hammer", "", N_ ("Has a hammer when"),
                N_ ("While this counter is not 0, it can hammer."), .flags = CW_ATTRIBUTE_ADVANCED),
  CW_ATTRIBUTE (ACTOR, Params, hammer_bit, "hammer-bit", "", N_ ("Hammer bit"),
                N_ ("What stands beside it while it hammers."), .flags = CW_ATTRIBUTE_ADVANCED),
  CW_ATTRIBUTE (INT, Params, hammer_ticks, "hammer-ticks", "5", N_ ("Hammering takes"),
                N_ ("How long the hammer takes to break through."), .unit = N_ ("ticks"),
                .max = CW_MILLION),
  CW_ATTRIBUTE (COUNTER, Params, arms, "arms", "", N_ ("Stirring sets"),
                N_ ("The counter that it sets when it stops stirring."),
                .flags = CW_ATTRIBUTE_ADVANCED),
  { NULL },
};

static void
compile (CwCompiler *compiler, void *data, CwRow *row, CwStateInfo *info)
{
  Params *params = data;

  params->alive = cw_compiler_counter (compiler, CW_COUNTER_ALIVE);
  params->unseen = cw_compiler_counter (compiler, CW_COUNTER_UNSEEN);
  params->doomed = cw_compiler_described_counter (compiler, CW_COUNTER_DOOMED);
  params->hammering = cw_compiler_counter (compiler, CW_COUNTER_HAMMERING);
  cw_compiler_rules (compiler)->diagonals |= params->diagonal;
  if (row->index >= CW_FORM_STIRRING)
    info->body.marked = FALSE;
}

static CwDirection
read_direction (const CwWorld *world, const Params *params)
{
  CwDirection direction = cw_move_direction (world->move, 0);

  return params->diagonal ? direction : cw_straighten (direction);
}

static void
take_form (CwWorld *world, CwCell cell, const CwRow *row, CwWalkerForm form)
{
  cw_grid_write (world, cell, row->first + form);
}

static void
visit_cell (CwWorld *world, CwCell cell, const CwRow *row, CwDirection direction, gboolean snapping)
{
  const Params *params = row->params;
  CwCell target = cw_grid_beside (world, cell, direction);
  CwVisit visit = { cell,
                    direction,
                    snapping,
                    row->index != CW_FORM_WALKING,
                    cw_world_counter (world, params->boost) != 0,
                    row->index };
  CwTouch result = cw_touch (world, target, &visit);

  if (result == CW_TOUCH_BLOCKED || (result == CW_TOUCH_USED && !visit.armed))
    return;
  if (!snapping)
    {
      cw_grid_move (world, cell, target, row->first + visit.form);
      return;
    }
  cw_grid_write (world, target,
                 result == CW_TOUCH_TAKEN ? cw_state_or (params->snap_leaves, CW_STATE_EMPTY)
                                          : CW_STATE_EMPTY);
  if (visit.form != row->index)
    take_form (world, cell, row, visit.form);
}

static gboolean
start_hammering (CwWorld *world, CwCell cell, const CwRow *row, CwDirection direction)
{
  const Params *params = row->params;
  CwCell target = cw_grid_beside (world, cell, direction);
  guint side = direction == CW_RIGHT;

  if (!cw_world_counter (world, params->hammer) || params->hammer_bit == CW_NO_STATE
      || (direction != CW_LEFT && direction != CW_RIGHT) || !cw_grid_is_free (world, target)
      || cw_grid_is_free (world, cw_grid_beside (world, cell, CW_DOWN))
      || !cw_grid_has (world, cw_grid_beside (world, target, CW_DOWN), CW_TRAIT_HAMMERABLE))
    return FALSE;
  *cw_grid_counter (world, params->hammering) = params->hammer_ticks;
  cw_grid_write (world, target,
                 cw_sibling_state (world->rules, (CwState) params->hammer_bit, side));
  take_form (world, cell, row, CW_FORM_HAMMER_LEFT + side);
  return TRUE;
}

static void
use_tool (CwWorld *world, CwCell cell, const CwRow *row, CwDirection direction)
{
  const Params *params = row->params;
  CwCell target = cw_grid_beside (world, cell, direction);
  gboolean is_bomb = row->index == CW_FORM_BOMB;
  gint32 shot = is_bomb ? params->bomb : params->rocket;
  gboolean has_room =
      is_bomb ? cw_grid_has (world, target, CW_TRAIT_FREE | CW_TRAIT_SOIL)
              : cw_grid_is_free (world, target) && cw_direction_is_orthogonal (direction);

  if (shot == CW_NO_STATE || !has_room)
    return;
  cw_grid_write (world, target,
                 is_bomb ? (CwState) shot
                         : cw_sibling_state (world->rules, (CwState) shot, direction / 2));
  cw_grid_emit (world, CW_EVENT_FIRED, target, cell, (CwState) shot);
  if (is_bomb || !params->endless_rockets)
    take_form (world, cell, row, CW_FORM_WALKING);
}

static void
go_on_working (CwWorld *world, CwCell cell, const CwRow *row, gboolean fire)
{
  const Params *params = row->params;

  if (row->index == CW_FORM_STIRRING ? !fire : cw_world_counter (world, params->hammering) > 0)
    return;
  take_form (world, cell, row, CW_FORM_WALKING);
  if (row->index == CW_FORM_STIRRING)
    {
      world->gravity_suspended = FALSE;
      cw_grid_set_counter (world, params->arms, TRUE);
      cw_grid_wake_all (world);
    }
}

static void
act (CwWorld *world, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;
  CwDirection direction = read_direction (world, params);
  gboolean fire = (world->move & CW_KEY_FIRE) && world->rules->game.fire;

  if (G_UNLIKELY (cw_world_counter (world, params->doomed)))
    {
      cw_explode (world, cell);
      return;
    }
  *cw_grid_counter (world, params->unseen) = 0;
  *cw_grid_counter (world, params->alive) = TRUE;
  if (row->index >= CW_FORM_STIRRING)
    go_on_working (world, cell, row, fire);
  else if (direction == CW_NO_DIRECTION)
    return;
  else if (fire && row->index != CW_FORM_WALKING)
    use_tool (world, cell, row, direction);
  else if (!fire || !start_hammering (world, cell, row, direction))
    visit_cell (world, cell, row, direction, fire);
}

static void
describe_visit (CwFacts *facts, CwCell cell, const CwRow *row, CwDirection direction)
{
  const Params *params = row->params;
  CwCell target = cw_facts_beside (facts, cell, direction);
  gboolean armed = row->index != CW_FORM_WALKING;

  cw_may_try (facts, cell, row, direction);
  guint answers = cw_may_be_cued (
      facts, target,
      CW_CUE_ADMITS | (armed ? CW_CUE_TRAMPLED : CW_CUE_BOMB | CW_CUE_LAUNCHER | CW_CUE_POT));
  if (answers & (CW_CUE_ADMITS | CW_CUE_TRAMPLED))
    cw_may_step (facts, target, row->self);
  for (guint form = CW_FORM_BOMB; form <= CW_FORM_STIRRING; form++)
    if (answers & (CW_CUE_BOMB << (form - CW_FORM_BOMB)))
      {
        cw_may_step (facts, target, row->first + form);
        cw_may_become (facts, row->first + form);
      }
  if (!answers || armed || !cw_facts_start (facts)->rules->game.fire)
    return;
  cw_may_make (facts, target, CW_STATE_EMPTY);
  if (params->snap_leaves != CW_NO_STATE)
    cw_may_make (facts, target, (CwState) params->snap_leaves);
}

static void
describe_tool (CwFacts *facts, CwCell target, const CwRow *row, CwDirection direction)
{
  const Params *params = row->params;
  const CwRules *rules = cw_facts_start (facts)->rules;
  guint side = direction == CW_RIGHT;

  if (row->index == CW_FORM_BOMB && params->bomb != CW_NO_STATE
      && cw_may_have (facts, target, CW_TRAIT_FREE | CW_TRAIT_SOIL))
    cw_may_make (facts, target, (CwState) params->bomb);
  if (row->index == CW_FORM_LAUNCHER && params->rocket != CW_NO_STATE
      && cw_may_have (facts, target, CW_TRAIT_FREE))
    cw_may_make (facts, target, cw_sibling_state (rules, (CwState) params->rocket, direction / 2));
  if (row->index == CW_FORM_WALKING && (side || direction == CW_LEFT)
      && params->hammer_bit != CW_NO_STATE && cw_may_be_set (facts, params->hammer)
      && cw_may_have (facts, target, CW_TRAIT_FREE)
      && cw_may_have (facts, cw_facts_beside (facts, target, CW_DOWN), CW_TRAIT_HAMMERABLE))
    {
      cw_may_make (facts, target, cw_sibling_state (rules, (CwState) params->hammer_bit, side));
      cw_may_become (facts, row->first + CW_FORM_HAMMER_LEFT + side);
    }
}

static void
describe (CwFacts *facts, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;

  /* It may be sent elsewhere. */
  cw_may_make (facts, cell, CW_STATE_EMPTY);
  cw_may_become (facts, row->first + CW_FORM_WALKING);
  if (row->index == CW_FORM_STIRRING)
    cw_may_change (facts, params->arms);
  if (row->index < CW_FORM_STIRRING)
    CW_FOR_EACH_DIRECTION (direction, params->diagonal ? CW_ALL_DIRECTIONS : CW_ORTHOGONALS)
      {
        describe_visit (facts, cell, row, direction);
        describe_tool (facts, cw_facts_beside (facts, cell, direction), row, direction);
      }
  if (cw_may_be_set (facts, params->doomed))
    cw_may_explode (facts, cell, row);
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .compile = compile,
  .act = act,
  .describe = describe,
};

const CwClass cw_walker_class = {
  .name = "walker",
  .label = N_ ("Walker"),
  .help = N_ ("A player who moves a cell a tick, digging, collecting and pushing."),
  .attributes = attributes,
  .defaults = defaults,
  .states = forms,
  .behaviour = &behaviour,
};
