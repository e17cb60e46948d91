package dev.subsoil.dig.bench;

import static java.util.stream.Collectors.joining;

import dev.subsoil.core.Rng;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.config.DigCombatConfig;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The configs that the benchmarks play. */
final class Games {
    private Games() {}

    /** Takes a preset's name, which gives its round 8 on arcade, or the side of a crowded field, such as {@code 256}. */
    static DigCombatConfig named(String name) {
        return DigJson.readConfig(
                Character.isDigit(name.charAt(0))
                        ? crowded(Integer.parseInt(name))
                        : "{\"extends\": \"" + name + "\", \"difficulty\": \"arcade\", \"startRound\": 8}");
    }

    /** Each four by four cells hold an enemy, an object and an item. One object in eight falls at once. */
    private static String crowded(int side) {
        Rng rng = Rng.seeded(1);
        char[][] map = new char[side][side];
        List<String> enemies = new ArrayList<>();
        List<String> objects = new ArrayList<>();
        List<String> items = new ArrayList<>();
        for (int y = 0; y < side; y++) {
            Arrays.fill(map[y], y % 4 == 3 ? '.' : '#');
            for (int x = 0; x < side; x += 4) {
                map[y][x] = '.';
                if (y % 4 == 3) {
                    enemies.add(spawn(rng.nextInt(2) == 0 ? "seep" : "arcmite", x + 1 + rng.nextInt(3), y));
                    objects.add(spawn("rock", x + 2, rng.nextInt(8) == 0 ? y - 1 : y - 2));
                    items.add(spawn("gem", x + 1, y - 2));
                }
            }
        }
        return """
                {"extends": "deep-mine", "difficulty": "arcade", "vegetable": null,
                 "loopFrom": 0, "player": {"start": {"x": 2, "y": 0}},
                 "rounds": [{"map": [%s], "enemies": %s, "objects": %s, "items": %s}]}""".formatted(
                Arrays.stream(map).map(row -> '"' + new String(row) + '"').collect(joining(",")),
                enemies,
                objects,
                items);
    }

    private static String spawn(String kind, int x, int y) {
        return "{\"kind\": \"%s\", \"at\": {\"x\": %d, \"y\": %d}}".formatted(kind, x, y);
    }
}
