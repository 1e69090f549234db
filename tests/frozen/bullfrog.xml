<?xml version="1.0" encoding="UTF-8"?>
<pack format="1" kit="bullfrog" kit-revision="1" name="Supper time">
  <detail name="description">Six ponds, from a quiet lawn to a wasps’ nest.</detail>

  <level name="Lazy lawn" width="20" height="12">
    <detail name="description">Touch a bug to eat it. Eat them all before the time runs out.</detail>
    <set actor="clock" name="time" value="45"/>
    <map>
      <row>####################</row>
      <row>###    ,      g  ###</row>
      <row>#   g      o       #</row>
      <row>#       ,  oo    b #</row>
      <row>#  o               #</row>
      <row>#        F     ,   #</row>
      <row># ,            g   #</row>
      <row>#    b    ~~~      #</row>
      <row>#        ~~~~~!  o #</row>
      <row>#  g    !~~~~~~    #</row>
      <row>##    ,   ~~~~    ##</row>
      <row>####################</row>
    </map>
    <run difficulty="1" seed="0" fingerprint="8fea28c214d8bd6c" moves="l13 r34 ur16 l16 dl53"/>
  </level>

  <level name="Lily lake" width="20" height="14">
    <detail name="description">Bugs fly over water, but a full frog keeps to the lily pads.</detail>
    <map>
      <row>####################</row>
      <row>#F  ,  ~~~~~~!~  g #</row>
      <row># f   ~~~~~~~~~~   #</row>
      <row>#   ============   #</row>
      <row>#  ~~~~=~~~~=~~~~ ,#</row>
      <row># !~~~~=~~~~=~~~~ g#</row>
      <row>#g~~~~~=~~~~=~~~~! #</row>
      <row># ~~~~  g , f~~~~  #</row>
      <row># ====  b o   ==== #</row>
      <row># ~~~~~  ,  ~~~~~~ #</row>
      <row>#  ~~~~~=~~~~~~~~  #</row>
      <row>#b  !~~~=~~~~~~  b #</row>
      <row>#  ,             o #</row>
      <row>####################</row>
    </map>
    <run difficulty="1" seed="0" fingerprint="d6186cc092da8074" moves="u11 dr23 d209 l16 d35 r58 ur8 d2 dl8 l20"/>
  </level>

  <level name="Butterfly garden" width="20" height="13">
    <detail name="description">Butterflies flee from you. Drive them into a corner.</detail>
    <set actor="palette" name="ground" value="#9cbc62"/>
    <map>
      <row>####################</row>
      <row># ,    ,  ##  ,  y #</row>
      <row>#  y      ##       #</row>
      <row>#    ##        ##, #</row>
      <row># ,  ##   ,    ##  #</row>
      <row>#        ~~        #</row>
      <row>###   , ~!~~  F  ###</row>
      <row>#        ~~        #</row>
      <row>#  , ##     ,  ##  #</row>
      <row>#    ##        ##  #</row>
      <row># y       ##     y,#</row>
      <row>#   ,     ##  ,    #</row>
      <row>####################</row>
    </map>
    <run difficulty="1" seed="0" fingerprint="672191a0a72dbd9f" moves="l3 dr24 u9 l10 ur3 ul13 dl ul27 d6 r23 l23 dl21 ul6"/>
  </level>

  <level name="Hatching day" width="20" height="12">
    <detail name="description">Three nests keep the gnats coming. Each mosquito bite costs five seconds.</detail>
    <set actor="nest" name="count" value="6"/>
    <set actor="nest" name="interval" value="50"/>
    <set actor="palette" name="ground" value="#b0a45c"/>
    <map>
      <row>####################</row>
      <row>#   o       !~~~~~~#</row>
      <row># N      ,  m ~~~~~#</row>
      <row>#      o       ~~~!#</row>
      <row>#  ,   oo   N   ~~~#</row>
      <row>#                  #</row>
      <row>#~~       F     ,  #</row>
      <row>#~~~!              #</row>
      <row>#~~~~    ,    oo   #</row>
      <row>#~~~~~ m      o  N #</row>
      <row>#~~~~~~!           #</row>
      <row>####################</row>
    </map>
    <run difficulty="1" seed="0" fingerprint="7faf2fc50058436c" moves="l63 r13 dr21 u31 r6 u68 r28 dr22 l33 r76 dr4 d dl37 dr14 l2 ul47 l9"/>
  </level>

  <level name="Rock maze" width="20" height="13">
    <detail name="description">Ladybirds hide among the rocks, and the clock is short.</detail>
    <set actor="clock" name="time" value="40"/>
    <set actor="palette" name="ground" value="#86a874"/>
    <map>
      <row>oooooooooooooooooooo</row>
      <row>oF    o  b   o    bo</row>
      <row>o ,   o      o     o</row>
      <row>o  o  o  oo  o  o  o</row>
      <row>o  o      o     o ,o</row>
      <row>o  o   ,  o  f  o  o</row>
      <row>o  ooooo  oooo  o  o</row>
      <row>o  b   o     ,     o</row>
      <row>o      o           o</row>
      <row>oooo   ooo~~=~ooo  o</row>
      <row>o b       ~~=~  b  o</row>
      <row>o    ,  g ~~=~     o</row>
      <row>oooooooooooooooooooo</row>
    </map>
    <run difficulty="1" seed="0" fingerprint="a8a9b54ca9b6b53f" moves=".168 dr67 ur36 ul6 dr6 ur5 d15 l4 d23 ur4 l25 u13 ul35 l8 dr35 r3 dr15"/>
  </level>

  <level name="Wasp island" width="20" height="14">
    <detail name="description">A wasp’s sting ends your supper. They are slow to turn, so keep moving.</detail>
    <set actor="clock" name="time" value="75"/>
    <set actor="nest" name="releases" value="fly"/>
    <set actor="nest" name="count" value="4"/>
    <set actor="nest" name="interval" value="70"/>
    <set actor="palette" name="ground" value="#94a058"/>
    <set actor="palette" name="liquid" value="#2c5a94"/>
    <map>
      <row>####################</row>
      <row>#F   ,      g    , #</row>
      <row>#   ~~~~~==~~~~!   #</row>
      <row>#  ~~~~~~==~~~~~~  #</row>
      <row># !~~~   ,   ~~~~ y#</row>
      <row># ~~~  N   w  ~~~  #</row>
      <row># ===    o    ===  #</row>
      <row># ===  b    N ===  #</row>
      <row># ~~~   w   , ~~~  #</row>
      <row># ~~~~       ~~~~! #</row>
      <row>#  ~~~~~~==~~~~~~  #</row>
      <row>#g  ~!~~~==~~~~~ m #</row>
      <row>#     ,       o    #</row>
      <row>####################</row>
    </map>
    <run difficulty="1" seed="0" fingerprint="b95432adb20cdedb" moves="r3 ul5 d25 r23 dl17 dr24 ul5 dr19 .10 ur11 ul18 .71 u3 ur35 r ul11 l4 dl16 l10 dr39 l4 u68 dr14 u73 dl7 l30 r12 dl15 r24 dr d2 u6 r20"/>
  </level>
</pack>
