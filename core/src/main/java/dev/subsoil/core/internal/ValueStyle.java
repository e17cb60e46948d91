package dev.subsoil.core.internal;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.immutables.value.Value;

/** Makes Immutables turn a package-private {@code AbstractThing} into a public {@code Thing} that needs only the JDK. */
@Target({ElementType.PACKAGE, ElementType.TYPE})
@Retention(RetentionPolicy.CLASS)
@Value.Style(
        typeAbstract = "Abstract*",
        typeImmutable = "*",
        visibility = Value.Style.ImplementationVisibility.PUBLIC,
        from = "mergeFrom",
        toBuilder = "toBuilder",
        jdkOnly = true,
        jacksonIntegration = false,
        allowedClasspathAnnotations = {org.immutables.value.Generated.class, SuppressWarnings.class})
public @interface ValueStyle {}
