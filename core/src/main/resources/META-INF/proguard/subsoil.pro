# Keep rules for all of Subsoil. R8 finds this file by itself; give it to ProGuard with -include.

-dontwarn org.immutables.value.**
-dontwarn org.jspecify.annotations.**
-dontwarn tools.jackson.**

# Enum constants are looked up by name.
-keepclassmembers enum dev.subsoil.** { *; }

# ProGuard leaves an interface that it removes, or merges, in its sealed parent's list of permitted types.
# R8 makes a default method abstract when an event inherits it through two interfaces.
-keep,allowobfuscation interface dev.subsoil.dig.event.DigEvent* { <methods>; }

# No code reads this field. It is there to stop a serializer that walks private fields.
-keepclassmembers class dev.subsoil.** { dev.subsoil.core.internal.Opaque opaque; }

# The rest serves Jackson's reflection. In an app that uses no JSON it does not apply, and R8 removes Jackson.
-keepattributes RuntimeVisibleAnnotations,RuntimeVisibleParameterAnnotations,AnnotationDefault,Signature

-if class com.fasterxml.jackson.databind.ObjectMapper
-keep @interface com.fasterxml.jackson.**,dev.subsoil.** { *; }

-if class com.fasterxml.jackson.databind.ObjectMapper
-keepclassmembers enum com.fasterxml.jackson.** { *; }

# A class keeps its annotations only if a rule names it.
-if class com.fasterxml.jackson.databind.ObjectMapper
-keep,allowshrinking class !dev.subsoil.**.internal.**,dev.subsoil.**

# A value type inherits its annotations from an interface that no code uses.
-if class com.fasterxml.jackson.databind.ObjectMapper
-keep @dev.subsoil.** class dev.subsoil.**

# R8 would make a private field public, and a mapper would then write it.
-if class com.fasterxml.jackson.databind.ObjectMapper
-keepclassmembers class !dev.subsoil.**.internal.**,dev.subsoil.** { !static <fields>; }

-if class com.fasterxml.jackson.databind.ObjectMapper
-keepclassmembers class dev.subsoil.** { @com.fasterxml.jackson.annotation.* *; }

-if class com.fasterxml.jackson.databind.ObjectMapper
-keepclassmembers class !dev.subsoil.**.internal.**,dev.subsoil.** extends java.lang.Record { *; }

-if class com.fasterxml.jackson.databind.ObjectMapper
-keepclassmembers class dev.subsoil.**Event$* { *; }

# If only an annotation leads to a class, ProGuard finds it too late, and drops its right to its nest's private members.
-if class com.fasterxml.jackson.databind.ObjectMapper
-keep,allowobfuscation class dev.subsoil.** extends com.fasterxml.jackson.databind.JsonSerializer { <init>(); }

-if class com.fasterxml.jackson.databind.ObjectMapper
-keep,allowobfuscation class dev.subsoil.** extends com.fasterxml.jackson.databind.JsonDeserializer { <init>(); }

# A mapper makes a state's builder and its filters by reflection.
-if class com.fasterxml.jackson.databind.ObjectMapper
-keep class dev.subsoil.dig.state.*$Builder,dev.subsoil.dig.field.*$Builder { <init>(); *** build(); }

-if class com.fasterxml.jackson.databind.ObjectMapper
-keep,allowobfuscation class dev.subsoil.core.internal.mapper.* { <init>(); boolean equals(java.lang.Object); }

-if class tools.jackson.databind.ObjectMapper
-keep class dev.subsoil.core.internal.jackson3.Bridge* { <init>(); }

-if class tools.jackson.databind.ObjectMapper
-keep @interface tools.jackson.databind.annotation.* { *; }

-if class tools.jackson.databind.ObjectMapper
-keepclassmembers enum tools.jackson.** { *; }
