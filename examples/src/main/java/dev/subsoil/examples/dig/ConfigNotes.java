package dev.subsoil.examples.dig;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigDifficulty;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.ItemKindDef;
import dev.subsoil.dig.field.Excavation;
import dev.subsoil.dig.field.Terrain;
import dev.subsoil.dig.state.DigState;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Points out what is allowed in a round, but is probably not what its designer meant. */
final class ConfigNotes {
    private final DigCombatConfig config;
    private final DigRound round;
    private final String name;
    private final DigCombat game;
    private final Map<Cell, String> gates = new HashMap<>();
    private final Set<String> itemKinds = new TreeSet<>();
    private final List<String> notes = new ArrayList<>();

    private ConfigNotes(DigCombatConfig config, int index) {
        this.config = config;
        round = config.rounds().get(index);
        name = "rounds[" + index + "]"
                + round.name().map(title -> " (" + title + ")").orElse("");
        // A game of this round alone shows what its map draws. It needs no rule, and no feature's cell.
        game = DigCombat.createDigCombat(config.withRounds(round.withClearWhen())
                .withLoopFrom(Optional.empty())
                .withEndless(Optional.empty())
                .withStartRound(1)
                .withDifficulty(DigDifficulty.ARCADE)
                .withExtensions(Map.of())
                .withVegetable(Optional.empty())
                .withExtra(Optional.empty())
                .withClearWhen(ClearCondition.ENEMIES));
        game.field().items().forEach(item -> itemKinds.add(item.kind()));
        game.roundDef().gates().forEach(gate -> gates.put(gate.at(), gate.item()));
    }

    /** Returns one sentence for each finding in a valid config. */
    static List<String> of(DigCombatConfig config) {
        List<String> notes = new ArrayList<>();
        for (int index = 0; index < config.rounds().size(); index++) {
            ConfigNotes round = new ConfigNotes(config, index);
            round.goal();
            round.sealedOff();
            round.items();
            round.unsupported();
            notes.addAll(round.notes);
        }
        return notes;
    }

    private void goal() {
        List<ClearCondition> goals = round.clearWhen().isEmpty() ? config.clearWhen() : round.clearWhen();
        boolean hasExit =
                itemKinds.stream().map(config.itemKinds()::get).anyMatch(kind -> kind != null && kind.clears());
        if (!hasExit && goals.stream().noneMatch(this::isPossible)) {
            notes.add(name + " holds nothing that clearWhen asks for, so it cannot be won.");
        }
    }

    private boolean isPossible(ClearCondition goal) {
        boolean hasNest = game.state().nest().isPresent();
        return switch (goal) {
            case ENEMIES -> game.enemyCount() > 0 || hasNest;
            case CHERRIES -> itemKinds.stream().anyMatch(this::scores);
            case DIAMOND -> !game.field().objects().isEmpty() || hasNest;
            case EXIT -> false;
            case RULE -> !config.extensions().isEmpty();
            default -> true;
        };
    }

    private void sealedOff() {
        DigState state = game.state();
        Map<Cell, String> things = new TreeMap<>();
        game.field().items().forEach(item -> things.put(item.at(), "the item \"" + item.kind() + "\""));
        state.nest().ifPresent(nest -> things.put(nest.at(), "the nest"));
        state.enemies().forEach(enemy -> things.put(enemy.home(), "the enemy \"" + enemy.kind() + "\""));
        things.keySet().removeIf(reachable()::contains);
        things.forEach((cell, thing) ->
                notes.add("in " + name + ", bedrock seals off " + thing + " at " + cell + " from the player."));
    }

    /** Returns the cells that the player can dig to, through each gate whose key can be fetched. */
    private Set<Cell> reachable() {
        Excavation field = game.field();
        Map<Cell, String> items = new HashMap<>();
        field.items().forEach(item -> items.put(item.at(), item.kind()));
        Cell start = Cell.of((int) Math.round(game.playerX()), (int) Math.round(game.playerY()));
        Set<Cell> reached = new HashSet<>(List.of(start));
        Set<String> keys = new HashSet<>();
        Set<Cell> shut = new HashSet<>();
        for (Deque<Cell> edge = new ArrayDeque<>(reached); !edge.isEmpty(); ) {
            Cell cell = edge.remove();
            if (items.containsKey(cell) && keys.add(items.get(cell))) {
                shut.stream()
                        .filter(gate -> keys.contains(gates.get(gate)) && reached.add(gate))
                        .forEach(edge::add);
            }
            for (Direction way : Direction.values()) {
                Cell next = cell.neighbor(way);
                if (next.x() < 0 || next.x() >= field.cols() || next.y() < 0 || next.y() >= field.rows()) {
                    continue;
                }
                boolean passable = field.terrain(next) != Terrain.BEDROCK || keys.contains(gates.get(next));
                if (passable && reached.add(next)) {
                    edge.add(next);
                } else if (!passable && gates.containsKey(next)) {
                    shut.add(next);
                }
            }
        }
        return reached;
    }

    private void items() {
        Set<String> needed = new TreeSet<>(gates.values());
        for (String kind : itemKinds) {
            ItemKindDef def = config.itemKinds().get(kind);
            if (def != null) {
                def.requires().ifPresent(needed::add);
            } else if (!scores(kind)) {
                notes.add("in " + name + ", the item \"" + kind + "\" does nothing, since itemKinds does not have it.");
            }
        }
        needed.removeAll(itemKinds);
        needed.forEach(
                key -> notes.add("in " + name + ", a gate or an item needs \"" + key + "\", but the round has none."));
    }

    private void unsupported() {
        Excavation field = game.field();
        Set<Cell> objects = new TreeSet<>();
        game.roundDef().objects().forEach(object -> objects.add(object.at()));
        for (Cell cell : objects) {
            Cell below = cell.neighbor(Direction.DOWN);
            boolean open = below.y() < field.rows()
                    && (field.terrain(below) == Terrain.TUNNEL || field.terrain(below) == Terrain.SKY);
            if (open && !objects.contains(below)) {
                notes.add("in " + name + ", the object at " + cell + " has nothing under it, so it falls at once.");
            }
        }
    }

    private boolean scores(String itemKind) {
        return config.cherries()
                .filter(cherries -> cherries.kind().equals(itemKind))
                .isPresent();
    }
}
