package dev.subsoil.dig.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Direction;
import dev.subsoil.core.Objection;
import dev.subsoil.core.replay.Ranking;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.core.replay.Verdict;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigCommand;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.DigSnapshot;
import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigDifficulty;
import dev.subsoil.dig.config.Settings;
import dev.subsoil.dig.rule.Decision;
import dev.subsoil.dig.rule.DigRule;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What dig-combat says to a leaderboard. */
class RankingTest {
    private static final DigCombatConfig TRUSTED = Scene.of("P+.+s")
            .with(config -> config.withLives(1).withContinues(1).withClearWhen(ClearCondition.ENEMIES))
            .config();
    private static final DigInput RIGHT = DigInput.of(Direction.RIGHT, false);

    private static Replay<DigInput, DigSnapshot> played(DigCombat game, DigInput... seconds) {
        Recorder<DigInput, DigSnapshot> recorder = Recorder.start(game);
        for (DigInput input : seconds) {
            game.tick(1, input);
        }
        return DigJson.readReplay(DigJson.write(recorder.save()));
    }

    private static Replay<DigInput, DigSnapshot> finished(DigCombatConfig config) {
        return played(DigCombat.createDigCombat(config), RIGHT, RIGHT);
    }

    private static Ranking rank(Replay<DigInput, DigSnapshot> replay, Objection... allowed) {
        return replay.rank(DigCombat.createDigCombat(TRUSTED), allowed);
    }

    @Test
    void onlyAGameThatEndedWithoutAContinueRanks() {
        Replay<DigInput, DigSnapshot> continued = played(
                DigCombat.createDigCombat(TRUSTED), RIGHT, RIGHT, RIGHT.withCommand(DigCommand.CONTINUE), RIGHT, RIGHT);

        assertThat(rank(finished(TRUSTED)).score()).hasValue(20);
        assertThat(rank(played(DigCombat.createDigCombat(TRUSTED), RIGHT)).objections())
                .containsExactly(Objection.UNFINISHED);
        assertThat(rank(continued).objections()).containsExactly(Objection.CONTINUED);
        assertThat(rank(continued, Objection.CONTINUED).score()).hasValue(40);
    }

    @Test
    void aPlayersSeedAndNamedDifficultyRankWhereTheHostAllowsThem() {
        Replay<DigInput, DigSnapshot> easy = finished(TRUSTED.withSeed(77).withDifficulty(DigDifficulty.EASY));
        Replay<DigInput, DigSnapshot> rigged =
                finished(TRUSTED.withDifficulty(DigDifficulty.EASY.scale().withEnemySpeed(0.1)));

        assertThat(rank(easy).objections()).containsExactly(Objection.OWN_SEED, Objection.OWN_DIFFICULTY);
        assertThat(rank(easy, Objection.OWN_SEED, Objection.OWN_DIFFICULTY).score())
                .hasValue(20);
        assertThat(rank(rigged, Objection.OWN_DIFFICULTY).objections()).containsExactly(Objection.UNVERIFIED);
    }

    @Test
    void anotherEditionRanksOnlyWhereItIsTheSameGame() {
        DigCombatConfig guarded = new Scene(TRUSTED)
                .item("door", 2, 0, door -> door.withClears(true))
                .withRule(Settings.NONE);
        List<DigRule> refusing =
                List.of(new TestRule("test", 1, rule -> rule.beforeClear((game, by) -> Decision.PREVENT)));
        Replay<DigInput, DigSnapshot> second =
                played(DigCombat.createDigCombat(guarded.withRules(2), refusing), RIGHT, RIGHT);

        assertThat(rank(finished(TRUSTED.withRules(2))).score()).hasValue(20);
        assertThat(rank(finished(TRUSTED.withRules(1))).verdict().kind()).isEqualTo(Verdict.Kind.OTHER_EDITION);
        assertThat(second.verify(DigCombat.createDigCombat(guarded, refusing)).kind())
                .isEqualTo(Verdict.Kind.OTHER_EDITION);
        assertThat(second.rank(DigCombat.createDigCombat(guarded.withRules(2), refusing))
                        .isRanked())
                .isTrue();
    }
}
