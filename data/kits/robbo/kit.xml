<?xml version="1.0" encoding="UTF-8"?>
<kit format="1" id="robbo" revision="1" name="Robbo" difficulties="1" empty="space">
  <description>Gather the screws and reach the capsule, past bears, guns and magnets.</description>

  <rule id="game" class="game" name="Game">
    <set name="tick-length" value="140"/>
    <set name="fire" value="true"/>
    <set name="status" value="collected/required key ammo"/>
    <set name="collected-label" value="Screws"/>
    <set name="fire-hint" value="Space + arrow shoots"/>
  </rule>
  <rule id="palette" class="palette" name="Colours">
    <set name="background" value="#1d3040"/>
    <set name="surround" value="#0b1118"/>
    <set name="ground" value="#a8804a"/>
    <set name="metal" value="#8494b0"/>
    <set name="brick" value="#c0604c"/>
    <set name="life" value="#4fae62"/>
    <set name="liquid" value="#4a78d8"/>
  </rule>
  <rule id="life" class="life" name="Life">
    <set name="grace" value="0"/>
    <set name="suicide-leaves" value="blast:3"/>
  </rule>
  <rule id="goal" class="quota" name="Goal">
    <set name="required" value="0"/>
    <set name="counts-first" value="true"/>
  </rule>

  <!-- Basics -->
  <actor id="space" class="static" name="Space" group="Basics">
    <symbol char="."/>
    <set name="free" value="true"/>
  </actor>
  <actor id="robot" class="shooter" name="Robot" group="Basics">
    <symbol char="R"/>
    <set name="fires" value="shot"/>
    <set name="explodes-into" value="blast:1"/>
    <set name="blast-shape" value="point"/>
  </actor>
  <actor id="screw" class="static" name="Screw" group="Basics">
    <symbol char="T"/>
    <set name="collectible" value="true"/>
    <set name="worth" value="1"/>
  </actor>
  <actor id="capsule" class="exit" name="Capsule" group="Basics">
    <symbol char="!"/>
    <set name="pushable" value="true"/>
    <set name="blastproof" value="true"/>
  </actor>
  <actor id="key" class="static" name="Key" group="Basics">
    <symbol char="%"/>
    <set name="collectible" value="true"/>
    <set name="gives" value="key"/>
  </actor>
  <actor id="door" class="door" name="Door" group="Basics">
    <symbol char="D"/>
    <set name="walk-through" value="false"/>
  </actor>
  <actor id="ammo" class="static" name="Ammunition" group="Basics">
    <symbol char="'"/>
    <set name="collectible" value="true"/>
    <set name="gives" value="ammo"/>
    <set name="amount" value="9"/>
    <set name="shootable" value="true"/>
    <set name="shot-into" value="blast:3"/>
  </actor>
  <actor id="ground" class="static" name="Ground" group="Basics">
    <symbol char="H"/>
    <set name="shootable" value="true"/>
    <set name="shot-into" value="blast:3"/>
  </actor>
  <actor id="teleport" class="portal" name="Teleport" group="Basics">
    <symbol char="&amp;"/>
    <set name="traveller" value="robot"/>
    <set name="departure" value="departure:3"/>
    <set name="arrival" value="arrival:3"/>
  </actor>
  <actor id="stop" class="static" name="Stop" group="Basics">
    <symbol char="X"/>
    <set name="diggable" value="true"/>
  </actor>
  <actor id="extra-life" extends="stop" name="Extra life" group="Basics">
    <symbol char="+"/>
  </actor>

  <!-- Walls -->
  <actor id="wall" class="static" name="Wall" group="Walls">
    <symbol char="O"/>
    <set name="blastproof" value="true"/>
    <set name="anchored" value="true"/>
  </actor>
  <actor id="green-wall" extends="wall" name="Green wall" group="Walls">
    <symbol char="o"/>
  </actor>
  <actor id="red-wall" extends="wall" name="Red wall" group="Walls">
    <symbol char="Q"/>
  </actor>
  <actor id="brick-wall" extends="wall" name="Big brick wall" group="Walls">
    <symbol char="q"/>
  </actor>
  <actor id="round-wall" extends="wall" name="Round wall" group="Walls">
    <symbol char="p"/>
  </actor>
  <actor id="boulder-wall" extends="wall" name="Boulder wall" group="Walls">
    <symbol char="P"/>
  </actor>
  <actor id="square-wall" extends="wall" name="Square wall" group="Walls">
    <symbol char="s"/>
  </actor>
  <actor id="lattice-wall" extends="wall" name="Lattice wall" group="Walls">
    <symbol char="S"/>
  </actor>
  <actor id="metal-wall" extends="wall" name="Metal wall" group="Walls">
    <symbol char="a"/>
  </actor>
  <actor id="black-wall" extends="wall" name="Outer space" group="Walls">
    <symbol char="-"/>
  </actor>

  <!-- Things to push -->
  <actor id="box" class="static" name="Box" group="Things to push">
    <symbol char="#"/>
    <set name="pushable" value="true"/>
  </actor>
  <actor id="sliding-box" class="slider" name="Sliding box" group="Things to push">
    <symbol char="~"/>
  </actor>
  <actor id="bomb" class="charge" name="Bomb" group="Things to push">
    <symbol char="b"/>
    <set name="pushable" value="true"/>
    <set name="explodes-into" value="blast"/>
  </actor>
  <actor id="cross-bomb" extends="bomb" name="Cross bomb" group="Things to push">
    <symbol char="B"/>
    <set name="first" value="303 000 303"/>
    <set name="second" value="000 030 000"/>
    <set name="shrapnel" value="shot"/>
    <set name="lethal" value="true"/>
  </actor>
  <actor id="question-mark" class="static" name="Question mark" group="Things to push">
    <symbol char="?"/>
    <set name="pushable" value="true"/>
    <set name="shootable" value="true"/>
    <set name="shot-into" value="surprise:3"/>
  </actor>

  <!-- Creatures -->
  <actor id="bear" class="wall-follower" name="Bear" group="Creatures">
    <symbol state="right" char="@"/>
    <set name="seeks-walls" value="true"/>
    <set name="hostile" value="true"/>
    <set name="shootable" value="true"/>
    <set name="shot-into" value="blast:3"/>
  </actor>
  <actor id="black-bear" extends="bear" name="Black bear" group="Creatures">
    <symbol state="right" char="*"/>
    <set name="hand" value="right"/>
  </actor>
  <actor id="bird" class="shuttle" name="Bird" group="Creatures">
    <symbol state="right" char="^"/>
    <set name="fires" value="shot"/>
    <set name="hostile" value="true"/>
    <set name="shootable" value="true"/>
    <set name="shot-into" value="blast:3"/>
  </actor>
  <actor id="eye" class="seeker" name="Eye" group="Creatures">
    <symbol char="V"/>
    <set name="hostile" value="true"/>
    <set name="shootable" value="true"/>
    <set name="shot-into" value="blast:3"/>
  </actor>

  <!-- Hazards -->
  <actor id="gun" class="gun" name="Gun" group="Hazards">
    <symbol state="right" char="}"/>
    <symbol state="left" char="{"/>
    <set name="fires" value="shot"/>
  </actor>
  <actor id="laser-gun" extends="gun" name="Laser gun" group="Hazards">
    <set name="fires" value="laser"/>
  </actor>
  <actor id="blaster" extends="gun" name="Blaster" group="Hazards">
    <set name="fires" value="wave"/>
  </actor>
  <actor id="magnet" class="magnet" name="Magnet" group="Hazards">
    <symbol state="right" char="M"/>
    <set name="captive" value="held-robot"/>
    <set name="blastproof" value="true"/>
  </actor>
  <actor id="lava" class="current" name="Lava" group="Hazards">
    <symbol char="="/>
    <set name="shootable" value="true"/>
    <set name="shot-into" value="blast:3"/>
  </actor>
  <actor id="radioactive-field" class="static" name="Radioactive field" group="Hazards">
    <symbol char="k"/>
    <set name="deadly" value="true"/>
  </actor>
  <actor id="shot" class="projectile" name="Shot" group="Hazards">
    <symbol state="right" char="L"/>
    <symbol state="down" char="l"/>
    <set name="impact" value="hits"/>
    <set name="spent-as" value="blast:5"/>
  </actor>

  <!-- Made in play. Stage 1 of a blast has strength 5, and stage 6 strength 0. -->
  <actor id="laser" class="beam" name="Laser beam">
    <set name="spent-as" value="blast:5"/>
  </actor>
  <actor id="wave" class="projectile" name="Wave">
    <set name="impact" value="eats"/>
    <set name="trail" value="wave-tail"/>
    <set name="spent-as" value="wave-tail"/>
    <set name="blastproof" value="true"/>
  </actor>
  <actor id="wave-tail" class="sequence" name="Tail of a wave">
    <set name="stages" value="4"/>
    <set name="blastproof" value="true"/>
  </actor>
  <actor id="blast" class="sequence" name="Blast">
    <set name="stages" value="6"/>
    <set name="always-marked" value="true"/>
    <set name="smoke" value="true"/>
  </actor>
  <actor id="surprise" extends="blast" name="Surprise">
    <set name="lots" value="space sliding-box screw ammo key bomb ground eye gun:right{randomly=true,rotates=true} question-mark"/>
  </actor>
  <actor id="departure" extends="blast" name="Departure"/>
  <actor id="arrival" extends="blast" name="Arriving robot">
    <set name="becomes" value="robot"/>
    <set name="player" value="true"/>
  </actor>
  <actor id="held-robot" class="projectile" name="Held robot">
    <set name="player" value="true"/>
    <set name="explodes-into" value="blast:1"/>
    <set name="blast-shape" value="point"/>
  </actor>

  <import file="art.xml"/>

  <level name="New planet" width="16" height="12">
    <map>
      <row>OOOOOOOOOOOOOOOO</row>
      <row>O.......O......O</row>
      <row>O.R..T..O..T...O</row>
      <row>O.......O......O</row>
      <row>O..'....D....!.O</row>
      <row>O.......O......O</row>
      <row>O..#....O......O</row>
      <row>OOOOHOOOOOOOOOOO</row>
      <row>O..............O</row>
      <row>O.%..........T.O</row>
      <row>O..............O</row>
      <row>OOOOOOOOOOOOOOOO</row>
    </map>
  </level>
</kit>
