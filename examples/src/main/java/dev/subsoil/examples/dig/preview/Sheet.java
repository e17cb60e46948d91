package dev.subsoil.examples.dig.preview;

import dev.subsoil.dig.field.Excavation;
import dev.subsoil.examples.dig.art.Pen;
import dev.subsoil.examples.dig.art.Picture;
import dev.subsoil.examples.dig.check.GameCheck;
import dev.subsoil.examples.dig.check.RoundCheck;
import java.util.ArrayList;
import java.util.List;

/** Lays the rounds of a game out in rows, each with its title and its findings. */
public final class Sheet {
    private static final int GENERATED_ROUNDS = 3;
    private static final int MOST_NOTES = 3;

    private static final int LARGEST_CELL = 32;
    private static final int LONGEST_SIDE = 1536;

    /** The pixels that all the fields may take together, which keeps a game of 1,000 rounds in a small heap. */
    private static final double MOST_PIXELS = 16e6;

    private static final int NARROWEST_CARD = 320;
    private static final int NARROWEST_SHEET = 760;
    private static final int GAP = 24;
    private static final int HEADER = 84;
    private static final int TITLE = 30;
    private static final int LINE = 19;
    private static final int TEXT_SIZE = 14;

    private static final int PAPER = 0x15171C;
    private static final int INK = 0xF0EDE6;
    private static final int FAINT_INK = 0xA9ADB8;
    private static final int NOTE_INK = 0xF2C66D;
    private static final int ERROR_INK = 0xFF8A80;

    private record Line(String text, int rgb) {}

    private record Card(RoundCheck round, int cell, int width, List<Line> lines) {
        int fieldHeight() {
            return round.game().field().rows() * cell;
        }

        int height() {
            return TITLE + fieldHeight() + 6 + lines.size() * LINE;
        }
    }

    private record Placed(Card card, int x, int y) {}

    private Sheet() {}

    /** Draws every layout, the first generated rounds, and any later one that cannot be won. */
    public static Picture draw(String title, GameCheck check) {
        List<RoundCheck> rounds = new ArrayList<>();
        int generated = 0;
        for (RoundCheck round : check.rounds()) {
            if (!round.isGenerated()
                    || ++generated <= GENERATED_ROUNDS
                    || round.error().isPresent()) {
                rounds.add(round);
            }
        }
        List<Placed> placed = place(cards(rounds));
        int width = placed.stream().mapToInt(at -> at.x + at.card.width).max().orElseThrow();
        int height =
                placed.stream().mapToInt(at -> at.y + at.card.height()).max().orElseThrow();
        Picture sheet = new Picture(Math.max(NARROWEST_SHEET, width + GAP), height + GAP);
        Pen pen = sheet.pen();
        pen.box(0, 0, sheet.width(), sheet.height(), 0, PAPER);
        pen.text(title, GAP, 28, 24, 0, INK);
        legend(pen.at(GAP, 60));
        placed.forEach(at -> draw(pen, at));
        return sheet;
    }

    private static List<Card> cards(List<RoundCheck> rounds) {
        double cells = rounds.stream()
                .map(round -> round.game().field())
                .mapToDouble(field -> field.cols() * field.rows())
                .sum();
        int largest = (int) Math.min(LARGEST_CELL, Math.sqrt(MOST_PIXELS / cells));
        Pen ruler = new Picture(1, 1).pen();
        List<Card> cards = new ArrayList<>();
        for (RoundCheck round : rounds) {
            Excavation field = round.game().field();
            int cell = Math.max(1, Math.min(largest, LONGEST_SIDE / Math.max(field.cols(), field.rows())));
            int width = Math.max(NARROWEST_CARD, field.cols() * cell);
            List<Line> lines = new ArrayList<>();
            for (Line finding : findings(round)) {
                ruler.wrap(finding.text, TEXT_SIZE, width).forEach(part -> lines.add(new Line(part, finding.rgb)));
            }
            cards.add(new Card(round, cell, width, lines));
        }
        return cards;
    }

    private static List<Line> findings(RoundCheck round) {
        List<Line> findings = new ArrayList<>();
        round.error().ifPresent(reason -> findings.add(new Line("Cannot be won: " + reason + ".", ERROR_INK)));
        List<String> notes = round.notes();
        notes.stream().limit(MOST_NOTES).forEach(note -> findings.add(new Line("Note: " + note + ".", NOTE_INK)));
        if (notes.size() > MOST_NOTES) {
            findings.add(new Line("dig check lists all " + notes.size() + " notes.", NOTE_INK));
        }
        return findings;
    }

    /** Fills rows of a width that makes the sheet about half again as wide as it is high. */
    private static List<Placed> place(List<Card> cards) {
        double area = cards.stream()
                .mapToDouble(card -> (double) (card.width + GAP) * (card.height() + GAP))
                .sum();
        double width = Math.max(NARROWEST_SHEET, Math.sqrt(area * 1.9));
        List<Placed> placed = new ArrayList<>();
        int x = GAP;
        int top = HEADER;
        int bottom = HEADER;
        for (Card card : cards) {
            if (x > GAP && x + card.width > width) {
                x = GAP;
                top = bottom + GAP;
            }
            placed.add(new Placed(card, x, top));
            x += card.width + GAP;
            bottom = Math.max(bottom, top + card.height());
        }
        return placed;
    }

    private static void legend(Pen pen) {
        pen.line(0, 0, 24, 0, 4, Plan.ROUTE);
        String route = "The route to the exit, with its stops in order";
        pen.text(route, 34, 0, TEXT_SIZE, 0, FAINT_INK);
        Pen right = pen.at(34 + pen.widthOf(route, TEXT_SIZE) + GAP, 0);
        Plan.seal(right.at(10, 0).scaled(20.0 / Pen.CELL));
        right.text("Sealed off from the player", 30, 0, TEXT_SIZE, 0, FAINT_INK);
    }

    private static void draw(Pen pen, Placed at) {
        Card card = at.card;
        RoundCheck round = card.round;
        String name = round.isGenerated()
                ? "generated"
                : round.game().roundDef().name().orElse("");
        String title = "Round " + round.number() + (name.isEmpty() ? "" : ": " + name);
        int ink = round.error().isPresent() ? ERROR_INK : INK;
        pen.text(pen.wrap(title, 17, card.width).get(0), at.x, at.y + TITLE / 2.0, 17, 0, ink);
        Plan.draw(round, pen.at(at.x, at.y + TITLE), card.cell);
        double y = at.y + TITLE + card.fieldHeight() + 6 + LINE / 2.0;
        for (Line line : card.lines) {
            pen.text(line.text, at.x, y, TEXT_SIZE, 0, line.rgb);
            y += LINE;
        }
    }
}
