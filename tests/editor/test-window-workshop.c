/* The actor workshop, with real pointer and key events. */
#include "editor/cw-ui-packs.h"
#include "editor/cw-ui.h"
#include "editor/workshop/cw-demo.h"

static const CwTimeline *
timeline_of (const char *query)
{
  return cw_play_get_timeline (cw_demo_get_play (CW_DEMO (cw_ui_find (query))));
}

static void
open_workshop (const char *text)
{
  cw_ui_open_text ("pack.xml", text);
  cw_ui_key ("ctrl+k");
}

static void
test_the_gallery_makes_an_actor_of_a_class (void)
{
  open_workshop (CW_PACK (CW_DIRT_LEVEL ("One")));
  cw_ui_click ("New Actor");
  cw_ui_wait_until (timeline_of ("faller/CwDemo")
                    && timeline_of ("faller/CwDemo")->world->tick > 3);
  g_assert_null (timeline_of ("wanderer/CwDemo"));
  cw_ui_type ("nothing like it");
  cw_ui_find ("No Class Matches");
  cw_ui_enter ("gallery_place/search", "bounces");
  cw_ui_find ("wanderer/It flies at any angle*");
  cw_ui_wait_until (timeline_of ("wanderer/CwDemo"));
  g_assert_null (cw_ui_try_find ("faller"));
  cw_ui_click ("wanderer");
  cw_ui_enter ("form", "Moth <1>");
  cw_ui_find ("Class: Wanderer");

  g_autoptr (CwPack) pack = cw_ui_save ();
  const CwActor *moth = cw_actors_find (pack->actors, "moth-1");
  g_assert_cmpstr (moth->name, ==, "Moth <1>");
  g_assert_cmpstr (moth->klass->name, ==, "wanderer");
}

static void
test_the_gallery_extends_an_actor (void)
{
  open_workshop (CW_PACK (CW_DIRT_LEVEL ("One")));
  cw_ui_click ("New Actor");
  cw_ui_click ("Extend an Actor");
  cw_ui_enter ("search", "diamond");
  cw_ui_enter ("form", " ");
  g_assert_null (cw_ui_try_find ("Create"));
  cw_ui_key ("ctrl+a");
  cw_ui_type ("Ruby");
  cw_ui_click ("Create");
  cw_ui_find ("Extends Diamond");

  g_autoptr (CwPack) pack = cw_ui_save ();
  g_assert_cmpstr (cw_actors_find (pack->actors, "ruby")->extends, ==, "diamond");
}

int
main (int argc, char **argv)
{
  cw_ui_init (&argc, &argv);
  cw_ui_add_test ("/workshop/gallery/class", test_the_gallery_makes_an_actor_of_a_class);
  cw_ui_add_test ("/workshop/gallery/extend", test_the_gallery_extends_an_actor);
  return g_test_run ();
}
