<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="garden_tiles" tilewidth="16" tileheight="16" tilecount="120" columns="12">
 <image source="garden_tiles.png" width="192" height="160"/>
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
 <tile id="5">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="collision" type="int" value="32"/>
  </properties>
  <animation>
   <frame tileid="59" duration="300"/>
   <frame tileid="60" duration="300"/>
   <frame tileid="61" duration="300"/>
  </animation>
 </tile>
 <tile id="62">
  <properties>
   <property name="collision" type="int" value="32"/>
  </properties>
  <animation>
   <frame tileid="62" duration="300"/>
   <frame tileid="63" duration="300"/>
   <frame tileid="64" duration="300"/>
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
 <tile id="72">
  <properties>
   <property name="collision" type="int" value="32"/>
  </properties>
  <animation>
   <frame tileid="72" duration="300"/>
   <frame tileid="73" duration="300"/>
   <frame tileid="74" duration="300"/>
  </animation>
 </tile>
 <tile id="76">
  <properties>
   <property name="collision" type="int" value="34"/>
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="collision" type="int" value="32"/>
  </properties>
  <animation>
   <frame tileid="79" duration="300"/>
   <frame tileid="80" duration="300"/>
   <frame tileid="81" duration="300"/>
  </animation>
 </tile>
 <tile id="82">
  <properties>
   <property name="collision" type="int" value="32"/>
  </properties>
  <animation>
   <frame tileid="82" duration="300"/>
   <frame tileid="83" duration="300"/>
   <frame tileid="84" duration="300"/>
  </animation>
 </tile>
 <tile id="93">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
</tileset>
