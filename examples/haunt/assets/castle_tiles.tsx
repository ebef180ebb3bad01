<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="castle_tiles" tilewidth="16" tileheight="16" tilecount="192" columns="16">
 <image source="castle_tiles.png" width="256" height="192"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="solid"/>
 <tile id="2" type="solid"/>
 <tile id="3" type="solid"/>
 <tile id="4" type="solid"/>
 <tile id="5" type="solid"/>
 <tile id="6" type="solid"/>
 <tile id="7" type="solid"/>
 <tile id="8" type="solid"/>
 <tile id="9" type="solid"/>
 <tile id="10" type="solid"/>
 <tile id="11" type="solid"/>
 <tile id="12" type="solid"/>
 <tile id="13" type="solid"/>
 <tile id="14" type="solid"/>
 <tile id="15" type="solid"/>
 <tile id="16" type="solid"/>
 <tile id="17" type="solid"/>
 <tile id="18" type="solid"/>
 <tile id="19" type="solid"/>
 <tile id="20" type="solid"/>
 <tile id="21" type="solid"/>
 <tile id="22" type="solid"/>
 <tile id="23" type="solid"/>
 <tile id="24" type="solid"/>
 <tile id="25" type="solid"/>
 <tile id="26" type="solid"/>
 <tile id="27" type="solid"/>
 <tile id="115" type="solid">
  <animation>
   <frame tileid="115" duration="500"/>
   <frame tileid="116" duration="500"/>
  </animation>
 </tile>
 <tile id="117" type="solid">
  <animation>
   <frame tileid="117" duration="500"/>
   <frame tileid="118" duration="500"/>
  </animation>
 </tile>
 <tile id="119" type="solid">
  <animation>
   <frame tileid="119" duration="500"/>
   <frame tileid="120" duration="500"/>
  </animation>
 </tile>
 <tile id="121" type="solid">
  <animation>
   <frame tileid="121" duration="500"/>
   <frame tileid="122" duration="500"/>
  </animation>
 </tile>
 <tile id="123" type="solid">
  <animation>
   <frame tileid="123" duration="500"/>
   <frame tileid="124" duration="500"/>
  </animation>
 </tile>
 <tile id="125" type="solid">
  <animation>
   <frame tileid="125" duration="500"/>
   <frame tileid="126" duration="500"/>
  </animation>
 </tile>
 <tile id="127" type="solid">
  <animation>
   <frame tileid="127" duration="500"/>
   <frame tileid="128" duration="500"/>
  </animation>
 </tile>
 <tile id="129" type="solid">
  <animation>
   <frame tileid="129" duration="500"/>
   <frame tileid="130" duration="500"/>
  </animation>
 </tile>
 <tile id="131" type="solid">
  <animation>
   <frame tileid="131" duration="500"/>
   <frame tileid="132" duration="500"/>
  </animation>
 </tile>
 <tile id="133" type="solid"/>
 <tile id="134" type="solid"/>
 <tile id="135" type="solid"/>
 <tile id="136" type="solid"/>
 <tile id="137" type="solid"/>
 <tile id="138" type="solid"/>
 <tile id="139" type="solid"/>
 <tile id="140" type="solid"/>
 <tile id="141" type="solid"/>
 <tile id="142" type="solid"/>
 <tile id="143" type="solid"/>
 <tile id="146" type="solid"/>
 <tile id="147" type="solid"/>
 <tile id="148" type="solid"/>
 <tile id="151" type="solid"/>
 <tile id="152" type="solid"/>
 <tile id="153" type="solid"/>
 <tile id="154" type="solid"/>
 <tile id="155" type="solid">
  <animation>
   <frame tileid="155" duration="130"/>
   <frame tileid="156" duration="130"/>
  </animation>
 </tile>
 <tile id="157" type="solid"/>
 <tile id="158" type="solid"/>
 <tile id="159" type="solid"/>
 <tile id="160" type="solid"/>
 <tile id="161" type="solid">
  <animation>
   <frame tileid="161" duration="130"/>
   <frame tileid="162" duration="130"/>
  </animation>
 </tile>
 <tile id="165" type="solid"/>
 <tile id="166" type="solid"/>
 <tile id="167" type="solid"/>
 <tile id="168" type="solid">
  <animation>
   <frame tileid="168" duration="130"/>
   <frame tileid="169" duration="130"/>
   <frame tileid="170" duration="130"/>
  </animation>
 </tile>
 <tile id="171">
  <animation>
   <frame tileid="171" duration="130"/>
   <frame tileid="172" duration="130"/>
   <frame tileid="173" duration="130"/>
  </animation>
 </tile>
</tileset>
