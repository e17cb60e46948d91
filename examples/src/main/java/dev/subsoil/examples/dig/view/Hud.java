package dev.subsoil.examples.dig.view;

import dev.subsoil.dig.preset.DigPresets;
import dev.subsoil.dig.preset.RoundMarkers;
import dev.subsoil.dig.state.DeathCause;
import dev.subsoil.dig.state.DigState;
import dev.subsoil.dig.state.EnemyState;
import dev.subsoil.dig.state.ExtraState;
import dev.subsoil.examples.dig.art.Creatures;
import dev.subsoil.examples.dig.art.Heroes;
import dev.subsoil.examples.dig.art.Pen;
import dev.subsoil.examples.dig.art.Props;
import java.awt.Rectangle;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Draws the score, the lives, the round and the banners. Its pen has a hundred units to the camera's unit. */
final class Hud {
    private static final int TEXT = 0xFFF6E8;
    private static final int FAINT = 0xA9A2C0;
    private static final int SHADE = 0x0A0914;
    private static final int MOST_LIVES_DRAWN = 5;
    private static final int MOST_LANTERNS = 13;
    private static final int MOST_BANNER_LINES = 12;
    private static final double SMALLEST_FOOTER = 0.9;

    private final Frame frame;
    private final DigState state;
    private final Camera camera;
    private final Pen pen;
    private final double scale;
    private final double width;
    private final double footer;

    Hud(Frame frame, Camera camera, Pen pixels) {
        this.frame = frame;
        this.state = frame.state();
        this.camera = camera;
        this.scale = camera.unit() / Pen.CELL;
        this.pen = pixels.scaled(scale);
        this.width = camera.stage().width / scale;
        this.footer = camera.stage().getMaxY() / scale;
    }

    void draw(Caption caption) {
        double scrolled = (camera.stage().y - camera.top()) / camera.unit();
        pen.faded(Math.min(0.85, scrolled)).box(0, 0, width, camera.stage().y / scale, 0, SHADE);
        pen.text(
                caption.title().toUpperCase(Locale.ROOT),
                30,
                30,
                22,
                0,
                frame.palette().accent());
        pen.text(String.format(Locale.ROOT, "%,d", state.score()), 28, 74, 52, 0, TEXT);
        pen.text(
                "ROUND " + state.round()
                        + frame.round()
                                .name()
                                .map(name -> "   " + name.toUpperCase(Locale.ROOT))
                                .orElse(""),
                width - 30,
                30,
                22,
                1,
                frame.palette().accent());
        pen.text(caption.readout(), width / 2, 30, 24, 0.5, TEXT);
        lanterns();
        // The middle is the word's, in a game that has one.
        new Gauges(frame, pen.at(state.extra().isPresent() ? 330 : width / 2 - 60, 76)).draw();
        state.extra().ifPresent(this::word);
        state.enemies().forEach(this::pointTo);
        pen.box(0, footer, width, 200, 0, SHADE);
        lives();
        footer(caption.footer());
        if (caption.progress() >= 0) {
            pen.box(0, footer - 4, width, 10, 0, 0x38324C);
            pen.box(
                    0,
                    footer - 4,
                    width * caption.progress(),
                    10,
                    0,
                    frame.palette().accent());
            pen.dot(width * caption.progress(), footer + 1, 12, TEXT);
        }
        if (caption.banner().isEmpty()) {
            statusBanner();
        } else {
            banner(caption.banner(), caption.details(), 1);
        }
    }

    /** Words that would have to be too small for the bar go on a panel above it. */
    private void footer(String words) {
        double fit = (width - 420) / Math.max(1, pen.widthOf(words, 21));
        if (fit >= SMALLEST_FOOTER) {
            pen.text(words, width - 30, footer + 37, 21 * Math.min(1, fit), 1, FAINT);
            return;
        }
        List<String> lines = pen.wrap(words, 25, width - 60).stream()
                .limit(MOST_BANNER_LINES)
                .toList();
        double top = footer - 16 - lines.size() * 36;
        pen.faded(0.9).box(0, top, width, footer - top, 0, SHADE);
        for (int line = 0; line < lines.size(); line++) {
            pen.text(lines.get(line), 30, top + 28 + line * 36, 25, 0, TEXT);
        }
    }

