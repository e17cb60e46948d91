package dev.subsoil.dig.internal.world;

import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.internal.config.rounds.Rounds;
import dev.subsoil.dig.internal.field.Limits;

/** All that is fixed for the length of one round. Every copy of a game shares it. */
public final class Level {
    public final int round;
    public final int index;
    public final RoundLayout layout;
    private final Speeds[] speeds;

    public Level(Setup setup, DigCombatConfig seeded, int round) {
        this(setup, seeded, round, Rounds.index(seeded, round));
    }

    /** The index follows from the round's number, unless an upgrade has changed the layouts under a looped player. */
    public Level(Setup setup, DigCombatConfig seeded, int round, int index) {
        this.round = round;
        this.index = index;
        layout = setup.layout(seeded, round, index);
        speeds = new Speeds[setup.kinds.size()];
        for (Kind kind : setup.kinds) {
            speeds[kind.index] = Speeds.of(kind.def, round, setup.scale);
        }
    }

    /** Returns the index of the layout of a round, counting on from this one if that is no earlier. */
    public int indexOf(DigCombatConfig config, int other) {
        return Rounds.index(config, other < round ? other : index + 1 + (other - round));
    }

    public Level next(Setup setup, DigCombatConfig seeded) {
        int next = Math.min(round + 1, Limits.LAST_ROUND);
        return new Level(setup, seeded, next, indexOf(seeded, next));
    }

    public Speeds speeds(Kind kind) {
        return speeds[kind.index];
    }
}
