package dev.subsoil.examples;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The code in one Markdown page.
 *
 * @param statements the {@code java} blocks and {@code <!-- given: ... -->} comments, each on its line of the page
 * @param sources the {@code java} blocks that are whole files, since they begin with a comment such as {@code // Main.java}
 * @param configs the {@code json} blocks that extend a preset
 */
record ManualPage(String name, String statements, List<Source> sources, List<Config> configs) {
    private static final Pattern SOURCE_NAME = Pattern.compile("// ([\\w/]+\\.java)\\R");
    private static final Pattern CODE = Pattern.compile(
            "^ *```(?<language>\\w*)[^\\n]*\\n(?<block>.*?)^ *```|<!--\\s*given:(?<given>.*?)-->",
            Pattern.MULTILINE | Pattern.DOTALL);

    /** Blank lines come before its text, so a line of the file is that line of the page. */
    record Source(String path, String text) {}

    record Config(int line, String json) {}

    static ManualPage parse(String name, String markdown) {
        StringBuilder statements = new StringBuilder();
        List<Source> sources = new ArrayList<>();
        List<Config> configs = new ArrayList<>();
        for (Matcher code = CODE.matcher(markdown); code.find(); ) {
            String language = code.group("language");
            String part = language == null ? "given" : "block";
            int line = lastLine(markdown.substring(0, code.start(part)));
            Matcher sourceName = SOURCE_NAME.matcher(code.group(part));
            if (sourceName.lookingAt()) {
                sources.add(new Source(sourceName.group(1), "\n".repeat(line - 1) + code.group(part)));
            } else if (language == null || language.equals("java")) {
                statements.append("\n".repeat(line - lastLine(statements))).append(code.group(part));
            } else if (language.startsWith("json") && code.group(part).contains("\"extends\"")) {
                configs.add(new Config(line, code.group(part)));
            }
        }
        return new ManualPage(name, statements.toString(), sources, configs);
    }

    private static int lastLine(CharSequence text) {
        return 1 + (int) text.chars().filter(c -> c == '\n').count();
    }
}
