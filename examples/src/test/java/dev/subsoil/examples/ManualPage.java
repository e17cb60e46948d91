package dev.subsoil.examples;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The code in one Markdown page.
 *
 * @param statements the {@code java} blocks and {@code <!-- given: ... -->} comments, each on its line of the page
 * @param configs the {@code json} blocks that extend a preset
 */
record ManualPage(String name, String statements, List<Config> configs) {
    private static final Pattern CODE = Pattern.compile(
            "^ *```(?<language>\\w*)[^\\n]*\\n(?<block>.*?)^ *```|<!--\\s*given:(?<given>.*?)-->",
            Pattern.MULTILINE | Pattern.DOTALL);

    record Config(int line, String json) {}

    static ManualPage parse(String name, String markdown) {
        StringBuilder statements = new StringBuilder();
        List<Config> configs = new ArrayList<>();
        for (Matcher code = CODE.matcher(markdown); code.find(); ) {
            String language = code.group("language");
            String part = language == null ? "given" : "block";
            int line = lastLine(markdown.substring(0, code.start(part)));
            if (language == null || language.equals("java")) {
                statements.append("\n".repeat(line - lastLine(statements))).append(code.group(part));
            } else if (language.startsWith("json") && code.group(part).contains("\"extends\"")) {
                configs.add(new Config(line, code.group(part)));
            }
        }
        return new ManualPage(name, statements.toString(), configs);
    }

    private static int lastLine(CharSequence text) {
        return 1 + (int) text.chars().filter(c -> c == '\n').count();
    }
}
