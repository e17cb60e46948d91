package dev.subsoil.examples.server;

import dev.subsoil.core.Objection;
import dev.subsoil.core.replay.Playback;
import dev.subsoil.core.replay.Ranking;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.DigSnapshot;
import dev.subsoil.dig.preset.DigPresets;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesJson;
import dev.subsoil.mines.MinesSnapshot;
import dev.subsoil.mines.MinesweeperGame;
import java.util.Comparator;
import java.util.function.Function;

/**
 * What a leaderboard needs to know of its game.
 *
 * @param identity tells one ranked game from another. It must look at what was played and not at the file, whose text,
 *     idle inputs and times anybody can change
 */
record Contest<I, S>(
        String name,
        Function<String, Replay<I, S>> read,
        Function<Replay<I, S>, Ranking> rank,
        Function<Replay<I, S>, String> identity,
        Comparator<Long> bestFirst) {

    /** Saltglow, with any seed. */
    static Contest<DigInput, DigSnapshot> dig() {
        DigCombat trusted = DigCombat.createDigCombat(DigPresets.saltglowPreset());
        return new Contest<>(
                "dig",
                DigJson::readReplay,
                replay -> replay.rank(trusted, Objection.OWN_SEED),
                replay ->
                        replay.start().config().seed() + " " + replay.outcome().score(),
                Comparator.reverseOrder());
    }

    /** A beginner's board that needs no guess. Each layout counts once, since its second player could know it. */
    static Contest<MinesInput, MinesSnapshot> mines() {
        MinesweeperGame trusted = MinesweeperGame.create(BoardConfig.beginner().withNoGuess(true));
        return new Contest<>(
                "mines",
                MinesJson::readReplay,
                replay -> replay.rank(trusted),
                Contest::lastLayout,
                Comparator.naturalOrder());
    }

    private static String lastLayout(Replay<MinesInput, MinesSnapshot> replay) {
        Playback<MinesweeperGame> playback = Playback.of(replay, MinesweeperGame::from);
        playback.seek(replay.length());
        return playback.game().board().toLayoutText();
    }
}
