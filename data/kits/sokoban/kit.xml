<?xml version="1.0" encoding="UTF-8"?>
<kit format="1" id="sokoban" revision="1" name="Sokoban" difficulties="1" empty="space">
  <description>Push every box onto a goal. Boxes cannot be pulled, so think first.</description>

  <rule id="game" class="game" name="Game">
    <set name="tick-length" value="110"/>
    <set name="turn-based" value="true"/>
    <set name="walled" value="true"/>
    <set name="status" value="covered/goals"/>
  </rule>
  <rule id="palette" class="palette" name="Colours">
    <set name="background" value="#3a3f4d"/>
    <set name="surround" value="#171a22"/>
    <set name="ground" value="#c98a45"/>
    <set name="brick" value="#b8604a"/>
    <set name="life" value="#58d070"/>
    <set name="liquid" value="#3f7fe0"/>
  </rule>
  <rule id="life" class="life" name="Life">
    <set name="grace" value="0"/>
  </rule>
  <rule id="cover" class="cover" name="Goal">
    <set name="goals" value="goal"/>
  </rule>

  <actor id="space" class="static" name="Floor" group="Basics">
    <symbol char=" "/>
    <set name="free" value="true"/>
  </actor>
  <actor id="wall" class="static" name="Wall" group="Basics">
    <symbol char="#"/>
    <set name="blastproof" value="true"/>
    <set name="anchored" value="true"/>
  </actor>
  <actor id="keeper" class="walker" name="Keeper" group="Basics">
    <symbol char="@"/>
  </actor>
  <actor id="box" class="static" name="Box" group="Basics">
    <symbol char="$"/>
    <set name="pushable" value="true"/>
  </actor>
  <actor id="goal" class="static" name="Goal" group="Basics">
    <symbol char="."/>
    <set name="floor" value="true"/>
  </actor>
  <actor id="outside" extends="wall" name="Outside" group="Basics">
    <symbol char="~"/>
  </actor>

  <import file="art.xml"/>

  <level name="New level" width="9" height="7">
    <floor>
      <row>_________</row>
      <row>_________</row>
      <row>______.__</row>
      <row>_________</row>
      <row>______.__</row>
      <row>_________</row>
      <row>_________</row>
    </floor>
    <map>
      <row>#########</row>
      <row>#       #</row>
      <row>#  $    #</row>
      <row># @  #  #</row>
      <row>#  $    #</row>
      <row>#       #</row>
      <row>#########</row>
    </map>
  </level>
</kit>
