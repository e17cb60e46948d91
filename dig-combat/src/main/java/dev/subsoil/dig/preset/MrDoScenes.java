package dev.subsoil.dig.preset;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Rng;
import dev.subsoil.core.internal.Problems;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.NestSpawn;
import dev.subsoil.dig.config.ObjectSpawn;
import dev.subsoil.dig.internal.config.rounds.Plot;
import dev.subsoil.dig.internal.field.Limits;
import java.util.ArrayList;
import java.util.List;

/** The scenes of the Mr. Do! preset: a digit of Subsoil's own drawing, with cherries and apples buried by seed. */
final class MrDoScenes {
    static final int CLUSTERS = 4;
    static final int APPLES = 5;

    // Every digit passes through these three cells.
    static final Cell TOP = Cell.of(5, 0);
    static final Cell NEST = Cell.of(5, 6);
    static final Cell START = Cell.of(5, 12);

    /** Scenes 1 to 5 side by side, and then 6 to 10. */
    private static final List<String> DIGITS = List.of("""
            ####..###### ##.......### ##.......### #####.###### ##.......###
            ###...###### ##.#####.### ########.### #.###.###### ##.#########
            #####.###### ########.### ########.### #.###.###### ##.#########
            #####.###### ########.### ########.### #.###.###### ##.#########
            #####.###### ########.### ########.### #.###.###### ##.#########
            #####.###### ########.### ########.### #.###.###### ##.#########
            #####.###### ##.......### ####.....### #........### ##.......###
            #####.###### ##.######### ########.### #####.###### ########.###
            #####.###### ##.######### ########.### #####.###### ########.###
            #####.###### ##.######### ########.### #####.###### ########.###
            #####.###### ##.######### ########.### #####.###### ########.###
            #####.###### ##.######### ########.### #####.###### ##.#####.###
            ##.......### ##.......### ##.......### #####.###### ##.......###
            """, """
            ##.......### #........### ##.......### ##.......### ##.......###
            ##.######### #.######.### ##.#####.### ##.#####.### ##.#####.###
            ##.######### ########.### ##.#####.### ##.#####.### ##.#####.###
            ##.######### #######..### ##.#####.### ##.#####.### ##.####..###
            ##.######### ######..#### ##.#####.### ##.#####.### ##.###...###
            ##.######### #####..##### ##.#####.### ##.#####.### ##.##..#.###
            ##.......### #####.###### ##.......### ##.......### ##.#..##.###
            ##.#####.### #####.###### ##.#####.### ########.### ##...###.###
            ##.#####.### #####.###### ##.#####.### ########.### ##..####.###
            ##.#####.### #####.###### ##.#####.### ########.### ##.#####.###
            ##.#####.### #####.###### ##.#####.### ########.### ##.#####.###
            ##.#####.### #####.###### ##.#####.### ########.### ##.#####.###
            ##.......### #####.###### ##.......### ##.......### ##.......###
            """);

    private static final int SIDE_BY_SIDE = 5;
    private static final int LAYOUTS = 10;

    private MrDoScenes() {}

    static List<DigRound> all(MrDoSceneOptions options) {
        List<DigRound> scenes = new ArrayList<>();
        for (int scene = 1; scene <= LAYOUTS; scene++) {
            scenes.add(scene(scene, options));
        }
        return scenes;
    }

    static DigRound scene(int scene, MrDoSceneOptions options) {
        check(scene, options);
        int index = (scene - 1) % LAYOUTS;
        List<String> map = digit(index);
        Plot plot = new Plot(map, Rng.seeded(index));
        List<List<Cell>> clusters = plot.buryBlocksApart(options.clusters(), 4, 2);
        Plot.requireRoom("clusters", options.clusters(), clusters.size(), scene);
        List<Cell> apples = plot.buryObjects(options.apples());
        Plot.requireRoom("apples", options.apples(), apples.size(), scene);

        DigRound.Builder round = DigRound.builder()
                .map(map)
                .player(START)
                .nest(NestSpawn.of(NEST, options.creeps().orElse(Math.min(6 + (scene - 1) / 2, 10))))
                .palette(5 + index / 2);
        apples.forEach(cell -> round.addObjects(ObjectSpawn.of("apple", cell)));
        return round.items(Plot.items(clusters, "cherry", "cluster")).build();
    }

    private static List<String> digit(int index) {
        List<String> map = new ArrayList<>();
        for (String row : DIGITS.get(index / SIDE_BY_SIDE).trim().split("\n", -1)) {
            map.add(row.split(" ", -1)[index % SIDE_BY_SIDE]);
        }
        return map;
    }

    private static void check(int scene, MrDoSceneOptions options) {
        Problems problems = new Problems();
        problems.inRange("scene", scene, 1, Integer.MAX_VALUE);
        problems.inRange("clusters", options.clusters(), 0, Limits.PER_ROUND);
        problems.inRange("apples", options.apples(), 0, Limits.PER_ROUND);
        options.creeps().ifPresent(count -> problems.inRange("creeps", count, 1, Limits.PER_ROUND));
        problems.throwIfAny();
    }
}
