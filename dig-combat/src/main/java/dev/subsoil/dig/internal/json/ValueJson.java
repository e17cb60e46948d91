package dev.subsoil.dig.internal.json;

import com.fasterxml.jackson.databind.BeanProperty;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.deser.ContextualDeserializer;
import dev.subsoil.core.internal.json.Codec;
import dev.subsoil.core.internal.json.CodecDeserializer;
import dev.subsoil.core.internal.json.CodecSerializer;
import dev.subsoil.core.internal.json.Place;
import dev.subsoil.dig.config.CherryDef;
import dev.subsoil.dig.config.DiamondDef;
import dev.subsoil.dig.config.Difficulty;
import dev.subsoil.dig.config.DigAI;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigObjectKind;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.DigScoreDef;
import dev.subsoil.dig.config.DigTimings;
import dev.subsoil.dig.config.EnemyKindDef;
import dev.subsoil.dig.config.EnemySpawn;
import dev.subsoil.dig.config.EscapeDef;
import dev.subsoil.dig.config.ExtraDef;
import dev.subsoil.dig.config.ExtraLivesDef;
import dev.subsoil.dig.config.FieldDef;
import dev.subsoil.dig.config.FireDef;
import dev.subsoil.dig.config.ItemSpawn;
import dev.subsoil.dig.config.NestDef;
import dev.subsoil.dig.config.NestSpawn;
import dev.subsoil.dig.config.ObjectSpawn;
import dev.subsoil.dig.config.PlayerDef;
import dev.subsoil.dig.config.Range;
import dev.subsoil.dig.config.SpeedUpDef;
import dev.subsoil.dig.config.SummonDef;
import dev.subsoil.dig.config.TransformDef;
import dev.subsoil.dig.config.TunnelSpec;
import dev.subsoil.dig.config.VegetableDef;
import dev.subsoil.dig.config.VegetableEntry;
import dev.subsoil.dig.config.WeaponDef;
import dev.subsoil.dig.field.Item;
import dev.subsoil.dig.field.LooseObject;
import dev.subsoil.dig.state.BallState;
import dev.subsoil.dig.state.DigState;
import dev.subsoil.dig.state.EnemyState;
import dev.subsoil.dig.state.ExtraState;
import dev.subsoil.dig.state.FlameState;
import dev.subsoil.dig.state.HarpoonState;
import dev.subsoil.dig.state.NestState;
import dev.subsoil.dig.state.PlayerState;
import dev.subsoil.dig.state.Popup;
import dev.subsoil.dig.state.QueuedMonster;
import dev.subsoil.dig.state.StreakState;
import dev.subsoil.dig.state.SummonsState;
import dev.subsoil.dig.state.VegetableState;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the codec of any part of a config or a state, for a host's own {@code ObjectMapper}. */
public final class ValueJson {
    private static final List<Entry<?>> ENTRIES = List.of(
            new Entry<>(DigCombatConfig.class, ConfigFile.CODEC),
            new Entry<>(Range.class, ActorCodecs.RANGE),
            new Entry<>(PlayerDef.class, ActorCodecs.PLAYER),
            new Entry<>(FireDef.class, ActorCodecs.FIRE),
            new Entry<>(TransformDef.class, ActorCodecs.TRANSFORM),
            new Entry<>(EnemyKindDef.class, ActorCodecs.ENEMY_KIND),
            new Entry<>(DigObjectKind.class, ActorCodecs.OBJECT_KIND),
            new Entry<>(DigAI.class, ActorCodecs.AI),
            new Entry<>(WeaponDef.class, ActorCodecs.WEAPON),
            new Entry<>(Difficulty.class, ActorCodecs.DIFFICULTY),
            new Entry<>(VegetableEntry.class, FeatureCodecs.VEGETABLE_ENTRY),
            new Entry<>(VegetableDef.class, FeatureCodecs.VEGETABLE),
            new Entry<>(SummonDef.class, FeatureCodecs.SUMMON),
            new Entry<>(NestDef.class, FeatureCodecs.NEST),
            new Entry<>(CherryDef.class, FeatureCodecs.CHERRY),
            new Entry<>(ExtraDef.class, FeatureCodecs.EXTRA),
            new Entry<>(EscapeDef.class, FeatureCodecs.ESCAPE),
            new Entry<>(SpeedUpDef.class, FeatureCodecs.SPEED_UP),
            new Entry<>(DiamondDef.class, FeatureCodecs.DIAMOND),
            new Entry<>(DigScoreDef.class, FeatureCodecs.DIG_SCORE),
            new Entry<>(ExtraLivesDef.class, FeatureCodecs.EXTRA_LIVES),
            new Entry<>(DigTimings.class, FeatureCodecs.TIMINGS),
            new Entry<>(FieldDef.class, RoundCodecs.FIELD),
            new Entry<>(TunnelSpec.class, RoundCodecs.TUNNEL_SPEC),
            new Entry<>(EnemySpawn.class, RoundCodecs.ENEMY_SPAWN),
            new Entry<>(ObjectSpawn.class, RoundCodecs.OBJECT_SPAWN),
            new Entry<>(ItemSpawn.class, RoundCodecs.ITEM_SPAWN),
            new Entry<>(NestSpawn.class, RoundCodecs.NEST_SPAWN),
            new Entry<>(DigRound.class, RoundCodecs.ROUND),
            new Entry<>(PlayerState.class, StateCodecs.PLAYER),
            new Entry<>(EnemyState.class, StateCodecs.ENEMY),
            new Entry<>(FlameState.class, StateCodecs.FLAME),
            new Entry<>(HarpoonState.class, StateCodecs.HARPOON),
            new Entry<>(BallState.class, StateCodecs.BALL),
            new Entry<>(VegetableState.class, StateCodecs.VEGETABLE),
            new Entry<>(NestState.class, StateCodecs.NEST),
            new Entry<>(SummonsState.class, StateCodecs.SUMMONS),
            new Entry<>(QueuedMonster.class, StateCodecs.QUEUED_MONSTER),
            new Entry<>(ExtraState.class, StateCodecs.EXTRA),
            new Entry<>(StreakState.class, StateCodecs.STREAK),
            new Entry<>(Popup.class, StateCodecs.POPUP),
            new Entry<>(DigState.class, StateCodecs.STATE),
            new Entry<>(LooseObject.class, StateCodecs.LOOSE_OBJECT),
            new Entry<>(Item.class, StateCodecs.ITEM));

