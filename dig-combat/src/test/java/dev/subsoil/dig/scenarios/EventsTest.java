package dev.subsoil.dig.scenarios;

import static dev.subsoil.core.Direction.LEFT;
import static dev.subsoil.core.Direction.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.DigCommand;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.config.DigScoreDef;
import dev.subsoil.dig.config.EffectDef;
import dev.subsoil.dig.config.ExtraLivesDef;
import dev.subsoil.dig.config.GateSpawn;
import dev.subsoil.dig.config.Range;
import dev.subsoil.dig.config.SpeedUpDef;
import dev.subsoil.dig.config.TransformDef;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.event.DigEventKind;
import dev.subsoil.dig.state.DeathCause;
import dev.subsoil.dig.state.EnemyPhase;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Short stories, each with every event that it brings and every phase that its first enemy goes through. */
class EventsTest {
    private static final String ONE = "enemy-1";

    record Story(String name, Supplier<Play> play, List<EnemyPhase> phases, List<DigEvent> events) {
        @Override
        public String toString() {
            return name;
        }
    }

    private static Story story(String name, Supplier<Play> play, List<EnemyPhase> phases, DigEvent... events) {
        List<DigEvent> all = new ArrayList<>(List.of(new DigEvent.RoundStart(0, 1), new DigEvent.Playing(0)));
        all.addAll(List.of(events));
        return new Story(name, play, phases, all);
    }

