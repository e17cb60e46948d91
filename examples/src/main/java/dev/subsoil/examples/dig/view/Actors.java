package dev.subsoil.examples.dig.view;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.dig.config.DigObjectKind;
import dev.subsoil.dig.config.GateSpawn;
import dev.subsoil.dig.config.HarpoonDef;
import dev.subsoil.dig.config.ItemKindDef;
import dev.subsoil.dig.field.Excavation;
import dev.subsoil.dig.field.Item;
import dev.subsoil.dig.field.LooseObject;
import dev.subsoil.dig.field.Mover;
import dev.subsoil.dig.field.ObjectPhase;
import dev.subsoil.dig.field.Terrain;
import dev.subsoil.dig.state.BallPhase;
import dev.subsoil.dig.state.BallState;
import dev.subsoil.dig.state.DigState;
import dev.subsoil.dig.state.DigStatus;
import dev.subsoil.dig.state.EffectState;
import dev.subsoil.dig.state.EnemyPhase;
import dev.subsoil.dig.state.EnemyState;
import dev.subsoil.dig.state.FlameState;
import dev.subsoil.dig.state.HarpoonPhase;
import dev.subsoil.dig.state.HarpoonState;
import dev.subsoil.dig.state.NestState;
import dev.subsoil.dig.state.PlayerState;
import dev.subsoil.dig.state.Popup;
import dev.subsoil.examples.dig.art.Attacks;
import dev.subsoil.examples.dig.art.Auras;
import dev.subsoil.examples.dig.art.Creatures;
import dev.subsoil.examples.dig.art.Heroes;
import dev.subsoil.examples.dig.art.Loot;
import dev.subsoil.examples.dig.art.Noise;
import dev.subsoil.examples.dig.art.Pen;
import dev.subsoil.examples.dig.art.Props;
import java.awt.Rectangle;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/** Draws all that stands or moves in the field, back to front. */
final class Actors {
    private final Frame frame;
    private final DigState state;
    private final Camera camera;
    private final Pen pen;
    private final double time;

    Actors(Frame frame, Camera camera, Pen pixels) {
        this.frame = frame;
        this.state = frame.state();
        this.camera = camera;
        this.pen = camera.onField(pixels);
        this.time = frame.time();
    }

    void draw(Bursts bursts) {
        Pen player = penAt(state.player());
        double light = state.player().alive() ? lampOil() : Math.max(0, 1 - state.statusTime());
        player.faded(light).lamp(0, -10, 430, frame.isTansy() ? 0xFFE8B8 : 0xFFCC88, 0.9 + 0.03 * Math.sin(time * 9));
        state.nest().ifPresent(this::nest);
        frame.round().gates().forEach(this::gate);
        frame.field().items().forEach(this::item);
        state.enemies().forEach(this::enemy);
        state.harpoon().ifPresent(harpoon -> brineLine(player, harpoon));
        state.effects().forEach(effect -> aura(player, effect));
        player(player);
        frame.field().objects().forEach(this::object);
        state.ball().ifPresent(ball -> burr(player, ball));
        state.flames().forEach(this::flame);
        bursts.draw(pen, time);
        popups();
    }

    private Pen penAt(Mover mover) {
        return pen.atCell(mover.xAt(frame.alpha()), mover.yAt(frame.alpha()));
    }

    /** The lamp sinks as the time runs out. */
    private double lampOil() {
        return state.timeLeft()
                .map(left -> Math.min(1, 0.15 + left / Gauges.LOW_SECONDS))
                .orElse(1.0);
    }

    private void gate(GateSpawn gate) {
        if (frame.field().terrain(gate.at()) == Terrain.BEDROCK) {
            Loot.gate(pen.atCell(gate.at().x(), gate.at().y()), gate.item());
        }
    }

    private void nest(NestState nest) {
        if (nest.left() > 0) {
            Props.hive(pen.atCell(nest.at().x(), nest.at().y()), time);
        }
    }

    private void item(Item item) {
        Cell at = item.at();
        if (camera.sees(at.x(), at.y())) {
            Pen cell = pen.atCell(at.x(), at.y());
            Props.item(cell, item.kind(), time + Noise.at(at.x(), at.y()) * 9);
            ItemKindDef kind = frame.config().itemKinds().get(item.kind());
            if (kind != null && kind.requires().isPresent()) {
                if (state.collected().containsKey(kind.requires().get())) {
                    cell.glow(0, 0, 120, 0xFFE8A0, 0.7 + 0.3 * Math.sin(time * 6));
                } else {
                    Loot.padlock(cell.at(0, 16));
                }
            }
        }
    }

    private void object(LooseObject object) {
        if (!camera.sees(object.x(), object.y())) {
            return;
        }
        DigObjectKind kind = Objects.requireNonNull(frame.config().objectKinds().get(object.kind()));
        Pen at = penAt(object);
        if (object.phase() == ObjectPhase.BREAKING) {
            double left = 1 - object.progress();
            for (int piece = -1; piece <= 1; piece++) {
                Pen shard = at.at(piece * (34 - left * 16), 22 - (piece == 0 ? left * 24 : 0))
                        .turned(piece * (1.6 - left));
                Props.object(shard.scaled(0.3 + left * 0.2).faded(left * 3), object.kind(), kind.pushable());
            }
        } else {
            double wobble = object.phase() == ObjectPhase.WOBBLING ? Math.sin(time * 32) * 0.11 : 0;
            Props.object(at.turned(wobble), object.kind(), kind.pushable());
        }
    }

