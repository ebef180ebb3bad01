<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="cool_bricks" tilewidth="24" tileheight="12" tilecount="3" columns="3">
 <image source="cool_bricks.png" width="72" height="12"/>
 <tile id="0" type="brick">
  <properties>
   <property name="collision" value="solid"/>
   <property name="color" type="int" value="3"/>
   <property name="points" type="int" value="30"/>
   <property name="strength" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="1" type="brick">
  <properties>
   <property name="collision" value="solid"/>
   <property name="color" type="int" value="4"/>
   <property name="points" type="int" value="20"/>
   <property name="strength" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="2" type="brick">
  <properties>
   <property name="collision" value="solid"/>
   <property name="color" type="int" value="5"/>
   <property name="points" type="int" value="10"/>
   <property name="strength" type="int" value="1"/>
  </properties>
 </tile>
</tileset>
