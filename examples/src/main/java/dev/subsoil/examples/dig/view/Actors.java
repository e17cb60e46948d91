package dev.subsoil.examples.dig.view;

import dev.subsoil.core.Cell;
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
import dev.subsoil.dig.state.DigState;
import dev.subsoil.dig.state.EnemyPhase;
import dev.subsoil.dig.state.EnemyState;
import dev.subsoil.dig.state.FlameState;
import dev.subsoil.dig.state.NestState;
import dev.subsoil.dig.state.Popup;
import dev.subsoil.examples.dig.art.Attacks;
import dev.subsoil.examples.dig.art.Auras;
import dev.subsoil.examples.dig.art.Cavern;
import dev.subsoil.examples.dig.art.Creatures;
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
        Players players = new Players(frame, pen);
        players.lamps();
        state.nest().ifPresent(this::nest);
        frame.round().gates().forEach(this::gate);
        frame.field().items().forEach(this::item);
        state.enemies().forEach(this::enemy);
        players.bodies();
        frame.field().objects().forEach(this::object);
        players.burrs();
        state.flames().forEach(this::flame);
        bursts.draw(pen, time);
        players.badges();
        popups();
    }

    private Pen penAt(Mover mover) {
        return pen.atCell(mover.xAt(frame.alpha()), mover.yAt(frame.alpha()));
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
            lock(cell, item.kind());
        }
    }

    /** Shows what an item waits for, or that it waits no longer. */
    private void lock(Pen at, String item) {
        ItemKindDef kind = frame.config().itemKinds().get(item);
        if (kind == null || kind.requires().isEmpty()) {
            return;
        }
        int wanted = kind.stillNeeds(state.collected());
        if (wanted == 0) {
            at.glow(0, 0, 120, 0xFFE8A0, 0.7 + 0.3 * Math.sin(time * 6));
        } else if (kind.requiresCount() > 1) {
            Cavern.quota(at, item, wanted);
        } else {
            Loot.padlock(at.at(0, 16));
        }
    }

    private void object(LooseObject object) {
        if (!camera.sees(object.x(), object.y())) {
            return;
        }
        DigObjectKind kind = Objects.requireNonNull(frame.config().objectKinds().get(object.kind()));
        Pen at = penAt(object);
        double column = object.xAt(frame.alpha());
        double own = time + Noise.at(object.id().hashCode(), 0) * 9;
        if (object.phase() == ObjectPhase.BREAKING) {
            double left = 1 - object.progress();
            for (int piece = -1; piece <= 1; piece++) {
                Pen shard = at.at(piece * (34 - left * 16), 22 - (piece == 0 ? left * 24 : 0))
                        .turned(piece * (1.6 - left));
                Props.object(shard.scaled(0.3 + left * 0.2).faded(left * 3), object.kind(), kind, column, own);
            }
        } else {
            double wobble = object.phase() == ObjectPhase.WOBBLING ? Math.sin(time * 32) * 0.11 : 0;
            // A round thing that only turned would hardly be seen to wobble.
            Props.object(at.at(kind.rolls() ? wobble * 40 : 0, 0).turned(wobble), object.kind(), kind, column, own);
            kind.item().ifPresent(item -> lock(at, item));
        }
    }

    private void enemy(EnemyState enemy) {
        if (!camera.sees(enemy.x(), enemy.y()) || frame.marks().hides(enemy.x(), enemy.y())) {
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
