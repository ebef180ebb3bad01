<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="hard_bricks" tilewidth="24" tileheight="12" tilecount="6" columns="6">
 <image source="hard_bricks.png" width="144" height="12"/>
 <tile id="0" type="brick">
  <properties>
   <property name="collision" value="solid"/>
   <property name="color" type="int" value="6"/>
   <property name="points" type="int" value="80"/>
   <property name="strength" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="1" type="brick">
  <properties>
   <property name="collision" value="solid"/>
   <property name="color" type="int" value="6"/>
   <property name="points" type="int" value="80"/>
   <property name="strength" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="2" type="brick">
  <properties>
   <property name="collision" value="solid"/>
   <property name="color" type="int" value="7"/>
   <property name="points" type="int" value="120"/>
   <property name="strength" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="3" type="brick">
  <properties>
   <property name="collision" value="solid"/>
   <property name="color" type="int" value="7"/>
   <property name="points" type="int" value="120"/>
   <property name="strength" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="4" type="brick">
  <properties>
   <property name="collision" value="solid"/>
   <property name="color" type="int" value="7"/>
   <property name="points" type="int" value="120"/>
   <property name="strength" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="5" type="steel">
  <properties>
   <property name="collision" value="solid"/>
   <property name="color" type="int" value="8"/>
   <property name="points" type="int" value="0"/>
   <property name="strength" type="int" value="0"/>
  </properties>
 </tile>
</tileset>
