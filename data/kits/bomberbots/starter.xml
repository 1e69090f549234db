<?xml version="1.0" encoding="UTF-8"?>
<pack format="1" kit="bomberbots" kit-revision="1" name="Scrapyard">
  <detail name="description">Six arenas; the last is for two players on one keyboard.</detail>

  <level name="Boot camp" width="13" height="9">
    <detail name="description">Lay a bomb with fire and get round a corner. The exit opens when both drones are gone.</detail>
    <set actor="clock" name="time" value="120"/>
    <map>
      <row>#############</row>
      <row>#1  +   +   #</row>
      <row># # #R# # # #</row>
      <row>#   +     d #</row>
      <row>#+#B# # #+# #</row>
      <row>#     +     #</row>
      <row># # # # #+# #</row>
      <row>#  d    +  X#</row>
      <row>#############</row>
    </map>
    <run difficulty="1" seed="0" fingerprint="a37bdbf0184aca6f" moves=".10 r3 F43 d190 u10 r18 d40 F28 l22 r20 d15 l18 d4 .7 F d12 r9 u11 r20 d8"/>
  </level>

  <level name="Stockroom" width="15" height="11">
    <detail name="description">Crates hide longer flames, more bombs and more speed. One hides the exit.</detail>
    <set actor="palette" name="ground" value="#4a5f86"/>
    <map>
      <row>###############</row>
      <row>#1  +R+  + +  #</row>
      <row># #+#+# #+# # #</row>
      <row># B+  +  d  + #</row>
      <row>#+# #+#+# #+#+#</row>
      <row>#+S+   E+   R #</row>
      <row># #+# #+#+# # #</row>
      <row># d  +  B  + +#</row>
      <row># #+#+# # #+# #</row>
      <row>#  + +?+   d  #</row>
      <row>###############</row>
    </map>
    <run difficulty="1" seed="0" fingerprint="cc4988ab9ba75f1c" moves="d83 F9 l4 u29 r29 F l21 d14 r4 l13 F22 r10 u27 d12 r27 .11 l5 .5 r3 .20 F3 d8 r62 u10 d5 l16 r45 F8 l159 d17 r68 F l103 d4 r40 u3 F30 r44 F u28 l61 u28 F r10 F3 d42 u14 r5 F7 r10 d20 u F3 u19 r8 .5 l14 r6 d25 F u5 r8"/>
  </level>

  <level name="Powder room" width="17" height="9">
    <detail name="description">One bomb sets off every keg in reach. Stand well back.</detail>
    <set actor="palette" name="ground" value="#7a5a48"/>
    <map>
      <row>#################</row>
      <row>#1   +  k  k  k #</row>
      <row># # #+## ## ## ##</row>
      <row>#   + ##d##d##d##</row>
      <row># #R#############</row>
      <row>#    +  k  k    #</row>
      <row># #B#+## ## ### #</row>
      <row>#  d+ ##d##d##X #</row>
      <row>#################</row>
    </map>
    <run difficulty="1" seed="0" fingerprint="d929fe0fc438ca40" moves="d18 F35 r18 F2 l18 u20 r8 u2 F l8 d17 .2 r26 F l23 u20 r23 F l23 d20 r70 d10 l3"/>
  </level>

  <level name="The hunt" width="15" height="11">
    <detail name="description">Hunters come for you once they see you. Leave a bomb in their way.</detail>
    <set actor="palette" name="ground" value="#6a4660"/>
    <map>
      <row>###############</row>
      <row>#     +   +  h#</row>
      <row># # # #+# # # #</row>
      <row>#  +  R B  +  #</row>
      <row># #+#     #+# #</row>
      <row>#X +   1   +  #</row>
      <row># #+#     #+# #</row>
      <row>#  +  S +  +  #</row>
      <row># # # #+# # # #</row>
      <row>#h    +   +  d#</row>
      <row>###############</row>
    </map>
    <run difficulty="1" seed="0" fingerprint="4ff052782ce18fd8" moves="d6 u19 F3 r28 d42 F u9 d22 r10 u5 l2 F39 l45 F r31 u48 l21 r7 u44 r3 .23 F20 d31 r52 l8 r l12 .47 d r2 u98 d10 F3 u11 l23 d15"/>
  </level>

  <level name="Dead ends" width="15" height="11">
    <detail name="description">Dodgers run from bombs. Shut one in a passage that has no way out.</detail>
    <set actor="palette" name="ground" value="#3f6f7a"/>
    <map>
      <row>###############</row>
      <row>#1 r  +     +w#</row>
      <row># #b# ### # # #</row>
      <row>#     +w  #   #</row>
      <row>#+### ##### ###</row>
      <row># w # +       #</row>
      <row>##### # #+# # #</row>
      <row>#  R+   +  d  #</row>
      <row># # # ### # #+#</row>
      <row>#   B   +   +X#</row>
      <row>###############</row>
    </map>
    <run difficulty="1" seed="0" fingerprint="f8c0c04fe9a35688" moves="d20 F u6 F2 r31 u2 l2 r19 u13 F r39 d69 r5 .10 F9 u5 l12 u4 r30 d3 F l24 r13 u100 l d6 l3 F l42 u62 l2 F8 d9 r22 d8 u17 d6 l36 r9 F u17 r F r45 F l d29 l10 d24 l4 F r33 u12 l20 d8 u2 F7 r21 .13 F d13 F l23 u18 r23 u3 F u30 r13 u3 F44 l16 F d14 u3 l9 r12 .7 r5 d9 F r20 l10 d14 r8"/>
  </level>

  <level name="Double act" width="17" height="11">
    <detail name="description">Two players share the keyboard, and each other’s flames. One reaching the exit is enough.</detail>
    <set actor="palette" name="ground" value="#55703c"/>
    <map>
      <row>#################</row>
      <row>#1  +R+   +R+  2#</row>
      <row># #+# #+#+# #+# #</row>
      <row># B+ d +++ d +B #</row>
      <row>#+# # # # # # #+#</row>
      <row>#  +  + X +  +  #</row>
      <row># # #+# # #+# # #</row>
      <row># +S+   h   +S+ #</row>
      <row>#+# #+# # #+# #+#</row>
      <row>#?+    + +    +?#</row>
      <row>#################</row>
    </map>
    <run difficulty="1" seed="0" fingerprint="38e3e05207c6c847" moves="l+r17 d+l15 F+r u+d42 r+l66 l+d4 .+u r+r8 F+r u+r30 l14 d85 l+r7 F u+u161 u+d4 r+u2 r+r14 F+l r+u28 l208 l+r d+d24 d7 F+l l29 u+l14 F .+r17 d+l u9 r30 F30 l+d4 d+d12 r10 F+l3 l+l2 d+l78 u+r47 r+d35 d+r21 l+r23 u+r11 r+l11 r+u3 l+d5 r+l10 F+r u+l37 l69 d11 r+r17 r+l19 F+d5 l+r31 d+d8 u+u r+l9 d10 r+u3 .+d16 F+d2 r44 u+d81 d+l28 d+u5 d+d2 F+F u9 r+u8 l+r13 r+l19 u+r10 d+d2 u+d2 l6 r+u7 F+l d+l51 r+r2 d u+u9 l+d40 u+u18 r+r6 l+r9 r2 d5 F+d d+d17 .3 r21 l+l10 u+l10 l+l3"/>
  </level>
</pack>
