package dev.subsoil.dig.scenarios;

import static dev.subsoil.core.Direction.LEFT;
import static dev.subsoil.core.Direction.RIGHT;
import static dev.subsoil.dig.event.DigEventKind.CLEAR;
import static dev.subsoil.dig.event.DigEventKind.CRUSH;
import static dev.subsoil.dig.event.DigEventKind.DEATH;
import static dev.subsoil.dig.event.DigEventKind.DROP_IN;
import static dev.subsoil.dig.event.DigEventKind.DROP_OUT;
import static dev.subsoil.dig.event.DigEventKind.GAME_OVER;
import static dev.subsoil.dig.event.DigEventKind.HIT;
import static dev.subsoil.dig.event.DigEventKind.PLAYING;
import static dev.subsoil.dig.event.DigEventKind.POP;
import static dev.subsoil.dig.event.DigEventKind.RESPAWN;
import static dev.subsoil.dig.event.DigEventKind.ROUND_START;
import static dev.subsoil.dig.event.DigEventKind.WOBBLE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigCommand;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.EffectDef;
import dev.subsoil.dig.config.ExtraLivesDef;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.field.Terrain;
import dev.subsoil.dig.state.DeathCause;
import dev.subsoil.dig.state.DigStatus;
import dev.subsoil.dig.state.SeatState;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Several players on one side. */
class SeatsTest {
    private static final DigInput IDLE = DigInput.NONE;
    private static final DigInput SHOOT = DigInput.of(null, true);

    private static DigInput go(Direction way) {
        return DigInput.of(way, false);
    }

    @Test
    void eachSeatMovesByItsOwnInputAndPlayersPassThroughEachOther() {
        Scene.of("P..Q", "###R")
                .play()
                .seats(30, go(RIGHT), go(LEFT))
                .assertSeatAt(0, 3, 0)
                .assertSeatAt(1, 0, 0)
                .assertSeatAt(2, 3, 1);
    }

    @Test
    void theMapsSymbolsAreTheStartsInReadingOrderAndASpareOneIsTunnel() {
        DigCombat game = DigCombat.createDigCombat(DigJson.readConfig("""
                {"extends": "saltglow", "players": 2, "loopFrom": 0, "escape": null, "field": {"symbols": {"@": {"player": true}}},
                 "rounds": [{"map": ["###@", "@#@#"]}]}"""));
        new Play(game).assertSeatAt(0, 3, 0).assertSeatAt(1, 0, 1);
        assertThat(game.field().terrain(Cell.of(2, 1))).isEqualTo(Terrain.TUNNEL);
    }

    @Test
    void seatsWithNoStartTakeTheNearestFreeCellsOfTheTunnel() {
        Scene.of("#####", "..P..")
                .seats(4)
                .play()
                .assertSeatAt(1, 1, 1)
                .assertSeatAt(2, 3, 1)
                .assertSeatAt(3, 0, 1);
    }

    @Test
    void aSeatWithNoStartBeginsNeitherOnAnItemNorNearAnEnemyNorBehindBedrock() {
        Scene.of(".X+P..s", "XXX#XXX", "XXX#XXX").seats(2).play().assertSeatAt(1, 3, 1);
    }

    @Test
    void aSeatWithNowhereElseSharesTheStart() {
        Scene.of("PX.").seats(2).play().assertSeatAt(1, 0, 0);
    }

    @Test
    void onePlayerWalksInWhileTheOthersWait() {
        Play play = Scene.of("###", "P#Q")
                .round(round -> round.withIntro(Cell.of(0, 0)))
                .play();
        play.assertSeatAt(0, 0, 0).assertSeatAt(1, 2, 1).until(PLAYING).assertSteps(PLAYING, 10);
        play.assertSeatAt(0, 0, 1).assertSeatAt(1, 2, 1);
    }

    @Test
    void pointsGoToTheSeatThatEarnedThemAndTheScoreIsTheSum() {
        Play play = Scene.of("P+....s.Q", "########*").oneShot().play().seats(6, go(RIGHT), SHOOT);
        play.assertScores(10, 100);
        assertThat(play.game.score()).isEqualTo(play.state().score()).isEqualTo(110);
        assertThat(play.one(DigEvent.Pop.class).seat()).isEqualTo(1);
        assertThat(play.events.get(0).seat()).isEqualTo(DigEvent.NO_SEAT);
    }

