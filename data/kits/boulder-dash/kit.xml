<?xml version="1.0" encoding="UTF-8"?>
<kit format="1" id="boulder-dash" revision="1" name="Boulder Dash" difficulties="5" empty="space">
  <description>Dig for diamonds, dodge falling boulders and reach the exit in time.</description>

  <!-- Rules. Within a phase they run in this order. Their values are BDCFF's defaults. -->
  <rule id="game" class="game" name="Game">
    <set name="fire" value="true"/>
    <set name="moved-keeps-traits" value="false"/>
    <set name="status" value="collected/required time score key-1 key-2 key-3"/>
    <set name="collected-label" value="Diamonds"/>
    <set name="fire-hint" value="Space + arrow snaps"/>
  </rule>
  <rule id="session" class="session" name="Lives and order"/>
  <rule id="palette" class="palette" name="Colours">
    <set name="surround" value="Black"/>
    <set name="background" value="Black"/>
    <set name="ground" value="Orange"/>
    <set name="metal" value="Gray1"/>
    <set name="brick" value="White"/>
    <set name="life" value="Green"/>
    <set name="liquid" value="Blue"/>
  </rule>
  <rule id="edges" class="edges" name="Edges">
    <set name="wrap" value="torus"/>
  </rule>
  <rule id="ground" class="ground" name="Ground">
    <set name="border" value="steel-wall"/>
    <set name="fill" value="dirt"/>
    <set name="scatter-1" value="dirt"/>
    <set name="scatter-2" value="dirt"/>
    <set name="scatter-3" value="dirt"/>
    <set name="scatter-4" value="dirt"/>
  </rule>
  <rule id="life" class="life" name="Life">
    <set name="suicide-leaves" value="explosion"/>
  </rule>
  <rule id="regrowth" class="regrowth" name="Returning walls">
    <set name="into" value="wall"/>
  </rule>
  <rule id="clock" class="clock" name="Clock">
    <set name="frame-time" value="180 160 140 120 120"/>
    <set name="second-value" value="1 2 3 4 5"/>
  </rule>
  <rule id="gravity" class="gravity" name="Gravity"/>
  <rule id="hatching" class="hatching" name="Hatching"/>
  <rule id="reversal" class="alternator" name="Creature reversal"/>
  <rule id="goal" class="quota" name="Goal"/>
  <rule id="blasts" class="blasts" name="Explosions">
    <set name="product" value="explosion"/>
    <set name="short" value="true"/>
  </rule>
  <rule id="biter-beat" class="beat" name="Biter pace">
    <set name="delay-counter" value="biter-delay"/>
  </rule>
  <rule id="replicator-beat" class="beat" name="Replicator pace">
    <set name="delay" value="4"/>
  </rule>
  <rule id="replicators-on" class="flag" name="Replicators on">
    <set name="start" value="true"/>
  </rule>
  <rule id="belts-on" class="flag" name="Belts on">
    <set name="start" value="true"/>
  </rule>
  <rule id="belts-reversed" class="flag" name="Belts reversed"/>
  <rule id="expanding-swapped" class="flag" name="Expanding walls swapped"/>
  <rule id="gravity-switch-armed" class="flag" name="Gravity switch armed"/>

  <!-- Basics -->
  <actor id="space" class="static" name="Space" group="Basics">
    <symbol char=" "/>
    <set name="free" value="true"/>
    <set name="amoeba-food" value="true"/>
  </actor>
  <actor id="dirt" class="static" name="Dirt" group="Basics">
    <symbol char="."/>
    <set name="diggable" value="true"/>
    <set name="soil" value="true"/>
    <set name="amoeba-food" value="true"/>
  </actor>
  <actor id="wall" class="static" name="Wall" group="Basics">
    <symbol char="w"/>
    <set name="round" value="true"/>
    <set name="bladder-ramp" value="true"/>
    <set name="hammerable" value="true"/>
  </actor>
  <actor id="steel-wall" class="static" name="Steel wall" group="Basics">
    <symbol char="W"/>
    <set name="blastproof" value="true"/>
  </actor>
  <actor id="start" class="start" name="Start" group="Basics">
    <symbol char="P"/>
    <set name="becomes" value="player-birth"/>
  </actor>
  <actor id="exit" class="exit" name="Exit" group="Basics">
    <symbol char="X"/>
    <symbol state="open" char="Y"/>
  </actor>
  <actor id="boulder" class="faller" name="Boulder" group="Basics">
    <symbol char="r"/>
    <symbol state="falling" char="R"/>
    <set name="round" value="true"/>
    <set name="pushable" value="true"/>
    <set name="push-rule" value="sideways"/>
    <set name="push-chance" value="0.25"/>
    <set name="belt-heavy" value="true"/>
    <set name="crushes" value="true"/>
    <set name="heavy" value="true"/>
    <set name="transmuted-into" value="diamond:falling"/>
    <set name="delay" value="156"/>
  </actor>
  <actor id="diamond" class="faller" name="Diamond" group="Basics">
    <symbol char="d"/>
    <symbol state="falling" char="D"/>
    <set name="round" value="true"/>
    <set name="collectible" value="true"/>
    <set name="worth" value="1"/>
    <set name="belt-heavy" value="true"/>
    <set name="crushes" value="true"/>
    <set name="gem" value="true"/>
    <set name="transmuted-into" value="boulder:falling"/>
    <set name="delay" value="156"/>
  </actor>

  <!-- Creatures -->
  <actor id="firefly" class="wall-follower" name="Firefly" group="Creatures">
    <symbol state="up" char="o"/>
    <symbol state="right" char="O"/>
    <symbol state="down" char="q"/>
    <symbol state="left" char="Q"/>
    <set name="crushable" value="true"/>
    <set name="explodes-on-contact" value="true"/>
    <set name="reversed-by" value="reversal"/>
    <set name="delay" value="384"/>
    <set name="explodes-into" value="explosion:1"/>
    <set name="presence-delay" value="2600"/>
  </actor>
  <actor id="butterfly" class="wall-follower" name="Butterfly" group="Creatures">
    <symbol state="up" char="b"/>
    <symbol state="right" char="B"/>
    <symbol state="down" char="c"/>
    <symbol state="left" char="C"/>
    <set name="crushable" value="true"/>
    <set name="explodes-on-contact" value="true"/>
    <set name="reversed-by" value="reversal"/>
    <set name="delay" value="384"/>
    <set name="hand" value="right"/>
    <set name="explodes-into" value="diamond-birth:1"/>
    <set name="presence-delay" value="2600"/>
  </actor>
  <actor id="alt-firefly" class="wall-follower" name="Alternative firefly" group="Creatures">
    <set name="crushable" value="true"/>
    <set name="explodes-on-contact" value="true"/>
    <set name="reversed-by" value="reversal"/>
    <set name="delay" value="384"/>
    <set name="hand" value="right"/>
    <set name="explodes-into" value="explosion:1"/>
  </actor>
  <actor id="alt-butterfly" class="wall-follower" name="Alternative butterfly" group="Creatures">
    <set name="crushable" value="true"/>
    <set name="explodes-on-contact" value="true"/>
    <set name="reversed-by" value="reversal"/>
    <set name="delay" value="384"/>
    <set name="explodes-into" value="diamond-birth:1"/>
  </actor>
  <actor id="stonefly" class="wall-follower" name="Stonefly" group="Creatures">
    <set name="crushable" value="true"/>
    <set name="explodes-on-contact" value="true"/>
    <set name="reversed-by" value="reversal"/>
    <set name="delay" value="384"/>
    <set name="hand" value="right"/>
    <set name="explodes-into" value="boulder-birth:1"/>
  </actor>
  <actor id="dragonfly" class="wall-follower" name="Dragonfly" group="Creatures">
    <set name="crushable" value="true"/>
    <set name="explodes-on-contact" value="true"/>
    <set name="reversed-by" value="reversal"/>
    <set name="delay" value="256"/>
    <set name="gait" value="straight"/>
    <set name="explodes-into" value="explosion:1"/>
  </actor>
  <actor id="cow" class="wall-follower" name="Cow" group="Creatures">
    <set name="reversed-by" value="reversal"/>
    <set name="enclosed-becomes" value="enclosed-cow:1"/>
    <set name="delay" value="384"/>
  </actor>
  <actor id="biter" class="biter" name="Biter" group="Creatures">
    <set name="beat" value="biter-beat"/>
    <set name="favourite" value="dirt"/>
    <set name="food" value="diamond"/>
    <set name="throws" value="boulder"/>
    <set name="delay" value="518"/>
  </actor>
  <actor id="ghost" class="drifter" name="Ghost" group="Creatures">
    <symbol char="g"/>
    <set name="blast-shape" value="cross"/>
    <set name="explodes-into" value="ghost-explosion:1"/>
    <set name="delay" value="50"/>
  </actor>
  <actor id="amoeba" class="amoeba" name="Amoeba" group="Creatures">
    <symbol char="a"/>
    <set name="fly-trigger" value="true"/>
    <set name="too-big-becomes" value="boulder"/>
    <set name="enclosed-becomes" value="diamond"/>
    <set name="breakable" value="true"/>
    <set name="delay" value="260"/>
    <set name="presence-delay" value="5200"/>
  </actor>
  <actor id="amoeba-2" extends="amoeba" name="Amoeba 2" group="Creatures">
    <symbol char="A"/>
    <set name="threshold" value="200"/>
    <set name="slow-time" value="999"/>
    <set name="slow-chance" value="0.03125"/>
    <set name="fast-chance" value="0.25"/>
    <set name="too-big-becomes" value="boulder"/>
    <set name="enclosed-becomes" value="diamond"/>
    <set name="breakable" value="false"/>
    <set name="explodes" value="true"/>
    <set name="rival" value="amoeba"/>
    <set name="explodes-into" value="amoeba-explosion:1"/>
    <set name="presence-delay" value="0"/>
  </actor>
  <actor id="voodoo-doll" class="doll" name="Voodoo doll" group="Creatures">
    <symbol char="F"/>
    <set name="fly-trigger" value="true"/>
    <set name="tomb" value="steel-birth:1"/>
    <set name="marker" value="time-penalty"/>
  </actor>

  <!-- Stones -->
  <actor id="mega-boulder" extends="boulder" name="Mega boulder" group="Stones">
    <symbol char="m"/>
    <set name="starts-as" value=""/>
    <set name="lands-as" value=""/>
    <set name="sound" value="true"/>
    <set name="push-chance" value="0"/>
    <set name="boosted-push-chance" value="0"/>
    <set name="transmuted-into" value="nitro:falling"/>
  </actor>
  <actor id="flying-boulder" extends="boulder" name="Flying boulder" group="Stones">
    <symbol char="f"/>
    <set name="starts-as" value=""/>
    <set name="lands-as" value=""/>
    <set name="sound" value="true"/>
    <set name="direction" value="against-gravity"/>
    <set name="belt-heavy" value="false"/>
    <set name="belt-light" value="true"/>
    <set name="transmuted-into" value="flying-diamond:falling"/>
  </actor>
  <actor id="flying-diamond" extends="diamond" name="Flying diamond" group="Stones">
    <symbol char="y"/>
    <set name="starts-as" value=""/>
    <set name="lands-as" value=""/>
    <set name="sound" value="true"/>
    <set name="direction" value="against-gravity"/>
    <set name="belt-heavy" value="false"/>
    <set name="belt-light" value="true"/>
    <set name="transmuted-into" value="flying-boulder:falling"/>
  </actor>
  <actor id="nut" extends="boulder" name="Nut" group="Stones">
    <symbol char="n"/>
    <set name="starts-as" value=""/>
    <set name="lands-as" value=""/>
    <set name="sound" value="true"/>
    <set name="heavy" value="false"/>
    <set name="cracks-into" value="nut-crack:1"/>
    <set name="transmuted-into" value="nut:falling"/>
    <set state="falling" name="delay" value="0"/>
  </actor>
  <actor id="nitro" extends="boulder" name="Nitro pack" group="Stones">
    <symbol char="N"/>
    <set name="starts-as" value=""/>
    <set name="lands-as" value=""/>
    <set name="sound" value="true"/>
    <set name="crushes" value="false"/>
    <set name="heavy" value="false"/>
    <set name="fragile" value="true"/>
    <set name="crushable" value="true"/>
    <set name="explodes-into" value="nitro-explosion:1"/>
    <set name="blasted-into" value="triggered-nitro:1"/>
    <set name="transmuted-into" value="mega-boulder:falling"/>
    <set name="delay" value="0"/>
  </actor>
  <actor id="waiting-boulder" class="faller" name="Waiting boulder" group="Stones">
    <symbol char="z"/>
    <set name="round" value="true"/>
    <set name="pushable" value="true"/>
    <set name="push-rule" value="sideways"/>
    <set name="direction" value="secondary-gravity"/>
    <set name="starts-as" value="chasing-boulder"/>
    <set name="rolls-as" value="waiting-boulder"/>
    <set name="delay" value="176"/>
  </actor>
  <actor id="chasing-boulder" class="chaser" name="Chasing boulder" group="Stones">
    <symbol char="Z"/>
    <set name="round" value="true"/>
    <set name="pushable" value="true"/>
    <set name="push-rule" value="sideways"/>
    <set name="push-chance" value="0"/>
    <set name="delay" value="269"/>
  </actor>
  <actor id="glued-boulder" class="static" name="Glued boulder" group="Stones">
    <set name="round" value="true"/>
  </actor>
  <actor id="glued-diamond" class="static" name="Glued diamond" group="Stones">
    <set name="round" value="true"/>
  </actor>
  <actor id="trapped-diamond" class="latch" name="Trapped diamond" group="Stones">
    <symbol char="t"/>
    <set name="blastproof" value="true"/>
    <set name="when" value="release-key"/>
    <set name="becomes" value="diamond"/>
  </actor>
  <actor id="box" class="static" name="Box" group="Stones">
    <symbol char="#"/>
    <set name="pushable" value="true"/>
    <set name="push-rule" value="with-fire"/>
  </actor>

  <!-- Ground -->
  <actor id="dirt-2" extends="dirt" name="Dirt 2" group="Ground">
    <symbol char=","/>
    <set name="looks-like" value=""/>
  </actor>
  <actor id="dirt-slope-up-right" extends="dirt" name="Dirt slope, up right" group="Ground">
    <set name="round" value="true"/>
    <set name="round-sides" value="up right"/>
    <set name="turned" value="dirt-slope-down-right"/>
    <set name="mirrored" value="dirt-slope-up-left"/>
    <set name="looks-like" value=""/>
  </actor>
  <actor id="dirt-slope-down-right" extends="dirt" name="Dirt slope, down right" group="Ground">
    <set name="round" value="true"/>
    <set name="round-sides" value="down right"/>
    <set name="turned" value="dirt-slope-down-left"/>
    <set name="mirrored" value="dirt-slope-down-left"/>
    <set name="looks-like" value=""/>
  </actor>
  <actor id="dirt-slope-down-left" extends="dirt" name="Dirt slope, down left" group="Ground">
    <set name="round" value="true"/>
    <set name="round-sides" value="down left"/>
    <set name="turned" value="dirt-slope-up-left"/>
    <set name="mirrored" value="dirt-slope-down-right"/>
    <set name="looks-like" value=""/>
  </actor>
  <actor id="dirt-slope-up-left" extends="dirt" name="Dirt slope, up left" group="Ground">
    <set name="round" value="true"/>
    <set name="round-sides" value="up left"/>
    <set name="turned" value="dirt-slope-up-right"/>
    <set name="mirrored" value="dirt-slope-up-right"/>
    <set name="looks-like" value=""/>
  </actor>
  <actor id="dirt-ball" class="faller" name="Dirt ball" group="Ground">
    <symbol char="0"/>
    <set name="round" value="true"/>
    <set name="diggable" value="true"/>
    <set name="soil" value="true"/>
    <set name="amoeba-food" value="true"/>
    <set name="belt-heavy" value="true"/>
    <set name="delay" value="120"/>
  </actor>
  <actor id="loose-dirt" class="faller" name="Loose dirt" group="Ground">
    <symbol char=":"/>
    <set name="diggable" value="true"/>
    <set name="soil" value="true"/>
    <set name="amoeba-food" value="true"/>
    <set name="belt-heavy" value="true"/>
    <set name="delay" value="60"/>
  </actor>
  <actor id="glued-dirt" class="static" name="Glued dirt" group="Ground">
    <symbol char=";"/>
  </actor>
  <actor id="slime" class="slime" name="Slime" group="Ground">
    <symbol char="s"/>
    <set name="takes-1" value="diamond"/>
    <set name="gives-1" value="diamond:falling"/>
    <set name="takes-2" value="boulder"/>
    <set name="gives-2" value="boulder:falling"/>
    <set name="takes-3" value="nut"/>
    <set name="gives-3" value="nut:falling"/>
    <set name="also-passes" value="waiting-boulder chasing-boulder"/>
    <set name="rising-takes" value="bladder flying-boulder flying-diamond"/>
    <set name="rising-gives" value="bladder:1 flying-boulder:falling flying-diamond:falling"/>
    <set name="delay" value="211"/>
  </actor>
  <actor id="acid" class="acid" name="Acid" group="Ground">
    <symbol char="i"/>
    <set name="food" value="dirt"/>
    <set name="becomes" value="explosion:3"/>
    <set name="delay" value="128"/>
  </actor>
  <actor id="water" class="grower" name="Water" group="Ground">
    <symbol char="~"/>
    <set name="offspring" value="rising-water:1"/>
    <set name="marked" value="false"/>
    <set name="delay" value="100"/>
  </actor>
  <actor id="lava" class="static" name="Lava" group="Ground">
    <symbol char="L"/>
    <set name="free" value="true"/>
    <set name="absorbing" value="true"/>
    <set name="blastproof" value="true"/>
  </actor>

  <!-- Walls -->
  <actor id="magic-wall" class="magic-wall" name="Magic wall" group="Walls">
    <symbol char="M"/>
    <set name="hammerable" value="true"/>
  </actor>
  <actor id="expanding-wall" class="grower" name="Expanding wall" group="Walls">
    <symbol char="e"/>
    <set name="hammerable" value="true"/>
    <set name="looks-like" value="wall"/>
    <set name="swapped-by" value="expanding-swapped"/>
    <set name="delay" value="111"/>
  </actor>
  <actor id="expanding-wall-horizontal" extends="expanding-wall" name="Expanding wall, horizontal" group="Walls">
    <symbol char="x"/>
    <set name="directions" value="horizontal"/>
    <set name="turned" value="expanding-wall-vertical"/>
  </actor>
  <actor id="expanding-wall-vertical" extends="expanding-wall" name="Expanding wall, vertical" group="Walls">
    <symbol char="v"/>
    <set name="directions" value="vertical"/>
    <set name="turned" value="expanding-wall-horizontal"/>
  </actor>
  <actor id="expanding-steel-wall" class="grower" name="Expanding steel wall" group="Walls">
    <set name="blastproof" value="true"/>
    <set name="keeps-when-moved" value="blastproof"/>
    <set name="swapped-by" value="expanding-swapped"/>
    <set name="delay" value="111"/>
    <set name="looks-like" value="steel-wall"/>
  </actor>
  <actor id="expanding-steel-wall-horizontal" extends="expanding-steel-wall" name="Expanding steel wall, horizontal" group="Walls">
    <set name="directions" value="horizontal"/>
    <set name="turned" value="expanding-steel-wall-vertical"/>
  </actor>
  <actor id="expanding-steel-wall-vertical" extends="expanding-steel-wall" name="Expanding steel wall, vertical" group="Walls">
    <set name="directions" value="vertical"/>
    <set name="turned" value="expanding-steel-wall-horizontal"/>
  </actor>
  <actor id="falling-wall" class="falling-wall" name="Falling wall" group="Walls">
    <symbol char="V"/>
    <set name="hammerable" value="true"/>
    <set name="delay" value="80"/>
    <set name="looks-like" value="wall"/>
  </actor>
  <actor id="flat-wall" class="static" name="Flat wall" group="Walls">
    <symbol char="="/>
    <set name="hammerable" value="true"/>
  </actor>
  <actor id="edible-wall" class="static" name="Edible wall" group="Walls">
    <symbol char="u"/>
    <set name="diggable" value="true"/>
    <set name="looks-like" value="wall"/>
  </actor>
  <actor id="destructible-steel" class="static" name="Destructible steel" group="Walls">
    <symbol char="E"/>
    <set name="hammerable" value="true"/>
    <set name="looks-like" value="steel-wall"/>
  </actor>
  <actor id="edible-steel" class="static" name="Edible steel" group="Walls">
    <symbol char="U"/>
    <set name="diggable" value="true"/>
    <set name="looks-like" value="steel-wall"/>
  </actor>
  <actor id="wall-slope-up-right" extends="wall" name="Wall slope, up right" group="Walls">
    <set name="round" value="true"/>
    <set name="round-sides" value="up right"/>
    <set name="turned" value="wall-slope-down-right"/>
    <set name="mirrored" value="wall-slope-up-left"/>
  </actor>
  <actor id="wall-slope-down-right" extends="wall" name="Wall slope, down right" group="Walls">
    <set name="round" value="true"/>
    <set name="round-sides" value="down right"/>
    <set name="turned" value="wall-slope-down-left"/>
    <set name="mirrored" value="wall-slope-down-left"/>
  </actor>
  <actor id="wall-slope-down-left" extends="wall" name="Wall slope, down left" group="Walls">
    <set name="round" value="true"/>
    <set name="round-sides" value="down left"/>
    <set name="turned" value="wall-slope-up-left"/>
    <set name="mirrored" value="wall-slope-down-right"/>
  </actor>
  <actor id="wall-slope-up-left" extends="wall" name="Wall slope, up left" group="Walls">
    <set name="round" value="true"/>
    <set name="round-sides" value="up left"/>
    <set name="turned" value="wall-slope-up-right"/>
    <set name="mirrored" value="wall-slope-up-right"/>
  </actor>
  <actor id="steel-slope-up-right" extends="steel-wall" name="Steel slope, up right" group="Walls">
    <set name="round" value="true"/>
    <set name="round-sides" value="up right"/>
    <set name="turned" value="steel-slope-down-right"/>
    <set name="mirrored" value="steel-slope-up-left"/>
  </actor>
  <actor id="steel-slope-down-right" extends="steel-wall" name="Steel slope, down right" group="Walls">
    <set name="round" value="true"/>
    <set name="round-sides" value="down right"/>
    <set name="turned" value="steel-slope-down-left"/>
    <set name="mirrored" value="steel-slope-down-left"/>
  </actor>
  <actor id="steel-slope-down-left" extends="steel-wall" name="Steel slope, down left" group="Walls">
    <set name="round" value="true"/>
    <set name="round-sides" value="down left"/>
    <set name="turned" value="steel-slope-up-left"/>
    <set name="mirrored" value="steel-slope-down-right"/>
  </actor>
  <actor id="steel-slope-up-left" extends="steel-wall" name="Steel slope, up left" group="Walls">
    <set name="round" value="true"/>
    <set name="round-sides" value="up left"/>
    <set name="turned" value="steel-slope-up-right"/>
    <set name="mirrored" value="steel-slope-up-right"/>
  </actor>
  <actor id="walled-diamond" class="static" name="Walled diamond" group="Walls">
    <symbol char="j"/>
    <set name="hammerable" value="true"/>
    <set name="hammered-into" value="diamond"/>
  </actor>
  <actor id="walled-key-1" class="static" name="Walled key 1" group="Walls">
    <set name="hammerable" value="true"/>
    <set name="hammered-into" value="key-1"/>
  </actor>
  <actor id="walled-key-2" class="static" name="Walled key 2" group="Walls">
    <set name="hammerable" value="true"/>
    <set name="hammered-into" value="key-2"/>
  </actor>
  <actor id="walled-key-3" class="static" name="Walled key 3" group="Walls">
    <set name="hammerable" value="true"/>
    <set name="hammered-into" value="key-3"/>
  </actor>

  <!-- Items -->
  <actor id="hidden-exit" extends="exit" name="Hidden exit" group="Items">
    <symbol char="H"/>
    <symbol state="open" char="h"/>
    <set name="looks-like" value="steel-wall"/>
  </actor>
  <actor id="key-1" class="static" name="Key 1" group="Items">
    <symbol char="1"/>
    <set name="collectible" value="true"/>
    <set name="gives" value="key-1"/>
  </actor>
  <actor id="door-1" class="door" name="Door 1" group="Items">
    <symbol char="4"/>
    <set name="key" value="key-1"/>
  </actor>
  <actor id="key-2" class="static" name="Key 2" group="Items">
    <symbol char="2"/>
    <set name="collectible" value="true"/>
    <set name="gives" value="key-2"/>
  </actor>
  <actor id="door-2" class="door" name="Door 2" group="Items">
    <symbol char="5"/>
    <set name="key" value="key-2"/>
  </actor>
  <actor id="key-3" class="static" name="Key 3" group="Items">
    <symbol char="3"/>
    <set name="collectible" value="true"/>
    <set name="gives" value="key-3"/>
  </actor>
  <actor id="door-3" class="door" name="Door 3" group="Items">
    <symbol char="6"/>
    <set name="key" value="key-3"/>
  </actor>
  <actor id="release-key" class="static" name="Diamond release key" group="Items">
    <symbol char="7"/>
    <set name="collectible" value="true"/>
    <set name="gives" value="release-key"/>
  </actor>
  <actor id="clock-bonus" class="time-bonus" name="Clock" group="Items">
    <symbol char="@"/>
    <set name="leaves" value="dirt"/>
  </actor>
  <actor id="sweet" class="static" name="Sweet" group="Items">
    <symbol char="S"/>
    <set name="collectible" value="true"/>
    <set name="gives" value="sweet"/>
  </actor>
  <actor id="skeleton" class="static" name="Skeleton" group="Items">
    <symbol char="K"/>
    <set name="collectible" value="true"/>
    <set name="gives" value="skeletons"/>
  </actor>
  <actor id="hammer" class="static" name="Pneumatic hammer" group="Items">
    <symbol char="p"/>
    <set name="collectible" value="true"/>
    <set name="gives" value="hammer"/>
  </actor>
  <actor id="bomb" class="tool" name="Bomb" group="Items">
    <symbol char="*"/>
  </actor>
  <actor id="rocket-launcher" class="tool" name="Rocket launcher" group="Items">
    <symbol char="J"/>
    <set name="form" value="launcher"/>
  </actor>
  <actor id="pot" class="pot" name="Pot" group="Items">
    <symbol char="%"/>
    <set name="ingredient" value="skeletons"/>
    <set name="arms" value="gravity-switch-armed"/>
  </actor>
  <actor id="gravestone" class="static" name="Gravestone" group="Items">
    <symbol char="G"/>
    <set name="blastproof" value="true"/>
  </actor>

  <!-- Machines -->
  <actor id="teleporter" class="teleporter" name="Teleporter" group="Machines">
    <symbol char="T"/>
  </actor>
  <actor id="replicator" class="replicator" name="Replicator" group="Machines">
    <symbol char="8"/>
    <set name="blastproof" value="true"/>
    <set name="power" value="replicators-on"/>
    <set name="beat" value="replicator-beat"/>
    <set name="delay" value="210"/>
  </actor>
  <actor id="conveyor-left" class="conveyor" name="Conveyor, left" group="Machines">
    <symbol char="("/>
    <set name="blastproof" value="true"/>
    <set name="power" value="belts-on"/>
    <set name="reversed-by" value="belts-reversed"/>
    <set name="mirrored" value="conveyor-right"/>
    <set name="delay" value="256"/>
  </actor>
  <actor id="conveyor-right" class="conveyor" name="Conveyor, right" group="Machines">
    <symbol char=")"/>
    <set name="blastproof" value="true"/>
    <set name="power" value="belts-on"/>
    <set name="reversed-by" value="belts-reversed"/>
    <set name="direction" value="right"/>
    <set name="mirrored" value="conveyor-left"/>
  </actor>
  <actor id="bladder" class="bladder" name="Bladder" group="Machines">
    <symbol char="9"/>
    <set name="pushable" value="true"/>
    <set name="converted-by" value="voodoo-doll"/>
    <set name="converts-into" value="clock-birth:1"/>
    <set name="delay" value="267"/>
    <set state="1" name="delay" value="0"/>
    <set state="2" name="delay" value="0"/>
    <set state="3" name="delay" value="0"/>
    <set state="4" name="delay" value="0"/>
    <set state="5" name="delay" value="0"/>
    <set state="6" name="delay" value="0"/>
    <set state="7" name="delay" value="0"/>
    <set state="8" name="delay" value="0"/>
  </actor>
  <actor id="bladder-spender" class="grower" name="Bladder spender" group="Machines">
    <symbol char="I"/>
    <set name="directions" value="rising"/>
    <set name="offspring" value="bladder"/>
    <set name="becomes" value="steel-birth:1"/>
    <set name="marked" value="false"/>
    <set name="delay" value="20"/>
  </actor>
  <actor id="creature-switch" class="switch" name="Creature switch" group="Machines">
    <set name="counter" value="reversal"/>
  </actor>
  <actor id="expanding-switch" class="switch" name="Expanding wall switch" group="Machines">
    <set name="counter" value="expanding-swapped"/>
  </actor>
  <actor id="replicator-switch" class="switch" name="Replicator switch" group="Machines">
    <set name="counter" value="replicators-on"/>
  </actor>
  <actor id="conveyor-switch" class="switch" name="Conveyor switch" group="Machines">
    <set name="counter" value="belts-on"/>
  </actor>
  <actor id="conveyor-direction-switch" class="switch" name="Conveyor direction switch" group="Machines">
    <set name="counter" value="belts-reversed"/>
  </actor>
  <actor id="biter-switch" class="switch" name="Biter switch" group="Machines">
    <set name="counter" value="biter-delay"/>
    <set name="positions" value="4"/>
  </actor>
  <actor id="gravity-switch" class="gravity-switch" name="Gravity switch" group="Machines">
    <set name="armed" value="gravity-switch-armed"/>
  </actor>

  <!-- What play makes. A level may also start with these. -->
  <actor id="player" class="walker" name="Player" group="In play">
    <set name="crushable" value="true"/>
    <set name="fly-trigger" value="true"/>
    <set name="lure" value="true"/>
    <set state="launcher" name="lure" value="false"/>
    <set state="stirring" name="lure" value="false"/>
    <set state="hammer-left" name="lure" value="false"/>
    <set state="hammer-right" name="lure" value="false"/>
    <set name="keeps-when-moved" value="fly-trigger"/>
    <set state="bomb" name="keeps-when-moved" value=""/>
    <set state="launcher" name="keeps-when-moved" value=""/>
    <set name="boost" value="sweet"/>
    <set name="bomb" value="lit-bomb:1"/>
    <set name="rocket" value="rocket"/>
    <set name="hammer" value="hammer"/>
    <set name="hammer-bit" value="hammer-bit"/>
    <set name="arms" value="gravity-switch-armed"/>
    <set name="delay" value="32"/>
    <set state="bomb" name="delay" value="25"/>
    <set state="launcher" name="delay" value="25"/>
    <set state="stirring" name="delay" value="0"/>
    <set state="hammer-left" name="delay" value="0"/>
    <set state="hammer-right" name="delay" value="0"/>
  </actor>
  <actor id="glued-player" class="static" name="Glued player" group="In play">
    <set name="crushable" value="true"/>
    <set name="fly-trigger" value="true"/>
    <set name="lure" value="true"/>
  </actor>
  <actor id="rocket" class="projectile" name="Rocket" group="In play">
    <set name="delay" value="40"/>
  </actor>
  <actor id="player-birth" class="sequence" name="Player being born" group="In play">
    <set name="stages" value="3"/>
    <set name="player" value="true"/>
    <set name="becomes" value="player"/>
    <set name="marked" value="false"/>
  </actor>
  <actor id="explosion" class="sequence" name="Explosion" group="In play">
    <set name="stages" value="5"/>
    <set name="becomes" value="space"/>
    <set name="shortened" value="true"/>
    <set name="delay" value="280"/>
  </actor>
  <actor id="diamond-birth" class="sequence" name="Diamond being born" group="In play">
    <set name="stages" value="5"/>
    <set name="becomes" value="diamond"/>
    <set name="shortened" value="true"/>
    <set name="delay" value="280"/>
  </actor>
  <actor id="boulder-birth" class="sequence" name="Boulder being born" group="In play">
    <set name="stages" value="4"/>
    <set name="becomes" value="boulder"/>
    <set name="delay" value="280"/>
  </actor>
  <actor id="steel-birth" class="sequence" name="Steel wall being born" group="In play">
    <set name="stages" value="4"/>
    <set name="becomes" value="steel-wall"/>
    <set name="delay" value="280"/>
  </actor>
  <actor id="clock-birth" class="sequence" name="Clock being born" group="In play">
    <set name="stages" value="4"/>
    <set name="becomes" value="clock-bonus"/>
    <set name="delay" value="280"/>
  </actor>
  <actor id="nut-crack" class="sequence" name="Cracking nut" group="In play">
    <set name="stages" value="4"/>
    <set name="round" value="true"/>
    <set name="becomes" value="diamond"/>
    <set name="delay" value="280"/>
  </actor>
  <actor id="bomb-explosion" class="sequence" name="Bomb explosion" group="In play">
    <set name="stages" value="4"/>
    <set name="becomes" value="wall"/>
    <set name="delay" value="280"/>
  </actor>
  <actor id="nitro-explosion" class="sequence" name="Nitro explosion" group="In play">
    <set name="stages" value="4"/>
    <set name="becomes" value="space"/>
    <set name="delay" value="280"/>
  </actor>
  <actor id="amoeba-explosion" class="sequence" name="Amoeba explosion" group="In play">
    <set name="stages" value="4"/>
    <set name="becomes" value="space"/>
    <set name="delay" value="280"/>
  </actor>
  <actor id="ghost-explosion" class="sequence" name="Ghost explosion" group="In play">
    <set name="stages" value="4"/>
    <set name="lots" value="space space dirt dirt clock-bonus clock-bonus exit bomb bomb player ghost bladder diamond sweet waiting-boulder biter:up"/>
    <set name="delay" value="280"/>
  </actor>
  <actor id="lit-bomb" class="sequence" name="Lit bomb" group="In play">
    <set name="stages" value="7"/>
    <set name="explodes" value="true"/>
    <set name="blast-shape" value="plus"/>
    <set name="explodes-into" value="bomb-explosion:1"/>
    <set name="shortened" value="true"/>
    <set name="marked" value="false"/>
  </actor>
  <actor id="triggered-nitro" class="sequence" name="Triggered nitro" group="In play">
    <set name="stages" value="1"/>
    <set name="crushable" value="true"/>
    <set name="explodes" value="true"/>
    <set name="explodes-into" value="nitro-explosion:1"/>
  </actor>
  <actor id="rising-water" class="sequence" name="Rising water" group="In play">
    <set name="stages" value="16"/>
    <set name="becomes" value="water"/>
    <set name="marked" value="false"/>
  </actor>
  <actor id="enclosed-cow" class="sequence" name="Enclosed cow" group="In play">
    <set name="stages" value="7"/>
    <set name="becomes" value="skeleton"/>
    <set name="freed-as" value="cow:left"/>
    <set name="delay" value="120"/>
    <set name="marked" value="false"/>
  </actor>
  <actor id="time-penalty" class="penalty" name="Time penalty" group="In play">
    <set name="blastproof" value="true"/>
    <set name="becomes" value="gravestone"/>
  </actor>

  <!-- Not offered in the palette -->
  <actor id="hammer-bit" class="hammer-bit" name="Hammer at work"/>
  <actor id="unknown" class="static" name="Unknown element">
    <symbol char="?"/>
    <set name="blastproof" value="true"/>
  </actor>
  <actor id="nothing" class="static" name="Nothing"/>

  <import file="art.xml"/>

  <level name="New cave" width="20" height="12">
    <set actor="goal" name="required" value="3"/>
    <set actor="goal" name="value" value="10"/>
    <set actor="goal" name="extra-value" value="15"/>
    <set actor="clock" name="time" value="120"/>
    <map>
      <row>WWWWWWWWWWWWWWWWWWWW</row>
      <row>W..................W</row>
      <row>W.P.....r..........W</row>
      <row>W.......d..........W</row>
      <row>W..................W</row>
      <row>W.....wwwwwwww.....W</row>
      <row>W..................W</row>
      <row>W...d........r.....W</row>
      <row>W............d.....W</row>
      <row>W................X.W</row>
      <row>W..................W</row>
      <row>WWWWWWWWWWWWWWWWWWWW</row>
    </map>
  </level>
</kit>
