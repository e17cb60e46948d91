package dev.subsoil.core.internal.jackson3;

import com.fasterxml.jackson.annotation.JacksonAnnotationsInside;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes Jackson 3 hand a type to Jackson 2, so that both give it the same JSON. Jackson 3 cannot see a serializer of
 * Jackson 2's, and would write such a value as {@code {}} with no error. It would do the same to a value that has no
 * JSON form, which this makes it refuse.
 */
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
@JacksonAnnotationsInside
@UsesBridge
public @interface ViaJackson2 {}
