package dev.subsoil.dig.internal.config.file;

import static dev.subsoil.core.internal.schema.Containers.listOf;
import static dev.subsoil.core.internal.schema.Containers.mapOf;
import static dev.subsoil.core.internal.schema.Containers.orBlank;
import static dev.subsoil.core.internal.schema.Containers.orNull;
import static dev.subsoil.core.internal.schema.Shapes.CELL;
import static dev.subsoil.core.internal.schema.Shapes.DIRECTION;
import static dev.subsoil.core.internal.schema.Shapes.DOUBLE;
import static dev.subsoil.core.internal.schema.Shapes.FLAG;
import static dev.subsoil.core.internal.schema.Shapes.INT;
import static dev.subsoil.core.internal.schema.Shapes.LONG;
import static dev.subsoil.core.internal.schema.Shapes.TEXT;
import static dev.subsoil.core.internal.schema.Shapes.choice;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.core.internal.schema.Keys;
import dev.subsoil.core.internal.schema.Struct;
import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.internal.config.keys.BallKeys;
import dev.subsoil.dig.internal.config.keys.CherryKeys;
import dev.subsoil.dig.internal.config.keys.FireKeys;
import dev.subsoil.dig.internal.config.keys.HarpoonKeys;
import dev.subsoil.dig.internal.config.keys.ItemKeys;
import dev.subsoil.dig.internal.config.keys.NestKeys;
import dev.subsoil.dig.internal.config.keys.VegetableKeys;
import dev.subsoil.dig.internal.config.keys.WordKeys;
import dev.subsoil.dig.state.DeathCause;
import dev.subsoil.dig.state.DigState;
import dev.subsoil.dig.state.DigStatus;
import dev.subsoil.dig.state.EnemyPhase;
import dev.subsoil.dig.state.EnemyState;
import dev.subsoil.dig.state.PlayerState;
import dev.subsoil.dig.state.Popup;
import dev.subsoil.dig.state.QueueRole;
import dev.subsoil.dig.state.QueuedMonster;

/** The keys of what a host draws. A key that is added later needs a default, so that older text still reads. */
public final class StateKeys extends Struct<DigState> {
    public StateKeys() {
        super(DigState.class);
    }

    @Override
    public DigState blank() {
        return DigState.builder()
                .status(DigStatus.values()[0])
                .statusTime(1)
                .statusProgress(1)
                .round(1)
                .roundIndex(1)
                .score(1)
                .lives(1)
                .nextLife(1)
                .player(new PlayerKeys().blank())
                .dropped(1)
                .vegetable(new VegetableKeys.State().blank())
                .fast(false)
                .ghostMeter(1)
                .frozen(false)
                .streak(new CherryKeys.State().blank())
                .digCredit(1)
                .serial(1)
                .roundTime(1)
                .build();
    }

