package dev.subsoil.core.internal;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.immutables.value.Value;

/** {@link PlainValueStyle} for a value whose JSON is its attributes, which Immutables then names for Databind. */
@Target({ElementType.PACKAGE, ElementType.TYPE})
@Retention(RetentionPolicy.CLASS)
@Value.Style(
        typeAbstract = "Abstract*",
        typeImmutable = "*",
        visibility = Value.Style.ImplementationVisibility.PUBLIC,
        from = "",
        jdkOnly = true,
        allowedClasspathAnnotations = {org.immutables.value.Generated.class, SuppressWarnings.class})
public @interface StateStyle {}
