package dev.subsoil.dig.scenarios;

import static dev.subsoil.core.Direction.DOWN;
import static dev.subsoil.core.Direction.LEFT;
import static dev.subsoil.core.Direction.RIGHT;
import static dev.subsoil.core.Direction.UP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.field.Excavation;
import dev.subsoil.dig.field.ExcavationSnapshot;
import dev.subsoil.dig.field.Terrain;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class FieldTest {
    @Test
    void openNeighboursOfAMapAreJoined() {
        Excavation field = Scene.of("~~#", "P.#", "#.X").play().field();
        assertThat(field.isJoined(Cell.of(0, 1), RIGHT)).isTrue();
        assertThat(field.isJoined(Cell.of(0, 1), UP)).isTrue();
        assertThat(field.isJoined(Cell.of(1, 2), UP)).isTrue();
        assertThat(field.isJoined(Cell.of(0, 1), DOWN)).isFalse();
        assertThat(field.isJoined(Cell.of(0, 1), LEFT)).isFalse();
        assertThat(field.isJoined(Cell.of(1, 2), RIGHT)).isFalse();
        assertThat(Stream.of(Cell.of(0, 0), Cell.of(0, 1), Cell.of(2, 1), Cell.of(2, 2))
                        .map(field::terrain))
                .containsExactly(Terrain.SKY, Terrain.TUNNEL, Terrain.EARTH, Terrain.BEDROCK);
    }

    @Test
    void aTunnelJoinsOnlyAlongItsLineUntilThePlayerDigsAcross() {
        Play play = Scene.of("P##", "###").tunnel(0, 0, 2, 0).tunnel(2, 1, 0, 1).play();
        assertThat(play.field().toText().lines()).containsExactly("     ", "#####", "     ");
        assertThat(play.move(RIGHT, 10).move(DOWN, 10).field().toText().lines())
                .containsExactly("     ", "## ##", "     ");
    }

    @ParameterizedTest
    @CsvSource({
        "8, 0.75, #......#",
        "8, 0.5, ##....##",
        "8, 0.95, #......#",
        "8, 0.05, ###..###",
        "3, 0.75, #.#",
        "5, 0.05, ##.##"
    })
    void aTunnelLeavesWholeSubCellsOfWallOnBothSides(int subdivisions, double width, String section) {
        Play play = Scene.of("P#")
                .field(field -> field.withSubdivisions(subdivisions).withTunnelWidth(width))
                .play();
        List<String> picture = subCells(play.move(RIGHT, 10).field());
        assertThat(picture.stream()
                        .map(row -> row.substring(subdivisions, subdivisions + 1))
                        .collect(Collectors.joining()))
                .isEqualTo(section);
    }

    @Test
    void fourCellsJoinedInARingLoseTheirPillar() {
        Play play = Scene.of("P#", "##")
                .field(field -> field.withSubdivisions(4).withTunnelWidth(0.5))
                .play();
        play.move(RIGHT, 10).move(DOWN, 10).move(LEFT, 10);
        assertThat(subCells(play.field()))
                .containsExactly(
                        "########", "#......#", "#......#", "#####..#", "#####..#", "#......#", "#......#", "########");
        long before = play.field().revision();
        assertThat(subCells(play.move(UP, 10).field()).subList(1, 7)).containsOnly("#......#");
        assertThat(play.field().changedSince(before)).hasSize(4);
    }

    @Test
    void theSkyHasNoWalls() {
        Play play =
                Scene.of("~#", "#P").field(field -> field.withSubdivisions(3)).play();
        assertThat(subCells(play.field())).containsExactly("...###", "...###", "...###", "######", "####.#", "######");
    }

    @ParameterizedTest
    @EnumSource
    void aCellOpensAndJoinsWhenItsCentreIsDug(Direction way) {
        // The player's front is 3/8 of a cell ahead, so it passes the next centre after 5/8.
        Play play = Scene.heading(way, "P#").play();
        Cell start = play.game.roundDef().player().orElseThrow();
        play.move(way, 6);
        assertThat(play.field().terrain(start.neighbor(way))).isEqualTo(Terrain.EARTH);
        assertThat(play.field().isJoined(start, way)).isFalse();
        play.move(way, 1);
        assertThat(play.field().terrain(start.neighbor(way))).isEqualTo(Terrain.TUNNEL);
        assertThat(play.field().isJoined(start, way)).isTrue();
        assertThat(play.field().isJoined(start.neighbor(way), way.opposite())).isTrue();
    }

    @Test
    void strataBeginAtTheirRows() {
        Excavation field = Scene.of("P", "#", "#", "#", "#")
                .field(def -> def.withStrata(1, 2, 4))
                .play()
                .field();
        assertThat(IntStream.range(0, 5).map(y -> field.stratum(Cell.of(0, y)))).containsExactly(0, 0, 1, 1, 2);
    }

    @Test
    void aLegendAddsToTheUsualCharacters() {
        Scene.of("P...")
                .round(round -> round.withMap(".#_="))
                .field(field -> field.withLegend(Map.of("_", Terrain.TUNNEL, "=", Terrain.BEDROCK)))
                .play()
                .move(RIGHT, 40)
                .assertPlayerAt(2, 0);
    }

    @Test
    void onlyDugCellsHaveChangedUntilTheFieldIsReplaced() {
        Play play = Scene.of("P.##", "####").play();
        Excavation field = play.field();
        long start = field.revision();
        play.move(RIGHT, 10);
        assertThat(field.changedSince(start)).isEmpty();
        play.move(RIGHT, 10);
        assertThat(field.changedSince(start)).containsExactly(Cell.of(1, 0), Cell.of(2, 0));
        assertThat(field.changedSince(0)).hasSize(8);
        long dug = field.revision();
        play.game.copy().tick(1, DigInput.of(DOWN, false));
        assertThat(field.revision()).isEqualTo(dug).isGreaterThan(start);
        play.game.reset();
        assertThat(field.changedSince(dug)).hasSize(8);
        long fresh = field.revision();
        assertThat(fresh).isGreaterThan(dug);
        play.move(DOWN, 10);
        assertThat(field.changedSince(fresh)).containsExactly(Cell.of(0, 0), Cell.of(0, 1));
    }

    @Test
    void aRewindChangesOnlyTheCellsThatDiffer() {
        Play play = Scene.of("P#######").play().move(RIGHT, 40);
        DigCombat earlier = play.game.copy();
        long painted = play.move(RIGHT, 3).field().revision();

        play.game.rewindTo(earlier);

        assertThat(play.field().changedSince(painted)).containsExactly(Cell.of(4, 0), Cell.of(5, 0));
    }

    @Test
    void aRewindPastAJoinAlsoRepaintsWhereAPillarCouldReturn() {
        Play play = Scene.of("######", "######", "##P###", "######", "######").play();
        DigCombat earlier = play.game.copy();
        Excavation field = play.field();
        long painted = play.move(RIGHT, 10).field().revision();

        play.game.rewindTo(earlier);

        assertThat(field.changedSince(painted))
                .hasSize(12)
                .allMatch(cell -> cell.x() >= 1 && cell.x() <= 4 && cell.y() >= 1 && cell.y() <= 3);
        painted = field.revision();
        play.move(DOWN, 10);
        assertThat(field.changedSince(painted)).containsExactly(Cell.of(2, 2), Cell.of(2, 3));
    }

    @Test
    void aRevisionOfOtherEarthRepaintsEverything() {
        Play play = Scene.of("P##").play();
        ExcavationSnapshot before = play.game.snapshot().field();
        ExcavationSnapshot after = play.move(RIGHT, 5).game.snapshot().field();
        Excavation other = Scene.of("P#X").play().field();

        assertThat(after.changedSince(before.revision())).hasSize(3);
        assertThat(after.changedSince(after.revision())).isEmpty();
        assertThat(other.changedSince(Scene.of("P##").play().field().revision()))
                .hasSize(3);
    }

    @Test
    void aRendererThatFallsFarBehindStillGetsEveryChangedCell() {
        Play play = Scene.of("P" + "#".repeat(199)).play();
        long start = play.field().revision();
        assertThat(play.move(RIGHT, 2000).field().changedSince(start)).hasSize(200);
    }

    @Test
    void aSaveKeepsTheEarthToTheSubCell() {
        Play play = Scene.of("~~~", "P.#", "##X").play().move(DOWN, 10).move(RIGHT, 2);
        ExcavationSnapshot loaded =
                DigJson.readSnapshot(DigJson.write(play.game.snapshot())).field();
        assertThat(subCells(loaded)).isEqualTo(subCells(play.field()));
        assertThat(loaded).isEqualTo(play.game.snapshot().field());
        assertThat(loaded).isNotEqualTo(play.move(RIGHT, 1).game.snapshot().field());
    }

    private static List<String> subCells(Excavation field) {
        return IntStream.range(0, field.rows() * field.subdivisions())
                .mapToObj(y -> IntStream.range(0, field.cols() * field.subdivisions())
                        .mapToObj(x -> field.isDug(x, y) ? "." : "#")
                        .collect(Collectors.joining()))
                .toList();
    }
}
