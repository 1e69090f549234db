<?xml version="1.0" encoding="UTF-8"?>
<kit format="1" id="lode-runner" revision="1" name="Lode Runner" difficulties="1" empty="space">
  <description>Take all the gold, dig traps for the guards and climb out at the top.</description>

  <rule id="game" class="game" name="Game">
    <set name="tick-length" value="43"/>
    <set name="fire" value="true"/>
    <set name="status" value="collected/required score"/>
    <set name="collected-label" value="Gold"/>
    <set name="fire-hint" value="Space + left or right digs"/>
  </rule>
  <rule id="session" class="session" name="Lives and order">
    <set name="lives" value="5"/>
    <set name="max-lives" value="100"/>
    <set name="bonus-life" value="0"/>
  </rule>
  <rule id="palette" class="palette" name="Colours">
    <set name="background" value="#12162b"/>
    <set name="brick" value="#b5553c"/>
    <set name="metal" value="#66708c"/>
  </rule>
  <rule id="goal" class="quota" name="Goal">
    <set name="required" value="0"/>
    <set name="counts-first" value="true"/>
  </rule>
  <rule id="platforms" class="platforms" name="Runner and guards"/>

  <actor id="space" class="static" name="Space" group="Ground">
    <symbol char=" "/>
    <set name="free" value="true"/>
  </actor>
  <actor id="brick" class="refilling-wall" name="Brick" group="Ground">
    <symbol char="#"/>
  </actor>
  <actor id="solid" class="static" name="Solid block" group="Ground">
    <symbol char="@"/>
    <set name="blastproof" value="true"/>
  </actor>
  <actor id="ladder" class="static" name="Ladder" group="Ground">
    <symbol char="H"/>
    <set name="climbable" value="true"/>
  </actor>
  <actor id="bar" class="static" name="Bar" group="Ground">
    <symbol char="-"/>
    <set name="hangable" value="true"/>
  </actor>
  <actor id="false-brick" class="static" name="False brick" group="Ground">
    <symbol char="X"/>
    <set name="trapdoor" value="true"/>
    <set name="looks-like" value="brick"/>
  </actor>
  <actor id="hidden-ladder" class="exit" name="Hidden ladder" group="Ground">
    <symbol char="S"/>
    <set name="wins" value="false"/>
    <set name="passable" value="true"/>
    <set name="looks-like" value="space"/>
    <set state="open" name="climbable" value="true"/>
    <set state="open" name="looks-like" value=""/>
  </actor>

  <actor id="runner" class="runner" name="Runner" group="Actors">
    <symbol char="&amp;"/>
  </actor>
  <actor id="guard" class="guard" name="Guard" group="Actors">
    <symbol char="0"/>
  </actor>
  <actor id="gold" class="static" name="Gold" group="Actors">
    <symbol char="$"/>
    <set name="collectible" value="true"/>
    <set name="worth" value="1"/>
    <set name="points" value="250"/>
  </actor>

  <import file="art.xml"/>

  <level name="New level" width="28" height="16">
    <map>
      <row>                      S     </row>
      <row>                      S     </row>
      <row>                      S     </row>
      <row>                      S     </row>
      <row>                      S     </row>
      <row>                      S     </row>
      <row>     $                S     </row>
      <row>   ######H--------    S $   </row>
      <row>         H        ##H######H</row>
      <row>         H          H      H</row>
      <row>         H     $    H   0  H</row>
      <row>    H#######################</row>
      <row>    H                       </row>
      <row>    H                       </row>
      <row>    H    &amp;        $         </row>
      <row>############################</row>
    </map>
  </level>
</kit>
