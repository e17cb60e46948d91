package dev.subsoil.core.internal.jackson3;

import com.fasterxml.jackson.annotation.JacksonAnnotationsInside;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import tools.jackson.databind.annotation.JsonDeserialize;
import tools.jackson.databind.annotation.JsonSerialize;

/** Stands apart from {@link ViaJackson2}, which a host's compiler reads: it would warn when Jackson 3 is absent. */
@Target(ElementType.ANNOTATION_TYPE)
@Retention(RetentionPolicy.RUNTIME)
@JacksonAnnotationsInside
@JsonSerialize(using = BridgeSerializer.class)
@JsonDeserialize(using = BridgeDeserializer.class)
@interface UsesBridge {}
