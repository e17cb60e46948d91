package dev.subsoil.dig.internal.feature.host;

import static dev.subsoil.dig.internal.field.Units.CELL;
import static dev.subsoil.dig.internal.field.Units.HALF_CELL;

import dev.subsoil.dig.internal.basics.Holds;
import dev.subsoil.dig.internal.field.Body;
import dev.subsoil.dig.internal.field.Grid;
import dev.subsoil.dig.internal.field.ObjectBody;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.FreeBodies;
import dev.subsoil.dig.internal.world.FreeBody;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.rule.Hit;
import dev.subsoil.dig.rule.OwnBody;
import dev.subsoil.dig.rule.RuleEnemy;
import java.util.BitSet;
import java.util.List;
import java.util.Map;

/**
 * Carries a rule's bodies through a step, and tells the rule what each meets, in the order of its path. It is also the
 * {@link Hit} that the hook is handed, so a flight makes no garbage.
 */
final class BodyFlight implements Hit {
    /** The parts into which a step is cut, to say when two things met. */
    private static final int PARTS = 1 << 12;

    /** A meeting is one number, which sorts by when it is and then by whom it is with: the seats, and then the enemies. */
    private static final int WHOM_BITS = 16;

    private static final int NEVER = Integer.MAX_VALUE;
    private static final int NOTHING = -1;
    private static final List<Target> TARGETS = List.of(Target.values());

    private final Session session;
    private final World world;

    // The flight that is under way.
    private FreeBody body = new FreeBody();
    private int fromX;
    private int fromY;
    private int stepX;
    private int stepY;
    /** Those whom it has met in this step. */
    private final BitSet met = new BitSet();

    // What the hook is being told of.
    private Target target = Target.EDGE;
    private int cell;
    private int enemyIndex;
    private boolean fresh;

    BodyFlight(Session session) {
        this.session = session;
        this.world = session.world;
    }

    /** A body that a hook launches on the way first flies in the next step. */
    void flyAll(InstalledRule rule, FreeBodies bodies) {
        long newest = world.serial;
        Map<String, RuleHooks.Contact> contacts = rule.hooksIn(world).contacts;
        // A hook's removals close up the list, so each body says where it now is.
        for (int i = 0; i < bodies.size() && bodies.get(i).serial <= newest; i = body.index + 1) {
            body = bodies.get(i);
            RuleHooks.Contact contact = contacts.get(body.kindName);
            if (!body.gone && contact != null && !fly(rule, contact)) {
                bodies.remove(body);
            }
        }
    }

    /** Looks at one point in each sub-cell on the way, so that no wall is too thin. Returns false if it left the field. */
    private boolean fly(InstalledRule rule, RuleHooks.Contact contact) {
        fromX = body.x;
        fromY = body.y;
        stepX = body.stepX;
        stepY = body.stepY;
        body.flown = Units.countUp(body.flown);
        int points = 1 + Math.max(Math.abs(stepX), Math.abs(stepY)) * world.grid().grain / CELL;
        met.clear();
        int meeting = nextMeeting(contact.radius());
        int told = NOTHING;
        for (int point = 1; point <= points; point++) {
            int x = fromX + stepX * point / points;
            int y = fromY + stepY * point / points;
            int obstacle = obstacleAt(x, y);
            if (obstacle != NOTHING && obstacle != told) {
                told = obstacle;
                if (!tellOfObstacle(rule, contact, obstacle)) {
                    return true;
                } else if (target == Target.EDGE) {
                    return false;
                }
            }
            for (; meeting >> WHOM_BITS <= PARTS * point / points; meeting = nextMeeting(contact.radius())) {
                if (!tellOfMeeting(rule, contact, meeting)) {
                    return true;
                }
            }
            body.x = x;
            body.y = y;
        }
        return true;
    }

    /** Returns a cell and a target as one number, or {@link #NOTHING}. */
    private int obstacleAt(int x, int y) {
        Grid grid = world.grid();
        int col = Math.max(0, Math.min((x + HALF_CELL) / CELL, grid.cols - 1));
        int row = Math.max(0, Math.min((y + HALF_CELL) / CELL, grid.rows - 1));
        int at = grid.cell(col, row);
        ObjectBody object = world.objects.in(at);
        if (!RuleBodies.isInField(grid, x, y)) {
            return obstacle(at, Target.EDGE);
        } else if (object != null && Math.abs(object.x - x) <= HALF_CELL && Math.abs(object.y - y) <= HALF_CELL) {
            return obstacle(at, Target.OBJECT);
        } else if (world.earth.isDugAt(x, y)) {
            return NOTHING;
        }
        return world.earth.isOpen(at) ? wallOf(col, row, x - col * CELL, y - row * CELL) : ground(at);
    }

