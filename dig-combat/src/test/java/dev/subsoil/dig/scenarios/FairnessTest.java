package dev.subsoil.dig.scenarios;

import static dev.subsoil.core.Direction.DOWN;
import static dev.subsoil.core.Direction.LEFT;
import static dev.subsoil.core.Direction.RIGHT;
import static dev.subsoil.core.Direction.UP;
import static dev.subsoil.dig.event.DigEventKind.DEATH;
import static dev.subsoil.dig.event.DigEventKind.SPAWN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Direction;
import dev.subsoil.core.RngState;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.state.BallState;
import dev.subsoil.dig.state.DigStatus;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * On a mirrored map with mirrored inputs every contest is a tie, and no seat may win more than its share of them. The
 * bounds are four standard deviations of a fair draw.
 */
class FairnessTest {
    private static final int STARTS = 400;

    private static void assertEven(int... wins) {
        int all = IntStream.of(wins).sum();
        double share = 1.0 / wins.length;
        double leeway = 4 * Math.sqrt(all * share * (1 - share));
        assertThat(all).as("contests").isGreaterThan(STARTS / 2);
        assertThat(IntStream.of(wins)).as("wins by seat").allMatch(won -> Math.abs(won - all * share) <= leeway);
    }

    private static DigInput go(Direction way) {
        return DigInput.of(way, false);
    }

    @Test
    void anItemThatFourReachTogetherGoesToEachAsOftenAndDrawsNoChance() {
        Scene cross = Scene.of("#P#", "Q+R", "#S*");
        int[] bySeed = new int[4];
        int[] byStep = new int[4];
        for (int start = 0; start < STARTS; start++) {
            long seed = start;
            bySeed[taker(cross.with(config -> config.withSeed(seed)).play())]++;
            // In multiples of 12, as a steady pace would bring them.
            byStep[taker(cross.play().idle(12 * (start % 200)))]++;
        }
        assertEven(bySeed);
        assertEven(byStep);
    }

    private static int taker(Play play) {
        RngState before = play.game.snapshot().random();
        play.seats(6, go(DOWN), go(RIGHT), go(LEFT), go(UP));
        assertThat(play.game.snapshot().random()).isEqualTo(before);
        return play.one(DigEvent.Cherry.class).seat();
    }

    @Test
    void anEnemyBetweenTwoGoesForEitherAsOften() {
        int[] deaths = new int[2];
        for (int start = 0; start < STARTS; start++) {
            long seed = start;
            deaths[
                    Scene.of("P..w..Q")
                            .with(config -> config.withSeed(seed))
                            .play()
                            .until(DEATH)
                            .one(DigEvent.Death.class)
                            .seat()]++;
        }
        assertEven(deaths);
    }

    @Test
    void leftAndRightAreFavouredAlikeByRoutesByNestsAndByTheBall() {
        Scene ring = Scene.of(".P.", ".X.", ".w.", "XXX", "XQX").facing(UP);
        Scene nest = Scene.of("P..N..Q");
        Scene shaft = Scene.of("#.#", "#P#", "#Q#").weapon(Scene.BALL).player(player -> player.withDirection(UP));
        int[][] lefts = new int[3][2];
        for (int start = 0; start < STARTS; start++) {
            long seed = start;
            UnaryOperator<DigCombatConfig> seeded = config -> config.withSeed(seed);
            lefts[0][ring.with(seeded).play().idle(1).enemy(0).x() < 1 ? 0 : 1]++;
            lefts[1][nest.with(seeded).play().until(SPAWN).enemy(0).direction() == LEFT ? 0 : 1]++;
            lefts[2][shaft.with(seeded).play().fire(1).ball().vx() < 0 ? 0 : 1]++;
        }
        Stream.of(lefts).forEach(FairnessTest::assertEven);
    }

    @Test
    void mirroredThrowsBounceAlike() {
        Scene.of("P..#.#..Q", "#..O.O..#")
                .weapon(Scene.BALL)
                .play()
                .always(play -> {
                    BallState left = play.seat(0).ball().orElseThrow();
                    BallState right = play.seat(1).ball().orElseThrow();
                    assertThat(Math.round(1e4 * (left.x() + right.x()))).isEqualTo(80_000);
                    assertThat(left.y()).isEqualTo(right.y());
                })
                .seats(300, DigInput.of(null, true), DigInput.of(null, true));
    }

    @ParameterizedTest
    @ValueSource(strings = {"harpoon", "ball"})
    void neitherSeatWinsMoreMatchesOrScoresMore(String weapon) {
        assertEvenMatches(weapon, STARTS);
    }

    @Tag("soak")
    @ParameterizedTest
    @ValueSource(strings = {"harpoon", "ball"})
    void norInTwentyThousandMatches(String weapon) {
        assertEvenMatches(weapon, 20_000);
    }

    private static void assertEvenMatches(String weapon, int starts) {
        Scene arena = Scene.of("P..#*#..Q", "#O#.+.#O#", "#.A#w#A.#", "#.#...#.#", "*...g...*", "#O##d##O#")
                .facing(UP)
                .versus()
                .weapon(weapon.equals("ball") ? Scene.BALL : Scene.HARPOON)
                .ai(ai -> ai.withChase(0.6))
                .with(config -> config.withLives(2));
        DigCombat game = arena.play().game;
        int[] wins = new int[2];
        int[] leads = new int[2];
        for (int start = 0; start < starts; start++) {
            game.reset(start);
            for (DigInput left : Arenas.mash(start, 2000)) {
                Direction way = left.move()
                        .map(move -> move.isHorizontal() ? move.opposite() : move)
                        .orElse(null);
                game.step(left.withSeat(1, DigInput.of(way, left.fire())));
                if (game.status() == DigStatus.GAME_OVER) {
                    break;
                }
            }
            game.state().winner().ifPresent(seat -> wins[seat]++);
            if (game.score(0) != game.score(1)) {
                leads[game.score(0) > game.score(1) ? 0 : 1]++;
            }
        }
        assertEven(wins);
        assertEven(leads);
    }
}
