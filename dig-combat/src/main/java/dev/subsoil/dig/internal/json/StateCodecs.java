package dev.subsoil.dig.internal.json;

import static dev.subsoil.core.internal.json.Codecs.BOOLEAN;
import static dev.subsoil.core.internal.json.Codecs.CELL;
import static dev.subsoil.core.internal.json.Codecs.DIRECTION;
import static dev.subsoil.core.internal.json.Codecs.DOUBLE;
import static dev.subsoil.core.internal.json.Codecs.INT;
import static dev.subsoil.core.internal.json.Codecs.LONG;
import static dev.subsoil.core.internal.json.Codecs.STRING;
import static dev.subsoil.core.internal.json.Codecs.enumOf;
import static dev.subsoil.core.internal.json.Codecs.listOf;
import static dev.subsoil.dig.internal.json.UnionCodecs.orBlank;
import static dev.subsoil.dig.internal.json.UnionCodecs.orNull;

import dev.subsoil.core.internal.json.Codec;
import dev.subsoil.core.internal.json.ObjectCodec;
import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.field.Item;
import dev.subsoil.dig.field.LooseObject;
import dev.subsoil.dig.field.ObjectPhase;
import dev.subsoil.dig.state.BallPhase;
import dev.subsoil.dig.state.BallState;
import dev.subsoil.dig.state.DeathCause;
import dev.subsoil.dig.state.DigState;
import dev.subsoil.dig.state.DigStatus;
import dev.subsoil.dig.state.EnemyPhase;
import dev.subsoil.dig.state.EnemyState;
import dev.subsoil.dig.state.ExtraState;
import dev.subsoil.dig.state.FlameState;
import dev.subsoil.dig.state.FoodPhase;
import dev.subsoil.dig.state.HarpoonPhase;
import dev.subsoil.dig.state.HarpoonState;
import dev.subsoil.dig.state.NestState;
import dev.subsoil.dig.state.PlayerState;
import dev.subsoil.dig.state.Popup;
import dev.subsoil.dig.state.QueueRole;
import dev.subsoil.dig.state.QueuedMonster;
import dev.subsoil.dig.state.StreakState;
import dev.subsoil.dig.state.SummonsState;
import dev.subsoil.dig.state.VegetablePhase;
import dev.subsoil.dig.state.VegetableState;

/** The JSON of what a host draws. A key that is added later needs a default, so that older text still reads. */
public final class StateCodecs {
    static final Codec<PlayerState> PLAYER = ObjectCodec.of(PlayerState::builder, PlayerState.Builder::build)
            .required("x", DOUBLE, PlayerState::x, PlayerState.Builder::x)
            .required("y", DOUBLE, PlayerState::y, PlayerState.Builder::y)
            .required("previousX", DOUBLE, PlayerState::previousX, PlayerState.Builder::previousX)
            .required("previousY", DOUBLE, PlayerState::previousY, PlayerState.Builder::previousY)
            .required("direction", DIRECTION, PlayerState::direction, PlayerState.Builder::direction)
            .required("moving", BOOLEAN, PlayerState::moving, PlayerState.Builder::moving)
            .required("digging", BOOLEAN, PlayerState::digging, PlayerState.Builder::digging)
            .required("pumping", BOOLEAN, PlayerState::pumping, PlayerState.Builder::pumping)
            .required("alive", BOOLEAN, PlayerState::alive, PlayerState.Builder::alive)
            .required("still", DOUBLE, PlayerState::still, PlayerState.Builder::still)
            .required("introStep", INT, PlayerState::introStep, PlayerState.Builder::introStep);

