package dev.subsoil.examples.dig.view;

import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.state.DigStatus;
import dev.subsoil.examples.dig.art.Livery;
import dev.subsoil.examples.dig.art.Palette;
import dev.subsoil.examples.dig.art.Pen;
import dev.subsoil.examples.dig.art.Picture;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** Draws any dig game at any size. It keeps what is slow to draw between frames, so use one for a run of them. */
public final class Renderer {
    private static final int LONGEST_CELEBRATION_STEPS = 30 * DigCombat.STEPS_PER_SECOND;

    private final Bursts bursts = new Bursts();
    private final List<Pane> panes;
    private OptionalInt ownSeat = OptionalInt.empty();

    /** Makes a renderer that finishes each picture itself, however long that takes. */
    public Renderer() {
        this(Runnable::run);
    }

    /** Makes a renderer that never holds up a frame: an executor paints the earth, and the next round's beforehand. */
    public Renderer(Executor executor) {
        this.panes = Stream.generate(() -> new Pane(executor))
                .limit(DigInput.MOST_SEATS)
                .toList();
    }

    /** Returns the size of picture that wastes no room, for a height in pixels. */
    public static Dimension sizeFor(int height) {
        double unit = height / Camera.UNITS_DOWN;
        return new Dimension((int) Math.ceil(unit * Camera.UNITS_ACROSS), height);
    }

    /** Sets the one seat that is played here, which is then marked and followed. Without one, all are followed. */
    public void follow(OptionalInt seat) {
        ownSeat = seat;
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
        Frame frame = Frame.of(game, alpha, ownSeat);
        List<Shot> shots = Shot.of(picture.width(), picture.height(), frame);
        if (shots.size() == 1) {
            panes.get(0).draw(picture, game, frame, shots.get(0).camera(), bursts);
        } else {
            drawSplit(picture, game, frame, shots);
        }
        Camera first = shots.get(0).camera();
        Camera whole = Camera.ofWhole(picture.width(), picture.height(), 1, 1);
        double scrolled = shots.size() == 1 ? (first.stage().y - first.top()) / first.unit() : 1;
        new Hud(frame, whole, picture.pen()).draw(caption, scrolled);
        if (game.status() == DigStatus.CLEAR && !panes.get(0).foreseesNextRound()) {
            DigCombat next = nextRound(game);
            inEachPane(picture, next, (pane, camera) -> pane.foresee(next, camera));
        }
    }

    /** Fills a picture with a caption's banner alone, while there is no game to show. */
    public static void drawBanner(Picture picture, Caption caption) {
        double scale = Camera.ofWhole(picture.width(), picture.height(), 1, 1).unit() / Pen.CELL;
        picture.pen()
                .box(0, 0, picture.width(), picture.height(), 0, Palette.of(0).hollow());
        new Banner(caption.banner(), caption.details(), Palette.of(0).accent())
                .draw(
                        picture.pen()
                                .at(picture.width() / 2.0, picture.height() / 2.0)
                                .scaled(scale),
                        picture.width() / scale);
    }

    /** Waits until the earth is painted, so that the next picture of this game and size holds no draft. */
    public void prepare(Picture picture, DigCombat game) {
        inEachPane(picture, game, (pane, camera) -> pane.earth(game, camera).finish());
    }

    /** The lower panes come first, so that the upper ones cover their sky. */
    private void drawSplit(Picture picture, DigCombat game, Frame frame, List<Shot> shots) {
        for (int index = shots.size() - 1; index >= 0; index--) {
            Shot shot = shots.get(index);
            Picture part = panes.get(index).pictureFor(shot.camera());
            panes.get(index).draw(part, game, frame, shot.camera(), bursts);
            Rectangle border = new Rectangle(shot.camera().stage());
            border.grow(-2, -2);
            part.pen().line(border, 4, Livery.of(shot.seat()).rgb());
            picture.pen().image(part, shot.x(), shot.y());
        }
    }

    private void inEachPane(Picture picture, DigCombat game, BiConsumer<Pane, Camera> action) {
        List<Shot> shots = Shot.of(picture.width(), picture.height(), Frame.of(game, 1, ownSeat));
        for (int index = 0; index < shots.size(); index++) {
            action.accept(panes.get(index), shots.get(index).camera());
        }
    }

    private static DigCombat nextRound(DigCombat cleared) {
        DigCombat future = cleared.copy();
        for (int step = 0; step < LONGEST_CELEBRATION_STEPS && future.status() == DigStatus.CLEAR; step++) {
            future.step(DigInput.NONE);
        }
        return future;
    }
}
