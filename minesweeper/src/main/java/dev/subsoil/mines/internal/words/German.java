package dev.subsoil.mines.internal.words;

import java.util.ListResourceBundle;

/** The phrases in German. */
public final class German extends ListResourceBundle {
    @Override
    protected Object[][] getContents() {
        return new Object[][] {
            // Parts of sentences.
            {"cell", "({x},{y})"},
            {"number", "{value} auf {cell}"},
            {"list-comma", "{first}, {next}"},
            {"list-and", "{first} und {last}"},
            {"list-others", "{first} und {count} weitere"},
            {"mines", "{count} Minen"},
            {"mines.1", "1 Mine"},
            {"more-mines", "noch {count} Minen"},
            {"more-mines.1", "noch 1 Mine"},
            {"percent", "{whole}\u00a0%"},
            {"percent-tenths", "{whole},{tenths}\u00a0%"},
            {"percent-tiny", "unter 0,1\u00a0%"},
            {"percent-huge", "über 99,9\u00a0%"},
            {"sentences", "{first} {next}"},
            // Conclusions, which fill {so}.
            {"so-safe", "also sind {cells} sicher"},
            {"so-safe.1", "also ist {cells} sicher"},
            {"so-mines", "also sind {cells} Minen"},
            {"so-mines.1", "also ist {cells} eine Mine"},
            {"so-safe-supposed", "also wären {cells} sicher"},
            {"so-safe-supposed.1", "also wäre {cells} sicher"},
            {"so-mines-supposed", "also wären {cells} Minen"},
            {"so-mines-supposed.1", "also wäre {cells} eine Mine"},
            // One number.
            {"full", "Die {number} hat schon ihre {count} Minen, auf {mines}, {so}."},
            {"full.0", "Die {number} grenzt an keine Mine, {so}."},
            {"full.1", "Die {number} hat schon ihre Mine, auf {mines}, {so}."},
            {"full-supposed", "Dann hätte die {number} ihre {count} Minen, auf {mines}, {so}."},
            {"full-supposed.1", "Dann hätte die {number} ihre Mine, auf {mines}, {so}."},
            {"only-cells", "Die {number} grenzt an nur {count} verdeckte Felder, {so}."},
            {"only-cells.1", "Die {number} grenzt an nur ein verdecktes Feld, {so}."},
            {"needs-all", "Die {number} braucht {need} und hat dafür nur {count} Felder übrig, {so}."},
            {"needs-all.1", "Die {number} braucht {need} und hat dafür nur ein Feld übrig, {so}."},
            {"needs-all-cleared", "Ohne {safe} hat die {number} nur {count} Felder übrig und braucht {need}, {so}."},
            {"needs-all-cleared.1", "Ohne {safe} hat die {number} nur ein Feld übrig und braucht {need}, {so}."},
            {"needs-all-supposed", "Dann bräuchte die {number} {need} und hätte nur {count} Felder übrig, {so}."},
            {"needs-all-supposed.1", "Dann bräuchte die {number} {need} und hätte nur ein Feld übrig, {so}."},
            {"too-many", "Aber dann grenzte die {number} an {count} Minen, auf {mines}."},
            {"too-few", "Aber dann bräuchte die {number} {need} und hätte nur {cells} übrig."},
            {"too-few.0", "Aber dann bräuchte die {number} {need} und hätte kein Feld übrig."},
            // Many single numbers at once, before the mines are counted.
            {
                "sweep-mines",
                "Geh das Brett durch und setze Flaggen um jede Zahl, die gerade genug Felder für ihre Minen hat, etwa die {number}. Das ergibt {count} neue Flaggen."
            },
            {
                "sweep-safe",
                "Geh das Brett durch und streiche die übrigen Felder jeder Zahl, die schon alle ihre Minen hat, etwa der {number}. Das ergibt {count} sichere Felder."
            },
            {"sweep-finds", "Dazu gehört {cell}."},
            // Numbers that fill another. A sentence for each of them comes first.
            {"among", "Die {number} braucht {need} unter {cells}."},
            {
                "at-least",
                "Die {number} braucht {need}, und auf {others} ist Platz für höchstens {outside}; das lässt mindestens {count} für {cells}."
            },
            {
                "filled",
                "Diese Felder grenzen alle an die {number}, die nur {need} braucht. Für ihre anderen Felder bleibt keine, {so}."
            },
            {"overfilled", "Aber diese Felder grenzen alle an die {number}, die nur {need} braucht."},
            // Numbers that leave another short. A sentence for each of them comes first.
            {"at-most", "Die {number} braucht nur {need}, also enthalten {cells} zusammen höchstens {count}."},
            {
                "short",
                "Die {number} grenzt auch an diese Felder, braucht aber {need} und hat nur {count} andere Felder, {so}."
            },
            {
                "short.1",
                "Die {number} grenzt auch an diese Felder, braucht aber {need} und hat nur ein anderes Feld, {so}."
            },
            {
                "starved",
                "Aber die {number} braucht {need} aus diesen Feldern und nur {count} anderen, und das reicht nicht."
            },
            {"starved.0", "Aber die {number} braucht {need} und hat nur diese Felder übrig."},
            {
                "starved.1",
                "Aber die {number} braucht {need} aus diesen Feldern und nur einem anderen, und das reicht nicht."
            },
            {"pattern", "Die Zahlen von {first} bis {last} bilden das Muster {pattern}."},
            {
                "pattern-reduced",
                "Zählt man nur die Minen, die ihnen noch fehlen, bilden die Zahlen von {first} bis {last} das Muster {pattern}."
            },
            // Counting the mines on the board.
            {"all-found", "Alle {count} Minen sind gefunden, {so}."},
            {"all-found.0", "Das Brett hat keine Mine, {so}."},
            {"all-found.1", "Die einzige Mine ist gefunden, {so}."},
            {"over-total", "Aber das wären mehr Minen als die {count} auf dem Brett."},
            {"left", "Das Brett hat insgesamt {mines}, und {count} sind noch zu finden."},
            {"left.1", "Das Brett hat insgesamt {mines}, und 1 ist noch zu finden."},
            {"left-supposed", "Dann wären noch {count} Minen zu finden."},
            {"left-supposed.1", "Dann wäre noch 1 Mine zu finden."},
            {"share", "{count} neben der {number}"},
            {
                "total-filled",
                "Sie liegen alle neben Zahlen, die kein Feld gemeinsam haben: {shares}. Für andere Felder bleibt keine, {so}."
            },
            {"total-filled.1", "Die {number} braucht {need}; für Felder abseits von ihr bleibt keine, {so}."},
            {"total-overfilled", "Aber Zahlen, die kein Feld gemeinsam haben, brauchen zusammen {need}: {shares}."},
            {"total-overfilled.1", "Aber die {number} allein braucht {need}."},
            {"total-shares", "Auf Zahlen, die kein Feld gemeinsam haben, entfallen davon {taken}: {shares}."},
            {"total-shares.1", "Die {number} beansprucht davon {taken}."},
            {"total-short", "Das lässt {count} Minen für nur {count} andere Felder, {so}."},
            {"total-short.1", "Das lässt 1 Mine für nur ein anderes Feld, {so}."},
            {"total-starved", "Aber dann müssten die übrigen {count} Felder {mines} enthalten."},
            {"total-starved.0", "Aber dann bliebe für {mines} kein Feld."},
            {"total-starved.1", "Aber dann müsste das eine übrige Feld {mines} enthalten."},
            {"total-needs-all", "Dafür sind nur {count} Felder übrig, {so}."},
            {"total-needs-all.1", "Dafür ist nur ein Feld übrig, {so}."},
            {"total-too-few", "Aber es wären nur {count} Felder übrig."},
            {"total-too-few.0", "Aber es wäre kein Feld übrig."},
            {"total-too-few.1", "Aber es wäre nur ein Feld übrig."},
            // Supposing, and what comes of it.
            {"suppose-mine", "Angenommen, {cell} wäre eine Mine."},
            {"suppose-safe", "Angenommen, {cell} wäre sicher."},
            {"suppose-mine-too", "Außerdem angenommen, {cell} wäre eine Mine."},
            {"suppose-safe-too", "Außerdem angenommen, {cell} wäre sicher."},
            {"refuted", "Das ist unmöglich, {so}."},
            {
                "all-ways",
                "Ein kurzer Beweis fand sich nicht, aber alle Minenverteilungen, die zum Brett passen, stimmen überein, {so}."
            },
            // Hints.
            {"wrong-flags", "Die Flaggen auf {cells} sind falsch."},
            {"wrong-flags.1", "Die Flagge auf {cells} ist falsch."},
            {
                "to-be-continued",
                "Das ist der erste Teil der Begründung, warum {cell} sicher ist. Setze Flaggen auf diese Minen und frag noch einmal."
            },
            {
                "to-be-continued.1",
                "Das ist der erste Teil der Begründung, warum {cell} sicher ist. Setze eine Flagge auf diese Mine und frag noch einmal."
            },
            {
                "guess-fair",
                "Kein Feld ist sicher, aber hier wird fair geraten: Jedes Feld, das frei sein kann, ist es auch. Versuche {cell}."
            },
            {"unflag", "Nimm zuerst die Flagge weg."},
            {"first-move", "Beginne auf {cell}; als erster Zug ist das sicher."},
            {"guess", "Kein Feld ist sicher, also musst du raten: Versuche {cell}, mit einem Risiko von {risk}."},
            {
                "guess-estimated",
                "Die Stellung ist zu verwickelt, um sie ganz zu berechnen, also musst du raten: Versuche {cell}, mit einem geschätzten Risiko von {risk}."
            },
            {
                "guess-due",
                "Auf {safest} beträgt das Risiko nur {risk}, aber nichts, was du anderswo öffnest, kann {cell} je klären. Dort musst du ohnehin raten, und jetzt kann das eine nützliche Zahl zeigen."
            },
            {
                "guess-trap",
                "Auf {safest} beträgt das Risiko nur {risk}, aber {cell} kann nur als Teil eines 50/50 eine Mine sein, das du später ohnehin raten müsstest."
            },
            {
                "guess-endgame",
                "Auf {safest} beträgt das Risiko nur {risk}, aber spielt man die übrigen Minenverteilungen zu Ende, spricht das für {cell}."
            },
            {
                "guess-outlook",
                "Auf {safest} beträgt das Risiko nur {risk}, aber {cell} verspricht mehr für die nächsten Züge: sichere Felder oder ein kleineres nächstes Risiko."
            },
            // The stages of a hint before its answer.
            {"where", "Sieh dir {numbers} an."},
            {"where-number", "die {number}"},
            {"where-many", "Sieh dir die {number} und die Zahlen an, die mit ihr zusammenhängen."},
            {"where-count", "Sieh nach, wie viele Minen noch übrig sind."},
            {"where-flag", "Eine deiner Flaggen ist falsch."},
            {"where-wraps", "Denk daran, dass sich gegenüberliegende Ränder berühren."},
            {"why-full", "Die {number} hat schon alle ihre Minen. Was bleibt dann für ihre anderen Felder?"},
            {"why-full.0", "Die {number} grenzt an keine Mine. Was heißt das für die Felder um sie herum?"},
            {
                "why-needs-all",
                "Die {number} hat gerade genug Felder für ihre Minen. Markiere sie und sieh nach, was die anderen Zahlen dann noch brauchen."
            },
            {
                "why-overlap",
                "Die {number} hat Felder mit {others} gemeinsam. Überlege, wie viele Minen dort liegen können und was das für die übrigen Felder heißt."
            },
            {"why-number", "der {number}"},
            {
                "why-suppose",
                "Nimm für ein Feld eine Mine an, oder keine, und verfolge, was die Zahlen dann brauchen. Bei einem solchen Versuch geht die {number} nicht auf."
            },
            {
                "why-count",
                "Die Zahlen allein entscheiden es nicht. Zähle die übrigen Minen und überlege, wo sie liegen müssen."
            },
            {
                "why-all-ways",
                "Ein kurzer Beweis fand sich hier nicht, aber alle passenden Minenverteilungen stimmen in einem Feld überein."
            },
            {"why-guess", "Kein Feld ist sicher, also gibt es nichts zu folgern. Du musst raten."},
            {
                "why-estimated",
                "Die Stellung ist zu verwickelt, um sie ganz zu berechnen, und ein sicheres Feld fand sich nicht. Du musst raten."
            },
            // Reviews.
            {"review-first", "Der erste Zug, auf {cell}, konnte keine Mine treffen."},
            {"review-reveal", "Das Öffnen von {cell}"},
            {"review-chord", "Der Doppelklick auf die {number}"},
            {"review-certain", "{move} war sicher."},
            {"review-forced", "{move} war geraten, aber es gab kein sicheres Feld. Das Risiko betrug {risk}."},
            {"review-safest", "Kein Feld war sicherer."},
            {"review-safer", "Am sichersten war {cell}, mit {risk}."},
            {"review-needless", "{move} war unnötig geraten, denn {safe} war sicher. Das Risiko betrug {risk}."},
            {"review-mistake", "{move} war ein Fehler, denn {cell} war mit Sicherheit eine Mine."},
            {"review-wrong-flag", "{move} war ein Fehler, denn die Flagge auf {cell} war mit Sicherheit falsch."},
            {"review-wrong-flags", "{move} war ein Fehler, denn die Flaggen auf {cells} konnten nicht alle stimmen."},
            {"review-fair", "{move} war geraten, aber es gab kein sicheres Feld. Bei fairem Raten war das kein Risiko."
            },
            {
                "review-strict",
                "{move} war unnötig geraten, denn {safe} war sicher. Bei strengem Raten musste der Zug eine Mine treffen."
            },
            {"review-hit", "Der Zug traf eine Mine."},
            {"review-estimated", "Die Stellung war zu verwickelt, um sie ganz zu berechnen; dies ist eine Schätzung."},
        };
    }
}
