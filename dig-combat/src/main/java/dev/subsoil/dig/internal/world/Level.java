package dev.subsoil.dig.internal.world;

import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.internal.config.rounds.Rounds;

/** All that is fixed for the length of one round. Every copy of a game shares it. */
public final class Level {
    public final int round;
    public final int index;
    public final RoundLayout layout;
    private final Speeds[] speeds;

    public Level(Setup setup, DigCombatConfig seeded, int round) {
        this.round = round;
        index = Rounds.index(seeded, round);
        layout = setup.layout(seeded, round);
        speeds = new Speeds[setup.kinds.size()];
        for (Kind kind : setup.kinds) {
            speeds[kind.index] = Speeds.of(kind.def, round, setup.scale);
        }
    }

    public Speeds speeds(Kind kind) {
        return speeds[kind.index];
    }
}
