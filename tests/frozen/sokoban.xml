<?xml version="1.0" encoding="UTF-8"?>
<pack format="1" kit="sokoban" kit-revision="1" name="The Warehouse">
  <detail name="description">Seven rooms, from a first shove to a long night’s work.</detail>

  <level name="Loading Bay" width="7" height="6">
    <floor>
      <row>_______</row>
      <row>_______</row>
      <row>____.__</row>
      <row>___.___</row>
      <row>_______</row>
      <row>_______</row>
    </floor>
    <map>
      <row>#######</row>
      <row>#  @###</row>
      <row># #$  #</row>
      <row># $   #</row>
      <row>##    #</row>
      <row>~######</row>
    </map>
    <run difficulty="1" seed="0" fingerprint="2f00eb85adf5b7c7" moves="l2 d2 r2 d r u l3 u2 r2 d"/>
  </level>

  <level name="Round the Pillar" width="8" height="8">
    <set actor="palette" name="background" value="#34424a"/>
    <set actor="palette" name="brick" value="#8a93a8"/>
    <floor>
      <row>________</row>
      <row>________</row>
      <row>___.____</row>
      <row>___._.__</row>
      <row>________</row>
      <row>________</row>
      <row>________</row>
      <row>________</row>
    </floor>
    <map>
      <row>~#######</row>
      <row>##     #</row>
      <row>#    @ #</row>
      <row>#   #  #</row>
      <row># #$ $ #</row>
      <row>#  $ ###</row>
      <row>###  #~~</row>
      <row>~~####~~</row>
    </map>
    <run difficulty="1" seed="0" fingerprint="8b8c78d885adda77" moves="l4 d3 r2 u2 l u r2 u r d r d2 l2 r2 u2 l3 d l2 d2 r2 d r u l u2 l u2 r4 d3 l2 d l u"/>
  </level>

  <level name="Crossroads" width="9" height="8">
    <set actor="palette" name="background" value="#3d3a34"/>
    <set actor="palette" name="brick" value="#c09a58"/>
    <floor>
      <row>_________</row>
      <row>_________</row>
      <row>____.____</row>
      <row>___...___</row>
      <row>____.____</row>
      <row>_________</row>
      <row>_________</row>
      <row>_________</row>
    </floor>
    <map>
      <row>~~~####~~</row>
      <row>#### @###</row>
      <row>#  $$$  #</row>
      <row># #  $# #</row>
      <row>#       #</row>
      <row>### $####</row>
      <row>~~#  #~~~</row>
      <row>~~####~~~</row>
    </map>
    <run difficulty="1" seed="0" fingerprint="7151411314e9f9a7" moves="l d r l2 d2 r2 u l u2 r d l d2 r3 u2 l2 u l d r3 d2 l4 d2 r u l u l2 u2 r2"/>
  </level>

  <level name="Two Rooms" width="11" height="7">
    <floor>
      <row>___________</row>
      <row>___________</row>
      <row>__.________</row>
      <row>__.._______</row>
      <row>___________</row>
      <row>___________</row>
      <row>___________</row>
    </floor>
    <map>
      <row>#####~~####</row>
      <row>#   ####  #</row>
      <row>#       $ #</row>
      <row>#   $## # #</row>
      <row>##   # $@ #</row>
      <row>~######   #</row>
      <row>~~~~~~#####</row>
    </map>
    <run difficulty="1" seed="0" fingerprint="9ea5cf134739708f" moves="r u2 l6 u l d r7 d3 l2 u2 d r2 u2 l6 d2 r u l u2 l2 d r u r d r4 d2 r2 u2 l6"/>
  </level>

  <level name="Pinwheel" width="9" height="9">
    <set actor="palette" name="background" value="#2f3a55"/>
    <set actor="palette" name="brick" value="#6f86c8"/>
    <floor>
      <row>_________</row>
      <row>_________</row>
      <row>_________</row>
      <row>___._.___</row>
      <row>_________</row>
      <row>___._.___</row>
      <row>_________</row>
      <row>_________</row>
      <row>_________</row>
    </floor>
    <map>
      <row>~~#####~~</row>
      <row>###   #~~</row>
      <row># $ #$###</row>
      <row># # $   #</row>
      <row>#   #$ @#</row>
      <row>#     # #</row>
      <row>### #   #</row>
      <row>~~#   ###</row>
      <row>~~#####~~</row>
    </map>
    <run difficulty="1" seed="0" fingerprint="fa2181fadd323529" moves="l u l d2 l2 u4 r2 d2 u2 l2 d3 l2 u2 r l d2 r2 u r2 u2 l2 d2 u l2 d2 r d r3 u2 l2 d u r2 d r2 u l3 r d2 l2 d2 r2 u d l2 u3 l2 d r u l u2 r2 u r2 d"/>
  </level>

  <level name="The Long Shelf" width="10" height="8">
    <set actor="palette" name="background" value="#40343c"/>
    <set actor="palette" name="brick" value="#a86078"/>
    <floor>
      <row>__________</row>
      <row>__________</row>
      <row>__________</row>
      <row>__....____</row>
      <row>__________</row>
      <row>__________</row>
      <row>__________</row>
      <row>__________</row>
    </floor>
    <map>
      <row>##########</row>
      <row># @#     #</row>
      <row># $  # # #</row>
      <row>##     $ #</row>
      <row>~# ## #  #</row>
      <row>~# $   $##</row>
      <row>~####   #~</row>
      <row>~~~~#####~</row>
    </map>
    <run difficulty="1" seed="0" fingerprint="6b3cbae45a09ff71" moves="l d r2 d l d2 r3 u2 r u2 r2 d2 l5 r2 d3 r2 u2 r u l4 r d2 r d r u2 r u l2 u2 l2 d"/>
  </level>

  <level name="Night Shift" width="11" height="9">
    <set actor="palette" name="background" value="#1e2436"/>
    <set actor="palette" name="brick" value="#55648a"/>
    <floor>
      <row>___________</row>
      <row>___________</row>
      <row>___________</row>
      <row>______..___</row>
      <row>______..___</row>
      <row>______.____</row>
      <row>___________</row>
      <row>___________</row>
      <row>___________</row>
    </floor>
    <map>
      <row>~#####~####</row>
      <row>~#   ###  #</row>
      <row>## #      #</row>
      <row>#   ##  # #</row>
      <row>#   #     #</row>
      <row>## ##  $ ##</row>
      <row>~# $ $$#$#~</row>
      <row>~####  @ #~</row>
      <row>~~~~######~</row>
    </map>
    <run difficulty="1" seed="0" fingerprint="b4863e52b6800f06" moves="l u2 l u r d3 l u r u4 l2 u l2 d5 r3 d r3 u2 l u l2 d r u3 r3 d2 l d3 l2 u3 d3 r2 u3 r u2 l5 u l2 d5 r3 d r u2 d2 r2 u2 l"/>
  </level>
</pack>
