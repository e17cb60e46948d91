package dev.subsoil.examples.mines.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.subsoil.examples.Main;
import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolveCommandTest {
    private final StringWriter err = new StringWriter();

    private String solve(int status, String options) {
        StringWriter out = new StringWriter();
        assertThat(Main.commandLine()
                        .setOut(new PrintWriter(out))
                        .setErr(new PrintWriter(err))
                        .execute(("mines solve " + options).split(" ", -1)))
                .isEqualTo(status);
        return out.toString().replace("\r", "");
    }

    @Test
    void theResultIsTheSameOnAnyNumberOfThreads() {
        String options = "--preset expert --games 150 --seed 9 --effort medium --threads ";
        assertThat(solve(0, options + 1))
                .isEqualTo(solve(0, options + 5))
                .startsWith("size: 30 x 16\nmines: 99\n")
                .contains("seeds: 9 to 158\n");
        assertThat(err.toString()).contains("games 100%", "150/150");
    }

    @Test
    void noGuessBoardsAreAllWon() {
        assertThat(solve(0, "--preset intermediate --no-guess --first 8,8 --games 20 --quiet"))
                .endsWith("""
                        won without a guess: 20
                        guesses a game: 0.000
                        win rate: 100.00%
                        95% interval: 83.89% to 100.00%
                        """);
        assertThat(err.toString()).isEmpty();
    }

    @Test
    void theIntervalIsWilsons() {
        // The roots of (81/263 - p)^2 = 1.96^2 p (1 - p) / 263.
        assertThat(SolveCommand.wilson(81, 263, -1)).isCloseTo(0.2553, within(1e-4));
        assertThat(SolveCommand.wilson(81, 263, 1)).isCloseTo(0.3662, within(1e-4));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--games 0 | --games 0 is out of range",
                "--threads 0 | it must be 1 to 1024",
                "--preset expert --first 30,0 | from 0,0 to 29,15",
                "--preset beginner --mines 81 | 81",
                "--width 2 --height 3 --mines 1 --no-guess | found no board of 2 x 3"
            })
    void badInputIsRefused(String options, String message) {
        assertThat(solve(2, options)).isEmpty();
        assertThat(err.toString()).contains(message).doesNotContain("Exception");
    }
}
