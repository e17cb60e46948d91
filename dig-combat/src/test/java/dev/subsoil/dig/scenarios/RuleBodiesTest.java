package dev.subsoil.dig.scenarios;

import static dev.subsoil.core.Direction.LEFT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.subsoil.dig.DigCommand;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.event.DigEventKind;
import dev.subsoil.dig.rule.BodyKind;
import dev.subsoil.dig.rule.Hit;
import dev.subsoil.dig.rule.RuleGame;
import dev.subsoil.dig.rule.Scope;
import dev.subsoil.dig.state.BodyList;
import dev.subsoil.dig.state.BodyState;
import dev.subsoil.dig.state.DigState;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

/** The bodies that a rule launches. */
class RuleBodiesTest {
    private final List<String> hits = new ArrayList<>();

    /** Launches one body of radius 0.5 as the round starts, and notes what it meets before the rule answers. */
    private Play shoot(Scene scene, double x, double y, double velocityX, BiConsumer<RuleGame, Hit> answer) {
        return scene.play(rule -> {
            BodyKind bolt = rule.bodyKind("bolt", Scope.LIFE, 0.5, (game, hit) -> {
                hits.add(game.step() + " " + hit.target() + " " + hit.col() + (hit.isNew() ? "" : " still"));
                answer.accept(game, hit);
            });
            rule.onRoundStart(game -> game.launch(bolt, x, y, velocityX, 0));
        });
    }

    @Test
    void aBodyFliesStraightAndTheStateListsItAsAMover() throws Exception {
        Play play = shoot(Scene.of("P....."), 1, 0.125, 6, (game, hit) -> {}).idle(9);
        DigState earlier = play.state();
        BodyList bodies = play.idle(1).state().bodies();

        assertThat(bodies)
                .containsExactly(BodyState.builder()
                        .id(1)
                        .kind("test.bolt")
                        .seat(0)
                        .x(2)
                        .y(0.125)
                        .previousX(1.9)
                        .previousY(0.125)
                        .build());
        assertThat(List.of(bodies.kind(0), bodies.xAt(0, 0.3), bodies.yAt(0, 0.3)))
                .containsExactly("test.bolt", bodies.get(0).xAt(0.3), 0.125);
        assertThat(earlier.bodies().get(0).x()).isEqualTo(1.9);
        ObjectMapper mapper = new ObjectMapper();
        assertThat(mapper.readValue(mapper.writeValueAsString(earlier), DigState.class))
                .isEqualTo(earlier);
    }

    @Test
    void theFastestBodyMeetsAllOnItsPathInOrderAndGoesAtTheEdge() {
        Play play = shoot(Scene.of("XO.s.s.P"), 6, 0, -120, (game, hit) -> {}).idle(4);

        assertThat(hits)
                .filteredOn(hit -> !hit.endsWith("still"))
                .containsExactly("1 ENEMY 5", "2 ENEMY 3", "3 EARTH 1", "3 OBJECT 1", "3 BEDROCK 0", "4 EDGE 0");
        assertThat(play.state().bodies()).isEmpty();
    }

    @Test
    void theThinWallBetweenTwoTunnelsStopsTheFastestBody() {
        Scene scene = Scene.of("P####", "#####").tunnel(0, 1, 1, 1).tunnel(2, 1, 4, 1);

        assertThat(shoot(scene, 0.5, 1, 120, (game, hit) -> game.remove(hit.body()))
                        .idle(3)
                        .state()
                        .bodies())
                .isEmpty();
        assertThat(hits).containsExactly("1 EARTH 2");
    }

    @Test
    void aBodyThatIsTurnedBouncesFromJustShortOfTheWall() {
        Play play = shoot(
                Scene.of("X...X", "XXXXX", "P...."),
                2,
                0,
                30,
                (game, hit) -> game.setVelocity(hit.body(), -hit.body().velocityX(), 0));

        play.always(each -> assertThat(each.state().bodies().get(0).x()).isBetween(0.5, 3.5))
                .idle(20);
        assertThat(hits)
                .extracting(hit -> hit.substring(hit.indexOf(' ') + 1))
                .startsWith("BEDROCK 4", "BEDROCK 0", "BEDROCK 4");
    }

