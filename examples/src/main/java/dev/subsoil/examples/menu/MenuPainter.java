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
    private static final int CHOSEN = 0xD8CCF4;
    private static final int ACCENT = 0xFFC878;
    private static final int WARNING = 0xFF9C94;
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
        scrollBar(Layout.LIST, 12, choices.list(Kind.GAME));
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
        settings();
        saves();
        scores();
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

    private void scrollBar(Box panel, double heading, Scroll list) {
        if (list.end() - list.first() < list.length()) {
            double pitch = (panel.height() - heading - 12) / list.length();
            double top = panel.y() + heading + list.first() * pitch;
            pen.box(panel.right() - 6, top, 3, Math.max(4, (list.end() - list.first()) * pitch), 1.5, FAINT);
        }
    }

    private void card() {
        Box column = Layout.COLUMN;
        MenuGame game = choices.game();
        pen.text(clipped(pen, game.title(), 30, column.width()), column.x(), column.y() + 18, 30, 0, TEXT);
        paragraph(game.blurb(), new Box(column.x(), column.y() + 52, column.width(), 88), 15, FAINT);
        Setting level = game.difficulty();
        label(level.name(), column.x(), 301);
        for (int index = 0; index < level.values().size(); index++) {
            int rgb = index == choices.setup().index(level) ? CHOSEN : RAISED;
            button(new Control(Kind.LEVEL, index), level.values().get(index), 13, rgb);
        }
        Wording words = game.wording();
        label(words.field, column.x(), 371);
        pen.plain().text(words.fieldHint, column.right(), 371, 11.5, 1, FAINT);
        pen.line(Layout.FIELD.grown(-1).rounded(8), 1.5, RAISED);
        String typed = choices.typed() + (choices.takesWords() ? "|" : "");
        while (pen.widthOf(typed, 12) > Layout.FIELD.width() - 24) {
            typed = typed.substring(1);
        }
        double size = Math.min(17, 17 * (Layout.FIELD.width() - 24) / Math.max(1, pen.widthOf(typed, 17)));
        pen.text(typed, column.x() + 12, Layout.FIELD.middleY(), size, 0, TEXT);
        button(Control.FILL_FIELD, words.fieldButton, 13.5, RAISED);
        for (Control control : List.of(Control.NEW_GAME, Control.CONTINUE)) {
            String name = control.equals(Control.NEW_GAME) ? words.start : words.resume;
            button(control, name, 19, control.equals(choices.focus()) ? ACCENT : RAISED);
        }
    }

    private void settings() {
        for (int index = 0; index < choices.game().settings().size(); index++) {
            Setting setting = choices.game().settings().get(index);
            Control control = new Control(Kind.SETTING, index);
            Box box = Layout.boxOf(control, choices);
            label(setting.name(), box.x(), box.y() - 13);
            double after = box.x() + 8 + pen.widthOf(setting.name().toUpperCase(Locale.ROOT), 11.5);
            pen.plain().text("F" + (index + 1), after, box.y() - 13, 11.5, 0, FAINT);
            boolean usual = choices.setup().index(setting) == setting.usual();
            button(control, choices.setup().value(setting), 13, usual ? RAISED : CHOSEN);
        }
    }

    private void button(Control control, String name, double size, int rgb) {
        Box box = Layout.boxOf(control, choices);
        Pen ink = pen.faded(choices.controls().contains(control) ? 1 : 0.35);
        ink.fill(box.rounded(9), Rgb.mix(rgb, 0xFFFFFF, control.equals(hovered) ? 0.16 : 0));
        ink.text(name, box.middleX(), box.middleY(), size, 0.5, rgb == RAISED ? TEXT : SHADE);
    }

    private void saves() {
        List<Records.Save> saves = choices.records().map(Records::saves).orElse(List.of());
        Wording words = choices.game().wording();
        String use = saves.stream().anyMatch(choices::isDoomed)
                ? "once more removes it"
                : words.savesHint + "; Delete removes it";
        panel(Layout.SAVES, words.saves, Kind.SAVE, use, words.noSaves);
        for (Control control : choices.controls()) {
            if (control.kind() == Kind.SAVE) {
                row(control, saves.get(control.index()).row());
            } else if (control.kind() == Kind.REMOVE) {
                cross(control, choices.isDoomed(saves.get(control.index())));
            }
        }
    }

    private void scores() {
        Optional<String> table = choices.records().flatMap(Records::table);
        panel(
                Layout.SCORES,
                "Best scores" + table.map(name -> ", " + name).orElse(""),
                Kind.SCORE,
                "verified; choose one to watch",
                table.isPresent() ? "Finish a game to set the first." : "This game has no table of scores.");
        choices.controls().stream()
                .filter(control -> control.kind() == Kind.SCORE)
                .forEach(control ->
                        row(control, choices.records().orElseThrow().scores().get(control.index())));
    }

    private void panel(Box panel, String heading, Kind kind, String use, String ifEmpty) {
        label(heading, panel.x() + 18, panel.y() + 21);
        if (choices.records().isEmpty() || choices.list(kind).length() == 0) {
            String words = choices.records().isEmpty() ? "Reading..." : ifEmpty;
            pen.plain().text(words, panel.middleX(), panel.middleY() + 8, 14, 0.5, FAINT);
            return;
        }
        double room = panel.width() - 48 - pen.widthOf(heading.toUpperCase(Locale.ROOT), 11.5);
        pen.plain().text(clipped(pen.plain(), use, 11.5, room), panel.right() - 18, panel.y() + 21, 11.5, 1, FAINT);
        scrollBar(panel, 40, choices.list(kind));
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
        pen.text(clipped(pen, row.heading(), 15, 82), box.x() + 26, y, 15, 0, focused ? SHADE : TEXT);
        String when = WHEN.format(row.written());
        double room = box.width() - 124 - plain.widthOf(when, 11);
        double size = plain.widthOf(row.detail(), 13) > room ? 11 : 13;
        plain.text(clipped(plain, row.detail(), size, room), box.x() + 110, y, size, 0, focused ? SHADE : FAINT);
        plain.text(when, box.right() - 8, y, 11, 1, focused ? SHADE : FAINT);
    }

    private void cross(Control control, boolean doomed) {
        Box box = Layout.boxOf(control, choices);
        if (doomed || control.equals(hovered)) {
            pen.fill(box.rounded(7), doomed ? WARNING : RAISED);
        }
        pen.at(box.middleX(), box.middleY()).line("M -4 -4 L 4 4 M -4 4 L 4 -4", 1.8, doomed ? SHADE : FAINT);
    }

    private void footer(String news, List<String> problems) {
        Box box = new Box(28, Layout.FOOTER + 14, Layout.WIDTH - 56, 36);
        double lastLine = Layout.HEIGHT - 14;
        if (!problems.isEmpty()) {
            String more = problems.size() == 1 ? "" : "1 of " + problems.size() + " problems, all in the terminal: ";
            paragraph(more + problems.get(0), box, 12, WARNING);
        }
        if (news.isEmpty()) {
            pen.plain()
                    .text(
                            choices.game().wording().keys,
                            Layout.WIDTH / 2.0,
                            problems.isEmpty() ? lastLine - 17 : lastLine,
                            14,
                            0.5,
                            FAINT);
        } else {
            String line = clipped(pen, news, 14, box.width());
            pen.text(line, Layout.WIDTH / 2.0, problems.isEmpty() ? lastLine - 17 : lastLine, 14, 0.5, ACCENT);
        }
    }

    private void label(String text, double x, double y) {
        pen.text(text.toUpperCase(Locale.ROOT), x, y, 11.5, 0, ACCENT);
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