    private void enemy(EnemyState enemy) {
        if (!camera.sees(enemy.x(), enemy.y())) {
            return;
        }
        Pen at = penAt(enemy);
        double own = time + Noise.at(enemy.id().hashCode(), 0) * 9;
        switch (enemy.phase()) {
            case POPPED, KILLED, ESCAPED -> {
                return;
            }
            case GHOST -> Creatures.stain(at, enemy.kind(), own);
            case CRUSHED -> creature(at.at(0, 26).scaled(1.15, 0.35), enemy, 0, 0);
            case INFLATED -> {
                creature(at.at(Math.sin(time * 45) * 1.3, 0), enemy, 0, 0);
                Creatures.crust(at, crustOn(enemy), own);
            }
            case STUNNED -> creature(at.turned(Math.sin(time * 26) * 0.14), enemy, 0, 0);
            case FROZEN -> {
                creature(at, enemy, 0, 0);
                Creatures.honey(at);
            }
            case WINDUP -> creature(at, enemy, own, 0.7 + 0.3 * Math.sin(time * 28));
            case FIRE -> creature(at, enemy, own, 1);
            default -> {
                if (isInEarth(enemy)) {
                    Creatures.stain(at, enemy.kind(), own);
                } else {
                    creature(at, enemy, own, 0);
                }
            }
        }
        enemy.letter().ifPresent(letter -> Creatures.badge(at, letter));
        int full = Objects.requireNonNull(frame.config().enemies().get(enemy.baseKind()))
                .hitPoints();
        if (full > 1 && enemy.phase() != EnemyPhase.CRUSHED) {
            Auras.hitPoints(at, enemy.hitPoints(), full);
        }
    }

    /** A fleeing creature that is walled in soaks through the rock without the ghost phase. */
    private boolean isInEarth(EnemyState enemy) {
        Excavation field = frame.field();
        Cell cell = Cell.of((int) Math.round(enemy.x()), (int) Math.round(enemy.y()));
        return enemy.phase() == EnemyPhase.ESCAPING
                && new Rectangle(field.cols(), field.rows()).contains(cell.x(), cell.y())
                && field.terrain(cell) == Terrain.EARTH;
    }

    private static void creature(Pen at, EnemyState enemy, double time, double charge) {
        Creatures.draw(at, enemy.kind(), enemy.direction(), time, charge);
    }

    private double crustOn(EnemyState enemy) {
        int stages = frame.config().harpoon().map(HarpoonDef::pumps).orElse(1);
        return Math.min(1, enemy.inflate() / Math.max(1, stages - 0.8));
    }

    private void player(Pen at) {
        PlayerState player = state.player();
        if (state.status() == DigStatus.GAME_OVER) {
            return;
        }
        Pen body = at.facing(player.direction());
        if (!player.alive()) {
            double gone = Math.min(1, state.statusTime() / 1.2);
            body = body.turned(-Noise.ease(gone * 2) * Math.PI)
                    .scaled(1 - gone * 0.3)
                    .faded(2 - gone * 2);
        } else if (state.status() == DigStatus.CLEAR) {
            body = body.at(0, -Math.abs(Math.sin(state.statusTime() * 8)) * 9);
        }
        Direction way = player.direction();
        double travel = frame.playerX() * way.dx() + frame.playerY() * way.dy();
        if (frame.isTansy()) {
            Heroes.tansy(body, player.moving() ? travel : 0, player.digging(), time);
        } else {
            Heroes.wick(body, travel, player.digging() ? time : 0);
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
    private void aura(Pen player, EffectState effect) {
        Pen aura = player.faded(effect.timer() < 1 ? 0.5 + 0.5 * Math.sin(time * 30) : 1);
        if (effect.shield()) {
            Auras.shield(aura, time);
        }
        if (effect.speed() > 1 && state.player().moving()) {
            Auras.haste(aura.facing(state.player().direction()), time);
        }
    }

    private void brineLine(Pen player, HarpoonState harpoon) {
        if (harpoon.phase() != HarpoonPhase.IDLE) {
            boolean attached = harpoon.phase() == HarpoonPhase.ATTACHED;
            Attacks.brineLine(player.facing(harpoon.direction()), harpoon.length() * Pen.CELL, attached, time);
        }
    }

    private void burr(Pen player, BallState ball) {
        if (ball.phase() == BallPhase.FLYING) {
            Heroes.burr(penAt(ball), time * 14);
        } else if (state.player().alive()) {
            Pen tail = player.facing(state.player().direction()).at(-41, -21);
            Heroes.burr(
                    ball.phase() == BallPhase.HELD
                            ? tail.scaled(0.85)
                            : tail.scaled(0.6 / (1 + ball.timer())).faded(0.55),
                    time);
        }
    }

    private void flame(FlameState flame) {
        String kind = state.enemy(flame.owner()).map(EnemyState::kind).orElse("");
        Attacks.ranged(
                pen.atCell(flame.x(), flame.y()).facing(flame.direction()), kind, flame.length() * Pen.CELL, time);
    }

    /** Points that are paid together in one place would hide each other, so they show as their sum. */
    private void popups() {
        Map<Popup, Long> sums = new LinkedHashMap<>();
        state.popups().forEach(popup -> sums.merge(popup.withId(0).withScore(0), popup.score(), Long::sum));
        sums.forEach(this::popup);
    }

    private void popup(Popup popup, long points) {
        Pen at = pen.atCell(popup.x(), popup.y() - 0.5 + Math.min(1, popup.timer()) * 0.4)
                .faded(popup.timer() * 4);
        at.text(Long.toString(points), 1.5, 2, 32, 0.5, 0x140E1C);
        at.text(Long.toString(points), 0, 0, 32, 0.5, 0xFFF4D0);
    }
}
