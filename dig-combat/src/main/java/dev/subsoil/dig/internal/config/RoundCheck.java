package dev.subsoil.dig.internal.config;

import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.TunnelSpec;
import dev.subsoil.dig.field.Terrain;
import dev.subsoil.dig.internal.config.keys.FeatureKeys;
import dev.subsoil.dig.internal.config.keys.MapCells;
import dev.subsoil.dig.internal.config.rounds.Drawing;
import dev.subsoil.dig.internal.config.rounds.Plot;
import dev.subsoil.dig.internal.field.Limits;
import java.util.List;

/** Checks that everything in a round has a place of its own in its map. */
final class RoundCheck {
    private final DigRound written;
    /** The same round, with all that it draws listed. */
    private final DigRound round;

    private final MapCells places;
    /** The cells that tunnels open. */
    private final boolean[] dug;

    private RoundCheck(DigRound written, DigRound round, MapCells places) {
        this.written = written;
        this.round = round;
        this.places = places;
        dug = new boolean[places.cols * places.rows];
    }

    /** The map must have passed {@link MapCheck}. */
    static void check(DigCombatConfig config, int index, Place at, Place root) {
        DigRound written = config.rounds().get(index);
        DigRound round = Drawing.listed(config.field(), written);
        if (!(isFew(written.enemies(), round.enemies(), "enemies", at)
                && isFew(written.objects(), round.objects(), "objects", at)
                && isFew(written.items(), round.items(), "items", at)
                && isFew(written.gates(), round.gates(), "gates", at)
                && Math.max(round.tunnels().size(), round.intro().size()) <= Limits.PER_ROUND)) {
            return;
        }
        // Holding the first round to the config's cells catches a slip in them, and still lets any round be added.
        boolean drawsPlayer = round.player().isPresent() && !written.player().isPresent();
        MapCells places = new MapCells(root, at, config.field(), round, index > 0 || drawsPlayer);
        RoundCheck check = new RoundCheck(written, round, places);
        check.tunnels();
        check.objectsAndItems();
        Cell start = round.player().orElse(config.player().start());
        if (check.canStart(start)) {
            check.walkIn(start);
        }
        check.otherStarts();
        check.enemies(start);
        FeatureKeys.checkRound(config, round, written, places);
        FeatureKeys.checkRows(config, places.rows, at, root);
    }

    /** A list that is too long by itself has been reported with its key. */
    private static boolean isFew(List<?> listed, List<?> all, String what, Place at) {
        if (listed.size() <= Limits.PER_ROUND && all.size() > Limits.PER_ROUND) {
            at.key("map")
                    .problem("the round has " + all.size() + " " + what + ", over the limit of " + Limits.PER_ROUND);
        }
        return all.size() <= Limits.PER_ROUND;
    }

    private void tunnels() {
        for (int i = 0; i < round.tunnels().size(); i++) {
            TunnelSpec tunnel = round.tunnels().get(i);
            Place entry = places.key("tunnels").index(i);
            boolean ends = places.soft(entry.key("from"), tunnel.from());
            if (places.soft(entry.key("to"), tunnel.to()) && ends) {
                for (int cell : line(entry, tunnel.from(), tunnel.to())) {
                    dug[cell] = true;
                }
            }
        }
    }

    private void objectsAndItems() {
        for (int i = 0; i < round.objects().size(); i++) {
            Cell cell = round.objects().get(i).at();
            places.putObject(places.cellOf("objects", i, written.objects().size(), cell), cell);
        }
        Place[] items = new Place[places.cols * places.rows];
        for (int i = 0; i < round.items().size(); i++) {
            Cell cell = round.items().get(i).at();
            Place entry = places.cellOf("items", i, written.items().size(), cell);
            if (places.soft(entry, cell)) {
                places.claim(entry, cell, items);
            }
        }
    }

    private boolean canStart(Cell start) {
        if (!round.player().isPresent()) {
            return places.shared("player", "start", start, true, "player");
        }
        return places.vacant(written.player().isPresent() ? places.key("player") : places.drawnAt(start), start);
    }

    private void otherStarts() {
        for (int i = 0; i < round.otherPlayers().size(); i++) {
            Cell start = round.otherPlayers().get(i);
            places.vacant(
                    written.otherPlayers().isEmpty()
                            ? places.drawnAt(start)
                            : places.key("otherPlayers").index(i),
                    start);
        }
    }

    private void enemies(Cell start) {
        for (int i = 0; i < round.enemies().size(); i++) {
            Cell cell = round.enemies().get(i).at();
            Place entry = places.cellOf("enemies", i, written.enemies().size(), cell);
            if (!places.vacant(entry, cell)) {
                continue;
            }
            if (cell.equals(start) || round.otherPlayers().contains(cell)) {
                entry.problem(cell + " is where the player starts");
            } else if (places.terrain(cell) == Terrain.EARTH && !dug[places.index(cell)]) {
                entry.problem(cell + " is earth; an enemy must start in a tunnel or the sky");
            }
        }
    }

    private void walkIn(Cell start) {
        List<Cell> corners = round.intro();
        for (int i = 0; i < corners.size(); i++) {
            Place entry = places.key("intro").index(i);
            Cell to = i + 1 < corners.size() ? corners.get(i + 1) : start;
            if (!places.soft(entry, corners.get(i)) || !places.contains(to)) {
                continue;
            }
            for (int cell : line(entry, corners.get(i), to)) {
                Place object = places.object(cell);
                if (object != null) {
                    entry.problem("the way to " + to + " is blocked at " + places.cell(cell) + " by "
                            + MapCells.nameOf(object));
                    break;
                }
            }
        }
    }

    /** Returns the cells from one end to the other, or reports why there is no such way and returns none. */
    private int[] line(Place entry, Cell from, Cell to) {
        if (from.x() != to.x() && from.y() != to.y()) {
            entry.problem(from + " and " + to + " must share a row or a column");
            return new int[0];
        }
        int stride = Integer.signum(to.x() - from.x()) + Integer.signum(to.y() - from.y()) * places.cols;
        int[] cells = new int[Plot.moves(from, to) + 1];
        for (int i = 0, cell = places.index(from); i < cells.length; i++, cell += stride) {
            if (places.isBedrock(cell)) {
                entry.problem("the way from " + from + " to " + to + " meets bedrock at " + places.cell(cell));
                return new int[0];
            }
            cells[i] = cell;
        }
        return cells;
    }
}
