package dev.subsoil.examples.dig;

import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.state.EnemyState;
import dev.subsoil.dig.state.SeatState;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A game as text for a terminal. */
final class GameText {
    private GameText() {}

    static String summary(DigCombat game) {
        return String.format(
                        Locale.ROOT,
                        "%s in round %d after %d steps (%.1f s): score %d, lives %d, checksum %s",
                        game.outcome().status(),
                        game.round(),
                        game.stepCount(),
                        (double) game.stepCount() / DigCombat.STEPS_PER_SECOND,
                        game.score(),
                        game.lives(),
                        checksum(game))
                + seats(game);
    }

    private static String seats(DigCombat game) {
        StringBuilder lines = new StringBuilder();
        for (int seat = 0; game.seatCount() > 1 && seat < game.seatCount(); seat++) {
            lines.append(String.format(
                            Locale.ROOT, "%nseat %d: score %d, lives %d", seat, game.score(seat), game.lives(seat)))
                    .append(game.state().winner().equals(Optional.of(seat)) ? ", the winner" : "");
        }
        return lines.toString();
    }

    /** Returns the last line of a run that prints JSON. */
    static String endLine(DigCombat game) {
        return "{\"kind\":\"end\",\"step\":" + game.stepCount() + ",\"checksum\":\"" + checksum(game) + "\",\"state\":"
                + DigJson.write(game.state()) + "}";
    }

    static String checksum(DigCombat game) {
        return String.format(Locale.ROOT, "%016x", game.checksum());
    }

    /** Returns the field, with {@code @} for a lone player, a seat's number for one of several, and the first letter of its kind for each creature. */
    static String field(DigCombat game) {
        List<StringBuilder> lines =
                game.field().toText().lines().map(StringBuilder::new).toList();
        for (EnemyState enemy : game.state().enemies()) {
            mark(lines, enemy.x(), enemy.y(), initialOf(enemy.kind()));
        }
        for (SeatState player : game.state().players()) {
            if (player.inField()) {
                mark(
                        lines,
                        player.x(),
                        player.y(),
                        game.seatCount() == 1 ? '@' : Character.forDigit(player.seat(), 10));
            }
        }
        return String.join(System.lineSeparator(), lines);
    }

    /** A cell has room for one UTF-16 unit, which a character beyond the BMP would not fit. */
    private static char initialOf(String kind) {
        return kind.isEmpty() || Character.isSurrogate(kind.charAt(0)) ? '?' : kind.charAt(0);
    }

    private static void mark(List<StringBuilder> lines, double x, double y, char symbol) {
        int column = (int) Math.round(2 * x);
        int row = (int) Math.round(2 * y);
        if (row >= 0
                && row < lines.size()
                && column >= 0
                && column < lines.get(row).length()) {
            lines.get(row).setCharAt(column, symbol);
        }
    }
}
