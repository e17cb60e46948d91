package dev.subsoil.mines.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.subsoil.core.Cell;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.mines.view.PlayerView;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.Locale;
import java.util.Properties;
import java.util.PropertyResourceBundle;
import org.junit.jupiter.api.Test;

class WordingTest {
    private static final PlayerView FULL = PlayerView.parse("1F1??", 2);
    private static final PlayerView GUESS = PlayerView.parse("???", 1);

    private static String hint(PlayerView view, Wording wording) {
        return Solver.hint(view, wording).orElseThrow().sentence();
    }

    private static Wording properties(String text) throws IOException {
        return Wording.of(new PropertyResourceBundle(new StringReader(text)));
    }

    @Test
    void germanHasEveryPhraseAndItsOwnDecimals() {
        assertThat(Wording.german().missingKeys()).isEmpty();
        assertThat(hint(FULL, Wording.german()))
                .isEqualTo("Die 1 auf (2,0) hat schon ihre Mine, auf (1,0), also ist (3,0) sicher.");
        assertThat(hint(GUESS, Wording.forLocale(Locale.GERMANY))).endsWith("Risiko von 33,3\u00a0%.");
    }

    @Test
    void theHostNamesTheCellsAndItsNamesAreNeverReadAsBlanks() {
        Wording chess = Wording.english().withCellNames(cell -> "{" + (char) ('A' + cell.x()) + (cell.y() + 1) + "}");
        assertThat(hint(FULL, chess)).isEqualTo("The 1 at {C1} already has its mine, at {B1}, so {D1} is safe.");
        assertThat(Wording.english().name(Cell.of(1200, 3))).isEqualTo("(1200,3)");
    }

    @Test
    void aBundleMayGiveAFormForAnyCountAndFallsBackOnEnglish() throws IOException {
        Wording wording = properties("""
                cell=r{y}c{x}
                so-safe=donc {cells} n'ont rien
                so-safe.1=donc {cells} n'a rien
                so-safe.2=donc les deux, {cells}, n'ont rien
                title=the host's own {key}
                """);
        assertThat(hint(FULL, wording)).isEqualTo("The 1 at r0c2 already has its mine, at r0c1, donc r0c3 n'a rien.");
        assertThat(hint(PlayerView.parse("?0??", 1), wording)).endsWith("donc les deux, r0c0 and r0c2, n'ont rien.");
        assertThat(wording.missingKeys()).contains("full", "guess").doesNotContain("cell", "so-safe", "full.1");
    }

    @Test
    void thePhrasesCanBeSavedForATranslatorAndReadBack() throws IOException {
        Properties template = new Properties();
        template.putAll(Wording.german().phrases());
        StringWriter file = new StringWriter();
        template.store(file, null);
        assertThat(properties(file.toString()).phrases())
                .isEqualTo(Wording.german().phrases());
    }

    @Test
    void aMistypedBlankIsRefusedAtOnce() {
        assertThatThrownBy(() -> properties("guess=Try {cel} at {risk}."))
                .isInstanceOf(InvalidDataException.class)
                .hasMessageContaining("guess: {cel} is not a blank of this phrase, which has {cell}, {risk}");
    }

    @Test
    void theDefaultLocaleChangesNothing() {
        Locale before = Locale.getDefault();
        try {
            for (String tag : new String[] {"de-DE", "ar-EG-u-nu-arab", "tr-TR"}) {
                Locale.setDefault(Locale.forLanguageTag(tag));
                assertThat(hint(GUESS, Wording.forLocale(Locale.FRENCH))).endsWith("(0,0), where the risk is 33.3%.");
            }
        } finally {
            Locale.setDefault(before);
        }
    }
}
