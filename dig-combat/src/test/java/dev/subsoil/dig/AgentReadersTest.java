package dev.subsoil.dig;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.core.conformance.Sampled;
import dev.subsoil.dig.config.ItemKindDef;
import dev.subsoil.dig.field.Excavation;
import dev.subsoil.dig.field.Item;
import dev.subsoil.dig.field.LooseObject;
import dev.subsoil.dig.field.Mover;
import dev.subsoil.dig.field.Terrain;
import dev.subsoil.dig.state.EnemyPhase;
import dev.subsoil.dig.state.EnemyState;
import dev.subsoil.dig.state.FlameState;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** What an agent reads with no garbage agrees with the state and the field, which other code builds. */
class AgentReadersTest {
    @Property(tries = 40, seed = "51")
    @Sampled
    void theObservationAndTheReadersAgreeWithTheState(@ForAll long seed) {
        DigCombat game = DigCombat.createDigCombat(RandomGames.config(seed));
        DigCombat earlier = game.copy();
        for (DigInput input : RandomGames.script(seed, 900)) {
            game.step(input);
            if (game.stepCount() == 500) {
                game.rewindTo(earlier);
            }
            if (game.stepCount() % 23 == 0) {
                assertThat(observed(game)).isEqualTo(expected(game));
                assertReadersAgree(game);
            }
        }
    }

    @Test
    void aFlameAndAWeaponAreMarkedAndATooSmallArrayIsRefused() {
        DigCombat game = DigCombat.createDigCombat(DigJson.readConfig("""
                {"extends": "deep-mine", "timings": {"readySeconds": 0}, "escape": null, "vegetable": null, "difficulty": "arcade",
                 "enemies": {"arcmite": {"speed": 0, "fire": {"range": 2, "windup": 0, "seconds": 3, "interval": [0.01, 0.01]}}},
                 "weapon": {"speed": 6, "range": 3}, "loopFrom": null,
                 "rounds": [{"map": ["....", "...."], "player": [0, 0], "enemies": [{"kind": "arcmite", "at": [0, 1]}]}]}"""));
        game.tick(1.5, DigInput.NONE);
        game.tick(1 / 6.0, DigInput.of(Direction.RIGHT, true));

        assertThat(marks(game, "flames")).containsExactly(Cell.of(0, 1), Cell.of(1, 1), Cell.of(2, 1));
        assertThat(marks(game, "weapon")).containsExactly(Cell.of(1, 0));
        int size = 8 * game.observationPlanes().size();
        assertThatThrownBy(() -> game.observe(new byte[size], 1))
                .hasMessage("into: %d bytes from offset 1 do not fit in %d", size, size);
    }

    @Test
    void thePlanesShowWhatAPuzzleNeeds() {
        DigCombat game = DigCombat.createDigCombat(DigJson.readConfig("""
                {"extends": "deep-mine", "timings": {"readySeconds": 0}, "escape": null, "vegetable": null, "loopFrom": null,
                 "field": {"symbols": {"P": {"player": true}, "g": {"object": "rock"}, "E": {"item": "exit"},
                                       "G": {"gate": "gem"}, "%": {"digFactor": 0.5}, "b": {"item": "boots"}}},
                 "objectKinds": {"rock": {"item": "gem"}},
                 "itemKinds": {"gem": {}, "exit": {"requires": "gem", "requiresCount": 2, "clears": true},
                               "boots": {"effect": {"speed": 1.1, "seconds": 60}}},
                 "rounds": [{"map": ["Pgb%gX", "XXXGXE"]}]}"""));

        assertThat(game.observationPlanes())
                .containsExactly(
                        "earth",
                        "bedrock",
                        "wall-right",
                        "wall-down",
                        "items",
                        "player",
                        "weapon",
                        "flames",
                        "objects",
                        "enemy:arcmite",
                        "enemy:seep",
                        "item:boots",
                        "item:exit",
                        "item:gem",
                        "locked:exit",
                        "object:rock",
                        "gate:gem",
                        "earth:%",
                        "held:boots",
                        "held:exit",
                        "held:gem",
                        "count:gem",
                        "effect:boots");
        assertThat(marks(game, "item:gem")).containsExactly(Cell.of(1, 0), Cell.of(4, 0));
        assertThat(marks(game, "gate:gem")).containsExactly(Cell.of(3, 1));
        assertThat(marks(game, "locked:exit")).containsExactly(Cell.of(5, 1));
        assertThat(marks(game, "earth:%")).containsExactly(Cell.of(3, 0));
        assertThat(marks(game, "held:gem")).isEmpty();

        game.tick(5, DigInput.of(Direction.RIGHT, false));

        assertThat(observed(game)).doesNotContainKeys("item:gem", "gate:gem", "locked:exit", "earth:%", "held:exit");
        assertThat(marks(game, "held:gem")).hasSize(12);
        assertThat(marks(game, "effect:boots")).hasSize(12);
        assertThat(marks(game, "count:gem")).containsExactly(Cell.of(0, 0), Cell.of(1, 0));
    }

