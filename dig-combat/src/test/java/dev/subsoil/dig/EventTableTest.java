package dev.subsoil.dig;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import dev.subsoil.core.conformance.Generated;
import dev.subsoil.core.conformance.Javadoc;
import dev.subsoil.core.internal.Words;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.event.DigEventKind;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Keeps the manual's table of events in step with their types. */
class EventTableTest {
    private static final List<String> COMMON = List.of("step", "x", "y", "namedSeat");

    @Test
    void theTableFollowsFromTheEvents() throws IOException {
        JsonSubTypes.Type[] events =
                DigEvent.class.getAnnotation(JsonSubTypes.class).value();
        assertThat(Stream.of(events).map(JsonSubTypes.Type::name))
                .containsExactlyInAnyOrderElementsOf(
                        Stream.of(DigEventKind.values()).map(Words::of).toList());

        Generated.assertCurrent(
                Path.of("../docs/reference/events.md"),
                """
                # Every event of a dig game

                An event says that something has just happened, so that a host can play a sound or show an effect.
                [Driving a game](../guide/driving.md) shows how to get them. `EventTableTest` writes this page from the source, so change it there.

                Every event has the `step` in which it happened. One that has a place also has `x` and `y`, in cells from the top left,
                and is a `DigEvent.Located`. One that concerns a player is a `DigEvent.Seated`, and `seat()` says which: the one that
                acted, was paid or died. In JSON an event is an object with its `kind` and its fields, and has `seat` only in a game
                of several seats.

                In Java, `kind()` is a `DigEventKind`, such as `DigEventKind.BALL_KILL` for `ball-kill`. Compare it with those
                constants: it never equals a string.

                | Kind | Type in `DigEvent` | What has happened | Its place | Has a seat | Other fields |
                |---|---|---|---|---|---|
                """
                        + Stream.of(events)
                                .sorted(Comparator.comparing(JsonSubTypes.Type::name))
                                .map(EventTableTest::row)
                                .collect(Collectors.joining()));
    }

    private static String row(JsonSubTypes.Type event) {
        Class<?> type = event.value();
        String place = DigEvent.Located.class.isAssignableFrom(type)
                ? Javadoc.of(type, "x").replaceFirst(",? in cells.*", "")
                : "";
        String fields = Stream.of(type.getRecordComponents())
                .map(RecordComponent::getName)
                .filter(name -> !COMMON.contains(name))
                .map(name -> "`" + name + "`: " + Javadoc.of(type, name) + ".")
                .collect(Collectors.joining("<br>"));
        return String.join(
                        " | ",
                        "| `" + event.name() + "`",
                        "`" + type.getSimpleName() + "`",
                        Javadoc.of(type),
                        place,
                        DigEvent.Seated.class.isAssignableFrom(type) ? "Yes" : "",
                        fields)
                + " |\n";
    }
}
