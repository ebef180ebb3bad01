<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="16" tileheight="16" tilecount="10" columns="10">
 <image source="tiles.png" width="160" height="16"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="one_way"/>
 <tile id="2" type="slope_up"/>
 <tile id="3" type="slope_down"/>
 <tile id="4" type="slope_up_low"/>
 <tile id="5" type="slope_up_high"/>
 <tile id="6" type="slope_down_high"/>
 <tile id="7" type="slope_down_low"/>
 <tile id="8" type="ladder"/>
 <tile id="9" type="hazard"/>
</tileset>
