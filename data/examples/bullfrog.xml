<?xml version="1.0" encoding="UTF-8"?>
<!-- A level for each class that this kit shows best: see src/formats/cw-examples.h. -->
<pack format="1" kit="bullfrog">
  <set actor="goal" name="required" value="9"/>

  <level name="roamer" width="7" height="5">
    <detail name="actor">frog</detail>
    <map>
      <row>   ,   </row>
      <row> F   o </row>
      <row>  ~~   </row>
      <row>  ~~  ,</row>
      <row>       </row>
    </map>
    <run won="false" moves="r20 d20 l20 ul20"/>
  </level>

  <level name="spawner" width="7" height="5">
    <detail name="actor">nest</detail>
    <set actor="nest" name="interval" value="20"/>
    <map>
      <row>     , </row>
      <row>       </row>
      <row>   N   </row>
      <row>       </row>
      <row> ,     </row>
    </map>
    <run won="false" moves=".140"/>
  </level>

  <level name="wanderer" width="7" height="5">
    <detail name="actor">gnat</detail>
    <map>
      <row> g   , </row>
      <row>       </row>
      <row>   o   </row>
      <row>       </row>
      <row> ,   g </row>
    </map>
    <run won="false" moves=".140"/>
  </level>
</pack>
