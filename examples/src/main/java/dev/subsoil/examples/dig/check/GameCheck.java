package dev.subsoil.examples.dig.check;

import dev.subsoil.dig.config.DigCombatConfig;
import java.util.ArrayList;
import java.util.List;

/** What the check finds in all the layouts of a valid config, and in the first of its generated rounds. */
public final class GameCheck {
    private static final int GENERATED_ROUNDS = 20;
    private static final int LAST_ROUND = 1_000_000_000;

    private final List<RoundCheck> rounds = new ArrayList<>();

    public GameCheck(DigCombatConfig config) {
        int layouts = config.rounds().size();
        for (int number = 1; number <= layouts; number++) {
            rounds.add(new RoundCheck(config, number));
        }
        int first = Math.max(layouts + 1, config.startRound());
        int last = config.endless().isPresent() ? Math.min(first + GENERATED_ROUNDS - 1, LAST_ROUND) : 0;
        for (int number = first; number <= last; number++) {
            RoundCheck generated = new RoundCheck(config, number);
            rounds.add(generated);
            if (generated.error().isPresent()) {
                break; // No player gets to the next.
            }
        }
    }

    /** Returns the layouts, and the generated rounds up to the first that cannot be won. */
    public List<RoundCheck> rounds() {
        return List.copyOf(rounds);
    }

    /** Returns a sentence for each round that cannot be won. */
    public List<String> errors() {
        List<String> errors = new ArrayList<>();
        for (RoundCheck round : rounds) {
            round.error().ifPresent(reason -> errors.add(round.place() + " cannot be won: " + reason + "."));
        }
        return errors;
    }

    /** Returns a sentence for each thing that is probably not meant. Of the generated rounds, one speaks for all. */
    public List<String> notes() {
        List<String> sentences = new ArrayList<>();
        for (RoundCheck round : rounds) {
            List<String> notes = round.notes();
            notes.forEach(note -> sentences.add("Note: in " + round.place() + ", " + note + "."));
            if (round.isGenerated() && !notes.isEmpty()) {
                break;
            }
        }
        return sentences;
    }
}
