package dev.subsoil.examples.dig.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigDifficulty;
import dev.subsoil.dig.config.Settings;
import dev.subsoil.dig.state.DigStatus;
import dev.subsoil.examples.dig.Games;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The check fails what cannot be won, in the level's own words, and nothing else. The symbols are {@link Rounds}'. */
class GameCheckTest {
    private static RoundCheck check(DigCombatConfig config) {
        return new RoundCheck(config, 1);
    }

    /** Holds right in seat 0 for at most ten seconds, and returns whether that wins. */
    private static boolean isWonByWalking(DigCombatConfig config) {
        DigCombat game = DigCombat.createDigCombat(config);
        for (int step = 0; step < 600 && game.status() != DigStatus.CLEAR; step++) {
            game.step(DigInput.of(Direction.RIGHT, false));
        }
        return game.status() == DigStatus.CLEAR;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            P.XE              | exit     | bedrock seals off the exit "exit" at (3,0)
            P.X #XE           | exit     | bedrock seals off the exit "exit" at (2,1)
            P.LlE             | exit     | the exit "exit" at (4,0) is behind the gate at (2,0), which needs "lever", and the item "lever" at (3,0) is behind its own gate at (2,0)
            P.LE              | exit     | the exit "exit" at (3,0) is behind the gate at (2,0), which needs "lever", but the round has none
            lKPLkE            | exit     | the exit "exit" at (5,0) is behind the gate at (3,0), which needs "lever", and the item "lever" at (0,0) is behind the gate at (1,0), which needs "key", and the item "key" at (4,0) is behind the gate at (3,0), which needs "lever", so each waits for the other
            P.D               | exit     | the exit "door" at (2,0) needs "key", but the round has none
            PDXk              | exit     | the exit "door" at (1,0) needs "key", and bedrock seals off the item "key" at (3,0)
            P.O.E             | exit     | the object "slab" at (2,0) cannot be moved, and blocks the way to the exit "exit" at (4,0)
            P.ooE             | exit     | the object "geode" at (2,0) cannot be moved, and blocks the way to the exit "exit" at (4,0)
            P.O.E XX#XX       | exit     | the object "slab" at (2,0) cannot be moved, and blocks the way to the exit "exit" at (4,0)
            XPX .o. XEX       | exit     | the object "geode" at (1,1) cannot be moved, and blocks the way to the exit "exit" at (1,2)
            P..               | exit     | clearWhen asks for an exit, but the round has none
            P..               | enemies  | clearWhen asks for enemies, but the round has none
            P..s              | enemies  | the enemies must be killed, but there is no weapon and no object that can fall
            P..N              | enemies  | the enemies must be killed, but there is no weapon and no object that can fall
            P.so.             | enemies  | the enemies must be killed, but there is no weapon and no object that can fall
            P.sXE             | enemies  | the enemies must be killed, but there is no weapon and no object that can fall; and bedrock seals off the exit "exit" at (4,0)
            PcXc              | cherries | every "glowcap" must be taken, but bedrock seals off the item "glowcap" at (3,0)
            P*H               | exit     | the exit "hatch" at (2,0) needs 2 of "gem", but the round has only 1
            P*HX*             | exit     | the exit "hatch" at (2,0) needs 2 of "gem", but only 1 can be taken: bedrock seals off the item "gem" at (4,0)
            P.r#E             | exit     | the object "boulder" at (2,0) cannot be moved, and blocks the way to the exit "exit" at (4,0)
            P.r.E.            | exit     |
            P**H              | exit     |
            P.r#E X.OXX       | exit     |
            P.kKD             | exit     |
            EXP.E             | exit     |
            P.o.E.            | exit     |
            P.O.E XX.XX XX.XX | exit     |
            P.O.E XX#XX XX#XX XXbXX | exit |
            P.OwE             | exit     |
            PcXcw             | cherries |
            PO#s ##.. ....    | enemies  |
            P.sE              | enemies  |
            """)
    void saysWhyARoundCannotBeWon(String map, String goal, String reason) {
        assertThat(check(Rounds.of(map, goal)).error().orElse(null)).isEqualTo(reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            P..Xs         | every enemy must be killed, but bedrock seals off the enemy "seep" at (4,0)
            P.O.g         | every enemy must be killed, but the object "slab" at (2,0) cannot be moved, and blocks the way to the enemy "grub" at (4,0)
            P.O.s         |
            P.XO ..X. ..Xs |
            """)
    void anEnemyMustBeWithinReachOfTheWeaponOrOfAFall(String map, String reason) {
        assertThat(check(Rounds.of(map, "enemies", Rounds.HARPOON)).error().orElse(null))
                .isEqualTo(reason);
    }

