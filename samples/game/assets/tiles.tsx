<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="Garden" tilewidth="16" tileheight="16" tilecount="16" columns="8">
 <image source="tiles.png" width="128" height="32"/>
 <tile id="6" type="wall"/>
 <tile id="7" type="wall"/>
 <tile id="8" type="water">
  <animation>
   <frame tileid="8" duration="300"/>
   <frame tileid="9" duration="300"/>
   <frame tileid="10" duration="300"/>
   <frame tileid="9" duration="300"/>
  </animation>
 </tile>
 <tile id="11" type="water">
  <animation>
   <frame tileid="11" duration="300"/>
   <frame tileid="12" duration="300"/>
   <frame tileid="13" duration="300"/>
   <frame tileid="12" duration="300"/>
  </animation>
 </tile>
</tileset>
