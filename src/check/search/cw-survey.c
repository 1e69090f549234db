/* Dijkstra's method over barriers, with a breadth-first flood at each. The flood is most of the
 * search's time, so it has no branches: anything that needs thought is left as a contact. */
#include "check/search/cw-survey.h"

#include "check/search/cw-feeding.h"
#include "engine/cw-grid.h"
#include "engine/cw-movers.h"

/* What the flood does at a cell. The bits above these say what it does the next time. */
enum
{
  GATE_ENTER = 1 << 0,
  GATE_CONTACT = 1 << 1,
  GATE_AGAIN = GATE_CONTACT << 2,
};

typedef struct
{
  guint8 gate;
  guint8 cost;
} Tile;

/* A spot behind an obstacle, in the list for its barrier. */
typedef struct
{
  CwSpot spot;
  guint32 next;
} Deferred;

struct CwSurveyWork
{
  Tile *tile_of_state;
  Tile *tiles;
  guint8 *sighted;
  CwSpot *contacts;
  Deferred *deferred;
  guint32 n_deferred, max_deferred;
  guint32 heads[CW_MAX_BARRIER + 1]; /* 0 ends a list */
  guint highest;
  CwStateLore *loot; /* a sight's lore for each amount that a mover may hold */
  CwStateLore way_out;
};

constexpr int MAX_LOOT = 4;

CwChart *
cw_chart_new (const CwRules *rules, const CwLore *lore)
{
  CwChart *chart = g_new0 (CwChart, 1);

  chart->rules = rules;
  chart->lore = lore;
  chart->links = g_malloc0_n (rules->n_cells, sizeof *chart->links);
  chart->hardness = g_malloc0 (rules->n_cells);
  chart->neighbours = g_malloc_n (rules->n_cells, sizeof *chart->neighbours);
  for (CwCell cell = 0; cell < rules->n_cells; cell++)
    for (guint side = 0; side < 4; side++)
      chart->neighbours[cell][side] = rules->places[cell] & CW_PLACE_MARGIN
                                          ? cell
                                          : cw_grid_step (rules->start, cell, 2 * side);
  return chart;
}

void
cw_chart_free (CwChart *chart)
{
  g_free (chart->links);
  g_free (chart->hardness);
  g_free (chart->neighbours);
  g_free (chart);
}

static Tile
find_tile (const CwStateLore *known)
{
  if (known->cost == CW_COST_OPEN)
    return (Tile){ GATE_ENTER | (known->notable ? GATE_CONTACT : 0), CW_COST_OPEN };
  if (known->cost == CW_COST_SOLID && !known->notable)
    return (Tile){ 0, CW_COST_SOLID };
  /* For these it matters from which side they are met. */
  return (Tile){ GATE_CONTACT | (known->pushable || known->is_device ? GATE_AGAIN : 0),
                 known->cost };
}

CwSurvey *
cw_survey_new (CwChart *chart)
{
  const CwRules *rules = chart->rules;
  CwSurvey *survey = g_new0 (CwSurvey, 1);
  CwSurveyWork *work = survey->work = g_new0 (CwSurveyWork, 1);
  gsize n_cells = rules->n_cells;

  survey->chart = chart;
  survey->spots = g_new (CwSpot, n_cells + 1);
  survey->spot_of_cell = g_new0 (guint32, n_cells);
  survey->sights = g_new (CwSight, 2 * n_cells + rules->movers.capacity);
  survey->feeding = g_new0 (CwFeeding, 1);
  survey->feeding->costs = g_malloc (n_cells);
  work->tile_of_state = g_new (Tile, rules->n_states);
  work->tiles = g_new (Tile, n_cells);
  work->sighted = g_malloc (n_cells);
  work->contacts = g_new (CwSpot, 4 * n_cells + 1);
  work->max_deferred = 2 * n_cells;
  work->deferred = g_new (Deferred, work->max_deferred + 1);
  work->loot = g_new0 (CwStateLore, MAX_LOOT + 1);
  work->way_out.hint.role = CW_ROLE_EXIT;
  for (guint16 worth = 0; worth <= MAX_LOOT; worth++)
    work->loot[worth].prospects[0] = work->loot[worth].prospects[1] =
        (CwProspect){ worth, CW_EFFORT_SOME };
  for (guint state = 0; state < rules->n_states; state++)
    work->tile_of_state[state] = find_tile (&chart->lore->states[state]);
  return survey;
}

