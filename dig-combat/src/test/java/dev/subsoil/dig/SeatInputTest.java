package dev.subsoil.dig;

import static dev.subsoil.core.Direction.LEFT;
import static dev.subsoil.dig.event.DigEventKind.DEATH;
import static dev.subsoil.dig.event.DigEventKind.DROP_OUT;
import static dev.subsoil.dig.event.DigEventKind.HARPOON;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.subsoil.core.Direction;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.preset.DigPresets;
import dev.subsoil.dig.state.DigState;
import dev.subsoil.dig.state.DigStatus;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** One input for several seats. */
class SeatInputTest {
    private static final DigInput LEFT_FIRE = DigInput.of(LEFT, true);
    private static final DigInput LEAVES = DigInput.NONE.withCommand(DigCommand.DROP_OUT);

    private static DigCombat playing(int seats) {
        DigCombat game = DigCombat.createDigCombat(DigPresets.saltglowPreset().withPlayers(seats));
        while (game.status() != DigStatus.PLAYING) {
            game.step(DigInput.NONE);
        }
        game.drain();
        return game;
    }

    @Test
    void everyJoinOfHeldButtonsIsASharedValueThatSplitsAgain() {
        List<DigInput> holds = new ArrayList<>(List.of(DigInput.NONE, DigInput.of(null, true)));
        for (Direction way : Direction.values()) {
            holds.addAll(List.of(DigInput.of(way, false), DigInput.of(way, true)));
        }
        for (int digits = 0; digits < 10_000; digits++) {
            DigInput[] seats = {
                holds.get(digits % 10),
                holds.get(digits / 10 % 10),
                holds.get(digits / 100 % 10),
                holds.get(digits / 1000)
            };
            DigInput joined = DigInput.ofSeats(seats);
            assertThat(joined).isSameAs(DigInput.ofSeats(seats));
            assertThat(IntStream.range(0, 4).allMatch(seat -> joined.seat(seat).equals(seats[seat])))
                    .isTrue();
        }
    }

    @Test
    void seatsThatHoldNothingAreLeftOut() {
        assertThat(DigInput.ofSeats(LEFT_FIRE, DigInput.NONE)).isSameAs(LEFT_FIRE);
        assertThat(DigInput.ofSeats(LEFT_FIRE, LEAVES).withSeat(1, DigInput.NONE))
                .isSameAs(LEFT_FIRE);
        assertThat(DigInput.ofSeats(LEFT_FIRE, DigInput.NONE, LEAVES))
                .hasToString("left fire | - | - command drop-out")
                .returns(3, DigInput::seatCount);
    }

    @Test
    void aHostsMapperKeepsTheSeatsOfInputsEventsAndStates() throws IOException {
        ObjectMapper mapper = new ObjectMapper();
        DigInput input = DigInput.ofSeats(DigInput.NONE, LEFT_FIRE, LEAVES);
        DigCombat game = playing(3);
        game.step(input);
        assertThat(mapper.readValue(mapper.writeValueAsString(input), DigInput.class))
                .isEqualTo(input);
        assertThat(mapper.readValue(mapper.writeValueAsString(game.state()), DigState.class))
                .isEqualTo(game.state());
        List<DigEvent> events = game.drain();
        assertThat(events).extracting(DigEvent::seat).containsExactly(2, 1);
        for (DigEvent event : events) {
            assertThat(mapper.readValue(mapper.writeValueAsString(event), DigEvent.class))
                    .isEqualTo(event);
        }
    }

    @Test
    void aSeatThatDoesNotExistIsRefusedAndNothingChanges() {
        DigCombat game = playing(2);
        DigSnapshot before = game.snapshot();
        DigInput three = DigInput.NONE.withSeat(2, LEFT_FIRE);
        assertThatThrownBy(() -> game.step(three))
                .hasMessageStartingWith("input: \"- | - | left fire\" is for 3 seats, but the game has 2");
        assertThatThrownBy(() -> game.tick(1, three)).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> game.score(2)).hasMessage("seat: 2 is out of range; it must be 0 to 1");
        assertThatThrownBy(() -> three.withSeat(4, LEFT_FIRE)).hasMessage("seat: 4 is out of range; it must be 0 to 3");
        assertThatThrownBy(() -> LEFT_FIRE.withSeat(1, three)).hasMessageContaining("is of several seats");
        assertThat(game.snapshot()).isEqualTo(before);
    }

    @Test
    void tickKeepsEachSeatsTapsAndCommandsBetweenStepsAndThroughASave() {
        DigCombat game = playing(4);
        DigInput givesUp = DigInput.NONE.withCommand(DigCommand.GIVE_UP);
        game.tick(0.002, DigInput.ofSeats(DigInput.NONE, LEFT_FIRE, LEAVES));
        game.tick(0.002, DigInput.ofSeats(DigInput.NONE, DigInput.NONE, LEAVES, givesUp));
        DigCombat loaded = DigCombat.from(DigJson.readSnapshot(DigJson.write(game.snapshot())));
        assertThat(loaded.snapshot()).isEqualTo(game.snapshot());
        loaded.tick(0.015, DigInput.NONE);
        assertThat(loaded.drain())
                .extracting(DigEvent::kind, DigEvent::seat)
                .containsExactly(tuple(DROP_OUT, 2), tuple(HARPOON, 1), tuple(DEATH, 3));
    }
}
