package dev.subsoil.examples.dig.view;

import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.field.Excavation;
import dev.subsoil.dig.state.DigStatus;
import dev.subsoil.examples.dig.art.Pen;
import dev.subsoil.examples.dig.art.Picture;
import java.awt.Dimension;
import java.util.Objects;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Draws any dig game at any size. It keeps what is slow to draw between frames, so use one for a run of them. */
public final class Renderer {
    private static final int LONGEST_CELEBRATION_STEPS = 30 * DigCombat.STEPS_PER_SECOND;

    private final Bursts bursts = new Bursts();
    private final Executor executor;
    private @Nullable EarthPainter earth;
    private @Nullable EarthPainter nextEarth;

    /** Makes a renderer that finishes each picture itself, however long that takes. */
    public Renderer() {
        this(Runnable::run);
    }

    /** Makes a renderer that never holds up a frame: an executor paints the earth, and the next round's beforehand. */
    public Renderer(Executor executor) {
        this.executor = executor;
    }

    /** Returns the size of picture that wastes no room, for a height in pixels. */
    public static Dimension sizeFor(int height) {
        double unit = height / Camera.UNITS_DOWN;
        return new Dimension((int) Math.ceil(unit * Camera.UNITS_ACROSS), height);
    }

    /** Takes note of an event that throws up shards or dust. */
    public void show(DigEvent event) {
        bursts.add(event);
    }

    /**
     * Fills a picture with a game.
     *
     * @param alpha the part of a step to interpolate by, as {@link DigCombat#alpha} gives it
     */
    public void draw(Picture picture, DigCombat game, double alpha, Caption caption) {
        Frame frame = Frame.of(game, alpha);
        Camera camera = camera(picture, frame);
        Pen pixels = picture.pen();
        earth(game, camera).draw(pixels, game.field(), camera, frame.time());
        new Actors(frame, camera, pixels).draw(bursts);
        new Hud(frame, camera, pixels).draw(caption);
        if (game.status() == DigStatus.CLEAR && nextEarth == null) {
            DigCombat next = nextRound(game);
            nextEarth = new EarthPainter(next, camera(picture, Frame.of(next, 1)), executor);
        }
    }

    /** Waits until the earth is painted, so that the next picture of this game and size holds no draft. */
    public void prepare(Picture picture, DigCombat game) {
        earth(game, camera(picture, Frame.of(game, 1))).finish();
    }

    private EarthPainter earth(DigCombat game, Camera camera) {
        if (earth == null || !earth.suits(game, camera)) {
            if (earth != null) {
                earth.abandon();
            }
            boolean foreseen = nextEarth != null && nextEarth.suits(game, camera);
            earth = foreseen ? Objects.requireNonNull(nextEarth) : new EarthPainter(game, camera, executor);
            nextEarth = foreseen ? null : nextEarth;
        }
        if (nextEarth != null && game.status() != DigStatus.CLEAR) {
            nextEarth.abandon();
            nextEarth = null;
        }
        return earth;
    }

    private static DigCombat nextRound(DigCombat cleared) {
        DigCombat future = cleared.copy();
        for (int step = 0; step < LONGEST_CELEBRATION_STEPS && future.status() == DigStatus.CLEAR; step++) {
            future.step(DigInput.NONE);
        }
        return future;
    }

    private static Camera camera(Picture picture, Frame frame) {
        Excavation field = frame.field();
        return Camera.of(
                picture.width(), picture.height(), field.cols(), field.rows(), frame.playerX(), frame.playerY());
    }
}
