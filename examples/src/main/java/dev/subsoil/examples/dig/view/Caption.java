package dev.subsoil.examples.dig.view;

import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.state.DigState;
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

    /** Returns the heading of a game that is over. */
    public static String endOf(DigCombatConfig config, DigState state) {
        return state.winner()
                .map(seat -> "PLAYER " + (seat + 1) + " WINS")
                .orElse(config.versus() && config.players() > 1 ? "A DRAW" : "GAME OVER");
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
