package dev.subsoil.dig;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.subsoil.dig.internal.engine.Step;
import dev.subsoil.dig.internal.feature.host.Names;

/**
 * Something that the player asks of the game other than by moving and firing, such as a purchase. It travels in a
 * {@link DigInput}, so replays and rollback carry it. The config's rules decide what it does.
 *
 * @param name 1 to 32 letters, digits and hyphens, beginning with a letter
 * @param value a number for the rule that takes it
 */
public record DigCommand(
        @JsonProperty("name") String name,
        @JsonProperty("value") long value) {
    /** Starts the round again with fresh lives, if the game is over and the config has a continue left. */
    public static final DigCommand CONTINUE = of(Step.CONTINUE);

    /** Costs a life during play, which frees a player who is shut in. */
    public static final DigCommand GIVE_UP = of(Step.GIVE_UP);

    /** Brings its seat back into a game of several, with the score and the lives that it had. */
    public static final DigCommand DROP_IN = of(Step.DROP_IN);

    /** Takes its seat out of a game of several, which goes on without it. The last seat that is in stays. */
    public static final DigCommand DROP_OUT = of(Step.DROP_OUT);

    /**
     * Makes a command.
     *
     * @throws IllegalArgumentException if the name has another form
     */
    @JsonCreator
    public DigCommand {
        Names.require("name", name);
    }

    /** Returns a command whose value is 0. */
    public static DigCommand of(String name) {
        return new DigCommand(name, 0);
    }

    /** Returns a command with a value. */
    public static DigCommand of(String name, long value) {
        return new DigCommand(name, value);
    }

    /** Spells the command as a line of an inputs file does: {@code command buy 2}. */
    @Override
    public String toString() {
        return "command " + name + (value == 0 ? "" : " " + value);
    }
}
