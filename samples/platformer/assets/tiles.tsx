<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="Tiles" tilewidth="16" tileheight="16" tilecount="128" columns="16">
 <image source="tiles.png" width="256" height="128"/>
 <tile id="17">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 16,16 0,16"/></object></objectgroup>
 </tile>
 <tile id="24">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 16,16 0,16"/></object></objectgroup>
 </tile>
 <tile id="30">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 16,8 16,16 0,16"/></object></objectgroup>
 </tile>
 <tile id="31">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,8 16,16 0,16"/></object></objectgroup>
 </tile>
 <tile id="37">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,16 16,8 16,16"/></object></objectgroup>
 </tile>
 <tile id="38">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,8 16,0 16,16 0,16"/></object></objectgroup>
 </tile>
 <tile id="41">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 16,16 0,16"/></object></objectgroup>
 </tile>
 <tile id="42">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,16 16,0 16,16"/></object></objectgroup>
 </tile>
 <tile id="44">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,16 16,8 16,16"/></object></objectgroup>
 </tile>
 <tile id="45">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,8 16,0 16,16 0,16"/></object></objectgroup>
 </tile>
 <tile id="51">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,0 16,16 0,16"/></object></objectgroup>
 </tile>
 <tile id="52">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,16 16,0 16,16"/></object></objectgroup>
 </tile>
 <tile id="78" type="oneway">
  <objectgroup><object id="1" x="0" y="0" width="16" height="6"/></objectgroup>
 </tile>
 <tile id="79" type="oneway">
  <objectgroup><object id="1" x="0" y="0" width="16" height="6"/></objectgroup>
 </tile>
</tileset>
