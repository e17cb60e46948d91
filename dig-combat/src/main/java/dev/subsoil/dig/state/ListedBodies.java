package dev.subsoil.dig.state;

import com.fasterxml.jackson.annotation.JsonCreator;
import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;

/** The bodies of a state that was read from JSON, or that has none. */
final class ListedBodies extends AbstractList<BodyState> implements BodyList, RandomAccess {

    private final List<BodyState> bodies;

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    ListedBodies(List<BodyState> bodies) {
        this.bodies = List.copyOf(bodies);
    }

    @Override
    public BodyState get(int index) {
        return bodies.get(index);
    }

    @Override
    public int size() {
        return bodies.size();
    }
}
