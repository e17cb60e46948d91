package dev.subsoil.dig.internal.view;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.dig.field.Excavation;
import dev.subsoil.dig.field.Terrain;
import java.util.Arrays;
import java.util.stream.Collectors;

/** Draws a field as text, with a character for each cell and for each wall between two. */
final class FieldText {
    private FieldText() {}

    static String draw(Excavation field) {
        char[][] lines = new char[2 * field.rows() - 1][2 * field.cols() - 1];
        for (int y = 0; y < lines.length; y++) {
            for (int x = 0; x < lines[y].length; x++) {
                lines[y][x] = ground(field, x, y);
            }
        }
        field.items().forEach(item -> lines[2 * item.at().y()][2 * item.at().x()] = '*');
        field.objects()
                .forEach(object -> lines[(int) Math.round(2 * object.y())][(int) Math.round(2 * object.x())] = 'O');
        return Arrays.stream(lines).map(String::new).collect(Collectors.joining("\n", "", "\n"));
    }

    private static char ground(Excavation field, int x, int y) {
        Cell first = Cell.of(x / 2, y / 2);
        Cell last = Cell.of((x + 1) / 2, (y + 1) / 2);
        Terrain terrain = field.terrain(first);
        if (terrain == field.terrain(last) && (terrain == Terrain.SKY || terrain == Terrain.BEDROCK)) {
            return terrain == Terrain.SKY ? '~' : 'X';
        }
        boolean across = x % 2 == 0 || (field.isJoined(first, Direction.RIGHT) && field.isJoined(last, Direction.LEFT));
        boolean down = y % 2 == 0 || (field.isJoined(first, Direction.DOWN) && field.isJoined(last, Direction.UP));
        return across && down && terrain != Terrain.EARTH ? ' ' : '#';
    }
}
