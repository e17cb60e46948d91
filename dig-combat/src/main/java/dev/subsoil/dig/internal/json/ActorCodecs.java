package dev.subsoil.dig.internal.json;

import static dev.subsoil.core.internal.json.Codecs.BOOLEAN;
import static dev.subsoil.core.internal.json.Codecs.CELL;
import static dev.subsoil.core.internal.json.Codecs.DIRECTION;
import static dev.subsoil.core.internal.json.Codecs.DOUBLE;
import static dev.subsoil.core.internal.json.Codecs.INT;
import static dev.subsoil.core.internal.json.Codecs.LONG;
import static dev.subsoil.core.internal.json.Codecs.STRING;
import static dev.subsoil.core.internal.json.Codecs.listOf;

import dev.subsoil.core.internal.json.Codec;
import dev.subsoil.core.internal.json.ObjectCodec;
import dev.subsoil.dig.config.BallDef;
import dev.subsoil.dig.config.Difficulty;
import dev.subsoil.dig.config.DifficultyScale;
import dev.subsoil.dig.config.DigAI;
import dev.subsoil.dig.config.DigObjectKind;
import dev.subsoil.dig.config.EnemyKindDef;
import dev.subsoil.dig.config.FireDef;
import dev.subsoil.dig.config.HarpoonDef;
import dev.subsoil.dig.config.PlayerDef;
import dev.subsoil.dig.config.Range;
import dev.subsoil.dig.config.TransformDef;
import dev.subsoil.dig.config.WeaponDef;

/** The JSON of the player, the enemies, the objects and the weapons. */
final class ActorCodecs {
    static final Codec<Range> RANGE = UnionCodecs.range();

    static final Codec<PlayerDef> PLAYER = ObjectCodec.of(PlayerDef::builder, PlayerDef.Builder::build)
            .required("start", CELL, PlayerDef::start, PlayerDef.Builder::start)
            .doc("Where the player begins, unless a round says otherwise.")
            .required("speed", DOUBLE, PlayerDef::speed, PlayerDef.Builder::speed)
            .doc("Cells a second along a tunnel.")
            .defaulted("digFactor", DOUBLE, PlayerDef::digFactor, PlayerDef.Builder::digFactor)
            .doc("What the speed is multiplied by in fresh earth. The default is 1.")
            .defaulted("pushes", BOOLEAN, PlayerDef::pushes, PlayerDef.Builder::pushes)
            .doc("Whether the player can shove pushable objects. The default is false.")
            .defaulted("direction", DIRECTION, PlayerDef::direction, PlayerDef.Builder::direction)
            .doc("The way the player faces at the start. The default is right.")
            .defaulted("turnWindow", DOUBLE, PlayerDef::turnWindow, PlayerDef.Builder::turnWindow)
            .doc("How far from a cell's centre, 0 to 0.49 cells, a turn is still made straight away, from"
                    + " that centre. The default is 0.");

    static final Codec<FireDef> FIRE = ObjectCodec.of(FireDef::builder, FireDef.Builder::build)
            .required("range", DOUBLE, FireDef::range, FireDef.Builder::range)
            .doc("Cells from the enemy's centre to the tip of the flame.")
            .required("windup", DOUBLE, FireDef::windup, FireDef.Builder::windup)
            .doc("Seconds of warning.")
            .required("seconds", DOUBLE, FireDef::seconds, FireDef.Builder::seconds)
            .doc("Seconds that the flame burns. It takes a third of them to reach its range.")
            .required("interval", RANGE, FireDef::interval, FireDef.Builder::interval)
            .doc("The least and the most seconds between attacks, before the difficulty's fireRate divides them.")
            .defaulted("horizontalOnly", BOOLEAN, FireDef::horizontalOnly, FireDef.Builder::horizontalOnly)
            .doc("Whether the attack waits until the enemy faces left or right. The default is true.");

