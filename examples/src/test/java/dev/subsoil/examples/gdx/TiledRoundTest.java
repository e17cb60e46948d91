package dev.subsoil.examples.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.files.FileHandle;
import dev.subsoil.core.SubsoilException;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.examples.dig.bot.Bot;
import dev.subsoil.examples.dig.bot.RoundTrial;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The sample's map is as Tiled 1.8 saved it. In each small map the player is drawn at (1,1). */
class TiledRoundTest {
    private static final Path ASSETS = Path.of("samples/dev/subsoil/examples/gdx");
    private static final Path MAPS = Path.of("src/test/resources/tiled");

    @TempDir
    private Path folder;

    private static DigRound read(Path file) {
        return TiledRound.read(new FileHandle(file.toFile()));
    }

    private DigRound edited(String name, String from, String to) throws IOException {
        new FileHandle(MAPS.toFile()).copyTo(new FileHandle(folder.toFile()));
        Path file = folder.resolve("tiled").resolve(name + ".tmx");
        assertThat(file).content().contains(from);
        return read(Files.writeString(file, Files.readString(file).replace(from, to)));
    }

    @Test
    void layersAndObjectsBecomeARoundThatCanBeWon() {
        DigRound round = read(ASSETS.resolve("cavern.tmx"));
        DigCombatConfig config = DigJson.readConfig(ASSETS.resolve("symbols.json"))
                .withRounds(round)
                .withLoopFrom(0);

        assertThat(round.name()).contains("The cavern");
        assertThat(round.timeLimit()).contains(90.0);
        assertThat(String.join("\n", round.map())).isEqualTo("""
                ...............
                #######.#######
                ###O###.###G###
                #######P#######
                #.s...#####XX##
                ####XX###...a.#
                #####XX########
                ##$####X##O##$#
                ####.k.########
                ###########...#""");
        assertThat(RoundTrial.play(config, 1, Bot.perfect()).cleared()).isTrue();
    }

    @Test
    void theTilesOfAGemCaveBecomeARoundThatIsWonByItsExit() throws IOException {
        Files.copy(ASSETS.resolve("salt.tsx"), folder.resolve("salt.tsx"));
        DigRound round = read(Files.writeString(folder.resolve("cave.tmx"), """
                <map orientation="orthogonal" width="5" height="3" tilewidth="32" tileheight="32">
                 <tileset firstgid="1" source="salt.tsx"/>
                 <layer name="all"><data encoding="csv">4,1,14,1,16, 13,13,14,1,1, 15,15,15,1,1</data></layer>
                </map>"""));
        DigCombatConfig config = DigJson.readConfig(ASSETS.resolve("symbols.json"))
                .withRounds(round)
                .withLoopFrom(0);

        assertThat(round.map()).containsExactly("P#B#E", "%%B##", "***##");
        assertThat(RoundTrial.play(config, 1, Bot.perfect()).cleared()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"plain", "align-topleft", "rotated", "tile-layer-offset", "template-two-sets"})
    void thePlayerIsWhereTiledShowsThem(String name) {
        assertThat(read(MAPS.resolve(name + ".tmx")).map()).containsExactly("####", "#P##", "####");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            plain             | gid="4"          | gid="4026531844"                | #P##
            plain             | gid="4"          | gid="268435460"                 | #P##
            tile-layer-offset | >4,              | >268435460,                     | #P##
            plain             | x="32" y="64"    | x="55" y="70"                   | ##P#
            plain             | y="64"           | y="32" rotation="90"            | #P##
            plain             | name="things"    | name="things" offsetx="64"      | ###P
            plain             | name="things"    | name="things" visible="0"       | ####
            plain             | gid="4"          | name="a note"                   | ####
            plain             | <?xml            | \uFEFF<?xml                     | #P##
            template-two-sets | x="32"           | gid="4" x="32"                  | #X##
            plain             | height="32"/>    | height="32"><properties><property name="symbol" value="s"/></properties></object> | #s##
            """)
    void anEditInTiledShowsInTheRound(String name, String from, String to, String middleRow) throws IOException {
        assertThat(edited(name, from, to).map()).containsExactly("####", middleRow, "####");
    }

    @Test
    void aGroupShiftsItsLayers() throws IOException {
        String things = Files.readAllLines(MAPS.resolve("plain.tmx")).get(4);

        assertThat(edited("plain", things, "<group offsety=\"32\">" + things + "</group>")
                        .map())
                .endsWith("#P##");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            infinite | ground       | earth        | the map is infinite
            plain    | orthogonal   | hexagonal    | the map is hexagonal
            plain    | orthogonal   | isometric    | the map is isometric
            plain    | x="32"       | x="-32"      | layer "things": the tile at (-1,1) is off the map, which is 4 x 3
            plain    | gid="4"      | gid="2"      | layer "things": the tile at (1,1) needs a string property "symbol"
            plain    | salt.tsx     | lost.tsx     | the map cannot be read
            plain    | 1,1,1<       | 1,1,1,1<     | the map cannot be read
            plain    | </map>       | <            | the map cannot be read
            plain    | <tileset     | <properties><property name="timeLimit" value="long"/></properties><tileset | timeLimit: "long" is not
            """)
    void whatCannotBeARoundIsNamed(String name, String from, String to, String message) {
        assertThatThrownBy(() -> edited(name, from, to))
                .isInstanceOf(SubsoilException.class)
                .hasMessageStartingWith(message);
    }
}
