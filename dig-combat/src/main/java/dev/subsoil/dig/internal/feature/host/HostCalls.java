package dev.subsoil.dig.internal.feature.host;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.field.Item;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.rule.Decision;
import dev.subsoil.dig.rule.RuleEnemy;
import dev.subsoil.dig.rule.RuleException;
import dev.subsoil.dig.rule.RuleGame;
import dev.subsoil.dig.rule.SavedRule;
import dev.subsoil.dig.state.DeathCause;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Calls the hooks of a host's rules. A hook that throws counts as one that returned, so that no step is left half
 * played; the game reports the failure when the step is over.
 */
public final class HostCalls {
    /** Far more than a step of the largest game brings, so only rules that answer their own events reach it. */
    private static final int MOST_EVENTS_A_STEP = 200_000;

    private final HostRules host;
    private final InstalledRule[] rules;

    HostCalls(HostRules host, List<InstalledRule> rules) {
        this.host = host;
        this.rules = rules.toArray(new InstalledRule[0]);
    }

    public void roundStarted(World world) {
        for (InstalledRule rule : rules) {
            run(world, null, rule, rule.hooksIn(world).onRoundStart);
        }
    }

    public void lifeStarted(World world, Player player) {
        for (InstalledRule rule : rules) {
            run(world, player, rule, rule.hooksIn(world).onLifeStart);
        }
    }

    public void beforeMoves(World world) {
        for (InstalledRule rule : rules) {
            run(world, null, rule, rule.hooksIn(world).beforeMoves);
        }
    }

    public void flyBodies(World world) {
        for (InstalledRule rule : rules) {
            if (rule.bodies != null) {
                session(world).flight.flyAll(rule, rule.bodies.in(world));
            }
        }
    }

    public void afterMoves(World world) {
        for (InstalledRule rule : rules) {
            run(world, null, rule, rule.hooksIn(world).afterMoves);
        }
    }

    void upgraded(World world, InstalledRule rule, SavedRule saved) {
        for (BiConsumer<RuleGame, SavedRule> hook : rule.hooksIn(world).onUpgrade) {
            run(world, null, rule, List.of(game -> hook.accept(game, saved)));
        }
    }

    public void obey(World world, Player player, String command, long value) {
        for (InstalledRule rule : rules) {
            ObjLongConsumer<RuleGame> hook = rule.hooksIn(world).commands.get(command);
            try {
                if (hook != null) {
                    hook.accept(session(world).enter(rule, false, player), value);
                }
            } catch (RuntimeException e) {
                session(world).noteFailure(rule, e);
            }
        }
    }

    /** Tells the rules of all that has happened, and of what they cause in turn. Returns whether there was anything. */
    public boolean hearEvents(World world) {
        boolean any = false;
        for (DigEvent event; rules.length > 0 && (event = world.events.nextUnheard()) != null; any = true) {
            for (InstalledRule rule : rules) {
                hear(session(world), rule, event);
            }
            session(world).heard++;
        }
        return any;
    }

    private static void hear(Session session, InstalledRule rule, DigEvent event) {
        List<BiConsumer<RuleGame, DigEvent>> hooks = rule.hooksIn(session.world).onEvent;
        for (int i = 0; i < hooks.size(); i++) {
            try {
                if (session.heard >= MOST_EVENTS_A_STEP) {
                    session.noteFailure(
                            rule,
                            new IllegalStateException("the step has had " + MOST_EVENTS_A_STEP
                                    + " events; does a hook answer each event with another?"));
                    return;
                }
                Player concerned = event.seat() == DigEvent.NO_SEAT ? null : session.world.players[event.seat()];
                hooks.get(i).accept(session.enter(rule, false, concerned), event);
            } catch (RuntimeException e) {
                session.noteFailure(rule, e);
            }
        }
    }

    public boolean mayDie(World world, Player player, DeathCause cause) {
        return allow(world, player, hooks -> hooks.beforeDeath, cause);
    }

    public boolean mayHit(World world, Player player, Enemy enemy) {
        return rules.length == 0
                || allow(world, player, hooks -> hooks.beforeHit, session(world).enemy(enemy.index));
    }

