<?xml version="1.0" encoding="UTF-8"?>
<!-- A level for each class that this kit shows best: see src/formats/cw-examples.h. -->
<pack format="1" kit="lode-runner">
  <set actor="goal" name="required" value="9"/>

  <level name="guard" width="7" height="5">
    <detail name="actor">guard</detail>
    <map>
      <row>      &amp;</row>
      <row>###H###</row>
      <row>   H   </row>
      <row>0  H   </row>
      <row>@@@@@@@</row>
    </map>
    <run won="false" moves=".90"/>
  </level>

  <level name="refilling-wall" width="7" height="5">
    <detail name="actor">brick</detail>
    <map>
      <row>       </row>
      <row>       </row>
      <row>  &amp;    </row>
      <row>#######</row>
      <row>@@@@@@@</row>
    </map>
    <run won="false" moves=".4 R .200"/>
  </level>

  <level name="runner" width="7" height="5">
    <detail name="actor">runner</detail>
    <map>
      <row>H----$ </row>
      <row>H    ##</row>
      <row>H      </row>
      <row>H  &amp;   </row>
      <row>@@@@@@@</row>
    </map>
    <run won="false" moves="l20 u16 r30 .6"/>
  </level>
</pack>
