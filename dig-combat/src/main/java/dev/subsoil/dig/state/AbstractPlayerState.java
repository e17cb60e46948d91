package dev.subsoil.dig.state;

import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import dev.subsoil.core.internal.jackson3.ViaJackson2;
import org.immutables.value.Value;

/** The player of seat 0. */
@Value.Immutable
@ViaJackson2
@JsonDeserialize(builder = PlayerState.Builder.class)
@JsonPropertyOrder({"x", "y", "previousX", "previousY"})
interface AbstractPlayerState extends PlayerFigure {}
