package dev.subsoil.dig;

import dev.subsoil.core.Rng;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.internal.field.Grid;
import dev.subsoil.dig.rule.DigRule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Tests that a host's rules keep all their state in the game. It plays each step three times: straight on, after a
 * rollback, and after a save that is written, read and given new rules. A rule that keeps a field, reads a clock or
 * has a generator of its own makes them differ. It needs no test framework, and takes about a millisecond a step.
 *
 * <pre>{@code
 * DeterminismCheck.run(config, () -> List.of(new Wages()), 3600).ifPresent(fault -> { throw new AssertionError(fault); });
 * }</pre>
 */
public final class DeterminismCheck {
    private static final int LONGEST_HOLD = 40;
    private static final int COMMAND_VALUES = 4;

    private DeterminismCheck() {}

    /**
     * Plays random inputs that follow from the config's seed, with the rules' commands among them, valued 0 to 3.
     *
     * @param rules makes new instances each time, as the next start of the program would
     * @return the first step and value that differ, or nothing if all is well
     * @throws IllegalArgumentException if {@code steps} is below 1, or the config names no rule
     */
    public static Optional<String> run(
            DigCombatConfig config, Supplier<? extends List<? extends DigRule>> rules, int steps) {
        if (steps < 1) {
            throw new IllegalArgumentException("steps: " + steps + " is too small; it must be 1 or more");
        }
        List<String> commands =
                new ArrayList<>(DigCombat.createDigCombat(config, rules.get()).commands());
        commands.remove(DigCommand.GIVE_UP.name()); // It would cut every life short.
        return run(config, rules, randomInputs(Rng.seeded(~config.seed()), commands, steps));
    }

    /**
     * Plays given inputs, such as those of a replay that reaches what random play does not.
     *
     * @param rules makes new instances each time, as the next start of the program would
     * @return the first step and value that differ, or nothing if all is well
     * @throws IllegalArgumentException if the config names no rule
     */
    public static Optional<String> run(
            DigCombatConfig config, Supplier<? extends List<? extends DigRule>> rules, List<DigInput> inputs) {
        if (config.extensions().isEmpty()) {
            throw new IllegalArgumentException(
                    "config: it names no rule, so there is nothing to check; add your rule's id under extensions");
        }
        DigCombat straight = DigCombat.createDigCombat(config, rules.get());
        DigCombat rolledBack = DigCombat.createDigCombat(config, rules.get());
        Optional<String> fault = compare(straight, straight.drain(), rolledBack, "in a second new game");
        for (int i = 0; i < inputs.size() && !fault.isPresent(); i++) {
            DigCombat before = straight.copy();
            straight.step(inputs.get(i));
            List<DigEvent> events = straight.drain();

            rolledBack = straight.copy();
            rolledBack.rewindTo(before);
            rolledBack.step(inputs.get(i));
            fault = compare(straight, events, rolledBack, "after a rollback");

            if (!fault.isPresent()) {
                DigCombat loaded = DigCombat.from(DigJson.readSnapshot(DigJson.write(before.snapshot())), rules.get());
                loaded.step(inputs.get(i));
                fault = compare(straight, events, loaded, "after a save and a load");
            }
        }
        return fault;
    }

    private static Optional<String> compare(DigCombat straight, List<DigEvent> events, DigCombat other, String how) {
        String opening = "step " + straight.stepCount() + " plays differently " + how + ": ";
        List<DigEvent> otherEvents = other.drain();
        if (other.checksum() != straight.checksum()) {
            return Optional.of(
                    opening + straight.differenceFrom(other.snapshot()).orElse("the checksums differ"));
        }
        return otherEvents.equals(events)
                ? Optional.empty()
                : Optional.of(opening + "its events are " + otherEvents + " instead of " + events);
    }

    private static List<DigInput> randomInputs(Rng rng, List<String> commands, int steps) {
        List<DigInput> inputs = new ArrayList<>();
        while (inputs.size() < steps) {
            DigInput held = DigInput.of(Grid.DIRECTIONS.get(rng.nextInt(4)), rng.nextInt(3) == 0);
            if (rng.nextInt(3) == 0) {
                inputs.add(held.withCommand(
                        DigCommand.of(commands.get(rng.nextInt(commands.size())), rng.nextInt(COMMAND_VALUES))));
            }
            inputs.addAll(Collections.nCopies(1 + rng.nextInt(LONGEST_HOLD), held));
        }
        return inputs.subList(0, steps);
    }
}
