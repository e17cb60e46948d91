package dev.subsoil.dig.scenarios;

import static dev.subsoil.core.Direction.DOWN;
import static dev.subsoil.core.Direction.LEFT;
import static dev.subsoil.core.Direction.RIGHT;
import static dev.subsoil.core.Direction.UP;
import static dev.subsoil.dig.event.DigEventKind.BONUS;
import static dev.subsoil.dig.event.DigEventKind.CLEAR;
import static dev.subsoil.dig.event.DigEventKind.DEATH;
import static dev.subsoil.dig.event.DigEventKind.EAT;
import static dev.subsoil.dig.event.DigEventKind.FALL;
import static dev.subsoil.dig.event.DigEventKind.LAND;
import static dev.subsoil.dig.event.DigEventKind.PLAYING;
import static dev.subsoil.dig.event.DigEventKind.WOBBLE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigCommand;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.DigUpgrade;
import dev.subsoil.dig.config.ItemKindDef;
import dev.subsoil.dig.config.SymbolDef;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.field.ObjectPhase;
import dev.subsoil.dig.field.Terrain;
import dev.subsoil.dig.rule.Decision;
import dev.subsoil.dig.state.DeathCause;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Objects that roll or are taken, pushes that earth stops, quotas and hard earth. */
class CaveTest {
    private static final ItemKindDef GEM = ItemKindDef.builder().score(50).build();
    private static final SymbolDef CLAY = SymbolDef.builder().digFactor(0.25).build();

    private static Scene rolling(String... rows) {
        return Scene.of(rows).objects(kind -> kind.withRolls(true));
    }

    /** Every object is a gem. */
    private static Scene gems(String... rows) {
        return Scene.of(rows).objects(kind -> kind.withItem("gem")).with(all -> all.withItemKinds(Map.of("gem", GEM)));
    }

    private static Scene withExit(Scene scene, int x, int y, int quota) {
        return scene.item(
                "exit",
                x,
                y,
                kind -> kind.withRequires("gem").withRequiresCount(quota).withClears(true));
    }

    private static Scene lockedGems(String... rows) {
        return gems(rows).with(all -> all.withItemKinds(Map.of("gem", GEM.withRequires("key"), "key", GEM)));
    }

    @Test
    void anObjectOnAnotherWobblesRollsLeftAndFalls() {
        Play play = rolling(".O.#P", ".O.##").play().idle(33);

        assertThat(play.object(0).phase()).isEqualTo(ObjectPhase.SLIDING);
        assertThat(play.object(0).previousX()).isEqualTo(0.8);
        play.assertObjectAt(0, 0.6, 0).idle(30).assertObjectAt(0, 0, 1).assertObjectAt(1, 1, 1);
        play.assertSteps(WOBBLE, 1).assertSteps(FALL, 36).assertSteps(LAND, 41);
        assertThat(play.field().terrain(Cell.of(1, 0))).isEqualTo(Terrain.TUNNEL);
    }

    @Test
    void itRollsRightWhenEitherCellOnTheLeftIsNotOpenAndEmpty() {
        rolling("#O.#P", ".O.##").play().idle(60).assertObjectAt(0, 2, 1);
        rolling(".O.#P", "#O.##").play().idle(60).assertObjectAt(0, 2, 1);
        rolling(".O.#P", "sO.##").play().idle(60).assertObjectAt(0, 2, 1);
        rolling("+O.#P", ".O.##").play().idle(60).assertObjectAt(0, 2, 1);
        rolling(".O.##", "PO.##").play().idle(60).assertObjectAt(0, 2, 1);
    }

    @Test
    void itStaysOnEarthOrWithoutTheKey() {
        rolling(".O.#P", ".#.##").play().idle(60).assertNo(WOBBLE);
        Scene.of(".O.#P", ".O.##").play().idle(60).assertNo(WOBBLE);
    }

    @Test
    void aPileComesDownOnceThePlayerHasDugBesideItAndLeft() {
        Play play = rolling("PO#", "#O#", "#X#", "###")
                .play()
                .idle(5)
                .move(DOWN, 19)
                .assertNo(WOBBLE);

        play.move(DOWN, 11).move(RIGHT, 20).idle(30).assertSteps(WOBBLE, 25).assertObjectAt(0, 0, 3);
    }

