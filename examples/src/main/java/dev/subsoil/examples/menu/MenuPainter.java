package dev.subsoil.examples.menu;

import dev.subsoil.examples.dig.art.Pen;
import dev.subsoil.examples.dig.art.Picture;
import dev.subsoil.examples.dig.art.Rgb;
import dev.subsoil.examples.menu.Control.Kind;
import dev.subsoil.examples.menu.Layout.Box;
import java.awt.Rectangle;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Draws the menu once, over its backdrop. */
final class MenuPainter {
    private static final int TEXT = 0xFFF6E8;
    private static final int FAINT = 0xB4ACCC;
    private static final int SHADE = 0x0E0B1A;
    private static final int RAISED = 0x2C2644;
    private static final int ACCENT = 0xFFC878;
    private static final int WARNING = 0xFF9C94;
    private static final String KEYS = "Up, Down game     Left, Right difficulty     Enter plays     C continues     "
            + "W watches the best     Tab moves on     Esc quits";
    private static final DateTimeFormatter WHEN =
            DateTimeFormatter.ofPattern("d MMM HH:mm", Locale.ENGLISH).withZone(ZoneId.systemDefault());

    private final Choices choices;
    private final @Nullable Control hovered;
    private final Picture picture;
    private final Layout layout;
    private final Pen pen;

    MenuPainter(Picture picture, Choices choices, @Nullable Control hovered) {
        this.choices = choices;
        this.hovered = hovered;
        this.picture = picture;
        this.layout = Layout.fitting(picture.width(), picture.height());
        this.pen = layout.onPage(picture.pen());
    }

    /** Paints the panels, which are the same whatever is chosen. */
    static void panels(Picture backdrop) {
        Pen page = Layout.fitting(backdrop.width(), backdrop.height()).onPage(backdrop.pen());
        for (Box panel : List.of(Layout.LIST, Layout.CARD, Layout.SAVES, Layout.SCORES)) {
            page.faded(0.86).fill(panel.rounded(14), SHADE);
        }
        page.faded(0.92).box(-9999, Layout.FOOTER, 99999, 9999, 0, SHADE);
    }

    void draw(Optional<Picture> preview, String news, List<String> problems) {
        choices.controls().stream()
                .filter(control -> control.kind() == Kind.GAME)
                .forEach(this::listed);
        scrollBar();
        preview.ifPresentOrElse(
                scene -> {
                    Rectangle area = layout.pixelsOf(Layout.PREVIEW);
                    picture.pen().image(scene, area.x, area.y, area.width, area.height);
                },
                () -> choices.game()
                        .drawIcon(pen.at(Layout.PREVIEW.middleX(), Layout.PREVIEW.middleY())
                                .scaled(1.6)));
        pen.line(Layout.PREVIEW.grown(1).rounded(4), 3, RAISED);
        card();
        Optional<Records> records = choices.records();
        boolean kept = records.map(Records::kept).orElse(true);
        table(
                Layout.SAVES,
                "SAVED GAMES",
                Kind.SAVE,
                records.map(Records::saves),
                kept ? "A game that you leave is saved here." : "This game is not saved.");
        table(
                Layout.SCORES,
                "BEST SCORES, " + choices.level().toUpperCase(Locale.ROOT),
                Kind.SCORE,
                records.map(Records::scores),
                kept ? "Finish a game to set the first." : "This game has no score.");
        footer(news, problems);
    }

    private void listed(Control control) {
        MenuGame game = choices.games().get(control.index());
        Box box = Layout.boxOf(control, choices);
        boolean chosen = game.equals(choices.game());
        if (chosen || control.equals(hovered)) {
            pen.faded(chosen ? 1 : 0.55).fill(box.rounded(10), RAISED);
        }
        if (chosen) {
            pen.line(box.rounded(10), 1.5, ACCENT);
        }
        game.drawIcon(pen.at(box.x() + 36, box.middleY()).scaled(0.5));
        pen.text(
                clipped(pen, game.title(), 18, box.width() - 80),
                box.x() + 72,
                box.middleY(),
                18,
                0,
                chosen ? ACCENT : TEXT);
    }

    private void scrollBar() {
        int count = choices.games().size();
        if (count > Layout.GAMES_LISTED) {
            double pitch = (Layout.LIST.height() - 24) / count;
            double top = Layout.LIST.y() + 12 + choices.firstListed() * pitch;
            pen.box(Layout.LIST.right() - 6, top, 3, Layout.GAMES_LISTED * pitch, 1.5, FAINT);
        }
    }