    @Override
    public DigState visit(Keys keys, DigState state) {
        return state.withStatus(keys.required("status", choice(DigStatus.values(), "a status"), state.status()))
                .withStatusTime(keys.required("statusTime", DOUBLE, state.statusTime()))
                .withStatusProgress(keys.required("statusProgress", DOUBLE, state.statusProgress()))
                .withRound(keys.required("round", INT, state.round()))
                .withRoundIndex(keys.required("roundIndex", INT, state.roundIndex()))
                .withScore(keys.required("score", LONG, state.score()))
                .withLives(keys.required("lives", INT, state.lives()))
                .withNextLife(keys.required("nextLife", LONG, state.nextLife()))
                .withPlayer(keys.required("player", new PlayerKeys(), state.player()))
                .withEnemies(keys.required("enemies", listOf(new EnemyKeys()), state.enemies()))
                .withFlames(keys.required("flames", listOf(new FireKeys.State()), state.flames()))
                .withHarpoon(keys.required("harpoon", orNull(new HarpoonKeys.State()), state.harpoon()))
                .withBall(keys.required("ball", orNull(new BallKeys.State()), state.ball()))
                .withDropped(keys.required("dropped", INT, state.dropped()))
                .withVegetable(keys.required("vegetable", new VegetableKeys.State(), state.vegetable()))
                .withFast(keys.required("fast", FLAG, state.fast()))
                .withGhostMeter(keys.required("ghostMeter", DOUBLE, state.ghostMeter()))
                .withNest(keys.required("nest", orNull(new NestKeys.State()), state.nest()))
                .withFrozen(keys.required("frozen", FLAG, state.frozen()))
                .withSummons(keys.required("summons", orNull(new NestKeys.Summons()), state.summons()))
                .withQueue(keys.required("queue", listOf(new QueueKeys()), state.queue()))
                .withExtra(keys.required("extra", orNull(new WordKeys.State()), state.extra()))
                .withStreak(keys.required("streak", new CherryKeys.State(), state.streak()))
                .withDiamond(keys.required("diamond", orBlank(TEXT), state.diamond()))
                .withClearedBy(keys.required(
                        "clearedBy", orBlank(choice(ClearCondition.values(), "a way to win")), state.clearedBy()))
                .withPopups(keys.required("popups", listOf(new PopupKeys()), state.popups()))
                .withDigCredit(keys.required("digCredit", DOUBLE, state.digCredit()))
                .withSerial(keys.required("serial", LONG, state.serial()))
                .withRoundTime(keys.required("roundTime", DOUBLE, state.roundTime()))
                .withDeathCause(keys.required(
                        "deathCause", orBlank(choice(DeathCause.values(), "a cause")), state.deathCause()))
                .withEffects(keys.whenUsed("effects", listOf(new ItemKeys.State()), state.effects()))
                .withCollected(keys.whenUsed("collected", mapOf(TEXT, INT, Integer.MAX_VALUE), state.collected()))
                .withTimeLeft(keys.optional("timeLeft", DOUBLE, state.timeLeft()))
                .withContinuesLeft(keys.whenUsed("continuesLeft", INT, state.continuesLeft()))
                .withVariables(keys.whenUsed("variables", mapOf(TEXT, LONG, Integer.MAX_VALUE), state.variables()));
    }

    private static final class PlayerKeys extends Struct<PlayerState> {
        PlayerKeys() {
            super(PlayerState.class);
        }

        @Override
        public PlayerState blank() {
            return PlayerState.builder()
                    .x(1)
                    .y(1)
                    .previousX(1)
                    .previousY(1)
                    .direction(Direction.UP)
                    .moving(false)
                    .digging(false)
                    .pumping(false)
                    .alive(false)
                    .still(1)
                    .introStep(1)
                    .build();
        }

        @Override
        public PlayerState visit(Keys keys, PlayerState player) {
            return player.withX(keys.required("x", DOUBLE, player.x()))
                    .withY(keys.required("y", DOUBLE, player.y()))
                    .withPreviousX(keys.required("previousX", DOUBLE, player.previousX()))
                    .withPreviousY(keys.required("previousY", DOUBLE, player.previousY()))
                    .withDirection(keys.required("direction", DIRECTION, player.direction()))
                    .withMoving(keys.required("moving", FLAG, player.moving()))
                    .withDigging(keys.required("digging", FLAG, player.digging()))
                    .withPumping(keys.required("pumping", FLAG, player.pumping()))
                    .withAlive(keys.required("alive", FLAG, player.alive()))
                    .withStill(keys.required("still", DOUBLE, player.still()))
                    .withIntroStep(keys.required("introStep", INT, player.introStep()));
        }
    }

    private static final class EnemyKeys extends Struct<EnemyState> {
        EnemyKeys() {
            super(EnemyState.class);
        }

