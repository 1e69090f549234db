/* Random scenes and moves for property tests. */
#pragma once

#include "support/cw-test-scene.h"

/* Draws a map of empty space, a few players and a random handful of the kit's actors. */
void cw_test_scene_scatter (CwTestScene *scene, GRand *random, int width, int height);
/* Gives random values to a few switches, choices and directions of the kit's actors and rules. */
void cw_test_scene_vary (CwTestScene *scene, GRand *random);
CwMove cw_test_random_move (GRand *random);
