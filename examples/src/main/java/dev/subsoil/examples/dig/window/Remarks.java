package dev.subsoil.examples.dig.window;

import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.examples.dig.view.Caption;
import java.util.stream.Stream;

/** Shows for a moment the words that a config's property {@code event NAME} gives to a rule's own event. */
final class Remarks {
    private static final int STEPS_SHOWN = 2 * DigCombat.STEPS_PER_SECOND;

    private String words = "";
    private long since;

    /** Takes note of an event, and returns whether the config has words for it. */
    boolean take(DigEvent event, DigCombat game) {
        String text =
                event instanceof DigEvent.Custom custom ? GameProperties.text(game, "event " + custom.name()) : "";
        if (!text.isEmpty()) {
            words = text;
            since = event.step();
        }
        return !text.isEmpty();
    }

    /** Puts the words where the player is looking: under the banner if there is one, and else in place of the readout. */
    Caption addTo(Caption caption, long step) {
        if (words.isEmpty() || step < since || step >= since + STEPS_SHOWN) {
            words = "";
            return caption;
        }
        String[] lines =
                Stream.concat(caption.details().stream(), Stream.of(words)).toArray(String[]::new);
        return caption.banner().isEmpty() ? caption.withReadout(words) : caption.withBanner(caption.banner(), lines);
    }
}
