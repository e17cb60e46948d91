package dev.subsoil.dig.internal.feature.speedup;

import dev.subsoil.dig.config.SpeedUpDef;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.internal.world.Feature;
import dev.subsoil.dig.internal.world.Setup;
import dev.subsoil.dig.internal.world.Slot;
import dev.subsoil.dig.internal.world.Slots;
import dev.subsoil.dig.internal.world.World;
import java.util.List;

/** Gives a round's last enemies their fast speed. */
public final class SpeedUp implements Feature {
    private final List<SpeedUpDef> table;

    /** They speed up when no more than this many are left. */
    private final Slot threshold;

    public SpeedUp(Setup setup) {
        table = setup.config.speedUp();
        threshold = setup.slots.of(Slots.Span.ROUND);
    }

    @Override
    public void layOut(World world) {
        SpeedUpDef latest = null;
        for (SpeedUpDef entry : table) {
            if (entry.fromRound() <= world.level.round && (latest == null || entry.fromRound() > latest.fromRound())) {
                latest = entry;
            }
        }
        threshold.set(world, latest == null ? 0 : latest.remaining());
    }

    public void beginIfDue(World world) {
        if (!world.fast && threshold.isSet(world) && world.hasAtMost(threshold.get(world)) && !world.hasAtMost(0)) {
            world.fast = true;
            world.emit(new DigEvent.SpeedUp(world.step));
        }
    }
}
