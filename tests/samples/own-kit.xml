<?xml version="1.0" encoding="UTF-8"?>
<pack format="1" name="Größe">
  <kit id="medley" revision="1" name="Medley" difficulties="2" empty="space">
    <description>Cells and movers in one world.</description>
    <import kit="sokoban"/>
    <import kit="bullfrog" actors="gnat"/>
    <actor id="stone" class="faller">
      <symbol char="o"/>
    </actor>
    <actor id="fuse" class="sequence">
      <symbol char="f"/>
      <set name="stages" value="3"/>
    </actor>
  </kit>

  <level name="Café" width="6" height="4">
    <legend>
      <key code="g" piece="gnat{move-speed=0.05}"/>
    </legend>
    <floor>
      <row>______</row>
      <row>______</row>
      <row>____._</row>
      <row>______</row>
    </floor>
    <map>
      <row>######</row>
      <row>#o fg#</row>
      <row>#@ $ #</row>
      <row>######</row>
    </map>
    <run difficulty="1" seed="0" moves="r2"/>
  </level>
</pack>
