package dev.subsoil.dig.preset;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.config.EnemySpawn;
import java.util.ArrayList;
import java.util.List;

/** A layout drawn as text, in which other characters than the terrain's mark who and what is there. */
record Sketch(List<String> rows) {
    static Sketch of(String text) {
        return new Sketch(List.of(text.trim().split("\n", -1)));
    }

    /** Returns the map, with a tunnel under each of the given marks and earth under all others. */
    List<String> map(String marksInTunnels) {
        List<String> map = new ArrayList<>();
        for (String row : rows) {
            char[] cells = row.toCharArray();
            for (int x = 0; x < cells.length; x++) {
                cells[x] = cells[x] == 'X' ? 'X' : cells[x] == '.' || marksInTunnels.indexOf(cells[x]) >= 0 ? '.' : '#';
            }
            map.add(new String(cells));
        }
        return map;
    }

    /** Returns the cells with a mark, in reading order. */
    List<Cell> find(char mark) {
        List<Cell> cells = new ArrayList<>();
        for (int y = 0; y < rows.size(); y++) {
            for (int x = rows.get(y).indexOf(mark); x >= 0; x = rows.get(y).indexOf(mark, x + 1)) {
                cells.add(Cell.of(x, y));
            }
        }
        return cells;
    }

    List<EnemySpawn> enemies(char mark, String kind) {
        List<EnemySpawn> enemies = new ArrayList<>();
        find(mark).forEach(cell -> enemies.add(EnemySpawn.of(kind, cell)));
        return enemies;
    }

    /** Takes one from each list in turn, so that a cap on the number of enemies keeps some of every kind. */
    static <T> List<T> interleave(List<List<T>> lists) {
        List<T> mixed = new ArrayList<>();
        for (int turn = 0, before = -1; mixed.size() > before; turn++) {
            before = mixed.size();
            for (List<T> list : lists) {
                if (turn < list.size()) {
                    mixed.add(list.get(turn));
                }
            }
        }
        return mixed;
    }
}