    @Test
    void aSealedEnemyCanStillFleeBeHitFromAfarOrBeLeftOutByTheDifficulty() {
        String escape = "\"escape\": {\"remaining\": 1, \"row\": 0, \"side\": \"right\"}";

        assertThat(check(Rounds.of("P.sXs", "enemies", Rounds.ball(0.5))).error())
                .isPresent();
        assertThat(Stream.of(
                        Rounds.of("P.sXs", "enemies", Rounds.ball(0.5), escape),
                        Rounds.of("P.sXs", "enemies", Rounds.ball(2)),
                        Rounds.of("P.sXs", "enemies", Rounds.ball(0.5), "\"difficulty\": {\"maxEnemies\": 1}")))
                .allSatisfy(config -> assertThat(check(config).error()).isEmpty());
    }

    @Test
    void aTimeLimitFailsARoundToWithinAStepOfWhatWalkingNeeds() {
        DigCombatConfig corridor = Rounds.of("P" + ".".repeat(19) + "e", "exit");

        // 19.5 cells at 4 a second take 292.5 steps.
        assertThat(isWonByWalking(corridor.withTimeLimit(293 / 60.0))).isTrue();
        assertThat(check(corridor.withTimeLimit(293 / 60.0)).error()).isEmpty();
        assertThat(isWonByWalking(corridor.withTimeLimit(291 / 60.0))).isFalse();
        assertThat(check(corridor.withTimeLimit(291 / 60.0)).error())
                .hasValue("the exit \"exit\" at (20,0) is 20 cells from the start, which takes at least 4.87 s,"
                        + " but the timeLimit is 4.85 s");
    }

    @Test
    void theClockAllowsForBootsForASecondLifeAndForASeatThatStartsNearer() {
        String far = ".".repeat(12);

        assertThat(check(Rounds.of("P" + far + "E", "exit", "\"timeLimit\": 2")).error())
                .isPresent();
        assertThat(check(Rounds.of("PD" + far + "k", "exit", "\"timeLimit\": 2"))
                        .error())
                .hasValueSatisfying(reason -> assertThat(reason).contains("the item \"key\" at (14,0) is 14 cells"));
        assertThat(Stream.of(
                        Rounds.of("PB" + far + "E", "exit", "\"timeLimit\": 2"),
                        Rounds.of("k......P......D", "exit", "\"timeLimit\": 2"),
                        Rounds.of("P" + far + "PE", "exit", "\"timeLimit\": 2", "\"players\": 2")))
                .allSatisfy(config -> assertThat(check(config).error()).isEmpty());
    }

    @Test
    void seatsShareTheirKeysAndOnlyThoseThatPlayCount() {
        DigCombatConfig apart = Rounds.of("PkXPD", "exit");

        assertThat(check(apart).error()).hasValue("bedrock seals off the exit \"door\" at (4,0)");
        assertThat(check(apart.withPlayers(2)).error()).isEmpty();
        assertThat(check(apart.withPlayers(2)).route())
                .containsExactly(List.of(Cell.of(0, 0), Cell.of(1, 0)), List.of(Cell.of(3, 0), Cell.of(4, 0)));
        assertThat(check(Rounds.of("P....XE", "exit", "\"players\": 4")).error())
                .isPresent();
    }

    @Test
    void aSecondSeatMayBeginBeyondAnObject() {
        DigCombatConfig corridor = Rounds.of("PO.E", "exit", "\"players\": 2");

        assertThat(DigCombat.createDigCombat(corridor).playerX(1)).isEqualTo(2);
        assertThat(check(corridor).error()).isEmpty();
    }

    @Test
    void anArenaNeedsNoGoal() {
        RoundCheck arena = check(Rounds.of("P...P", "exit", "\"players\": 2", "\"versus\": true"));

        assertThat(arena.error()).isEmpty();
        assertThat(arena.notes()).isEmpty();
    }

