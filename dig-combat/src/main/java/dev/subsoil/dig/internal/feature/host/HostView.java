package dev.subsoil.dig.internal.feature.host;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.dig.field.ObjectPhase;
import dev.subsoil.dig.field.Terrain;
import dev.subsoil.dig.internal.field.ObjectBody;
import dev.subsoil.dig.internal.field.Passage;
import dev.subsoil.dig.internal.field.Routes;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.rule.RuleBody;
import dev.subsoil.dig.rule.RuleEnemy;
import dev.subsoil.dig.rule.RuleGame;
import dev.subsoil.dig.rule.Variable;
import dev.subsoil.dig.state.DigStatus;
import org.jspecify.annotations.Nullable;

/** The part of {@link RuleGame} that reads, as one seat sees the game. */
abstract class HostView implements RuleGame {
    final Session session;
    final World world;
    final Player concerned;
    private final BodyHandle player;

    HostView(Session session, Player concerned) {
        this.session = session;
        this.world = session.world;
        this.concerned = concerned;
        player = new BodyHandle(world, concerned.seat);
    }

    final InstalledRule rule() {
        return session.rule();
    }

    /** Refuses an act at a moment when the field must not change. */
    final void act(String name) {
        rule();
        if (session.asking) {
            throw new IllegalStateException(
                    name
                            + " cannot be called while the game asks a question; set a variable there, and act in afterMoves or onEvent");
        }
    }

    final Enemy bodyOf(RuleEnemy enemy) {
        if (enemy instanceof BodyHandle.OfEnemy handle && handle.world == world && handle.index < enemyCount()) {
            return handle.body();
        }
        throw new IllegalArgumentException(
                "enemy: it is not one that this hook was given; keep no enemy from one hook to the next");
    }

    final int cell(int col, int row) {
        if (!world.grid().contains(col, row)) {
            throw new IllegalArgumentException("cell " + Cell.of(col, row)
                    + " is outside the field, which runs from (0,0) to " + Cell.of(cols() - 1, rows() - 1));
        }
        return world.grid().cell(col, row);
    }

    private RuleVariable own(Variable variable) {
        if (variable instanceof RuleVariable declared && declared.owner == rule()) {
            return declared;
        }
        throw notDeclared("variable", variable);
    }

    static IllegalArgumentException notDeclared(String argument, Object handle) {
        return new IllegalArgumentException(argument + ": " + handle
                + " was not declared by this rule for this game; keep it in a local of install, not in a field");
    }

    @Override
    public long get(Variable variable) {
        return own(variable).slot(seat()).get(world);
    }

    @Override
    public void set(Variable variable, long value) {
        own(variable).slot(seat()).set(world, value);
    }

    @Override
    public long add(Variable variable, long change) {
        long sum = get(variable) + change;
        set(variable, sum);
        return sum;
    }

    @Override
    public long get(RuleEnemy enemy, Variable variable) {
        return own(variable).enemySlot().get(world, bodyOf(enemy));
    }

    @Override
    public void set(RuleEnemy enemy, Variable variable, long value) {
        own(variable).enemySlot().set(world, bodyOf(enemy), value);
    }

    @Override
    public long add(RuleEnemy enemy, Variable variable, long change) {
        long sum = get(enemy, variable) + change;
        set(enemy, variable, sum);
        return sum;
    }

    @Override
    public int random(int bound) {
        rule();
        return world.rng.nextInt(bound);
    }

    @Override
    public long step() {
        return world.step;
    }

    @Override
    public DigStatus status() {
        return world.status;
    }

    @Override
    public int round() {
        return world.level.round;
    }

    @Override
    public int seatCount() {
        return world.players.length;
    }

    @Override
    public int seat() {
        return concerned.seat;
    }

    @Override
    public RuleGame ofSeat(int seat) {
        return session.ofSeat(seat);
    }

    @Override
    public boolean isSeated() {
        return concerned.seated;
    }

    @Override
    public boolean isInField() {
        return !concerned.away;
    }

    @Override
    public boolean isAlive() {
        return concerned.alive;
    }

    @Override
    public long score() {
        return concerned.score;
    }

    @Override
    public int lives() {
        return concerned.lives;
    }

    @Override
    public RuleBody player() {
        return player;
    }

    @Override
    public boolean playerMoved() {
        return concerned.moving;
    }

    @Override
    public @Nullable Direction heldDirection() {
        return concerned.move;
    }

    @Override
    public @Nullable Direction pressedDirection() {
        return concerned.move == concerned.previousMove ? null : concerned.move;
    }

    @Override
    public boolean isFireHeld() {
        return concerned.fire;
    }

    @Override
    public boolean isFirePressed() {
        return concerned.pressesFire();
    }

    @Override
    public boolean isShielded() {
        return world.hooks.isShielded(world, concerned);
    }

    @Override
    public int enemyCount() {
        return world.enemies.size();
    }

    @Override
    public RuleEnemy enemy(int index) {
        if (index < 0 || index >= enemyCount()) {
            throw new IllegalArgumentException(
                    "index: " + index + " is not that of an enemy; there are " + enemyCount());
        }
        return session.enemy(index);
    }

    @Override
    public int cols() {
        return world.grid().cols;
    }

    @Override
    public int rows() {
        return world.grid().rows;
    }

    @Override
    public Terrain terrain(int col, int row) {
        return world.grid().contains(col, row) ? world.earth.terrain(cell(col, row)) : Terrain.BEDROCK;
    }

    @Override
    public boolean isJoined(int col, int row, Direction way) {
        return world.grid().contains(col, row) && world.earth.isJoined(cell(col, row), way);
    }

    @Override
    public @Nullable String itemAt(int col, int row) {
        return world.grid().contains(col, row) ? world.hooks.itemKindAt(world, cell(col, row)) : null;
    }

    @Override
    public @Nullable String objectAt(int col, int row) {
        ObjectBody object = objectIn(col, row);
        return object == null ? null : world.setup.objectKindNames.get(object.kind);
    }

    @Override
    public @Nullable String objectIdAt(int col, int row) {
        ObjectBody object = objectIn(col, row);
        return object == null ? null : object.id;
    }

    @Override
    public @Nullable ObjectPhase objectPhaseAt(int col, int row) {
        ObjectBody object = objectIn(col, row);
        return object == null ? null : object.phase;
    }

    private @Nullable ObjectBody objectIn(int col, int row) {
        return world.grid().contains(col, row) ? world.objects.in(cell(col, row)) : null;
    }

    @Override
    public @Nullable Direction wayTo(RuleEnemy enemy, int col, int row) {
        Enemy body = bodyOf(enemy);
        Passage passage = body.kind.def.digs() ? Passage.EARTH_AROUND_OBJECTS : Passage.TUNNELS_AROUND_OBJECTS;
        return world.earth.routes().to(Routes.Goal.ELSEWHERE, passage).firstMove(world.cellOf(body), cell(col, row));
    }
}
