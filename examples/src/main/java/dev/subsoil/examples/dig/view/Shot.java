package dev.subsoil.examples.dig.view;

import dev.subsoil.dig.field.Excavation;
import dev.subsoil.dig.state.SeatState;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;

/**
 * A camera, and where its view goes in the picture.
 *
 * @param seat the player whom it follows, if it has to scroll
 */
record Shot(Camera camera, int seat, int x, int y) {
    /**
     * Returns the views in which every player at this window sees their own: one if that is the whole field or there is
     * one player to follow, and else one each, from the top left.
     */
    static List<Shot> of(int width, int height, Frame frame) {
        List<SeatState> all = frame.state().players();
        List<SeatState> followed = frame.ownSeat().isPresent()
                ? List.of(all.get(frame.ownSeat().getAsInt()))
                : all.stream().filter(SeatState::seated).toList();
        Excavation field = frame.field();
        if (followed.size() <= 1) {
            SeatState only = followed.isEmpty() ? all.get(0) : followed.get(0);
            Camera camera = Camera.of(
                    width, height, field.cols(), field.rows(), only.xAt(frame.alpha()), only.yAt(frame.alpha()));
            return List.of(new Shot(camera, only.seat(), 0, 0));
        }
        Camera whole = Camera.ofWhole(width, height, field.cols(), field.rows());
        return whole.canBeShared() ? List.of(new Shot(whole, 0, 0, 0)) : split(whole, followed, frame);
    }

    /** Of three players, the last has the whole width. */
    private static List<Shot> split(Camera whole, List<SeatState> players, Frame frame) {
        Rectangle stage = whole.stage();
        int height = players.size() == 2 ? stage.height : (stage.height + 1) / 2;
        List<Shot> shots = new ArrayList<>();
        for (int index = 0; index < players.size(); index++) {
            SeatState player = players.get(index);
            int width = (index == 2 && players.size() == 3) ? stage.width : (stage.width + 1) / 2;
            Camera camera = whole.part(
                    width,
                    height,
                    frame.field().cols(),
                    frame.field().rows(),
                    player.xAt(frame.alpha()),
                    player.yAt(frame.alpha()));
            shots.add(new Shot(camera, player.seat(), index % 2 * width, index / 2 * height));
        }
        return shots;
    }
}