    @Test
    void aStillBodyMeetsThePlayerWhoWalksThroughItForAsLongAsTheyTouch() {
        shoot(Scene.of("P...Q"), 3, 0, 0, (game, hit) -> game.pay(1))
                .seats(30, DigInput.NONE, DigInput.of(LEFT, false))
                .assertScores(0, 10);

        assertThat(hits).hasSize(10).startsWith("6 PLAYER 3", "7 PLAYER 3 still");
    }

    @Test
    void aLoopThatRemovesBodiesMissesNoneAndEachScopeEndsItsOwn() {
        Play play = Scene.of("P......").play(rule -> {
            BodyKind spark = rule.bodyKind("spark", Scope.LIFE, 0, (game, hit) -> {});
            BodyKind raft = rule.bodyKind("raft", Scope.ROUND, 0, (game, hit) -> {});
            rule.onCommand("make", (game, unused) -> {
                for (int col = 1; col <= 6; col++) {
                    game.launch(col % 2 == 0 ? raft : spark, col, 0, 0, 0);
                }
                assertThat(game.launch(raft, 6.5, 0, 0, 0)).isNull();
            });
            rule.onCommand("thin", (game, unused) -> {
                for (int i = 0; i < game.bodyCount(); i++) {
                    if (game.body(i).col() <= 3) {
                        game.remove(game.body(i));
                    }
                }
            });
            rule.onCommand("win", (game, unused) -> game.winRound());
        });

        assertThat(play.command(DigCommand.of("make"))
                        .command(DigCommand.of("thin"))
                        .state()
                        .bodies())
                .extracting(BodyState::x)
                .containsExactly(4.0, 5.0, 6.0);
        assertThat(play.command(DigCommand.GIVE_UP)
                        .until(DigEventKind.PLAYING)
                        .state()
                        .bodies())
                .extracting(BodyState::x)
                .containsExactly(4.0, 6.0);
        assertThat(play.command(DigCommand.of("win"))
                        .until(DigEventKind.ROUND_START)
                        .state()
                        .bodies())
                .isEmpty();
    }

    @Test
    void bodiesThatRemoveOthersInFlightLeaveTheRestToFlyOnce() {
        Play play = Scene.of("P....X").play(rule -> {
            BodyKind bolt = rule.bodyKind("bolt", Scope.LIFE, 0, (game, hit) -> {
                game.remove(game.body(0));
                game.remove(hit.body());
            });
            rule.onRoundStart(
                    game -> List.of(1.0, 1.5, 4.4, 4.4, 2.0, 3.0).forEach(x -> game.launch(bolt, x, 0, 12, 0)));
        });

        assertThat(play.idle(1).state().bodies()).extracting(BodyState::x).containsExactly(2.2, 3.2);
    }

    @Test
    void eachMistakeIsNamed() {
        Map<String, BiConsumer<RuleGame, Hit>> answers = Map.of(
                "enemy: the body has met BEDROCK, so test hit.target() first", (game, hit) -> hit.enemy(),
                "velocityY: 121 is out of range; it must be -120 to 120",
                        (game, hit) -> game.setVelocity(hit.body(), 0, 121),
                "x: NaN is out of range", (game, hit) -> game.put(hit.body(), Double.NaN, 0),
                "index: 1 is not that of a body; there are 1", (game, hit) -> game.body(1));

        answers.forEach((message, answer) -> assertThatThrownBy(
                        () -> shoot(Scene.of("P.X"), 1, 0, 60, answer).idle(1))
                .hasMessageContaining(message));
        assertThatThrownBy(() -> Scene.of("P.").play(rule -> rule.bodyKind("pet", Scope.GAME, 1, (game, hit) -> {})))
                .hasMessageEndingWith("bodyKind \"pet\": scope: kinds of body last for a ROUND or a LIFE");
    }
}
