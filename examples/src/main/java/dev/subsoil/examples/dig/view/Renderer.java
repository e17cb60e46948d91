package dev.subsoil.examples.dig.view;

import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.field.Excavation;
import dev.subsoil.examples.dig.art.Pen;
import dev.subsoil.examples.dig.art.Picture;
import java.awt.Dimension;
import org.jspecify.annotations.Nullable;

/** Draws any dig game at any size. It keeps what is slow to draw between frames, so use one for a run of them. */
public final class Renderer {
    private final Bursts bursts = new Bursts();
    private @Nullable Ground ground;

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
        Excavation field = game.field();
        Camera camera = Camera.of(
                picture.width(), picture.height(), field.cols(), field.rows(), frame.playerX(), frame.playerY());
        if (ground == null || !ground.suits(game, camera)) {
            ground = new Ground(game, camera);
        }
        Pen pixels = picture.pen();
        ground.draw(pixels, camera, frame.time());
        new Actors(frame, camera, pixels).draw(bursts);
        new Hud(frame, camera, pixels).draw(caption);
    }
}
