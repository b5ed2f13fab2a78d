<?xml version="1.0" encoding="UTF-8"?>
<tileset name="sheet" tilewidth="4" tileheight="4">
 <image source="sheet.png"/>
 <tile id="7" type="water">
  <properties><property name="depth" type="int" value="3"/></properties>
  <objectgroup><object id="1" x="1" y="2" width="2" height="1"/></objectgroup>
  <animation><frame tileid="4" duration="100"/><frame tileid="5" duration="50"/></animation>
 </tile>
</tileset>
