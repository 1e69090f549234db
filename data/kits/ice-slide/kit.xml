<?xml version="1.0" encoding="UTF-8"?>
<kit format="1" id="ice-slide" revision="1" name="Ice Slide" difficulties="1" empty="ice">
  <description>Catch every fish and slide home. On ice, you stop only when something stops you.</description>

  <rule id="game" class="game" name="Game">
    <set name="tick-length" value="70"/>
    <set name="collected-label" value="Fish"/>
    <set name="status" value="collected/required"/>
  </rule>
  <rule id="palette" class="palette" name="Colours">
    <set name="background" value="#a9d6ee"/>
    <set name="surround" value="#16304d"/>
    <set name="metal" value="#66728c"/>
    <set name="liquid" value="#1f5fae"/>
  </rule>
  <rule id="life" class="life" name="Life">
    <set name="grace" value="6"/>
  </rule>
  <rule id="goal" class="quota" name="Goal">
    <set name="required" value="0"/>
    <set name="counts-first" value="true"/>
  </rule>

  <actor id="ice" class="static" name="Ice" group="Basics">
    <symbol char=" "/>
    <set name="free" value="true"/>
  </actor>
  <actor id="rock" class="static" name="Rock" group="Basics">
    <symbol char="#"/>
    <set name="blastproof" value="true"/>
  </actor>
  <actor id="penguin" class="puppet" name="Penguin" group="Basics">
    <symbol char="@"/>
    <set name="player" value="true"/>
    <reaction>
      <when event="next-to" actors="open-water" way="here"/>
      <then do="become" actor="splash"/>
    </reaction>
    <reaction>
      <when event="steered"/>
      <if test="neighbour" actors="penguin:still" way="here"/>
      <then do="move"/>
    </reaction>
    <reaction>
      <when event="next-to" actors="snow" way="here"/>
      <if test="neighbour" actors="penguin:still" way="here" absent="true"/>
      <then do="become" actor="penguin:still"/>
    </reaction>
    <reaction>
      <when event="next-to" actors="arrow-up" way="here"/>
      <if test="neighbour" actors="penguin:still" way="here" absent="true"/>
      <then do="move" way="up" blocked-as="penguin:still"/>
    </reaction>
    <reaction>
      <when event="next-to" actors="arrow-right" way="here"/>
      <if test="neighbour" actors="penguin:still" way="here" absent="true"/>
      <then do="move" way="right" blocked-as="penguin:still"/>
    </reaction>
    <reaction>
      <when event="next-to" actors="arrow-down" way="here"/>
      <if test="neighbour" actors="penguin:still" way="here" absent="true"/>
      <then do="move" way="down" blocked-as="penguin:still"/>
    </reaction>
    <reaction>
      <when event="next-to" actors="arrow-left" way="here"/>
      <if test="neighbour" actors="penguin:still" way="here" absent="true"/>
      <then do="move" way="left" blocked-as="penguin:still"/>
    </reaction>
    <reaction>
      <when event="every"/>
      <then do="move" blocked-as="penguin:still"/>
    </reaction>
  </actor>
  <actor id="fish" class="static" name="Fish" group="Basics">
    <symbol char="f"/>
    <set name="collectible" value="true"/>
    <set name="worth" value="1"/>
    <set name="points" value="100"/>
  </actor>
  <actor id="igloo" class="exit" name="Igloo" group="Basics">
    <symbol char="X"/>
    <set name="blastproof" value="true"/>
  </actor>
  <actor id="ice-block" class="puppet" name="Ice block" group="Basics">
    <symbol char="$"/>
    <reaction>
      <when event="touched"/>
      <then do="move"/>
    </reaction>
    <reaction>
      <when event="next-to" actors="open-water" way="here"/>
      <then do="become" actor="floe"/>
    </reaction>
    <reaction>
      <when event="next-to" actors="snow" way="here"/>
      <if test="neighbour" actors="ice-block:still" way="here" absent="true"/>
      <then do="become" actor="ice-block:still"/>
    </reaction>
    <reaction>
      <when event="every"/>
      <then do="move" blocked-as="ice-block:still"/>
    </reaction>
  </actor>

  <actor id="snow" class="static" name="Snow" group="Floors">
    <symbol char=":"/>
    <set name="floor" value="true"/>
  </actor>
  <actor id="open-water" class="static" name="Open water" group="Floors">
    <symbol char="~"/>
    <set name="floor" value="true"/>
  </actor>
  <actor id="thin-ice" class="static" name="Thin ice" group="Floors">
    <symbol char="x"/>
    <set name="floor" value="true"/>
    <reaction>
      <when event="next-to" actors="penguin" way="here"/>
      <then do="become" actor="breaking-ice"/>
    </reaction>
  </actor>
  <actor id="arrow-up" class="static" name="Arrow up" group="Floors">
    <symbol char="^"/>
    <set name="floor" value="true"/>
    <set name="turned" value="arrow-right"/>
  </actor>
  <actor id="arrow-right" class="static" name="Arrow right" group="Floors">
    <symbol char="&gt;"/>
    <set name="floor" value="true"/>
    <set name="turned" value="arrow-down"/>
    <set name="mirrored" value="arrow-left"/>
  </actor>
  <actor id="arrow-down" class="static" name="Arrow down" group="Floors">
    <symbol char="v"/>
    <set name="floor" value="true"/>
    <set name="turned" value="arrow-left"/>
  </actor>
  <actor id="arrow-left" class="static" name="Arrow left" group="Floors">
    <symbol char="&lt;"/>
    <set name="floor" value="true"/>
    <set name="turned" value="arrow-up"/>
    <set name="mirrored" value="arrow-right"/>
  </actor>

  <actor id="breaking-ice" class="static" name="Breaking ice">
    <set name="floor" value="true"/>
    <reaction>
      <when event="every"/>
      <if test="neighbour" actors="penguin" way="here" absent="true"/>
      <then do="become" actor="open-water"/>
    </reaction>
  </actor>
  <actor id="floe" class="static" name="Floe">
    <set name="floor" value="true"/>
  </actor>
  <actor id="splash" class="sequence" name="Splash">
    <set name="stages" value="4"/>
  </actor>

  <import file="art.xml"/>

  <level name="New level" width="11" height="9">
    <floor>
      <row>___________</row>
      <row>___________</row>
      <row>___________</row>
      <row>___________</row>
      <row>___________</row>
      <row>___:_______</row>
      <row>___________</row>
      <row>___________</row>
      <row>___________</row>
    </floor>
    <map>
      <row>###########</row>
      <row>#    #    #</row>
      <row># @     f #</row>
      <row>#         #</row>
      <row>#         #</row>
      <row>#         #</row>
      <row>#   X    ##</row>
      <row>#         #</row>
      <row>###########</row>
    </map>
  </level>
</kit>
