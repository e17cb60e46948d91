package dev.subsoil.dig.scenarios;

import static dev.subsoil.core.Direction.LEFT;
import static dev.subsoil.core.Direction.RIGHT;
import static dev.subsoil.dig.event.DigEventKind.ALPHA;
import static dev.subsoil.dig.event.DigEventKind.CLEAR;
import static dev.subsoil.dig.event.DigEventKind.DEATH;
import static dev.subsoil.dig.event.DigEventKind.FIRE;
import static dev.subsoil.dig.event.DigEventKind.FOOD;
import static dev.subsoil.dig.event.DigEventKind.MATERIALISE;
import static dev.subsoil.dig.event.DigEventKind.POP;
import static dev.subsoil.dig.event.DigEventKind.SPAWN;
import static dev.subsoil.dig.event.DigEventKind.THAW;
import static dev.subsoil.dig.event.DigEventKind.THROW;
import static dev.subsoil.dig.event.DigEventKind.WINDUP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.config.DigScoreDef;
import dev.subsoil.dig.config.NestSpawn;
import dev.subsoil.dig.config.SummonDef;
import dev.subsoil.dig.event.DigEventKind;
import dev.subsoil.dig.field.Item;
import dev.subsoil.dig.field.Terrain;
import dev.subsoil.dig.state.BallPhase;
import dev.subsoil.dig.state.DigStatus;
import dev.subsoil.dig.state.EnemyPhase;
import dev.subsoil.dig.state.FoodPhase;
import dev.subsoil.dig.state.QueueRole;
import dev.subsoil.dig.state.QueuedMonster;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NestTest {
    /** The player keeps the nest's monster in for 2 s, so it appears beyond the nest in step 180. */
    private static final Scene LARDER = Scene.of("...+PN.....")
            .oneShot()
            .nest(nest -> nest.withSummons(SummonDef.of("walker", 1)))
            .with(config -> config.withExtra(Scene.WORD))
            .firstEdition();

    private static final DigInput SHOOT_LEFT = DigInput.of(LEFT, true);

    /** Eats the food in step 185. The carrier comes in step 229, and its escort in step 274. */
    private static Play eat(Scene scene) {
        return scene.play().idleTo(180).move(RIGHT, 5).assertSteps(FOOD, 185);
    }

    @Test
    void releasesMonstersOneByOneAndThenOffersFood() {
        Play play = Scene.of("P##N")
                .round(round -> round.withNest(NestSpawn.of(Cell.of(2, 0), 2)))
                .scale(scale -> scale.withSpawnInterval(0.5))
                .firstEdition()
                .play()
                .idleTo(59)
                .assertNo(CLEAR);
        assertThat(play.state().nest().orElseThrow().left()).isEqualTo(1);
        assertThat(play.field().items()).isEmpty();
        play.idleTo(100).assertSteps(SPAWN, 30, 60).assertEnemyAt(1, 2, 0);
        assertThat(play.state().nest().orElseThrow().food()).isEqualTo(FoodPhase.OUT);
        assertThat(play.field().items()).extracting(Item::at).containsExactly(Cell.of(2, 0));
    }

    /** At this speed, the two in the pocket are passing each other when the food is eaten. */
    @Test
    void aFreezeLeavesNoEnemyHiddenBehindAnother() {
        Scene pocket = Scene.of("...+PN.....", "###########", "ww#########")
                .enemy("walker", kind -> kind.withSpeed(0.486).withFreezable(true));

        Play first = eat(pocket.firstEdition()).idle(60);
        Play second = eat(pocket).idle(60);

        assertThat(Math.abs(first.game.enemyX(0) - first.game.enemyX(1))).isLessThan(0.05);
        assertThat(Math.abs(second.game.enemyX(0) - second.game.enemyX(1))).isBetween(0.4, 0.41);
        assertThat(second.enemy(1).phase()).isEqualTo(EnemyPhase.FROZEN);
    }

    @Test
    void aNestInEarthIsDugOutFromTheStart() {
        Play play = Scene.of("P##")
                .round(round -> round.withNest(NestSpawn.of(Cell.of(2, 0), 1)))
                .play();
        assertThat(play.field().terrain(Cell.of(2, 0))).isEqualTo(Terrain.TUNNEL);
    }

    @Test
    void aMonsterWhoseCellStaysBlockedAppearsAtTheNearestFreeOne() {
        LARDER.play().until(SPAWN).assertSteps(SPAWN, 180).assertEnemyAt(0, 6, 0);
        Play play = Scene.of("P#..o.")
                .with(config -> config.withExtra(
                                Scene.WORD.withSpawn(Cell.of(4, 0)).withEveryScore(1))
                        .withDigScore(DigScoreDef.of(1, 0.1)))
                .play();
        play.move(RIGHT, 1).until(ALPHA).assertSteps(ALPHA, 165).assertEnemyAt(0, 3, 0);
    }

    @Test
    void itPrefersAnOpenCellAndOtherwiseHasOneDugOut() {
        Scene.of("PN##", "###.").play().until(SPAWN).assertEnemyAt(0, 3, 1);
        Play play = Scene.of("P", "N", "#").play().until(SPAWN).assertEnemyAt(0, 0, 2);
        assertThat(play.field().terrain(Cell.of(0, 2))).isEqualTo(Terrain.TUNNEL);
    }

    @Test
    void withNoCellClearOfThePlayerItStaysIn() {
        Scene.of("NP.").play().idle(400).assertNo(SPAWN).move(RIGHT, 10).assertSteps(SPAWN, 406);
    }

    @ParameterizedTest
    @CsvSource({"1, 500", "2, 700", "5, 700"})
    void theFoodPaysByRoundOnceAndQueuesTheSummons(int round, long points) {
        Play play = eat(LARDER.with(config -> config.withStartRound(round)));
        assertThat(play.state().queue())
                .extracting(QueuedMonster::role, QueuedMonster::kind)
                .containsExactly(tuple(QueueRole.ALPHA, "carrier"), tuple(QueueRole.SUMMON, "walker"));
        assertThat(play.enemy(0).phase()).isEqualTo(EnemyPhase.FROZEN);
        assertThat(play.idleTo(274).assertSteps(SPAWN, 180, 229, 274).game.score())
                .isEqualTo(points);
        assertThat(play.state().summons().orElseThrow().alpha())
                .contains(play.enemy(1).id());
        assertThat(play.state().summons().orElseThrow().others())
                .containsExactly(play.enemy(2).id());
        assertThat(play.state().queue()).isEmpty();
    }

    @Test
    void onlyFreezableEnemiesStopAndOnlyForTheLongestTime() {
        Play play = eat(Scene.of("PN.#w.#g.")
                .enemy("walker", kind -> kind.withFreezable(true))
                .ai(ai -> ai.withGhostBase(0)));
        play.assertEnemyAt(0, 4.75, 0).idleTo(484).assertEnemyAt(0, 4.75, 0).assertNo(THAW);
        assertThat(play.enemy(1).phase()).isEqualTo(EnemyPhase.WALK);
        play.idle(2).assertSteps(THAW, 485).assertEnemyAt(0, 4.7, 0);
    }

    @Test
    void theFreezeCancelsAnAttackAndCatchesAGhostWhenItLands() {
        Play play = eat(Scene.of("PN.#f###").enemy("flamer", kind -> kind.withFreezable(true)));
        play.idleTo(550).assertSteps(FIRE, 90).assertSteps(WINDUP, 60, 180, 545);
        play = eat(Scene.of("PN...###g").enemy("ghost", kind -> kind.withFreezable(true)))
                .idleTo(230);
        assertThat(play.assertSteps(MATERIALISE, 222).phases)
                .endsWith(EnemyPhase.GHOST, EnemyPhase.WALK, EnemyPhase.FROZEN);
    }

    @ParameterizedTest
    @CsvSource({"carrier, POP", "escort, POP", "player, DEATH", "round, CLEAR"})
    void theFreezeEndsWithTheCarrierTheEscortThePlayerOrTheRound(String who, DigEventKind cause) {
        Play play = eat(LARDER);
        switch (who) {
            case "carrier" -> play.idleTo(230).until(SHOOT_LEFT, cause);
            case "escort" -> play.idleTo(290).until(SHOOT_LEFT, cause);
            case "player" -> play.until(DigInput.of(RIGHT, false), cause);
            default -> play.until(DigInput.of(LEFT, false), cause);
        }
        assertThat(play.steps(THAW)).isEqualTo(play.steps(cause));
        assertThat(play.idle(30).game.status()).isEqualTo(DigStatus.PLAYING);
        assertThat(play.state().frozen()).isFalse();
        assertThat(play.state().summons()).isEmpty();
        assertThat(play.state().enemies()).noneMatch(enemy -> enemy.phase() == EnemyPhase.FROZEN);
    }

    @Test
    void theFreezeOutlastsAnEscortWhileAnotherIsToCome() {
        Play play = eat(LARDER.nest(nest -> nest.withSummons(SummonDef.of("walker", 2))));
        play.idleTo(280).until(SHOOT_LEFT, POP).idleTo(330).assertNo(THAW).until(SHOOT_LEFT, POP);
        assertThat(play.steps(THAW)).containsExactly(play.steps(POP).get(1));
    }

    @Test
    void aCarrierThatIsAlreadyOutServes() {
        Play play = LARDER.with(config ->
                        config.withExtra(Scene.WORD.withEveryScore(10)).withClearWhen(ClearCondition.ENEMIES))
                .play();
        play.move(LEFT, 5).move(RIGHT, 5).until(ALPHA).idleTo(180).until(DigInput.of(RIGHT, false), FOOD);
        assertThat(play.state().summons().orElseThrow().alpha())
                .contains(play.enemy(0).id());
        assertThat(play.state().queue()).extracting(QueuedMonster::role).containsExactly(QueueRole.SUMMON);
    }

    @Test
    void aDeadEscortLeavesAnObjectThatBlocksButOtherMonstersDoNot() {
        Play play = eat(LARDER.nest(nest -> nest.withLeaves("rock"))
                .with(config -> config.withClearWhen(ClearCondition.ENEMIES)));
        assertThat(play.fire(10).assertSteps(POP, 189).field().objects()).isEmpty();
        play.idleTo(283)
                .until(SHOOT_LEFT, POP)
                .assertObjectAt(0, 1, 0)
                .idle(1)
                .move(LEFT, 60)
                .assertPlayerAt(2, 0);
    }

    @Test
    void theFoodLeavesABallInFlightAlone() {
        Play play = LARDER.weapon(Scene.BALL)
                .play()
                .idleTo(180)
                .move(LEFT, 1)
                .fire(1)
                .move(RIGHT, 6)
                .assertSteps(FOOD, 188);
        assertThat(play.fire(1).assertSteps(THROW, 182).ball().phase()).isEqualTo(BallPhase.FLYING);
    }

    @Test
    void aRoundIsNotClearedWhileMonstersAreQueued() {
        Play play = eat(LARDER).fire(10).assertSteps(POP, 189).idleTo(228).assertNo(CLEAR);
        assertThat(play.game.remaining()).isZero();
    }

    @Test
    void theSummonedComeFromTheCarriersCellOrElseFromTheNest() {
        Play play = eat(LARDER.with(config -> config.withExtra(Scene.WORD.withSpawn(Cell.of(1, 0)))));
        assertThat(play.state().queue()).extracting(QueuedMonster::at).containsOnly(Cell.of(1, 0));
        play = eat(LARDER.with(config -> config.withExtra(Optional.empty())));
        assertThat(play.state().queue()).extracting(QueuedMonster::at).containsExactly(Cell.of(5, 0));
    }

    @Test
    void whatAnEscortLeavesKeepsTheNextOneOut() {
        Play play = eat(LARDER.nest(nest -> nest.withLeaves("rock").withSummons(SummonDef.of("walker", 2))));
        play.idleTo(283)
                .until(SHOOT_LEFT, POP)
                .idleTo(450)
                .assertEnemyAt(2, 0, 0)
                .assertNo(DEATH);
    }
}
