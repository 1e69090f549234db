<?xml version="1.0" encoding="UTF-8"?>
<pack format="1" kit="boulder-dash" kit-revision="1" name="First Dig">
  <detail name="description">Eight caves to play, take apart and change.</detail>
  <set actor="goal" name="value" value="10"/>
  <set actor="goal" name="extra-value" value="15"/>
  <set actor="clock" name="frame-time" value="150 140 130 120 110"/>

  <level name="Lantern Gallery" width="30" height="18">
    <detail name="description">Dig for diamonds, take the red key from under the firefly’s nose, and leave by the vault.</detail>
    <set actor="palette" name="surround" value="#15111f"/>
    <set actor="palette" name="background" value="#15111f"/>
    <set actor="palette" name="ground" value="#8a5632"/>
    <set actor="palette" name="metal" value="#7c88a6"/>
    <set actor="palette" name="brick" value="#bf6a4e"/>
    <set actor="goal" name="required" value="14"/>
    <set actor="clock" name="time" value="150 135 120 105 90"/>
    <map>
      <row>WWWWWWWWWWWWWWWWWWWWWWWWWWWWWW</row>
      <row>W.....r..,,,,...rr.....r..d..W</row>
      <row>W.P   ...,,d,,.r.dr..........W</row>
      <row>W...   ...,,,.....   Q    .r.W</row>
      <row>W.r...  ...r..d... ...... ...W</row>
      <row>W.dr... .......... .d.1d. .d.W</row>
      <row>W...... ..rr..r... ...... ...W</row>
      <row>Wwwwwww.wwwwww....        .r.W</row>
      <row>W,,,..r...d..w..r............W</row>
      <row>W,d,,........w.rdr..wwwwwwwwwW</row>
      <row>W,,..      ..w......w d    d W</row>
      <row>W..r.  B   .....r...w = dd = W</row>
      <row>W....      .........4   ==   W</row>
      <row>W.d.......r...d.....w       XW</row>
      <row>W....rr.......,,..r.wwwwwwwwwW</row>
      <row>W.r..dd.....r,,,,....r..,,,,,W</row>
      <row>W.......wLLLLLw,,,..d..,,d,,,W</row>
      <row>WWWWWWWWWWWWWWWWWWWWWWWWWWWWWW</row>
    </map>
    <run name="Solution" difficulty="1" seed="0" fingerprint="2759263ef500af52" moves=".22 d4 r d r d2 r3 d3 l5 d5 r d r4 u7 r2 .2 l2 u3 r15 l3 d7 r4 u r3 u r l4 d2 l4 d l2 d l10 L d u3 r14 d r6 R"/>
  </level>

  <level name="Butterfly House" width="28" height="14">
    <detail name="description">A butterfly bursts into nine diamonds when a boulder lands on it.</detail>
    <set actor="palette" name="surround" value="#0f1a1a"/>
    <set actor="palette" name="background" value="#0f1a1a"/>
    <set actor="palette" name="ground" value="#3f7a4c"/>
    <set actor="palette" name="metal" value="#b3a08a"/>
    <set actor="palette" name="brick" value="#d9c48f"/>
    <set actor="goal" name="required" value="14"/>
    <set actor="clock" name="time" value="150 135 120 105 90"/>
    <map>
      <row>WWWWWWWWWWWWWWWWWWWWWWWWWWWW</row>
      <row>W...,,......r......,,,...r.W</row>
      <row>W.P..,..r........r..,..d...W</row>
      <row>W....r......r......r.......W</row>
      <row>W..........................W</row>
      <row>W..ww ww..ww ww..ww ww..r..W</row>
      <row>W..w   w..w   w..w   w.....W</row>
      <row>W..w w w..w w w..w w w..d..W</row>
      <row>W..w w w..w w w..w w w.....W</row>
      <row>W..w  Cw..wb  w..w B w..r..W</row>
      <row>W..wwwww..wwwww..wwwww.....W</row>
      <row>W.r.......,,.........r...X.W</row>
      <row>W,,..d..,,,,,..r..d.....,,,W</row>
      <row>WWWWWWWWWWWWWWWWWWWWWWWWWWWW</row>
    </map>
    <run name="Solution" difficulty="1" seed="0" fingerprint="d38477c35829d1ea" moves=".22 r5 d r d r4 d8 l3 r9 u r4 d r5 u4 r U u2 l u4 d2 l3 .2 l d2 l d l r l L u .11 d .4 d r2 D r d l u3 l u2 l12 r4 d3 D r2 u3 r6 d2 r d2 l d3 r5 R"/>
  </level>

  <level name="The Mill" width="26" height="14">
    <detail name="description">Boulders that fall through the magic wall come out as diamonds, for as long as it turns.</detail>
    <set actor="palette" name="surround" value="#171226"/>
    <set actor="palette" name="background" value="#171226"/>
    <set actor="palette" name="ground" value="#6b4a8f"/>
    <set actor="palette" name="metal" value="#c2946a"/>
    <set actor="palette" name="brick" value="#8f9bb8"/>
    <set actor="goal" name="required" value="7"/>
    <set actor="clock" name="time" value="120 105 95 80 70"/>
    <set actor="magic-wall" name="time" value="30"/>
    <map>
      <row>WWWWWWWWWWWWWWWWWWWWWWWWWW</row>
      <row>W..,,,..w..r..r..w...r...W</row>
      <row>W.P.,...w.rrrrrr.w.d...r.W</row>
      <row>W....r..w.rrrrrr.w.......W</row>
      <row>W.r..................,,..W</row>
      <row>W...d...w        w..,,,r.W</row>
      <row>W.......w        w.......W</row>
      <row>W..r....wMMMMMMMMw..   ..W</row>
      <row>W,,.....w        w.. . ..W</row>
      <row>W,,,.r..w        w..q  ..W</row>
      <row>W.,.....w        w.......W</row>
      <row>W....................r...W</row>
      <row>W..r...,,,,....,,,.....X.W</row>
      <row>WWWWWWWWWWWWWWWWWWWWWWWWWW</row>
    </map>
    <run name="Solution" difficulty="1" seed="0" fingerprint="2e82b4607ad98f1b" moves=".22 d4 r d r16 u d8 l7 u l3 d l5 u6 r3 d6 r6 d r10"/>
  </level>

  <level name="Green Tide" width="28" height="14">
    <detail name="description">Shut the amoeba in and it turns to diamonds. Let it out and it turns to stone.</detail>
    <set actor="palette" name="surround" value="#0d1418"/>
    <set actor="palette" name="background" value="#0d1418"/>
    <set actor="palette" name="ground" value="#7a6a3a"/>
    <set actor="palette" name="metal" value="#6f9ba6"/>
    <set actor="palette" name="brick" value="#a8705c"/>
    <set actor="palette" name="life" value="#58c048"/>
    <set actor="palette" name="liquid" value="#8a5ce0"/>
    <set actor="goal" name="required" value="16"/>
    <set actor="clock" name="time" value="150 135 120 105 90"/>
    <set actor="amoeba" name="threshold" value="60"/>
    <set actor="amoeba" name="slow-time" value="40"/>
    <set actor="amoeba" name="slow-chance" value="0.02"/>
    <set actor="slime" name="predictable" value="false"/>
    <set actor="slime" name="permeability" value="0.03"/>
    <map>
      <row>WWWWWWWWWWWWWWWWWWWWWWWWWWWW</row>
      <row>W..r....,,,..r.....d..r..,,W</row>
      <row>W.P...r..,,......r.......,,W</row>
      <row>W...........wwwwwwwww..r...W</row>
      <row>W.d..r......w..aaa..w......W</row>
      <row>W.......r    ..aaaa.w..d...W</row>
      <row>W..r...wwwwww.aaaaa.w....r.W</row>
      <row>W...........w..aaa..w.,,...W</row>
      <row>W.rr.r.d....wwwwwwwww,,,,..W</row>
      <row>W.ddrdr..r.......r.........W</row>
      <row>Wssssssww.....r.....   O ..W</row>
      <row>W       w..d......r. ... ..W</row>
      <row>W       ....,,,.....     .XW</row>
      <row>WWWWWWWWWWWWWWWWWWWWWWWWWWWW</row>
    </map>
    <run name="Solution" difficulty="1" seed="0" fingerprint="6adb38cad5a60195" moves=".22 d8 r6 d3 l u l2 d l2 r u5 r d r2 d2 r5 d3 D .3 d2 l4 u l2 d u r2 d r14 u10 l2 u l5 d l3 d3 r3 u r l2 d l5 r4 l2 u3 r u r9 d r d2 r d6 l2 u7 .3 u2 l15 d l d3 r d4 r4 d4 l3 u l8 d u r5 d r3 u l u r u3 l4 u3 r9 d u l2 d3 r3 u2 l5 u4 r7 d r3 d10 r5"/>
  </level>

  <level name="Three Locks" width="29" height="14">
    <detail name="description">Each key opens one door of its colour. The teleporters are a short way home.</detail>
    <set actor="palette" name="surround" value="#101828"/>
    <set actor="palette" name="background" value="#101828"/>
    <set actor="palette" name="ground" value="#4a6c96"/>
    <set actor="palette" name="metal" value="#c9a55a"/>
    <set actor="palette" name="brick" value="#d8dde8"/>
    <set actor="goal" name="required" value="12"/>
    <set actor="clock" name="time" value="150 135 120 105 90"/>
    <map>
      <row>WWWWWWWWWWWWWWWWWWWWWWWWWWWWW</row>
      <row>W....r...=..r.d.r..=   Q    W</row>
      <row>W.P....d.=.........= ...... W</row>
      <row>W...r....4....r....5 .d..d. W</row>
      <row>W.,,...r.=.d.....d.= ..3... W</row>
      <row>W,,1,....=..r.2.r..= .d..d. W</row>
      <row>W.,,..T..=.........= ...... W</row>
      <row>W.d......=,,,..,,,,=    ....W</row>
      <row>W=6=====================.T..W</row>
      <row>W...r..d..r....r...d..r=====W</row>
      <row>W.........      ..........r.W</row>
      <row>W.d..r.... .dd. ..r..,,.....W</row>
      <row>W,,....r..   q  ....,,,,..X.W</row>
      <row>WWWWWWWWWWWWWWWWWWWWWWWWWWWWW</row>
    </map>
    <run name="Solution" difficulty="1" seed="0" fingerprint="5344f11890c153fc" moves=".22 d7 r4 d l3 d4 u2 r7 l5 r4 d2 l d .2 r2 u4 r5 u r5 d r4 D l3 .2 l u l2 d l5 d2 l3 d l d l2 d4 U d4 D d8 u3 r3 u r5 d r7 u r5 d5 .5 d l4 u U l5 u3 l2 d4 l r u4 r12 d r3 d l u d r3 u2 r d5 l3 d l d3 r4 d r5 d r8 u3 r2 d r4 d r d"/>
  </level>

  <level name="Old Workings" width="34" height="19">
    <detail name="description">This cave is made of shapes, and each difficulty digs another maze.</detail>
    <set actor="palette" name="surround" value="#1a1210"/>
    <set actor="palette" name="background" value="#1a1210"/>
    <set actor="palette" name="ground" value="#9a4a32"/>
    <set actor="palette" name="metal" value="#9aa0a8"/>
    <set actor="palette" name="brick" value="#7f8c6a"/>
    <set actor="goal" name="required" value="12"/>
    <set actor="clock" name="time" value="180 160 140 125 105"/>
    <shapes>
      <maze x1="1" y1="1" x2="32" y2="17" path-width="2" seeds="7 12 23 34 45" actor="wall" path="dirt" type="braid"/>
      <raster x1="4" y1="2" x2="31" y2="17" step-x="6" step-y="6" actor="diamond"/>
      <raster x1="8" y1="5" x2="31" y2="15" step-x="6" step-y="3" actor="boulder"/>
      <filled-rectangle x1="12" y1="6" x2="21" y2="12" actor="flat-wall" inside="space"/>
      <line x1="15" y1="11" x2="18" y2="11" actor="diamond"/>
      <point x="12" y="10" actor="dirt"/>
      <point x="21" y="10" actor="dirt"/>
      <point x="16" y="7" actor="firefly:left"/>
      <point x="1" y="1" actor="start"/>
      <point x="32" y="17" actor="exit"/>
    </shapes>
    <run name="Solution" difficulty="1" seed="0" fingerprint="e87bb5cfe68b77d2" moves=".22 d4 r6 d5 r l d3 r6 d r4 u r5 d3 r3 u8 l3 u3 r d2 r2 d9 l2 u3 l15 u l u7 l2 d12 l3 d2 r14 u3 l6 d l u l2 d3 l5 u2 r2 u6 r u6 r5 l2 d2 l d6 r2 d r2 u r12 d3 r2 u3 r3 u7 U r d r3 d13"/>
  </level>

  <level name="The Foundry" width="30" height="15">
    <detail name="description">The belts carry the ore to the furnace. Save what you can.</detail>
    <set actor="palette" name="surround" value="#1c0f12"/>
    <set actor="palette" name="background" value="#1c0f12"/>
    <set actor="palette" name="ground" value="#5e5560"/>
    <set actor="palette" name="metal" value="#b0764a"/>
    <set actor="palette" name="brick" value="#8e3f3a"/>
    <set actor="goal" name="required" value="10"/>
    <set actor="clock" name="time" value="120 105 95 80 70"/>
    <map>
      <row>WWWWWWWWWWWWWWWWWWWWWWWWWWWWWW</row>
      <row>W.P...r...W.r.d.r.r.W..r...d.W</row>
      <row>W......d..W.d.d.d.d.W....r...W</row>
      <row>W.r..........................W</row>
      <row>W....,,...W            ..d...W</row>
      <row>W.d.,,,r..W))))))))))  ....r.W</row>
      <row>W.........W            ..,,..W</row>
      <row>W..r...N..W  ((((((((((.,,,,.W</row>
      <row>W.........W            ...r..W</row>
      <row>W=====.===W)))))))     ......W</row>
      <row>W..r......W            ===.==W</row>
      <row>W.d...r.d.W            W....rW</row>
      <row>W...,,....WWLLLLLLLLLLWW.d...W</row>
      <row>W.,,,,,.@.WWWLLLLLLLLWWW...X.W</row>
      <row>WWWWWWWWWWWWWWWWWWWWWWWWWWWWWW</row>
    </map>
    <run name="Solution" difficulty="1" seed="0" fingerprint="6bd8f2fb31bc3e60" moves=".22 R r3 d3 l d r4 u r3 u r3 u r2 u r d r3 l13 d l5 d7 r2 d u l4 d l2 r3 u r3 u2 r3 u5 r2 d r14 d5 r d4 r"/>
  </level>

  <level name="Geode" width="36" height="20">
    <detail name="description">Shapes again: one half is drawn, and the other is its mirror image.</detail>
    <set actor="palette" name="surround" value="#140e22"/>
    <set actor="palette" name="background" value="#140e22"/>
    <set actor="palette" name="ground" value="#3d7f88"/>
    <set actor="palette" name="metal" value="#9a86c8"/>
    <set actor="palette" name="brick" value="#e08ab0"/>
    <set actor="goal" name="required" value="24"/>
    <set actor="clock" name="time" value="180 160 140 125 105"/>
    <shapes>
      <random-fill x1="1" y1="1" x2="17" y2="18" seeds="3 4 5 6 7" actor="dirt" scatter-1="boulder" threshold-1="34" scatter-2="diamond" threshold-2="7"/>
      <line x1="17" y1="3" x2="11" y2="9" actor="wall"/>
      <line x1="11" y1="10" x2="17" y2="16" actor="wall"/>
      <line x1="17" y1="3" x2="17" y2="16" actor="wall"/>
      <boundary-fill x="15" y="9" actor="dirt-2" boundary="wall"/>
      <line x1="17" y1="4" x2="17" y2="15" actor="dirt-2"/>
      <line x1="17" y1="6" x2="14" y2="9" actor="diamond"/>
      <line x1="14" y1="10" x2="17" y2="13" actor="diamond"/>
      <line x1="11" y1="9" x2="11" y2="10" actor="dirt-2"/>
      <filled-rectangle x1="2" y1="11" x2="8" y2="17" actor="dirt" inside="space"/>
      <filled-rectangle x1="4" y1="13" x2="6" y2="15" actor="dirt" inside="diamond"/>
      <point x="3" y="12" actor="dragonfly:down"/>
      <copy x1="1" y1="1" x2="17" y2="18" to-x="18" to-y="1" mirror="true"/>
      <point x="2" y="1" actor="start"/>
      <point x="33" y="1" actor="exit"/>
    </shapes>
    <run name="Solution" difficulty="1" seed="0" fingerprint="19bf68e44a13644b" moves=".22 d10 r2 d r10 u2 r2 u2 r u r d6 l8 d2 r2 d r d r d2 r2 d r3 u r2 u2 r u r u r2 u2 r l14 r4 d4 R d r4 u7 d r d3 u r2 d l d l d l d l u8 l3 d2 r3 d r6 u2 l u l u l u3 l7 d l u2 r11 d6 r3 u5 r u r5"/>
  </level>
</pack>
