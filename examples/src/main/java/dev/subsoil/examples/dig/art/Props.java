package dev.subsoil.examples.dig.art;

import dev.subsoil.dig.config.DigObjectKind;

/** Loose objects, items and furniture, chosen by the name of their kind. */
public final class Props {
    private Props() {}

    /** Draws a loose object that is in a column. One that can be taken looks like its item, and an unknown one like what it does. */
    public static void object(Pen pen, String kind, DigObjectKind def, double column, double time) {
        if (def.item().isPresent()) {
            item(pen.turned(Math.sin(column * 2 * Math.PI) * 0.4), def.item().get(), time);
            return;
        }
        switch (StandIns.of(kind)) {
            case "boulder" -> Cavern.boulder(pen, 0xC8B49C, column);
            case "slab" -> slab(pen);
            case "geode" -> geode(pen, 0xC080FF);
            case "bulb" -> bulb(pen);
            case "keystone" -> keystone(pen);
            case "rock" -> rock(pen, 0xB4AAB4);
            default -> {
                if (def.rolls()) {
                    Cavern.boulder(pen, Rgb.mix(0xC8B49C, Rgb.forName(kind), 0.35), column);
                } else if (def.pushable()) {
                    geode(pen, Rgb.forName(kind));
                } else {
                    rock(pen, Rgb.mix(0xA8A0A8, Rgb.forName(kind), 0.35));
                }
            }
        }
    }

    /** Draws an item. An unknown kind is a cluster of crystals in the colour of its name. */
    public static void item(Pen pen, String kind, double time) {
        switch (StandIns.of(kind)) {
            case "bomb" -> bomb(pen, time);
            case "glowcap" -> glowcap(pen, time);
            case "food" -> honeycomb(pen.at(0, Math.sin(time * 3) * 2));
            case "diamond" -> amber(pen, time);
            default -> {
                if (!Fossils.draw(pen, StandIns.of(kind), time)
                        && !Loot.draw(pen, kind, time)
                        && !Cavern.draw(pen, kind, time)) {
                    crystals(pen, Rgb.forName(kind), time);
                }
            }
        }
    }

    public static void hive(Pen pen, double time) {
        pen.glow(0, 4, 110, 0xFFA838, 0.35 + 0.08 * Math.sin(time * 3));
        for (int tier = 0; tier < 5; tier++) {
            pen.orb(0, 29 - tier * 15, 41 * Math.cos((tier - 1) * 0.36), 12, 0xE8C488, 0x8C5C30);
        }
        pen.body("M -13 34 L -13 16 Q 0 -4 13 16 L 13 34 Z", 0x2A140C, 0xE08A20);
    }

    /** Draws a lantern, about 40 units tall, in a colour of flame. */
    public static void lantern(Pen pen, int rgb) {
        pen.glow(0, 2, 46, rgb, 0.6);
        pen.ring(0, -19, 5, 2, 0xB89868);
        pen.body("M -8 -10 L 8 -10 L 11 13 L -11 13 Z", Rgb.mix(rgb, 0xFFFFFF, 0.6), rgb);
        pen.fill("M 0 -5 Q 7 6 0 10 Q -7 6 0 -5 Z", 0xFFFFFF);
        pen.fill("M -11 -9 L -4 -16 L 4 -16 L 11 -9 Z M -13 12 L 13 12 L 11 18 L -11 18 Z", 0x94703F);
    }

    private static void slab(Pen pen) {
        pen.body("M -44 -28 L -33 -39 L 36 -41 L 45 -30 L 44 36 L 36 44 L -38 44 L -45 34 Z", 0xF6E8EC, 0xA496BA);
        pen.faded(0.6).fill("M -44 -28 L -33 -39 L 36 -41 L 45 -30 L 30 -27 Z", 0xFFFFFF);
        pen.faded(0.3).fill("M 30 -27 L 45 -30 L 44 36 L 36 44 L 29 42 Z", 0x4C3C70);
        pen.faded(0.55).line("M -43 -8 Q -10 -14 29 -7 M -43 10 Q -6 16 29 9 M -43 27 Q -14 22 29 28", 3, 0xC47C98);
        pen.line("M -12 -27 L -6 -16 L -13 -5 L -9 3", 1.8, 0x74648C);
    }