        @Override
        public EnemyState blank() {
            return EnemyState.builder()
                    .id("")
                    .kind("")
                    .baseKind("")
                    .x(1)
                    .y(1)
                    .previousX(1)
                    .previousY(1)
                    .direction(Direction.UP)
                    .phase(EnemyPhase.values()[0])
                    .inflate(1)
                    .timer(1)
                    .progress(1)
                    .fireIn(1)
                    .transformIn(1)
                    .sincePump(1)
                    .home(Cell.of(0, 0))
                    .escapeLeg(1)
                    .pendingGhost(false)
                    .build();
        }

        @Override
        public EnemyState visit(Keys keys, EnemyState enemy) {
            return enemy.withId(keys.required("id", TEXT, enemy.id()))
                    .withKind(keys.required("kind", TEXT, enemy.kind()))
                    .withBaseKind(keys.required("baseKind", TEXT, enemy.baseKind()))
                    .withX(keys.required("x", DOUBLE, enemy.x()))
                    .withY(keys.required("y", DOUBLE, enemy.y()))
                    .withPreviousX(keys.required("previousX", DOUBLE, enemy.previousX()))
                    .withPreviousY(keys.required("previousY", DOUBLE, enemy.previousY()))
                    .withDirection(keys.required("direction", DIRECTION, enemy.direction()))
                    .withPhase(keys.required("phase", choice(EnemyPhase.values(), "a phase"), enemy.phase()))
                    .withInflate(keys.required("inflate", INT, enemy.inflate()))
                    .withTimer(keys.required("timer", DOUBLE, enemy.timer()))
                    .withProgress(keys.required("progress", DOUBLE, enemy.progress()))
                    .withFireIn(keys.required("fireIn", DOUBLE, enemy.fireIn()))
                    .withTransformIn(keys.required("transformIn", DOUBLE, enemy.transformIn()))
                    .withSincePump(keys.required("sincePump", DOUBLE, enemy.sincePump()))
                    .withHome(keys.required("home", CELL, enemy.home()))
                    .withLetter(keys.required("letter", orBlank(TEXT), enemy.letter()))
                    .withEscapeLeg(keys.required("escapeLeg", INT, enemy.escapeLeg()))
                    .withPendingGhost(keys.required("pendingGhost", FLAG, enemy.pendingGhost()))
                    .withHitPoints(keys.whenUsed("hitPoints", INT, enemy.hitPoints()))
                    .withVariables(keys.whenUsed("variables", mapOf(TEXT, LONG, Integer.MAX_VALUE), enemy.variables()));
        }
    }

    private static final class QueueKeys extends Struct<QueuedMonster> {
        QueueKeys() {
            super(QueuedMonster.class);
        }

        @Override
        public QueuedMonster blank() {
            return QueuedMonster.builder()
                    .kind("")
                    .role(QueueRole.values()[0])
                    .at(Cell.of(0, 0))
                    .delay(1)
                    .build();
        }

        @Override
        public QueuedMonster visit(Keys keys, QueuedMonster monster) {
            return monster.withKind(keys.required("kind", TEXT, monster.kind()))
                    .withLetter(keys.required("letter", orBlank(TEXT), monster.letter()))
                    .withRole(keys.required("role", choice(QueueRole.values(), "a role"), monster.role()))
                    .withAt(keys.required("at", CELL, monster.at()))
                    .withDelay(keys.required("delay", DOUBLE, monster.delay()));
        }
    }

    private static final class PopupKeys extends Struct<Popup> {
        PopupKeys() {
            super(Popup.class);
        }

        @Override
        public Popup blank() {
            return Popup.builder().id(1).score(1).x(1).y(1).timer(1).build();
        }

        @Override
        public Popup visit(Keys keys, Popup popup) {
            return popup.withId(keys.required("id", LONG, popup.id()))
                    .withScore(keys.required("score", LONG, popup.score()))
                    .withX(keys.required("x", DOUBLE, popup.x()))
                    .withY(keys.required("y", DOUBLE, popup.y()))
                    .withTimer(keys.required("timer", DOUBLE, popup.timer()));
        }
    }
}
