package dev.subsoil.examples.dig.check;

import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.config.DigCombatConfig;
import java.util.Arrays;
import java.util.stream.Collectors;

/** Makes games of one drawn round. */
public final class Rounds {
    private static final String GAME = """
            {"lives": 3, "timings": {"readySeconds": 0, "deathSeconds": 0.1},
             "ai": {"chase": 0.8, "ghostMeter": 2, "ghostBase": 1, "ghostPerRound": 0, "restBonus": 0,
                    "ghostMinSeconds": 1, "ghostMaxSeconds": 3, "ghostDelay": 1},
             "enemies": {"seep": {"speed": 2, "score": [100]},
                         "grub": {"speed": 2, "score": [100], "ghosts": false},
                         "borer": {"speed": 2, "score": [100], "ghosts": false, "digs": true, "pushes": true},
                         "warden": {"speed": 2, "score": [100], "eatsObjects": true, "eatsItems": true}},
             "objectKinds": {
               "slab": {"wobbleSeconds": 0.3, "fallSpeed": 7, "breakAfter": 2, "breakSeconds": 0.2, "crushScores": [1]},
               "geode": {"wobbleSeconds": 0.3, "fallSpeed": 7, "breakAfter": 9, "breakSeconds": 0.2, "crushScores": [1],
                         "pushable": true},
               "boulder": {"wobbleSeconds": 0.2, "fallSpeed": 7, "breakAfter": 9, "breakSeconds": 0, "crushScores": [1],
                           "pushable": true, "pushesThroughEarth": false, "rolls": true},
               "gem": {"wobbleSeconds": 0.2, "fallSpeed": 7, "breakAfter": 9, "breakSeconds": 0, "crushScores": [1],
                       "rolls": true, "item": "gem"}},
             "itemKinds": {"key": {}, "lever": {}, "door": {"requires": "key", "clears": true}, "exit": {"clears": true},
                           "gem": {}, "hatch": {"requires": "gem", "requiresCount": 2, "clears": true},
                           "boots": {"effect": {"speed": 3, "seconds": 9}}},
             "cherries": {"kind": "glowcap", "score": 1, "streak": 4, "streakBonus": 1, "gapSeconds": 1},
             "nest": {"kind": "grub", "interval": 1, "foodScores": [1], "summons": [{"kind": "seep", "count": 1}],
                      "leaves": "geode"},
             "field": {"symbols": {
               "P": {"player": true}, "s": {"enemy": "seep"}, "g": {"enemy": "grub"}, "b": {"enemy": "borer"},
               "w": {"enemy": "warden"}, "N": {"nest": 1}, "O": {"object": "slab"}, "o": {"object": "geode"},
               "k": {"item": "key"}, "K": {"gate": "key"}, "l": {"item": "lever"}, "L": {"gate": "lever"},
               "D": {"item": "door"}, "E": {"item": "exit"}, "e": {"item": "exit", "terrain": "tunnel"},
               "r": {"object": "boulder"}, "*": {"object": "gem"}, "H": {"item": "hatch"},
               "=": {"digFactor": 0.25}, ":": {"digFactor": 1.5},
               "B": {"item": "boots"}, "c": {"item": "glowcap"}, "?": {"item": "coni"}}},
             "player": {"start": [0, 0], "speed": 4, "pushes": true},
             "clearWhen": ["%s"], "rounds": [{"map": [%s]}] %s}""";

    static final String HARPOON = """
            "weapon": {"kind": "harpoon", "range": 3, "speed": 14, "pumps": 1, "pumpInterval": 0.2, "holdInterval": 0.4,
                       "deflateSeconds": 1, "releaseSeconds": 1, "recoverSeconds": 0.4, "popSeconds": 0.1}""";

    private Rounds() {}

    static String ball(double hitRadius) {
        return "\"weapon\": {\"kind\": \"ball\", \"speed\": 9, \"recharge\": [0.2], \"catchRadius\": 0.5, \"hitRadius\": "
                + hitRadius + "}";
    }

    /** Takes a map whose rows are parted by spaces, what wins it, and more keys of the config. */
    public static DigCombatConfig of(String map, String goal, String... keys) {
        String rows = Arrays.stream(map.trim().split("\\s+"))
                .map(row -> "\"" + row + "\"")
                .collect(Collectors.joining(", "));
        String more = Arrays.stream(keys).map(key -> ", " + key).collect(Collectors.joining());
        return DigJson.readConfig(GAME.formatted(goal, rows, more));
    }
}