    @Test
    void aWallThatARestartCanLeapIsOnlyANote() {
        // The grub stays by the start, so the nearest safe cell is beyond the bedrock.
        DigCombatConfig config = Rounds.of("g.PX.e", "exit", "\"resetOnDeath\": false");

        assertThat(isWonByWalking(config)).isTrue();
        assertThat(check(config).error()).isEmpty();
        assertThat(check(config).notes().get(0)).contains("unless a death", "bedrock seals off the exit");
        assertThat(check(config.withResetOnDeath(true)).error()).isPresent();
    }

    @Test
    void bouldersOverTheStartDoNotHideAVaultThatIsFarFromIt() {
        DigCombatConfig cave = Rounds.of("rrr#r##r##XXX #r#P#*##r#XHX ##*###r###XXX", "exit");

        assertThat(check(cave).error()).hasValue("bedrock seals off the exit \"hatch\" at (11,1)");
    }

    @Test
    void softEarthCanBeatTheClock() {
        DigCombatConfig sand = Rounds.of("P" + ":".repeat(11) + "e", "exit", "\"timeLimit\": 2.3");

        assertThat(isWonByWalking(sand)).isTrue();
        assertThat(check(sand).error()).isEmpty();
    }

    @Test
    void aRoundThatARuleCouldChangeGetsANote() {
        DigCombatConfig config = Rounds.of("P.XE", "exit").withExtensions(Map.of("bomb", Settings.NONE));

        assertThat(new GameCheck(config).errors()).isEmpty();
        assertThat(new GameCheck(config).notes())
                .containsExactly("Note: in rounds[0] (round 1), there is no way to win, unless a rule changes that:"
                        + " bedrock seals off the exit \"exit\" at (3,0).");
    }

    @Test
    void generatedRoundsAreCheckedToo() {
        String endless =
                "\"endless\": {\"cols\": 9, \"rows\": 9, \"items\": {\"door\": {\"start\": 1, \"most\": 1}%s}}";

        assertThat(new GameCheck(Rounds.of("P.k.D", "exit", endless.formatted(""))).errors())
                .singleElement()
                .asString()
                .startsWith("endless (round 2, with seed 1) cannot be won: the exit \"door\"")
                .endsWith("needs \"key\", but the round has none.");
        assertThat(new GameCheck(
                                Rounds.of("P.k.D", "exit", endless.formatted(", \"key\": {\"start\": 1, \"most\": 1}")))
                        .errors())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            P.EXs   | bedrock seals off the enemy "seep" at (4,0)
            P.EXN   | bedrock seals off the nest at (4,0)
            P.EKk   | the item "key" at (4,0) is behind its own gate at (3,0)
            P.E.D   | the exit "door" at (4,0) needs "key", but the round has none
            P.E.K   | the gate at (4,0), which needs "key", never opens, since the round has none
            P.E.?   | the item "coni" does nothing, since itemKinds does not have it
            POE #.# | the object at (1,0) has nothing under it, so it falls at once
            """)
    void notesWhatADesignerProbablyDidNotMean(String map, String note) {
        assertThat(check(Rounds.of(map, "exit")).notes()).containsExactly(note);
    }

    @Test
    void theRouteFetchesTheKeysInOrderAndGoesRoundObjects() {
        List<List<Cell>> legs = check(Rounds.of("kLPO.D XXl..X", "exit")).route();

        assertThat(legs.stream().map(leg -> leg.get(leg.size() - 1)))
                .containsExactly(Cell.of(2, 1), Cell.of(0, 0), Cell.of(5, 0));
        assertThat(legs.get(2)).hasSize(8).doesNotContain(Cell.of(3, 0));
    }

    static Stream<String> games() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("games"))) {
            return Stream.concat(
                    Stream.of("saltglow", "rootbound", "deep-mine", "dig-dug", "mr-do"),
                    files.map(Path::toString).filter(name -> name.endsWith(".json")).toList().stream());
        }
    }

    @ParameterizedTest
    @MethodSource("games")
    void noRoundOfOursFails(String game) {
        DigCombatConfig config = Games.config(game, 1);

        assertThat(new GameCheck(config).errors()).isEmpty();
        assertThat(new GameCheck(config.withPlayers(4).withDifficulty(DigDifficulty.EASY)).errors())
                .isEmpty();
    }
}
