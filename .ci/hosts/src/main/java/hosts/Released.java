package hosts;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.preset.DigPresets;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesweeperGame;

/** Checksums that release 1.0.0 computed. They never change. */
final class Released {
    private Released() {}

    static void check() {
        checkDig(DigPresets.saltglowPreset(), 0x6becd27dedaa36b2L);
        checkDig(DigPresets.rootboundPreset(), 0xaad077c1e996ea5L);
        checkDig(DigPresets.deepMinePreset(), 0x330872d95ff94354L);

        MinesweeperGame game = MinesweeperGame.create(BoardConfig.expert().withNoGuess(true).withSeed(7));
        game.step(MinesInput.reveal(Cell.of(4, 4)));
        game.step(MinesInput.toggleFlag(Cell.of(29, 15)).after(1500));
        expect(game.checksum(), 0x6aa5e8c16888fb5aL);
    }

    private static void checkDig(DigCombatConfig config, long expected) {
        DigCombat game = DigCombat.createDigCombat(config.withRules(1).withLives(9));
        Scripts.wander(game, 3000);
        expect(game.checksum(), expected);
    }

    private static void expect(long checksum, long expected) {
        Scripts.check(checksum == expected, Long.toHexString(checksum) + " is the released " + Long.toHexString(expected));
    }
}
