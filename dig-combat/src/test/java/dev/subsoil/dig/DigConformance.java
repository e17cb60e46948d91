package dev.subsoil.dig;

import dev.subsoil.core.conformance.SimulationConformance;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.dig.event.DigEvent;

/** The conformance suite, with the file formats of a dig game. */
interface DigConformance extends SimulationConformance<DigInput, DigEvent, DigSnapshot> {
    @Override
    default String writeSnapshot(DigSnapshot snapshot) {
        return DigJson.write(snapshot);
    }

    @Override
    default DigSnapshot readSnapshot(String json) {
        return DigJson.readSnapshot(json);
    }

    @Override
    default String writeReplay(Replay<DigInput, DigSnapshot> replay) {
        return DigJson.write(replay);
    }

    @Override
    default Replay<DigInput, DigSnapshot> readReplay(String json) {
        return DigJson.readReplay(json);
    }
}