    static final Codec<EnemyState> ENEMY = ObjectCodec.of(EnemyState::builder, EnemyState.Builder::build)
            .required("id", STRING, EnemyState::id, EnemyState.Builder::id)
            .required("kind", STRING, EnemyState::kind, EnemyState.Builder::kind)
            .required("baseKind", STRING, EnemyState::baseKind, EnemyState.Builder::baseKind)
            .required("x", DOUBLE, EnemyState::x, EnemyState.Builder::x)
            .required("y", DOUBLE, EnemyState::y, EnemyState.Builder::y)
            .required("previousX", DOUBLE, EnemyState::previousX, EnemyState.Builder::previousX)
            .required("previousY", DOUBLE, EnemyState::previousY, EnemyState.Builder::previousY)
            .required("direction", DIRECTION, EnemyState::direction, EnemyState.Builder::direction)
            .required("phase", enumOf(EnemyPhase.values(), "a phase"), EnemyState::phase, EnemyState.Builder::phase)
            .required("inflate", INT, EnemyState::inflate, EnemyState.Builder::inflate)
            .required("timer", DOUBLE, EnemyState::timer, EnemyState.Builder::timer)
            .required("progress", DOUBLE, EnemyState::progress, EnemyState.Builder::progress)
            .required("fireIn", DOUBLE, EnemyState::fireIn, EnemyState.Builder::fireIn)
            .required("transformIn", DOUBLE, EnemyState::transformIn, EnemyState.Builder::transformIn)
            .required("sincePump", DOUBLE, EnemyState::sincePump, EnemyState.Builder::sincePump)
            .required("home", CELL, EnemyState::home, EnemyState.Builder::home)
            .required("letter", orBlank(STRING), EnemyState::letter, EnemyState.Builder::letter)
            .required("escapeLeg", INT, EnemyState::escapeLeg, EnemyState.Builder::escapeLeg)
            .required("pendingGhost", BOOLEAN, EnemyState::pendingGhost, EnemyState.Builder::pendingGhost);

    static final Codec<FlameState> FLAME = ObjectCodec.of(FlameState::builder, FlameState.Builder::build)
            .required("owner", STRING, FlameState::owner, FlameState.Builder::owner)
            .required("x", DOUBLE, FlameState::x, FlameState.Builder::x)
            .required("y", DOUBLE, FlameState::y, FlameState.Builder::y)
            .required("direction", DIRECTION, FlameState::direction, FlameState.Builder::direction)
            .required("length", DOUBLE, FlameState::length, FlameState.Builder::length)
            .required("timer", DOUBLE, FlameState::timer, FlameState.Builder::timer);

    static final Codec<HarpoonState> HARPOON = ObjectCodec.of(HarpoonState::builder, HarpoonState.Builder::build)
            .required(
                    "phase", enumOf(HarpoonPhase.values(), "a phase"), HarpoonState::phase, HarpoonState.Builder::phase)
            .required("direction", DIRECTION, HarpoonState::direction, HarpoonState.Builder::direction)
            .required("length", DOUBLE, HarpoonState::length, HarpoonState.Builder::length)
            .required("target", orBlank(STRING), HarpoonState::target, HarpoonState.Builder::target)
            .required("sincePump", DOUBLE, HarpoonState::sincePump, HarpoonState.Builder::sincePump)
            .required("held", DOUBLE, HarpoonState::held, HarpoonState.Builder::held);

    static final Codec<BallState> BALL = ObjectCodec.of(BallState::builder, BallState.Builder::build)
            .required("phase", enumOf(BallPhase.values(), "a phase"), BallState::phase, BallState.Builder::phase)
            .required("x", DOUBLE, BallState::x, BallState.Builder::x)
            .required("y", DOUBLE, BallState::y, BallState.Builder::y)
            .required("previousX", DOUBLE, BallState::previousX, BallState.Builder::previousX)
            .required("previousY", DOUBLE, BallState::previousY, BallState.Builder::previousY)
            .required("vx", DOUBLE, BallState::vx, BallState.Builder::vx)
            .required("vy", DOUBLE, BallState::vy, BallState.Builder::vy)
            .required("timer", DOUBLE, BallState::timer, BallState.Builder::timer)
            .required("progress", DOUBLE, BallState::progress, BallState.Builder::progress)
            .required("uses", INT, BallState::uses, BallState.Builder::uses);

