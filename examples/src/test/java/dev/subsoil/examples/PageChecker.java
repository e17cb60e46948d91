package dev.subsoil.examples;

import static java.util.stream.Collectors.joining;

import dev.subsoil.core.InvalidDataException;
import dev.subsoil.dig.DigJson;
import dev.subsoil.mines.MinesJson;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Reads a page's configs, compiles its whole files, and runs its statements as one method. */
final class PageChecker {
    private static final int PATIENCE_SECONDS = 120;
    private static final Pattern IMPORT = Pattern.compile("(?m)^import [\\w.* ]+;");
    private static final Pattern STACK_FRAME = Pattern.compile("Snippets\\.java:(\\d+)");
    private static final Pattern FILE_NAME = Pattern.compile("// ([\\w.-]+\\.json)");
    private static final Pattern MINES_PRESET =
            Pattern.compile("\"extends\"\\s*:\\s*\"(beginner|intermediate|expert)\"");

    private final ManualPage page;
    private final Path folder;
    private final Path work;
    private final String classPath;
    private final List<String> faults = new ArrayList<>();

    private PageChecker(ManualPage page, Path folder) throws IOException {
        this.page = page;
        this.folder = folder;
        this.work = Files.createDirectory(folder.resolve("work"));
        this.classPath = folder + File.pathSeparator + System.getProperty("java.class.path");
    }

    /** Returns what is wrong, each fault starting with {@code PAGE:LINE}. The folder must be empty. */
    static List<String> faults(ManualPage page, Path folder) throws IOException, InterruptedException {
        PageChecker checker = new PageChecker(page, folder);
        for (ManualPage.Config config : page.configs()) {
            checker.read(config);
        }
        if (checker.compileSources() && !page.statements().isBlank() && checker.compileStatements()) {
            checker.run();
        }
        return checker.faults;
    }

    /** A block that begins with a comment such as {@code // base.json} is that file, which other blocks can use. */
    private void read(ManualPage.Config config) throws IOException {
        Matcher file = FILE_NAME.matcher(config.json());
        try {
            if (MINES_PRESET.matcher(config.json()).find()) {
                MinesJson.readConfig(config.json());
            } else if (file.lookingAt()) {
                DigJson.readConfig(Files.writeString(work.resolve(file.group(1)), config.json()));
            } else {
                DigJson.readConfig(config.json());
            }
        } catch (InvalidDataException refused) {
            report(config.line(), refused.getMessage());
        }
    }

    /** The preamble has no line break, so a line of the source is that line of the page. */
    private String source() {
        return Libraries.exportedPackages().stream()
                        .map(name -> "import " + name + ".*;")
                        .collect(joining())
                + "import java.util.*; import java.nio.file.*; import com.fasterxml.jackson.databind.ObjectMapper;"
                + IMPORT.matcher(page.statements())
                        .results()
                        .map(MatchResult::group)
                        .collect(joining())
                + "public class Snippets { public static void main(String[] commandLine) throws Exception {"
                + IMPORT.matcher(page.statements()).replaceAll("")
                + "\n}}";
    }

    /** A page may give a file again to improve it. The program must compile as it stood before that, too. */
    private boolean compileSources() throws IOException {
        Set<Path> files = new LinkedHashSet<>();
        for (ManualPage.Source source : page.sources()) {
            Path file = work.resolve(source.path());
            if (!files.add(file) && !compile(files)) {
                return false;
            }
            Files.createDirectories(file.getParent());
            Files.writeString(file, source.text());
        }
        return files.isEmpty() || compile(files);
    }

    private boolean compileStatements() throws IOException {
        return compile(List.of(Files.writeString(folder.resolve("Snippets.java"), source())));
    }

    private boolean compile(Collection<Path> sources) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> errors = new DiagnosticCollector<>();
        List<String> options = List.of("-proc:none", "-nowarn", "-classpath", classPath, "-d", folder.toString());
        try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
            boolean compiled = javac.getTask(
                            null, files, errors, options, null, files.getJavaFileObjectsFromPaths(sources))
                    .call();
            if (!compiled) {
                errors.getDiagnostics().forEach(error -> report(error.getLineNumber(), error.getMessage(Locale.ROOT)));
            }
            return compiled;
        }
    }

    /** A JVM cannot change its working folder, so the page gets a JVM of its own. */
    private void run() throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Path errors = folder.resolve("errors.txt");
        Process process = new ProcessBuilder(
                        java,
                        "-ea",
                        "-Djava.awt.headless=true",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        classPath,
                        "Snippets")
                .directory(work.toFile())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(errors.toFile())
                .start();
        if (!process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
            process.destroyForcibly().waitFor();
            report(1, "the snippets were still running after " + PATIENCE_SECONDS + " s");
        } else if (process.exitValue() != 0) {
            String trace = new String(Files.readAllBytes(errors), StandardCharsets.UTF_8);
            Matcher frame = STACK_FRAME.matcher(trace);
            report(frame.find() ? Long.parseLong(frame.group(1)) : 1, trace);
        }
    }

    private void report(long line, String message) {
        faults.add(page.name() + ":" + line + ": " + message);
    }
}