    static final Codec<TransformDef> TRANSFORM = ObjectCodec.of(TransformDef::builder, TransformDef.Builder::build)
            .required("into", STRING, TransformDef::into, TransformDef.Builder::into)
            .doc("A key of the config's enemies.")
            .required("every", RANGE, TransformDef::every, TransformDef.Builder::every)
            .doc("The least and the most seconds in its own form, before the difficulty's transformRate"
                    + " divides them.")
            .required("seconds", DOUBLE, TransformDef::seconds, TransformDef.Builder::seconds)
            .doc("Seconds in the other form.");

    static final Codec<EnemyKindDef> ENEMY_KIND = ObjectCodec.of(EnemyKindDef::builder, EnemyKindDef.Builder::build)
            .required("speed", DOUBLE, EnemyKindDef::speed, EnemyKindDef.Builder::speed)
            .doc("Cells a second along a tunnel. At 0 it stands still.")
            .optional("fastSpeed", DOUBLE, EnemyKindDef::fastSpeed, EnemyKindDef.Builder::fastSpeed)
            .doc("Cells a second after the speed-up. Without it, 1.25 times speed.")
            .optional("ghostSpeed", DOUBLE, EnemyKindDef::ghostSpeed, EnemyKindDef.Builder::ghostSpeed)
            .doc("Cells a second as a ghost. Without it, 0.4 times speed.")
            .optional("digSpeed", DOUBLE, EnemyKindDef::digSpeed, EnemyKindDef.Builder::digSpeed)
            .doc("Cells a second while cutting earth. Without it, 0.7 times speed.")
            .defaulted("ghosts", BOOLEAN, EnemyKindDef::ghosts, EnemyKindDef.Builder::ghosts)
            .doc("Whether it passes through earth when no tunnel leads to the player. The default is true.")
            .optional("fire", FIRE, EnemyKindDef::fire, EnemyKindDef.Builder::fire)
            .doc("Its ranged attack.")
            .required("score", UnionCodecs.oneOrMore(LONG), EnemyKindDef::score, EnemyKindDef.Builder::score)
            .doc("Points for killing it with the weapon, by stratum from the top. The last entry serves for"
                    + " deeper ones.")
            .defaulted(
                    "horizontalMultiplier",
                    DOUBLE,
                    EnemyKindDef::horizontalMultiplier,
                    EnemyKindDef.Builder::horizontalMultiplier)
            .doc("What those points are multiplied by when the harpoon came from the side. The default is 1.")
            .defaulted("eatsObjects", BOOLEAN, EnemyKindDef::eatsObjects, EnemyKindDef.Builder::eatsObjects)
            .doc("Whether it swallows a loose object in its way. The default is false.")
            .defaulted("pushes", BOOLEAN, EnemyKindDef::pushes, EnemyKindDef.Builder::pushes)
            .doc("Whether it shoves a pushable object in its way. The default is false.")
            .optional("transform", TRANSFORM, EnemyKindDef::transform, EnemyKindDef.Builder::transform)
            .doc("Its other form.")
            .defaulted("digs", BOOLEAN, EnemyKindDef::digs, EnemyKindDef.Builder::digs)
            .doc("Whether it cuts its own tunnel to the player. The default is false.")
            .defaulted("eatsItems", BOOLEAN, EnemyKindDef::eatsItems, EnemyKindDef.Builder::eatsItems)
            .doc("Whether it swallows the round's items as it passes. The default is false.")
            .defaulted("speedPerRound", DOUBLE, EnemyKindDef::speedPerRound, EnemyKindDef.Builder::speedPerRound)
            .doc("How much faster it gets with each round, as a fraction of its speeds in round 1. The default is 0.")
            .defaulted("maxSpeedScale", DOUBLE, EnemyKindDef::maxSpeedScale, EnemyKindDef.Builder::maxSpeedScale)
            .doc("The multiple of its first speeds at which that growth stops. The default is 1.5.")
            .defaulted("freezable", BOOLEAN, EnemyKindDef::freezable, EnemyKindDef.Builder::freezable)
            .doc("Whether it stops while the nest's food is at work. The default is false.");

