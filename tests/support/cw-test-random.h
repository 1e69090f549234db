/* Random scenes and moves for property tests. */
#pragma once

#include "support/cw-test-scene.h"

gpointer cw_test_pick (GRand *random, const GPtrArray *array);

/* Draws a map of empty space, a few players and a random handful of the kit's actors. */
void cw_test_scene_scatter (CwTestScene *scene, GRand *random, int width, int height);
/* Gives random values to a few switches, choices and directions of the kit's actors and rules. */
void cw_test_scene_vary (CwTestScene *scene, GRand *random);
/* Gives random values of every type to some attributes of what the level holds and of the rules,
 * as a designer may. The level may then fail to compile. */
void cw_test_scene_rewire (CwTestScene *scene, GRand *random);
/* Imports every actor of another kit whose id is free. */
void cw_test_scene_mix (CwTestScene *scene, GRand *random);
/* Adds a few puppets and floors to what is drawn, and gives reactions to them and to the rest. */
void cw_test_scene_enliven (CwTestScene *scene, GRand *random);
CwMove cw_test_random_move (GRand *random);
/* Gives some placed actors traits that answer a touch, whatever their classes do about one. */
void cw_test_scene_loosen (CwTestScene *scene, GRand *random);
/* The same as cw_test_scene_rewire (), for single states and single placed actors. */
void cw_test_scene_single_out (CwTestScene *scene, GRand *random);
/* Adds rules of any class to the kit's, and may change the phases of its tick. */
void cw_test_scene_amend (CwTestScene *scene, GRand *random);
/* Does any of these things to what is drawn. */
void cw_test_scene_distort (CwTestScene *scene, GRand *random);
/* Returns: (transfer full): a small scattered and distorted scene, which may fail to compile. */
CwTestScene *cw_test_scene_new_wild (const char *kit_id, GRand *random);
/* Fixed, except that thorough runs try new levels each time; --seed repeats one. */
guint32 cw_test_level_seed (const char *kit_id, int index);
