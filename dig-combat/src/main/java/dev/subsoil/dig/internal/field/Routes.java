package dev.subsoil.dig.internal.field;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The cached routes to the places that enemies make for. */
public final class Routes {
    private static final int PASSAGES = 4;
    private static final int GOALS = Goal.values().length;

    /** What a route leads to, if not to a player. Each has a cache of its own, so that asking for one does not spoil another. */
    public enum Goal {
        LEFT_EDGE,
        RIGHT_EDGE,
        ELSEWHERE
    }

    private final Earth earth;
    private final Networks networks;
    private final @Nullable Route[] byGoal = new Route[(GOALS + Limits.SEATS) * PASSAGES];
    private final List<Route> made = new ArrayList<>();

    Routes(Earth earth) {
        this.earth = earth;
        networks = new Networks(earth);
    }

    public Route to(Goal goal, Passage passage) {
        return route(goal.ordinal(), passage);
    }

    public Route toSeat(int seat, Passage passage) {
        return route(GOALS + seat, passage);
    }

    private Route route(int goal, Passage passage) {
        int index = goal * PASSAGES + passage.ordinal();
        Route route = byGoal[index];
        if (route == null) {
            route = new Route(earth, networks, passage);
            byGoal[index] = route;
            made.add(route);
        }
        return route;
    }

    void cellChanged(int cell, int joinsBefore, boolean blocking) {
        boolean joins = joinsBefore != earth.joins(cell);
        if (joins) {
            networks.joinsChanged(cell, (joinsBefore & ~earth.joins(cell)) != 0);
        }
        for (int i = 0; i < made.size(); i++) {
            made.get(i).cellChanged(cell, joins, blocking);
        }
    }

    void forgetAll() {
        networks.forget();
        for (int i = 0; i < made.size(); i++) {
            made.get(i).forget();
        }
    }
}
