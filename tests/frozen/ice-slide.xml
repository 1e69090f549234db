<?xml version="1.0" encoding="UTF-8"?>
<pack format="1" kit="ice-slide" kit-revision="1" name="Thin Ice">
  <detail name="description">Seven frozen ponds, each with a new way to miss your supper.</detail>

  <level name="First Slide" width="10" height="8">
    <map>
      <row>##########</row>
      <row>######  ##</row>
      <row>###      #</row>
      <row># #X     #</row>
      <row>#f       #</row>
      <row>#   f    #</row>
      <row>## @    ##</row>
      <row>##########</row>
    </map>
    <run difficulty="1" seed="0" fingerprint="be00f73f3ea8156f:b2e2dDe2he2f2Ff4e2b3e2d5e2h" moves="u .3 l .3 d .2 r .8 u .4 l .6 d"/>
  </level>

  <level name="Snow Stops Play" width="12" height="9">
    <floor>
      <row>____________</row>
      <row>____________</row>
      <row>____________</row>
      <row>__:_________</row>
      <row>________:___</row>
      <row>____________</row>
      <row>_:__________</row>
      <row>____________</row>
      <row>____________</row>
    </floor>
    <map>
      <row>############</row>
      <row>#####    ###</row>
      <row>#          #</row>
      <row>#@      #f##</row>
      <row>#          #</row>
      <row>#    f     #</row>
      <row>#      #  X#</row>
      <row>##      f ##</row>
      <row>############</row>
    </map>
    <run difficulty="1" seed="0" fingerprint="096ca0ae930f3e0c:fe2h4e2f5Ffe2b3Bbe2h5e2d7e2b4e2f5e2h2e2dDd4e2f9e2h" moves="r .2 d .5 r .8 u .6 d .6 l .8 u .5 r .6 d .3 l .7 r .10 d"/>
  </level>

  <level name="Mind the Water" width="13" height="10">
    <floor>
      <row>_____________</row>
      <row>_~~__________</row>
      <row>_~_____:_____</row>
      <row>_____________</row>
      <row>______~______</row>
      <row>_____~~~_____</row>
      <row>_________:___</row>
      <row>___________~_</row>
      <row>_________~~~_</row>
      <row>_____________</row>
    </floor>
    <map>
      <row>#############</row>
      <row>#     f   ###</row>
      <row>#  #f   f   #</row>
      <row>#       #   #</row>
      <row>#  #      # #</row>
      <row>#  X      @ #</row>
      <row>#           #</row>
      <row>##          #</row>
      <row>###   # #   #</row>
      <row>#############</row>
    </map>
    <run difficulty="1" seed="0" fingerprint="92363731c070f992:fe2b3e2d2Dde2d2De2be2fFf3e2h5e2f2e2b4e2d4e2d3e2h6e2de2b3" moves="r .2 u .4 l .5 l .4 u .2 r .6 d .6 r .3 u .5 l .5 l .4 d .7 l .2 u .2"/>
  </level>

  <level name="Crosswinds" width="13" height="10">
    <set actor="palette" name="background" value="#bcd0f2"/>
    <legend>
      <key code="ë" piece="arrow-left"/>
    </legend>
    <floor>
      <row>_____________</row>
      <row>_____________</row>
      <row>_____________</row>
      <row>__>_^________</row>
      <row>_____________</row>
      <row>_____________</row>
      <row>_____________</row>
      <row>_______ë_v___</row>
      <row>_____________</row>
      <row>_____________</row>
    </floor>
    <map>
      <row>#############</row>
      <row>## #f   # ###</row>
      <row>#      @    #</row>
      <row>#           #</row>
      <row>#      f  f #</row>
      <row>#           #</row>
      <row>#           #</row>
      <row>#f #        #</row>
      <row>##X  #  #  ##</row>
      <row>#############</row>
    </map>
    <run difficulty="1" seed="0" fingerprint="3034bc17c49583bd:f4e2h5e2d2he2fe2b3Bb2e2d9e2h4He2fe2b4f2bBe2f3e2h2Hh3d3e2he2d2" moves="r .5 d .6 l .4 r .2 u .7 l .10 d .6 r .2 u .9 r .4 d .10 d .2 l ."/>
  </level>

  <level name="The Crossing" width="13" height="9">
    <floor>
      <row>_____________</row>
      <row>_______~_____</row>
      <row>_______~_____</row>
      <row>_______~_____</row>
      <row>_______~_____</row>
      <row>_______~_____</row>
      <row>_______~_____</row>
      <row>_______~_____</row>
      <row>_____________</row>
    </floor>
    <map>
      <row>#############</row>
      <row>#          ##</row>
      <row>#       f # #</row>
      <row># $      #  #</row>
      <row>##        X #</row>
      <row>#   $@  #  f#</row>
      <row>#           #</row>
      <row>##  #    f ##</row>
      <row>#############</row>
    </map>
    <run difficulty="1" seed="0" fingerprint="bdacbd64a520c3bb:b4e2d4e2h2e9f7e2Bbe2h3e2fe2h2He2fe2b2e2Fe2d2e2be2f" moves="u .5 l .5 d .3 r .6 r .8 u .3 d .4 r .2 d .4 r .2 u .3 r .2 l .3 u .2 r"/>
  </level>

  <level name="No Way Back" width="12" height="9">
    <set actor="palette" name="background" value="#a6dfe0"/>
    <floor>
      <row>____________</row>
      <row>____________</row>
      <row>____x_______</row>
      <row>___x___x____</row>
      <row>____x_:_____</row>
      <row>____________</row>
      <row>_x__________</row>
      <row>____________</row>
      <row>____________</row>
    </floor>
    <map>
      <row>############</row>
      <row>##   ###f ##</row>
      <row>#      #  f#</row>
      <row>#          #</row>
      <row>#      # # #</row>
      <row>#f X       #</row>
      <row># @        #</row>
      <row>##  f     ##</row>
      <row>############</row>
    </map>
    <run difficulty="1" seed="0" fingerprint="27d9749dd25952c0:f8e2b3Be2d2e2Be2fe2h2e2d8e2hHhe2b4e2f5e2h2e2h3e2dDd2e2f7e2b2e2d6" moves="r .9 u .5 l .3 u .2 r .2 d .3 l .9 d .4 u .5 r .6 d .3 d .4 l .5 r .8 u .3 l .5"/>
  </level>

  <level name="The Long Way Home" width="15" height="11">
    <legend>
      <key code="ë" piece="arrow-left"/>
    </legend>
    <floor>
      <row>_______________</row>
      <row>_~~~_>^________</row>
      <row>_~_____________</row>
      <row>_______________</row>
      <row>______x________</row>
      <row>_______~~______</row>
      <row>_______~~______</row>
      <row>_______:_______</row>
      <row>______x___ë____</row>
      <row>____:_______~~_</row>
      <row>_______________</row>
    </floor>
    <map>
      <row>###############</row>
      <row>#        #  ###</row>
      <row># #         f##</row>
      <row># #           #</row>
      <row>#             #</row>
      <row>#    f        #</row>
      <row># #   #   ff  #</row>
      <row># #          f#</row>
      <row>#  #          #</row>
      <row>## X      $@  #</row>
      <row>###############</row>
    </map>
    <run difficulty="1" seed="0" fingerprint="24974162aa3ce473:b2Bb5e2de2h4Hh2d6e2he2f5e4b7e2f2Fe2d9e2h5e2f4e2f5Fe2d6e2h2e2d3e2b8e2f2e2h4e2Dd4e2h3e2fe2he2f" moves="u .9 l .2 d .14 d .2 r .8 u .8 r .4 l .10 d .6 r .5 r .7 l .7 d .3 l .4 u .9 r .3 d .5 l .6 d .4 r .2 d .2 r"/>
  </level>
</pack>
