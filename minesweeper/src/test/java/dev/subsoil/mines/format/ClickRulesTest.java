package dev.subsoil.mines.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.subsoil.core.Objection;
import dev.subsoil.mines.BoardStatus;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.format.MouseReplay.Clicks;
import dev.subsoil.mines.format.MouseReplay.Mode;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How buttons become clicks, and what RAWVF's writers say. Two clicks win the board: on cell 0, and on cell 3. */
class ClickRulesTest {
    static final String HEADER = "Width: 4\nHeight: 1\nBoard:\n0*00\nEvents:\n";

    /** Turns {@code lc0 lr0} into a press and a release on cell 0, a second apart. Other words become lines as they are. */
    private static MouseReplay read(String header, String events) {
        StringBuilder text = new StringBuilder(header.replace(';', '\n') + "\n" + HEADER);
        int second = 0;
        for (String event : events.split(" +", -1)) {
            text.append(
                    event.matches("[a-z]{2}\\d")
                            ? second++ + ".00 " + event.substring(0, 2) + " (" + (16 * (event.charAt(2) - '0') + 8)
                                    + " 8)\n"
                            : event.replace('_', ' ') + "\n");
        }
        return (MouseReplay) MinesFile.read(text.toString().getBytes(StandardCharsets.UTF_8));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            nothing is wasted              | lc0 lr0 lc3 lr3                         | 2 | 0 | 0
            the first press is left out    | lr0 lc3 lr3                             | 2 | 0 | 0
            every press is left out        | lr0 lr3                                 | 2 | 0 | 0
            a release has no press         | lc0 lr0 lr1 rr1 lc3 lr3                 | 2 | 0 | 0
            a right press is repeated      | lc0 lr0 rc1 rc1 rr1 lc3 lr3             | 2 | 1 | 0
            a left press is repeated       | lc0 lr0 lc3 lc3 lr3                     | 2 | 0 | 0
            strays before the start        | lc9 lr9 mc0 mr0 rc9 rr9 lc0 lr0 lc3 lr3 | 2 | 0 | 0
            an early flag comes off again  | rc1 rr1 rc1 rr1 lc0 lr0 lc3 lr3         | 2 | 0 | 0
            an early flag starts the count | rc1 rr1 mc0 mr0 lc0 lr0 lc3 lr3         | 2 | 1 | 1
            clicks off the board           | lc0 lr0 lc9 lr9 rc9 rr9 lc3 lr3         | 3 | 1 | 0
            a chord off the board          | lc0 lr0 rc9 lc9 lr9 rr9 lc3 lr3         | 2 | 0 | 0
            a flag runs into a chord       | lc0 lr0 rc1 lc0 rr0 lr1 lc3 lr3         | 2 | 1 | 1
            two chords on one left press   | lc0 lr0 lc0 rc0 rr0 rc0 rr0 lr0 lc3 lr3 | 2 | 0 | 2
            clicks after the end           | lc0 lr0 lc3 lr3 lc1 lr1 rc1 rr1         | 2 | 0 | 0
            """)
    void clicksAreCountedAsTheRankingsCountThem(String scene, String events, int left, int right, int chords) {
        MouseReplay replay = read("", events);
        assertThat(replay.end().status()).as(scene).isEqualTo(BoardStatus.WON);
        assertThat(replay.clicks()).as(scene).isEqualTo(new Clicks(left, right, chords));
    }

    @Test
    void onlyTheFirstFlagOnARealMineIsEffective() {
        MouseReplay replay = read("", "lc0 lr0 rc1 rr1 rc1 rr1 rc1 rr1 rc2 rr2 rc2 rr2 lc0 lr0 lc3 lr3");
        assertThat(replay.clicks()).isEqualTo(new Clicks(3, 5, 0));
        assertThat(replay.metrics().effectiveClicks()).isEqualTo(new Clicks(2, 1, 0));
    }

    @Test
    void questionMarksCanBeSwitchedInMidGame() {
        String unflagged = "rc3 rr3 rc3 rr3 ";
        MouseReplay replay = read(
                "Marks: Off", "lc0 lr0 " + unflagged + "mt0 " + unflagged + "rc3 rr3 mt0 " + unflagged + "lc3 lr3");
        assertThat(replay.end().status()).isEqualTo(BoardStatus.WON);
        assertThat(replay.clicks()).isEqualTo(new Clicks(2, 7, 0));
        MinesweeperGame game = MinesweeperGame.of(replay.start());
        replay.inputs().forEach(game::step);
        assertThat(game.board()).isEqualTo(replay.end());
        assertThat(game.elapsedMillis()).isEqualTo(replay.millis());
    }

    @Test
    void withSuperClickALeftClickOnANumberChords() {
        String events = "lc0 lr0 lc2 lr2 rc1 rr1 lc2 lr2";
        assertThat(read("SuperClick: On", events).clicks()).isEqualTo(new Clicks(2, 1, 1));
        assertThatThrownBy(() -> read("SuperClick: Off", events)).hasMessageContaining("cut short");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Status: won  | lc0 lr0 lc1 lr1           | claims a win, but its events leave the board lost
            STATUS: Loss | lc0 lr0 lc3 lr3           | claims no win
            Status: Lost | lc0 lr0 lc3 lr3 3.00_won  | claims no win
            Level: any   | lc0 lr0 lc1 lr1 won       | claims a win
            Level: any   | lc0 lr0 lc3 lr3 lost      | claims no win
            Level: any   | lc0 lr0 lc3 lr3 3.00_boom | claims no win
            Level: any   | lc0 lr0 1.00_won          | claims a win, but its events leave the board unfinished
            Time: 2.5    | lc0 lr0 lc3 lr3           | claims 2500 ms, but its events take 2000 ms
            """)
    void everyWayOfClaimingAResultIsChecked(String header, String events, String finding) {
        assertThat(read(header, events).falseClaims())
                .singleElement()
                .asString()
                .contains(finding);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Status: won;BBBV: ;Mode: Classic NG | lc0 lr0 lc3 lr3 3.00_nonstandard
            Time: 3.00;BBBV: 0                  | lc0 lr0 lc3 lr3 won
            Lives: 1;Autoflag: Off              | 0.000_start lc0 lr0 1.5_reduced_3_-2 number1_1_1 1.6_mv lc3 lr3
            """)
    void whatTodaysWritersAddOrLeaveOutIsRead(String header, String events) {
        assertThat(read(header, events).isFairWin()).isTrue();
    }

    @Test
    void aWinFasterThanAHandIsNotFair() {
        assertThat(read("", "0.00_lr_(8_8) 0.00_lc_(56_8) 0.00_lr_(56_8)").objections())
                .containsExactly(Objection.TOO_FAST);
        assertThat(read("", "0.00_lr_(8_8) 0.05_lc_(56_8) 0.10_lr_(56_8)").isFairWin())
                .isTrue();
    }

    @Test
    void aGameThatWasGivenUpIsNotCutShort() {
        MouseReplay replay = read("", "lc0 lr0 nonstandard");
        assertThat(replay.end().status()).isEqualTo(BoardStatus.PLAYING);
        assertThat(replay.falseClaims()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "Mode: cheat, CHEAT",
        "Mode: Cheat (hinted), CHEAT",
        "Autoflag: On;Mode: classic, CHEAT",
        "Lives: 3, CHEAT",
        "Mode: UPK, SEEN_BEFORE"
    })
    void aWinWithHelpIsNotFair(String header, Mode mode) {
        MouseReplay replay = read(header, "lc0 lr0 lc3 lr3");
        assertThat(replay.mode()).isEqualTo(mode);
        assertThat(replay.isFairWin()).isFalse();
    }

    @Test
    void aRuleThatWeDoNotPlayIsNamedWhenTheGameDependsOnIt() {
        assertThatThrownBy(() -> read("ElmarTechnique: On", "lc0 lr0 lc3 won"))
                .hasMessageContaining("\"ElmarTechnique: On\" asks for rules that are not played here");
    }

    @Test
    void columnsTellWhetherThePixelsWereScaled() {
        String scaled = "0.0_lc_1_1_(8_8) 0.0_lr_1_1_(8_8) 1.0_lc_4_1_(56_8) 1.0_lr_4_1_(56_8)";
        assertThat(read("SquareSize: 32", scaled).metrics().path()).hasValue(48);
        String fromZero = "0.0_lc_0_0_(16_8) 0.0_lr_0_0_(16_8) 1.0_lc_3_0_(112_8) 1.0_lr_3_0_(112_8)";
        assertThat(read("SquareSize: 32", fromZero).metrics().path()).hasValue(48);
    }
}
