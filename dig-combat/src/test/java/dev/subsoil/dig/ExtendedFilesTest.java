package dev.subsoil.dig;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.EnemyKindDef;
import dev.subsoil.dig.preset.DigPresets;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A config that is spread over files. */
class ExtendedFilesTest {
    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    private List<String> problemsOf(Path file) {
        return catchThrowableOfType(InvalidDataException.class, () -> DigJson.readConfig(file)).problems().stream()
                .map(problem -> problem.toString().replace(folder + File.separator, ""))
                .toList();
    }

    @Test
    void eachFileIsLaidOverTheOneThatItNames() throws IOException {
        Path base = write("shared/base.json", """
                {"extends": "saltglow", "name": "Saltglow", "lives": 9, "seed": 4, "enemies": {"mole": {"speed": 2, "score": 5}},
                 "field": {"symbols": {"P": {"player": true}}}}""");
        Path one = write("shared/one.json", """
                {"extends": "base.json", "rounds": [{"map": ["P."]}], "loopFrom": null, "addRounds": [{"map": ["P.."]}]}""");
        Path two = write("two.json", """
                {"extends": "shared/one.json", "lives": 2, "enemies": {"mole": {"speed": 3}}, "escape": null, "addRounds": [{"map": ["P..."]}]}""");
        List<Path> files = new ArrayList<>();

        DigCombatConfig config = DigJson.readConfig(two, List.of(), files::add);

        assertThat(files).containsExactly(two, one, base);
        assertThat(config.rounds()).flatMap(DigRound::map).containsExactly("P.", "P..", "P...");
        assertThat(List.<Object>of(config.lives(), config.seed(), config.escape()))
                .containsExactly(2, 4L, Optional.empty());
        assertThat(config.enemies().get("mole"))
                .isEqualTo(EnemyKindDef.builder().speed(3).addScore(5).build());
    }

    @Test
    void aBaseNeedNotBeAWholeGame() throws IOException {
        write("base.json", """
                {"lives": 3, "clearWhen": ["enemies"], "player": {"start": [0, 0], "speed": 4}}""");
        String ai = new ObjectMapper()
                .writeValueAsString(DigPresets.saltglowPreset().ai());

        Path game = write(
                "game.json", "{\"extends\": \"base.json\", \"ai\": " + ai + ", \"addRounds\": [{\"map\": [\"..\"]}]}");

        assertThat(DigJson.readConfig(game).rounds()).hasSize(1);
    }

    @Test
    void eachProblemNamesTheFileAndTheLineThatAreAtFault() throws IOException {
        write("base.json", """
                {"extends": "saltglow", "lives": 0,
                 "player": {"speed": 31},
                 "itemKinds": {"key": {}, "door": {"requires": "kye"}},
                 "field": {"symbols": {"P": {"player": true}}}, "addRounds": [{"map": ["P."]},
                   {"map": ["P.", "."]}],
                 "speedUp": [{"fromRound": 1, "remaining": 1}]}""");
        Path game = write("game.json", """
                {"extends": "base.json", "lives": 3, "player": {"digFactor": 0},
                 "itemKinds": {"door": {"clears": true}},
                 "addRounds": [{"map": [
                   "P.",
                   ".?"]}],
                 "speedUp": [{"fromRound": 1}]}""");

        assertThat(problemsOf(game))
                .map(problem -> problem.replaceFirst("(.*?: .*?): .* \\(", "$1 ("))
                .containsExactlyInAnyOrder(
                        "base.json: player.speed (line 2)",
                        "base.json: itemKinds.door.requires (line 3)",
                        "base.json: addRounds[1].map[1] (line 5)",
                        "game.json: player.digFactor (line 1)",
                        "game.json: addRounds[0].map[1] (line 5)",
                        "game.json: speedUp[0].remaining (line 6)");
    }

    @Test
    void aCycleIsRefusedHoweverItsFilesAreSpelled() throws IOException {
        write("b.json", "{\n\"extends\": \"./a.json\"}");

        assertThat(problemsOf(write("a.json", "{\"extends\": \"b.json\"}")))
                .singleElement()
                .asString()
                .startsWith("b.json: extends: these files extend each other in a cycle: a.json -> b.json -> ")
                .endsWith("a.json (line 2)");
    }

    @Test
    void aMissingFileIsNamedAndCanBeWatchedFor() throws IOException {
        Path game = write("game.json", "{\n\n\"extends\": \"bsae.json\"}");
        List<Path> files = new ArrayList<>();

        assertThatThrownBy(() -> DigJson.readConfig(game, List.of(), files::add))
                .isInstanceOf(InvalidDataException.class);
        assertThat(files).containsExactly(game, folder.resolve("bsae.json"));
        assertThat(problemsOf(game))
                .containsExactly(
                        "game.json: extends: \"bsae.json\" is not a preset, and there is no file bsae.json (line 3)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"lives" 3}                    | base.json: this is not JSON
            [1]                            | base.json: a list is not an object
            {"format": "subsoil-dig-save"} | base.json: this is a file of another kind
            {"extends": "saltglo"}         | did you mean "saltglow"?
            {"extends": "\\u0000.json"}    | nor a file that this system can open
            {"extends": ["a.json"]}        | a list is not the name of one preset or file
            {"include": "other.json"}      | "include" cannot name a file; did you mean "extends"?
            """)
    void aBaseThatIsNoConfigGetsOneMessage(String base, String message) throws IOException {
        write("base.json", base);

        assertThat(problemsOf(write("game.json", "{\"extends\": \"base.json\"}")))
                .singleElement()
                .asString()
                .contains(message);
    }

    @Test
    void onlyAConfigThatIsReadFromAPathCanNameAFile() throws IOException {
        ObjectMapper mapper = new ObjectMapper();
        String json = mapper.writeValueAsString(Map.of(
                "extends", write("base.json", "{\"extends\": \"saltglow\"}").toString()));
        ObjectNode save = (ObjectNode) mapper.readTree(DigJson.write(
                DigCombat.createDigCombat(DigPresets.saltglowPreset()).snapshot()));
        save.set("config", mapper.readTree(json));

        assertThat(DigJson.readConfig(write("game.json", json))).isEqualTo(DigPresets.saltglowPreset());
        assertThatThrownBy(() -> DigJson.readConfig(json))
                .hasMessageContaining("only a config that is read from a path");
        assertThatThrownBy(() -> mapper.readValue(json, DigCombatConfig.class))
                .hasMessageContaining("only a config that is read from a path");
        assertThatThrownBy(() -> DigJson.readSnapshot(save.toString()))
                .hasMessageContaining("\"extends\" is not a key here");
    }
}