    private static void keystone(Pen pen) {
        pen.body("M -45 -41 L 45 -41 L 33 44 L -33 44 Z", 0xFFF0D0, 0xB89C78);
        pen.faded(0.5).fill("M -45 -41 L 45 -41 L 43 -31 L -43 -31 Z", 0xFFFFFF);
        pen.line("M -22 4 Q 0 -20 22 4 Q 0 26 -22 4 Z", 3.5, 0x7C5C3C);
        pen.dot(0, 3, 6.5, 0x28887C);
    }

    private static void geode(Pen pen, int rgb) {
        pen.body(
                "M -43 -4 L -34 -27 L -14 -40 L 12 -41 L 33 -28 L 44 -5 L 39 23 L 19 43 L -12 44 L -36 29 Z",
                0xA498AC,
                0x4E4560);
        pen.body("M -31 -5 L -19 -25 L 5 -30 L 27 -18 L 32 6 L 19 29 L -7 31 L -26 19 Z", 0xFFF4FA, 0xC8B8DC);
        pen.dot(1, 1, 25, Rgb.times(rgb, 0.3));
        for (int tooth = 0; tooth < 11; tooth++) {
            pen.at(1, 1)
                    .turned(tooth * 2 * Math.PI / 11)
                    .at(25, 0)
                    .scaled(0.6 + Noise.at(tooth, 6), 1)
                    .fill("M 1 -8 L -11 -5 L -16 0 L -11 5 L 1 8 Z", Rgb.times(rgb, 0.7 + tooth % 3 * 0.22));
        }
        pen.glow(0, 0, 44, rgb, 0.3);
    }

    /** A lily's bulb: a heavy knot of scales, with a cold light at its tip. */
    private static void bulb(Pen pen) {
        pen.line("M -8 38 Q -14 46 -22 45 M 0 40 L 1 49 M 8 38 Q 14 46 23 46", 2.2, 0xE8D8B8);
        pen.glow(0, -30, 48, 0xB8B0FF, 0.4);
        String scale = "M 0 0 C -30 -6 -25 -42 0 -62 C 25 -42 30 -6 0 0 Z";
        pen.at(0, 34).scaled(1.1, 1.3).body(scale, 0xFFFFFF, 0x8C78D8);
        for (int layer = 1; layer <= 3; layer++) {
            for (int side = -1; side <= 1; side += 2) {
                pen.at(side * layer * 3, 39)
                        .turned(side * layer * 0.24)
                        .scaled(1.05 - layer * 0.08, 1.27 - layer * 0.16)
                        .body(scale, Rgb.mix(0xE4DCFF, 0x9884DC, layer / 3.0), 0x4C3C94);
            }
        }
        pen.at(0, 43).scaled(0.95, 0.72).body(scale, 0xC4B4F4, 0x503C90);
    }

    private static void rock(Pen pen, int rgb) {
        pen.body("M -44 8 L -33 -27 L -6 -43 L 27 -35 L 44 -6 L 40 31 L 22 44 L -28 44 Z", rgb, Rgb.times(rgb, 0.5));
        pen.faded(0.3).fill("M -33 -27 L -6 -43 L 27 -35 L 12 -12 L -18 -6 Z", 0xFFFFFF);
        pen.faded(0.25).fill("M 12 -12 L 44 -6 L 40 31 L 22 44 L 16 20 Z", 0x140E1C);
        pen.faded(0.4).line("M -44 8 L -18 -6 L -12 22 L -28 44 M -12 22 L 16 20", 1.8, 0x241C30);
    }

