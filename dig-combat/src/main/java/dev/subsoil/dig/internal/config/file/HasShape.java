package dev.subsoil.dig.internal.config.file;

import com.fasterxml.jackson.annotation.JacksonAnnotationsInside;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import dev.subsoil.core.internal.jackson3.ViaJackson2;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Sends a host's own {@code ObjectMapper} to the shape that {@link PartShapes} lists for a type. */
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
@JacksonAnnotationsInside
@ViaJackson2
@JsonSerialize(using = PartShapes.Writer.class)
@JsonDeserialize(using = PartShapes.Reader.class)
public @interface HasShape {}