void
cw_survey_free (CwSurvey *survey)
{
  CwSurveyWork *work = survey->work;
  gpointer blocks[] = { work->tile_of_state,
                        work->tiles,
                        work->sighted,
                        work->contacts,
                        work->deferred,
                        work->loot,
                        work,
                        survey->spots,
                        survey->spot_of_cell,
                        survey->sights,
                        survey->feeding->costs,
                        survey->feeding,
                        survey };

  for (guint i = 0; i < G_N_ELEMENTS (blocks); i++)
    g_free (blocks[i]);
}

static void
charge_toll (CwSurvey *survey, CwCell cell, guint toll)
{
  Tile *tile = &survey->work->tiles[cell];

  if (tile->cost == CW_COST_OPEN)
    *tile = (Tile){ GATE_CONTACT, (guint8) toll };
}

static void
charge_for_menaces (CwSurvey *survey, const CwWorld *world, guint toll)
{
  const CwChart *chart = survey->chart;
  CwMoverView mover;

  for (CwCell cell = 0; cell < chart->rules->n_cells; cell++)
    if (G_UNLIKELY (chart->lore->states[world->cells[cell]].hint.menace))
      for (guint side = 0; side < 4; side++)
        charge_toll (survey, chart->neighbours[cell][side], toll);
  for (guint i = 0; i < cw_world_count_movers (world); i++)
    if (cw_world_get_mover (world, i, &mover) && chart->lore->states[mover.row->self].hint.menace)
      charge_toll (survey, mover.cell, toll);
}

static void
prepare_tiles (CwSurvey *survey, const CwWorld *world, guint wariness)
{
  const CwChart *chart = survey->chart;
  CwSurveyWork *work = survey->work;
  const Tile *restrict tile_of_state = work->tile_of_state;
  Tile *restrict tiles = work->tiles;
  CwCell n_cells = chart->rules->n_cells;

  for (CwCell cell = 0; cell < n_cells; cell++)
    tiles[cell] = tile_of_state[world->cells[cell]];
  for (CwCell cell = 0; chart->rules->floor && cell < n_cells; cell++)
    tiles[cell].gate |=
        tile_of_state[cw_world_floor (world, cell)].gate & GATE_CONTACT & (tiles[cell].gate << 1);
  if (wariness && chart->lore->has_menaces)
    charge_for_menaces (survey, world, wariness);
  memset (work->sighted, FALSE, n_cells);
  memset (work->heads, 0, sizeof work->heads);
  work->n_deferred = work->highest = 0;
}

static void
defer (CwSurveyWork *work, CwSpot spot, guint cost)
{
  guint barrier = spot.barrier + cost;

  if (barrier > CW_MAX_BARRIER || work->n_deferred == work->max_deferred)
    return;
  spot.barrier = barrier;
  work->deferred[++work->n_deferred] = (Deferred){ spot, work->heads[barrier] };
  work->heads[barrier] = work->n_deferred;
  work->highest = MAX (work->highest, barrier);
}

static void
admit (CwSurvey *survey, CwSpot spot)
{
  if (cw_survey_find (survey, spot.cell))
    return;
  survey->work->tiles[spot.cell].gate = 0;
  survey->spot_of_cell[spot.cell] = survey->n_spots;
  survey->spots[survey->n_spots++] = spot;
}

