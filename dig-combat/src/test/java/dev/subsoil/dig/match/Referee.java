package dev.subsoil.dig.match;

import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigCommand;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.rule.DigRule;
import dev.subsoil.dig.rule.RuleGame;
import dev.subsoil.dig.rule.RuleSetup;
import java.util.List;
import java.util.function.Consumer;

/** A rule that announces each {@link #SHOUT}, and does what a test tells it to in every step. */
record Referee(int version, Consumer<RuleGame> everyStep) implements DigRule {
    static final Referee FAIR = new Referee(1, game -> {});
    static final DigCommand SHOUT = DigCommand.of("shout", -7);

    @Override
    public String id() {
        return "referee";
    }

    @Override
    public void install(RuleSetup setup) {
        setup.afterMoves(everyStep);
        setup.onCommand(SHOUT.name(), (game, value) -> game.emit("shouted"));
    }

    /** Makes a game whose play begins at once. */
    DigCombat game(int players) {
        return DigCombat.createDigCombat(DigJson.readConfig("""
                        {"extends": "saltglow", "players": %d, "lives": 99, "extensions": {"referee": {}},
                         "loopFrom": 0, "vegetable": null, "field": {"symbols": {"P": {"player": true}, "s": {"enemy": "seep"}}},
                         "rounds": [{"map": ["..P.P.P.P..", "###########", "###########", "#.s.###.s.#"]}],
                         "timings": {"readySeconds": 0}}""".formatted(players)), List.of(this));
    }

    Machine join(Network network, MatchOptions options) {
        return network.join(sender -> MatchGuest.join(List.of(this), options, sender));
    }
}
