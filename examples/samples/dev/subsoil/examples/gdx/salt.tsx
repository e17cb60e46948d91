<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="salt" tilewidth="32" tileheight="32" tilecount="18" columns="6">
 <image source="salt.png" width="192" height="96"/>
 <tile id="0">
  <properties>
   <property name="symbol" value="#"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="symbol" value="."/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="symbol" value="X"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="symbol" value="P"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="symbol" value="O"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="symbol" value="G"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="symbol" value="s"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="symbol" value="k"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="symbol" value="a"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="symbol" value="u"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="symbol" value="$"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="symbol" value="~"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="symbol" value="%"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="symbol" value="B"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="symbol" value="*"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="symbol" value="E"/>
  </properties>
 </tile>
</tileset>