    @Test
    void aRollCrushesAndPaysTheSeatThatMadeRoomForIt() {
        Play play = rolling("X.OXP", "Q.OXX", "XsXXX", "XXXXs").play().until(LAND);

        play.assertScores(0, 1000);
    }

    @Test
    void twoThatWantOneGapTakeTurns() {
        rolling("O.O#P", "O.O##").play().idle(120).assertObjectAt(0, 1, 1).assertObjectAt(1, 2, 0);
    }

    @Test
    void aNewLifeDoesNotBeginUnderARoll() {
        Play play = rolling(".O#", ".O#", ".XX", "P..").play().idle(25).command(DigCommand.GIVE_UP);

        play.until(PLAYING).idle(120);
        assertThat(play.steps(DEATH)).hasSize(1);
    }

    @Test
    void aGemIsTakenWithoutSlowingThePlayerOrBeingPushed() {
        Play play = gems("Paa.").play().move(RIGHT, 30).assertPlayerAt(3, 0).assertSteps(BONUS, 5, 15);

        assertThat(play.all(DigEvent.Bonus.class).get(0)).isEqualTo(new DigEvent.Bonus(5, "gem", 50, 1, 0, null));
        assertThat(play.field().objects()).isEmpty();
        assertThat(play.state().collected()).isEqualTo(Map.of("gem", 2));
    }

    @Test
    void aGemIsTakenFromBelowAndRoundACutCorner() {
        gems("O", "#", "P").play().move(UP, 20).assertSteps(BONUS, 15);
        gems("P.#", "#O#")
                .player(player -> player.withTurnWindow(0.3))
                .play()
                .move(RIGHT, 12)
                .move(DOWN, 20)
                .assertScores(50);
    }

    @Test
    void aFallingGemCrushesAndIsTakenAfterItHasLanded() {
        Play play = gems("O#", ".#", "P.").play().until(DEATH).assertNo(BONUS);

        assertThat(play.one(DigEvent.Death.class).cause()).isEqualTo(DeathCause.CRUSH);
        gems("O#", ".#", ".P").play().until(LAND).move(LEFT, 10).assertScores(50);
    }

    @Test
    void aRollingGemCanBeCaught() {
        Play play = gems("P.O", "X.O")
                .objects(kind -> kind.withRolls(true).withFallSpeed(1))
                .play()
                .idle(35);

        play.move(RIGHT, 10).idle(120).assertScores(50).assertNo(FALL);
    }

    @Test
    void aBoulderComesDownWhereAGemWasTaken() {
        Scene scene = gems("#O#", "Pa.");
        Play play = scene.with(all -> all.withObjectKinds(Map.of(
                        "apple",
                        all.objectKinds().get("apple"),
                        "rock",
                        all.objectKinds().get("rock").withItem(Optional.empty()))))
                .play();

        play.move(RIGHT, 20)
                .until(LAND)
                .assertObjectAt(0, 1, 1)
                .assertScores(50)
                .assertNo(DEATH);
    }

    @Test
    void aLockedGemIsWalkedThroughAndDoesNotFallOnWhoeverIsInIt() {
        Play play = lockedGems("Pa.", "X.X").play().move(RIGHT, 10).idle(90).assertNo(FALL);

        play.move(RIGHT, 10).assertPlayerAt(2, 0).until(LAND).assertNo(DEATH).assertNo(BONUS);
    }

    @Test
    void aRuleCanRefuseAGem() {
        gems("Pa.")
                .play(rule ->
                        rule.beforeTake((game, item) -> item.kind().equals("gem") ? Decision.PREVENT : Decision.ALLOW))
                .move(RIGHT, 20)
                .assertPlayerAt(2, 0)
                .assertNo(BONUS);
    }

    @Test
    void anEnemyEatsAGemOnlyIfNothingNeedsIt() {
        Scene scene = gems("w.a....P#").enemy("walker", kind -> kind.withEatsObjects(true));

        assertThat(scene.play().idle(60).steps(EAT)).hasSize(1);
        withExit(scene, 8, 0, 1).play().idle(60).assertNo(EAT);
    }

