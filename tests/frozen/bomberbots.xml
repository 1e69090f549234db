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
    <run difficulty="1" seed="0" fingerprint="4ff052782ce18fd8" moves="u57 F3 d13 r2 l9 r26 l20 r7 F33 d51 l30 F r49 F16 l29 r34 F2 r7 l8 d10 u33 r5 F34 l3 d8 r14 l6 r F d10 l3 d2 r7 F6 r9 u24 l8 d8 l12 d16 l28 u7"/>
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
    <run difficulty="1" seed="0" fingerprint="f8c0c04fe9a35688" moves="d3 l9 F4 l21 r29 F d29 l18 u7 l7 F32 d23 .3 F2 d31 l3 u8 r31 d F23 l14 d10 l8 F31 l12 u10 r10 F .26 r20 u29 l9 u5 r14 l9 F u6 l16 d30 l2 d11 F u10 r30 F19 u12 r32 d11 l8 F d7 r5 d15 u5 F2 r26 F l13 d11 F l22 r d9 F r9 u9 d9 r18"/>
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
    <run difficulty="1" seed="0" fingerprint="38e3e05207c6c847" moves="u+u110 d10 F+u22 u+r18 r10 u+u l+u16 r6 F+r21 .+l17 l6 d26 u+r u+l F+l29 r+l6 u6 u+u9 d2 l+u5 d+l38 u5 l+r45 F+l l6 u+u74 r+l34 F+l r+r21 l144 F+u4 l+r21 d+d11 r+u57 .2 l+l6 u57 r+d20 d70 F+r u+u28 r+d2 F u22 l+r363 l+l16 .+l15 l+u8 r+r39 l+r F4 l+r25 d113 r+r37 F+r .25 l+r20 . u+u7 u+r10 u3 F+l l+u5 d+l4 l+d6 u+u8 r2 d+d20 r+r13"/>
  </level>
</pack>