    private void card() {
        Box column = Layout.COLUMN;
        MenuGame game = choices.game();
        pen.text(clipped(pen, game.title(), 30, column.width()), column.x(), column.y() + 18, 30, 0, TEXT);
        paragraph(game.blurb(), new Box(column.x(), column.y() + 52, column.width(), 88), 15, FAINT);
        label("DIFFICULTY", column.x(), 301);
        for (int index = 0; index < game.levels().size(); index++) {
            String level = game.levels().get(index);
            button(new Control(Kind.LEVEL, index), level, 13, level.equals(choices.level()) ? 0xD8CCF4 : RAISED);
        }
        label("SEED", column.x(), 371);
        pen.plain().text("type digits to choose your own", column.right(), 371, 11.5, 1, FAINT);
        pen.line(Layout.SEED.grown(-1).rounded(8), 1.5, RAISED);
        pen.text(choices.seed(), column.x() + 12, Layout.SEED.middleY(), 17, 0, TEXT);
        button(Control.FRESH_SEED, "Fresh (N)", 13.5, RAISED);
        for (Control control : List.of(Control.NEW_GAME, Control.CONTINUE)) {
            String name = control.equals(Control.NEW_GAME) ? "New game" : "Continue";
            button(control, name, 19, control.equals(choices.focus()) ? ACCENT : RAISED);
        }
    }

    private void button(Control control, String name, double size, int rgb) {
        Box box = Layout.boxOf(control, choices);
        Pen ink = pen.faded(choices.controls().contains(control) ? 1 : 0.35);
        ink.fill(box.rounded(9), Rgb.mix(rgb, 0xFFFFFF, control.equals(hovered) ? 0.16 : 0));
        ink.text(name, box.middleX(), box.middleY(), size, 0.5, rgb == RAISED ? TEXT : SHADE);
    }

    private void table(Box panel, String heading, Kind kind, Optional<List<Records.Row>> read, String ifEmpty) {
        label(heading, panel.x() + 18, panel.y() + 21);
        List<Records.Row> rows = read.orElse(List.of());
        if (rows.isEmpty()) {
            pen.plain()
                    .text(
                            read.isPresent() ? ifEmpty : "Reading...",
                            panel.middleX(),
                            panel.middleY() + 8,
                            14,
                            0.5,
                            FAINT);
        } else {
            String use = kind == Kind.SAVE ? "choose one to carry on" : "verified; choose one to watch";
            pen.plain().text(use, panel.right() - 18, panel.y() + 21, 11.5, 1, FAINT);
        }
        for (int index = 0; index < rows.size(); index++) {
            row(new Control(kind, index), rows.get(index));
        }
    }

    private void row(Control control, Records.Row row) {
        Box box = Layout.boxOf(control, choices);
        boolean focused = control.equals(choices.focus());
        if (focused || control.equals(hovered)) {
            pen.fill(box.rounded(7), focused ? ACCENT : RAISED);
        }
        double y = box.middleY();
        Pen plain = pen.plain();
        pen.at(box.x() + 14, y).fill("M -4 -5 L 5 0 L -4 5 Z", focused ? SHADE : ACCENT);
        pen.text(clipped(pen, row.heading(), 15, 92), box.x() + 28, y, 15, 0, focused ? SHADE : TEXT);
        plain.text(clipped(plain, row.detail(), 13, 168), box.x() + 124, y, 13, 0, focused ? SHADE : FAINT);
        plain.text(WHEN.format(row.written()), box.right() - 10, y, 12, 1, focused ? SHADE : FAINT);
    }

    private void footer(String news, List<String> problems) {
        Box box = new Box(28, Layout.FOOTER + 14, Layout.WIDTH - 56, 36);
        double lastLine = Layout.HEIGHT - 14;
        if (!problems.isEmpty()) {
            String more = problems.size() == 1 ? "" : "1 of " + problems.size() + " problems, all in the terminal: ";
            paragraph(more + problems.get(0), box, 12, WARNING);
        }
        if (news.isEmpty()) {
            pen.plain().text(KEYS, Layout.WIDTH / 2.0, problems.isEmpty() ? lastLine - 17 : lastLine, 14, 0.5, FAINT);
        } else {
            String line = clipped(pen, news, 14, box.width());
            pen.text(line, Layout.WIDTH / 2.0, problems.isEmpty() ? lastLine - 17 : lastLine, 14, 0.5, ACCENT);
        }
    }

    private void label(String text, double x, double y) {
        pen.text(text, x, y, 11.5, 0, ACCENT);
    }

    /** Writes text in lines, the first along the top of a box, and cuts the last short if need be. */
    private void paragraph(String text, Box box, double size, int rgb) {
        Pen plain = pen.plain();
        double pitch = size * 1.42;
        List<String> lines = plain.wrap(text.replaceAll("\\s+", " "), size, box.width());
        int shown = Math.min(lines.size(), (int) (box.height() / pitch));
        for (int line = 0; line < shown; line++) {
            String words = String.join(" ", lines.subList(line, line == shown - 1 ? lines.size() : line + 1));
            plain.text(clipped(plain, words, size, box.width()), box.x(), box.y() + line * pitch, size, 0, rgb);
        }
    }

    private static String clipped(Pen font, String text, double size, double room) {
        double width = font.widthOf(text, size);
        if (width <= room) {
            return text;
        }
        int end = Math.min(text.length(), (int) (1.3 * text.length() * room / width));
        while (end > 0 && font.widthOf(text.substring(0, end) + "…", size) > room) {
            end--;
        }
        return text.substring(0, end) + "…";
    }
}