    static final Codec<VegetableState> VEGETABLE = ObjectCodec.of(
                    VegetableState::builder, VegetableState.Builder::build)
            .required(
                    "phase",
                    enumOf(VegetablePhase.values(), "a phase"),
                    VegetableState::phase,
                    VegetableState.Builder::phase)
            .required("kind", STRING, VegetableState::kind, VegetableState.Builder::kind)
            .required("score", LONG, VegetableState::score, VegetableState.Builder::score)
            .required("timer", DOUBLE, VegetableState::timer, VegetableState.Builder::timer);

    static final Codec<NestState> NEST = ObjectCodec.of(NestState::builder, NestState.Builder::build)
            .required("at", CELL, NestState::at, NestState.Builder::at)
            .required("left", INT, NestState::left, NestState.Builder::left)
            .required("timer", DOUBLE, NestState::timer, NestState.Builder::timer)
            .required("food", enumOf(FoodPhase.values(), "a phase"), NestState::food, NestState.Builder::food);

    static final Codec<SummonsState> SUMMONS = ObjectCodec.of(SummonsState::builder, SummonsState.Builder::build)
            .required("alpha", orBlank(STRING), SummonsState::alpha, SummonsState.Builder::alpha)
            .required("others", listOf(STRING), SummonsState::others, SummonsState.Builder::others);

    static final Codec<QueuedMonster> QUEUED_MONSTER = ObjectCodec.of(
                    QueuedMonster::builder, QueuedMonster.Builder::build)
            .required("kind", STRING, QueuedMonster::kind, QueuedMonster.Builder::kind)
            .required("letter", orBlank(STRING), QueuedMonster::letter, QueuedMonster.Builder::letter)
            .required("role", enumOf(QueueRole.values(), "a role"), QueuedMonster::role, QueuedMonster.Builder::role)
            .required("at", CELL, QueuedMonster::at, QueuedMonster.Builder::at)
            .required("delay", DOUBLE, QueuedMonster::delay, QueuedMonster.Builder::delay);

    static final Codec<ExtraState> EXTRA = ObjectCodec.of(ExtraState::builder, ExtraState.Builder::build)
            .required("got", listOf(BOOLEAN), ExtraState::got, ExtraState.Builder::got)
            .required("current", INT, ExtraState::current, ExtraState.Builder::current)
            .required("timer", DOUBLE, ExtraState::timer, ExtraState.Builder::timer)
            .required("nextScore", LONG, ExtraState::nextScore, ExtraState.Builder::nextScore);

    static final Codec<StreakState> STREAK = ObjectCodec.of(StreakState::builder, StreakState.Builder::build)
            .required("count", INT, StreakState::count, StreakState.Builder::count)
            .required("group", orBlank(STRING), StreakState::group, StreakState.Builder::group)
            .required("since", DOUBLE, StreakState::since, StreakState.Builder::since);

    static final Codec<Popup> POPUP = ObjectCodec.of(Popup::builder, Popup.Builder::build)
            .required("id", LONG, Popup::id, Popup.Builder::id)
            .required("score", LONG, Popup::score, Popup.Builder::score)
            .required("x", DOUBLE, Popup::x, Popup.Builder::x)
            .required("y", DOUBLE, Popup::y, Popup.Builder::y)
            .required("timer", DOUBLE, Popup::timer, Popup.Builder::timer);

