package dev.subsoil.examples.dig;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Cell;
import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.core.replay.Verdict;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.DigSnapshot;
import dev.subsoil.dig.DigUpgrade;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigDifficulty;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.event.DigEventKind;
import dev.subsoil.dig.field.Terrain;
import dev.subsoil.dig.state.DigStatus;
import dev.subsoil.dig.state.EnemyState;
import dev.subsoil.examples.dig.bot.Bot;
import dev.subsoil.examples.dig.check.GameCheck;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The game that is JSON alone can be won, and a player's save goes through an update of it. */
class BrassBarrowTest {
    private static final String MAIN = "brass-barrow.json";
    private static final String BASE = "brass-barrow/base.json";
    private static final String UPPER_HALLS = "brass-barrow/upper-halls.json";
    private static final DigCombatConfig RELEASED = DigJson.readConfig(Path.of("games", MAIN));
    private static final String NEW_ROUND = """
            "name": "The cellar", "map": ["~P~~~", "#####", "#k#D#"]}, {
            """;

    /** A game that was played from its start until two seconds into round 7, the kennels. */
    private static DigSnapshot lateSave;

    private static Replay<DigInput, DigSnapshot> lateReplay;

    @TempDir
    Path folder;

    @BeforeAll
    static void playToTheKennels() {
        DigCombat game = DigCombat.createDigCombat(RELEASED);
        Recorder<DigInput, DigSnapshot> recorder = Recorder.start(game);
        playUntil(game, () -> game.round() == 7 && game.state().roundTime() >= 2);
        lateSave = DigJson.readSnapshot(DigJson.write(game.snapshot()));
        lateReplay = DigJson.readReplay(DigJson.write(recorder.replay()));
    }

    @Test
    void theBotWinsTheCrownAndGoesOnIntoTheCatacombsWithoutAContinue() {
        DigCombat game = DigCombat.createDigCombat(RELEASED.withDifficulty(DigDifficulty.ARCADE));

        List<DigEvent> events = playUntil(game, () -> game.round() == 12);

        assertThat(events).map(DigEvent::kind).contains(DigEventKind.OPEN, DigEventKind.STUN, DigEventKind.EFFECT_END);
        assertThat(events)
                .filteredOn(DigEvent.Bonus.class::isInstance)
                .map(event -> ((DigEvent.Bonus) event).what())
                .contains("coin", "heart", "boots", "helmet", "key", "lever", "crank", "door", "crown");
    }

    @Test
    void digCheckHasNothingToNote() {
        assertThat(new GameCheck(RELEASED).notes()).isEmpty();
    }

    @Test
    void anUpdateThatInsertsALaterRoundKeepsTheVeryMoment() {
        DigUpgrade upgrade = DigCombat.upgrade(lateSave, updateWithARoundBefore("The brass king"));
        DigCombat game = upgrade.game();

        assertKeepsProgress(game, 7);
        assertThat(upgrade.keptMoment()).as(upgrade.toString()).isTrue();
        assertThat(game.state().player()).isEqualTo(lateSave.state().player());
        assertThat(game.state().timeLeft()).contains(58.0);
        assertThat(lateSave.field().terrain(Cell.of(0, 8))).isEqualTo(Terrain.EARTH);
        assertThat(game.field().terrain(Cell.of(0, 8))).isEqualTo(Terrain.BEDROCK);
        assertThat(game.state().enemies())
                .filteredOn(enemy -> enemy.kind().equals("hound"))
                .map(EnemyState::hitPoints)
                .containsExactly(2, 2, 2, 2);

        playUntil(game, () -> game.round() == 8);
        assertThat(game.roundDef().name()).contains("The cellar");
    }

    @Test
    void anUpdateThatInsertsAnEarlierRoundLeavesThePlayerInTheirs() {
        DigUpgrade upgrade = DigCombat.upgrade(lateSave, updateWithARoundBefore("The long run"));
        DigCombat game = upgrade.game();

        assertKeepsProgress(game, 8);
        assertThat(upgrade.keptMoment()).as(upgrade.toString()).isTrue();
        assertThat(game.roundDef().name()).isEqualTo(RELEASED.rounds().get(6).name());
    }

    @Test
    void anOldReplayNamesItsVersionAndVerifiesOnlyAgainstThat() {
        DigCombatConfig updated = updateWithARoundBefore("The brass king");

        assertThat(lateReplay.start().config().version()).contains("1.0");
        assertThat(lateReplay.verify(DigCombat.createDigCombat(RELEASED)).isVerified())
                .isTrue();
        assertThat(lateReplay.verify(DigCombat.createDigCombat(updated)).kind())
                .isEqualTo(Verdict.Kind.DIFFERENT_START);
    }

    private static void assertKeepsProgress(DigCombat game, int round) {
        assertThat(game.config().version()).contains("1.1");
        assertThat(game.round()).isEqualTo(round);
        assertThat(game.score())
                .isGreaterThan(10_000)
                .isEqualTo(lateSave.state().score());
        assertThat(game.lives())
                .isNotEqualTo(RELEASED.lives())
                .isEqualTo(lateSave.state().lives());
    }

    /** Edits the files as a designer would: tougher but slower hounds, a new wall in the kennels, and one more round. */
    private DigCombatConfig updateWithARoundBefore(String round) {
        for (String file : List.of(MAIN, BASE, UPPER_HALLS)) {
            SaveFiles.write(folder.resolve(file), SaveFiles.read(Path.of("games", file)));
        }
        edit(MAIN, "\"version\": \"1.0\"", "\"version\": \"1.1\"");
        edit(BASE, "\"speed\": 3.9,", "\"speed\": 3, \"hitPoints\": 2,");
        edit(MAIN, "#####.......#####", "XX###.......###XX");
        edit(MAIN, "\"name\": \"" + round, NEW_ROUND + "\"name\": \"" + round);
        return DigJson.readConfig(folder.resolve(MAIN));
    }

    private void edit(String file, String old, String replacement) {
        String text = SaveFiles.read(folder.resolve(file));
        assertThat(text).containsOnlyOnce(old);
        SaveFiles.write(folder.resolve(file), text.replace(old, replacement));
    }

    /** Every life ends by the clock, so this ends too. */
    private static List<DigEvent> playUntil(DigCombat game, BooleanSupplier done) {
        Bot bot = Bot.perfect();
        List<DigEvent> events = new ArrayList<>();
        while (!done.getAsBoolean()) {
            assertThat(game.status()).as("in round %d", game.round()).isNotEqualTo(DigStatus.GAME_OVER);
            game.step(bot.next(game));
            events.addAll(game.drain());
        }
        return events;
    }
}
