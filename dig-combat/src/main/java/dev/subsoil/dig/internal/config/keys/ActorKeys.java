package dev.subsoil.dig.internal.config.keys;

import static dev.subsoil.core.internal.schema.Containers.oneOrMore;
import static dev.subsoil.core.internal.schema.Shapes.CELL;
import static dev.subsoil.core.internal.schema.Shapes.DIRECTION;
import static dev.subsoil.core.internal.schema.Shapes.FLAG;
import static dev.subsoil.core.internal.schema.Shapes.number;
import static dev.subsoil.core.internal.schema.Shapes.whole;
import static dev.subsoil.dig.internal.config.keys.Bounds.FACTOR;
import static dev.subsoil.dig.internal.config.keys.Bounds.ITEM_KIND;
import static dev.subsoil.dig.internal.config.keys.Bounds.POINTS;
import static dev.subsoil.dig.internal.config.keys.Bounds.POSITIVE_FACTOR;
import static dev.subsoil.dig.internal.config.keys.Bounds.PROBABILITY;
import static dev.subsoil.dig.internal.config.keys.Bounds.SPEED;
import static dev.subsoil.dig.internal.config.keys.Bounds.SPEED_OR_STILL;
import static dev.subsoil.dig.internal.config.keys.Bounds.TIME;
import static dev.subsoil.dig.internal.config.keys.Bounds.table;

import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.schema.Keys;
import dev.subsoil.core.internal.schema.Struct;
import dev.subsoil.dig.config.DigObjectKind;
import dev.subsoil.dig.config.EnemyKindDef;
import dev.subsoil.dig.config.PlayerDef;
import dev.subsoil.dig.internal.field.Limits;

/** The keys of the player, of a kind of enemy and of a kind of loose object. */
final class ActorKeys {

    private ActorKeys() {}

    static final class Player extends Struct<PlayerDef> {
        Player() {
            super(PlayerDef.class);
        }

        @Override
        public PlayerDef blank() {
            return PlayerDef.builder().start(Cell.of(0, 0)).speed(1).build();
        }

        @Override
        public PlayerDef visit(Keys keys, PlayerDef player) {
            return player.withStart(keys.required("start", CELL, player.start()))
                    .withSpeed(keys.required("speed", SPEED, player.speed()))
                    .withDigFactor(keys.defaulted("digFactor", POSITIVE_FACTOR, player.digFactor()))
                    .withPushes(keys.defaulted("pushes", FLAG, player.pushes()))
                    .withDirection(keys.defaulted("direction", DIRECTION, player.direction()))
                    .withTurnWindow(keys.defaulted("turnWindow", number(0, 0.49), player.turnWindow()));
        }
    }

    static final class EnemyKind extends Struct<EnemyKindDef> {
        EnemyKind() {
            super(EnemyKindDef.class);
        }

        @Override
        public EnemyKindDef blank() {
            return EnemyKindDef.builder().speed(1).build();
        }

        @Override
        public EnemyKindDef visit(Keys keys, EnemyKindDef kind) {
            return kind.withSpeed(keys.required("speed", SPEED_OR_STILL, kind.speed()))
                    .withFastSpeed(keys.optional("fastSpeed", SPEED_OR_STILL, kind.fastSpeed()))
                    .withGhostSpeed(keys.optional("ghostSpeed", SPEED, kind.ghostSpeed()))
                    .withDigSpeed(keys.optional("digSpeed", SPEED, kind.digSpeed()))
                    .withGhosts(keys.defaulted("ghosts", FLAG, kind.ghosts()))
                    .withFire(keys.optional("fire", new FireKeys(), kind.fire()))
                    .withScore(keys.required("score", oneOrMore(POINTS, Limits.PER_ROUND), kind.score()))
                    .withHorizontalMultiplier(
                            keys.defaulted("horizontalMultiplier", FACTOR, kind.horizontalMultiplier()))
                    .withEatsObjects(keys.defaulted("eatsObjects", FLAG, kind.eatsObjects()))
                    .withPushes(keys.defaulted("pushes", FLAG, kind.pushes()))
                    .withTransform(keys.optional("transform", new TransformKeys(), kind.transform()))
                    .withDigs(keys.defaulted("digs", FLAG, kind.digs()))
                    .withEatsItems(keys.defaulted("eatsItems", FLAG, kind.eatsItems()))
                    .withSpeedPerRound(keys.defaulted("speedPerRound", FACTOR, kind.speedPerRound()))
                    .withMaxSpeedScale(
                            keys.defaulted("maxSpeedScale", number(1, Bounds.LARGEST_FACTOR), kind.maxSpeedScale()))
                    .withFreezable(keys.defaulted("freezable", FLAG, kind.freezable()))
                    .withHitPoints(keys.whenUsed("hitPoints", whole(1, Limits.HIT_POINTS), kind.hitPoints()))
                    .withChase(keys.optional("chase", PROBABILITY, kind.chase()));
        }
    }

    static final class ObjectKind extends Struct<DigObjectKind> {
        ObjectKind() {
            super(DigObjectKind.class);
        }

        @Override
        public DigObjectKind blank() {
            return DigObjectKind.builder()
                    .wobbleSeconds(1)
                    .fallSpeed(1)
                    .breakAfter(1)
                    .breakSeconds(1)
                    .build();
        }

        @Override
        public DigObjectKind visit(Keys keys, DigObjectKind kind) {
            return kind.withWobbleSeconds(keys.required("wobbleSeconds", TIME, kind.wobbleSeconds()))
                    .withFallSpeed(keys.required("fallSpeed", SPEED, kind.fallSpeed()))
                    .withBreakAfter(keys.required("breakAfter", whole(0, Integer.MAX_VALUE), kind.breakAfter()))
                    .withBreakSeconds(keys.required("breakSeconds", TIME, kind.breakSeconds()))
                    .withPushable(keys.defaulted("pushable", FLAG, kind.pushable()))
                    .withPushesThroughEarth(keys.whenUsed("pushesThroughEarth", FLAG, kind.pushesThroughEarth()))
                    .withRolls(keys.whenUsed("rolls", FLAG, kind.rolls()))
                    .withItem(keys.optional("item", ITEM_KIND, kind.item()))
                    .withCrushScores(keys.required("crushScores", table(POINTS), kind.crushScores()));
        }
    }
}
