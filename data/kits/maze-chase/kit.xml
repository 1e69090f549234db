<?xml version="1.0" encoding="UTF-8"?>
<kit format="1" id="maze-chase" revision="1" name="Maze Chase" difficulties="3" empty="space">
  <description>Eat every pellet before the ghosts catch you. A power pill turns the tables.</description>

  <rule id="game" class="game" name="Game">
    <set name="tick-length" value="150"/>
    <set name="collected-label" value="Pellets"/>
    <set name="status" value="collected/required power score"/>
  </rule>
  <rule id="session" class="session" name="Session">
    <set name="bonus-life" value="5000"/>
  </rule>
  <rule id="palette" class="palette" name="Colours">
    <set name="background" value="#0d0c1c"/>
    <set name="surround" value="#06050e"/>
    <set name="brick" value="#5a4fe0"/>
  </rule>
  <rule id="edges" class="edges" name="Edges">
    <set name="wrap" value="torus"/>
    <set name="tunnels" value="true"/>
  </rule>
  <rule id="life" class="life" name="Life">
    <set name="grace" value="6"/>
  </rule>
  <rule id="goal" class="quota" name="Goal">
    <set name="required" value="0"/>
    <set name="counts-first" value="true"/>
    <set name="wins" value="true"/>
  </rule>
  <!-- Ghosts rest whenever this is 0, so a longer pause between beats makes them faster. -->
  <rule id="stride" class="beat" name="Ghosts’ rest">
    <set name="delay" value="2 3 5"/>
  </rule>
  <rule id="power" class="counter" name="Power"/>

  <actor id="space" class="static" name="Corridor" group="Basics">
    <symbol char=" "/>
    <set name="free" value="true"/>
  </actor>
  <actor id="wall" class="static" name="Wall" group="Basics">
    <symbol char="#"/>
    <set name="blastproof" value="true"/>
  </actor>
  <actor id="muncher" class="puppet" name="Muncher" group="Basics">
    <symbol char="@"/>
    <set name="player" value="true"/>
    <set name="blast-shape" value="point"/>
    <set name="explodes-into" value="puff"/>
    <reaction>
      <when event="every"/>
      <if test="counter" counter="power"/>
      <then do="add" counter="power" amount="-1"/>
    </reaction>
    <!-- It keeps going, so a key that is held early takes the next turning. -->
    <reaction>
      <when event="steered"/>
      <then do="move"/>
    </reaction>
    <reaction>
      <when event="every"/>
      <then do="move"/>
    </reaction>
  </actor>
  <actor id="pellet" class="static" name="Pellet" group="Basics">
    <symbol char="."/>
    <set name="floor" value="true"/>
    <set name="collectible" value="true"/>
    <set name="worth" value="1"/>
    <set name="points" value="10"/>
  </actor>
  <actor id="power-pill" extends="pellet" name="Power pill" group="Basics">
    <symbol char="o"/>
    <set name="points" value="50"/>
    <reaction>
      <when event="collected"/>
      <then do="set" counter="power" value="45 35 25"/>
    </reaction>
  </actor>
  <actor id="berry" extends="pellet" name="Berry" group="Basics">
    <symbol char="%"/>
    <set name="worth" value="0"/>
    <set name="points" value="500"/>
    <reaction>
      <when event="after" ticks="100"/>
      <then do="become"/>
    </reaction>
  </actor>
  <actor id="tunnel" class="static" name="Tunnel mouth" group="Basics">
    <symbol char="="/>
    <set name="floor" value="true"/>
  </actor>

  <actor id="hunting-ghost" class="puppet" name="Hunting ghost" group="Ghosts">
    <symbol char="H"/>
    <set name="deadly" value="true"/>
    <reaction>
      <when event="every"/>
      <if test="counter" counter="power"/>
      <then do="become" actor="scared-ghost"/>
    </reaction>
    <reaction>
      <when event="every"/>
      <if test="counter" counter="stride"/>
      <then do="move" way="towards-player"/>
    </reaction>
  </actor>
  <!-- These two try their own reactions first, and hunt when those come to nothing. -->
  <actor id="moody-ghost" extends="hunting-ghost" name="Moody ghost" group="Ghosts">
    <symbol char="M"/>
    <reaction>
      <when event="every"/>
      <if test="counter" counter="power"/>
      <then do="become" actor="scared-moody-ghost"/>
    </reaction>
    <reaction>
      <when event="every"/>
      <if test="counter" counter="stride"/>
      <if test="chance" chance="0.4"/>
      <then do="move" way="random"/>
    </reaction>
  </actor>
  <actor id="lost-ghost" extends="hunting-ghost" name="Lost ghost" group="Ghosts">
    <symbol char="L"/>
    <reaction>
      <when event="every"/>
      <if test="counter" counter="power"/>
      <then do="become" actor="scared-lost-ghost"/>
    </reaction>
    <reaction>
      <when event="every"/>
      <if test="counter" counter="stride"/>
      <then do="move" way="random"/>
    </reaction>
  </actor>
  <actor id="crypt" class="static" name="Crypt" group="Ghosts">
    <symbol char="C"/>
    <set name="blastproof" value="true"/>
    <!-- A ghost that was eaten comes back here, though never right beside the player. -->
    <reaction>
      <when event="every" ticks="25"/>
      <if test="counter" counter="banished"/>
      <if test="counter" counter="power" is="at-most" value="0"/>
      <if test="neighbour" actors="space"/>
      <if test="neighbour" actors="muncher" absent="true"/>
      <then do="spawn" actor="moody-ghost"/>
      <then do="add" counter="banished" amount="-1"/>
    </reaction>
  </actor>

  <actor id="scared-ghost" class="puppet" name="Scared ghost" group="In play">
    <symbol char="h"/>
    <set name="collectible" value="true"/>
    <set name="points" value="200"/>
    <reaction>
      <when event="collected"/>
      <then do="add" counter="banished"/>
    </reaction>
    <reaction>
      <when event="every"/>
      <if test="counter" counter="power" is="at-most" value="0"/>
      <then do="become" actor="hunting-ghost"/>
    </reaction>
    <reaction>
      <when event="every" ticks="2"/>
      <then do="move" way="from-player"/>
    </reaction>
  </actor>
  <actor id="scared-moody-ghost" extends="scared-ghost" name="Scared moody ghost">
    <reaction>
      <when event="every"/>
      <if test="counter" counter="power" is="at-most" value="0"/>
      <then do="become" actor="moody-ghost"/>
    </reaction>
  </actor>
  <actor id="scared-lost-ghost" extends="scared-ghost" name="Scared lost ghost">
    <reaction>
      <when event="every"/>
      <if test="counter" counter="power" is="at-most" value="0"/>
      <then do="become" actor="lost-ghost"/>
    </reaction>
  </actor>
  <actor id="puff" class="sequence" name="Puff">
    <set name="stages" value="4"/>
  </actor>

  <import file="art.xml"/>

  <level name="New level" width="13" height="9">
    <floor>
      <row>_____________</row>
      <row>_o...._....o_</row>
      <row>_.___._.___._</row>
      <row>_..........._</row>
      <row>_._._____._._</row>
      <row>=._..._..._.=</row>
      <row>_.___._.___._</row>
      <row>_....._....._</row>
      <row>_____________</row>
    </floor>
    <map>
      <row>#############</row>
      <row>#     H     #</row>
      <row># ### # ### #</row>
      <row>#           #</row>
      <row># # ##### # #</row>
      <row>  #   @   #  </row>
      <row># ### # ### #</row>
      <row>#     #     #</row>
      <row>#############</row>
    </map>
  </level>
</kit>