    @Property(tries = 30, seed = "52")
    void aResetWithASeedIsANewGameOfThatSeed(@ForAll long seed, @ForAll long next) {
        DigCombat game = DigCombat.createDigCombat(RandomGames.config(seed));
        DigCombat fresh = DigCombat.createDigCombat(RandomGames.config(seed).withSeed(next));
        RandomGames.script(seed, 300).forEach(game::step);

        game.reset(next);

        RandomGames.script(next, 600).forEach(((Consumer<DigInput>) game::step).andThen(fresh::step));
        assertThat(game.drain()).isEqualTo(fresh.drain());
        assertThat(game.snapshot()).isEqualTo(fresh.snapshot());
    }

    /** Each value that a rewind forgot to copy would stay behind from the other run. */
    @Property(tries = 60, seed = "53")
    void aRewindInPlaceLeavesNothingOfAnotherRun(@ForAll long seed) {
        DigCombat game = DigCombat.createDigCombat(ChaosRule.config(seed), ChaosRule.BOTH);
        DigCombat other = game.copy();
        for (int run = 0; run < 6; run++) {
            RandomGames.script(seed + run, 100).forEach(game::step);
            RandomGames.script(~seed + run, 130).forEach(other::step);
            other.rewindTo(game);
            assertThat(DigJson.write(other.snapshot())).isEqualTo(DigJson.write(game.snapshot()));
        }
    }

    private static void assertReadersAgree(DigCombat game) {
        for (int i = 0; i < game.enemyCount(); i++) {
            EnemyState enemy = game.state().enemies().get(i);
            double flame = game.state().flames().stream()
                    .filter(each -> each.owner().equals(enemy.id()))
                    .mapToDouble(FlameState::length)
                    .sum();
            assertThat(List.of(game.enemyKind(i), game.enemyFlameLength(i))).containsExactly(enemy.kind(), flame);
        }
        assertThat(IntStream.range(0, game.objectCount())
                        .mapToObj(
                                i -> List.of(game.objectX(i), game.objectY(i), game.objectKind(i), game.objectPhase(i)))
                        .toList())
                .isEqualTo(game.field().objects().stream()
                        .map(object -> List.of(object.x(), object.y(), object.kind(), object.phase()))
                        .toList());
        Map<Cell, String> items = new HashMap<>();
        game.field().items().forEach(item -> items.putIfAbsent(item.at(), item.kind()));
        game.field()
                .changedSince(0)
                .forEach(cell -> assertThat(game.itemAt(cell.x(), cell.y())).isEqualTo(items.get(cell)));
    }

    private static Map<String, Set<Cell>> observed(DigCombat game) {
        Map<String, Set<Cell>> planes = new TreeMap<>();
        game.observationPlanes().forEach(plane -> planes.put(plane, marks(game, plane)));
        planes.keySet().removeAll(List.of("flames", "weapon"));
        planes.values().removeIf(Set::isEmpty);
        return planes;
    }

