package dev.subsoil.dig.state;

import dev.subsoil.dig.internal.config.file.HasCodec;
import java.util.List;
import org.immutables.value.Value;

/** The word so far. */
@Value.Immutable
@HasCodec
interface AbstractExtraState {
    /** For each letter, whether it has been won. */
    List<Boolean> got();

    /** The index of the letter that a carrier would bring now. */
    int current();

    /** Seconds until that moves on. */
    double timer();

    /** The score that brings the next carrier. */
    long nextScore();
}
