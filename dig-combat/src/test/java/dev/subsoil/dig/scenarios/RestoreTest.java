package dev.subsoil.dig.scenarios;

import static dev.subsoil.core.Direction.DOWN;
import static dev.subsoil.core.Direction.UP;
import static dev.subsoil.dig.event.DigEventKind.BALL_KILL;
import static dev.subsoil.dig.event.DigEventKind.FIRE;
import static dev.subsoil.dig.event.DigEventKind.GHOST;
import static dev.subsoil.dig.event.DigEventKind.PUMP;
import static dev.subsoil.dig.event.DigEventKind.WOBBLE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigSnapshot;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.event.DigEventKind;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class RestoreTest {
    static List<DigCombatConfig> arenas() {
        return List.of(Arenas.HARPOON, Arenas.BALL);
    }

    @Test
    void aGameRestoredIntoANewOneAtEveryStepPlaysAsTheUnbrokenOne() {
        Set<DigEventKind> seen = EnumSet.noneOf(DigEventKind.class);
        for (DigCombatConfig config : arenas()) {
            DigCombat unbroken = DigCombat.createDigCombat(config);
            DigCombat restored = unbroken.copy();
            unbroken.drain();
            for (DigInput input : Arenas.mash(1, 1500)) {
                DigSnapshot snapshot = restored.snapshot();
                restored.step(DigInput.of(DOWN, true)); // Which must leave the snapshot alone.
                restored = DigCombat.createDigCombat(config);
                restored.restore(snapshot);
                restored.step(input);
                unbroken.step(input);
                List<DigEvent> events = unbroken.drain();
                assertThat(restored.drain()).isEqualTo(events);
                assertThat(restored.checksum()).isEqualTo(unbroken.checksum());
                events.forEach(event -> seen.add(event.kind()));
            }
        }
        assertThat(seen).contains(PUMP, WOBBLE, GHOST, FIRE, BALL_KILL);
    }

    @Test
    void theOrderOfAConfigsKindsDoesNotMatter() {
        for (DigCombatConfig config : arenas()) {
            Play usual = new Scene(config).play();
            Play reversed = new Scene(config.withEnemies(Map.of())
                            .withEnemies(new TreeMap<>(config.enemies()).descendingMap())
                            .withObjectKinds(Map.of())
                            .withObjectKinds(new TreeMap<>(config.objectKinds()).descendingMap()))
                    .play();
            for (DigInput input : Arenas.mash(2, 1000)) {
                usual.input(input, 1);
                reversed.input(input, 1);
            }
            assertThat(reversed.events).isEqualTo(usual.events);
        }
    }

    @Test
    void aSnapshotOfAnotherConfigIsRefusedAndChangesNothing() {
        Play play = new Scene(Arenas.BALL).play().move(UP, 5);
        DigSnapshot before = play.game.snapshot();
        DigSnapshot other = DigCombat.createDigCombat(Arenas.BALL.withLives(5)).snapshot();
        assertThatThrownBy(() -> play.game.restore(other)).hasMessageContainingAll("lives", "DigCombat.from");
        assertThat(play.game.snapshot()).isEqualTo(before);
    }
}
