package dev.subsoil.examples.dig;

import dev.subsoil.core.replay.Recorder;
import dev.subsoil.core.replay.Verdict;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.DigSnapshot;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.preset.DigPresets;
import dev.subsoil.dig.state.DigStatus;
import dev.subsoil.examples.dig.bot.Bot;
import java.io.PrintWriter;

/** A tour for a terminal: the bot plays a round, and a save and a replay of it are checked. */
public final class Tour {
    private static final int MOST_STEPS = 3 * 60 * DigCombat.STEPS_PER_SECOND;
    private static final int COMPARED_STEPS = 20 * DigCombat.STEPS_PER_SECOND;

    private Tour() {}

    /** Prints the tour, and returns whether its checks held. */
    public static boolean give(PrintWriter out) {
        DigCombatConfig config = DigPresets.saltglowPreset();
        DigCombat game = DigCombat.createDigCombat(config);
        Bot bot = Bot.perfect();
        try (Recorder<DigInput, DigSnapshot> recorder = Recorder.start(game)) {
            playRound(game, bot, out);
            boolean identical = saveAndCompare(game, bot, out);
            String replay = DigJson.write(recorder.replay());
            Verdict verdict = DigJson.readReplay(replay).verify(DigCombat.createDigCombat(config));
            out.println("\n3. All of it was recorded, and the replay is checked against a fresh game.");
            out.println(verdict.message());
            out.println("\nWith a display, \"play saltglow\" opens the game. \"--help\" lists the other commands.");
            return identical && verdict.isVerified();
        }
    }

    private static void playRound(DigCombat game, Bot bot, PrintWriter out) {
        out.println(
                "1. The bot plays round 1 of Saltglow. @ is Wick, s a seep, O a slab or a geode, # salt and X basalt.\n");
        while (game.status() != DigStatus.CLEAR
                && game.status() != DigStatus.GAME_OVER
                && game.stepCount() < MOST_STEPS) {
            game.step(bot.next(game));
        }
        game.drain();
        out.println(GameText.field(game));
        out.println("\n" + GameText.summary(game));
    }

    private static boolean saveAndCompare(DigCombat game, Bot bot, PrintWriter out) {
        String save = DigJson.write(game.snapshot());
        DigCombat loaded = DigCombat.from(DigJson.readSnapshot(save));
        out.println("\n2. The game is saved as JSON and loaded. Both play on with the same inputs.");
        boolean identical = true;
        for (int step = 0; step < COMPARED_STEPS; step++) {
            DigInput input = bot.next(game);
            game.step(input);
            loaded.step(input);
            identical &= game.checksum() == loaded.checksum() && game.drain().equals(loaded.drain());
        }
        out.println("original: " + GameText.summary(game));
        out.println("loaded:   " + GameText.summary(loaded));
        out.println(identical ? "Every step and every event was identical." : "The two games differ.");
        return identical;
    }
}