    static List<Story> stories() {
        TransformDef moult = TransformDef.builder()
                .into("digger")
                .every(Range.of(1, 1))
                .seconds(9)
                .build();
        return List.of(
                story(
                        "an enemy is pumped until it pops",
                        () -> Scene.of("P.s")
                                .with(config -> config.withExtraLives(ExtraLivesDef.of(List.of(100L))))
                                .play()
                                .fire(36),
                        List.of(EnemyPhase.WALK, EnemyPhase.INFLATED, EnemyPhase.POPPED),
                        new DigEvent.Harpoon(1, RIGHT, 0, 0, null),
                        new DigEvent.Hit(6, ONE, 2, 0, null),
                        new DigEvent.Pump(21, ONE, 2, 2, 0, null),
                        new DigEvent.Pump(36, ONE, 3, 2, 0, null),
                        new DigEvent.Pop(36, ONE, 100, 2, 0, null),
                        new DigEvent.ExtraLife(36, 4, null),
                        new DigEvent.Clear(36, ClearCondition.ENEMIES)),
                story(
                        "an enemy is left to recover",
                        () -> Scene.of("P.s").play().fire(21).idleTo(200),
                        List.of(EnemyPhase.WALK, EnemyPhase.INFLATED, EnemyPhase.STUNNED, EnemyPhase.WALK),
                        new DigEvent.Harpoon(1, RIGHT, 0, 0, null),
                        new DigEvent.Hit(6, ONE, 2, 0, null),
                        new DigEvent.Pump(21, ONE, 2, 2, 0, null),
                        new DigEvent.Deflate(81, ONE, 1, 2, 0),
                        new DigEvent.Deflate(141, ONE, 0, 2, 0)),
                story(
                        "a flame takes the last life",
                        () -> Scene.of("f#P")
                                .with(config -> config.withLives(1))
                                .play()
                                .idle(200),
                        List.of(EnemyPhase.WALK, EnemyPhase.WINDUP, EnemyPhase.FIRE),
                        new DigEvent.Windup(60, ONE, 0, 0),
                        new DigEvent.Fire(90, ONE, 0, 0),
                        new DigEvent.Death(96, DeathCause.FIRE, 2, 0, null),
                        new DigEvent.GameOver(126, 0)),
                story(
                        "a lone enemy ghosts over",
                        () -> Scene.of("g#..P")
                                .with(config -> config.withSpeedUp(SpeedUpDef.of(1, 1)))
                                .play()
                                .idle(170),
                        List.of(EnemyPhase.WALK, EnemyPhase.GHOST, EnemyPhase.WALK),
                        new DigEvent.SpeedUp(1),
                        new DigEvent.Ghost(62, ONE, 0, 0),
                        new DigEvent.Materialise(142, ONE, 2, 0),
                        new DigEvent.Death(164, DeathCause.ENEMY, 4, 0, null)),
                story(
                        "a rock crushes, breaks and leaves prizes",
                        () -> Scene.of("P.#O", "###s", "s##.", "###.")
                                .with(config ->
                                        config.withVegetable(Scene.VEGETABLE).withDiamond(Scene.DIAMOND))
                                .play()
                                .idle(61)
                                .move(RIGHT, 5),
                        List.of(EnemyPhase.WALK, EnemyPhase.CRUSHED),
                        new DigEvent.Wobble(1, "object-3", 3, 0),
                        new DigEvent.Fall(31, "object-3", 3, 0),
                        new DigEvent.Land(46, "object-3", 3, 3),
                        new DigEvent.Crush(46, "object-3", List.of(ONE), false, 1000, 3, 3, null),
                        new DigEvent.Break(46, "object-3", 3, 3),
                        new DigEvent.Diamond(61, "diamond", 3, 3),
                        new DigEvent.Vegetable(61, "bonus", "leek", 1, 0),
                        new DigEvent.Bonus(66, "leek", 400, 1, 0, null)),
                story(
                        "the last enemy gets away",
                        () -> Scene.of("w#P.s")
                                .oneShot()
                                .with(config -> config.withEscape(Scene.ESCAPE))
                                .play()
                                .fire(30),
                        List.of(EnemyPhase.WALK, EnemyPhase.ESCAPING, EnemyPhase.ESCAPED),
                        new DigEvent.Harpoon(1, RIGHT, 2, 0, null),
                        new DigEvent.Hit(6, "enemy-2", 4, 0, null),
                        new DigEvent.Pop(6, "enemy-2", 100, 4, 0, null),
                        new DigEvent.Escape(6, ONE, 0, 0),
                        new DigEvent.Escaped(27, ONE, -1, 0),
                        new DigEvent.Clear(27, ClearCondition.ENEMIES)),
                story(
                        "the ball zigzags into an enemy",
                        () -> Scene.of("P.s#s").weapon(Scene.BALL).play().fire(30),
                        List.of(EnemyPhase.WALK, EnemyPhase.KILLED),
                        new DigEvent.Throw(1, 0, 0, null),
                        new DigEvent.Bounce(4, 0.4, -0.3, null),
                        new DigEvent.Bounce(11, 1.1, 0.3, null),
                        new DigEvent.BallKill(16, ONE, 100, 2, 0, null)),
                story(
                        "the ball comes back from a dead end",
                        () -> Scene.of("P.").weapon(Scene.BALL).play().fire(30),
                        List.of(),
                        new DigEvent.Throw(1, 0, 0, null),
                        new DigEvent.Bounce(4, 0.4, -0.3, null),
                        new DigEvent.Bounce(11, 1.1, 0.3, null),
                        new DigEvent.Bounce(14, 1.3, 0, null),
                        new DigEvent.Bounce(18, 0.9, -0.3, null),
                        new DigEvent.CatchBall(23, 0, 0, null)),
                story(
                        "the player digs up a cherry",
                        () -> Scene.of("P*#*")
                                .with(config -> config.withDigScore(DigScoreDef.of(5, 1)))
                                .play()
                                .move(RIGHT, 10),
                        List.of(),
                        new DigEvent.Cherry(5, 10, 1, 1, 0, null),
                        new DigEvent.Dig(9, 5, 0.9, 0, null)),
                story(
                        "a walker turns digger and eats a cherry",
                        () -> Scene.of("w*#P*")
                                .enemy("walker", kind -> kind.withTransform(moult))
                                .enemy("digger", kind -> kind.withEatsItems(true))
                                .play()
                                .idle(90),
                        List.of(EnemyPhase.WALK, EnemyPhase.DIGGER),
                        new DigEvent.Transform(60, ONE, "digger", 0, 0),
                        new DigEvent.Eat(79, ONE, "item-0", 1, 0)),
                story(
                        "the food brings a letter",
                        () -> Scene.of("....PN.")
                                .oneShot()
                                .with(config -> config.withExtra(Scene.WORD))
                                .play()
                                .idle(180)
                                .move(RIGHT, 5)
                                .idleTo(230)
                                .input(DigInput.of(LEFT, true), 20),
                        List.of(EnemyPhase.WALK, EnemyPhase.FROZEN, EnemyPhase.WALK),
                        new DigEvent.Spawn(180, ONE, "statue", 6, 0),
                        new DigEvent.Food(185, 500, 5, 0, null),
                        new DigEvent.Spawn(229, "enemy-3", "carrier", 0, 0),
                        new DigEvent.Alpha(229, "enemy-3", "O", 0, 0),
                        new DigEvent.Harpoon(231, LEFT, 4.5, 0, null),
                        new DigEvent.Hit(246, "enemy-3", 0, 0, null),
                        new DigEvent.Pop(246, "enemy-3", 100, 0, 0, null),
                        new DigEvent.Letter(246, "O", 0, null),
                        new DigEvent.Thaw(246)),
                story(
                        "a lever opens a gate and speeds the player, who gives up and continues",
                        () -> Scene.of("P.X")
                                .item(
                                        "lever",
                                        1,
                                        0,
                                        kind -> kind.withEffect(EffectDef.builder()
                                                .speed(2)
                                                .seconds(0.1)
                                                .build()))
                                .round(round -> round.withGates(GateSpawn.of("lever", Cell.of(2, 0))))
                                .with(config -> config.withLives(1).withContinues(1))
                                .play()
                                .move(RIGHT, 5)
                                .idleTo(19)
                                .command(DigCommand.GIVE_UP)
                                .idleTo(50)
                                .command(DigCommand.CONTINUE),
                        List.of(),
                        new DigEvent.Bonus(5, "lever", 0, 1, 0, null),
                        new DigEvent.Open(5, 2, 0),
                        new DigEvent.EffectEnd(11, "lever", null),
                        new DigEvent.Death(20, DeathCause.GIVE_UP, 0.5, 0, null),
                        new DigEvent.GameOver(50, 0),
                        new DigEvent.Continue(51, 0),
                        new DigEvent.RoundStart(51, 1),
                        new DigEvent.Playing(51)),
                story(
                        "a rule stuns, kills, spends and announces",
                        () -> Scene.of("P.s.s")
                                .play(rule -> rule.afterMoves(game -> {
                                    game.stun(game.enemy(0), 9);
                                    game.kill(game.enemy(1), 70);
                                    game.spend(20);
                                    game.emit("zap", 3, 1.5, 0);
                                }))
                                .idle(1),
                        List.of(EnemyPhase.WALK, EnemyPhase.STUNNED),
                        new DigEvent.Stun(1, ONE, 2, 0),
                        new DigEvent.Kill(1, "enemy-2", 70, 4, 0, null),
                        new DigEvent.Spend(1, "test", 20, null),
                        new DigEvent.Custom(1, "test", "zap", 3, 1.5, 0, null)),
                story(
                        "one of three seats kills another, who comes back, while the third drops out and in",
                        () -> Scene.of("P.Q.......R")
                                .versus()
                                .play()
                                .fire(6)
                                .command(2, DigCommand.DROP_OUT)
                                .idleTo(36)
                                .command(2, DigCommand.DROP_IN),
                        List.of(),
                        new DigEvent.Harpoon(1, RIGHT, 0, 0, 0),
                        new DigEvent.Knockout(6, 1, 1000, 2, 0, 0),
                        new DigEvent.Death(6, DeathCause.PLAYER, 2, 0, 1),
                        new DigEvent.DropOut(7, 2),
                        new DigEvent.Respawn(36, 3, 0, 1),
                        new DigEvent.DropIn(37, 2),
                        new DigEvent.Respawn(37, 10, 0, 2)));
    }

    @ParameterizedTest
    @MethodSource("stories")
    void aStoryPlaysAsTold(Story story) {
        Play play = story.play().get();
        assertThat(play.events).isEqualTo(story.events());
        assertThat(play.phases).isEqualTo(story.phases());
        assertThat(play.game.score())
                .isEqualTo(story.events().stream().mapToLong(DigEvent::points).sum());
    }

    @Test
    void theStoriesCoverEveryKindOfEventAndEveryPhase() {
        assertThat(stories().stream().flatMap(story -> story.events().stream()).map(DigEvent::kind))
                .contains(DigEventKind.values());
        assertThat(stories().stream().flatMap(story -> story.phases().stream())).contains(EnemyPhase.values());
    }
}
