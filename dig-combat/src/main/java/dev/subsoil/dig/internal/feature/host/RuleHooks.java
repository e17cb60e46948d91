package dev.subsoil.dig.internal.feature.host;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.field.Item;
import dev.subsoil.dig.rule.Decision;
import dev.subsoil.dig.rule.Hit;
import dev.subsoil.dig.rule.RuleEnemy;
import dev.subsoil.dig.rule.RuleGame;
import dev.subsoil.dig.rule.SavedRule;
import dev.subsoil.dig.state.DeathCause;
import dev.subsoil.dig.state.DigStatus;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/** What one call of a rule's {@code install} registered. A round with settings of its own has its own. */
final class RuleHooks {
    /** How the bodies of one kind meet things. The radius is in units. */
    record Contact(int radius, BiConsumer<RuleGame, Hit> hook) {}

    final List<Consumer<RuleGame>> onRoundStart = new ArrayList<>();
    final List<Consumer<RuleGame>> onLifeStart = new ArrayList<>();
    final List<Consumer<RuleGame>> beforeMoves = new ArrayList<>();
    final List<Consumer<RuleGame>> afterMoves = new ArrayList<>();
    final List<BiConsumer<RuleGame, DigEvent>> onEvent = new ArrayList<>();
    final List<BiConsumer<RuleGame, SavedRule>> onUpgrade = new ArrayList<>();
    final Map<String, ObjLongConsumer<RuleGame>> commands = new TreeMap<>();
    final Map<String, Contact> contacts = new HashMap<>();
    final List<BiFunction<RuleGame, DeathCause, Decision>> beforeDeath = new ArrayList<>();
    final List<BiFunction<RuleGame, RuleEnemy, Decision>> beforeHit = new ArrayList<>();
    final List<BiFunction<RuleGame, Item, Decision>> beforeTake = new ArrayList<>();
    final List<BiFunction<RuleGame, Session.Move, Decision>> beforePush = new ArrayList<>();
    final List<BiFunction<RuleGame, Session.Move, Decision>> beforeDig = new ArrayList<>();
    final List<BiFunction<RuleGame, ClearCondition, Decision>> beforeClear = new ArrayList<>();
    final List<BiFunction<RuleGame, DigStatus, Decision>> beforeNextRound = new ArrayList<>();
    final Map<String, BiFunction<RuleGame, RuleEnemy, @Nullable Direction>> steering = new HashMap<>();
}
