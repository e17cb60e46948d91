package dev.subsoil.examples.dig.view;

import dev.subsoil.dig.state.SeatState;
import dev.subsoil.examples.dig.art.Heroes;
import dev.subsoil.examples.dig.art.Livery;
import dev.subsoil.examples.dig.art.Pen;
import java.util.List;
import java.util.Locale;

/** Draws the left of the bottom bar: the lives of a lone player, or a card for each of several. */
final class Scoreboard {
    private static final int MOST_LIVES_DRAWN = 5;
    private static final double LONE_WIDTH = 360;
    private static final double CARD_WIDTH = 310;

    private final Frame frame;
    private final List<SeatState> players;
    private final Pen pen;

    /** The pen stands at the bar's left end, half way up. */
    Scoreboard(Frame frame, Pen pen) {
        this.frame = frame;
        this.players = frame.state().players();
        this.pen = pen;
    }

    double width() {
        return players.size() == 1 ? LONE_WIDTH : 10 + players.size() * CARD_WIDTH;
    }

    void draw() {
        if (players.size() > 1) {
            players.forEach(player -> card(pen.at(12 + player.seat() * CARD_WIDTH, 0), player));
            return;
        }
        int lives = players.get(0).lives();
        int drawn = lives > MOST_LIVES_DRAWN ? 1 : lives;
        for (int life = 0; life < drawn; life++) {
            hero(pen.at(56 + life * 64, 1).scaled(0.56), Livery.AMBER);
        }
        if (drawn < lives) {
            pen.text("x " + lives, 96, 1, 28, 0, Hud.TEXT);
        }
    }

    private void card(Pen at, SeatState player) {
        Livery livery = Livery.of(player.seat());
        Pen card = at.faded(player.seated() && player.lives() > 0 ? 1 : 0.5);
        card.faded(0.16).box(0, -29, CARD_WIDTH - 12, 56, 14, livery.rgb());
        if (frame.ownSeat().orElse(-1) == player.seat()) {
            card.dot(28, -1, 23, 0xFFFFFF);
        }
        livery.badge(card.at(28, -1));
        String score = String.format(Locale.ROOT, "%,d", player.score());
        card.text(score, 58, -1, 32 * Math.min(1, 125 / card.widthOf(score, 32)), 0, livery.rgb());
        if (!player.seated()) {
            card.text("away", CARD_WIDTH - 26, -1, 26, 1, Hud.TEXT);
        } else {
            hero(card.faded(player.inField() ? 1 : 0.4).at(216, 0).scaled(0.5), livery);
            String lives = "x" + player.lives();
            card.text(lives, 246, -1, 28 * Math.min(1, 48 / card.widthOf(lives, 28)), 0, Hud.TEXT);
        }
    }

    private void hero(Pen icon, Livery livery) {
        if (frame.isTansy()) {
            Heroes.tansy(icon, livery, 0, false, 1);
        } else {
            Heroes.wick(icon, livery, 0, 0);
        }
    }
}
