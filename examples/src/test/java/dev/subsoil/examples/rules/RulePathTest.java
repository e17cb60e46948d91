package dev.subsoil.examples.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.rule.DigRule;
import dev.subsoil.examples.Main;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

/** A host's rules reach every dig command from a folder or a jar, as the compiler left them. */
class RulePathTest {
    @TempDir
    static Path folder;

    @BeforeAll
    static void compileTheHostsRules() throws IOException, URISyntaxException {
        Files.writeString(folder.resolve("Rules.java"), """
                package studio;
                import dev.subsoil.dig.rule.*;
                abstract class Base implements DigRule {
                    public void install(RuleSetup rule) {
                        Variable mark = rule.variable("mark", Scope.GAME);
                        rule.onRoundStart(game -> game.set(mark, 42));
                    }
                }
                class Lava extends Base { public String id() { return "lava"; } }
                class Bomb extends Base { public String id() { return "bomb"; } }
                class Tide extends Base { Tide(int height) {} public String id() { return "tide"; } }
                """);
        String libraries = homeOf(DigRule.class) + File.pathSeparator + homeOf(Cell.class);
        tool("javac", "-proc:none", "-nowarn", "-cp", libraries, "-d", at("classes"), at("Rules.java"));
        tool("jar", "cf", at("my rules.jar"), "-C", at("classes"), ".");
        Files.writeString(folder.resolve("idle.txt"), "5 -");
        for (String id : List.of("lava", "bomb", "tide")) {
            Files.writeString(
                    folder.resolve(id + ".json"), "{\"extends\": \"dig-dug\", \"extensions\": {\"" + id + "\": {}}}");
        }
    }

    @AfterAll
    static void forgetThem() {
        ClassPathRules.lookIn(List.of());
    }

    private static Path homeOf(Class<?> type) throws URISyntaxException {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    }

    private static void tool(String name, String... arguments) {
        StringWriter printed = new StringWriter();
        PrintWriter out = new PrintWriter(printed, true);
        int status = ToolProvider.findFirst(name).orElseThrow().run(out, out, arguments);
        assertThat(status).as(printed.toString()).isZero();
    }

    private static String at(String name) {
        return folder.resolve(name).toString();
    }

    /** A word that begins with ~ is a file in the folder, and + in it is a space. */
    private static String run(int status, String line) {
        String[] words = line.split(" ", -1);
        for (int i = 0; i < words.length; i++) {
            words[i] = words[i].startsWith("~") ? at(words[i].substring(1).replace('+', ' ')) : words[i];
        }
        StringWriter printed = new StringWriter();
        PrintWriter out = new PrintWriter(printed, true);
        int found = Main.commandLine().setOut(out).setErr(out).execute(words);
        assertThat(found).as(printed.toString()).isEqualTo(status);
        return printed.toString();
    }

    @Test
    void aFolderAndAJarNeedNoListOfServices() {
        assertThat(run(0, "dig check ~lava.json --rule-path ~classes")).contains("is valid");
        assertThat(run(0, "dig run ~lava.json --inputs ~idle.txt --json --record ~r.json --rule-path ~my+rules.jar"))
                .contains("\"lava.mark\":42");
        assertThat(run(0, "dig --rule-path ~classes verify ~r.json --config ~lava.json"))
                .startsWith("verified");
    }

    @Test
    void aHostsRuleTakesThePlaceOfAnExampleWithItsId() {
        assertThat(run(0, "dig run ~bomb.json --inputs ~idle.txt --json --rule-path ~classes"))
                .contains("\"bomb.mark\":42");
    }

    @Test
    void aMissingRuleNamesTheOptionInAConfigAndInASave() {
        run(0, "dig run ~lava.json --inputs ~idle.txt --save ~s.json --rule-path ~classes");

        assertThat(run(2, "dig check ~lava.json")).contains("\"lava\"", "--rule-path");
        assertThat(run(2, "dig run saltglow --load ~s.json --inputs ~idle.txt")).contains("\"lava\"", "--rule-path");
        assertThat(run(2, "dig check ~tide.json --rule-path ~classes"))
                .contains("studio.Tide was passed over, since it has no constructor without arguments");
    }

    @Test
    void aWrongPathIsNamed() {
        assertThat(run(2, "dig check ~lava.json --rule-path ~nowhere")).contains("nowhere: there is no such jar");
        assertThat(run(2, "dig check ~lava.json --rule-path ~Rules.java")).contains("cannot be read as a jar");
        assertThat(run(2, "dig check ~lava.json --rule-path ~classes/studio"))
                .contains("holds no rule", "the folder that the compiler writes to");
    }

    @Test
    void everyDigCommandHasTheOption() {
        CommandLine top = Main.commandLine();

        assertThat(top.getSubcommands().get("dig").getSubcommands().values())
                .isNotEmpty()
                .allMatch(command -> command.getCommandSpec().findOption("--rule-path") != null);
        assertThat(top.getSubcommands().get("play").getUsageMessage()).contains("--rule-path");
        assertThat(top.getSubcommands().get("mines").getUsageMessage()).doesNotContain("--rule-path");
    }
}
