<?xml version="1.0" encoding="UTF-8"?>
<pack format="1" kit="lode-runner" kit-revision="1" name="The counting house">
  <detail name="description">Six vaults, each with one more trick of the trade.</detail>

  <level name="Night shift" width="28" height="16">
    <detail name="description">Take all the gold, then climb the ladder that appears. Dig with fire and left or right to trap the guard.</detail>
    <legend>
      <key code="R" piece="runner"/>
    </legend>
    <map>
      <row>                         S  </row>
      <row>                         S  </row>
      <row>   $                     S  </row>
      <row> ######H                 S  </row>
      <row>       H-----------   $  S  </row>
      <row>       H          H#######  </row>
      <row>       H    $     H         </row>
      <row>   H#########     H         </row>
      <row>   H              H     $ 0 </row>
      <row>   H           ###H####H####</row>
      <row>   H   $               H    </row>
      <row>#########H             H    </row>
      <row>         H-------------H    </row>
      <row>         H             H    </row>
      <row>  R      H      $      H    </row>
      <row>############################</row>
    </map>
    <run difficulty="1" seed="0" fingerprint="04bd030774468a3e" moves="d30 r52 u9 R6 r6 l3 r2 u2 l20 u7 d r13 d22 r23 u38 r21 l2 r26 L l7 d4 u12 l70 u11 l13 u7 d3 r57 l4 r9 R9 r27 u20 l26 u41 l33 r5 u7 d9 l26 d11 u21 R l9 r3 d3 l13 r115 u20"/>
  </level>

  <level name="Strongrooms" width="28" height="16">
    <detail name="description">Some gold is walled in. Dig down to it, and make sure of a way out first.</detail>
    <legend>
      <key code="R" piece="runner"/>
    </legend>
    <map>
      <row>S                           </row>
      <row>S                           </row>
      <row>S    $              $       </row>
      <row>H#########H------H#########H</row>
      <row>H         H      H         H</row>
      <row>H         H      H         H</row>
      <row>H#######  H  0   H  #######H</row>
      <row>H## $ ##  H######H  ## $ ##H</row>
      <row>H#######  H      H  #######H</row>
      <row>H         H      H         H</row>
      <row>H         H  $$  H       0 H</row>
      <row>H####H#################H###H</row>
      <row>     H    ##  $ ##     H    </row>
      <row>     H    ########     H    </row>
      <row>  R  H                 H  $ </row>
      <row>############################</row>
    </map>
    <run difficulty="1" seed="0" fingerprint="575197f4c81c6d33" moves="u43 r14 .50 u14 l17 u5 l4 r40 l5 r8 L13 r6 d2 R r20 l10 r7 L9 .2 l13 d r60 l14 u24 l28 u16 l11 u21 r44 l6 L u14 l18 u22 L2 l21 L14 . l57 r l24 u37 l8 L u11 l21 L d9 l18 d2 L12 l20 L l11 r11 l6 L34 u8 l18 u49"/>
  </level>

  <level name="High wire" width="28" height="16">
    <detail name="description">Press down to let go of a bar. The gold on the pillars can be had only from above.</detail>
    <set actor="palette" name="background" value="#1c1230"/>
    <set actor="palette" name="brick" value="#7a68b8"/>
    <legend>
      <key code="R" piece="runner"/>
    </legend>
    <map>
      <row>             S              </row>
      <row>             S              </row>
      <row>H------------H-------------H</row>
      <row>H            H             H</row>
      <row>H   $        H        $    H</row>
      <row>H  ###       H       ###   H</row>
      <row>H       $    H    $        H</row>
      <row>H      ###   H   ###       H</row>
      <row>H            H             H</row>
      <row>H---------   H   ----------H</row>
      <row>H          0 H             H</row>
      <row>H    $    ###H###     $    H</row>
      <row>H   @@@      H       @@@   H</row>
      <row>H            H             H</row>
      <row>H  R         H           0 H</row>
      <row>############################</row>
    </map>
    <run difficulty="1" seed="0" fingerprint="11139e5c54374204" moves="d16 l19 u22 l51 u12 r31 . d5 u13 l40 u60 r20 .2 d37 u l63 u15 l15 r21 d13 u19 R r12 l15 r23 l7 r36 d2 R u35 r13 u57 r18 d20 r36 d10 r36 u57 l18 d9 l75 u49"/>
  </level>

  <level name="Rotten floors" width="28" height="16">
    <detail name="description">Not every brick will bear you. A fall is sometimes the only way in.</detail>
    <set actor="palette" name="background" value="#0e1f1c"/>
    <set actor="palette" name="brick" value="#5f9468"/>
    <legend>
      <key code="R" piece="runner"/>
    </legend>
    <map>
      <row>                           S</row>
      <row>  $        0            $  S</row>
      <row>H@@@@X@@@@####@@@@@X@@@@@@@H</row>
      <row>H   @ @           @ @      H</row>
      <row>H   @$@           @$@      H</row>
      <row>H                          H</row>
      <row>H#######X####H#######X#####H</row>
      <row>H            H             H</row>
      <row>H     @ $ @  H     @ $ @   H</row>
      <row>H     @@X@@  H     @@X@@   H</row>
      <row>H            H             H</row>
      <row>####H######X######X####H####</row>
      <row>    H     @$@    @$@   H    </row>
      <row>    H                  H    </row>
      <row>  R H                  H 0  </row>
      <row>############################</row>
    </map>
    <run difficulty="1" seed="0" fingerprint="016112b7f267c404" moves="l54 u r24 l6 u21 r16 .39 r10 u54 r22 l19 d17 r7 L5 r7 d22 R12 l10 u7 l18 u46 l19 u25 r3 l9 r154 u42 r20 d3 u60 l33 d4 l R28 u l24 r33 l111 R L5 .24 l7 R12 l5 r113 u18 r18 u49"/>
  </level>

  <level name="The pyramid" width="28" height="16">
    <detail name="description">To dig two layers deep, start two bricks wide.</detail>
    <set actor="palette" name="background" value="#251a14"/>
    <set actor="palette" name="brick" value="#c79a4e"/>
    <legend>
      <key code="R" piece="runner"/>
    </legend>
    <map>
      <row>             S              </row>
      <row>             S              </row>
      <row>             S$             </row>
      <row>          H######H          </row>
      <row>          H######H          </row>
      <row>       H###### $ ###H       </row>
      <row>       H######   ###H       </row>
      <row>     $ H------   ---H 0     </row>
      <row>    H########## #######H    </row>
      <row>    H########## #######H    </row>
      <row>    H### $       $  ###H $  </row>
      <row> H##########H##############H</row>
      <row> H##########H##############H</row>
      <row> H          H              H</row>
      <row> H  R       H     $    0   H</row>
      <row>############################</row>
    </map>
    <run difficulty="1" seed="0" fingerprint="d78f250d3393ff01" moves="r14 d27 u5 l28 .36 u30 r13 u13 r4 l L3 r18 u r4 . r18 u r23 .2 L8 u3 r13 L39 l25 r d59 r134 u18 l19 u13 l13 R10 u15 l13 u8 l13 u2 L10 R r4 R3 l12 R10 d r12 L9 l41 L r15 u2 l17 d13 l56 u18 r13 u13 r13 u13 r13 u8 r13 u10"/>
  </level>

  <level name="Payday" width="28" height="16">
    <detail name="description">Three guards, and they pick up gold. Trap one to make it drop what it carries.</detail>
    <set actor="palette" name="background" value="#101c2e"/>
    <set actor="palette" name="brick" value="#4f86b0"/>
    <legend>
      <key code="R" piece="runner"/>
    </legend>
    <map>
      <row>S                          S</row>
      <row>S   $     ---------    $   S</row>
      <row>H######H##    $    ##H#####H</row>
      <row>H      H     ###     H     H</row>
      <row>H  0 $ H             H $ 0 H</row>
      <row>H###H######H-----H######H##H</row>
      <row>    H      H     H      H   </row>
      <row>  $ H      H  $  H      H $ </row>
      <row>####H###   H#####H   ###H###</row>
      <row>    H------H     H------H   </row>
      <row>    H      H 0 $ H      H   </row>
      <row> $  H    ###########    H  $</row>
      <row>##H####               ####H#</row>
      <row>  H                       H </row>
      <row>  H    $      R     $     H </row>
      <row>############################</row>
    </map>
    <run difficulty="1" seed="0" fingerprint="0c79c488671d243c" moves="u18 r40 d4 l8 r28 .29 l3 u12 d7 l15 r18 u46 l2 d6 r48 d17 u22 l9 .12 u53 l41 .4 l d13 l37 d6 r33 L15 u11 r5 l7 r33 d13 u25 r8 R d6 .7 r5 .34 u4 l3 d7 l5 u17 l17 .12 u33 r27 l44 r3 l14 d33 u2 l25 u6 r37 d15 r34 d22 u4 L r52 l8 r u l17 r10 u69 .2 l6 d27 l4 L2 l20 d6 l13 d3 r6 l67 u9 l18 d R r47 . u32 r13 u13 l33 u5"/>
  </level>
</pack>