    @Test
    void earthStopsAPushOnlyIfTheKindSaysSo() {
        Scene scene = Scene.of("Pa.##");

        scene.play().move(RIGHT, 60).assertObjectAt(0, 4, 0);
        scene.objects(kind -> kind.withPushesThroughEarth(false))
                .play()
                .move(RIGHT, 60)
                .assertObjectAt(0, 2, 0)
                .assertPlayerAt(1, 0);
    }

    @Test
    void anExitWaitsForItsQuota() {
        Play play = withExit(gems("Pa.aa"), 2, 0, 2).play().move(RIGHT, 20).assertNo(CLEAR);
        ItemKindDef exit = play.game.config().itemKinds().get("exit");

        assertThat(exit.stillNeeds(play.state().collected())).isOne();
        play.move(RIGHT, 20);
        assertThat(exit.stillNeeds(play.state().collected())).isZero();
        play.move(LEFT, 20).assertSteps(CLEAR, 55);
    }

    @Test
    void seatsFillOneQuotaAndOnlyOneOfThemGetsAGem() {
        Play play = withExit(gems("Pa.a.aQ"), 2, 0, 3).play();

        play.seats(25, DigInput.of(RIGHT, false), DigInput.of(LEFT, false));
        assertThat(play.state().collected()).isEqualTo(Map.of("gem", 3));
        assertThat(play.game.score()).isEqualTo(150);
        play.move(LEFT, 1).assertSteps(CLEAR, 26);
    }

    private static Scene clay(String row) {
        return Scene.of("P" + "#".repeat(row.length() - 1))
                .objects(kind -> kind.withItem("gem"))
                .with(all -> all.withItemKinds(Map.of("gem", GEM)))
                .field(field ->
                        field.withSymbols(Map.of("%", CLAY, "g", CLAY.withObject("rock"), ":", CLAY.withDigFactor(1))))
                .player(player -> player.withDigFactor(0.5))
                .round(round -> round.withMap(row));
    }

    @Test
    void earthOfItsOwnHardnessStandsInForTheDigFactor() {
        Play play = clay(".#%:#").play();

        play.move(RIGHT, 20).assertPlayerAt(1, 0);
        play.move(RIGHT, 40).assertPlayerAt(2, 0);
        play.move(RIGHT, 10).assertPlayerAt(3, 0);
        play.move(LEFT, 30).assertPlayerAt(0, 0);
    }

    @Test
    void theFieldSaysWhichEarthACellIs() {
        Play play = clay(".#%g").play().move(RIGHT, 100).assertPlayerAt(3, 0).assertScores(50);

        assertThat(play.field().earthKind(Cell.of(1, 0))).isEmpty();
        assertThat(play.field().digFactor(Cell.of(1, 0))).isEqualTo(0.5);
        assertThat(play.field().earthKind(Cell.of(3, 0))).contains("%");
        assertThat(play.field().digFactor(Cell.of(3, 0))).isEqualTo(0.25);
        assertThat(play.game.roundDef().map()).containsExactly(".#%%");
        assertThat(clay(".%").play().field().revision())
                .isNotEqualTo(clay(".#").play().field().revision());
    }

    @Test
    void anUpgradeKeepsTheGemsUnlessTheyAreNoLongerTheSameItem() {
        Scene scene = withExit(gems("Pa.aa"), 2, 0, 2);
        Play play = scene.play().move(RIGHT, 10);

        DigUpgrade harder = DigCombat.upgrade(
                play.game.snapshot(), withExit(gems("Pa.aa"), 2, 0, 3).config());
        DigUpgrade solid = DigCombat.upgrade(
                play.game.snapshot(),
                scene.objects(kind -> kind.withItem(Optional.empty())).config());

        assertThat(harder.keptMoment()).isTrue();
        assertThat(harder.game().state().collected()).isEqualTo(Map.of("gem", 1));
        assertThat(solid.keptMoment()).isFalse();
        assertThat(solid.game().objectCount()).isEqualTo(3);
    }

    @Test
    void aConfigThatUsesNoneOfTheKeysIsWrittenWithoutThem() {
        Scene scene = Scene.of("Pa.")
                .item("key", 2, 0, kind -> kind)
                .field(field -> field.withSymbols(
                        Map.of("k", SymbolDef.builder().item("key").build())));

        assertThat(DigJson.write(scene.play().game.snapshot()))
                .doesNotContain("rolls", "pushesThroughEarth", "requiresCount")
                .containsOnlyOnce("digFactor");
    }
}
