<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="props" tilewidth="16" tileheight="18" tilecount="4" columns="4">
 <image source="props.png" width="64" height="18"/>
 <tile id="0">
  <properties>
   <property name="collision" type="int" value="35"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="collision" type="int" value="36"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="collision" type="int" value="37"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="collision" type="int" value="38"/>
  </properties>
 </tile>
</tileset>
