package dev.subsoil.examples.dig.art;

import java.awt.Shape;
import java.awt.geom.Path2D;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleSupplier;

/** Reads outlines in a small part of SVG's notation: absolute M, L, Q and C, and Z, with spaces between all words. */
final class Paths {
    private static final Map<String, Shape> READ = new ConcurrentHashMap<>();

    private Paths() {}

    /** Returns the shape of a constant text. Every text is remembered, so do not build one from changing numbers. */
    static Shape of(String text) {
        return READ.computeIfAbsent(text, Paths::read);
    }

    /** Adds a point to a line, which may still be empty. */
    static void extend(Path2D line, double x, double y) {
        if (line.getCurrentPoint() == null) {
            line.moveTo(x, y);
        } else {
            line.lineTo(x, y);
        }
    }

    private static Shape read(String text) {
        Path2D path = new Path2D.Double();
        Deque<String> words = new ArrayDeque<>(Arrays.asList(text.split(" ", -1)));
        DoubleSupplier next = () -> Double.parseDouble(words.remove());
        String verb = "M";
        while (!words.isEmpty()) {
            if (Character.isLetter(words.element().charAt(0))) {
                verb = words.remove();
            }
            switch (verb) {
                case "M" -> {
                    path.moveTo(next.getAsDouble(), next.getAsDouble());
                    verb = "L";
                }
                case "L" -> path.lineTo(next.getAsDouble(), next.getAsDouble());
                case "Q" -> path.quadTo(next.getAsDouble(), next.getAsDouble(), next.getAsDouble(), next.getAsDouble());
                case "C" ->
                    path.curveTo(
                            next.getAsDouble(),
                            next.getAsDouble(),
                            next.getAsDouble(),
                            next.getAsDouble(),
                            next.getAsDouble(),
                            next.getAsDouble());
                case "Z" -> path.closePath();
                default -> throw new IllegalArgumentException(verb + " is no verb of a path: " + text);
            }
        }
        return path;
    }
}
