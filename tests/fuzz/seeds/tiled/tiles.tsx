<?xml version="1.0" encoding="UTF-8"?>
<tileset name="tiles" tilewidth="4" tileheight="4" columns="4" objectalignment="center">
 <image source="tiles.png" trans="ff00ff"/>
 <tile id="0" type="solid"/>
 <tile id="3"><objectgroup><object x="0" y="4"><polygon points="0,0 4,0 4,-2"/></object></objectgroup></tile>
 <tile id="2" type="slope_up"><properties><property name="a" type="int" value="3"/></properties></tile>
 <tile id="1"><animation><frame tileid="1" duration="100"/><frame tileid="6" duration="200"/></animation></tile>
</tileset>
