<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-cavewright+xml">
    <comment>Cavewright pack</comment>
    <sub-class-of type="application/xml"/>
    <!-- To claim *.xml would take every other XML file too. -->
    <glob pattern="*.cavewright.xml"/>
    <magic priority="80">
      <match type="string" value="&lt;pack format=" offset="0:1024"/>
    </magic>
  </mime-type>
  <mime-type type="text/x-bdcff">
    <comment>Boulder Dash caves</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.bd"/>
    <magic>
      <match type="string" value="[BDCFF]" offset="0:256"/>
    </magic>
  </mime-type>
  <mime-type type="text/x-sokoban">
    <comment>Sokoban levels</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.sok"/>
    <glob pattern="*.xsb"/>
  </mime-type>
</mime-info>
