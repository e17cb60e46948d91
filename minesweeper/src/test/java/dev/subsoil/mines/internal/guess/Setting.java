package dev.subsoil.mines.internal.guess;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Rng;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.FirstClick;
import java.util.List;

/** A kind of board and the cell that play starts from. */
record Setting(String name, BoardConfig config, Cell first) {
    static final Setting BEGINNER = safe("beginner", BoardConfig.beginner());
    static final Setting INTERMEDIATE = safe("intermediate", BoardConfig.intermediate());
    static final Setting EXPERT = safe("expert", BoardConfig.expert());
    static final Setting BEGINNER_ZERO = zero("beginner-zero", BoardConfig.beginner(), 2);
    static final Setting INTERMEDIATE_ZERO = zero("intermediate-zero", BoardConfig.intermediate(), 2);
    static final Setting EXPERT_ZERO = zero("expert-zero", BoardConfig.expert(), 3);

    /** The six settings for which win rates are published. */
    static final List<Setting> STANDARD =
            List.of(BEGINNER, INTERMEDIATE, EXPERT, BEGINNER_ZERO, INTERMEDIATE_ZERO, EXPERT_ZERO);

    /** Each one's games in a hundred for fitting. The rest are of odd sizes and densities. */
    private static final int[] SHARES = {22, 10, 22, 16, 16, 8};

    private static Setting safe(String name, BoardConfig config) {
        return new Setting(name, config.withFirstClick(FirstClick.SAFE), Cell.of(0, 0));
    }

    private static Setting zero(String name, BoardConfig config, int fromCorner) {
        return new Setting(name, config.withFirstClick(FirstClick.OPENING), Cell.of(fromCorner, fromCorner));
    }

    static Setting named(String name) {
        return STANDARD.stream()
                .filter(setting -> setting.name.equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("setting: " + name + " is none of "
                        + STANDARD.stream().map(Setting::name).toList()));
    }

    /** Returns the setting that a seed is played on when the weights are fitted. */
    static Setting forFitting(long seed) {
        int place = Math.floorMod(seed, 100);
        for (int i = 0; i < SHARES.length; i++) {
            place -= SHARES[i];
            if (place < 0) {
                return STANDARD.get(i);
            }
        }
        Rng rng = Rng.seeded(~seed);
        int width = 8 + 4 * rng.nextInt(7);
        int height = 8 + 4 * rng.nextInt(4);
        return safe("odd", BoardConfig.of(width, height, width * height * (13 + rng.nextInt(13)) / 100));
    }

    /** Returns the mines that {@code mines solve} plays on for a seed. */
    List<Cell> mines(long seed) {
        return Board.create(config.withSeed(seed)).reveal(first).board().mines();
    }
}
