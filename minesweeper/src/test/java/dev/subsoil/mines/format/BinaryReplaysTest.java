package dev.subsoil.mines.format;

import static dev.subsoil.mines.format.ReplayWriter.NAME;
import static dev.subsoil.mines.format.ReplayWriter.avf;
import static dev.subsoil.mines.format.ReplayWriter.earlyMvf;
import static dev.subsoil.mines.format.ReplayWriter.evf;
import static dev.subsoil.mines.format.ReplayWriter.mvf;
import static dev.subsoil.mines.format.ReplayWriter.rmv;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Objection;
import dev.subsoil.core.Outcome;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.format.MouseReplay.Clicks;
import dev.subsoil.mines.format.MouseReplay.Mode;
import dev.subsoil.mines.format.MouseReplay.Pointer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BinaryReplaysTest {
    private static final int RMV_LOST = 15;
    private static final int RMV_WON = 16;
    private static final String PADDED_NAME = NAME + " ".repeat(97);

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Written(String format, String release, String player, byte[] bytes) {
        @Override
        public String toString() {
            return format + " " + release;
        }
    }

    static Stream<Written> everyFormat() {
        return Stream.of(
                new Written("AVF", "of a level", NAME, avf(false, "B3T2.25")),
                new Written("AVF", "of a custom size, with a comma", NAME, avf(true, "B3T2,25")),
                new Written("RMV", "1", NAME, rmv(1, 0, RMV_WON, List.of())),
                new Written("RMV", "2", NAME, rmv(2, 0, RMV_WON, List.of())),
                new Written("MVF", "0.75", "", earlyMvf("0123456789")),
                new Written("MVF", "0.76", NAME, earlyMvf(PADDED_NAME + "0123456789")),
                new Written("MVF", "0.96", NAME, earlyMvf(PADDED_NAME + "\0" + "x".repeat(20) + "\0")),
                new Written("MVF", "0.97", NAME, mvf('5', 1)),
                new Written("MVF", "0.97 with a blank header", NAME, mvf('\0', 1)),
                new Written("MVF", "2006", NAME, mvf('6', 1)),
                new Written("MVF", "2007", NAME, mvf('7', 1)),
                new Written("EVF", "0", NAME, evf(0, 0, 0xA0, 0)),
                new Written("EVF", "1", NAME, evf(1, 1, 0xA0, 0)),
                new Written("EVF", "2", NAME, evf(2, 2, 0xA0, 0)),
                new Written("EVF", "2, labelled 0", NAME, evf(2, 0, 0xA0, 0)),
                new Written("EVF", "3", NAME, evf(3, 3, 0xE0, 0)));
    }

    private static MouseReplay read(byte[] bytes) {
        return (MouseReplay) MinesFile.read(bytes);
    }

    @ParameterizedTest
    @MethodSource("everyFormat")
    void oneGameIsTheSameInEveryFormat(Written file) {
        MouseReplay replay = read(file.bytes());
        assertThat(List.of(replay.format(), replay.player())).containsExactly(file.format(), file.player());
        assertThat(replay.start()).isEqualTo(ReplayWriter.BOARD);
        assertThat(replay.falseClaims()).isEmpty();
        assertThat(replay.isFairWin()).isTrue();
        assertThat(replay.clicks()).isEqualTo(new Clicks(3, 1, 2));
        assertThat(replay.metrics().effectiveClicks()).isEqualTo(new Clicks(2, 1, 1));
        assertThat(replay.metrics().path()).hasValue(266);
        assertThat(replay.pointerAt(-5)).isEqualTo(new Pointer(6.5, 4.5, false, false, false));
        assertThat(replay.pointerAt(699)).isEqualTo(new Pointer(7.5, 6.5, true, true, false));
        assertThat(replay.pointerAt(500).middle()).isTrue();
        assertThat(replay.pointerAt(Long.MAX_VALUE)).isEqualTo(new Pointer(0.5, 0.5, false, false, false));

        MinesweeperGame game = MinesweeperGame.of(replay.start());
        replay.inputs().forEach(game::step);
        assertThat(game.outcome()).isEqualTo(new Outcome("won", 1250));
        assertThat(game.board()).isEqualTo(replay.end());
        assertThat(replay.millis()).isEqualTo(1250);
    }

    @Test
    void eachFormatsClaimsAreChecked() {
        assertThat(read(avf(false, "B30T1.25")).falseClaims())
                .containsExactly(
                        "the file claims 250 ms, but its events take 1250 ms",
                        "the file claims a 3BV of 30, but its layout has 3");
        String noWin = "the file claims no win, but its events leave the board won";
        assertThat(read(rmv(2, 0, RMV_LOST, List.of())).falseClaims()).containsExactly(noWin);
        assertThat(read(evf(3, 3, 0x40, 0)).falseClaims()).containsExactly(noWin);
        byte[] clone = mvf('5', 1);
        clone[85] = 20; // The hundredths of the time.
        clone[89] = 2; // The solved 3BV.
        assertThat(read(clone).falseClaims())
                .containsExactly(noWin, "the file claims 1200 ms, but its events take 1250 ms");
        assertThat(read(clone).isFairWin()).isFalse();
    }

    @Test
    void aWinWithHelpOrOnAKnownBoardIsNotFair() {
        assertThat(List.of(evf(3, 3, 0x80, 2), rmv(1, 2, RMV_WON, List.of()), mvf('7', 4)))
                .map(BinaryReplaysTest::read)
                .allMatch(replay -> replay.mode() == Mode.CHEAT && !replay.isFairWin());
        assertThat(List.of(evf(3, 3, 0x80, 1), rmv(2, 1, RMV_WON, List.of()), mvf('5', 3), mvf('8', 1)))
                .map(BinaryReplaysTest::read)
                .allMatch(replay -> replay.mode() == Mode.SEEN_BEFORE && !replay.isFairWin());
        assertThat(read(evf(3, 3, 0xA0, 5)).isFairWin()).isTrue();
        assertThatThrownBy(() -> read(rmv(2, 11, RMV_WON, List.of()))).hasMessageContaining("mode 11 has other rules");
    }

    @Test
    void anEvfWinThatItsRecorderDoesNotCallFairIsNotFair() {
        for (int version = 0; version <= 3; version++) {
            assertThat(read(evf(version, version, 0x80, 0)).objections()).containsExactly(Objection.ASSISTED);
        }
    }

    @Test
    void anRmvNameMustBeUtf8WhereTheFormatSaysSo() {
        byte[] file = rmv(2, 0, RMV_WON, List.of());
        file[new String(file, StandardCharsets.ISO_8859_1).indexOf("Zo") + 3] = 'x';
        assertThatThrownBy(() -> read(file)).hasMessageStartingWith("RMV: the player's name is not the UTF-8");
    }

    @Test
    void aLowFirstByteDoesNotMakeAFileEvf() {
        for (int first = 0; first <= 8; first++) {
            byte[] file = HexFormat.of().parseHex("0" + first + "11223344556677880102030405060708090a0b0c0d0e0f");
            assertThatThrownBy(() -> read(file)).hasMessageContaining("none of the kinds that can be read");
        }
        assertThatThrownBy(() -> read(evf(3, 5, 0xA0, 0))).hasMessageContaining("version 5 cannot be read");
    }

    @Test
    void flagsFromBeforeTheStartAreRightClicks() {
        MouseReplay replay = read(rmv(2, 0, RMV_WON, List.of(Cell.of(1, 0), Cell.of(0, 7))));
        assertThat(replay.clicks()).isEqualTo(new Clicks(3, 3, 2));
        assertThat(replay.end().minesLeft()).isEqualTo(7);
    }

    @Test
    void aCodePageAppliesOnlyToANameThatIsNotUtf8() {
        Charset cyrillic = Charset.forName("windows-1251");
        assertThat(read(avf(false, "B3T2.25")).player(cyrillic)).isEqualTo("Zo\u043b");
        assertThat(read(rmv(2, 0, RMV_WON, List.of())).player(cyrillic)).isEqualTo(NAME);
    }

    @Test
    void theTimerStartsAtTheFirstReleaseEvenIfItsPressIsStampedLater() {
        byte[] file = avf(false, "B3T2.25");
        int firstEvent = new String(file, StandardCharsets.ISO_8859_1).indexOf(']') + 6;
        file[firstEvent + 4] = 1;
        assertThat(read(file).millis()).isEqualTo(1250);
    }

    @Test
    void anOldArbiterOpensACoveredCellOnTheLeftReleaseAfterAFailedChord() {
        byte[] file = avf(false, "B3T2.25");
        int firstEvent = new String(file, StandardCharsets.ISO_8859_1).indexOf(']') + 6;
        for (int event = 12; event <= 13; event++) {
            file[firstEvent + 8 * event + 7] = 120; // Both releases of the chord slip down onto the covered (7,7).
        }
        assertThat(read(file).end().isRevealed(Cell.of(7, 7))).isFalse();
        file[0] = 44;
        assertThat(read(file).end().isRevealed(Cell.of(7, 7))).isTrue();
    }

    @Test
    void damageIsNamedWithItsPlace() {
        byte[] marks = avf(false, "B3T2.25");
        marks[31] = 5;
        assertThatThrownBy(() -> read(marks))
                .hasMessage(
                        "AVF: the setting of question marks is 5; it must be 17 or 127 (in the text block, byte 31)");
        assertThatThrownBy(() -> read(avf(false, "B3"))).hasMessageContaining("\"B3\" is not a 3BV and a time");
        assertThatThrownBy(() -> read(rmv(3, 0, RMV_WON, List.of()))).hasMessageContaining("version 3 cannot be read");
        assertThatThrownBy(() -> read(rmv(1, 0, 8, List.of()))).hasMessageContaining("8 is not the code of an event");
        assertThatThrownBy(() -> read(mvf('9', 1))).hasMessageContaining("the release is unknown");
    }
}