    /** A rule is not asked about its own hit, so it can make an enemy proof against all but its own shots. */
    boolean othersAllowHit(Session session, Player player, RuleEnemy enemy) {
        InstalledRule hitter = session.interrupt();
        boolean allowed = true;
        for (int i = 0; allowed && i < rules.length; i++) {
            allowed = rules[i] == hitter
                    || allows(session.world, player, rules[i], rules[i].hooksIn(session.world).beforeHit, enemy);
        }
        session.resume(hitter);
        return allowed;
    }

    public boolean mayDig(World world, Player player, int cell) {
        return rules.length == 0
                || allow(world, player, hooks -> hooks.beforeDig, session(world).move(player, cell));
    }

    public boolean mayPush(World world, Player player, int cell) {
        return rules.length == 0
                || allow(
                        world, player, hooks -> hooks.beforePush, session(world).move(player, cell));
    }

    public boolean mayTake(World world, Player player, Item item) {
        return allow(world, player, hooks -> hooks.beforeTake, item);
    }

    public boolean mayClear(World world, ClearCondition by) {
        boolean askedAlready = by == ClearCondition.EXIT && world.setup.edition.keepsRefusedExits();
        return askedAlready || allow(world, null, hooks -> hooks.beforeClear, by);
    }

    public boolean mayExit(World world, Player player) {
        return !world.setup.edition.keepsRefusedExits()
                || allow(world, player, hooks -> hooks.beforeClear, ClearCondition.EXIT);
    }

    public boolean canRefuseAWin() {
        return Arrays.stream(rules)
                .flatMap(rule -> rule.allHooks().stream())
                .anyMatch(hooks -> !hooks.beforeClear.isEmpty());
    }

    public boolean mayLeaveRound(World world) {
        return allow(world, null, hooks -> hooks.beforeNextRound, world.status);
    }

    /** Returns the way that the first rule with a wish wants an enemy to go. */
    public @Nullable Direction steer(World world, Enemy enemy) {
        for (InstalledRule rule : rules) {
            BiFunction<RuleGame, RuleEnemy, @Nullable Direction> question =
                    rule.hooksIn(world).steering.get(enemy.kind.name);
            try {
                Direction way = question == null
                        ? null
                        : question.apply(
                                session(world).enter(rule, true, world.nearestPlayer(enemy.x, enemy.y)),
                                session(world).enemy(enemy.index));
                if (way != null) {
                    return way;
                }
            } catch (RuntimeException e) {
                session(world).noteFailure(rule, e);
            }
        }
        return null;
    }

    /** Returns the first failure of the step that has just been played. */
    public @Nullable RuleException endStep(World world) {
        return rules.length == 0 ? null : session(world).endStep();
    }

    private void run(World world, @Nullable Player player, InstalledRule rule, List<Consumer<RuleGame>> hooks) {
        for (int i = 0; i < hooks.size(); i++) {
            try {
                hooks.get(i).accept(session(world).enter(rule, false, player));
            } catch (RuntimeException e) {
                session(world).noteFailure(rule, e);
            }
        }
    }

    private <T> boolean allow(
            World world,
            @Nullable Player player,
            Function<RuleHooks, List<BiFunction<RuleGame, T, Decision>>> questionsOf,
            T subject) {
        for (InstalledRule rule : rules) {
            if (!allows(world, player, rule, questionsOf.apply(rule.hooksIn(world)), subject)) {
                return false;
            }
        }
        return true;
    }

    private <T> boolean allows(
            World world,
            @Nullable Player player,
            InstalledRule rule,
            List<BiFunction<RuleGame, T, Decision>> questions,
            T subject) {
        for (int i = 0; i < questions.size(); i++) {
            try {
                Decision decision = questions.get(i).apply(session(world).enter(rule, true, player), subject);
                if (Objects.requireNonNull(decision, "the decision is null") == Decision.PREVENT) {
                    return false;
                }
            } catch (RuntimeException e) {
                session(world).noteFailure(rule, e);
            }
        }
        return true;
    }

    private Session session(World world) {
        if (world.ruleSession instanceof Session session) {
            return session;
        }
        Session session = new Session(world, host);
        world.ruleSession = session;
        return session;
    }
}
