package dev.subsoil.dig;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.core.internal.Problems;
import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.EndlessDef;
import dev.subsoil.dig.config.EnemySpawn;
import dev.subsoil.dig.config.FieldDef;
import dev.subsoil.dig.config.GateSpawn;
import dev.subsoil.dig.config.Growth;
import dev.subsoil.dig.config.ItemSpawn;
import dev.subsoil.dig.config.NestSpawn;
import dev.subsoil.dig.config.ObjectSpawn;
import dev.subsoil.dig.config.Settings;
import dev.subsoil.dig.config.SymbolDef;
import dev.subsoil.dig.field.Terrain;
import dev.subsoil.dig.internal.config.ConfigCheck;
import dev.subsoil.dig.internal.config.rounds.Drawing;
import dev.subsoil.dig.internal.config.rounds.Endless;
import dev.subsoil.dig.internal.config.rounds.Labels;
import dev.subsoil.dig.internal.config.rounds.Layouts;
import dev.subsoil.dig.internal.config.rounds.Rounds;
import dev.subsoil.dig.preset.DigPresets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The keys that draw, add and generate rounds, and the keys of items and labels. */
class DrawnRoundsTest {
    private static final String SYMBOLS = """
            "field": {"symbols": {"P": {"player": true}, "N": {"nest": 1}, "k": {"item": "key"}, "G": {"gate": "key"}}},
            "itemKinds": {"key": {}}""";

    static DigCombatConfig everyKey() {
        return DigJson.readConfig(Path.of("src/test/resources/dev/subsoil/dig/every-key.json"));
    }

    @Test
    void everyKeyRoundTripsAndNoneIsWrittenUnlessUsed() {
        assertThat(DigJson.readConfig(DigJson.write(everyKey()))).isEqualTo(everyKey());
        assertThat(everyKey().properties())
                .isEqualTo(
                        Settings.NONE.with("music", "slow").with("volume", 0.5).with("dark", true));
        assertThat(DigJson.write(DigPresets.rootboundPreset()))
                .doesNotContain("symbols", "itemKinds", "hitPoints", "continues", "properties", "extensions", "gates");
    }

    @Test
    void aSettingOfAnotherTypeIsAbsent() {
        Settings settings = Settings.NONE.with("b", 2).with("a", "2");

        assertThat(settings.keys()).containsExactly("a", "b");
        assertThat(settings.number("b")).contains(2.0);
        assertThat(settings.text("a")).contains("2");
        assertThat(List.of(settings.number("a"), settings.flag("b"), settings.text("c")))
                .allMatch(Optional::isEmpty);
        assertThatThrownBy(() -> DigJson.write(everyKey().withProperties(settings.with("b", Double.NaN))))
                .hasMessage("properties.b: NaN is not a finite number");
    }

    @Test
    void whatIsDrawnFollowsWhatIsListed() {
        DigRound round = Rounds.layout(everyKey(), 1);

        assertThat(round.map()).containsExactly("......", "##%#XX", "...#X#");
        assertThat(round.player()).contains(Cell.of(0, 0));
        assertThat(round.nest()).contains(NestSpawn.of(Cell.of(5, 0), 2));
        assertThat(round.enemies())
                .containsExactly(
                        EnemySpawn.of("puffer", Cell.of(2, 2)),
                        EnemySpawn.of("grub", Cell.of(1, 2)).withDirection(Direction.LEFT));
        assertThat(round.objects()).containsExactly(ObjectSpawn.of("bulb", Cell.of(1, 1)));
        assertThat(round.items())
                .containsExactly(
                        ItemSpawn.of("key", Cell.of(3, 0)),
                        ItemSpawn.of("glowcap", Cell.of(3, 1)).withGroup("vein"),
                        ItemSpawn.of("glowcap", Cell.of(3, 2)).withGroup("vein"),
                        ItemSpawn.of("door", Cell.of(5, 2)));
        assertThat(round.gates())
                .containsExactly(GateSpawn.of("coin", Cell.of(5, 1)), GateSpawn.of("key", Cell.of(4, 2)));
    }

    @Test
    void aSymbolMayTakeOverTheCharacterOfATerrain() {
        FieldDef field = FieldDef.builder()
                .putSymbols("X", SymbolDef.builder().item("treasure").build())
                .putSymbols("W", SymbolDef.builder().terrain(Terrain.BEDROCK).build())
                .build();

        assertThat(Layouts.terrain(field, Drawing.listed(field, "XW.").map()))
                .containsExactly(Terrain.EARTH, Terrain.BEDROCK, Terrain.TUNNEL);
    }

