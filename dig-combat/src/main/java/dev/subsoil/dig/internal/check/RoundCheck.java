package dev.subsoil.dig.internal.check;

import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.Words;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.EscapeDef;
import dev.subsoil.dig.config.TunnelSpec;
import dev.subsoil.dig.internal.field.Earth;
import dev.subsoil.dig.internal.field.Ground;
import dev.subsoil.dig.internal.field.Limits;
import dev.subsoil.dig.internal.layout.Layouts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks one round: its map, and that everything has a place of its own in it. */
final class RoundCheck {
    private final Checker at;
    private final DigCombatConfig config;
    private final DigRound round;
    private final Ground ground;
    /** The config's own keys that an earlier round has found fault with, so that each is reported once. */
    private final Set<String> faulted;

    private final Map<Cell, String> objects = new HashMap<>();

    private RoundCheck(Checker at, DigCombatConfig config, DigRound round, Set<String> faulted) {
        this.at = at;
        this.config = config;
        this.round = round;
        this.ground = Layouts.ground(config.field(), round.map());
        this.faulted = faulted;
    }

    static void check(Checker at, DigCombatConfig config, DigRound round, boolean drawable, Set<String> faulted) {
        boolean few = at.each(
                "enemies",
                round.enemies(),
                0,
                (entry, enemy) -> ActorCheck.enemyKind(entry, "kind", enemy.kind(), config));
        few &= at.each(
                "objects",
                round.objects(),
                0,
                (entry, object) -> ActorCheck.objectKind(entry, "kind", object.kind(), config));
        few &= at.each("items", round.items(), 0, (entry, item) -> entry.name("kind", item.kind()));
        at.ifPresent("nest", round.nest(), (nest, spawn) -> {
            nest.range("count", spawn.count(), 1, Limits.PER_ROUND);
            if (!config.nest().isPresent()) {
                nest.problem("", "this round has a nest, but the config has no \"nest\" to say what comes out of it");
            }
        });
        if (drawable && map(at, round.map(), Layouts.legend(config.field()).keySet()) && few) {
            new RoundCheck(at, config, round, faulted).places();
        }
    }

    private static boolean map(Checker at, List<String> map, Set<String> legend) {
        if (!at.size("map", map.size(), 1, Limits.SIDE)) {
            return false;
        }
        int cols = map.get(0).length();
        if (cols < 1 || cols > Limits.SIDE) {
            at.problem("map[0]", "has " + cols + " cells; a row must have 1 to " + Limits.SIDE);
            return false;
        }
        String symbols = String.join("", legend);
        boolean sound = true;
        for (int y = 0; y < map.size(); y++) {
            String row = map.get(y);
            int stray = IntStream.range(0, row.length())
                    .filter(x -> symbols.indexOf(row.charAt(x)) < 0)
                    .findFirst()
                    .orElse(-1);
            if (stray >= 0) {
                at.problem(
                        "map[" + y + "]",
                        "at column " + stray + ", "
                                + Words.unknown(row.substring(stray, stray + 1), "in the legend", legend));
            } else if (row.length() != cols) {
                at.problem("map[" + y + "]", "has " + row.length() + " cells, but the first row has " + cols);
            }
            sound &= stray < 0 && row.length() == cols;
        }
        return sound;
    }

    private void places() {
        List<TunnelSpec> tunnels = new ArrayList<>();
        at.each("tunnels", round.tunnels(), 0, (entry, tunnel) -> {
            boolean ends = soft(entry, "from", tunnel.from());
            if (soft(entry, "to", tunnel.to()) && ends && line(entry, tunnel.from(), tunnel.to())) {
                tunnels.add(tunnel);
            }
        });
        at.each("objects", round.objects(), 0, (entry, object) -> unique(entry, object.at(), objects));
        Map<Cell, String> items = new HashMap<>();
        at.each("items", round.items(), 0, (entry, item) -> unique(entry, item.at(), items));
        at.ifPresent("nest", round.nest(), (entry, nest) -> vacant(entry, "at", nest.at()));

        Cell start = round.player().orElse(config.player().start());
        boolean canStart =
                round.player().isPresent() ? vacant(at, "player", start) : shared("player.start", start, true);
        if (canStart) {
            walkIn(start);
        }
        enemies(Layouts.earth(ground, tunnels), start);
        config.vegetable().ifPresent(def -> shared("vegetable.at", def.at(), false));
        config.extra().ifPresent(def -> shared("extra.spawn", def.spawn(), false));
        config.escape().ifPresent(this::escapeRow);
    }