    static final Codec<DigObjectKind> OBJECT_KIND = ObjectCodec.of(DigObjectKind::builder, DigObjectKind.Builder::build)
            .required("wobbleSeconds", DOUBLE, DigObjectKind::wobbleSeconds, DigObjectKind.Builder::wobbleSeconds)
            .doc("Seconds from losing its support to falling.")
            .required("fallSpeed", DOUBLE, DigObjectKind::fallSpeed, DigObjectKind.Builder::fallSpeed)
            .doc("Cells a second while it falls.")
            .required("breakAfter", INT, DigObjectKind::breakAfter, DigObjectKind.Builder::breakAfter)
            .doc("The shortest fall, in cells, that breaks it.")
            .required("breakSeconds", DOUBLE, DigObjectKind::breakSeconds, DigObjectKind.Builder::breakSeconds)
            .doc("Seconds that its pieces block the cell.")
            .defaulted("pushable", BOOLEAN, DigObjectKind::pushable, DigObjectKind.Builder::pushable)
            .doc("Whether it can be shoved sideways. The default is false.")
            .required("crushScores", listOf(LONG), DigObjectKind::crushScores, DigObjectKind.Builder::crushScores)
            .doc("Points for one fall, by how many enemies it caught. The last entry serves for more.");

    static final Codec<HarpoonDef> HARPOON = ObjectCodec.of(HarpoonDef::builder, HarpoonDef.Builder::build)
            .required("range", DOUBLE, HarpoonDef::range, HarpoonDef.Builder::range)
            .doc("Cells that it can fly.")
            .required("speed", DOUBLE, HarpoonDef::speed, HarpoonDef.Builder::speed)
            .doc("Cells a second that it flies.")
            .required("pumps", INT, HarpoonDef::pumps, HarpoonDef.Builder::pumps)
            .doc("The stage at which an enemy dies. The hit is stage 1.")
            .required("pumpInterval", DOUBLE, HarpoonDef::pumpInterval, HarpoonDef.Builder::pumpInterval)
            .doc("Seconds after a stage during which a press is ignored.")
            .required("holdInterval", DOUBLE, HarpoonDef::holdInterval, HarpoonDef.Builder::holdInterval)
            .doc("Seconds between stages while fire is held.")
            .required("deflateSeconds", DOUBLE, HarpoonDef::deflateSeconds, HarpoonDef.Builder::deflateSeconds)
            .doc("Seconds after which a neglected enemy loses a stage.")
            .required("releaseSeconds", DOUBLE, HarpoonDef::releaseSeconds, HarpoonDef.Builder::releaseSeconds)
            .doc("Seconds after the last stage at which the hook comes loose.")
            .required("recoverSeconds", DOUBLE, HarpoonDef::recoverSeconds, HarpoonDef.Builder::recoverSeconds)
            .doc("Seconds that an enemy is stunned after losing its last stage.")
            .required("popSeconds", DOUBLE, HarpoonDef::popSeconds, HarpoonDef.Builder::popSeconds)
            .doc("Seconds that a dead enemy stays in the state.");

    static final Codec<BallDef> BALL = ObjectCodec.of(BallDef::builder, BallDef.Builder::build)
            .required("speed", DOUBLE, BallDef::speed, BallDef.Builder::speed)
            .doc("Cells a second along its path.")
            .required("recharge", listOf(DOUBLE), BallDef::recharge, BallDef.Builder::recharge)
            .doc("Seconds without the ball after a round's first kill, its second and so on. The last entry"
                    + " serves for later ones.")
            .required("hitRadius", DOUBLE, BallDef::hitRadius, BallDef.Builder::hitRadius)
            .doc("Cells from an enemy's centre within which it kills.")
            .required("catchRadius", DOUBLE, BallDef::catchRadius, BallDef.Builder::catchRadius)
            .doc("Cells from the player's centre within which it is caught.")
            .optional("score", LONG, BallDef::score, BallDef.Builder::score)
            .doc("Points for any kill, in place of the enemy's own.");

