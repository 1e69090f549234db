/* Compiling the grid: its margin, the layout of a world, and the world that play starts from. */
#include "base/cw-number.h"
#include "engine/cw-compiler-private.h"
#include "engine/cw-grid.h"
#include "engine/cw-movers.h"

/* Below a solid margin lie two more rows, so that its far-off cell has neighbours to read. */
constexpr int FAR_ROWS = 2;

static CwCell
find_home (const CwRules *rules, int x, int y)
{
  int index = cw_modulo (y * rules->width + x, rules->width * rules->height);

  switch (rules->wrap)
    {
    case CW_WRAP_TORUS:
      return cw_rules_cell (rules, cw_modulo (x, rules->width), cw_modulo (y, rules->height));
    case CW_WRAP_ROWS:
      return cw_rules_cell (rules, index % rules->width, index / rules->width);
    default:
      return cw_rules_cell (rules, 0, rules->height + 1);
    }
}

static guint32
find_place (const CwRules *rules, int x, int y)
{
  if (x < 0 || y < 0 || x >= rules->width || y >= rules->height)
    return CW_PLACE_MARGIN | find_home (rules, x, y);

  guint32 place = (y + 1) * rules->lines_per_row * 64 + x + 1;
  if (x == 0 || y == 0 || x == rules->width - 1 || y == rules->height - 1)
    return place | CW_PLACE_EDGE | CW_PLACE_SLOW;
  return rules->lines_per_row > 1 || rules->n_summary_words > 1 ? place | CW_PLACE_SLOW : place;
}

static void
map_places (CwCompiler *compiler, int n_rows)
{
  CwRules *rules = compiler->rules;
  guint32 *places = cw_compiler_alloc (compiler, rules->n_cells * sizeof *places);
  CwCell *line_starts = cw_compiler_alloc (compiler, rules->n_lines * sizeof *line_starts);

  for (int y = -1; y < n_rows - 1; y++)
    for (int x = -1; x <= rules->width; x++)
      places[cw_rules_cell (rules, x, y)] = find_place (rules, x, y);
  for (int line = 0; line < rules->n_lines; line++)
    line_starts[line] =
        line / rules->lines_per_row * rules->stride + line % rules->lines_per_row * 64;
  rules->places = places;
  rules->line_starts = line_starts;
}

void
cw_compiler_measure_grid (CwCompiler *compiler)
{
  CwRules *rules = compiler->rules;
  const CwCanvas *canvas = compiler->canvas;
  int n_rows = canvas->height + 2 + (canvas->wrap == CW_WRAP_NONE ? FAR_ROWS : 0);

  rules->width = canvas->width;
  rules->height = canvas->height;
  rules->wrap = canvas->wrap;
  rules->stride = canvas->width + 2;
  rules->n_cells = rules->stride * n_rows;
  rules->lines_per_row = (rules->stride + 63) / 64;
  rules->n_lines = rules->lines_per_row * (canvas->height + 2);
  rules->n_summary_words = (rules->n_lines + 63) / 64;
  for (guint direction = 0; direction < CW_N_DIRECTIONS; direction++)
    rules->offsets[direction] =
        cw_direction_dy[direction] * rules->stride + cw_direction_dx[direction];
  map_places (compiler, n_rows);

  gsize layer_size = rules->n_cells * sizeof (CwState);
  rules->state_end = (offsetof (CwWorld, cells) + layer_size + 7) & ~(gsize) 7;
  if (canvas->floor)
    rules->floor = cw_compiler_reserve (compiler, &rules->floor, CW_SLOT_POSITION, layer_size);
}

CwState *
cw_compiler_convert_layer (CwCompiler *compiler, const CwPiece *pieces)
{
  gsize area = (gsize) compiler->rules->width * compiler->rules->height;
  CwState *states = pieces ? g_new (CwState, area) : NULL;
  /* For each hash of a piece, a cell that has been converted: a level has few different pieces. */
  gsize samples[64] = {};

  for (gsize i = 0; pieces && i < area; i++)
    {
      gsize *sample = &samples[pieces[i] % G_N_ELEMENTS (samples)];

      if (i == 0 || pieces[*sample] != pieces[i])
        {
          states[i] = cw_compiler_state (compiler, pieces[i]);
          *sample = i;
        }
      states[i] = states[*sample];
    }
  return states;
}

static void
measure_world (CwRules *rules, gsize scratch_size)
{
  rules->lines_offset = (gint32) rules->state_end;
  rules->summary_offset = rules->lines_offset + rules->n_lines * (gint32) sizeof (CwLine);
  rules->copy_end = rules->summary_offset + rules->n_summary_words * sizeof (guint64);
  rules->movers.poses = (CwSlot) rules->copy_end;
  rules->copy_end += (rules->movers.capacity + 7) & ~7;
  rules->world_size = rules->copy_end + ((scratch_size + 7) & ~(gsize) 7);
  rules->movers.grid = (CwSlot) rules->world_size;
  if (rules->movers.capacity)
    rules->world_size += cw_movers_measure_grid (&rules->movers);
  if (rules->reactor)
    cw_compiler_measure_reflexes (rules);
}

static void
place_cells (CwWorld *world, const CwState *cells, const CwState *floor)
{
  const CwRules *rules = world->rules;

  for (CwCell cell = 0; cell < rules->n_cells; cell++)
    world->cells[cell] = CW_STATE_OUTSIDE;
  for (int y = 0; y < rules->height; y++)
    for (int x = 0; x < rules->width; x++)
      {
        CwCell cell = cw_rules_cell (rules, x, y);

        cw_grid_put (world, cell, *cells++);
        if (floor)
          cw_grid_write_floor (world, cell, *floor++);
        if (cw_grid_has (world, cell, CW_TRAIT_PLAYER))
          cw_grid_note_player (world, cell);
      }
}

void
cw_compiler_build_start (CwCompiler *compiler, const CwState *cells, const CwState *floor)
{
  CwRules *rules = compiler->rules;

  measure_world (rules, compiler->scratch_size);
  CwWorld *world = rules->start = g_malloc0 (rules->world_size);
  world->rules = rules;
  world->c64 = compiler->canvas->c64;
  world->tick_ms = rules->game.tick_ms;
  world->gravity = world->secondary_gravity = CW_DOWN;
  place_cells (world, cells, floor);
  if (rules->movers.capacity)
    cw_compiler_lift_movers (world);
  for (guint i = 0; i < rules->members->len; i++)
    {
      const CwMember *member = &g_array_index (rules->members, CwMember, i);

      if (member->klass->behaviour->start)
        member->klass->behaviour->start (world, member->params);
    }
  if (rules->movers.capacity)
    cw_movers_review (world, NULL);
}
