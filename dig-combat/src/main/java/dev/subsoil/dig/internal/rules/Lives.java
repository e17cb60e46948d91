package dev.subsoil.dig.internal.rules;

import dev.subsoil.dig.config.ExtraLivesDef;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.internal.world.Setup;
import dev.subsoil.dig.internal.world.World;

/** Extra lives. */
public final class Lives {
    private Lives() {}

    static void awardEarned(World world) {
        while (world.nextLife != 0 && world.score >= world.nextLife) {
            award(world);
            // With no room for more lives, skip ahead rather than count through every one.
            world.nextLife = nextAfter(world.setup, world.lives == World.MOST_LIVES ? world.score : world.nextLife);
        }
    }

    static void award(World world) {
        if (world.lives < World.MOST_LIVES) {
            world.emit(new DigEvent.ExtraLife(world.step, ++world.lives));
        }
    }

    /** Returns the first score above another that is worth a life, or 0. */
    public static long nextAfter(Setup setup, long score) {
        ExtraLivesDef def = setup.config.extraLives().orElse(null);
        if (def == null) {
            return 0;
        }
        long last = 0;
        for (long at : def.at()) {
            if (at > score) {
                return at;
            }
            last = at;
        }
        return def.every() == 0 ? 0 : last + ((score - last) / def.every() + 1) * def.every();
    }
}