    private ValueJson() {}

    private record Entry<T>(Class<T> type, Codec<T> codec) {
        JsonNode write(Object value) {
            return codec.write(type.cast(value));
        }
    }

    private static Entry<?> entryFor(Class<?> type) {
        return ENTRIES.stream()
                .filter(entry -> entry.type().isAssignableFrom(type))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(type.getName() + " has no JSON form"));
    }

    private static Codec<Object> codecFor(Class<?> type) {
        return Codec.of(
                (node, at) -> read(type, node, at),
                value -> entryFor(value.getClass()).write(value));
    }

    /** One codec reads every weapon, or every difficulty, and the host may have asked for just one sort. */
    private static Object read(Class<?> type, JsonNode node, Place at) {
        Object value = entryFor(type).codec().read(node, at);
        if (!type.isInstance(value)) {
            at.expected("a " + type.getSimpleName(), node);
        }
        return value;
    }

    /** Writes whichever type it meets. */
    public static final class Writer extends CodecSerializer<Object> {
        public Writer() {
            super(codecFor(Object.class));
        }
    }

    /** Reads the type that the host's field declares. */
    public static final class Reader extends CodecDeserializer<Object> implements ContextualDeserializer {
        public Reader() {
            this(Object.class);
        }

        private Reader(Class<?> type) {
            super(codecFor(type));
        }

        @Override
        public Reader createContextual(DeserializationContext context, @Nullable BeanProperty property) {
            return new Reader(context.getContextualType().getRawClass());
        }
    }
}