    @ParameterizedTest
    @ValueSource(strings = {"saltglow", "rootbound", "deep-mine", "dig-dug", "mr-do"})
    void aSmallRoundFitsEveryPreset(String preset) {
        DigCombatConfig config = DigJson.readConfig(
                "{\"extends\": \"" + preset + "\", " + SYMBOLS + ", \"addRounds\": [{\"map\": [\"P.k\", \"##X\"]}]}");
        DigRound round = Rounds.layout(config, config.rounds().size());

        assertThat(round.vegetableAt()).isEqualTo(config.vegetable().map(def -> Cell.of(0, 0)));
        assertThat(round.carrierAt()).isEqualTo(config.extra().map(def -> Cell.of(2, 0)));
        assertThat(Rounds.layout(config, 1)).isSameAs(config.rounds().get(0));
    }

    @Test
    void labelsAloneMakeNoDifference() {
        DigCombatConfig config = everyKey();
        DigRound round = config.rounds().get(0);
        DigCombatConfig relabelled = config.withName("Other")
                .withVersion("2")
                .withProperties(Settings.NONE)
                .withRounds(round.withName("Other").withPalette(3).withProperties(Settings.NONE));

        assertThat(Labels.without(relabelled)).isEqualTo(Labels.without(config));
        assertThat(Labels.without(config.withRounds(round.withTimeLimit(61)))).isNotEqualTo(Labels.without(config));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "map": ["P.q"]                                             | addRounds[0].map[0]: at column 2, "q" is not in the legend or among the symbols
            "map": ["P. "]                                             | at column 2, U+0020 " " is not in the legend
            "map": ["PPP", "P.P"]                                      | map[1]: at column 2, "P" is a fifth player; a game has 4 seats at most
            "map": ["P.P"], "otherPlayers": [[1, 0]]                   | "P" is the start of seat 1, but otherPlayers has [(1,0)]
            "map": ["P.X"], "otherPlayers": [[2, 0]]                   | otherPlayers[0]: (2,0) is bedrock
            "map": ["P.."], "player": [1, 0]                           | is a second player; the round has one at (1,0)
            "map": ["PNN"]                                             | is a second nest; the round has one at (1,0)
            "map": ["P.k"], "items": [{"kind": "key", "at": [2, 0]}]   | map[0]: (2,0) is already taken by addRounds[0].items[0]
            "map": ["P.."], "gates": [{"item": "key", "at": [2, 0]}]   | gates[0].at: (2,0) is tunnel; the map must draw a gate as bedrock
            "map": ["P.X"], "gates": [{"item": "kye", "at": [2, 0]}]   | "kye" is not a kind in itemKinds; did you mean "key"?
            "map": ["P.G"], "gates": [{"item": "key", "at": [2, 0]}]   | is already taken by addRounds[0].gates[0]
            "map": ["P.X"], "carrierAt": [2, 0]                        | carrierAt: (2,0) is bedrock
            "map": ["P.."], "clearWhen": ["exit"]                      | no kind in itemKinds has "clears"
            "map": ["P.."], "timeLimit": 0                             | timeLimit: 0 is out of range
            "map": ["P.."], "properties": {"music": {"a": 1}}          | properties.music: an object is not a number, true, false, text or a list
            "map": ["..."]                                             | give that round its own "player"
            """)
    void aMistakeInARoundGetsOneMessage(String round, String message) {
        assertThat(ConfigFileTest.problemsOf(
                        "{\"extends\": \"rootbound\", " + SYMBOLS + ", \"addRounds\": [{" + round + "}]}"))
                .singleElement()
                .asString()
                .contains(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "field": {"symbols": {"s": {"enemy": "sep"}}}                    | field.symbols.s.enemy: "sep" is not an enemy kind
            "field": {"symbols": {"ss": {"enemy": "seep"}}}                  | "ss" is not a single character
            "field": {"symbols": {"🍒": {"item": "cherry"}}}                 | would take two cells
            "field": {"symbols": {"s": {}}}                                  | stands for nothing
            "field": {"symbols": {"s": {"enmy": "seep"}}}                    | did you mean "enemy"?
            "field": {"symbols": {"s": {"item": "a", "direction": "up"}}}    | only an enemy faces a way
            "field": {"symbols": {"s": {"enemy": "seep", "group": "a"}}}     | only an item has a group
            "field": {"symbols": {"s": {"item": "a"}}, "legend": {"s": "sky"}} | is in the legend too
            "itemKinds": {"key": {}, "door": {"requires": "kee"}}            | itemKinds.door.requires: "kee" is not a kind in itemKinds; did you mean "key"?
            "itemKinds": {"door": {"requiresCount": 3}}                      | itemKinds.door.requiresCount: counts the items that "requires" names
            "itemKinds": {"a": {}, "b": {"requires": "a", "requiresCount": 0}} | itemKinds.b.requiresCount: 0 is out of range
            "itemKinds": {"gem": {}}, "objectKinds": {"slab": {"item": "gen"}} | objectKinds.slab.item: "gen" is not a kind in itemKinds; did you mean "gem"?
            "objectKinds": {"slab": {"roll": true}}                          | did you mean "rolls"?
            "objectKinds": {"slab": {"pushesThroughEarth": "never"}}         | objectKinds.slab.pushesThroughEarth
            "field": {"symbols": {"s": {"digFactor": 0}}}                    | field.symbols.s.digFactor: 0 is out of range
            "field": {"symbols": {"s": {"enemy": "seep", "digFactor": 0.5}}} | field.symbols.s.digFactor: only earth is dug, and this symbol's cell is tunnel
            "itemKinds": {"door": {"requires": "door"}}                      | it can never be taken
            "itemKinds": {"boots": {"effect": {"speed": 2}}}                 | effect.seconds: is missing
            "enemies": {"seep": {"hitPoints": 0}}                            | it must be 1 to 1000
            "version": 1.1                                                   | 1.1 is not text in double quotes
            "addRound": []                                                   | did you mean "addRounds"?
            "addRounds": {"map": ["."]}                                      | an object is not a list of rounds
            "endless": {"cols": 9, "rows": 9, "enemies": {"sep": {"start": 1, "most": 2}}}  | did you mean "seep"?
            "endless": {"cols": 9, "rows": 9, "enemies": {"seep": {"start": 3, "most": 2}}} | 2 is less than the 3
            "endless": {"cols": 5, "rows": 5, "enemies": {"seep": {"start": 1, "most": 6}}} | 5 x 5 has room for 5
            "endless": {"cols": 5, "rows": 5}, "escape": {"row": 5}          | 5 is not a row of endless
            """)
    void aMistakeInAKeyGetsOneMessage(String keys, String message) {
        assertThat(ConfigFileTest.problemsOf("{\"extends\": \"saltglow\", " + keys + "}"))
                .singleElement()
                .asString()
                .contains(message);
    }

