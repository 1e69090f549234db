<?xml version="1.0" encoding="UTF-8"?>
<pack format="1" kit="boulder-dash" name="First Dig">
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
      <maze x1="1" y1="1" x2="32" y2="17" wall-width="1" path-width="2" seeds="7 12 23 34 45" actor="wall" path="dirt" type="braid"/>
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
      <row>W.P...r...W.d.r.d.r.W..r...d.W</row>
      <row>W......d..W.r.d.r.d.W....r...W</row>
      <row>W.r..........................W</row>
      <row>W....,,...W            ..d...W</row>
      <row>W.d.,,,r..W))))))))))  ....r.W</row>
      <row>W.........W            ..,,..W</row>
      <row>W..r...N..W  ((((((((((.,,,,.W</row>
      <row>W.........W            ...r..W</row>
      <row>W=====.===W)))))))     ......W</row>
      <row>W..r......W            ===.==W</row>
      <row>W.d...r.d.W            W..r..W</row>
      <row>W...,,....WWLLLLLLLLLLWW.d...W</row>
      <row>W.,,,,,.@.WWWLLLLLLLLWWW...X.W</row>
      <row>WWWWWWWWWWWWWWWWWWWWWWWWWWWWWW</row>
    </map>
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
  </level>
</pack>
