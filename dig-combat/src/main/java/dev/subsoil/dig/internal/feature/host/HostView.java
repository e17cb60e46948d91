package dev.subsoil.dig.internal.feature.host;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.dig.field.Terrain;
import dev.subsoil.dig.internal.field.ObjectBody;
import dev.subsoil.dig.internal.field.Passage;
import dev.subsoil.dig.internal.field.Routes;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.rule.RuleBody;
import dev.subsoil.dig.rule.RuleEnemy;
import dev.subsoil.dig.rule.RuleException;
import dev.subsoil.dig.rule.RuleGame;
import dev.subsoil.dig.rule.Variable;
import dev.subsoil.dig.state.DigStatus;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The half of {@link RuleGame} that reads, with the record of whose hook is running. One world has one. */
abstract class HostView implements RuleGame {
    final World world;
    private final List<BodyHandle> players = new ArrayList<>();
    private final List<BodyHandle.OfEnemy> enemies = new ArrayList<>();
    private @Nullable InstalledRule running;
    private @Nullable RuleException failure;

    /** Whether the running hook is a question. */
    boolean asking;
    /** The player whom the running hook concerns. */
    Player concerned;

    /** The events that rules have heard in this step. */
    int heard;

    HostView(World world) {
        this.world = world;
        concerned = world.players[0];
        for (Player player : world.players) {
            players.add(new BodyHandle(world, player.seat));
        }
    }

    final RuleGame enter(InstalledRule rule, boolean question, @Nullable Player player) {
        concerned = player == null ? firstInField() : player;
        running = rule;
        asking = question;
        return this;
    }

    private Player firstInField() {
        for (Player player : world.players) {
            if (!player.away) {
                return player;
            }
        }
        return world.players[0];
    }

    /** Only the first failure of a step is reported. */
    final void noteFailure(InstalledRule rule, RuntimeException cause) {
        if (failure == null) {
            failure = new RuleException(rule.id, "failed in step " + world.step + ": " + describe(cause), cause);
        }
    }

    final @Nullable RuleException endStep() {
        RuleException first = failure;
        failure = null;
        running = null;
        heard = 0;
        return first;
    }

    static String describe(RuntimeException cause) {
        boolean refusal = cause instanceof IllegalArgumentException || cause instanceof IllegalStateException;
        return refusal && cause.getMessage() != null ? cause.getMessage() : cause.toString();
    }

    final InstalledRule rule() {
        if (running == null) {
            throw new IllegalStateException("the game can be used only while a hook runs, so do not keep it");
        }
        return running;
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
        throw new IllegalArgumentException("variable: " + variable
                + " was not declared by this rule for this game; keep it in a local of install, not in a field");
    }

    @Override
    public long get(Variable variable) {
        return own(variable).slot().get(world);
    }

    @Override
    public void set(Variable variable, long value) {
        own(variable).slot().set(world, value);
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
    public long score() {
        return concerned.score;
    }

    @Override
    public int lives() {
        return concerned.lives;
    }

    @Override
    public RuleBody player() {
        return players.get(concerned.seat);
    }

    @Override
    public boolean playerMoved() {
        return concerned.moving;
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
        while (enemies.size() < enemyCount()) {
            enemies.add(new BodyHandle.OfEnemy(world, enemies.size()));
        }
        return enemies.get(index);
    }

    final RuleEnemy handleOf(Enemy enemy) {
        return enemy(enemy.index);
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
        ObjectBody object = world.grid().contains(col, row) ? world.objects.in(cell(col, row)) : null;
        return object == null ? null : world.setup.objectKindNames.get(object.kind);
    }

    @Override
    public @Nullable Direction wayTo(RuleEnemy enemy, int col, int row) {
        Enemy body = bodyOf(enemy);
        Passage passage = body.kind.def.digs() ? Passage.EARTH_AROUND_OBJECTS : Passage.TUNNELS_AROUND_OBJECTS;
        return world.earth.routes().to(Routes.Goal.ELSEWHERE, passage).firstMove(world.cellOf(body), cell(col, row));
    }
}
