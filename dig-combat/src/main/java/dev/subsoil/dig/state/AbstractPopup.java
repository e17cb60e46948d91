package dev.subsoil.dig.state;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import dev.subsoil.core.internal.jackson3.ViaJackson2;
import dev.subsoil.core.internal.mapper.ExactLong;
import org.immutables.value.Value;

/** Points to show for a moment where they were won. */
@Value.Immutable
@ViaJackson2
@JsonDeserialize(builder = Popup.Builder.class)
interface AbstractPopup {
    /** A number that stays the same while it shows. */
    long id();

    /** The points. */
    @JsonSerialize(using = ExactLong.class)
    long score();

    /** Cells from the left. */
    double x();

    /** Cells from the top. */
    double y();

    /** Seconds until it goes, from 1 down. */
    double timer();
}
