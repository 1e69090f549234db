<?xml version="1.0" encoding="UTF-8"?>
<pack format="1" kit="maze-chase" kit-revision="1" name="Midnight Snack">
  <detail name="description">Six mazes, and more ghosts in each than you would like.</detail>

  <level name="The Pantry" width="13" height="7">
    <floor>
      <row>_____________</row>
      <row>_....._....._</row>
      <row>_.___._.___._</row>
      <row>_o_..._..._o_</row>
      <row>_._._____._._</row>
      <row>_....._....._</row>
      <row>_____________</row>
    </floor>
    <map>
      <row>#############</row>
      <row>#     L     #</row>
      <row># ### # ### #</row>
      <row># #   #   # #</row>
      <row># # ##### # #</row>
      <row>#     @     #</row>
      <row>#############</row>
    </map>
    <run difficulty="1" seed="0" fingerprint="4d0db326ef52c22b:F5B4Dfh4d2B2D2B2F2fd4D5H4F4d2B2F2B" moves="r d .3 u4 l r d r3 l2 u2 l2 u2 r3 l u5 l3 d4 r4 l2 u2 r2 u"/>
    <run difficulty="2" seed="0" fingerprint="15d63401eb036921:F5B4Dfh4d2B2D2B2F2fd4D5H4F4d2B2F2B" moves="r d .3 u4 l r d r3 l2 u2 l2 u2 r3 l u5 l3 d4 r4 l2 u2 r2 u"/>
    <run difficulty="3" seed="0" fingerprint="702bad86dcfa834b:F5B4Dfh4d2B2D2B2F2d3DH2D2H2F2f4b2d2b2d2D4H4F" moves="r d .3 u4 l r d r3 l2 u2 l2 u2 r2 l4 d2 l2 d2 r6 u2 l2 u2 l6 d4 r"/>
  </level>

  <level name="Back Door" width="15" height="10">
    <set actor="palette" name="brick" value="#1f9a94"/>
    <floor>
      <row>_______________</row>
      <row>_......_......_</row>
      <row>_o____._.____o_</row>
      <row>_._...._...._._</row>
      <row>_._.___.___._._</row>
      <row>=..._....._...=</row>
      <row>_._..._%_..._._</row>
      <row>_.___.___.___._</row>
      <row>_......_......_</row>
      <row>_______________</row>
    </floor>
    <map>
      <row>###############</row>
      <row>#      #      #</row>
      <row># #### # #### #</row>
      <row># #    H    # #</row>
      <row># # ### ### # #</row>
      <row>    #     #    </row>
      <row># #   # #   # #</row>
      <row># ### ### ### #</row>
      <row>#      @      #</row>
      <row>###############</row>
    </map>
    <run difficulty="1" seed="0" fingerprint="5c97e891d9699f64:F6B6h3fdDf2tFH3F4B3F2hbBbFB2F5h7d4B2F2B3D2d2D4H2Ddh3f4Fdb2D2b3f4h2F2d2b2dB2D5H3" moves="r6 u4 .2 d . d r l2 r4 d3 r4 u3 r2 d u3 r u2 r5 d7 l4 u2 r u2 .2 l8 d2 l2 d .2 r5 l u2 l u4 r4 d2 r d l2 u2 l u2 l5 d3"/>
    <run difficulty="2" seed="0" fingerprint="90018602c20d7879:F2B2F2B3D3dH2F2hf2ed2h2ed2D6B7F5H2fhbfB2F5H4ftfF2B2F2f2h2D2H2hf4F4B2bftf3HFdbd3rdD" moves="r2 u2 r2 u3 l4 d2 r2 d r2 d l d4 l8 u7 r5 d2 r d u r u2 r5 d4 r5 u2 r .2 r d2 l2 d3 r2 d6 u3 r5 d r l u l6"/>
    <run difficulty="3" seed="0" fingerprint="e287035117daa7db:F6B6h3fdDf2tFH3F4B3F2hbBbFB2F5h7d4B2F2B3D2d2D4eH2DdBhbB3F5Hhd3h2HFfe5h2Fdb3f2F2" moves="r6 u4 .2 d . d r l2 r4 d3 r4 u3 r2 d u3 r u2 r5 d7 l4 u2 r u2 .2 l9 d2 l2 u d u4 r4 d3 l3 d3 r2 .5 d2 r l u3 r4"/>
  </level>

  <level name="Cloisters" width="17" height="13">
    <set actor="palette" name="brick" value="#b0509a"/>
    <floor>
      <row>_________________</row>
      <row>_o......_......o_</row>
      <row>_.__.__._.__.__._</row>
      <row>_._...._._...._._</row>
      <row>_._.___._.___._._</row>
      <row>_..._..._..._..._</row>
      <row>___._._____._.___</row>
      <row>=....._____.....=</row>
      <row>___._._____._.___</row>
      <row>_..._......._..._</row>
      <row>_._____._._____._</row>
      <row>_......._......._</row>
      <row>_________________</row>
    </floor>
    <map>
      <row>#################</row>
      <row>#       #       #</row>
      <row># ## ## # ## ## #</row>
      <row># #    H M    # #</row>
      <row># # ### # ### # #</row>
      <row>#   #   #   #   #</row>
      <row>### # ##C## # ###</row>
      <row>      #   #      </row>
      <row>### # ## ## # ###</row>
      <row>#   #       #   #</row>
      <row># ##### # ##### #</row>
      <row>#       @       #</row>
      <row>#################</row>
    </map>
    <run difficulty="1" seed="0" fingerprint="b641900b246af6e3:DB2D2B2D2B4FB2F3HhFfH2F2H2F2H2F2H2eb2d2b2B4D3d2f4B2F3H4Ddh2d2H2D3dh2D6B2F2BbD2dnD2d3h2d6b2B2F2BbD2d2h2D2B4F2f4h2f2B2Fdh4f2h4d2H2F5fb2d2b6db2D" moves="l u2 l2 u2 l2 u4 r u2 r3 d2 r2 d2 r2 d2 r2 d2 r2 d3 u2 l2 u6 l5 r2 .2 u2 r .2 d4 l2 d2 l2 d2 l4 d2 l6 u2 r2 u2 l9 d2 l6 u3 l r2 u l3 d4 l2 u4 r6 d2 r2 u2 r l d4 r2 d4 l2 d2 r6 u2 l2 u6 l u2 l"/>
    <run difficulty="2" seed="0" fingerprint="c43644b75c5f7de0:DB2F4B2F2B4DB2D3e3HhFdDdD4efB2D3e3H4e4b4ef3h2b2e2F3Hhf2H2e2F2Hhb2d2b2d6H6D2H2F5f2FBbf2b2f2b4db2Fd4h2d2H2D2H3b3f2b2f2b2f4F2H4Ddh2Fd3h2d2h2F6B2D2Bb5dDdf2b2h2fh4fFfnF2fFfhHFdb2d2b2D" moves="l u2 r4 u2 r2 u4 l u2 l5 u d2 r l8 r u l5 . u d5 .3 u5 r3 d2 u4 r3 d2 r2 d .2 d r2 d2 u2 l2 u2 l6 d6 l2 d2 r8 u2 r2 u2 r2 u4 l u2 r l4 d2 l2 d2 l2 d3 u3 r2 u2 r2 u2 r6 d4 l2 d2 r l3 d2 l2 d2 r6 u2 l2 u4 l4 u r u3 d2 r d4 r9 d2 r l u2 l2 u2 l"/>
    <run difficulty="3" seed="0" fingerprint="6b2d4029da8a27db:D2fB2Fb2dfh2F3B2F2B4D3dB2eF3Hhfh4F2fnF3H2D2H2F4f3F7B2D2f2e15d2Bb3hbF2B4D2dh2d3DdH2D2H2Dd3f2B4F3f3d2B2D6H4Ffh2f2H2Ff3Hbf2b2B2D2Bbd5B" moves="l2 r u2 r u l2 r d2 r3 u2 r2 u3 l4 u4 r3 d2 r d4 r7 d2 l2 d2 r14 u2 l2 r .3 r .12 l2 u3 r d u r2 u4 l3 d2 l5 d2 l2 d2 l4 r2 u4 r6 l2 u2 l6 d4 r2 d2 r2 d2 r4 d u r2 u4 l2 u2 l5 u"/>
  </level>

  <level name="Four Winds" width="19" height="13">
    <set actor="palette" name="brick" value="#c0762e"/>
    <floor>
      <row>_________=_________</row>
      <row>_o....___.___....o_</row>
      <row>_.___...._....___._</row>
      <row>_._...___.___..._._</row>
      <row>_..._._....._._..._</row>
      <row>___._...___..._.___</row>
      <row>=...___.___.___...=</row>
      <row>___._...___..._.___</row>
      <row>_..._._..%.._._..._</row>
      <row>_._...___.___..._._</row>
      <row>_.___...._....___._</row>
      <row>_o....___.___....o_</row>
      <row>_________=_________</row>
    </floor>
    <map>
      <row>######### #########</row>
      <row>#     ### ###     #</row>
      <row># ###    L    ### #</row>
      <row># #   ### ###   # #</row>
      <row>#   # #     # #   #</row>
      <row>### #   #C#   # ###</row>
      <row>    ### M H ###    </row>
      <row>### #   ###   # ###</row>
      <row>#   # #     # #   #</row>
      <row># #   ### ###   # #</row>
      <row># ###    @    ### #</row>
      <row>#     ### ###     #</row>
      <row>######### #########</row>
    </map>
    <run difficulty="1" seed="0" fingerprint="ace7ce3208c4d2b0:BbF2B3F2B2hbF2HF2B3D4HhbD3dDfH2F2h3F2H2F2Bhd2HD3dD4B3F2B3eFfb2f4ehf2hH2F2fyF3d3kd3bhHhF2H3D4b3h3e3bd8He2Dfb2D2B2hD2H3e2b3f2b2B2D2B3F4H4Ffh2d2h4dD2f3bf4HhtHhdD2dhD2h6f2b2f2HF" moves="u2 r2 u3 r2 u2 d u r2 d r2 u l3 .3 d2 u l5 r d2 r2 d3 r2 d2 r2 u d l2 d l8 u3 r d u4 r2 u r6 d r2 d3 r7 l4 d2 l u d3 r2 d3 l4 u3 d4 .2 u l6 .2 d2 r l r u2 l2 u2 d l2 d5 u3 r2 u4 l2 u r6 d4 r2 d2 l2 d4 l3 r3 u r4 d4 r l4 d l2 d6 r2 u2 r2 d r"/>
    <run difficulty="2" seed="0" fingerprint="1682ebb9475e7d63:BbF2B3F2B2hbF2HF2B3D4HhbD3dDfH2F2h3F2H2F2Bhd2H2F4B3eh2b2DdB2F2fyF3B2D2B3eF4H2D2h3b3ef2bhH2eF2H2D2H2D2Bhf2H2D4ef4bF3fb2f2e3d2D2b3BFdhd2b2d2h3Hb4f2bF2f2BbpBbd4hd4B3Ffb3hd3kd3h3d2hD3f3bf2b3B" moves="u2 r2 u3 r2 u2 d u r2 d r2 u l3 .3 d2 u l5 r d2 r2 d3 r2 d2 r2 u d l2 d2 r4 u3 r d2 u2 l2 u2 r7 u2 l2 u3 l r u2 r d2 l2 d3 u4 r u2 d2 l2 r2 d2 l2 d2 l2 u d r2 d2 l2 .3 r d2 r u r4 u2 r .4 l4 u4 r l d l2 u2 l2 d4 u4 r2 u r4 u5 l2 d3 l4 u3 r2 u3 d l7 d3 l2 d l3 r3 u r2 u4"/>
    <run difficulty="3" seed="0" fingerprint="b5dec8d6ccd756c9:D4B3eF2eHFfF2BFdB3e4D4H2h2f4bhe3d2Hhd4HD4B3F2B4D2B3eF4HF3fF4BF4H3D2BhH2F2d2H2F2H3e2D2f2e14d2D2B4d2b2F2B2bh2bFfh3f3yF2fb2BF2H2Ffebf2BbBbpBbF3feb3d2b2f2b3h2b2h3d2h2f2h2Fdhd8bD2b3d3kd3h2H" moves="l u7 r3 d r4 u r l u5 r u l4 d4 r4 u d2 .2 l2 d2 l4 d l4 u3 r2 u4 l2 u2 . u r4 d r8 u r4 d3 l2 u d3 r2 l2 d2 r2 d r3 d l2 r3 .12 d l4 u2 .2 l2 u2 r2 u3 d2 u r2 d3 r2 d4 r u3 r2 d2 r3 u r2 u3 r9 u3 l2 u2 r2 u3 d2 u2 d3 l2 d2 r2 d2 r l d l8 u l2 u3 l7 d3"/>
  </level>

  <level name="No Second Helpings" width="19" height="11">
    <set actor="palette" name="brick" value="#6f7ba0"/>
    <floor>
      <row>___________________</row>
      <row>__......._.......__</row>
      <row>_.___.__._.__.___._</row>
      <row>_._............._._</row>
      <row>_._.__._____.__._._</row>
      <row>=...._...o..._....=</row>
      <row>_.__.___._.___.__._</row>
      <row>_.._....._....._.._</row>
      <row>__._.__.___.__._.__</row>
      <row>_........%........_</row>
      <row>___________________</row>
    </floor>
    <map>
      <row>###################</row>
      <row>#H       #       L#</row>
      <row># ### ## # ## ### #</row>
      <row># #             # #</row>
      <row># # ## ##### ## # #</row>
      <row>     #       #     </row>
      <row># ## ### # ### ## #</row>
      <row>#  #     @     #  #</row>
      <row>## # ## ### ## # ##</row>
      <row>#                 #</row>
      <row>###################</row>
    </map>
    <run difficulty="1" seed="0" fingerprint="82ad7f47639cb17f:DB2D2e2Bhf2h2D4B2DB2F3h2f2F2H2FH2F3B4F3BhH2DH2FdDdb2D2d2b2F2B2e4FdD5dh2f3dh2dH2D5B2DB5bF7eHhef2B2eF6fH2h2ftfFf2h2f3h2FfFd6Bb3db2f8d2f4Bhdh2d6b2dBhf8F2Hhf3tfh2fh2D" moves="l u2 l2 . l u d r2 d2 l4 u2 l u r4 d2 r4 d2 r d2 r3 u4 r3 u d3 l d2 r l3 u2 l4 u2 r2 u2 .4 r l7 d2 r3 l d2 l d2 l5 u . l u .4 u r8 d3 r2 u l2 r7 d4 r4 .2 d2 r3 d2 r3 l6 u4 l u2 r6 .2 l2 r4 u d l d2 l6 u2 l u d r10 d2 r5 d2 r d2 l"/>
    <run difficulty="2" seed="0" fingerprint="9cee19b601c7820a:DB2F4B2hbeDfh2d2H2FH2FdDdD5B4h3bF3f4F3eB2F3B2h2d3f3H2DH2D3d4f2d4Bhd3D2B2DB5be2F4H2F5f2h2d4D2e11f6b2FB2D3Hhd2B2h2d2Hhf6b2fF2Hhf3tfF2fe2dB2Ff2h2f6b2d2b2hbf3F3fHh3df2tfh2fh2Df15b2fb2h2dh2Fed3Bb3fb2d7b2D2" moves="l u2 r4 u2 d u2 l r d2 l2 d2 r d2 r l8 u4 d3 u r11 u2 r2 . u2 d2 l . l r3 d2 l d2 l7 r2 l4 u d l5 u2 l u4 l3 u r4 d2 r7 d2 l u2 .12 d l r6 u2 r u2 l3 d2 l2 u2 d2 l2 d2 r6 u2 r3 d2 r6 .4 l u2 r3 d2 r6 u2 l2 u2 d u r7 d4 l r4 d2 r d2 l r15 u2 r u2 d2 l d2 r d l3 u4 r u2 l7 u2 l2"/>
    <run difficulty="3" seed="0" fingerprint="5eb2674c8b0a8a3d:eF5Bhd5D5e6f6Bhd6B2DB2F3d3h2fh2H2F4fF8dB2FB5bD7H2D3d4f2B2ehbF3Hhd2H2F6e3B2h2d2h2fHhf3Bb2BF2f2tF2dB2h2H2FH2DefFfb2f10eb2fB2D2Bbf4h3bh2d2b2d3Dd6b2D3de12Hh3f3h2f3HbfB" moves="d r4 u2 d l8 .8 r6 u d l6 u2 l u2 r3 l3 d2 r d4 r2 d2 r4 .4 r l u2 r u6 l6 u d2 l7 r2 u .2 d u r .2 d2 l2 d2 r .8 u2 d2 l2 d2 r d2 r u6 r7 l u2 d .3 r d2 l2 r3 u2 r8 .2 r u2 r u2 l2 u2 r4 d .2 u d2 l2 u2 l10 u2 l .15 d4 r3 d2 r3 d u r u"/>
  </level>

  <level name="The Great Hall" width="23" height="15">
    <floor>
      <row>_______________________</row>
      <row>_o...._........._....o_</row>
      <row>_.___._.___.___._.___._</row>
      <row>_._......_..._......_._</row>
      <row>_._.___._______.___._._</row>
      <row>_....._._______._....._</row>
      <row>_____._._______._._____</row>
      <row>=......._______.......=</row>
      <row>_____._._______._._____</row>
      <row>_....._....%...._....._</row>
      <row>_._._____.___._____._._</row>
      <row>_._........_........_._</row>
      <row>_.___._.___.___._.___._</row>
      <row>_o...._........._....o_</row>
      <row>_______________________</row>
    </floor>
    <map>
      <row>#######################</row>
      <row>#     #         #     #</row>
      <row># ### # ### ### # ### #</row>
      <row># #      H   L      # #</row>
      <row># # ### ### ### ### # #</row>
      <row>#     # #  M  # #     #</row>
      <row>##### # # #C# # # #####</row>
      <row>        #     #        </row>
      <row>##### # ### ### # #####</row>
      <row>#     #         #     #</row>
      <row># # ##### ### ##### # #</row>
      <row># #        @        # #</row>
      <row># ### # ### ### # ### #</row>
      <row>#     #         #     #</row>
      <row>#######################</row>
    </map>
    <run difficulty="1" seed="0" fingerprint="f400dfdc6ff00d18:D6H2D4B4h4e12b4e2F4B2F2B4FdD4H2F2Hhf2H2F2Hhf2H2F4eB2D3d7D2eBbf2b2D4dtD7H2ebheb2B6eD8Hh5d2b2d2D2B4F4Hhf4F2h2dfb2Bbd4f8h2DdDf3F4H2D2HhH2F4H4e3D4B2Dd7b2eFfF3fb2f2h2f2HbdfhHDd7h2D4Bbf4h2ed4ef8b2edf3h2f4edfed4b2d4Bbf2b2f2b2f2F2B4D4eH" moves="l6 d2 l4 u3 r d .15 u5 l r4 u2 r2 u4 r l5 d2 r2 d2 r2 d2 r2 d2 r2 d2 r4 d u2 l .5 l u5 d u2 r2 u2 l13 d3 u d2 u2 .6 r l7 d4 l5 u2 l4 u4 r4 d2 r6 d2 l r u4 l2 .2 r8 d2 l u2 r4 .3 d2 l2 d4 r4 d4 . r2 l4 u2 l5 u6 r6 u2 r2 d2 r2 d u l r d2 l8 d2 l4 u2 r d6 l5 r8 u . u l r3 d2 r5 l r2 l4 u2 l4 u2 r2 u2 r2 u2 r4 u2 l7 d"/>
    <run difficulty="2" seed="0" fingerprint="5b20d02f359fdc94:D6H2e2D2f2b2D2B2F2B4D2B2e3F4B2e2F4H2FfF2H6D2H2eDd3B2e3D2B3hDdD4dtD5B2F4B3h3d4h2Ddh2d2DdDdh2f2H2DfF4B2F3d3Ddb2d2b2d2b2f2b2DdDdbhHb3f4F4HhF4Hhf2e2b3Bh4d4h2H2F2H2d2H2F4eB4Dd3b4f4b4D4Hhd10hHh2d2b2d2D2B4Fdh4f4h4d2D2H4Ff3b2f6h2dD3Bbf2b2d2b6d2B2D2" moves="l5 d5 l2 r2 u2 l2 u2 r2 u4 l2 u2 .3 r4 u2 . l r4 d2 r4 d6 l2 d3 l4 u2 .3 l2 u .2 d l2 .2 u l8 u2 r4 u3 d3 l4 d2 l2 d2 l6 d2 r2 d2 l r5 u2 r3 l5 u2 l2 u2 l2 u2 r2 u2 l4 u d2 u3 r8 d2 r4 d2 r d .2 u4 d4 l4 d4 r2 d2 l2 d2 r .3 d u4 l4 u4 r3 d u4 l4 d2 l10 d4 l2 u2 l4 u4 r l d4 r4 d4 l4 d4 r4 u2 r6 d2 l4 u2 r2 u2 l2 u6 l2 u2 l2"/>
    <run difficulty="3" seed="0" fingerprint="fea3f9072798a43e:D6Hbf6F8B2D2B4F2B2D5dD3dD2H5b5BhD2B2D4H4F4H2FfhHF3fF2Hhf2Hbd6Bbd2b4h4eb2d2H2D2H2Ff3H2F8b2d2b2F2B2hbB3bd8h4d2h2d2D2H3b3f4b2f2b5Be2F8Hhf2B2F4H4Dd3h2Ddh2d4b2h2df3h2f4H2F4B4Dd3b2F4fnF4f3h2f2h2d4hHD4f4b2f6Hbf8b2d2b2d2b4d4Bbd4h2d2D2H" moves="l6 d u r2 .10 r2 u2 l2 u4 r2 u2 l .4 l7 d4 . u6 d l2 u2 l4 d4 r4 d2 r2 d2 r6 d2 r2 d u l6 u2 l2 u3 l d5 u2 l2 d2 l2 d2 r4 d2 r8 u2 l2 u2 r2 u2 d u2 r2 u l8 d4 l2 d2 l4 d3 u3 r4 u2 r2 u4 .4 r8 d2 r2 u2 r4 d2 l6 d2 l2 d2 l4 u2 d l2 r3 d2 r4 d2 r4 u4 l4 u2 r13 d2 r2 d2 l4 d2 l2 d2 r4 u2 r u3 r2 d u r3 u2 d r2 u2 l2 u2 l2 u4 l4 u2 l4 d2 l4 d"/>
  </level>
</pack>
