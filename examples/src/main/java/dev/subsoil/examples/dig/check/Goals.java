package dev.subsoil.examples.dig.check;

import dev.subsoil.dig.config.BallDef;
import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.config.DiamondDef;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.state.EnemyState;
import dev.subsoil.examples.dig.check.Stage.Pickup;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tries to rule out each way of winning a round. */
final class Goals {
    private static final String LACKS = "clearWhen asks for ";
    private static final String NO_MEANS = "there is no weapon and no object that can fall";

    /** From the corner of a cell to the centre of the one that it touches there. */
    private static final double ACROSS_A_CORNER = 0.7;

    final Reach reach;
    final Errands errands;
    private final Stage stage;
    private final DigCombatConfig config;

    Goals(Stage stage, boolean withRestarts) {
        this.stage = stage;
        config = stage.config;
        Reach untimed = new Reach(stage, withRestarts, pickup -> true);
        @Nullable
        Clock clock = stage.round
                .timeLimit()
                .or(config::timeLimit)
                .map(limit -> new Clock(untimed, limit))
                .orElse(null);
        reach = clock == null || stage.pickups.stream().allMatch(clock::allows)
                ? untimed
                : new Reach(stage, withRestarts, clock::allows);
        errands = new Errands(reach, clock);
    }

    /** Returns why the round cannot be won, with a reason for each way; none if one of them may be open. */
    List<String> obstacles() {
        Set<ClearCondition> ways = new LinkedHashSet<>(stage.goals);
        if (!stage.exits().isEmpty()) {
            ways.add(ClearCondition.EXIT);
        }
        List<String> reasons = new ArrayList<>();
        for (ClearCondition way : ways) {
            Optional<String> reason = obstacleTo(way);
            if (reason.isEmpty()) {
                return List.of();
            }
            reasons.add(reason.get());
        }
        // A goal that the round has nothing for is no news beside one that its designer did mean.
        List<String> meant =
                reasons.stream().filter(reason -> !reason.startsWith(LACKS)).toList();
        return meant.isEmpty() ? reasons : meant;
    }

    private Optional<String> obstacleTo(ClearCondition way) {
        return switch (way) {
            case EXIT -> toExit();
            case ENEMIES -> toEnemies();
            case CHERRIES -> toCherries();
            case DIAMOND -> toDiamond();
            case EXTRA -> unless(canKill(), "a letter's carrier must be killed, but " + NO_MEANS);
            case RULE -> unless(stage.hasRules(), lacks("a rule"));
        };
    }

    private Optional<String> toExit() {
        List<Pickup> exits = stage.exits();
        if (reach.counts.keySet().stream().anyMatch(stage::isExit)) {
            return Optional.empty();
        }
        return Optional.of(exits.isEmpty() ? lacks("an exit") : errands.whyNot(errands.nearest(exits)));
    }

    private Optional<String> toCherries() {
        List<Pickup> cherries = stage.pickups.stream()
                .filter(pickup -> stage.isCherry(pickup.kind()) && !pickup.loose())
                .toList();
        if (cherries.isEmpty()) {
            return Optional.of(lacks("cherries"));
        }
        return cherries.stream()
                .filter(cherry -> !reach.taken.contains(cherry))
                .findFirst()
                .filter(cherry -> !stage.anyCreature(kind -> kind.eatsItems()))
                .map(cherry -> "every \"" + cherry.kind() + "\" must be taken, but " + errands.whyNot(cherry));
    }

    private Optional<String> toDiamond() {
        DiamondDef diamond = config.diamond().orElse(null);
        if (diamond == null || diamond.chance() == 0) {
            return Optional.of(lacks("a diamond"));
        } else if (stage.number < diamond.fromRound() && stage.number >= config.startRound()) {
            return Optional.of("the diamond must be taken, but there is none before round " + diamond.fromRound());
        }
        return unless(!reach.falls().isEmpty(), "the diamond must be taken, but no object can fall and leave it");
    }

    private Optional<String> toEnemies() {
        if (stage.enemies.isEmpty() && stage.nest().isEmpty()) {
            return Optional.of(lacks("enemies"));
        } else if (!canKill()) {
            return Optional.of("the enemies must be killed, but " + NO_MEANS);
        } else if (reach.withRestarts && !config.resetOnDeath()) {
            return Optional.empty(); // A death puts a ghost in the nearest open cell, on whichever side of a wall.
        }
        BitSet deadly = deadlyCells();
        BitSet forWalkers = stage.grid.spread(deadly, Grid.WAYS, reach::isPassable);
        BitSet forGhosts = stage.grid.spread(deadly, Grid.WAYS, cell -> !reach.walls.get(cell));
        return stage.enemies.stream()
                .filter(enemy -> !(canDrift(enemy) ? forGhosts : forWalkers).get(stage.grid.cell(enemy.home())))
                .findFirst()
                .map(enemy -> "every enemy must be killed, but "
                        + errands.whyNot(
                                Stage.name("enemy", enemy.kind(), enemy.home()), stage.grid.cell(enemy.home())));
    }

    private boolean canKill() {
        return config.weapon().isPresent() || !reach.falls().isEmpty();
    }

    /** A fleeing enemy of any kind drifts, and it takes another's death to make it flee. */
    private boolean canDrift(EnemyState enemy) {
        return canFlee()
                || stage.formsOf(enemy.kind()).stream()
                        .anyMatch(form -> stage.enemyKind(form).ghosts());
    }

    private boolean canFlee() {
        return config.escape().isPresent() && stage.enemies.size() + stage.latecomers() > 1;
    }

    /** Returns the cells in which an enemy can leave the round, or be put elsewhere because an object is in its home. */
    private BitSet deadlyCells() {
        Grid grid = stage.grid;
        BitSet deadly = reach.swept();
        deadly.or(reach.cells);
        double hitRadius = config.ball().map(BallDef::hitRadius).orElse(0.0);
        if (hitRadius >= ACROSS_A_CORNER) {
            int[] moves = grid.movesFrom(reach.cells, Grid.WAYS, cell -> true);
            deadly.or(grid.where(cell -> moves[cell] <= 1 + hitRadius * Math.sqrt(2) + 0.02));
        }
        if (canFlee()) {
            int row = config.escape().orElseThrow().row();
            deadly.or(grid.where(cell -> cell == grid.cell(0, row) || cell == grid.cell(grid.cols() - 1, row)));
        }
        deadly.andNot(reach.walls);
        return deadly;
    }

    private static String lacks(String goal) {
        return LACKS + goal + ", but the round has none";
    }

    private static Optional<String> unless(boolean possible, String reason) {
        return possible ? Optional.empty() : Optional.of(reason);
    }
}
