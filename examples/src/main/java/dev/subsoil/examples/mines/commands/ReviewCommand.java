package dev.subsoil.examples.mines.commands;

import dev.subsoil.core.Cell;
import dev.subsoil.core.SubsoilException;
import dev.subsoil.examples.mines.art.Labels;
import dev.subsoil.examples.mines.art.Theme;
import dev.subsoil.examples.mines.lesson.Lesson;
import dev.subsoil.examples.mines.lesson.LessonPanel;
import dev.subsoil.examples.window.Frames;
import dev.subsoil.mines.format.MinesFile;
import dev.subsoil.mines.format.MouseReplay;
import dev.subsoil.mines.review.Judgement;
import dev.subsoil.mines.review.Review;
import dev.subsoil.mines.review.ReviewedMove;
import dev.subsoil.mines.solver.Explanation.Step;
import dev.subsoil.mines.solver.Wording;
import dev.subsoil.mines.view.PlayerView;
import dev.subsoil.mines.view.Tiling;
import java.awt.Rectangle;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Judges each reveal of a replay. */
@Command(
        name = "review",
        description = "Classes each reveal of a replay as certain, a forced guess, a needless guess or a mistake.")
@SuppressWarnings("NullAway.Init") // Picocli fills in the fields.
final class ReviewCommand implements Callable<Integer> {
    /** A drawn position reaches no further than this from the click, which is all of an expert board. */
    private static final int REACH = 30;

    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "REPLAY", converter = InputFile.Name.class, description = InputFile.ANY_REPLAY)
    private InputFile file;

    @Option(names = "--all", description = "Explain the certain moves too.")
    private boolean all;

    @Option(names = "--language", paramLabel = "CODE", description = "The coach's language: en (the default) or de.")
    private String language = "en";

    @Option(names = "--window", description = "Step through the review in a window.")
    private boolean window;

    @Override
    public Integer call() throws InterruptedException {
        Wording wording = switch (language.toLowerCase(Locale.ROOT)) {
            case "en" -> Wording.english();
            case "de" -> Wording.german();
            default -> throw new SubsoilException("--language " + language + " is not built in; it must be en or de");
        };
        MinesFile content = file.read();
        Review review = (content instanceof MouseReplay ? Review.of(content) : Review.of(file.recording(content)))
                .withWording(wording);
        if (window && review.size() > 0) {
            CountDownLatch closed = new CountDownLatch(1);
            Frames.open(
                    "Review of " + file, frame -> new LessonPanel(Lesson.of(review), new Theme()), closed::countDown);
            closed.await();
        } else {
            print(review, Report.of(command));
        }
        return 0;
    }

    private void print(Review review, Report report) {
        Map<Judgement, Integer> counts = new EnumMap<>(Judgement.class);
        int index = 0;
        for (ReviewedMove move : review.moves()) {
            counts.merge(move.judgement(), 1, Integer::sum);
            if (all || move.judgement() != Judgement.CERTAIN) {
                print(index, move, report.out());
            }
            index++;
        }
        report.line("reveals", review.size());
        for (Judgement judgement : Judgement.values()) {
            report.line(Lesson.name(judgement), counts.getOrDefault(judgement, 0));
        }
    }

    private static void print(int index, ReviewedMove move, PrintWriter out) {
        out.println(
                "move " + (index + 1) + ", at " + Labels.seconds(move.millis()) + ": " + Lesson.name(move.judgement()));
        out.println("  " + move.sentence());
        int number = 0;
        for (Step step : move.steps()) {
            out.println("  ".repeat(1 + step.depth()) + ++number + ". " + step.sentence());
        }
        draw(move, out);
        out.println();
    }

    /** Draws the part of the position that the sentences speak of, with brackets round the cell that was clicked. */
    private static void draw(ReviewedMove move, PrintWriter out) {
        PlayerView view = move.view();
        Cell clicked = move.clicked();
        List<Cell> named = new ArrayList<>();
        move.steps().forEach(step -> step.clues().forEach(clue -> named.add(clue.cell())));
        Rectangle part = square(clicked, 2);
        named.forEach(cell -> part.add(square(cell, 1)));
        Rectangle shown =
                part.intersection(square(clicked, REACH)).intersection(new Rectangle(view.width(), view.height()));
        // Across the seam of a board that wraps, a cell's neighbours lie at the other edge.
        if (view.geometry().wraps()
                && !shown.contains(part)
                && view.width() <= 2 * REACH
                && view.height() <= 2 * REACH) {
            shown = new Rectangle(view.width(), view.height());
        }
        boolean hex = view.geometry().tiling() == Tiling.HEX;
        int width = Math.max(
                hex ? 4 : 3, Integer.toString(shown.x + shown.width - 1).length() + 1);
        StringBuilder ruler = new StringBuilder(" ".repeat(6));
        for (int x = shown.x; x < shown.x + shown.width; x++) {
            ruler.append(padded(Integer.toString(x), width));
        }
        out.println(ruler);
        for (int y = shown.y; y < shown.y + shown.height; y++) {
            StringBuilder row = new StringBuilder(padded(y + " ", 7) + " ".repeat(hex && y % 2 == 1 ? width / 2 : 0));
            for (int x = shown.x; x < shown.x + shown.width; x++) {
                char symbol = view.tile(x, y).symbol();
                row.append(padded(clicked.equals(Cell.of(x, y)) ? "[" + symbol + "]" : symbol + " ", width));
            }
            out.println(row.toString().stripTrailing());
        }
    }

    private static Rectangle square(Cell centre, int reach) {
        return new Rectangle(centre.x() - reach, centre.y() - reach, 2 * reach + 1, 2 * reach + 1);
    }

    private static String padded(String text, int width) {
        return " ".repeat(Math.max(0, width - text.length())) + text;
    }
}
