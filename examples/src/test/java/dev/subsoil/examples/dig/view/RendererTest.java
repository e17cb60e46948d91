package dev.subsoil.examples.dig.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.core.SaveFiles;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.preset.DeepMineOptions;
import dev.subsoil.dig.preset.DigPresets;
import dev.subsoil.dig.state.DigStatus;
import dev.subsoil.examples.dig.art.Creatures;
import dev.subsoil.examples.dig.art.Livery;
import dev.subsoil.examples.dig.art.Picture;
import dev.subsoil.examples.dig.bot.Bot;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class RendererTest {
    private static final Caption CAPTION = Caption.of("Test", "");

    static Stream<Named<DigCombatConfig>> games() {
        return Stream.of(
                Named.of("saltglow", DigPresets.saltglowPreset().withStartRound(9)),
                Named.of("rootbound", DigPresets.rootboundPreset().withStartRound(6)),
                Named.of(
                        "a scrolling mine",
                        DigPresets.deepMinePreset(
                                DeepMineOptions.builder().cols(64).rows(64).build())),
                Named.of(
                        "a barrow whose gates open",
                        DigJson.readConfig(Path.of("games/brass-barrow.json")).withStartRound(2)),
                Named.of(
                        "a cave with hard earth",
                        DigJson.readConfig(Path.of("games/glimmer-deep.json")).withStartRound(5)),
                Named.of(
                        "honey-seam",
                        DigJson.readConfig(SaveFiles.read(Path.of("games/honey-seam.json")))
                                .withStartRound(2)));
    }

    @ParameterizedTest
    @MethodSource("games")
    void keptTilesLookLikeFreshOnesAfterDiggingAndRewinding(DigCombatConfig config) {
        DigCombat game = DigCombat.createDigCombat(config);
        DigCombat start = game.copy();
        Renderer kept = new Renderer();
        Bot bot = Bot.perfect();
        int[] first = pixels(kept, game);
        for (int step = 1; step <= 600; step++) {
            game.step(bot.next(game));
            if (step % 25 == 0) {
                pixels(kept, game);
            }
        }

        assertThat(Arrays.mismatch(pixels(kept, game), first)).isNotNegative();
        assertThat(Arrays.mismatch(pixels(kept, game), pixels(new Renderer(), game)))
                .isNegative();
        game.rewindTo(start);
        assertThat(Arrays.mismatch(pixels(kept, game), first)).isNegative();
    }

    @ParameterizedTest
    @MethodSource("games")
    void draftsStandInUntilTheExecutorHasPaintedTheEarth(DigCombatConfig config) {
        DigCombat game = DigCombat.createDigCombat(config);
        List<Runnable> waiting = new ArrayList<>();
        Renderer renderer = new Renderer(waiting::add);
        int[] finished = pixels(new Renderer(), game);

        int[] draft = pixels(renderer, game);
        assertThat(Arrays.stream(draft).filter(rgb -> rgb == 0xFF000000)).isEmpty();
        assertThat(Arrays.mismatch(draft, finished)).isNotNegative();

        waiting.forEach(Runnable::run);
        assertThat(Arrays.mismatch(pixels(renderer, game), finished)).isNegative();
    }

    @Test
    void aNewRoundIsPaintedWhileTheOneBeforeIsCelebrated() {
        DigCombat game = DigCombat.createDigCombat(DigPresets.saltglowPreset());
        Bot bot = Bot.perfect();
        while (game.status() != DigStatus.CLEAR) {
            game.step(bot.next(game));
        }
        List<Runnable> waiting = new ArrayList<>();
        Renderer renderer = new Renderer(waiting::add);
        pixels(renderer, game);
        waiting.forEach(Runnable::run);
        waiting.clear();
        while (game.round() == 1) {
            game.step(DigInput.NONE);
        }

        assertThat(Arrays.mismatch(pixels(renderer, game), pixels(new Renderer(), game)))
                .isNegative();
        assertThat(waiting).isEmpty();
    }

    @Test
    void theDeepMineScrollsWithItsWholeWidthInSight() {
        Camera camera = Camera.of(988, 810, 20, 20, 10, 10);

        assertThat(camera.cell()).isEqualTo(988 / 20);
    }

    @ParameterizedTest
    @CsvSource({"5, 5", "17, 12", "20, 20", "64, 64", "256, 5", "5, 256"})
    void theCameraKeepsEachCornerInSightWhenThePlayerIsThere(int cols, int rows) {
        for (Cell corner : List.of(Cell.of(0, 0), Cell.of(cols - 1, rows - 1))) {
            Camera camera = Camera.of(1000, 800, cols, rows, corner.x(), corner.y());

            assertThat(camera.stage().contains(camera.x(corner.x()), camera.y(corner.y())))
                    .isTrue();
            assertThat(camera.cell()).isGreaterThan(30);
        }
    }

    @ParameterizedTest
    @CsvSource({"20, 2, 1", "20, 4, 1", "64, 2, 2", "64, 3, 3", "64, 4, 4"})
    void severalPlayersShareAFieldThatFitsAndSplitOneThatDoesNot(int side, int players, int panes) {
        DeepMineOptions mine = DeepMineOptions.builder().cols(side).rows(side).build();
        DigCombat game =
                DigCombat.createDigCombat(DigPresets.deepMinePreset(mine).withPlayers(players));
        DigInput apart = DigInput.ofSeats(DigInput.of(Direction.LEFT, false), DigInput.of(Direction.DOWN, false));
        for (int step = 0; step < 500; step++) {
            game.step(apart);
        }

        List<Shot> shots = Shot.of(988, 810, Frame.of(game, 1, OptionalInt.empty()));

        assertThat(shots).hasSize(panes);
        for (int seat = 0; seat < players; seat++) {
            Camera camera = shots.get(seat % panes).camera();
            assertThat(camera.stage().contains(camera.x(game.playerX(seat)), camera.y(game.playerY(seat))))
                    .isTrue();
        }
        assertThat(Shot.of(988, 810, Frame.of(game, 1, OptionalInt.of(1))))
                .map(Shot::seat)
                .containsExactly(1);
    }

    @Test
    void eachSeatsColourIsInThePicture() {
        DigCombat game = DigCombat.createDigCombat(DigPresets.rootboundPreset().withPlayers(3));
        Picture picture = new Picture(680, 558);
        new Renderer().draw(picture, game, 1, CAPTION);

        Set<Integer> colours =
                Arrays.stream(pixels(picture)).mapToObj(rgb -> rgb & 0xFFFFFF).collect(Collectors.toSet());
        assertThat(colours)
                .contains(Livery.AMBER.rgb(), Livery.BLUE.rgb(), Livery.ROSE.rgb())
                .doesNotContain(Livery.GREEN.rgb());
    }

    @Test
    void unknownKindsAreDrawnAndDifferByName() {
        Set<Integer> pictures = new HashSet<>();
        for (String kind : List.of("seep", "newt", "troll", "")) {
            Picture picture = new Picture(100, 100);
            Creatures.draw(picture.pen().at(50, 50), kind, Direction.LEFT, 0, 0);
            pictures.add(Arrays.hashCode(pixels(picture)));
        }

        assertThat(pictures).hasSize(4).doesNotContain(Arrays.hashCode(pixels(new Picture(100, 100))));
    }

    private static int[] pixels(Renderer renderer, DigCombat game) {
        Picture picture = new Picture(340, 280);
        renderer.draw(picture, game, 1, CAPTION);
        return pixels(picture);
    }

    private static int[] pixels(Picture picture) {
        return picture.image().getRGB(0, 0, picture.width(), picture.height(), null, 0, picture.width());
    }
}
