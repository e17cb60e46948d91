package dev.subsoil.core.internal;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.immutables.value.Value;

/**
 * {@link ValueStyle} without the means to copy a value into a builder. For a type with a public parent, Immutables would
 * name the package-private {@code AbstractThing} in one of those methods.
 */
@Target({ElementType.PACKAGE, ElementType.TYPE})
@Retention(RetentionPolicy.CLASS)
@Value.Style(
        typeAbstract = "Abstract*",
        typeImmutable = "*",
        visibility = Value.Style.ImplementationVisibility.PUBLIC,
        from = "",
        jdkOnly = true,
        jacksonIntegration = false,
        allowedClasspathAnnotations = {org.immutables.value.Generated.class, SuppressWarnings.class})
public @interface PlainValueStyle {}
