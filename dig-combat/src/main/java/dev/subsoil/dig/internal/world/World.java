package dev.subsoil.dig.internal.world;

import dev.subsoil.core.Direction;
import dev.subsoil.core.Rng;
import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.config.DigObjectKind;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.internal.field.Body;
import dev.subsoil.dig.internal.field.Copyable;
import dev.subsoil.dig.internal.field.Field;
import dev.subsoil.dig.internal.field.Loose;
import dev.subsoil.dig.internal.layout.Layouts;
import dev.subsoil.dig.state.DeathCause;
import dev.subsoil.dig.state.DigStatus;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The whole state of a game. A field that is added here must be added to {@code StateLayout} too. */
public final class World extends Copyable {
    public static final int MOST_LIVES = 999;
    public static final long HIGHEST_SCORE = 1_000_000_000_000_000_000L;

    public final Setup setup;
    public Level level;
    public Field field;
    public Rng rng;
    public Player player = new Player();
    /** Oldest first. */
    public List<Enemy> enemies = new ArrayList<>();

    public Harpoon harpoon = new Harpoon();
    public Ball ball = new Ball();
    public Nest nest = new Nest();
    public Prizes prizes = new Prizes();
    public Word word = new Word();
    public List<ScorePopup> popups = new ArrayList<>();

    public long step;
    public DigStatus status = DigStatus.READY;
    public int statusTime;
    public int roundTime;
    public long score;
    public int lives;
    public long nextLife;
    /** Fresh slices of earth that have not been paid for. */
    public int digCredit;

    public long serial;
    public long ghostMeter;
    public boolean fast;
    /** An enemy has been killed since the last look at whether the rest should flee. */
    public boolean freshKill;

    public @Nullable ClearCondition clearedBy;
    public @Nullable DeathCause deathCause;
    /** The input of the last step, which tells a press from a hold. */
    public @Nullable Direction previousMove;

    public boolean previousFire;

    // Neither of these is state: a copy starts without them.
    public EventQueue events = new EventQueue();
    public Routes routes = new Routes();

    /** Makes a round's bare earth, with nobody in it. */
    public World(Setup setup, int round) {
        this.setup = setup;
        this.level = new Level(setup, round);
        this.field = new Field(Layouts.earth(level.ground, level.def.tunnels()));
        this.rng = Rng.seeded(setup.config.seed());
    }

    public World copy() {
        World copy = (World) shallowCopy();
        copy.field = field.copy();
        copy.rng = rng.copy();
        copy.player = player.copy();
        copy.enemies = new ArrayList<>(enemies.size());
        for (int i = 0; i < enemies.size(); i++) {
            copy.enemies.add(enemies.get(i).copy());
        }
        copy.harpoon = harpoon.copy();
        copy.ball = ball.copy();
        copy.nest = nest.copy();
        copy.prizes = prizes.copy();
        copy.word = word.copy();
        copy.popups = new ArrayList<>(popups);
        copy.events = new EventQueue();
        copy.routes = new Routes();
        return copy;
    }

    /** Announces an event and pays its points. The score rises in no other way. */
    public void emit(DigEvent event) {
        score = Math.min(score + event.points(), HIGHEST_SCORE);
        events.add(event);
    }

    /** Emits an event and shows its points where a body is. */
    public void emitWithPopup(DigEvent event, Body where) {
        emit(event);
        if (event.points() > 0) {
            popups.add(new ScorePopup(++serial, event.points(), where.x, where.y, step + ScorePopup.STEPS));
        }
    }

    public int remaining() {
        int count = 0;
        for (int i = 0; i < enemies.size(); i++) {
            count += enemies.get(i).inPlay() ? 1 : 0;
        }
        return count;
    }

    /** Returns how many monsters have yet to come out of the nest or the queue. */
    public int waiting() {
        return nest.left + nest.queue.size();
    }

    /** Returns the enemy with a serial, if it is still in play. */
    public @Nullable Enemy inPlay(long serial) {
        for (int i = 0; i < enemies.size(); i++) {
            Enemy enemy = enemies.get(i);
            if (enemy.serial == serial) {
                return enemy.inPlay() ? enemy : null;
            }
        }
        return null;
    }

    public int cellOf(Body body) {
        return level.ground.cell(body);
    }

    public void place(Body body, int cell) {
        body.jumpTo(level.ground.col(cell), level.ground.row(cell));
    }

    public DigObjectKind kindOf(Loose object) {
        return setup.objectKinds.get(object.kind);
    }
}
