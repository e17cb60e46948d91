package dev.subsoil.dig.internal.config.rounds;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.TunnelSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Digs the tunnels of a generated round: the player's, and one for each enemy. */
public final class Burrows {
    /** Tunnels keep this many moves from the player while there is room. */
    private static final int ELBOW_ROOM = 4;

    private final Plot plot;
    private final Cell start;
    private final DigRound.Builder round;
    /** The middle of each enemy's tunnel, and the other cells of those tunnels. */
    private final List<Cell> lairs = new ArrayList<>();

    private final List<Cell> spareCells = new ArrayList<>();

    /** Digs the player's tunnel, and puts the player in it. */
    public Burrows(Plot plot, Cell start, DigRound.Builder round) {
        this.plot = plot;
        this.start = start;
        this.round = round.player(start);
        int left = Math.max(0, start.x() - 1);
        dig(Plot.block(Cell.of(left, start.y()), Math.min(plot.cols - 1, start.x() + 1) - left + 1, 1));
    }

    /** Returns a cell for each of the wanted enemies and perhaps more, or fewer if the plot is full. */
    public List<Cell> digLairs(long wanted, int length) {
        digLairs(wanted, length, true);
        digLairs(wanted, length, false);
        lairs.addAll(spareCells);
        return lairs;
    }

    private void digLairs(long wanted, int length, boolean apart) {
        for (Cell corner : plot.shuffledCells()) {
            if (lairs.size() + (apart ? 0 : spareCells.size()) >= wanted) {
                return;
            }
            boolean wide = plot.toss();
            List<Cell> tunnel = Plot.block(corner, wide ? length : 1, wide ? 1 : length);
            if (tunnel.stream().allMatch(cell -> suitsLair(cell, apart))) {
                dig(tunnel);
                lairs.add(tunnel.remove(length / 2));
                spareCells.addAll(tunnel);
            }
        }
    }

    private boolean suitsLair(Cell cell, boolean apart) {
        int across = Math.abs(cell.x() - start.x());
        int down = Math.abs(cell.y() - start.y());
        return plot.isFree(cell)
                && (apart ? across + down >= ELBOW_ROOM && !plot.touchesOpen(cell) : Math.max(across, down) > 1);
    }

    private void dig(List<Cell> tunnel) {
        tunnel.forEach(plot::dig);
        round.addTunnels(TunnelSpec.of(tunnel.get(0), tunnel.get(tunnel.size() - 1)));
    }

    /** Names each kind as often as its count says, one of each in turn, so that a cap keeps some of every kind. */
    public static List<String> inTurn(Map<String, Integer> counts) {
        Map<String, Integer> sorted = new TreeMap<>(counts);
        List<String> kinds = new ArrayList<>();
        for (int turn = 0, before = -1; kinds.size() > before; turn++) {
            before = kinds.size();
            for (Map.Entry<String, Integer> kind : sorted.entrySet()) {
                if (turn < kind.getValue()) {
                    kinds.add(kind.getKey());
                }
            }
        }
        return kinds;
    }
}