    private void enemies(Earth earth, Cell start) {
        at.each("enemies", round.enemies(), 0, (entry, enemy) -> {
            if (!vacant(entry, "at", enemy.at())) {
                return;
            } else if (enemy.at().equals(start)) {
                entry.problem("at", start + " is where the player starts");
            } else if (!earth.isOpen(ground.cell(enemy.at()))) {
                entry.problem("at", enemy.at() + " is earth; an enemy must start in a tunnel or the sky");
            }
        });
    }

    private void walkIn(Cell start) {
        List<Cell> corners = new ArrayList<>(round.intro());
        corners.add(start);
        int[] next = {1};
        at.each("intro", round.intro(), 0, (entry, corner) -> {
            Cell to = corners.get(next[0]++);
            if (soft(entry, "", corner) && ground.contains(to.x(), to.y()) && line(entry, corner, to)) {
                cellsOf(corner, to)
                        .filter(objects::containsKey)
                        .findFirst()
                        .ifPresent(cell -> entry.problem(
                                "", "the way to " + to + " is blocked at " + cell + " by " + objects.get(cell)));
            }
        });
    }

    private void escapeRow(EscapeDef def) {
        if ((def.row() < 0 || def.row() >= ground.rows) && faulted.add("escape.row")) {
            at.problems()
                    .add(
                            "escape.row",
                            def.row() + " is not a row of " + at.path() + "; it must be 0 to " + (ground.rows - 1));
        }
    }

    /** Checks a cell that the config gives for all rounds. */
    private boolean shared(String path, Cell cell, boolean needsRoom) {
        String fault = faultOf(cell, needsRoom);
        if (fault != null && faulted.add(path)) {
            at.problems().add(path, "in " + at.path() + ", " + fault);
        }
        return fault == null;
    }

    private void unique(Checker entry, Cell cell, Map<Cell, String> taken) {
        String holder = soft(entry, "at", cell) ? taken.putIfAbsent(cell, entry.path()) : null;
        if (holder != null) {
            entry.problem("at", cell + " is already taken by " + holder);
        }
    }

    private boolean soft(Checker entry, String key, Cell cell) {
        return report(entry, key, faultOf(cell, false));
    }

    private boolean vacant(Checker entry, String key, Cell cell) {
        return report(entry, key, faultOf(cell, true));
    }

    private boolean line(Checker entry, Cell from, Cell to) {
        if (from.x() != to.x() && from.y() != to.y()) {
            return report(entry, "", from + " and " + to + " must share a row or a column");
        }
        return report(
                entry,
                "",
                cellsOf(from, to)
                        .filter(cell -> ground.isBedrock(ground.cell(cell)))
                        .findFirst()
                        .map(cell -> "the way from " + from + " to " + to + " meets bedrock at " + cell)
                        .orElse(null));
    }

    private @Nullable String faultOf(Cell cell, boolean needsRoom) {
        if (!ground.contains(cell.x(), cell.y())) {
            return cell + " is outside the map, which runs from (0,0) to " + Cell.of(ground.cols - 1, ground.rows - 1);
        } else if (ground.isBedrock(ground.cell(cell))) {
            return cell + " is bedrock";
        }
        return needsRoom && objects.containsKey(cell) ? cell + " is already taken by " + objects.get(cell) : null;
    }

    private static boolean report(Checker entry, String key, @Nullable String fault) {
        if (fault != null) {
            entry.problem(key, fault);
        }
        return fault == null;
    }

    private static Stream<Cell> cellsOf(Cell from, Cell to) {
        int dx = Integer.signum(to.x() - from.x());
        int dy = Integer.signum(to.y() - from.y());
        int length = Math.abs(to.x() - from.x()) + Math.abs(to.y() - from.y());
        return IntStream.rangeClosed(0, length).mapToObj(i -> Cell.of(from.x() + i * dx, from.y() + i * dy));
    }
}