    static final Codec<DigAI> AI = ObjectCodec.of(DigAI::builder, DigAI.Builder::build)
            .required("chase", DOUBLE, DigAI::chase, DigAI.Builder::chase)
            .doc("The probability, 0 to 1, that a walker at a cell's centre follows the shortest tunnel to"
                    + " the player.")
            .required("ghostMeter", DOUBLE, DigAI::ghostMeter, DigAI.Builder::ghostMeter)
            .doc("The level at which the meter that all enemies share lets one that is cut off become a"
                    + " ghost, and empties.")
            .required("ghostBase", DOUBLE, DigAI::ghostBase, DigAI.Builder::ghostBase)
            .doc("What the meter gains a second in round 1.")
            .required("ghostPerRound", DOUBLE, DigAI::ghostPerRound, DigAI.Builder::ghostPerRound)
            .doc("What that rate gains with each later round.")
            .required("restBonus", DOUBLE, DigAI::restBonus, DigAI.Builder::restBonus)
            .doc("What that rate gains while the player is not moving.")
            .required("ghostMinSeconds", DOUBLE, DigAI::ghostMinSeconds, DigAI.Builder::ghostMinSeconds)
            .doc("Seconds before a ghost may land.")
            .required("ghostMaxSeconds", DOUBLE, DigAI::ghostMaxSeconds, DigAI.Builder::ghostMaxSeconds)
            .doc("Seconds after which a ghost lands even in a tunnel that does not lead to the player.")
            .required("ghostDelay", DOUBLE, DigAI::ghostDelay, DigAI.Builder::ghostDelay)
            .doc("Seconds of play in a round before its first ghost.")
            .defaulted("ghostKeepAway", DOUBLE, DigAI::ghostKeepAway, DigAI.Builder::ghostKeepAway)
            .doc("Cells around the player in which no ghost lands. The default is 1.5.");

    static final Codec<DifficultyScale> DIFFICULTY_SCALE = ObjectCodec.of(
                    DifficultyScale::builder, DifficultyScale.Builder::build)
            .defaulted("enemySpeed", DOUBLE, DifficultyScale::enemySpeed, DifficultyScale.Builder::enemySpeed)
            .doc("Multiplies all speeds of enemies. The default is 1.")
            .defaulted("ghostRate", DOUBLE, DifficultyScale::ghostRate, DifficultyScale.Builder::ghostRate)
            .doc("Multiplies what the ghost meter gains. The default is 1.")
            .defaulted("fireRate", DOUBLE, DifficultyScale::fireRate, DifficultyScale.Builder::fireRate)
            .doc("Divides the time between ranged attacks. At 0 there are none. The default is 1.")
            .defaulted("maxEnemies", INT, DifficultyScale::maxEnemies, DifficultyScale.Builder::maxEnemies)
            .doc("How many of a round's listed enemies take part, or 0 for all. The default is 0.")
            .defaulted("transformRate", DOUBLE, DifficultyScale::transformRate, DifficultyScale.Builder::transformRate)
            .doc("Divides the time until an enemy changes form. At 0 none does. The default is 1.")
            .defaulted("spawnInterval", DOUBLE, DifficultyScale::spawnInterval, DifficultyScale.Builder::spawnInterval)
            .doc("Multiplies the time between monsters from a nest. The default is 1.")
            .defaulted("maxGhosts", INT, DifficultyScale::maxGhosts, DifficultyScale.Builder::maxGhosts)
            .doc("How many enemies may hunt as ghosts together, or 0 for any number. The default is 0.")
            .defaulted("aggression", DOUBLE, DifficultyScale::aggression, DifficultyScale.Builder::aggression)
            .doc("Multiplies the probability of a chase. The default is 1.");

    static final Codec<WeaponDef> WEAPON = UnionCodecs.weapon(HARPOON, BALL);

    static final Codec<Difficulty> DIFFICULTY = UnionCodecs.difficulty(DIFFICULTY_SCALE);

    private ActorCodecs() {}
}
