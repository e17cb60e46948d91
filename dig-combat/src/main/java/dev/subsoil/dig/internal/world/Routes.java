package dev.subsoil.dig.internal.world;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.internal.field.Passage;
import dev.subsoil.dig.internal.field.Route;
import org.jspecify.annotations.Nullable;

/** The cached routes to the places that enemies make for. */
public final class Routes {
    private static final int PASSAGES = 4;

    private final @Nullable Route[] routes = new Route[3 * PASSAGES];

    public Route toPlayer(Passage passage) {
        return route(0, passage);
    }

    public Route toExit(Direction side, Passage passage) {
        return route(side == Direction.LEFT ? 1 : 2, passage);
    }

    private Route route(int goal, Passage passage) {
        int slot = goal * PASSAGES + passage.ordinal();
        Route route = routes[slot];
        if (route == null) {
            route = new Route(passage);
            routes[slot] = route;
        }
        return route;
    }
}
