package dev.subsoil.examples.dig.check;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.config.DigCombatConfig;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What the check finds in one round. */
public final class RoundCheck {
    private final Stage stage;
    private final Goals goals;
    private final String obstacles;

    /** What could still win the round in spite of its obstacles. */
    private final Optional<String> doubt;

    /** Checks one of a valid config's layouts or generated rounds, by its number from 1. */
    public RoundCheck(DigCombatConfig config, int number) {
        stage = new Stage(config, number);
        goals = new Goals(stage, false);
        // In versus a round needs no goal, since the game ends when one seat is left.
        boolean isArena = isVersus() && stage.exits().isEmpty();
        obstacles = isArena ? "" : String.join("; and ", goals.obstacles());
        doubt = obstacles.isEmpty() ? Optional.empty() : findDoubt();
    }

    private boolean isVersus() {
        return stage.config.versus() && stage.seats.size() > 1;
    }

    private Optional<String> findDoubt() {
        if (stage.hasRules()) {
            return Optional.of("a rule changes that");
        } else if (isVersus()) {
            return Optional.of("one seat outlives the others");
        } else if (new Goals(stage, true).obstacles().isEmpty()) {
            return Optional.of("a death gets round that, by restarting somebody in another cell");
        }
        return Optional.empty();
    }

    public int number() {
        return stage.number;
    }

    public boolean isGenerated() {
        return stage.isGenerated();
    }

    /** Returns a game that stands at the round's start, to be drawn. */
    public DigCombat game() {
        return stage.game;
    }

    /** Returns where each seat stands when play begins. */
    public List<Cell> seats() {
        return stage.seats.stream().map(stage.grid::at).toList();
    }

    /** Returns where each exit lies, whether it is an item or an object. */
    public List<Cell> exits() {
        return stage.exits().stream().map(exit -> stage.grid.at(exit.cell())).toList();
    }

    /** Returns why the round cannot be won, if that is certain. */
    public Optional<String> error() {
        return obstacles.isEmpty() || doubt.isPresent() ? Optional.empty() : Optional.of(obstacles);
    }

    /** Returns what is allowed but probably not meant, apart from what the error says. */
    public List<String> notes() {
        // Where only a rule can win the round, it is likely to be the way to the rest too.
        boolean restsOnARule = doubt.isPresent() && stage.hasRules();
        List<String> notes = new ArrayList<>(restsOnARule ? List.of() : Notes.of(stage, goals));
        notes.removeIf(obstacles::contains);
        doubt.ifPresent(chance -> notes.add(0, "there is no way to win, unless " + chance + ": " + obstacles));
        return notes;
    }

    /** Returns whether a cell is neither bedrock nor a place that the players can get to. */
    public boolean isSealedOff(Cell at) {
        int cell = stage.grid.cell(at);
        return (goals.reach.isPassable(cell) || stage.holdsLooseItem(cell)) && !goals.reach.cells.get(cell);
    }

    /** Returns a way to the exit, in legs that each end where something is taken. It ignores enemies and the clock. */
    public List<List<Cell>> route() {
        return Route.of(goals.reach);
    }

    /** Returns the round's place in the config and in play, with its name. */
    String place() {
        String title = stage.round.name().map(name -> ", \"" + name + "\"").orElse("");
        return isGenerated()
                ? "endless (round " + number() + ", with seed " + stage.config.seed() + ")"
                : "rounds[" + (number() - 1) + "] (round " + number() + title + ")";
    }
}
