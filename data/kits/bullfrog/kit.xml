<?xml version="1.0" encoding="UTF-8"?>
<kit format="1" id="bullfrog" revision="1" name="Bullfrog" difficulties="1" empty="grass">
  <description>Munch every bug in the pond before the time runs out.</description>

  <rule id="game" class="game" name="Game">
    <set name="tick-length" value="40"/>
    <set name="status" value="collected/required time score"/>
    <set name="collected-label" value="Bugs"/>
  </rule>
  <rule id="session" class="session" name="Lives and order">
    <set name="bonus-life" value="2000"/>
  </rule>
  <rule id="palette" class="palette" name="Colours">
    <set name="ground" value="#8aa850"/>
    <set name="life" value="#2c7843"/>
    <set name="liquid" value="#3579b8"/>
    <set name="metal" value="#858a94"/>
  </rule>
  <rule id="clock" class="clock" name="Clock">
    <set name="time" value="60"/>
    <set name="frame-time" value="40"/>
    <set name="second-value" value="5"/>
  </rule>
  <rule id="goal" class="quota" name="Goal">
    <set name="required" value="0"/>
    <set name="counts-first" value="true"/>
    <set name="wins" value="true"/>
  </rule>

  <actor id="grass" class="static" name="Grass" group="Pond">
    <symbol char=" "/>
    <set name="free" value="true"/>
  </actor>
  <actor id="rock" class="static" name="Rock" group="Pond">
    <symbol char="o"/>
  </actor>
  <actor id="bush" class="static" name="Bush" group="Pond">
    <symbol char="#"/>
  </actor>
  <actor id="water" class="static" name="Water" group="Pond">
    <symbol char="~"/>
    <set name="low" value="true"/>
  </actor>
  <actor id="reeds" class="static" name="Reeds" group="Pond">
    <symbol char="!"/>
  </actor>
  <actor id="lily-pad" class="static" name="Lily pad" group="Pond">
    <symbol char="="/>
    <set name="passable" value="true"/>
  </actor>
  <actor id="flowers" class="static" name="Flowers" group="Pond">
    <symbol char=","/>
    <set name="passable" value="true"/>
  </actor>

  <actor id="frog" class="roamer" name="Frog" group="Creatures">
    <symbol char="F"/>
  </actor>
  <actor id="gnat" class="wanderer" name="Gnat" group="Creatures">
    <symbol char="g"/>
    <set name="collectible" value="true"/>
    <set name="worth" value="1"/>
    <set name="points" value="10"/>
  </actor>
  <actor id="fly" extends="gnat" name="Fly" group="Creatures">
    <symbol char="f"/>
    <set name="move-speed" value="0.008"/>
    <set name="turn-frequency" value="12"/>
    <set name="turn-speed" value="45"/>
    <set name="points" value="20"/>
  </actor>
  <actor id="beetle" extends="gnat" name="Ladybird" group="Creatures">
    <symbol char="b"/>
    <set name="move-speed" value="0.002"/>
    <set name="flies" value="false"/>
    <set name="size" value="0.6"/>
    <set name="points" value="5"/>
  </actor>
  <actor id="butterfly" extends="gnat" name="Butterfly" group="Creatures">
    <symbol char="y"/>
    <set name="manner" value="flee"/>
    <set name="sight" value="4"/>
    <set name="move-speed" value="0.007"/>
    <set name="turn-frequency" value="30"/>
    <set name="turn-speed" value="35"/>
    <set name="size" value="0.7"/>
    <set name="points" value="50"/>
  </actor>
  <actor id="mosquito" class="wanderer" name="Mosquito" group="Creatures">
    <symbol char="m"/>
    <set name="manner" value="chase"/>
    <set name="move-speed" value="0.006"/>
    <set name="turn-frequency" value="25"/>
    <set name="turn-speed" value="30"/>
    <set name="sting" value="5"/>
  </actor>
  <actor id="wasp" class="wanderer" name="Wasp" group="Creatures">
    <symbol char="w"/>
    <set name="manner" value="chase"/>
    <set name="sight" value="4"/>
    <set name="move-speed" value="0.004"/>
    <set name="turn-frequency" value="15"/>
    <set name="size" value="0.6"/>
    <set name="deadly" value="true"/>
  </actor>
  <actor id="nest" class="spawner" name="Nest" group="Creatures">
    <symbol char="N"/>
    <set name="releases" value="gnat"/>
  </actor>

  <import file="art.xml"/>

  <level name="New pond" width="20" height="14">
    <map>
      <row>####################</row>
      <row>#        ,         #</row>
      <row>#  g           o   #</row>
      <row>#     o            #</row>
      <row># ,        ~~~!    #</row>
      <row>#         ~~~~~  g #</row>
      <row>#    F    =====    #</row>
      <row>#         ~~~~~    #</row>
      <row>#          ~~~   , #</row>
      <row>#  oo              #</row>
      <row>#   o    g     N   #</row>
      <row>#      ,           #</row>
      <row>#                  #</row>
      <row>####################</row>
    </map>
  </level>
</kit>
