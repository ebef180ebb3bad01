<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="glacier_tiles" tilewidth="16" tileheight="16" tilecount="120" columns="12">
 <image source="glacier_tiles.png" width="192" height="160"/>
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
 <tile id="8">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="collision" type="int" value="33"/>
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="collision" type="int" value="33"/>
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="collision" type="int" value="33"/>
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="collision" type="int" value="33"/>
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="collision" type="int" value="33"/>
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="collision" type="int" value="33"/>
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="collision" type="int" value="33"/>
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="collision" type="int" value="33"/>
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="collision" type="int" value="33"/>
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="collision" type="int" value="33"/>
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="collision" type="int" value="33"/>
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="collision" type="int" value="33"/>
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="collision" type="int" value="33"/>
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="collision" type="int" value="33"/>
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="collision" type="int" value="33"/>
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="collision" type="int" value="33"/>
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="collision" type="int" value="33"/>
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="collision" type="int" value="33"/>
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="collision" type="int" value="33"/>
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="collision" type="int" value="33"/>
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="collision" type="int" value="33"/>
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="collision" type="int" value="33"/>
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="collision" type="int" value="33"/>
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="collision" type="int" value="33"/>
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="collision" type="int" value="33"/>
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="collision" type="int" value="33"/>
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="collision" type="int" value="32"/>
  </properties>
  <animation>
   <frame tileid="61" duration="300"/>
   <frame tileid="62" duration="300"/>
   <frame tileid="63" duration="300"/>
  </animation>
 </tile>
 <tile id="64">
  <properties>
   <property name="collision" type="int" value="32"/>
  </properties>
  <animation>
   <frame tileid="64" duration="300"/>
   <frame tileid="65" duration="300"/>
   <frame tileid="66" duration="300"/>
  </animation>
 </tile>
 <tile id="67">
  <properties>
   <property name="collision" type="int" value="33"/>
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="collision" type="int" value="33"/>
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="collision" type="int" value="34"/>
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="collision" type="int" value="33"/>
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="collision" type="int" value="32"/>
  </properties>
  <animation>
   <frame tileid="71" duration="300"/>
   <frame tileid="72" duration="300"/>
   <frame tileid="73" duration="300"/>
  </animation>
 </tile>
 <tile id="74">
  <properties>
   <property name="collision" type="int" value="32"/>
  </properties>
  <animation>
   <frame tileid="74" duration="300"/>
   <frame tileid="75" duration="300"/>
   <frame tileid="76" duration="300"/>
  </animation>
 </tile>
 <tile id="77">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="collision" type="int" value="33"/>
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="collision" type="int" value="33"/>
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="collision" type="int" value="33"/>
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="collision" type="int" value="33"/>
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="collision" type="int" value="33"/>
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="collision" type="int" value="33"/>
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="collision" type="int" value="33"/>
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="collision" type="int" value="33"/>
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="collision" type="int" value="33"/>
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="collision" type="int" value="33"/>
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="collision" type="int" value="33"/>
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="collision" type="int" value="33"/>
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="collision" type="int" value="33"/>
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="collision" type="int" value="33"/>
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="collision" type="int" value="33"/>
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="collision" type="int" value="33"/>
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="collision" type="int" value="33"/>
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="collision" type="int" value="33"/>
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="collision" type="int" value="33"/>
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="collision" type="int" value="33"/>
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="109">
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
 <tile id="115">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
</tileset>
