<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="foundry_tiles" tilewidth="16" tileheight="16" tilecount="96" columns="12">
 <image source="foundry_tiles.png" width="192" height="128"/>
 <tile id="0">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="collision" type="int" value="32"/>
  </properties>
  <animation>
   <frame tileid="31" duration="300"/>
   <frame tileid="32" duration="300"/>
   <frame tileid="33" duration="300"/>
  </animation>
 </tile>
 <tile id="34">
  <properties>
   <property name="collision" type="int" value="32"/>
  </properties>
  <animation>
   <frame tileid="34" duration="300"/>
   <frame tileid="35" duration="300"/>
   <frame tileid="36" duration="300"/>
  </animation>
 </tile>
 <tile id="38">
  <properties>
   <property name="collision" type="int" value="32"/>
  </properties>
  <animation>
   <frame tileid="38" duration="300"/>
   <frame tileid="39" duration="300"/>
   <frame tileid="40" duration="300"/>
  </animation>
 </tile>
 <tile id="41">
  <properties>
   <property name="collision" type="int" value="32"/>
  </properties>
  <animation>
   <frame tileid="41" duration="300"/>
   <frame tileid="42" duration="300"/>
   <frame tileid="43" duration="300"/>
  </animation>
 </tile>
 <tile id="45">
  <properties>
   <property name="collision" type="int" value="32"/>
  </properties>
  <animation>
   <frame tileid="45" duration="300"/>
   <frame tileid="46" duration="300"/>
   <frame tileid="47" duration="300"/>
  </animation>
 </tile>
 <tile id="50">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="collision" type="int" value="34"/>
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="collision" type="int" value="32"/>
  </properties>
  <animation>
   <frame tileid="66" duration="300"/>
   <frame tileid="67" duration="300"/>
   <frame tileid="68" duration="300"/>
  </animation>
 </tile>
 <tile id="69">
  <properties>
   <property name="collision" type="int" value="32"/>
  </properties>
  <animation>
   <frame tileid="69" duration="300"/>
   <frame tileid="70" duration="300"/>
   <frame tileid="71" duration="300"/>
  </animation>
 </tile>
 <tile id="73">
  <properties>
   <property name="collision" type="int" value="32"/>
  </properties>
  <animation>
   <frame tileid="73" duration="300"/>
   <frame tileid="74" duration="300"/>
   <frame tileid="75" duration="300"/>
  </animation>
 </tile>
 <tile id="82">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
</tileset>