    @Test
    void streaksEffectsAndExtraLivesAreEachSeatsOwn() {
        Play play = Scene.of("P+++..", "Q+...+")
                .item(
                        "boots",
                        2,
                        1,
                        kind -> kind.withEffect(
                                EffectDef.builder().seconds(5).speed(0.5).build()))
                .with(config -> config.withExtraLives(ExtraLivesDef.of(List.of(130L))))
                .play()
                .seats(25, go(RIGHT), go(RIGHT));
        play.assertScores(130, 10).assertLives(4, 3).assertSeatAt(0, 2.5, 0).assertSeatAt(1, 2, 1);
        assertThat(play.seat(0).effects()).isEmpty();
        assertThat(play.seat(1).effects()).hasSize(1);
    }

    @Test
    void aKeyThatOneSeatTookOpensTheExitForAnother() {
        Scene.of("P.", "Q.")
                .item("key", 1, 0, kind -> kind)
                .item("door", 1, 1, kind -> kind.withRequires("key").withClears(true))
                .play()
                .seats(10, IDLE, go(RIGHT))
                .assertNo(CLEAR)
                .seats(6, go(RIGHT))
                .until(DigInput.NONE, ROUND_START);
    }

    @Test
    void twoHarpoonsBothPumpAndTheLastPumpIsPaid() {
        // Both hit in step 6, for two stages. Only seat 1 holds on, and adds the third 15 steps later.
        Play play = Scene.of("P.s.Q").play().seats(6, SHOOT, SHOOT).seats(15, IDLE, SHOOT);
        play.assertSteps(HIT, 6, 6).assertSteps(POP, 21).assertScores(0, 100);
        assertThat(play.state().players()).noneMatch(SeatState::pumping);
    }

    @Test
    void aCrushPaysWhoeverLoosenedTheObjectThoughAnotherIsNearer() {
        Play play = Scene.of("PO###", "#Q...", "#.###", "#s##s")
                .play()
                .seats(30, IDLE, go(RIGHT))
                .until(CRUSH);
        play.assertScores(0, 1000);
    }

    @Test
    void aCrushPaysWhoeverPushedTheObject() {
        Play play = Scene.of("P.aQ", "#.#X", "#s#X", "XXXs")
                .play()
                .seats(1, IDLE, go(LEFT))
                .until(CRUSH);
        play.assertScores(0, 1000);
    }

    @Test
    void aFallingObjectSparesNobody() {
        Play play = Scene.of("o#R", ".##", "P##", "Q##").play().until(CRUSH);
        play.assertLives(2, 2, 3).assertScores(0, 0, 0);
        assertThat(play.all(DigEvent.Death.class))
                .extracting(DigEvent.Death::cause)
                .containsExactly(DeathCause.CRUSH, DeathCause.CRUSH);
    }

    @Test
    void anEnemyHuntsWhoeverIsNearestByTheTunnels() {
        Play play = Scene.of("P#w....Q", ".#.#####", "...#####").play().until(DEATH);
        assertThat(play.one(DigEvent.Death.class).seat()).isEqualTo(1);
    }

    @Test
    void anEnemyLosesInterestInAPlayerWhoHasDroppedOut() {
        Play play =
                Scene.of("P.....w..Q").play().command(1, DigCommand.DROP_OUT).until(DEATH);
        assertThat(play.one(DigEvent.Death.class).seat()).isZero();
        assertThat(play.enemy(0).x()).isLessThan(1);
    }

    @Test
    void aDeathDoesNotPauseTheRoundWhileAnotherStands() {
        Play play = Scene.of("P.......Q").play().seats(10, IDLE, go(LEFT)).command(1, DigCommand.GIVE_UP);
        assertThat(play.seat(1))
                .extracting(SeatState::inField, SeatState::alive, SeatState::returnIn)
                .containsExactly(false, false, 0.5);
        play.always(now -> assertThat(now.game.status()).isEqualTo(DigStatus.PLAYING))
                .move(RIGHT, 30);
        play.assertSteps(RESPAWN, 41)
                .assertSeatAt(0, 3, 0)
                .assertSeatAt(1, 8, 0)
                .assertLives(3, 2);
    }

