package dev.subsoil.dig.internal.feature.host;

import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.world.Course;
import dev.subsoil.dig.internal.world.FreeBodies;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.BodyList;
import dev.subsoil.dig.state.BodyState;
import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;

/** The bodies of a state, each as its course and the number of the step. */
final class ShownBodies extends AbstractList<BodyState> implements BodyList, RandomAccess {
    private final Course[] courses;
    private final long step;

    ShownBodies(World world, List<RuleBodies> ofRules) {
        int count = 0;
        for (RuleBodies bodies : ofRules) {
            count += bodies.in(world).size();
        }
        courses = new Course[count];
        step = world.step;
        int next = 0;
        for (RuleBodies bodies : ofRules) {
            FreeBodies list = bodies.in(world);
            for (int i = 0; i < list.size(); i++) {
                courses[next++] = Course.of(list.get(i), bodies.kinds.get(list.get(i).kindIndex).fullName, step);
            }
        }
    }

    @Override
    public BodyState get(int index) {
        Course course = courses[index];
        return BodyState.builder()
                .id(course.id())
                .kind(course.kind())
                .seat(course.seat())
                .x(Units.cells(course.xIn(step)))
                .y(Units.cells(course.yIn(step)))
                .previousX(Units.cells(course.xIn(step - 1)))
                .previousY(Units.cells(course.yIn(step - 1)))
                .build();
    }

    @Override
    public int size() {
        return courses.length;
    }

    @Override
    public String kind(int index) {
        return courses[index].kind();
    }

    @Override
    public double xAt(int index, double alpha) {
        return between(courses[index].xIn(step - 1), courses[index].xIn(step), alpha);
    }

    @Override
    public double yAt(int index, double alpha) {
        return between(courses[index].yIn(step - 1), courses[index].yIn(step), alpha);
    }

    private static double between(long previous, long latest, double alpha) {
        return Units.cells(previous) + (Units.cells(latest) - Units.cells(previous)) * alpha;
    }
}
