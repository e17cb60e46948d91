package dev.subsoil.examples.dig.view;

import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.state.DigStatus;
import dev.subsoil.dig.state.EnemyState;
import dev.subsoil.dig.state.SeatState;
import dev.subsoil.examples.dig.art.Creatures;
import dev.subsoil.examples.dig.art.Livery;
import dev.subsoil.examples.dig.art.Pen;
import dev.subsoil.examples.dig.art.Picture;
import java.awt.Rectangle;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** One view of the field, which is the whole picture unless that is split. It keeps its earth between frames. */
final class Pane {
    private final Executor executor;
    private @Nullable EarthPainter earth;
    private @Nullable EarthPainter nextEarth;
    private Picture own = new Picture(1, 1);

    Pane(Executor executor) {
        this.executor = executor;
    }

    void draw(Picture picture, DigCombat game, Frame frame, Camera camera, Bursts bursts) {
        Pen pixels = picture.pen();
        earth(game, camera).draw(pixels, game.field(), camera, frame.time());
        frame.marks().drawGround(pixels, frame, camera);
        new Actors(frame, camera, pixels).draw(bursts);
        frame.marks().drawAir(picture, frame, camera);
        for (EnemyState enemy : frame.state().enemies()) {
            if (enemy.escapeLeg() < 2 && !frame.marks().hides(enemy.x(), enemy.y())) {
                atEdge(
                        pixels,
                        camera,
                        enemy.x(),
                        enemy.y(),
                        (edge, arrow) ->
                                arrow.fill("M 12 0 L -9 -10 L -4 0 L -9 10 Z", Creatures.colour(enemy.kind())));
            }
        }
        for (SeatState player : frame.state().players()) {
            if (player.inField()) {
                Livery livery = Livery.of(player.seat());
                atEdge(pixels, camera, player.x(), player.y(), (edge, arrow) -> {
                    arrow.fill("M 20 0 L 6 -12 L 6 12 Z", livery.rgb());
                    livery.badge(edge.scaled(0.8));
                });
            }
        }
    }

    /** Returns a picture of a camera's stage and the sky above it, to draw a part of a split picture in. */
    Picture pictureFor(Camera camera) {
        Rectangle stage = camera.stage();
        if (own.width() != stage.width || own.height() != stage.y + stage.height) {
            own = new Picture(stage.width, stage.y + stage.height);
        }
        return own;
    }

    boolean foreseesNextRound() {
        return nextEarth != null;
    }

    /** Begins to paint the earth of the round that is to come. */
    void foresee(DigCombat next, Camera camera) {
        nextEarth = new EarthPainter(next, camera, executor);
    }

    EarthPainter earth(DigCombat game, Camera camera) {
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

    /** Marks the edge where somebody is out of sight. The mark gets a pen there, and one that points at them. */
    private static void atEdge(Pen pixels, Camera camera, double column, double row, BiConsumer<Pen, Pen> mark) {
        Rectangle stage = camera.stage();
        double x = camera.x(column);
        double y = camera.y(row);
        if (!stage.contains(x, y)) {
            double scale = camera.unit() / Pen.CELL;
            double inset = 22 * scale;
            double edgeX = Math.max(inset, Math.min(stage.width - inset, x));
            double edgeY = Math.max(stage.y + inset, Math.min(stage.getMaxY() - inset, y));
            Pen edge = pixels.at(edgeX, edgeY).scaled(scale);
            mark.accept(edge, edge.turned(Math.atan2(y - edgeY, x - edgeX)));
        }
    }
}
