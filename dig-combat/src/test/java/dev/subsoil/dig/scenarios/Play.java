package dev.subsoil.dig.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigCommand;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.event.DigEventKind;
import dev.subsoil.dig.field.Excavation;
import dev.subsoil.dig.field.LooseObject;
import dev.subsoil.dig.state.BallState;
import dev.subsoil.dig.state.DigState;
import dev.subsoil.dig.state.EnemyPhase;
import dev.subsoil.dig.state.EnemyState;
import dev.subsoil.dig.state.HarpoonState;
import dev.subsoil.dig.state.PlayerState;
import dev.subsoil.dig.state.SeatState;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Plays a game through its public API, and keeps all its events. */
final class Play {
    private static final int PATIENCE_STEPS = 1500;

    final DigCombat game;
    final List<DigEvent> events = new ArrayList<>();

    /** Each phase that the first enemy has gone through. */
    final List<EnemyPhase> phases = new ArrayList<>();

    private Consumer<Play> watcher = play -> {};

    Play(DigCombat game) {
        this.game = game;
        record();
    }

    /** Runs a check after every further step. */
    Play always(Consumer<Play> check) {
        watcher = check;
        return this;
    }

    Play input(DigInput input, int steps) {
        for (int i = 0; i < steps; i++) {
            game.step(input);
            record();
        }
        return this;
    }

    Play move(Direction way, int steps) {
        return input(DigInput.of(way, false), steps);
    }

    Play fire(int steps) {
        return input(DigInput.of(null, true), steps);
    }

    Play command(DigCommand command) {
        return input(DigInput.NONE.withCommand(command), 1);
    }

    Play command(int seat, DigCommand command) {
        return input(DigInput.NONE.withSeat(seat, DigInput.NONE.withCommand(command)), 1);
    }

    /** Holds an input in each seat. */
    Play seats(int steps, DigInput... inputs) {
        return input(DigInput.ofSeats(inputs), steps);
    }

    SeatState seat(int seat) {
        return state().players().get(seat);
    }

    Play assertSeatAt(int seat, double x, double y) {
        assertThat(List.of(game.playerX(seat), game.playerY(seat)))
                .as("seat %d", seat)
                .containsExactly(x, y);
        return this;
    }

    Play assertScores(long... scores) {
        assertThat(state().players().stream().mapToLong(SeatState::score).toArray())
                .as("the scores")
                .containsExactly(scores);
        return this;
    }

    Play assertLives(int... lives) {
        assertThat(state().players().stream().mapToInt(SeatState::lives).toArray())
                .as("the lives")
                .containsExactly(lives);
        return this;
    }

    Play idle(int steps) {
        return input(DigInput.NONE, steps);
    }

    Play idleTo(int step) {
        return idle(step - (int) game.stepCount());
    }

    Play until(DigEventKind kind) {
        return until(DigInput.NONE, kind);
    }

    /** Holds an input up to and including the step of the next event of a kind. */
    Play until(DigInput input, DigEventKind kind) {
        int before = steps(kind).size();
        for (int i = 0; i < PATIENCE_STEPS && steps(kind).size() == before; i++) {
            input(input, 1);
        }
        assertThat(steps(kind)).as("steps with %s among %s", kind, events).hasSizeGreaterThan(before);
        return this;
    }

    <T extends DigEvent> List<T> all(Class<T> type) {
        return events.stream().filter(type::isInstance).map(type::cast).toList();
    }

    <T extends DigEvent> T one(Class<T> type) {
        assertThat(all(type)).as("%s among %s", type.getSimpleName(), events).hasSize(1);
        return all(type).get(0);
    }

    /** Returns the steps in which events of a kind happened. */
    List<Integer> steps(DigEventKind kind) {
        return events.stream()
                .filter(event -> event.kind() == kind)
                .map(event -> (int) event.step())
                .toList();
    }

    DigState state() {
        return game.state();
    }

    Excavation field() {
        return game.field();
    }

    PlayerState player() {
        return state().player();
    }

    EnemyState enemy(int index) {
        return state().enemies().get(index);
    }

    LooseObject object(int index) {
        return field().objects().get(index);
    }

    HarpoonState harpoon() {
        return state().harpoon().orElseThrow();
    }

    BallState ball() {
        return state().ball().orElseThrow();
    }

    Play assertPlayerAt(double x, double y) {
        assertThat(List.of(game.playerX(), game.playerY())).as("the player").containsExactly(x, y);
        return this;
    }

    Play assertEnemyAt(int index, double x, double y) {
        assertThat(List.of(game.enemyX(index), game.enemyY(index)))
                .as("enemy %d", index)
                .containsExactly(x, y);
        return this;
    }

    Play assertObjectAt(int index, double x, double y) {
        assertThat(List.of(object(index).x(), object(index).y()))
                .as("object %d", index)
                .containsExactly(x, y);
        return this;
    }

    /** Checks that a kind of event has happened in just these steps; with none, that it has not happened. */
    Play assertSteps(DigEventKind kind, Integer... steps) {
        assertThat(steps(kind)).as("steps with %s", kind).containsExactly(steps);
        return this;
    }

    Play assertNo(DigEventKind kind) {
        return assertSteps(kind);
    }

    private void record() {
        events.addAll(game.drain());
        if (game.enemyCount() > 0 && (phases.isEmpty() || phases.get(phases.size() - 1) != game.enemyPhase(0))) {
            phases.add(game.enemyPhase(0));
        }
        watcher.accept(this);
    }
}
