package dev.subsoil.dig;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.subsoil.core.Cell;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.Problem;
import dev.subsoil.core.conformance.JsonMutations;
import dev.subsoil.core.conformance.Sampled;
import dev.subsoil.dig.config.BallDef;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigDifficulty;
import dev.subsoil.dig.config.DigObjectKind;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.EnemySpawn;
import dev.subsoil.dig.config.WeaponDef;
import dev.subsoil.dig.preset.DigPresets;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConfigFileTest {
    static List<String> problemsOf(String json) {
        return catchThrowableOfType(InvalidDataException.class, () -> DigJson.readConfig(json)).problems().stream()
                .map(Problem::toString)
                .toList();
    }

    @Property(tries = 40, seed = "1")
    void anyConfigRoundTrips(@ForAll long seed) {
        DigCombatConfig config = RandomGames.config(seed);

        assertThat(DigJson.readConfig(DigJson.write(config))).isEqualTo(config);
    }

    @Test
    void aFileWrittenByHandListsOnlyWhatDiffers() {
        DigCombatConfig config = DigJson.readConfig("\uFEFF" + """
                { // Gentler.
                  "$schema": "config.schema.json", "extends": "Saltglow",
                  "lives": 5.0, "seed": "12", "difficulty": "EASY", /* no flight */ "escape": null,
                  "player": {"start": [1, 0],},
                }""".replace("\n", "\r\n"));

        DigCombatConfig preset = DigPresets.saltglowPreset();
        assertThat(config)
                .isEqualTo(preset.withLives(5)
                        .withSeed(12)
                        .withDifficulty(DigDifficulty.EASY)
                        .withEscape(Optional.empty())
                        .withPlayer(preset.player().withStart(Cell.of(1, 0))));
    }

    @Test
    void aWeaponOfAnotherKindReplacesTheOldOneWhole() {
        DigCombatConfig config = DigJson.readConfig("""
                {"extends": "saltglow", "enemies": {"seep": {"score": 7}},
                 "weapon": {"kind": "ball", "speed": 5, "recharge": [1], "hitRadius": 0.5, "catchRadius": 0.5}}""");

        assertThat(config.weapon())
                .contains(BallDef.builder()
                        .speed(5)
                        .addRecharge(1)
                        .hitRadius(0.5)
                        .catchRadius(0.5)
                        .build());
        assertThat(config.enemies().get("seep").score()).containsExactly(7L);
        assertThat(DigJson.readConfig("{\"extends\": \"rootbound\", \"weapon\": null}")
                        .weapon())
                .isEmpty();
    }

    @Test
    void aKindThatIsOnlyANameChangesNothingElse() {
        DigCombatConfig preset = DigPresets.rootboundPreset();

        assertThat(DigJson.readConfig("""
                {"extends": "rootbound", "nest": {"kind": "borer"}, "extra": {"kind": "drone"},
                 "weapon": {"kind": "BALL", "speed": 9}}"""))
                .isEqualTo(preset.withNest(preset.nest().orElseThrow().withKind("borer"))
                        .withExtra(preset.extra().orElseThrow().withKind("drone"))
                        .withWeapon(preset.ball().orElseThrow().withSpeed(9)));
    }

    @Test
    void aWeaponMustSayWhichItIs() {
        String whole = DigJson.write(DigPresets.saltglowPreset());

        oneMistakeGetsOneMessage(whole.replace("\"kind\": \"harpoon\",", ""), "weapon: has no \"kind\"");
    }

    @Test
    void allProblemsComeTogetherWithPathLineAndSuggestion() {
        assertThat(problemsOf("""
                {"extends": "saltglow", "loopFrom": 0, "vegetable": null,
                 "lifes": 4,
                 "lives": 2.5,
                 "player": {"speed": 31, "start": [0, 0]},
                 "rounds": [{"map": ["...", "###"],
                             "enemies": [{"kind": "sep", "at": [2, 0]},
                                         {"kind": "seep", "at": [1, 1], "direction": "lft"}]}]}"""))
                .containsExactlyInAnyOrder(
                        "lifes: \"lifes\" is not a key here; did you mean \"lives\"? (line 2)",
                        "lives: 2.5 is not a whole number (line 3)",
                        "player.speed: 31 is out of range; it must be 0.001 to 30 (line 4)",
                        "rounds[0].enemies[0].kind: \"sep\" is not an enemy kind; did you mean \"seep\"? (line 6)",
                        "rounds[0].enemies[1].at: (1,1) is earth; an enemy must start in a tunnel or the sky (line 7)",
                        "rounds[0].enemies[1].direction: \"lft\" is not a direction; did you mean \"left\"? (line 7)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"extends": "saltglo"}                                | did you mean "saltglow"?
            {"extend": "saltglow", "lives": 4}                    | did you mean "extends"?
            {"format": "subsoil-dig-save"}                        | a file of another kind
            {"lives": 4}                                          | extends: is missing
            {"extends": "saltglow", "loopFrom": 15}               | set it to 0 to 14, or to null
            {"extends": "saltglow", "enemies": {"sep": {"speed": 1}}} | did you mean "seep"?
            {"extends": "saltglow", "objectKinds": {"slap": null}} | did you mean "slab"?
            {"extends": "saltglow", "enemies": [{"kind": "seep"}]} | enemies: a list is not an object
            {"extends": "saltglow", "objects": {}}                | "objectKinds"
            {"extends": "saltglow", "enemies": {"arcmite": {"fire": {"interval": [5, 2]}}}} | 5 is more than 2
            [1]                                                   | a list is not an object
            {"extends": "saltglow", "rules": 4}                   | from a newer release
            {"extends": "saltglow", "lives": null}                | lives: is missing
            {"extends": "saltglow", "livs": null}                 | did you mean "lives"?
            {"extends": "saltglow", "weapon": {"kind": "bal"}}    | did you mean "ball"?
            {"extends": "saltglow", "clearWhen": ["diamond"]}     | the config has no "diamond"
            {"extends": "saltglow", "escape": {"row": 12}}        | 12 is not a row of rounds[0]
            {"extends": "saltglow", "vegetable": {"at": [40, 1]}} | vegetable.at: in rounds[0], (40,1) is outside the map
            {"extends": "saltglow", "field": {"strata": [4, 2]}}  | field.strata[1]: 2 is out of range; it must be 5 to
            {"extends": "rootbound", "extra": {"letters": ""}}    | has 0 letters
            {"extends": "rootbound", "nest": {"leaves": "bulbs"}} | did you mean "bulb"?
            """)
    void oneMistakeGetsOneMessage(String json, String message) {
        assertThat(problemsOf(json)).singleElement().asString().contains(message);
    }

    @Test
    void aSingleRoundLeavesOneIndexToLoopFrom() {
        oneMistakeGetsOneMessage("""
                {"extends": "saltglow", "vegetable": null,
                 "rounds": [{"map": ["....."], "player": [0, 0], "enemies": [{"kind": "seep", "at": [4, 0]}]}]}
                """, "set it to 0, or to null");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "map": ["...", ".."]                                              | map[1]: has 2 cells, but the first row has 3
            "map": ["..?"]                                                    | at column 2, "?" is not in the legend
            "map": ["X.."]                                                    | player.start: in rounds[0], (0,0) is bedrock
            "map": [".X."], "tunnels": [{"from": [0,0], "to": [2,0]}]         | meets bedrock at (1,0)
            "map": ["..", ".."], "tunnels": [{"from": [0,0], "to": [1,1]}]    | must share a row or a column
            "map": [".#"], "objects": [{"kind": "slab", "at": [0,0]}]         | already taken by rounds[0].objects[0]
            "map": [".#."], "intro": [[2,0]], "objects": [{"kind": "slab", "at": [1,0]}] | blocked at (1,0)
            "map": [".."], "enemies": [{"kind": "seep", "at": [0,0]}]         | is where the player starts
            "map": [".."], "nest": {"at": [1,0], "count": 2}                  | the config has no "nest"
            "map": [".#"], "items": [{"kind": "a", "at": [1,0]}, {"kind": "b", "at": [1,0]}] | already taken by rounds[0].items[0]
            """)
    void aRoundMustHaveAPlaceForEverything(String round, String message) {
        String json =
                "{\"extends\": \"saltglow\", \"loopFrom\": 0, \"vegetable\": null, \"player\": {\"start\": [0, 0]}, \"rounds\": [{"
                        + round + "}]}";

        assertThat(problemsOf(json)).singleElement().asString().contains(message);
    }

    @Test
    void aConfigBuiltInJavaIsCheckedWhereItIsUsed() {
        DigCombatConfig bad = DigCombatTest.CORRIDOR.withLives(0).withTouchRadius(Double.NaN);

        assertThatThrownBy(() -> DigCombat.createDigCombat(bad))
                .hasMessageContainingAll("lives: 0 is out of range", "touchRadius: NaN");
        assertThatThrownBy(() -> DigJson.write(bad)).isInstanceOf(InvalidDataException.class);
    }

    @Test
    void aBuilderStartsFromAllOfAnObjectKind() {
        assertThat(DigPresets.saltglowPreset().objectKinds().values())
                .anyMatch(DigObjectKind::pushable)
                .allSatisfy(kind -> assertThat(kind.toBuilder().build()).isEqualTo(kind));
    }

    @Test
    void theLimitsAreNamed() {
        DigRound largest = DigRound.builder()
                .map(Collections.nCopies(256, ".".repeat(256)))
                .build();
        DigCombatConfig base = DigCombatTest.CORRIDOR;
        Map<String, DigCombatConfig> tooLarge = Map.of(
                "1 to 256", base.withRounds(largest.withMap(".".repeat(257))),
                "1 to 1000",
                        base.withRounds(Collections.nCopies(1001, base.rounds().get(0))),
                "limit of 4000000", base.withRounds(Collections.nCopies(62, largest)),
                "0 to 4096",
                        base.withRounds(
                                largest.withEnemies(Collections.nCopies(4097, EnemySpawn.of("seep", Cell.of(0, 0))))),
                "3 to 16", base.withField(base.field().withSubdivisions(17)));

        tooLarge.forEach((limit, config) ->
                assertThatThrownBy(() -> DigCombat.createDigCombat(config)).hasMessageContaining(limit));
    }

    @Property(tries = 400, seed = "2")
    @Sampled
    void aDamagedConfigIsRefusedOrPlays(@ForAll long seed) {
        String json = JsonMutations.mutate(DigJson.write(RandomGames.config(seed)), new Random(seed));

        SaveFileTest.assertRefusedOrPlays(() -> DigCombat.createDigCombat(DigJson.readConfig(json)), seed);
    }

    @Test
    void aWeaponKnowsItsKind() {
        assertThat(DigPresets.saltglowPreset().weapon().map(WeaponDef::kind)).contains(WeaponDef.Kind.HARPOON);
        assertThat(DigPresets.rootboundPreset().weapon().map(WeaponDef::kind)).contains(WeaponDef.Kind.BALL);
    }
}
