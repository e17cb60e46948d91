package dev.subsoil.dig.state;

import java.util.List;

/**
 * The bodies of a host's rules, rule by rule and oldest first. It is immutable. A state makes each element only when it is
 * asked for, so draw hundreds of them through the methods that take an index, which allocate nothing. Do not implement it.
 */
public interface BodyList extends List<BodyState> {
    /** Returns the kind of a body. */
    default String kind(int index) {
        return get(index).kind();
    }

    /** Returns the x at which to draw a body, as {@link BodyState#xAt} does. */
    default double xAt(int index, double alpha) {
        return get(index).xAt(alpha);
    }

    /** Returns the y at which to draw a body, likewise. */
    default double yAt(int index, double alpha) {
        return get(index).yAt(alpha);
    }
}