    private static void glowcap(Pen pen, double time) {
        pen.glow(0, -2, 72, 0x38E8D8, 0.36 + 0.08 * Math.sin(time * 2));
        mushroom(pen.at(17, 27).turned(0.4).scaled(0.58));
        mushroom(pen.at(-5, 28).turned(Math.sin(time * 1.3) * 0.05 - 0.1));
    }

    private static void mushroom(Pen pen) {
        pen.blend(Paths.of("M -5 0 Q -1 -14 -3 -28 L 4 -28 Q 4 -12 6 0 Z"), 0xE8FFF8, 0x6FA8A0);
        pen.body("M -23 -24 C -16 -36 -12 -53 0 -53 C 12 -53 16 -36 23 -24 Q 0 -31 -23 -24 Z", 0xE4FFF4, 0x28D0D8);
        pen.faded(0.5).line("M -4 -46 L -11 -30 M 0 -46 L 0 -31 M 4 -46 L 11 -30", 1.4, 0x1890A8);
    }

    private static void honeycomb(Pen pen) {
        pen.glow(0, 0, 100, 0xFFC040, 0.6);
        for (int cell = 0; cell < 7; cell++) {
            double radius = cell == 6 ? 0 : 22;
            Pen wax = pen.at(Math.cos(cell * Math.PI / 3) * radius, Math.sin(cell * Math.PI / 3) * radius);
            String hexagon = "M 0 -12.7 L 11 -6.3 L 11 6.3 L 0 12.7 L -11 6.3 L -11 -6.3 Z";
            wax.blend(Paths.of(hexagon), 0xC86C08, 0xFFC838);
            wax.line(hexagon, 3, 0xFFEEB0);
        }
    }

    private static void amber(Pen pen, double time) {
        pen.glow(0, 0, 130, 0xFF9820, 0.7);
        pen.body("M -28 10 C -32 -14 -10 -34 8 -29 C 30 -22 34 8 24 22 C 10 36 -24 32 -28 10 Z", 0xFFDC68, 0xD85C08);
        pen.faded(0.7)
                .line("M -6 14 Q 0 2 8 -8 M -2 6 L -9 1 M -2 6 L 6 9 M 3 -1 L -3 -7 M 3 -1 L 11 2", 2.4, 0x78300C);
        pen.faded(0.8).line("M -20 0 Q -16 -16 -3 -21", 3.5, 0xFFFFFF);
        pen.sparkle(20, -20, 8 + 6 * Math.sin(time * 6), 0xFFFFFF);
    }

    private static void crystals(Pen pen, int rgb, double time) {
        pen.glow(0, 4, 62, rgb, 0.35 + 0.08 * Math.sin(time * 2));
        for (int lean : new int[] {-1, 1, 0}) {
            Pen prism = pen.at(lean * 5, 25).turned(lean * 0.6).scaled(lean == 0 ? 1 : 0.7);
            prism.body("M -7 0 L -10 -35 L 0 -50 L 10 -35 L 7 0 Z", Rgb.mix(rgb, 0xFFFFFF, 0.7), rgb);
            prism.faded(0.25).fill("M 0 -50 L 10 -35 L 7 0 L 1 0 Z", 0x201040);
        }
    }

    private static void bomb(Pen pen, double time) {
        double spark = 0.5 + 0.5 * Math.sin(time * 22);
        pen.glow(0, 6, 60, 0xFF7040, 0.25 + 0.25 * spark);
        pen.dot(0, 8, 27, 0x14121E);
        pen.ring(0, 8, 27, 3, 0xC8B8D0);
        pen.dot(-9, -1, 6, 0x6A6488);
        pen.fill("M 6 -16 L 16 -33 L 21 -30 L 14 -12 Z", 0xD8B888);
        pen.dot(20, -35, 4 + 4 * spark, 0xFFE070);
    }
}
