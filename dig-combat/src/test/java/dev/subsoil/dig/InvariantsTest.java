package dev.subsoil.dig;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Cell;
import dev.subsoil.core.replay.History;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.field.Excavation;
import dev.subsoil.dig.field.LooseObject;
import dev.subsoil.dig.field.ObjectPhase;
import dev.subsoil.dig.state.BallPhase;
import dev.subsoil.dig.state.DigState;
import dev.subsoil.dig.state.EnemyPhase;
import dev.subsoil.dig.state.EnemyState;
import dev.subsoil.dig.state.SeatState;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

/** What holds at every step of any game. */
class InvariantsTest {
    private static final Map<String, Predicate<DigCombat>> MOMENTS = new TreeMap<>(Map.of(
            "mid-pump", game -> game.state().player().pumping(),
            "mid-fall",
                    game -> game.field().objects().stream().anyMatch(object -> object.phase() == ObjectPhase.FALLING),
            "mid-slide",
                    game -> game.field().objects().stream().anyMatch(object -> object.phase() == ObjectPhase.SLIDING),
            "mid-flame", game -> !game.state().flames().isEmpty(),
            "ghost", game -> game.state().enemies().stream().anyMatch(enemy -> enemy.phase() == EnemyPhase.GHOST),
            "fleeing", game -> game.state().enemies().stream().anyMatch(enemy -> enemy.escapeLeg() == 2),
            "ball in flight",
                    game -> game.state()
                            .ball()
                            .filter(ball -> ball.phase() == BallPhase.FLYING)
                            .isPresent(),
            "frozen", game -> game.state().frozen(),
            "queue", game -> !game.state().queue().isEmpty(),
            "transformed",
                    game -> game.state().enemies().stream()
                            .anyMatch(enemy -> !enemy.kind().equals(enemy.baseKind()))));

    static {
        MOMENTS.put("effect", game -> !game.state().effects().isEmpty());
        MOMENTS.put(
                "mid-roll",
                game -> game.field().objects().stream()
                        .anyMatch(object -> object.phase() == ObjectPhase.SLIDING
                                && game.config()
                                        .objectKinds()
                                        .get(object.kind())
                                        .rolls()
                                && !game.config()
                                        .objectKinds()
                                        .get(object.kind())
                                        .pushable()));
        MOMENTS.put(
                "inside an object",
                game -> game.field().objects().stream()
                        .anyMatch(object ->
                                game.state().player().alive() && overlap(object, game.playerX(), game.playerY())));
        MOMENTS.put(
                "in hard earth",
                game -> game.state().player().digging()
                        && game.field()
                                .earthKind(Cell.of((int) game.playerX(), (int) game.playerY()))
                                .isPresent());
        MOMENTS.put("gate", game -> game.state().collected().containsKey("lever"));
        MOMENTS.put(
                "wounded",
                game -> game.state().enemies().stream()
                        .anyMatch(enemy -> enemy.hitPoints()
                                < game.config().enemies().get(enemy.baseKind()).hitPoints()));
        MOMENTS.put(
                "continued",
                game -> game.state().continuesLeft() < game.config().continues());
        MOMENTS.put(
                "generated round",
                game -> game.state().roundIndex() == game.config().rounds().size());
    }

    @Property(tries = 150, seed = "11")
    void theInvariantsHoldAtEveryStep(@ForAll long seed) {
        DigCombat game = DigCombat.createDigCombat(RandomGames.config(seed));
        long awarded = 0;
        for (DigInput input : RandomGames.withCommands(RandomGames.script(seed, 2000), seed)) {
            game.step(input);
            for (DigEvent event : game.drain()) {
                assertThat(event.points()).isNotNegative();
                awarded += event.points();
            }
            String broken = game.score() != awarded ? "the score is not what the events paid" : brokenInvariant(game);
            assertThat(broken)
                    .withFailMessage(() -> broken + "\n" + game.field().toText() + game.state()
                            + game.field().objects())
                    .isNull();
        }
    }

    @Property(tries = 150, seed = "12")
    void aSaveInTheMiddleOfAnythingHasTheSameFuture(@ForAll long seed) {
        DigCombat game = DigCombat.createDigCombat(RandomGames.config(seed));
        DigCombat reloaded = game.copy();
        game.drain();
        Set<String> reached = new TreeSet<>();
        for (DigInput input : RandomGames.withCommands(RandomGames.script(seed, 2000), seed)) {
            game.step(input);
            reloaded.step(input);
            assertThat(reloaded.drain()).isEqualTo(game.drain());
            for (var moment : MOMENTS.entrySet()) {
                if (!reached.contains(moment.getKey()) && moment.getValue().test(game)) {
                    reached.add(moment.getKey());
                    reloaded = DigCombat.from(DigJson.readSnapshot(DigJson.write(reloaded.snapshot())));
                    assertThat(reloaded.state()).isEqualTo(game.state());
                    assertThat(reloaded.snapshot().field())
                            .isEqualTo(game.snapshot().field());
                }
            }
        }
        assertThat(reloaded.snapshot()).isEqualTo(game.snapshot());
        for (String moment : MOMENTS.keySet()) {
            Statistics.label(moment)
                    .collect(reached.contains(moment))
                    .coverage(coverage -> coverage.check(true).count(games -> games >= 3));
        }
    }

