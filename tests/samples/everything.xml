<?xml version="1.0" encoding="UTF-8"?>
<!-- Every part of a pack, as it is written. -->
<pack format="1" kit="boulder-dash" kit-revision="1" name="Café &amp; &lt;caves> &quot;1&quot;">
  <detail name="story">Two lines,
and a bell: ␛0007</detail>
  <import kit="boulder-dash" actors="wall"/>

  <!-- Pushed at once. -->
  <actor id="light-boulder" extends="boulder" name="Light boulder" group="Mine">
    <symbol char="¤"/>
    <set name="push-chance" value="1"/> <!-- always -->
    <set state="falling" name="crushes" value="false"/>
    <reaction>
      <when event="next-to" actors="firefly butterfly" way="up"/>
      <!-- Not every time. -->
      <if test="chance" chance="0.25 0.5"/>
      <then do="become" actor="diamond{worth=2}"/>
      <then do="score"/>
    </reaction>
    <animation state="falling" like="boulder" flip="true" turns="1"/>
    <animation interval="90">
      <frame>
        ................
        .....000000.....
        ...0044444400...
        ..044444444440..
        ..044444444440..
        .04444444444440.
        .04444444444440.
        .04444444444440.
        .04444444444440.
        .04444444444440.
        .04444444444440.
        ..044444444440..
        ..044444444440..
        ...0044444400...
        .....000000.....
        ................
      </frame>
    </animation>
    <!-- More frames to come. -->
  </actor>
  <rule id="lamp" class="flag"/>
  <set actor="goal" name="required" value="1"/>
  <require check="solvable" spare-time="10"/>

  <level name="Intro" width="7" height="3">
    <!-- Tight on purpose. -->
    <set actor="clock" name="time" value="60 50 40 30 20"/>
    <legend>
      <key code="é" piece="diamond{worth=2}"/>
    </legend>
    <map>
      <row>WWWWWW </row>
      <row>WP.éXW </row> <!-- the way out -->
      <row>WWWWWW </row>
    </map>
    <shapes>
      <line x1="2" y1="0" x2="4" y2="0" actor="wall" difficulties="2 3"/>
    </shapes>
    <paint>
      <row>_______</row>
      <row>_______</row>
      <row> _____¤</row>
    </paint>
    <run name="Straight" difficulty="1" seed="0" moves=".21 r7">
      <detail name="player">Zoë</detail>
    </run>
    <run difficulty="2" seed="-7" won="false" fingerprint="0" moves=""/>
    <foreign format="other" kind="key" anchor="top">Colour=1</foreign>
  </level>
</pack>
