<?xml version="1.0" encoding="UTF-8"?>
<kit format="1" id="bomberbots" revision="1" name="Bömberbots" difficulties="1" empty="floor">
  <description>Blast crates for power-ups, destroy every bot and reach the exit, alone or as two.</description>

  <rule id="game" class="game" name="Game">
    <set name="tick-length" value="50"/>
    <set name="fire" value="true"/>
    <set name="status" value="collected/required time score"/>
    <set name="collected-label" value="Bots"/>
    <set name="fire-hint" value="Space drops a bomb"/>
  </rule>
  <rule id="session" class="session" name="Lives and order">
    <set name="bonus-life" value="5000"/>
  </rule>
  <rule id="palette" class="palette" name="Colours">
    <set name="ground" value="#35705f"/>
    <set name="brick" value="#b8844a"/>
    <set name="metal" value="#6c7690"/>
  </rule>
  <rule id="clock" class="clock" name="Clock">
    <set name="time" value="180"/>
    <set name="frame-time" value="50"/>
  </rule>
  <rule id="goal" class="quota" name="Goal">
    <set name="required" value="0"/>
    <set name="counts-first" value="true"/>
  </rule>

  <actor id="floor" class="static" name="Floor" group="Arena">
    <symbol char=" "/>
    <set name="free" value="true"/>
  </actor>
  <actor id="block" class="static" name="Hard block" group="Arena">
    <symbol char="#"/>
    <set name="blastproof" value="true"/>
  </actor>
  <actor id="crate" class="static" name="Crate" group="Arena">
    <symbol char="+"/>
    <set name="blasted-into" value="rubble"/>
  </actor>
  <actor id="exit" class="exit" name="Exit" group="Arena">
    <symbol char="X"/>
    <set name="blastproof" value="true"/>
  </actor>
  <actor id="keg" extends="bomb" name="Powder keg" group="Arena">
    <symbol char="k"/>
    <set name="lit" value="false"/>
    <set name="range" value="3"/>
  </actor>

  <actor id="bomber" class="bomber" name="First player" group="Players and bots">
    <symbol char="1"/>
    <set name="bomb" value="bomb"/>
  </actor>
  <actor id="bomber-2" extends="bomber" name="Second player" group="Players and bots">
    <symbol char="2"/>
    <set name="number" value="2"/>
  </actor>
  <actor id="drone" class="patroller" name="Drone" group="Players and bots">
    <symbol state="down" char="d"/>
    <set name="worth" value="1"/>
    <set name="points" value="100"/>
  </actor>
  <actor id="hunter" extends="drone" name="Hunter" group="Players and bots">
    <symbol state="down" char="h"/>
    <set name="speed" value="0.125"/>
    <set name="sight" value="7"/>
    <set name="points" value="200"/>
  </actor>
  <actor id="dodger" extends="drone" name="Dodger" group="Players and bots">
    <symbol state="down" char="w"/>
    <set name="wary" value="true"/>
    <set name="points" value="400"/>
  </actor>

  <actor id="range-up" class="static" name="Longer flames" group="Power-ups">
    <symbol char="r"/>
    <set name="collectible" value="true"/>
    <set name="points" value="50"/>
    <set name="gives" value="range"/>
  </actor>
  <actor id="bombs-up" extends="range-up" name="Extra bomb" group="Power-ups">
    <symbol char="b"/>
    <set name="gives" value="bombs"/>
  </actor>
  <actor id="speed-up" extends="range-up" name="More speed" group="Power-ups">
    <symbol char="s"/>
    <set name="gives" value="speed"/>
  </actor>
  <actor id="crate-range" extends="crate" name="Crate with longer flames" group="Power-ups">
    <symbol char="R"/>
    <set name="blasted-into" value="rubble{becomes=range-up}"/>
    <set name="looks-like" value="crate"/>
  </actor>
  <actor id="crate-bombs" extends="crate" name="Crate with an extra bomb" group="Power-ups">
    <symbol char="B"/>
    <set name="blasted-into" value="rubble{becomes=bombs-up}"/>
    <set name="looks-like" value="crate"/>
  </actor>
  <actor id="crate-speed" extends="crate" name="Crate with more speed" group="Power-ups">
    <symbol char="S"/>
    <set name="blasted-into" value="rubble{becomes=speed-up}"/>
    <set name="looks-like" value="crate"/>
  </actor>
  <actor id="crate-lucky" extends="crate" name="Crate with any power-up" group="Power-ups">
    <symbol char="?"/>
    <set name="blasted-into" value="lucky-rubble"/>
    <set name="looks-like" value="crate"/>
  </actor>
  <actor id="crate-exit" extends="crate" name="Crate over the exit" group="Arena">
    <symbol char="E"/>
    <set name="blasted-into" value="rubble{becomes=exit}"/>
    <set name="looks-like" value="crate"/>
  </actor>

  <actor id="bomb" class="bomb" name="Bomb" group="In play">
    <symbol char="o"/>
    <set name="flame" value="flame"/>
    <set name="flame-across" value="flame-across"/>
    <set name="flame-down" value="flame-down"/>
  </actor>
  <actor id="flame" class="sequence" name="Flame" group="In play">
    <symbol char="*"/>
    <set name="stages" value="8"/>
    <set name="deadly" value="true"/>
  </actor>
  <actor id="flame-across" extends="flame" name="Flame across">
    <symbol char="-"/>
  </actor>
  <actor id="flame-down" extends="flame" name="Flame up and down">
    <symbol char="|"/>
  </actor>
  <actor id="rubble" class="sequence" name="Burning crate">
    <symbol char="%"/>
    <set name="stages" value="8"/>
    <set name="blastproof" value="true"/>
  </actor>
  <actor id="lucky-rubble" extends="rubble" name="Burning crate with any power-up">
    <set name="lots" value="range-up bombs-up speed-up"/>
  </actor>

  <import file="art.xml"/>

  <level name="New arena" width="15" height="11">
    <map>
      <row>###############</row>
      <row>#1   +   +    #</row>
      <row># # #R# # # # #</row>
      <row>#  +     +    #</row>
      <row>#+# # # # #+# #</row>
      <row>#    +   d    #</row>
      <row># # #+# # # # #</row>
      <row>#  B     +    #</row>
      <row># # # # # # # #</row>
      <row>#      +     X#</row>
      <row>###############</row>
    </map>
  </level>
</kit>
