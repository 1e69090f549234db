<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/cavewright/Cavewright">
    <file>kits/bomberbots/art.xml</file>
    <file>kits/bomberbots/kit.xml</file>
    <file>kits/bomberbots/starter.xml</file>
    <file>kits/boulder-dash/art.xml</file>
    <file>kits/boulder-dash/kit.xml</file>
    <file>kits/boulder-dash/starter.xml</file>
    <file>kits/bullfrog/art.xml</file>
    <file>kits/bullfrog/kit.xml</file>
    <file>kits/bullfrog/starter.xml</file>
    <file>kits/lode-runner/art.xml</file>
    <file>kits/lode-runner/kit.xml</file>
    <file>kits/robbo/art.xml</file>
    <file>kits/robbo/kit.xml</file>
    <file>kits/sokoban/art.xml</file>
    <file>kits/sokoban/kit.xml</file>
    <file>kits/lode-runner/starter.xml</file>
    <file>kits/robbo/starter.xml</file>
    <file>kits/sokoban/starter.xml</file>
    <file>schemas/cavewright.xsd</file>
  </gresource>
</gresources>
