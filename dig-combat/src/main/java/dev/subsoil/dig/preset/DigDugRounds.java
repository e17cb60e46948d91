package dev.subsoil.dig.preset;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.TunnelSpec;
import java.util.ArrayList;
import java.util.List;

/** The rounds of the Dig Dug preset. Only the counts are the arcade's: the generator chooses every place. */
final class DigDugRounds {
    static final Cell START = Cell.of(6, 7);

    private static final Cell ENTRANCE = Cell.of(10, 0);
    private static final Cell SHAFT_TOP = Cell.of(START.x(), 0);
    private static final int ROUNDS = 15;

    /** By round; the last entry serves for later ones. */
    private static final List<Integer> ENEMIES = List.of(4, 5, 5, 5, 6, 6, 7, 7, 8);

    private DigDugRounds() {}

    static List<DigRound> all(boolean intro) {
        List<DigRound> rounds = new ArrayList<>();
        for (int number = 1; number <= ROUNDS; number++) {
            DigRound round = RoundGenerator.generate(generation(number), number).withPalette((number - 1) / 3);
            rounds.add(
                    intro
                            ? round.withIntro(ENTRANCE, SHAFT_TOP, START)
                            : round.withIntro().toBuilder()
                                    .addTunnels(TunnelSpec.of(SHAFT_TOP, START))
                                    .build());
        }
        return List.copyOf(rounds);
    }

    private static DigGeneration generation(int round) {
        int enemies = ENEMIES.get(Math.min(round, ENEMIES.size()) - 1);
        int fygars = Math.min(1 + round / 3, enemies / 2);
        return DigGeneration.builder()
                .cols(DigPresets.DIG_DUG_COLS)
                .rows(DigPresets.DIG_DUG_ROWS)
                .putEnemies("pooka", enemies - fygars)
                .putEnemies("fygar", fygars)
                .objects(3 + (round - 1) / 5)
                .player(START)
                .intro(true) // Keeps the shaft clear, whether or not the player digs it.
                .build();
    }
}