static void
sight (CwSurvey *survey, const CwWorld *world, CwSpot spot)
{
  const CwStateLore *states = survey->chart->lore->states;
  const CwStateLore *known = &states[world->cells[spot.cell]];

  if (!known->notable)
    known = &states[cw_world_floor (world, spot.cell)];
  if (!known->notable || survey->work->sighted[spot.cell])
    return;
  survey->work->sighted[spot.cell] = TRUE;
  survey->sights[survey->n_sights++] = (CwSight){ spot, known };
}

static guint
price_obstacle (const CwSurvey *survey, const CwWorld *world, CwCell cell, guint side)
{
  const CwChart *chart = survey->chart;
  const CwStateLore *known = &chart->lore->states[world->cells[cell]];
  CwSlot ammo = chart->lore->player_hint.key;
  guint cost = survey->work->tiles[cell].cost;

  if (known->pushable && cost == CW_COST_LOOSE)
    {
      gboolean sideways_only = cw_world_row (world, cell)->info->body.push_rule == CW_PUSH_SIDEWAYS;

      if (cw_grid_is_free (world, chart->neighbours[cell][side])
          && !(sideways_only && (side & 1) == ((world->gravity / 2U) & 1)))
        return CW_COST_PUSH;
      cost += sideways_only ? 0 : CW_COST_LOOSE;
    }
  if (known->shootable && cost != CW_COST_OPEN && known->cost != CW_COST_OPEN && ammo)
    return CW_COST_SHOOT + (cw_has_rounds (world, ammo) ? 0 : CW_COST_LOOSE);
  return cost;
}

static void
consider_contact (CwSurvey *survey, const CwWorld *world, CwSpot spot)
{
  CwSurveyWork *work = survey->work;
  guint side = cw_direction_of_keys[spot.keys] / 2U;

  sight (survey, world, spot);
  if (work->tiles[spot.cell].cost == CW_COST_OPEN)
    return;
  defer (work, spot, price_obstacle (survey, world, spot.cell, side));

  CwCell arrival = survey->chart->links[spot.cell][side];
  if (arrival && survey->chart->lore->states[world->cells[spot.cell]].is_device)
    {
      spot.cell = arrival;
      defer (work, spot, work->tiles[arrival].cost);
    }
}

static CwSpot
step_from (const CwSpot *spots, guint from)
{
  return (CwSpot){ .barrier = spots[from].barrier,
                   .from = from,
                   .steps = MIN (spots[from].steps + 1, CW_MAX_STEPS) };
}

/* Spreads from the spots from @next on to all that no further obstacle divides from them. */
static void
flood_grid (CwSurvey *survey, const CwWorld *world, guint next, guint variety)
{
  CwCell (*neighbours)[4] = survey->chart->neighbours;
  Tile *restrict tiles = survey->work->tiles;
  CwSpot *restrict spots = survey->spots;
  CwSpot *restrict contacts = survey->work->contacts;
  guint32 *restrict spot_of_cell = survey->spot_of_cell;
  gsize n_spots = survey->n_spots;
  gsize n_contacts = 0;
  guint64 key_bits[4];

  for (guint turn = 0; turn < 4; turn++)
    key_bits[turn] = (CwSpot){ .keys = CW_KEY_UP << (turn ^ variety) }.bits;
  for (; next < n_spots; next++)
    {
      const CwCell *around = neighbours[spots[next].cell];
      guint64 step = step_from (spots, next).bits;

      spot_of_cell[spots[next].cell] = next;
      for (guint turn = 0; turn < 4; turn++)
        {
          guint cell = (guint) around[turn ^ variety];
          guint gate = tiles[cell].gate;

          tiles[cell].gate = (guint8) ((gate & GATE_AGAIN) | gate >> 2);
          spots[n_spots].bits = contacts[n_contacts].bits =
              step | key_bits[turn] | (CwSpot){ .cell = cell }.bits;
          n_spots += gate & GATE_ENTER;
          n_contacts += (gate / GATE_CONTACT) & 1;
        }
    }
  survey->n_spots = (guint) n_spots;
  for (gsize i = 0; i < n_contacts; i++)
    consider_contact (survey, world, contacts[i]);
}

