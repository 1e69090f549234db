/* The presets of Engine=: how each of the classic games differs from the defaults. */
#include "formats/bdcff/cw-bdcff-fields.h"

#define LINES(...) ((const char *const[]){ __VA_ARGS__, NULL })
#define PREDICTABLE (CW_BDCFF_PREDICTABLE_SLIME "=true")

static const char *const all_games[] = {
  "PALTiming=true",
  "BorderProperties.lineshift=true",
  "BorderProperties.objectwraparound=true",
  "AmoebaGrowthProb=0.03125 0.25",
  "PushingBoulderProb=0.25 1",
  "HatchingTime=2",
  "CaveMaxTime=999",
  "DummyProperties.destructable=true",
  "DummyProperties.alwayskillsplayer=false",
  "AmoebaProperties.immediately=false",
  "EnemyDirectionProperties.changeathatching=false",
  NULL,
};

static const char *const early_games[] = {
  "IntermissionProperties.instantlife=true",
  "IntermissionProperties.rewardlife=false",
  "ActiveGuyIsFirst=false",
  "ShortExplosions=true",
  "DiagonalMovement=false",
  "SnapEffect=SPACE",
  "DummyProperties.diamondcollector=false",
  "DummyProperties.penalty=false",
  "AmoebaProperties.waitforhatching=false",
  "MagicWallProperties.zeroisinfinite=true",
  "MagicWallProperties.waitforhatching=false",
  "MagicWallProperties.convertamoeba=false",
  "EnemyDirectionProperties.startbackwards=false",
  "EnemyDirectionProperties.time=0",
  NULL,
};

static const char *const later_games[] = {
  "IntermissionProperties.instantlife=false",
  "IntermissionProperties.rewardlife=true",
  "ActiveGuyIsFirst=true",
  "ShortExplosions=false",
  "DummyProperties.diamondcollector=true",
  "DummyProperties.penalty=true",
  "AmoebaProperties.waitforhatching=true",
  "MagicWallProperties.waitforhatching=true",
  "AMOEBADIAMONDeffect=DIAMONDBIRTH1",
  PREDICTABLE,
  NULL,
};

const CwBdcffEngine cw_bdcff_engines[] = {
  { "BD1",
    { all_games, early_games,
      LINES ("CaveScheduling=bd1", "CaveDelay=12 6 3 1 0", "AmoebaThreshold=200",
             "AmoebaProperties.immediately=true", "MagicWallProperties.breakscan=true",
             PREDICTABLE) } },
  { "BD2",
    { all_games, early_games,
      LINES ("CaveScheduling=bd2", "CaveDelay=9 8 7 6 6", "AmoebaThreshold=200", PREDICTABLE) } },
  { "PLCK",
    { all_games, early_games, LINES ("CaveScheduling=plck", "BorderProperties.scan=false") } },
  { "1stB",
    { all_games, later_games,
      LINES ("CaveScheduling=plck", "SnapEffect=SPACE", "MagicWallProperties.zeroisinfinite=true",
             "EnemyDirectionProperties.changeathatching=true", "DIRTLOOKSLIKEeffect=DIRT2") } },
  { "CrDr",
    { all_games, later_games,
      LINES ("CaveScheduling=crdr7", "SnapEffect=SPACE", "MagicWallProperties.zeroisinfinite=false",
             "WaterProperties.doesnotflowdown=true", "SkeletonsWorthDiamonds=1",
             "GravityAffectsAll=false") } },
  { "CrLi",
    { all_games, later_games,
      LINES ("CaveScheduling=plck", "MagicWallProperties.zeroisinfinite=false") } },
  { NULL },
};
