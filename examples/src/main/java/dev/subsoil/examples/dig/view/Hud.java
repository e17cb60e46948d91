package dev.subsoil.examples.dig.view;

import dev.subsoil.dig.preset.DigPresets;
import dev.subsoil.dig.preset.RoundMarkers;
import dev.subsoil.dig.state.DeathCause;
import dev.subsoil.dig.state.DigState;
import dev.subsoil.dig.state.ExtraState;
import dev.subsoil.examples.dig.art.Livery;
import dev.subsoil.examples.dig.art.Pen;
import dev.subsoil.examples.dig.art.Props;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Draws the score, the lives, the round and the banners. Its pen has a hundred units to the camera's unit. */
final class Hud {
    static final int TEXT = 0xFFF6E8;
    private static final int FAINT = 0xA9A2C0;
    static final int SHADE = 0x0A0914;
    private static final int MOST_LANTERNS = 13;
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

    /** Takes how many units of earth have scrolled up behind the top bar, which darkens with them. */
    void draw(Caption caption, double scrolled) {
        pen.faded(Math.min(0.85, scrolled)).box(0, 0, width, camera.stage().y / scale, 0, SHADE);
        pen.text(
                caption.title().toUpperCase(Locale.ROOT),
                30,
                30,
                22,
                0,
                frame.palette().accent());
        pen.text(isVersus() ? "VERSUS" : String.format(Locale.ROOT, "%,d", state.score()), 28, 74, 52, 0, TEXT);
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
        pen.box(0, footer, width, 200, 0, SHADE);
        Scoreboard scores = new Scoreboard(frame, pen.at(0, footer + 37));
        scores.draw();
        footer(caption.footer(), width - scores.width() - 60);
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
    private void footer(String words, double room) {
        double fit = room / Math.max(1, pen.widthOf(words, 21));
        if (fit >= SMALLEST_FOOTER) {
            pen.text(words, width - 30, footer + 37, 21 * Math.min(1, fit), 1, FAINT);
            return;
        }
        List<String> lines = pen.wrap(words, 25, width - 60).stream()
                .limit(Banner.MOST_LINES)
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

    private boolean isVersus() {
        return frame.config().versus() && frame.config().players() > 1;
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
            case GAME_OVER -> banner(Caption.endOf(frame.config(), state), List.of(), 1);
            default -> {}
        }
    }

    private void banner(String heading, List<String> details, double opacity) {
        int rgb = state.winner()
                .map(seat -> Livery.of(seat).rgb())
                .orElse(frame.palette().accent());
        if (opacity > 0) {
            new Banner(heading, details, rgb)
                    .draw(pen.at(width / 2, footer * 0.36).faded(opacity), width);
        }
    }
}
