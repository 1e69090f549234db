<?xml version="1.0" encoding="UTF-8"?>
<!-- A level for each class that this kit shows best: see src/formats/cw-examples.h. -->
<pack format="1" kit="boulder-dash">
  <actor id="eager-boulder" extends="chasing-boulder">
    <set name="lag" value="4"/>
  </actor>
  <actor id="hunter" class="puppet">
    <set name="looks-like" value="firefly"/>
    <reaction>
      <when event="every"/>
      <then do="move" way="random"/>
    </reaction>
  </actor>
  <set actor="edges" name="wrap" value="none"/>
  <set actor="hatching" name="ticks" value="1"/>
  <set actor="life" name="grace" value="1000"/>

  <level name="acid" width="7" height="5">
    <detail name="actor">acid</detail>
    <set actor="acid" name="spread-chance" value="0.45"/>
    <map>
      <row>.......</row>
      <row>.......</row>
      <row>...i...</row>
      <row>.......</row>
      <row>.......</row>
    </map>
    <run won="false" moves=".24"/>
  </level>

  <level name="amoeba" width="7" height="5">
    <detail name="actor">amoeba</detail>
    <set actor="amoeba" name="slow-chance" value="0.3"/>
    <set actor="amoeba" name="fast-chance" value="0.6"/>
    <map>
      <row>ww...ww</row>
      <row>w.....w</row>
      <row>...a...</row>
      <row>w.....w</row>
      <row>ww...ww</row>
    </map>
    <run won="false" moves=".36"/>
  </level>

  <level name="biter" width="7" height="5">
    <detail name="actor">biter</detail>
    <legend>
      <key code="l" piece="biter:right"/>
    </legend>
    <map>
      <row>       </row>
      <row> ..... </row>
      <row> .www. </row>
      <row> l.... </row>
      <row>       </row>
    </map>
    <run won="false" moves=".20"/>
  </level>

  <level name="bladder" width="7" height="5">
    <detail name="actor">bladder</detail>
    <map>
      <row>       </row>
      <row>       </row>
      <row>   w   </row>
      <row>       </row>
      <row> 9 9 9 </row>
    </map>
    <run won="false" moves=".44"/>
  </level>

  <level name="chaser" width="7" height="5">
    <detail name="actor">eager-boulder</detail>
    <legend>
      <key code="l" piece="eager-boulder"/>
      <key code="+" piece="player"/>
    </legend>
    <map>
      <row>l      </row>
      <row>       </row>
      <row>  www  </row>
      <row>       </row>
      <row>+      </row>
    </map>
    <run won="false" moves="r6 u4 l3 .8"/>
  </level>

  <level name="conveyor" width="7" height="5">
    <detail name="actor">conveyor-right</detail>
    <map>
      <row>d      </row>
      <row>r      </row>
      <row>))))   </row>
      <row>       </row>
      <row>  (((((</row>
    </map>
    <run won="false" moves=".18"/>
  </level>

  <level name="doll" width="7" height="5">
    <detail name="actor">voodoo-doll</detail>
    <set actor="voodoo-doll" name="collects" value="true"/>
    <map>
      <row> d   r </row>
      <row>   d   </row>
      <row>       </row>
      <row>       </row>
      <row> F F F </row>
    </map>
    <run won="false" moves=".12"/>
  </level>

  <level name="door" width="7" height="5">
    <detail name="actor">door-1</detail>
    <legend>
      <key code="+" piece="player"/>
    </legend>
    <map>
      <row>....w..</row>
      <row>....w..</row>
      <row>+ 1 4 d</row>
      <row>....w..</row>
      <row>....w..</row>
    </map>
    <run won="false" moves=".2 r . r . r . r . r . r .3"/>
  </level>

  <level name="drifter" width="7" height="5">
    <detail name="actor">ghost</detail>
    <map>
      <row>       </row>
      <row>  w w  </row>
      <row>   g   </row>
      <row>  w w  </row>
      <row>       </row>
    </map>
    <run won="false" moves=".30"/>
  </level>

  <level name="exit" width="7" height="5">
    <detail name="actor">exit</detail>
    <set actor="goal" name="required" value="1"/>
    <legend>
      <key code="+" piece="player"/>
    </legend>
    <map>
      <row>.......</row>
      <row>.......</row>
      <row>+.d...X</row>
      <row>.......</row>
      <row>.......</row>
    </map>
    <run won="false" moves=".2 r2 .5 r4"/>
  </level>

  <level name="faller" width="7" height="5">
    <detail name="actor">boulder</detail>
    <map>
      <row>   r   </row>
      <row>   r   </row>
      <row>   r   </row>
      <row>       </row>
      <row>       </row>
    </map>
    <run won="false" moves=".12"/>
  </level>

  <level name="falling-wall" width="7" height="5">
    <detail name="actor">falling-wall</detail>
    <legend>
      <key code="+" piece="player"/>
    </legend>
    <map>
      <row>   V   </row>
      <row>       </row>
      <row>       </row>
      <row>       </row>
      <row>+      </row>
    </map>
    <run won="false" moves=".2 r6 .5"/>
  </level>

  <level name="gravity-switch" width="7" height="5">
    <detail name="actor">gravity-switch</detail>
    <set actor="gravity-switch-armed" name="start" value="true"/>
    <set actor="gravity-switch" name="change-delay" value="1"/>
    <legend>
      <key code="l" piece="gravity-switch"/>
      <key code="+" piece="player"/>
    </legend>
    <map>
      <row>       </row>
      <row>       </row>
      <row>  +l   </row>
      <row>       </row>
      <row>  rdr  </row>
    </map>
    <run won="false" moves=".3 r .14"/>
  </level>

  <level name="grower" width="7" height="5">
    <detail name="actor">expanding-wall-horizontal</detail>
    <legend>
      <key code="+" piece="player"/>
    </legend>
    <map>
      <row>.......</row>
      <row>.......</row>
      <row>  +x...</row>
      <row>.......</row>
      <row>.......</row>
    </map>
    <run won="false" moves=".2 l . l . u r4 d r2 .4"/>
  </level>

  <level name="hammer-bit" width="7" height="5">
    <detail name="actor">hammer-bit</detail>
    <legend>
      <key code="+" piece="player"/>
    </legend>
    <map>
      <row>       </row>
      <row>       </row>
      <row>+p     </row>
      <row>wwwwwww</row>
      <row>       </row>
    </map>
    <run won="false" moves=".2 r2 R .8 l R .2"/>
  </level>

  <level name="latch" width="7" height="5">
    <detail name="actor">trapped-diamond</detail>
    <legend>
      <key code="+" piece="player"/>
    </legend>
    <map>
      <row>.......</row>
      <row>...t.t.</row>
      <row>+.7....</row>
      <row>...t.t.</row>
      <row>.......</row>
    </map>
    <run won="false" moves=".3 r2 .8"/>
  </level>

  <level name="magic-wall" width="7" height="5">
    <detail name="actor">magic-wall</detail>
    <map>
      <row>  r r  </row>
      <row>       </row>
      <row>wMMMMMw</row>
      <row>       </row>
      <row>       </row>
    </map>
    <run won="false" moves=".12"/>
  </level>

  <level name="penalty" width="7" height="5">
    <detail name="actor">time-penalty</detail>
    <legend>
      <key code="k" piece="time-penalty"/>
      <key code="l" piece="player-birth{becomes=time-penalty}"/>
    </legend>
    <map>
      <row>       </row>
      <row>       </row>
      <row> k   l </row>
      <row>.......</row>
      <row>.......</row>
    </map>
    <run won="false" moves=".8"/>
  </level>

  <level name="pot" width="7" height="5">
    <detail name="actor">pot</detail>
    <set actor="pot" name="needed" value="1"/>
    <legend>
      <key code="+" piece="player"/>
    </legend>
    <map>
      <row>       </row>
      <row>       </row>
      <row>+K %   </row>
      <row>.......</row>
      <row>.......</row>
    </map>
    <run won="false" moves=".2 r3 .8 F .4"/>
  </level>

  <level name="puppet" width="7" height="5">
    <detail name="actor">hunter</detail>
    <legend>
      <key code="l" piece="hunter:still"/>
    </legend>
    <map>
      <row>       </row>
      <row> ww ww </row>
      <row> wl  w </row>
      <row> ww ww </row>
      <row>       </row>
    </map>
    <run won="false" moves=".40"/>
  </level>

  <level name="replicator" width="7" height="5">
    <detail name="actor">replicator</detail>
    <map>
      <row>   d   </row>
      <row>  w8w  </row>
      <row>       </row>
      <row>       </row>
      <row>       </row>
    </map>
    <run won="false" moves=".30"/>
  </level>

  <level name="sequence" width="7" height="5">
    <detail name="actor">diamond-birth</detail>
    <legend>
      <key code="l" piece="diamond-birth:1"/>
    </legend>
    <map>
      <row>       </row>
      <row>       </row>
      <row> l l l </row>
      <row>.......</row>
      <row>.......</row>
    </map>
    <run won="false" moves=".9"/>
  </level>

  <level name="slime" width="7" height="5">
    <detail name="actor">slime</detail>
    <set actor="slime" name="predictable" value="false"/>
    <set actor="slime" name="permeability" value="0.2"/>
    <map>
      <row> r d r </row>
      <row>wsssssw</row>
      <row>       </row>
      <row>       </row>
      <row>       </row>
    </map>
    <run won="false" moves=".20"/>
  </level>

  <level name="start" width="7" height="5">
    <detail name="actor">start</detail>
    <set actor="hatching" name="ticks" value="5"/>
    <map>
      <row>.......</row>
      <row>.......</row>
      <row>...P...</row>
      <row>.......</row>
      <row>.......</row>
    </map>
    <run won="false" moves=".12 r3 .2"/>
  </level>

  <level name="static" width="7" height="5">
    <detail name="actor">wall</detail>
    <legend>
      <key code="+" piece="player"/>
    </legend>
    <map>
      <row>   r   </row>
      <row>       </row>
      <row>   w   </row>
      <row>+      </row>
      <row>.......</row>
    </map>
    <run won="false" moves=".5 r2 u r3 .3"/>
  </level>

  <level name="switch" width="7" height="5">
    <detail name="actor">conveyor-direction-switch</detail>
    <legend>
      <key code="l" piece="conveyor-direction-switch"/>
      <key code="+" piece="player"/>
    </legend>
    <map>
      <row>       </row>
      <row>  d    </row>
      <row>)))))))</row>
      <row>       </row>
      <row>  +l   </row>
    </map>
    <run won="false" moves=".3 r .3 r .3 r .3"/>
  </level>

  <level name="teleporter" width="7" height="5">
    <detail name="actor">teleporter</detail>
    <legend>
      <key code="+" piece="player"/>
    </legend>
    <map>
      <row>...w...</row>
      <row>+  Tw..</row>
      <row>...w...</row>
      <row>..wT   </row>
      <row>...w...</row>
    </map>
    <run won="false" moves=".2 r . r . r . r . r .3"/>
  </level>

  <level name="time-bonus" width="7" height="5">
    <detail name="actor">clock-bonus</detail>
    <legend>
      <key code="+" piece="player"/>
    </legend>
    <map>
      <row>.......</row>
      <row>.......</row>
      <row>+ @ @  </row>
      <row>.......</row>
      <row>.......</row>
    </map>
    <run won="false" moves=".2 r . r . r . r . r . r . r .2"/>
  </level>

  <level name="tool" width="7" height="5">
    <detail name="actor">bomb</detail>
    <legend>
      <key code="+" piece="player"/>
    </legend>
    <map>
      <row>....ww.</row>
      <row>....ww.</row>
      <row>+.*..wd</row>
      <row>....ww.</row>
      <row>....ww.</row>
    </map>
    <run won="false" moves=".2 r3 R l3 .14"/>
  </level>

  <level name="walker" width="7" height="5">
    <detail name="actor">player</detail>
    <legend>
      <key code="+" piece="player"/>
    </legend>
    <map>
      <row>.......</row>
      <row>+..d...</row>
      <row>.......</row>
      <row>  r ...</row>
      <row>.......</row>
    </map>
    <run won="false" moves=".2 r5 d2 l4 .3"/>
  </level>

  <level name="wall-follower" width="7" height="5">
    <detail name="actor">firefly</detail>
    <map>
      <row>       </row>
      <row> wwww  </row>
      <row> wwww  </row>
      <row> O     </row>
      <row>       </row>
    </map>
    <run won="false" moves=".28"/>
  </level>
</pack>