    @Property(tries = 60, seed = "13")
    void anySlicingOfTheSameTimeGivesTheSameGame(@ForAll long seed) {
        Random random = new Random(seed);
        DigCombat stepped = DigCombat.createDigCombat(RandomGames.config(seed));
        DigCombat ticked = DigCombat.createDigCombat(RandomGames.config(seed));
        List<DigInput> script = RandomGames.script(seed, 1200);
        for (int from = 0, to = 0; from < script.size(); from = to) {
            DigInput input = script.get(from);
            for (; to < script.size() && script.get(to).equals(input); to++) {
                stepped.step(input);
            }
            // 720ths of a second, so that the frames of 30, 60, 144 and 240 a second all occur.
            for (int left = (to - from) * 12, frame; left > 0; left -= frame) {
                frame = Math.min(left, random.nextInt(random.nextBoolean() ? 25 : 400));
                ticked.tick(frame / 720.0, input);
            }
        }
        assertThat(ticked.drain()).isEqualTo(stepped.drain());
        assertThat(ticked.snapshot()).isEqualTo(stepped.snapshot());
    }

    @Property(tries = 25, seed = "14")
    void redrawingOnlyTheChangedCellsGivesTheWholePicture(@ForAll long seed) {
        DigCombat game = DigCombat.createDigCombat(RandomGames.config(seed));
        Excavation field = game.field();
        Map<Cell, BitSet> picture = new HashMap<>();
        long drawn = 0;
        History<DigInput, DigEvent, DigSnapshot> history = History.start(game, 60);
        Random random = new Random(seed);
        for (DigInput input : RandomGames.script(seed, 900)) {
            game.step(input);
            boolean rewinds = random.nextInt(80) == 0;
            history.rewind(rewinds ? random.nextInt(history.size() + 1) : 0);
            assertThat(field.revision()).isGreaterThanOrEqualTo(drawn);
            field.changedSince(drawn).forEach(cell -> picture.put(cell, subCells(field, cell)));
            drawn = field.revision();
            if (rewinds || game.stepCount() % 40 == 0) {
                field.changedSince(0)
                        .forEach(cell ->
                                assertThat(picture.get(cell)).as("%s", cell).isEqualTo(subCells(field, cell)));
            }
        }
    }

    static BitSet subCells(Excavation field, Cell cell) {
        int side = field.subdivisions();
        BitSet dug = new BitSet();
        for (int i = 0; i < side * side; i++) {
            dug.set(i, field.isDug(cell.x() * side + i % side, cell.y() * side + i / side));
        }
        return dug;
    }

    static String brokenInvariant(DigCombat game) {
        DigState state = game.state();
        Excavation field = game.field();
        for (EnemyState enemy : state.enemies()) {
            boolean walker = enemy.phase().compareTo(EnemyPhase.POPPED) < 0
                    && enemy.phase() != EnemyPhase.GHOST
                    && enemy.escapeLeg() < 2;
            if (walker && !isOpen(field, enemy.x(), enemy.y())) {
                return enemy.id() + " is inside earth";
            }
        }
        List<LooseObject> objects = field.objects();
        for (SeatState player : state.players()) {
            if (player.alive() && !isOpen(field, player.x(), player.y())) {
                return "seat " + player.seat() + " is inside earth";
            } else if (player.ball()
                    .filter(ball -> ball.phase() == BallPhase.FLYING && !isOpen(field, ball.x(), ball.y()))
                    .isPresent()) {
                return "the ball of seat " + player.seat() + " is inside earth";
            } else if (player.alive()
                    && objects.stream()
                            .anyMatch(object -> blocks(game, object) && overlap(object, player.x(), player.y()))) {
                return "seat " + player.seat() + " overlaps an object";
            } else if (player.lives() < 0
                    || (player.alive() && !(player.lives() > 0 && player.seated() && player.inField()))) {
                return "seat " + player.seat() + " plays with no life, or while it is out";
            }
        }
        for (LooseObject object : objects) {
            if (objects.stream()
                            .filter(other -> overlap(object, other.x(), other.y()))
                            .count()
                    > 1) {
                return object.id() + " overlaps another object";
            }
        }
        return null;
    }

    private static boolean blocks(DigCombat game, LooseObject object) {
        return object.phase() == ObjectPhase.FALLING
                || game.config().objectKinds().get(object.kind()).item().isEmpty();
    }

    private static boolean overlap(LooseObject object, double x, double y) {
        return Math.abs(object.x() - x) < 0.99999 && Math.abs(object.y() - y) < 0.99999;
    }

    private static boolean isOpen(Excavation field, double x, double y) {
        int side = field.subdivisions();
        return field.isDug((int) ((x + 0.5) * side + 1e-9), (int) ((y + 0.5) * side + 1e-9));
    }
}
