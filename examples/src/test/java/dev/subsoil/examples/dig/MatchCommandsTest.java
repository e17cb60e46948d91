package dev.subsoil.examples.dig;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.DigSnapshot;
import dev.subsoil.dig.preset.DigPresets;
import dev.subsoil.examples.Main;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real processes on loopback, on a port that the system picks. */
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class MatchCommandsTest {
    private static final Pattern INVITATION = Pattern.compile("subsoil (join .*)\\R");

    private final List<Process> processes = new ArrayList<>();

    @TempDir
    private Path folder;

    @AfterEach
    void endAll() {
        processes.forEach(Process::destroyForcibly);
    }

    private Process start(String name, String arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(List.of(arguments.split(" ", -1)));
        command.addAll(List.of(
                "--bot", "--json", "--record", folder.resolve(name + ".json").toString()));
        Process process = new ProcessBuilder(command)
                .redirectOutput(folder.resolve(name + ".out").toFile())
                .redirectError(folder.resolve(name + ".err").toFile())
                .start();
        processes.add(process);
        return process;
    }

    private Matcher await(String file, Pattern pattern) throws IOException, InterruptedException {
        while (true) {
            Matcher found = pattern.matcher(Files.readString(folder.resolve(file)));
            if (found.find()) {
                return found;
            }
            Thread.sleep(50);
        }
    }

    private String joining() throws IOException, InterruptedException {
        return await("host.err", INVITATION).group(1);
    }

    /** Returns the game that a process's replay leads to, once that has verified and agrees with its last line. */
    private DigCombat endOf(String name, int players) throws IOException {
        Replay<DigInput, DigSnapshot> replay = DigJson.readReplay(SaveFiles.read(folder.resolve(name + ".json")));
        DigCombat game = DigCombat.createDigCombat(DigPresets.saltglowPreset().withPlayers(players));
        assertThat(replay.verify(game).isVerified()).isTrue();
        replay.inputs().forEach(game::step);
        assertThat(Files.readAllLines(folder.resolve(name + ".out"))).last().isEqualTo(GameText.endLine(game));
        return game;
    }

    @Test
    @Tag("soak")
    void threeProcessesEndOnOneChecksumWithReplaysThatVerify() throws Exception {
        start("host", "host saltglow --players 3 --port 0 --seconds 10");
        start("near", joining());
        start("far", joining() + " --delay 100");

        for (Process process : processes) {
            assertThat(process.waitFor()).isZero();
        }
        DigCombat hosts = endOf("host", 3);
        assertThat(hosts.stepCount()).isEqualTo(600);
        assertThat(hosts.state().players()).allMatch(seat -> seat.score() > 0, "has played");
        assertThat(List.of(endOf("near", 3).checksum(), endOf("far", 3).checksum()))
                .containsOnly(hosts.checksum());
    }

    @Test
    @Tag("soak")
    void aGuestWhoseHostIsKilledSaysSoAndKeepsTheReplay() throws Exception {
        Process host = start("host", "host saltglow --port 0");
        Process guest = start("guest", joining());
        await("guest.out", Pattern.compile("\"playing\""));

        host.destroyForcibly();

        assertThat(guest.waitFor()).isEqualTo(2);
        assertThat(folder.resolve("guest.err"))
                .content()
                .contains("the connection to the host has closed")
                .doesNotContain("Exception");
        assertThat(endOf("guest", 2).stepCount()).isPositive();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            host saltglow --port 70000        | --port: 70000 is out of range
            host saltglow --players 5         | --players: 5 is out of range
            host saltglow --seconds -1        | --seconds: -1.0 is out of range
            host saltglow --port 0 --delay -1 | --delay: -1 is out of range
            host saltglow --port 0 --code=    | the code is empty
            join http://127.0.0.1:1           | is not the address of a host
            join ws://[                       | is not the address of a host
            """)
    void badInputIsNamed(String arguments, String message) {
        StringWriter err = new StringWriter();

        int status =
                Main.commandLine().setErr(new PrintWriter(err, true)).execute((arguments + " --json").split(" ", -1));

        assertThat(status).isEqualTo(2);
        assertThat(err.toString()).contains(message);
    }
}
