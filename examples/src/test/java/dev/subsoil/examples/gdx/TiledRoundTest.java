package dev.subsoil.examples.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.TextureData;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.graphics.glutils.GLOnlyTextureData;
import com.badlogic.gdx.maps.MapGroupLayer;
import com.badlogic.gdx.maps.MapLayer;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import com.badlogic.gdx.maps.tiled.objects.TiledMapTileMapObject;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.examples.dig.bot.Bot;
import dev.subsoil.examples.dig.bot.RoundTrial;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** The map is as Tiled 1.8 saved it. */
class TiledRoundTest {
    private static final Path ASSETS = Path.of("src/main/resources/dev/subsoil/examples/gdx");

    private final TiledMap map = new LoaderWithoutPictures().read(ASSETS.resolve("cavern.tmx"));

    @Test
    void layersAndObjectsBecomeARoundThatCanBeWon() {
        DigRound round = TiledRound.of(map);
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
    void aGroupCountsAndAHiddenLayerDoesNot() {
        MapLayer creatures = map.getLayers().get("creatures");
        MapGroupLayer group = new MapGroupLayer();
        map.getLayers().remove(creatures);
        group.getLayers().add(creatures);
        map.getLayers().add(group);
        map.getLayers().get("ground").setVisible(false);

        assertThat(TiledRound.of(map).map().subList(2, 5))
                .containsExactly("###O#######G###", "#######P#######", "##s############");
    }

    @Test
    void anObjectGoesToTheNearestCellButNotOffTheMap() {
        TiledMapTileMapObject player = (TiledMapTileMapObject)
                map.getLayers().get("creatures").getObjects().get(0);
        player.setX(2 * 32 - 9);
        assertThat(TiledRound.of(map).map().get(3)).isEqualTo("##P####.#######");

        player.setX(-32);
        assertThatThrownBy(() -> TiledRound.of(map))
                .hasMessage("layer \"creatures\": the tile at (-1,3) is off the map, which is 15 x 10");
    }

    @Test
    void aTileWithNoSymbolAndATimeThatIsTextAreNamed() {
        map.getProperties().put("timeLimit", "long");
        assertThatThrownBy(() -> TiledRound.of(map)).hasMessageStartingWith("timeLimit: \"long\" is not a number");

        map.getTileSets().getTile(6).getProperties().remove("symbol");
        assertThatThrownBy(() -> TiledRound.of(map))
                .hasMessageStartingWith("layer \"buried\": the tile at (11,2) needs");
    }

    /** libGDX's own loader, with a blank in place of the tiles' texture, which needs a display. */
    private static final class LoaderWithoutPictures extends TmxMapLoader {
        TiledMap read(Path file) {
            FileHandle handle = new FileHandle(file.toFile());
            root = xml.parse(handle);
            return loadTiledMap(handle, new Parameters(), name -> new TextureRegion(new Blank()));
        }
    }

    private static final class Blank extends Texture {
        Blank() {
            super(0, 0, new GLOnlyTextureData(0, 0, 0, 0, 0, 0));
        }

        @Override
        public void load(TextureData data) {}

        @Override
        public int getWidth() {
            return 192;
        }

        @Override
        public int getHeight() {
            return 64;
        }
    }
}
