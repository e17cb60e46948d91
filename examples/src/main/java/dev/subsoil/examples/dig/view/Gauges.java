package dev.subsoil.examples.dig.view;

import dev.subsoil.dig.config.ItemKindDef;
import dev.subsoil.dig.config.ItemSpawn;
import dev.subsoil.dig.state.DigState;
import dev.subsoil.dig.state.SeatState;
import dev.subsoil.examples.dig.art.Livery;
import dev.subsoil.examples.dig.art.Pen;
import dev.subsoil.examples.dig.art.Props;
import java.awt.geom.Arc2D;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Draws a row of dials: the clock, the quotas, each effect with the time that it has left, and the keys that the player holds. */
public final class Gauges {
    /** The time left at which the clock begins to warn. */
    public static final int LOW_SECONDS = 10;

    private static final int ALARM = 0xFF6858;
    private static final int MET = 0x78F0A0;
    private static final double RADIUS = 31;
    private static final double PITCH = 78;
    private static final int MOST_ITEMS = 4;

    private final Frame frame;
    private final DigState state;
    private Pen pen;

    /** The pen stands at the middle of the first dial. */
    Gauges(Frame frame, Pen pen) {
        this.frame = frame;
        this.state = frame.state();
        this.pen = pen;
    }

    void draw() {
        state.timeLeft().ifPresent(this::clock);
        quotas().forEach(this::quota);
        List<String> keys = frame.config().itemKinds().values().stream()
                .filter(kind -> kind.requiresCount() == 1)
                .map(ItemKindDef::requires)
                .flatMap(Optional::stream)
                .filter(state.collected()::containsKey)
                .distinct()
                .sorted()
                .toList();
        keys.stream().limit(MOST_ITEMS).forEach(key -> item(key, 0, Hud.TEXT));
        List<SeatState> players = state.players();
        for (SeatState player : players) {
            int rgb = players.size() == 1 ? Hud.TEXT : Livery.of(player.seat()).rgb();
            player.effects().stream()
                    .limit(MOST_ITEMS / players.size())
                    .forEach(effect -> item(effect.item(), 1 - effect.progress(), rgb));
        }
    }

    /** Returns the largest count of each kind that anything in this round waits for. */
    private Map<String, Integer> quotas() {
        Stream<String> taken = frame.round().objects().stream()
                .flatMap(object ->
                        Objects.requireNonNull(frame.config().objectKinds().get(object.kind())).item().stream());
        return Stream.concat(frame.round().items().stream().map(ItemSpawn::kind), taken)
                .flatMap(item -> Stream.ofNullable(frame.config().itemKinds().get(item)))
                .filter(kind -> kind.requiresCount() > 1)
                .collect(Collectors.toMap(
                        kind -> kind.requires().orElseThrow(), ItemKindDef::requiresCount, Math::max, TreeMap::new));
    }

    private void quota(String kind, int count) {
        int taken = state.collected().getOrDefault(kind, 0);
        boolean met = taken >= count;
        pen.glow(0, 0, 80, MET, met ? 0.6 + 0.3 * Math.sin(frame.time() * 6) : 0);
        dial(Math.min(1, (double) taken / count), met ? MET : frame.palette().accent());
        Props.item(pen.scaled(0.5), kind, 0);
        label(taken + "/" + count, met ? MET : Hud.TEXT);
    }

    private void clock(double left) {
        double limit = frame.round().timeLimit().or(frame.config()::timeLimit).orElseThrow();
        boolean low = left <= LOW_SECONDS;
        long seconds = (long) Math.ceil(left);
        pen.glow(0, 0, 90, ALARM, low ? left % 1 : 0);
        dial(left / limit, low ? ALARM : frame.palette().accent());
        Props.lantern(pen.at(0, 2), low ? ALARM : 0xFFB850);
        String time = String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
        label(time, low ? ALARM : Hud.TEXT);
    }

    /** Writes beside a dial, and moves on to the next. */
    private void label(String text, int rgb) {
        pen.text(text, 46, 0, 44, 0, rgb);
        pen = pen.at(PITCH + 26 + pen.widthOf(text, 44), 0);
    }

    private void item(String kind, double left, int rgb) {
        dial(left, rgb);
        Props.item(pen.scaled(0.62), kind, 0);
        pen = pen.at(PITCH, 0);
    }

    private void dial(double filled, int rgb) {
        pen.faded(0.85).dot(0, 0, RADIUS, 0x0A0914);
        pen.ring(0, 0, RADIUS, 5, 0x38324C);
        if (filled > 0) {
            pen.line(new Arc2D.Double(-RADIUS, -RADIUS, 2 * RADIUS, 2 * RADIUS, 90, 360 * filled, Arc2D.OPEN), 5, rgb);
        }
    }
}
