package dev.subsoil.core.internal.schema;

import com.fasterxml.jackson.databind.JsonNode;
import dev.subsoil.core.RngState;
import java.util.List;

/** The shapes of 64-bit words, which are written as 16 hex digits. */
public final class Hex {
    public static final Shape<Long> WORD = new Word();
    public static final Shape<List<Long>> WORDS = Containers.listOf(WORD);
    public static final Shape<RngState> RNG = new Generator();

    private Hex() {}

    private static final class Word implements Shape<Long> {
        private static final int DIGITS = 16;

        @Override
        public Long read(JsonNode node, Place at) {
            String text = node.isTextual() ? node.textValue() : "";
            boolean sound = text.length() == DIGITS;
            long word = 0;
            for (int i = 0; sound && i < DIGITS; i++) {
                int digit = text.charAt(i) <= 'f' ? Character.digit(text.charAt(i), 16) : -1;
                word = word << 4 | digit;
                sound = digit >= 0;
            }
            if (!sound) {
                at.expected("16 hex digits in double quotes", node);
            }
            return sound ? word : 1L;
        }

        @Override
        public void write(Long word, Output out) {
            String digits = Long.toHexString(word);
            out.text("0000000000000000".substring(digits.length()) + digits);
        }
    }

    private static final class Generator implements Shape<RngState> {
        @Override
        public RngState read(JsonNode node, Place at) {
            List<Long> words = WORDS.read(node, at);
            if (words.size() == 4 && words.stream().anyMatch(word -> word != 0)) {
                return new RngState(words.get(0), words.get(1), words.get(2), words.get(3));
            } else if (node.isArray()) {
                at.problem("is not a generator's state, which is four words that are not all zero");
            }
            return new RngState(1, 0, 0, 0);
        }

        @Override
        public void write(RngState state, Output out) {
            WORDS.write(List.of(state.s0(), state.s1(), state.s2(), state.s3()), out);
        }
    }
}
