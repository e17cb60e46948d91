package dev.subsoil.examples.dig.view;

import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.examples.dig.art.Livery;
import dev.subsoil.examples.dig.art.Noise;
import dev.subsoil.examples.dig.art.Pen;
import dev.subsoil.examples.dig.art.Rgb;
import java.util.ArrayList;
import java.util.List;

/** Shards and dust from events. A burst is a function of its age, so it needs no updating and can be rewound. */
final class Bursts {
    private static final double SECONDS = 0.8;

    private record Burst(double start, double x, double y, int rgb, int shards) {}

    private final List<Burst> bursts = new ArrayList<>();

    void add(DigEvent event) {
        if (event instanceof DigEvent.Located at) {
            switch (event.kind()) {
                case POP -> add(at, 0, 0xDCF0FF, 30);
                case CUSTOM -> add(at, 0, 0xFF9040, 26);
                case BALL_KILL, KILL -> add(at, 0, 0xD8FF90, 24);
                case LAND -> add(at, 0.35, 0xC8B0B8, 12);
                case BONUS -> add(at, 0, 0xFFD878, 18);
                case OPEN -> add(at, 0, 0xC8D8D0, 22);
                case STUN -> add(at, 0, 0xDCF0FF, 10);
                case BOUNCE -> add(at, 0, 0xC8FF70, 2);
                case CHERRY -> add(at, 0, 0x70FFE8, 7);
                case RESPAWN -> add(at, 0, Livery.of(event.seat()).rgb(), 20);
                case DEATH -> add(at, 0, 0xFFA848, 26);
                default -> {}
            }
        }
    }

    private void add(DigEvent.Located at, double cellsBelow, int rgb, int shards) {
        bursts.add(
                new Burst((double) at.step() / DigCombat.STEPS_PER_SECOND, at.x(), at.y() + cellsBelow, rgb, shards));
    }

    void draw(Pen field, double time) {
        bursts.removeIf(burst -> time < burst.start() || time > burst.start() + SECONDS);
        for (Burst burst : bursts) {
            double age = (time - burst.start()) / SECONDS;
            Pen pen = field.atCell(burst.x(), burst.y()).faded(2 - 2 * age);
            pen.glow(0, 0, 30 + burst.shards() * 4, burst.rgb(), Math.max(0, 1 - age * 3) * burst.shards() / 45);
            for (int shard = 0; shard < burst.shards(); shard++) {
                double angle = shard * 2.4 + burst.start();
                double flown = (25 + Noise.at(shard, 0) * burst.shards() * 3.6) * (1 - Math.pow(1 - age, 3));
                pen.at(Math.cos(angle) * flown, Math.sin(angle) * flown + age * age * 45)
                        .turned(angle + age * 7)
                        .scaled((0.4 + Noise.at(shard, 1) * burst.shards() / 30) * (1 - age * 0.5))
                        .fill("M -9 0 L -2 -4 L 10 0 L 0 5 Z", Rgb.mix(burst.rgb(), 0xFFFFFF, Noise.at(shard, 2)));
            }
        }
    }
}
