<?xml version="1.0" encoding="UTF-8"?>
<!-- A level for each class that this kit shows best: see src/formats/cw-examples.h. -->
<pack format="1" kit="bomberbots">
  <set actor="goal" name="required" value="9"/>

  <level name="bomb" width="7" height="5">
    <detail name="actor">bomb</detail>
    <map>
      <row>   +   </row>
      <row> ## ## </row>
      <row>+  o  +</row>
      <row> ## ## </row>
      <row>   +   </row>
    </map>
    <run won="false" moves=".80"/>
  </level>

  <level name="bomber" width="7" height="5">
    <detail name="actor">bomber</detail>
    <map>
      <row>1   +  </row>
      <row> # # # </row>
      <row>       </row>
      <row> # # # </row>
      <row>       </row>
    </map>
    <run won="false" moves="r16 F l16 d12 .50"/>
  </level>

  <level name="patroller" width="7" height="5">
    <detail name="actor">drone</detail>
    <map>
      <row>d      </row>
      <row> # # # </row>
      <row>       </row>
      <row> # # # </row>
      <row>      d</row>
    </map>
    <run won="false" moves=".120"/>
  </level>
</pack>