    @ParameterizedTest
    @CsvSource({"2, 2, 0", "3, 2, 0", "4, 3, 0", "10, 6, 0", "11, 6, 0", "12, 6, 1", "1000000000, 6, 2"})
    void generatedRoundsGrowToTheirCap(int number, int enemies, int items) {
        DigRound round = Rounds.layout(everyKey(), number);

        assertThat(Rounds.index(everyKey(), number)).isEqualTo(1);
        assertThat(round.enemies()).hasSize(enemies);
        assertThat(round.objects()).hasSize(3);
        assertThat(round.items()).hasSize(items);
        assertThat(round.clearWhen()).containsExactly(ClearCondition.ENEMIES);
    }

    /** A save holds only a generated round's number, so what that number lays can never change. */
    @Test
    void aGeneratedRoundFollowsFromTheSeedAndItsNumber() {
        DigRound round = Rounds.layout(everyKey(), 12);

        assertThat(List.of(
                        round.enemies().stream().map(EnemySpawn::at).toList(),
                        round.objects().stream().map(ObjectSpawn::at).toList(),
                        round.items().stream().map(ItemSpawn::at).toList()))
                .hasToString("[[(11,6), (4,7), (8,8), (9,1), (2,5), (9,6)], [(4,4), (0,4), (3,2)], [(7,3)]]");
        assertThat(Rounds.layout(everyKey(), 13).objects()).isNotEqualTo(round.objects());
        assertThat(Rounds.layout(everyKey().withSeed(99), 12).objects()).isNotEqualTo(round.objects());
    }

    @Property(tries = 150, seed = "14")
    void theFullestAcceptedRoundFitsAndPassesTheCheck(@ForAll long seed) {
        Random random = new Random(seed);
        int largest = random.nextInt(10) == 0 ? 65 : 12;
        EndlessDef empty = EndlessDef.builder()
                .cols(random.nextInt(5, largest))
                .rows(random.nextInt(5, largest))
                .surface(random.nextBoolean())
                .tunnelLength(random.nextInt(1, 9))
                .build();
        int room = Endless.room(empty);
        int enemies = random.nextInt(room + 1);
        int objects = random.nextInt(room - enemies + 1);
        int items = room - enemies - objects;
        DigCombatConfig config = everyKey()
                .withSeed(seed)
                .withEndless(empty.withEnemies(Map.of("grub", Growth.of(enemies, 0, enemies)))
                        .withObjects(Map.of("bulb", Growth.of(objects, 0, objects)))
                        .withItems(Map.of("coin", Growth.of(items, 0, items))));

        DigRound round = Rounds.layout(config, 2);

        assertThat(List.of(
                        round.enemies().size(),
                        round.objects().size(),
                        round.items().size()))
                .containsExactly(enemies, objects, items);
        Problems problems = new Problems();
        ConfigCheck.check(config.withRounds(round), problems);
        assertThat(problems.list()).isEmpty();
    }
}
