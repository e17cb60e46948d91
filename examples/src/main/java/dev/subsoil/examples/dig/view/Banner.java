package dev.subsoil.examples.dig.view;

import dev.subsoil.examples.dig.art.Pen;
import java.util.List;

/** A heading and some lines on a dark band. */
record Banner(String heading, List<String> details, int rgb) {
    static final int MOST_LINES = 14;

    /** Draws it around a pen's origin, within a width, with a hundred units to the camera's unit. */
    void draw(Pen pen, double width) {
        List<String> lines = details.stream()
                .flatMap(line -> pen.wrap(line, 25, width - 200).stream())
                .limit(MOST_LINES)
                .toList();
        double headingSize = 58 * Math.min(1, (width - 200) / pen.widthOf(heading, 58));
        double widest = lines.stream()
                .mapToDouble(line -> pen.widthOf(line, 25))
                .reduce(pen.widthOf(heading, headingSize), Math::max);
        double half = Math.max(400, widest / 2 + 50);
        double height = 120 + lines.size() * 42;
        Pen band = pen.at(0, -height / 2);
        band.faded(0.8).box(-half, 0, 2 * half, height, 26, Hud.SHADE);
        band.text(heading, 0, 58, headingSize, 0.5, rgb);
        for (int line = 0; line < lines.size(); line++) {
            band.text(lines.get(line), 0, 122 + line * 42, 25, 0.5, Hud.TEXT);
        }
    }
}