/* The same, by the ways that the player's class lists. */
static void
flood_ways (CwSurvey *survey, const CwWorld *world, guint next, guint variety)
{
  const CwLore *lore = survey->chart->lore;
  CwSurveyWork *work = survey->work;

  for (; next < survey->n_spots; next++)
    {
      CwSpot from = survey->spots[next];
      CwWay ways[CW_MAX_WAYS];
      guint n_ways = lore->player_hint.list_ways (world, lore->player, from.cell, ways);

      if (next > 0)
        sight (survey, world, from);
      for (guint i = 0; i < n_ways; i++)
        {
          CwWay way = ways[variety & 1 ? i : n_ways - 1 - i];
          CwSpot spot = step_from (survey->spots, next);
          guint toll = work->tiles[way.to].cost < CW_COST_LOOSE ? work->tiles[way.to].cost : 0;

          spot.cell = way.to;
          spot.keys = way.keys;
          if (cw_survey_find (survey, way.to)
              || (survey->chart->rules->places[way.to] & CW_PLACE_MARGIN))
            continue;
          if (way.wins && survey->n_sights < (guint) survey->chart->rules->n_cells)
            survey->sights[survey->n_sights++] = (CwSight){ spot, &work->way_out };
          if (way.cost + toll)
            defer (work, spot, way.cost + toll);
          else
            admit (survey, spot);
        }
    }
}

/* Keeps the sights in order. */
static void
sight_mover (CwSurvey *survey, const CwSpot *spot, const CwStateLore *known)
{
  guint at = survey->n_sights++;

  for (; at > 0
         && (survey->sights[at - 1].spot.barrier << 16 | survey->sights[at - 1].spot.steps)
                > (spot->barrier << 16 | spot->steps);
       at--)
    survey->sights[at] = survey->sights[at - 1];
  survey->sights[at] = (CwSight){ *spot, known };
}

static void
sight_movers (CwSurvey *survey, const CwWorld *world)
{
  const CwChart *chart = survey->chart;
  CwMoverView mover;

  for (guint i = 0; i < cw_world_count_movers (world); i++)
    {
      if (!cw_world_get_mover (world, i, &mover))
        continue;

      const CwStateLore *known = &chart->lore->states[mover.row->self];
      const CwSpot *spot = cw_survey_find (survey, mover.cell);
      gint32 loot = known->hint.count_loot ? MIN (known->hint.count_loot (world, i), MAX_LOOT) : 0;
      /* Wherever it is now, it may come nearer. */
      CwSpot far = { .cell = mover.cell, .barrier = CW_COST_BREAKABLE, .steps = G_MAXUINT8 };

      if (loot > 0 || known->notable)
        sight_mover (survey, spot && spot->barrier < far.barrier ? spot : &far,
                     loot > 0 ? &survey->work->loot[loot] : known);
    }
}

void
cw_survey_take (CwSurvey *survey, const CwWorld *world, guint variety, guint wariness)
{
  CwSurveyWork *work = survey->work;
  gboolean has_ways = survey->chart->lore->player_hint.list_ways != NULL;

  prepare_tiles (survey, world, wariness);
  survey->n_spots = survey->n_sights = 0;
  defer (work, (CwSpot){ .cell = world->first_player }, 0);
  if (world->rules->movers.capacity)
    sight (survey, world, (CwSpot){ .cell = world->first_player });
  for (guint barrier = 0; barrier <= work->highest; barrier++)
    {
      /* A link can add to the list of the barrier in hand. */
      while (work->heads[barrier])
        {
          guint next = survey->n_spots;

          for (guint32 entry = work->heads[barrier]; entry; entry = work->deferred[entry].next)
            admit (survey, work->deferred[entry].spot);
          work->heads[barrier] = 0;
          (has_ways ? flood_ways : flood_grid) (survey, world, next, variety % 4);
        }
      if (barrier == 0)
        survey->n_open = survey->n_spots;
    }
  sight_movers (survey, world);
  cw_feeding_measure (survey->feeding, survey, world);
}
