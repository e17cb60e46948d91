package dev.subsoil.dig.internal.world;

/**
 * Settles the ties of a game of several seats: who acts first within a step, and whether left or right wins. Both follow
 * from the step's number and the seed, so that they draw no chance, and no rhythm of play keeps meeting the same answer.
 */
final class Turns {
    private Turns() {}

    static void draw(World world) {
        long bits = (world.config.seed() * 0xD1342543DE82EF95L + world.step) * 0x9E3779B97F4A7C15L;
        bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        Player[] turns = world.turns;
        turns[0] = world.players[0];
        for (int seat = 1; seat < turns.length; seat++, bits <<= 16) {
            int place = (int) (((bits >>> 48) * (seat + 1)) >>> 16);
            turns[seat] = turns[place];
            turns[place] = world.players[seat];
        }
        world.mirrorsTies = bits < 0;
    }
}