    /** A tunnel's wall lies within its own cell, but to a body on its way out it is the face of whatever is beyond. */
    private int wallOf(int col, int row, int dx, int dy) {
        Grid grid = world.grid();
        boolean across = Math.abs(dx) >= Math.abs(dy);
        int beyondCol = col + (across && Integer.signum(dx) == Integer.signum(stepX) ? Integer.signum(dx) : 0);
        int beyondRow = row + (!across && Integer.signum(dy) == Integer.signum(stepY) ? Integer.signum(dy) : 0);
        return grid.contains(beyondCol, beyondRow)
                ? ground(grid.cell(beyondCol, beyondRow))
                : obstacle(grid.cell(col, row), Target.EDGE);
    }

    private int ground(int at) {
        return obstacle(at, world.grid().isBedrock(at) ? Target.BEDROCK : Target.EARTH);
    }

    private static int obstacle(int at, Target what) {
        return at * TARGETS.size() + what.ordinal();
    }

    /** Returns the first meeting with someone new, or {@link #NEVER}. Each is looked for afresh, since hooks change things. */
    private int nextMeeting(int radius) {
        int next = NEVER;
        int seats = world.turns.length;
        for (int whom = 0; radius > 0 && whom < seats + world.enemies.size(); whom++) {
            int part = firstTouch(actor(whom), radius);
            int meeting = part << WHOM_BITS | whom;
            if (part != NOTHING && meeting < next && !met.get(whom) && canBeMet(whom)) {
                next = meeting;
            }
        }
        return next;
    }

    private Body actor(int whom) {
        return whom < world.turns.length ? world.turns[whom] : world.enemies.get(whom - world.turns.length);
    }

    private boolean canBeMet(int whom) {
        return actor(whom) instanceof Enemy enemy ? Holds.isExposed(world, enemy) : world.turns[whom].alive;
    }

    /**
     * Returns the part of the step in which the body first comes within a radius of another that moves too, or {@link
     * #NOTHING}. Plain arithmetic on doubles and their square root are the same on every JVM.
     */
    private int firstTouch(Body other, int radius) {
        double startX = fromX - other.previousX;
        double startY = fromY - other.previousY;
        double pathX = stepX - (other.x - other.previousX);
        double pathY = stepY - (other.y - other.previousY);
        double beyond = startX * startX + startY * startY - (double) radius * radius;
        if (beyond < 0) {
            return 0;
        }
        double closing = -(startX * pathX + startY * pathY);
        double length = pathX * pathX + pathY * pathY;
        double depth = closing * closing - length * beyond;
        if (closing <= 0 || depth <= 0) {
            return NOTHING;
        }
        double when = (closing - Math.sqrt(depth)) / length;
        return when < 1 ? 1 + (int) (when * PARTS) : NOTHING;
    }

    private boolean tellOfObstacle(InstalledRule rule, RuleHooks.Contact contact, int obstacle) {
        target = TARGETS.get(obstacle % TARGETS.size());
        cell = obstacle / TARGETS.size();
        fresh = body.flown == 1 || obstacle != obstacleAt(fromX, fromY);
        return tell(rule, contact, world.players[body.launchedBy]);
    }

    private boolean tellOfMeeting(InstalledRule rule, RuleHooks.Contact contact, int meeting) {
        int part = meeting >> WHOM_BITS;
        int whom = meeting - (part << WHOM_BITS);
        met.set(whom);
        if (!canBeMet(whom)) {
            return true; // A hook has seen to it since.
        }
        boolean isPlayer = whom < world.turns.length;
        target = isPlayer ? Target.PLAYER : Target.ENEMY;
        enemyIndex = whom - world.turns.length;
        cell = world.cellOf(actor(whom));
        fresh = body.flown == 1 || part > 0;
        body.x = fromX + stepX * part / PARTS;
        body.y = fromY + stepY * part / PARTS;
        return tell(rule, contact, isPlayer ? world.turns[whom] : world.players[body.launchedBy]);
    }

    /** Returns whether the body flies on as it did. */
    private boolean tell(InstalledRule rule, RuleHooks.Contact contact, Player concerned) {
        int x = body.x;
        int y = body.y;
        try {
            contact.hook().accept(session.enter(rule, false, concerned), this);
        } catch (RuntimeException e) {
            session.noteFailure(rule, e);
        }
        return !body.gone && body.x == x && body.y == y && body.stepX == stepX && body.stepY == stepY;
    }

    @Override
    public OwnBody body() {
        return body;
    }

    @Override
    public Target target() {
        return target;
    }

    @Override
    public RuleEnemy enemy() {
        if (target != Target.ENEMY) {
            throw new IllegalStateException("enemy: the body has met " + target + ", so test hit.target() first");
        }
        return session.enemy(enemyIndex);
    }

    @Override
    public int col() {
        return world.grid().col(cell);
    }

    @Override
    public int row() {
        return world.grid().row(cell);
    }

    @Override
    public boolean isNew() {
        return fresh;
    }
}
