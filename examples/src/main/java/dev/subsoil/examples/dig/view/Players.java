package dev.subsoil.examples.dig.view;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.state.BallPhase;
import dev.subsoil.dig.state.BallState;
import dev.subsoil.dig.state.DigState;
import dev.subsoil.dig.state.DigStatus;
import dev.subsoil.dig.state.EffectState;
import dev.subsoil.dig.state.HarpoonPhase;
import dev.subsoil.dig.state.HarpoonState;
import dev.subsoil.dig.state.SeatState;
import dev.subsoil.examples.dig.art.Attacks;
import dev.subsoil.examples.dig.art.Auras;
import dev.subsoil.examples.dig.art.Heroes;
import dev.subsoil.examples.dig.art.Livery;
import dev.subsoil.examples.dig.art.Noise;
import dev.subsoil.examples.dig.art.Pen;
import java.util.List;

/** Draws the players and what they carry, in layers that {@link Actors} puts between its own. */
final class Players {
    private static final double SECONDS_TO_FADE = 1.2;
    private static final double LAMP_CELLS = 4.3;

    private final Frame frame;
    private final DigState state;
    private final List<SeatState> inField;
    private final Pen field;
    private final double time;

    Players(Frame frame, Pen field) {
        this.frame = frame;
        this.state = frame.state();
        this.inField = state.players().stream().filter(SeatState::inField).toList();
        this.field = field;
        this.time = frame.time();
    }

    /** Lamps that meet would bleach the earth, so they share their strength as they come near. */
    void lamps() {
        for (SeatState player : inField) {
            double crowd = inField.stream()
                    .mapToDouble(other ->
                            Math.max(0, 1 - Math.hypot(other.x() - player.x(), other.y() - player.y()) / LAMP_CELLS))
                    .sum();
            double strength = (0.9 + 0.03 * Math.sin(time * 9)) / crowd;
            double light = player.alive() ? lampOil() : Math.max(0, 1 - secondsDead(player));
            penAt(player)
                    .faded(light)
                    .lamp(0, -10, LAMP_CELLS * Pen.CELL, frame.isTansy() ? 0xFFE8B8 : 0xFFCC88, strength);
        }
    }

    void bodies() {
        for (SeatState player : state.players()) {
            Pen at = penAt(player);
            if (player.inField()) {
                player.harpoon().ifPresent(harpoon -> brineLine(at, harpoon));
                player.effects().forEach(effect -> aura(at, player, effect));
            }
            if (isShown(player)) {
                body(at, player);
            }
        }
    }

    void burrs() {
        inField.forEach(player -> player.ball().ifPresent(ball -> burr(player, ball)));
    }

    /** Players on one cell each keep a place for their number, so that none hides another's. */
    void badges() {
        int seats = frame.config().players();
        for (SeatState player : inField) {
            if (seats > 1 && player.alive()) {
                Pen badge = penAt(player).at((player.seat() - (seats - 1) / 2.0) * 26, -58);
                boolean own = frame.ownSeat().orElse(-1) == player.seat();
                if (own) {
                    badge.dot(0, 0, 23, 0xFFFFFF);
                }
                Livery.of(player.seat()).badge(badge);
            }
        }
    }

    /** One who fell while the round went on has left the field, but is seen to fall. At the end only a winner stands. */
    private boolean isShown(SeatState player) {
        if (state.status() == DigStatus.GAME_OVER) {
            return player.inField() && player.alive();
        }
        return player.inField()
                || (state.status() == DigStatus.PLAYING && player.deathCause().isPresent() && player.returnIn() > 0);
    }

    private Pen penAt(SeatState player) {
        return field.atCell(player.xAt(frame.alpha()), player.yAt(frame.alpha()));
    }

    private double secondsDead(SeatState player) {
        return player.inField() ? state.statusTime() : frame.config().timings().deathSeconds() - player.returnIn();
    }

    /** The lamp sinks as the time runs out. */
    private double lampOil() {
        return state.timeLeft()
                .map(left -> Math.min(1, 0.15 + left / Gauges.LOW_SECONDS))
                .orElse(1.0);
    }

    private void body(Pen at, SeatState player) {
        Direction way = player.direction();
        Pen body = at.facing(way);
        if (!player.alive()) {
            double gone = Math.min(1, secondsDead(player) / SECONDS_TO_FADE);
            body = body.turned(-Noise.ease(gone * 2) * Math.PI)
                    .scaled(1 - gone * 0.3)
                    .faded(2 - gone * 2);
        } else if (state.status() == DigStatus.CLEAR) {
            body = body.at(0, -Math.abs(Math.sin(state.statusTime() * 8)) * 9);
        }
        double travel = player.xAt(frame.alpha()) * way.dx() + player.yAt(frame.alpha()) * way.dy();
        Livery livery = Livery.of(player.seat());
        if (frame.isTansy()) {
            Heroes.tansy(body, livery, player.moving() ? travel : 0, player.digging(), time);
        } else {
            Heroes.wick(body, livery, travel, player.digging() ? time : 0);
        }
        for (int chip = 0; player.digging() && player.alive() && chip < 9; chip++) {
            double age = (time * 3 + Noise.at(chip, 0)) % 1;
            double side = (Noise.at(chip, 1) - 0.5) * 2;
            body.faded(1 - age)
                    .dot(
                            44 - age * 42,
                            4 + side * (10 + Math.sqrt(age) * 30),
                            3.4 - age * 2,
                            frame.palette().accent());
        }
    }

    /** An aura flickers for its last second, as a warning. */
    private void aura(Pen at, SeatState player, EffectState effect) {
        Pen aura = at.faded(effect.timer() < 1 ? 0.5 + 0.5 * Math.sin(time * 30) : 1);
        if (effect.shield()) {
            Auras.shield(aura, time);
        }
        if (effect.speed() > 1 && player.moving()) {
            Auras.haste(aura.facing(player.direction()), time);
        }
    }

    private void brineLine(Pen at, HarpoonState harpoon) {
        if (harpoon.phase() != HarpoonPhase.IDLE) {
            boolean attached = harpoon.phase() == HarpoonPhase.ATTACHED;
            Attacks.brineLine(at.facing(harpoon.direction()), harpoon.length() * Pen.CELL, attached, time);
        }
    }

    private void burr(SeatState player, BallState ball) {
        if (ball.phase() == BallPhase.FLYING) {
            Pen at = field.atCell(ball.xAt(frame.alpha()), ball.yAt(frame.alpha()));
            if (frame.config().players() > 1) {
                at.ring(0, 0, 20, 4, Livery.of(player.seat()).rgb());
            }
            Heroes.burr(at, time * 14);
        } else if (player.alive()) {
            Pen tail = penAt(player).facing(player.direction()).at(-41, -21);
            Heroes.burr(
                    ball.phase() == BallPhase.HELD
                            ? tail.scaled(0.85)
                            : tail.scaled(0.6 / (1 + ball.timer())).faded(0.55),
                    time);
        }
    }
}