    public static final Codec<DigState> STATE = ObjectCodec.of(DigState::builder, DigState.Builder::build)
            .required("status", enumOf(DigStatus.values(), "a status"), DigState::status, DigState.Builder::status)
            .required("statusTime", DOUBLE, DigState::statusTime, DigState.Builder::statusTime)
            .required("statusProgress", DOUBLE, DigState::statusProgress, DigState.Builder::statusProgress)
            .required("round", INT, DigState::round, DigState.Builder::round)
            .required("roundIndex", INT, DigState::roundIndex, DigState.Builder::roundIndex)
            .required("score", LONG, DigState::score, DigState.Builder::score)
            .required("lives", INT, DigState::lives, DigState.Builder::lives)
            .required("nextLife", LONG, DigState::nextLife, DigState.Builder::nextLife)
            .required("player", PLAYER, DigState::player, DigState.Builder::player)
            .required("enemies", listOf(ENEMY), DigState::enemies, DigState.Builder::enemies)
            .required("flames", listOf(FLAME), DigState::flames, DigState.Builder::flames)
            .required("harpoon", orNull(HARPOON), DigState::harpoon, DigState.Builder::harpoon)
            .required("ball", orNull(BALL), DigState::ball, DigState.Builder::ball)
            .required("dropped", INT, DigState::dropped, DigState.Builder::dropped)
            .required("vegetable", VEGETABLE, DigState::vegetable, DigState.Builder::vegetable)
            .required("fast", BOOLEAN, DigState::fast, DigState.Builder::fast)
            .required("ghostMeter", DOUBLE, DigState::ghostMeter, DigState.Builder::ghostMeter)
            .required("nest", orNull(NEST), DigState::nest, DigState.Builder::nest)
            .required("frozen", BOOLEAN, DigState::frozen, DigState.Builder::frozen)
            .required("summons", orNull(SUMMONS), DigState::summons, DigState.Builder::summons)
            .required("queue", listOf(QUEUED_MONSTER), DigState::queue, DigState.Builder::queue)
            .required("extra", orNull(EXTRA), DigState::extra, DigState.Builder::extra)
            .required("streak", STREAK, DigState::streak, DigState.Builder::streak)
            .required("diamond", orBlank(STRING), DigState::diamond, DigState.Builder::diamond)
            .required(
                    "clearedBy",
                    orBlank(enumOf(ClearCondition.values(), "a way to win")),
                    DigState::clearedBy,
                    DigState.Builder::clearedBy)
            .required("popups", listOf(POPUP), DigState::popups, DigState.Builder::popups)
            .required("digCredit", DOUBLE, DigState::digCredit, DigState.Builder::digCredit)
            .required("serial", LONG, DigState::serial, DigState.Builder::serial)
            .required("roundTime", DOUBLE, DigState::roundTime, DigState.Builder::roundTime)
            .required(
                    "deathCause",
                    orBlank(enumOf(DeathCause.values(), "a cause")),
                    DigState::deathCause,
                    DigState.Builder::deathCause);

    static final Codec<LooseObject> LOOSE_OBJECT = ObjectCodec.of(LooseObject::builder, LooseObject.Builder::build)
            .required("id", STRING, LooseObject::id, LooseObject.Builder::id)
            .required("kind", STRING, LooseObject::kind, LooseObject.Builder::kind)
            .required("x", DOUBLE, LooseObject::x, LooseObject.Builder::x)
            .required("y", DOUBLE, LooseObject::y, LooseObject.Builder::y)
            .required("previousX", DOUBLE, LooseObject::previousX, LooseObject.Builder::previousX)
            .required("previousY", DOUBLE, LooseObject::previousY, LooseObject.Builder::previousY)
            .required("phase", enumOf(ObjectPhase.values(), "a phase"), LooseObject::phase, LooseObject.Builder::phase)
            .required("timer", DOUBLE, LooseObject::timer, LooseObject.Builder::timer)
            .required("progress", DOUBLE, LooseObject::progress, LooseObject.Builder::progress);

    static final Codec<Item> ITEM = ObjectCodec.of(Item::builder, Item.Builder::build)
            .required("id", STRING, Item::id, Item.Builder::id)
            .required("kind", STRING, Item::kind, Item.Builder::kind)
            .required("at", CELL, Item::at, Item.Builder::at)
            .required("group", orBlank(STRING), Item::group, Item.Builder::group);

    private StateCodecs() {}
}
