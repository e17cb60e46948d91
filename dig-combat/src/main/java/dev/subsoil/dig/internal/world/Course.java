package dev.subsoil.dig.internal.world;

/**
 * The straight line that a rule's body is on. One value serves the states of all steps until the body turns, so a state
 * of hundreds of shots need not copy them.
 *
 * @param step a step in which the body got to x and y
 * @param stepX how far it goes in each step
 */
public record Course(long id, String kind, int seat, long step, int x, int y, int stepX, int stepY) {
    /** Returns a body's course in a step: the one that it had, if it has kept to that. */
    public static Course of(FreeBody body, String kind, long step) {
        Course course = body.course;
        if (course == null || !course.describes(body, kind, step)) {
            course = new Course(
                    body.serial,
                    kind,
                    body.launchedBy,
                    step,
                    body.x,
                    body.y,
                    body.x - body.previousX,
                    body.y - body.previousY);
            body.course = course;
        }
        return course;
    }

    private boolean describes(FreeBody body, String itsKind, long now) {
        return id == body.serial
                && seat == body.launchedBy
                && kind.equals(itsKind)
                && xIn(now) == body.x
                && yIn(now) == body.y
                && xIn(now - 1) == body.previousX
                && yIn(now - 1) == body.previousY;
    }

    public long xIn(long then) {
        return x + stepX * (then - step);
    }

    public long yIn(long then) {
        return y + stepY * (then - step);
    }
}
