<?xml version="1.0" encoding="UTF-8"?>
<pack format="1" kit="robbo" kit-revision="1" name="Small Planets">
  <detail name="description">Six planets, each with something new to learn.</detail>

  <level name="First Landing" width="16" height="12">
    <detail name="description">Push boxes aside, gather the screws, and shoot your way to the capsule.</detail>
    <set actor="palette" name="background" value="#1d3040"/>
    <map>
      <row>OOOOOOOOOOOOOOOO</row>
      <row>O...O..T.O.....O</row>
      <row>O.R.#....D..T..O</row>
      <row>O...O.#..O.OOO.O</row>
      <row>O.T.O#%#.O.O!O.O</row>
      <row>O...OOOOOO.OHO.O</row>
      <row>OO#OO....O.....O</row>
      <row>O...O.'..OOOOO.O</row>
      <row>O#....OO.H.T.O.O</row>
      <row>O.##O..T.H...H.O</row>
      <row>OT..O....O.T.O.O</row>
      <row>OOOOOOOOOOOOOOOO</row>
    </map>
    <run difficulty="1" seed="0" fingerprint="ef9909d708fac9bf" moves="r3 u r2 d2 l u l3 d2 l d3 r d2 l d l r u4 d r d r2 d r3 u2 l2 r2 d2 l R u l2 r5 u r2 d R d l u r3 u7 l2 r2 d4 l2 U4 u2"/>
  </level>

  <level name="Bear Walk" width="18" height="16">
    <detail name="description">Bears keep a paw on the wall, so the middle of a room is safe. Birds never leave their line.</detail>
    <set actor="palette" name="background" value="#17301f"/>
    <set actor="palette" name="surround" value="#08140c"/>
    <set actor="palette" name="life" value="#55a850"/>
    <set actor="palette" name="ground" value="#a07a3c"/>
    <legend>
      <key code="v" piece="bird:down"/>
      <key code="u" piece="bird:up"/>
    </legend>
    <map>
      <row>oooooooooooooooooo</row>
      <row>oR.oT....@......To</row>
      <row>o..o.............o</row>
      <row>o..#.....T.......o</row>
      <row>o..o.............o</row>
      <row>o.To%.........*.To</row>
      <row>oooooooooDoooooooo</row>
      <row>o..v..u.....v...To</row>
      <row>o...o...o.o...o..o</row>
      <row>oT...............o</row>
      <row>o...o...o.o...o..o</row>
      <row>o...........T....o</row>
      <row>oooooooooooooooo.o</row>
      <row>------------o!...o</row>
      <row>------------o..o.o</row>
      <row>------------oooooo</row>
    </map>
    <run difficulty="1" seed="0" fingerprint="a6b562e5b463a92f:h2f3h2f5ehb2Bb2ef5d9De17h2d2hHb2f2hf5h3dfb2f6Fb3Bed7h10f2Fef4eb3Beded5e3d9hHb2f7e2fb6h6f7h6d3" moves="d2 r3 d2 r5 d2 u6 r5 l11 D .7 D .7 d2 l2 d2 u2 r2 d r5 d3 l r u2 r7 u4 U l7 d10 r3 . r5 u4 . l . l5 .3 l9 d2 u2 r7 .2 r u6 d6 r7 d6 l3"/>
  </level>

  <level name="Powder Store" width="18" height="13">
    <detail name="description">There is no ammunition here, but a sliding box hits as hard as a shot. Stand well back.</detail>
    <set actor="palette" name="background" value="#33201c"/>
    <set actor="palette" name="surround" value="#140b09"/>
    <set actor="palette" name="brick" value="#b8623f"/>
    <map>
      <row>qqqqqqqqqqqqqqqqqq</row>
      <row>q....q...........q</row>
      <row>q.R..q.T.qqqq.~..q</row>
      <row>q.~......bDT%q...q</row>
      <row>q....q.T.qqqqq...q</row>
      <row>qq.qqq.......b...q</row>
      <row>q..T.qqqqqqq.....q</row>
      <row>q....q.T.T.qqq#qqq</row>
      <row>q.##.D.....q.###.q</row>
      <row>q..T.q.T.T.qT...Tq</row>
      <row>qqqqqqqq.qqq..!..q</row>
      <row>-------qTq-qqqqqqq</row>
      <row>-------qqq--------</row>
    </map>
    <run difficulty="1" seed="0" fingerprint="03fe66d297490253" moves="l d r u5 r2 d2 r8 l8 d l2 d3 r2 d2 l u r4 u r d2 r d2 u2 r u l5 u l d2 l2 u r l u2 r u3 r4 u2 r9 d5 l3 u r2 u r d r d l u5 l d u4 r2 d r l d3 l d3 r d r d l2 u2 l d l r u r u6 l u l6 d3 u l3 d l2 d2 r2 d2 r2 u r3 d l5 u2 l2 u3 r6 d2 r6 d5 l"/>
  </level>

  <level name="Relay" width="18" height="12">
    <detail name="description">A teleport lets you out the way you were heading, so it matters which side you enter from.</detail>
    <set actor="palette" name="background" value="#241c44"/>
    <set actor="palette" name="surround" value="#0c0a1c"/>
    <set actor="palette" name="liquid" value="#6a6ae0"/>
    <legend>
      <key code="v" piece="bird:down"/>
      <key code="1" piece="teleport{group=1,number=0}"/>
      <key code="2" piece="teleport{group=1,number=1}"/>
      <key code="3" piece="teleport{group=1,number=2}"/>
      <key code="4" piece="teleport{group=2,number=0}"/>
      <key code="5" piece="teleport{group=2,number=1}"/>
      <key code="6" piece="teleport{group=3,number=0}"/>
    </legend>
    <map>
      <row>SSSSSSS---SSSSSSSS</row>
      <row>S.....S---S.T.S.%S</row>
      <row>S.R.1.S---S...2..S</row>
      <row>S...T.S---S...S.TS</row>
      <row>SSSSSSS---SSSSSSSS</row>
      <row>------------------</row>
      <row>SSSSSSSSS--SSSSSSS</row>
      <row>S..v..S.S--S..ST.S</row>
      <row>S.3...D4S--S5.6..S</row>
      <row>S.....S.S--S..S.!S</row>
      <row>ST...TSTS--STSSSSS</row>
      <row>SSSSSSSSS--SSS----</row>
    </map>
    <run difficulty="1" seed="0" fingerprint="86477306385f0d92" moves="r d r u6 r d2 u l2 u4 r u4 l u5 l r d r u4 l u3 d3 r4 u2 r3 u4 d l d u r u2 l d u4 d u6 r d r u5 r d2"/>
  </level>

  <level name="Crossfire" width="18" height="13">
    <detail name="description">Guns fire without warning. A box makes a good shield, and a bomb silences a gun for good.</detail>
    <set actor="palette" name="background" value="#20262c"/>
    <set actor="palette" name="surround" value="#0a0d10"/>
    <set actor="palette" name="metal" value="#7f9aa0"/>
    <legend>
      <key code="6" piece="gun:down{rotates=true}"/>
      <key code="4" piece="gun:up{travels=true}"/>
      <key code="1" piece="laser-gun:down"/>
      <key code="5" piece="laser-gun:left"/>
    </legend>
    <map>
      <row>aaaaaa1aaa1aaaaaaa</row>
      <row>a...a............a</row>
      <row>a.R..#...#....T..a</row>
      <row>a.'.a..T...T.....a</row>
      <row>aaaaaaaaaaaaaa.aaa</row>
      <row>}..T......T......a</row>
      <row>aaaaa.#..aaaaaa..a</row>
      <row>a%T.a..b.a.....T.a</row>
      <row>a...H....a.#.....5</row>
      <row>aaaaa.T..a.......a</row>
      <row>a!.TD....a.T.6.T.a</row>
      <row>a...a.4..a.......a</row>
      <row>aaaaaaaaaaaaaaaaaa</row>
    </map>
    <run difficulty="1" seed="0" fingerprint="6c2a07d7928ec2d3" moves="d L r3 L u r2 d r5 u r d u r3 d2 r d l6 d3 L U3 u4 d u4 d3 l4 u4 l u l u3 l r2 d r3 d u4 r9 d5 u l3 d l u2 r u r3 u2 l12 r2 d5 l5"/>
  </level>

  <level name="Lodestone" width="18" height="16">
    <detail name="description">A magnet cannot see past a box. Shoot a wide gap in the lava, and cross when it comes round.</detail>
    <set actor="palette" name="background" value="#3a1c24"/>
    <set actor="palette" name="surround" value="#16080c"/>
    <set actor="palette" name="liquid" value="#7a5560"/>
    <set actor="palette" name="ground" value="#b08858"/>
    <legend>
      <key code="1" piece="magnet:down"/>
      <key code="3" piece="magnet:up"/>
    </legend>
    <map>
      <row>PPPPPP1PPPPPPPPPPP</row>
      <row>P...........P.T..P</row>
      <row>P.R.#.......P....P</row>
      <row>P.......#......#.P</row>
      <row>P.'.T...T...PPP..P</row>
      <row>PPPPPPPPPP3PPPP.TP</row>
      <row>P.T.....T...#....P</row>
      <row>P................P</row>
      <row>PPPPP=======PPPPPP</row>
      <row>P................P</row>
      <row>P.T..#.......#.T.P</row>
      <row>PPPPP.PP.PPPPPPPPP</row>
      <row>M........T.......P</row>
      <row>PPPPP......PP.T.!P</row>
      <row>----P.T....PPPPPPP</row>
      <row>----PPPPPPPP------</row>
    </map>
    <run difficulty="1" seed="0" fingerprint="195c49cf98cff6b7" moves="d2 u R U2 r2 R d r3 u r d u r u r2 d r2 u2 r3 d6 l5 u l3 r U R l2 D l5 r5 u l r u D u d l2 d4 u l3 r6 d2 r d2 l3 u2 r2 u3 r7 d l7 d2 r6 d r2"/>
  </level>
</pack>
