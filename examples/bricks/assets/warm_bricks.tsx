<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="warm_bricks" tilewidth="24" tileheight="12" tilecount="3" columns="3">
 <image source="warm_bricks.png" width="72" height="12"/>
 <tile id="0" type="brick">
  <properties>
   <property name="collision" value="solid"/>
   <property name="color" type="int" value="0"/>
   <property name="points" type="int" value="60"/>
   <property name="strength" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="1" type="brick">
  <properties>
   <property name="collision" value="solid"/>
   <property name="color" type="int" value="1"/>
   <property name="points" type="int" value="50"/>
   <property name="strength" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="2" type="brick">
  <properties>
   <property name="collision" value="solid"/>
   <property name="color" type="int" value="2"/>
   <property name="points" type="int" value="40"/>
   <property name="strength" type="int" value="1"/>
  </properties>
 </tile>
</tileset>
