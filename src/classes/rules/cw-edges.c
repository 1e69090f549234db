/* What happens at the edges of the level. */
#include "classes/cw-class-support.h"

typedef struct
{
  gint32 wrap;
  gint32 wrap_shapes;
  gint32 scan_border;
} Params;

static const char *const wraps[] = { N_ ("none"), N_ ("torus"), N_ ("rows"), NULL };

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (CHOICE, Params, wrap, "wrap", "none", N_ ("Wrapping"),
                N_ ("Edges are solid, lead to the opposite side, or lead from the end of a row to "
                    "the start of the next."),
                .choices = wraps),
  { .type = CW_TYPE_BOOL,
    .name = "tunnels",
    .default_value = "false",
    .label = N_ ("Has tunnels"),
    .help = N_ ("Gaps in the border are meant, so the check does not warn of them."),
    .flags = CW_ATTRIBUTE_COSMETIC | CW_ATTRIBUTE_ADVANCED },
  CW_ATTRIBUTE (BOOL, Params, wrap_shapes, "wrap-shapes", "false", N_ ("Shapes wrap"),
                N_ ("What a shape draws beyond an edge comes back in."),
                .flags = CW_ATTRIBUTE_ADVANCED),
  CW_ATTRIBUTE (BOOL, Params, scan_border, "scan-border", "true", N_ ("Top and bottom rows act"),
                N_ ("If off, nothing in the first and last rows has a turn."),
                .flags = CW_ATTRIBUTE_ADVANCED),
  { NULL },
};

static void
lay_out (CwCanvas *canvas, const CwPack *pack, const CwLevel *level, const CwValues *values)
{
  canvas->wrap = cw_values_number (values, "wrap", canvas->difficulty);
  canvas->wrap_shapes = cw_values_number (values, "wrap-shapes", canvas->difficulty);
}

static void
compile (CwCompiler *compiler, void *data, CwRow *row, CwStateInfo *info)
{
  cw_compiler_rules (compiler)->scans_border = ((const Params *) data)->scan_border;
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .lay_out = lay_out,
  .compile = compile,
};

const CwClass cw_edges_class = {
  .name = "edges",
  .label = N_ ("Edges"),
  .help = N_ ("What happens at the edges of the level."),
  .kind = CW_CLASS_RULE,
  .attributes = attributes,
  .behaviour = &behaviour,
};