    private void lanterns() {
        RoundMarkers markers = DigPresets.roundMarkers(state.round());
        int count = Math.min(MOST_LANTERNS, markers.big() + markers.small());
        for (int i = 0; i < count; i++) {
            boolean big = i < markers.big();
            Props.lantern(
                    pen.at(width - 44 - i * 36, big ? 76 : 80).scaled(big ? 1.25 : 0.95), big ? 0x70F0E0 : 0xFFB850);
        }
    }

    private void word(ExtraState extra) {
        int[] letters =
                frame.config().extra().orElseThrow().letters().codePoints().toArray();
        Pen row = pen.at(width / 2, 56).scaled(Math.min(1, 10.0 / letters.length));
        for (int i = 0; i < letters.length; i++) {
            double x = (i - (letters.length - 1) / 2.0) * 62;
            boolean got = extra.got().get(i);
            row.glow(x, 0, 55, 0xFFD878, got ? 0.6 : 0);
            row.faded(0.85).dot(x, 0, 25, got ? 0xFFE29A : SHADE);
            row.ring(x, 0, 25, 2.5, i == extra.current() ? frame.palette().accent() : 0x48506C);
            row.text(Character.toString(letters[i]), x, 0, 30, 0.5, got ? 0x40280C : FAINT);
        }
    }

    private void lives() {
        int drawn = state.lives() > MOST_LIVES_DRAWN ? 1 : state.lives();
        for (int life = 0; life < drawn; life++) {
            Pen icon = pen.at(56 + life * 64, footer + 38).scaled(0.56);
            if (frame.isTansy()) {
                Heroes.tansy(icon, 0, false, 1);
            } else {
                Heroes.wick(icon, 0, 0);
            }
        }
        if (drawn < state.lives()) {
            pen.text("x " + state.lives(), 96, footer + 38, 28, 0, TEXT);
        }
    }

    /** Marks the edge of a scrolling field where a creature is out of sight. */
    private void pointTo(EnemyState enemy) {
        Rectangle stage = camera.stage();
        double x = camera.x(enemy.x());
        double y = camera.y(enemy.y());
        if (!stage.contains(x, y) && enemy.escapeLeg() < 2) {
            double edgeX = Math.max(16, Math.min(width - 16, x / scale));
            double edgeY = Math.max(stage.y / scale + 16, Math.min(footer - 16, y / scale));
            pen.at(edgeX, edgeY)
                    .turned(Math.atan2(y / scale - edgeY, x / scale - edgeX))
                    .fill("M 12 0 L -9 -10 L -4 0 L -9 10 Z", Creatures.colour(enemy.kind()));
        }
    }

    private void statusBanner() {
        double shown = state.statusTime();
        switch (state.status()) {
            case READY ->
                banner(
                        frame.round().name().orElse("Round " + state.round()).toUpperCase(Locale.ROOT),
                        frame.round().properties().text("hint").stream().toList(),
                        Math.min(shown, frame.config().timings().readySeconds() - shown - 0.4) * 6);
            case DYING ->
                banner(
                        "OUT OF TIME",
                        List.of(),
                        state.deathCause().equals(Optional.of(DeathCause.TIME)) ? shown * 4 : 0);
            case CLEAR -> banner("CLEARED", List.of(), (shown - 0.4) * 4);
            case GAME_OVER -> banner("GAME OVER", List.of(), 1);
            default -> {}
        }
    }

    private void banner(String heading, List<String> details, double opacity) {
        if (opacity <= 0) {
            return;
        }
        List<String> lines = details.stream()
                .flatMap(line -> pen.wrap(line, 25, width - 200).stream())
                .limit(MOST_BANNER_LINES)
                .toList();
        double headingSize = 58 * Math.min(1, (width - 200) / pen.widthOf(heading, 58));
        double widest = lines.stream()
                .mapToDouble(line -> pen.widthOf(line, 25))
                .reduce(pen.widthOf(heading, headingSize), Math::max);
        double half = Math.max(400, widest / 2 + 50);
        double height = 120 + lines.size() * 42;
        Pen band = pen.at(width / 2, footer * 0.36 - height / 2).faded(opacity);
        band.faded(0.8).box(-half, 0, 2 * half, height, 26, SHADE);
        band.text(heading, 0, 58, headingSize, 0.5, frame.palette().accent());
        for (int line = 0; line < lines.size(); line++) {
            band.text(lines.get(line), 0, 122 + line * 42, 25, 0.5, TEXT);
        }
    }
}