    @Test
    void theFallenComeBackOutOfReachOfEnemies() {
        // The statue is 2 cells from the start. A touch and 2 cells more is 2.6.
        Scene.of("P.......Q.s")
                .play()
                .command(1, DigCommand.GIVE_UP)
                .until(RESPAWN)
                .assertSeatAt(1, 7, 0);
    }

    @Test
    void theFallenDoNotComeBackIntoAFlame() {
        // It winds up from step 60 to 90, and its flame will reach 3 cells, to the start.
        Scene.of("P......Q..f")
                .facing(LEFT)
                .play()
                .idleTo(39)
                .command(1, DigCommand.GIVE_UP)
                .until(RESPAWN)
                .assertSteps(RESPAWN, 70)
                .assertSeatAt(1, 6, 0);
    }

    @Test
    void whenNobodyStandsTheRoundPausesAndEverybodyStartsAgain() {
        Play play = Scene.of("P.......Q")
                .play()
                .seats(10, go(RIGHT), go(LEFT))
                .command(1, DigCommand.GIVE_UP)
                .idle(9)
                .command(DigCommand.GIVE_UP);
        assertThat(play.game.status()).isEqualTo(DigStatus.DYING);
        play.until(PLAYING)
                .assertSteps(PLAYING, 0, 51)
                .assertNo(RESPAWN)
                .assertSeatAt(0, 0, 0)
                .assertSeatAt(1, 8, 0)
                .assertLives(2, 2);
    }

    @Test
    void theClockIsSharedAndARespawnDoesNotSetItBack() {
        Scene.of("P...Q")
                .with(config -> config.withTimeLimit(1))
                .play()
                .command(1, DigCommand.GIVE_UP)
                .idleTo(60)
                .assertSteps(DEATH, 1, 60, 60)
                .assertLives(2, 1);
    }

    @Test
    void theGameIsOverWhenNoSeatHasALifeAndOneContinueServesAll() {
        Play play = Scene.of("P...Q")
                .with(config -> config.withLives(1).withContinues(2))
                .play();
        play.command(DigCommand.GIVE_UP)
                .idle(100)
                .assertNo(RESPAWN)
                .assertNo(GAME_OVER)
                .command(1, DigCommand.GIVE_UP)
                .until(GAME_OVER);
        assertThat(play.game.outcome().winner()).isNull();
        DigInput asks = IDLE.withCommand(DigCommand.CONTINUE);
        play.seats(1, asks, asks).assertLives(1, 1);
        assertThat(play.state().continuesLeft()).isEqualTo(1);
        assertThat(play.state().players()).allMatch(SeatState::alive);
    }

    @Test
    void aSeatKeepsItsScoreAndLivesWhileItIsOutAndWaitsAsLongAsForADeath() {
        Play play = Scene.of("P..+..+Q").play().seats(10, IDLE, go(LEFT)).command(1, DigCommand.DROP_OUT);
        assertThat(play.game.isSeated(1)).isFalse();
        play.seats(5, IDLE, go(LEFT)).command(1, DigCommand.DROP_IN).until(RESPAWN);
        // The step of the command is the first of the 30.
        play.assertSteps(RESPAWN, 40).assertSeatAt(1, 7, 0).assertScores(0, 10).assertLives(3, 3);
    }

    @Test
    void aSeatThatIsOutSitsOutTheNextRound() {
        Play play = Scene.of("P.s..Q")
                .oneShot()
                .play()
                .command(1, DigCommand.DROP_OUT)
                .fire(6)
                .until(ROUND_START);
        assertThat(play.state().players()).extracting(SeatState::inField).containsExactly(true, false);
    }

