package dev.subsoil.dig.internal.world;

/**
 * The order in which the seats act within a step, which settles every tie between them. It is shuffled by the step's
 * number and the seed, so that it draws no chance, and no rhythm of play can keep meeting the same seat first.
 */
final class Turns {
    private Turns() {}

    static void shuffle(Player[] players, Player[] turns, long seed, long step) {
        long bits = (seed * 0xD1342543DE82EF95L + step) * 0x9E3779B97F4A7C15L;
        bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        turns[0] = players[0];
        for (int seat = 1; seat < players.length; seat++, bits <<= 16) {
            int place = (int) (((bits >>> 48) * (seat + 1)) >>> 16);
            turns[seat] = turns[place];
            turns[place] = players[seat];
        }
    }
}
