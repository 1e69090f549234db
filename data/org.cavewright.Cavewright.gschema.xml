<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="cavewright">
  <!-- The values are those of AdwColorScheme. -->
  <enum id="org.cavewright.Cavewright.Style">
    <value nick="system" value="0"/>
    <value nick="light" value="1"/>
    <value nick="dark" value="4"/>
  </enum>
  <schema id="org.cavewright.Cavewright" path="/org/cavewright/Cavewright/">
    <key name="animate" type="b">
      <default>true</default>
      <summary>Animate the sprites on the canvas</summary>
    </key>
    <key name="check-other-levels" type="b">
      <default>true</default>
      <summary>Check the other levels of a pack in the background</summary>
    </key>
    <key name="check-seconds" type="d">
      <range min="0.01" max="3600"/>
      <default>10</default>
      <summary>How long the current level is searched for after an edit</summary>
    </key>
    <key name="default-height" type="i">
      <default>720</default>
      <summary>Height of a new window</summary>
    </key>
    <key name="default-width" type="i">
      <default>1280</default>
      <summary>Width of a new window</summary>
    </key>
    <key name="maximized" type="b">
      <default>false</default>
      <summary>New windows are maximised</summary>
    </key>
    <key name="mute" type="b">
      <default>false</default>
      <summary>Play no sounds in the playtest</summary>
    </key>
    <key name="recent-files" type="aay">
      <default>[]</default>
      <summary>Packs that were opened or saved, the latest first</summary>
    </key>
    <key name="show-deaths" type="b">
      <default>false</default>
      <summary>Show where the search died</summary>
    </key>
    <key name="show-grid" type="b">
      <default>false</default>
      <summary>Draw a grid on the canvas</summary>
    </key>
    <key name="show-reachable" type="b">
      <default>false</default>
      <summary>Show where the player can get to</summary>
    </key>
    <key name="show-route" type="b">
      <default>true</default>
      <summary>Draw the route of the solution, or of the run that got furthest</summary>
    </key>
    <key name="stamps" type="a(ss)">
      <default>[]</default>
      <summary>Stamps that were kept, each as its kit and its text</summary>
    </key>
    <key name="starter-kit" type="s">
      <default>'boulder-dash'</default>
      <summary>The kit whose starter pack opens when no file is given</summary>
    </key>
    <key name="style" enum="org.cavewright.Cavewright.Style">
      <default>'system'</default>
      <summary>Light or dark style</summary>
    </key>
  </schema>
</schemalist>