    @Test
    void droppingOutUnderAFallDoesNotSaveTheLife() {
        Play play = Scene.of("o#P", ".##", "Q##", ".##", ".##").play().idleTo(40);
        assertThat(play.game.isAlive(1)).isFalse();
        play.assertNo(DEATH).command(1, DigCommand.DROP_OUT).until(DEATH).assertLives(3, 2);
    }

    @Test
    void theLastSeatStaysAndARepeatedCommandDoesNothing() {
        Scene.of("P...Q")
                .play()
                .command(DigCommand.DROP_IN)
                .command(DigCommand.DROP_OUT)
                .command(DigCommand.DROP_OUT)
                .command(1, DigCommand.DROP_OUT)
                .assertNo(DROP_IN)
                .assertSteps(DROP_OUT, 2);
    }

    @Test
    void aSeatThatIsOutDoesNotKeepTheGameGoing() {
        Play play = Scene.of("P...Q").with(config -> config.withLives(1)).play();
        play.command(1, DigCommand.DROP_OUT)
                .command(DigCommand.GIVE_UP)
                .until(GAME_OVER)
                .command(1, DigCommand.DROP_IN)
                .assertNo(DROP_IN)
                .assertLives(0, 1);
    }

    @Test
    void anObservationIsFromASeatsPointOfView() {
        Play play = Scene.of("P......Q").play().seats(4, SHOOT);
        assertThat(List.of("player", "weapon", "other-players", "other-weapons").stream()
                        .map(plane -> cellsOf(play.game, 1, plane)))
                .containsExactly(List.of(7), List.of(), List.of(0), List.of(1));
        assertThat(List.of("player", "weapon", "other-players", "other-weapons").stream()
                        .map(plane -> cellsOf(play.game, 0, plane)))
                .containsExactly(List.of(0), List.of(1), List.of(7), List.of());
    }

    private static List<Integer> cellsOf(DigCombat game, int seat, String plane) {
        byte[] planes = new byte[game.observationSize()];
        game.observe(seat, planes, 0);
        int cells = game.field().cols() * game.field().rows();
        int first = game.observationPlanes().indexOf(plane) * cells;
        return IntStream.range(0, cells)
                .filter(cell -> planes[first + cell] == 1)
                .boxed()
                .toList();
    }

    @Test
    void jsonNamesSeatsOnlyWhenThereAreSeveral() {
        Play two = Scene.of("P...Q").play().fire(1);
        Play one = Scene.of("P...Q").seats(1).play().fire(1);
        assertThat(DigJson.write(two.one(DigEvent.Harpoon.class))).containsIgnoringWhitespaces("\"seat\":0");
        assertThat(DigJson.write(two.state()))
                .containsIgnoringWhitespaces("\"players\":[{\"seat\":0,\"score\":0,\"lives\":3,");
        assertThat(DigJson.write(one.one(DigEvent.Harpoon.class)) + DigJson.write(one.state()))
                .doesNotContain("seat", "players", "winner");
        assertThat(one.one(DigEvent.Harpoon.class).seat()).isZero();
        assertThat(one.state().players()).containsExactly(two.seat(0));
        assertThat(one.game.commands()).doesNotContain("drop-in", "drop-out");
    }

    @ParameterizedTest
    @ValueSource(strings = {"saltglow", "rootbound", "deep-mine", "dig-dug", "mr-do"})
    void everyRoundOfAPresetGivesFourSeatsCellsOfTheirOwnAndTimeToAct(String preset) {
        DigCombatConfig config = DigJson.readConfig("{\"extends\": \"" + preset + "\", \"players\": 4}");
        for (int round = 1; round <= config.rounds().size() + 2; round++) {
            for (boolean versus : new boolean[] {false, true}) {
                Play play = new Play(DigCombat.createDigCombat(
                                config.withStartRound(round).withVersus(versus)))
                        .until(PLAYING);
                assertThat(play.state().players().stream().map(seat -> List.of(seat.x(), seat.y())))
                        .as("round %d", round)
                        .doesNotHaveDuplicates();
                play.idle(20).assertNo(DEATH).assertNo(WOBBLE).assertScores(0, 0, 0, 0);
            }
        }
    }
}
