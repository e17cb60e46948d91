package dev.subsoil.examples.dig.check;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.examples.dig.check.Stage.Pickup;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Points out what is allowed in a round, but is probably not what its designer meant. */
final class Notes {
    private final Stage stage;
    private final Goals goals;
    private final Set<String> itemKinds = new TreeSet<>();
    private final List<String> notes = new ArrayList<>();

    private Notes(Stage stage, Goals goals) {
        this.stage = stage;
        this.goals = goals;
        stage.pickups.forEach(pickup -> itemKinds.add(pickup.kind()));
    }

    static List<String> of(Stage stage, Goals goals) {
        Notes notes = new Notes(stage, goals);
        notes.outOfReach();
        notes.items();
        notes.unsupported();
        return notes.notes;
    }

    /** One of each kind is enough, since the preview shows them all. */
    private void outOfReach() {
        Set<String> named = new HashSet<>();
        for (Pickup pickup : stage.pickups) {
            if (!goals.reach.taken.contains(pickup) && named.add(pickup.kind())) {
                notes.add(goals.errands.whyNot(pickup));
            }
        }
        named.clear();
        stage.round.enemies().stream()
                .filter(enemy -> isSealed(enemy.at()) && named.add(enemy.kind()))
                .forEach(enemy -> sealed(Stage.name("enemy", enemy.kind(), enemy.at()), enemy.at()));
        stage.round
                .nest()
                .filter(nest -> isSealed(nest.at()))
                .ifPresent(nest -> sealed("the nest at " + nest.at(), nest.at()));
    }

    private boolean isSealed(Cell at) {
        return !goals.reach.cells.get(stage.grid.cell(at));
    }

    private void sealed(String thing, Cell at) {
        notes.add(goals.errands.whyNot(thing, stage.grid.cell(at)));
    }

    private void items() {
        for (String kind : itemKinds) {
            if (!stage.config.itemKinds().containsKey(kind) && !stage.isCherry(kind) && !stage.hasRules()) {
                notes.add("the item \"" + kind + "\" does nothing, since itemKinds does not have it");
            }
        }
        stage.gates.forEach((key, gates) -> {
            if (!itemKinds.contains(key)) {
                notes.add("the gate at " + stage.grid.at(gates.get(0)) + ", which needs \"" + key
                        + "\", never opens, since the round has none");
            }
        });
    }

    private void unsupported() {
        List<Integer> cells = stage.objects.keySet().stream()
                .filter(cell -> {
                    int below = stage.grid.next(cell, Direction.DOWN);
                    return below != Grid.OUTSIDE && stage.open.get(below) && !stage.objects.containsKey(below);
                })
                .toList();
        if (!cells.isEmpty()) {
            notes.add("the object at " + stage.grid.at(cells.get(0)) + " has nothing under it, so it falls at once"
                    + (cells.size() > 1 ? ", and so it is with " + (cells.size() - 1) + " more" : ""));
        }
    }
}
