package dev.subsoil.examples.dig.view;

import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.event.DigEventKind;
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

    void add(DigEvent event, DigCombat game) {
        double start = event.step() / 60.0;
        if (event instanceof DigEvent.Pop pop) {
            bursts.add(new Burst(start, pop.x(), pop.y(), 0xDCF0FF, 30));
        } else if (event instanceof DigEvent.BallKill kill) {
            bursts.add(new Burst(start, kill.x(), kill.y(), 0xD8FF90, 24));
        } else if (event instanceof DigEvent.Land land) {
            bursts.add(new Burst(start, land.x(), land.y() + 0.35, 0xC8B0B8, 12));
        } else if (event instanceof DigEvent.Bonus bonus) {
            bursts.add(new Burst(start, bonus.x(), bonus.y(), 0xFFD878, 18));
        } else if (event instanceof DigEvent.Bounce bounce) {
            bursts.add(new Burst(start, bounce.x(), bounce.y(), 0xC8FF70, 2));
        } else if (event.kind() == DigEventKind.CHERRY) {
            bursts.add(new Burst(start, game.playerX(), game.playerY(), 0x70FFE8, 7));
        } else if (event.kind() == DigEventKind.DEATH) {
            bursts.add(new Burst(start, game.playerX(), game.playerY(), 0xFFA848, 26));
        }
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
