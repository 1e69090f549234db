<?xml version="1.0" encoding="UTF-8"?>
<!-- A level for each class that this kit shows best: see src/formats/cw-examples.h. -->
<pack format="1" kit="robbo">
  <set actor="goal" name="required" value="9"/>

  <level name="beam" width="7" height="5">
    <detail name="actor">laser</detail>
    <set actor="laser-gun" name="fire-chance" value="1"/>
    <legend>
      <key code="j" piece="laser-gun:right"/>
    </legend>
    <map>
      <row>.......</row>
      <row>.......</row>
      <row>j.....O</row>
      <row>.......</row>
      <row>.......</row>
    </map>
    <run won="false" moves=".24"/>
  </level>

  <level name="charge" width="7" height="5">
    <detail name="actor">bomb</detail>
    <map>
      <row>....HHH</row>
      <row>.....bH</row>
      <row>R'..bHH</row>
      <row>.....HH</row>
      <row>....HHH</row>
    </map>
    <run won="false" moves=".2 r R .14"/>
  </level>

  <level name="current" width="7" height="5">
    <detail name="actor">lava</detail>
    <map>
      <row>.......</row>
      <row>O==.==O</row>
      <row>.......</row>
      <row>O.=..=O</row>
      <row>.......</row>
    </map>
    <run won="false" moves=".20"/>
  </level>

  <level name="gun" width="7" height="5">
    <detail name="actor">gun</detail>
    <set actor="gun" name="fire-chance" value="0.3"/>
    <map>
      <row>......H</row>
      <row>......H</row>
      <row>}..HHHH</row>
      <row>......H</row>
      <row>......H</row>
    </map>
    <run won="false" moves=".30"/>
  </level>

  <level name="magnet" width="7" height="5">
    <detail name="actor">magnet</detail>
    <map>
      <row>.......</row>
      <row>.......</row>
      <row>M......</row>
      <row>.......</row>
      <row>.....R.</row>
    </map>
    <run won="false" moves=".3 u . u .8"/>
  </level>

  <level name="portal" width="7" height="5">
    <detail name="actor">teleport</detail>
    <map>
      <row>...O...</row>
      <row>R.&amp;O...</row>
      <row>...O...</row>
      <row>...O&amp;..</row>
      <row>...O...</row>
    </map>
    <run won="false" moves=".2 r2 .10 r .3"/>
  </level>

  <level name="projectile" width="7" height="5">
    <detail name="actor">shot</detail>
    <map>
      <row>.......</row>
      <row>L.....H</row>
      <row>.......</row>
      <row>L...H..</row>
      <row>.......</row>
    </map>
    <run won="false" moves=".12"/>
  </level>

  <level name="seeker" width="7" height="5">
    <detail name="actor">eye</detail>
    <map>
      <row>V......</row>
      <row>.......</row>
      <row>...O...</row>
      <row>.......</row>
      <row>......R</row>
    </map>
    <run won="false" moves=".4 l6 u3 .5"/>
  </level>

  <level name="shooter" width="7" height="5">
    <detail name="actor">robot</detail>
    <map>
      <row>.......</row>
      <row>.......</row>
      <row>R'...HT</row>
      <row>.......</row>
      <row>.......</row>
    </map>
    <run won="false" moves=".2 r R .8 r5 .2"/>
  </level>

  <level name="shuttle" width="7" height="5">
    <detail name="actor">bird</detail>
    <map>
      <row>.......</row>
      <row>O^....O</row>
      <row>.......</row>
      <row>O..^..O</row>
      <row>.......</row>
    </map>
    <run won="false" moves=".20"/>
  </level>

  <level name="slider" width="7" height="5">
    <detail name="actor">sliding-box</detail>
    <map>
      <row>.......</row>
      <row>.......</row>
      <row>R~....H</row>
      <row>.......</row>
      <row>.......</row>
    </map>
    <run won="false" moves=".3 r .11"/>
  </level>
</pack>
