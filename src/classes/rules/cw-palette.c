/* The colours in which the level’s sprites are drawn. */
#include "classes/cw-class-support.h"

typedef struct
{
  gint32 surround, background, ground, metal, brick, life, liquid;
} Params;

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (COLOUR, Params, background, "background", "#101018", N_ ("Background"),
                N_ ("Behind the sprites."), .flags = CW_ATTRIBUTE_COSMETIC),
  CW_ATTRIBUTE (COLOUR, Params, ground, "ground", "#905f25", N_ ("Ground"),
                N_ ("Dirt and the like."), .flags = CW_ATTRIBUTE_COSMETIC),
  CW_ATTRIBUTE (COLOUR, Params, metal, "metal", "#707888", N_ ("Metal"),
                N_ ("Steel, stones and machines."), .flags = CW_ATTRIBUTE_COSMETIC),
  CW_ATTRIBUTE (COLOUR, Params, brick, "brick", "#c87850", N_ ("Brick"), N_ ("Walls."),
                .flags = CW_ATTRIBUTE_COSMETIC),
  CW_ATTRIBUTE (COLOUR, Params, life, "life", "#68a941", N_ ("Life"), N_ ("Things that grow."),
                .flags = CW_ATTRIBUTE_COSMETIC),
  CW_ATTRIBUTE (COLOUR, Params, liquid, "liquid", "#4060d0", N_ ("Liquid"), N_ ("Slime and water."),
                .flags = CW_ATTRIBUTE_COSMETIC),
  CW_ATTRIBUTE (COLOUR, Params, surround, "surround", "#000000", N_ ("Surround"),
                N_ ("Around the level."), .flags = CW_ATTRIBUTE_COSMETIC),
  { NULL },
};

static const CwBehaviour behaviour;

const CwClass cw_palette_class = {
  .name = "palette",
  .label = N_ ("Palette"),
  .help = N_ ("The colours in which the level’s sprites are drawn."),
  .kind = CW_CLASS_RULE,
  .attributes = attributes,
  .behaviour = &behaviour,
};
