package dev.subsoil.examples.dig.view;

import java.util.List;

/**
 * What the host has to say over a picture of the game.
 *
 * @param title the game's name
 * @param footer a line at the bottom, such as the keys
 * @param banner a heading across the field; empty to leave that to the game's status
 * @param details lines under the banner
 * @param progress how far a replay has come, from 0 to 1; negative for no bar
 * @param readout a line under the title, such as what a rule counts
 */
public record Caption(
        String title, String footer, String banner, List<String> details, double progress, String readout) {
    public static Caption of(String title, String footer) {
        return new Caption(title, footer, "", List.of(), -1, "");
    }

    public Caption withBanner(String heading, String... lines) {
        return new Caption(title, footer, heading, List.of(lines), progress, readout);
    }

    public Caption withProgress(double fraction) {
        return new Caption(title, footer, banner, details, fraction, readout);
    }

    public Caption withReadout(String line) {
        return new Caption(title, footer, banner, details, progress, line);
    }
}