    private static Set<Cell> marks(DigCombat game, String plane) {
        byte[] bytes = new byte[3 + game.observationSize()];
        Arrays.fill(bytes, (byte) 9);
        game.observe(bytes, 3);
        List<Cell> cells = game.field().changedSince(0);
        int start = 3 + game.observationPlanes().indexOf(plane) * cells.size();
        Set<Cell> marked = new TreeSet<>(cells);
        marked.removeIf(cell -> bytes[start + cell.y() * game.field().cols() + cell.x()] == 0);
        return marked;
    }

    private static Map<String, Set<Cell>> expected(DigCombat game) {
        Excavation field = game.field();
        Map<String, Set<Cell>> planes = new TreeMap<>();
        BiConsumer<String, Cell> mark = (plane, cell) ->
                planes.computeIfAbsent(plane, name -> new TreeSet<>()).add(cell);
        for (Cell cell : field.changedSince(0)) {
            mark.accept(field.terrain(cell).name().toLowerCase(Locale.ROOT), cell);
            mark.accept(field.isJoined(cell, Direction.RIGHT) ? "tunnel" : "wall-right", cell);
            mark.accept(field.isJoined(cell, Direction.DOWN) ? "tunnel" : "wall-down", cell);
            field.earthKind(cell)
                    .filter(kind -> field.terrain(cell) == Terrain.EARTH)
                    .ifPresent(kind -> mark.accept("earth:" + kind, cell));
            game.state().collected().forEach((kind, count) -> {
                mark.accept("held:" + kind, cell);
                if (cell.y() * field.cols() + cell.x() < count
                        && game.observationPlanes().contains("count:" + kind)) {
                    mark.accept("count:" + kind, cell);
                }
            });
            game.state().effects().forEach(effect -> mark.accept("effect:" + effect.item(), cell));
        }
        BiConsumer<String, Cell> markItem = (kind, cell) -> {
            ItemKindDef def = game.config().itemKinds().get(kind);
            mark.accept("item:" + kind, cell);
            mark.accept(
                    def != null && def.stillNeeds(game.state().collected()) > 0 ? "locked:" + kind : "tunnel", cell);
        };
        for (Item item : field.items()) {
            mark.accept("items", item.at());
            if (item.id().startsWith("item-")) {
                markItem.accept(item.kind(), item.at());
            } else {
                mark.accept("prize:" + item.id(), item.at());
            }
        }
        for (LooseObject object : field.objects()) {
            Cell cell = nearest(field, object, object.x() < object.previousX() ? Direction.LEFT : Direction.DOWN);
            mark.accept("objects", cell);
            mark.accept("object:" + object.kind(), cell);
            game.config().objectKinds().get(object.kind()).item().ifPresent(kind -> markItem.accept(kind, cell));
        }
        game.roundDef().gates().stream()
                .filter(gate -> field.terrain(gate.at()) == Terrain.BEDROCK)
                .forEach(gate -> mark.accept("gate:" + gate.item(), gate.at()));
        mark.accept("player", nearest(field, game.state().player(), game.playerDirection()));
        game.state().enemies().stream()
                .filter(enemy -> enemy.phase().compareTo(EnemyPhase.POPPED) < 0)
                .forEach(enemy -> mark.accept("enemy:" + enemy.kind(), nearest(field, enemy, enemy.direction())));
        planes.keySet().removeAll(List.of("tunnel", "sky"));
        return planes;
    }

    /** Halfway it is the cell ahead. */
    private static Cell nearest(Excavation field, Mover body, Direction facing) {
        int col = (int) Math.round(body.x() + facing.dx() * 1e-7);
        return Cell.of(Math.max(0, Math.min(col, field.cols() - 1)), (int) Math.round(body.y() + facing.dy() * 1e-7));
    }
}
