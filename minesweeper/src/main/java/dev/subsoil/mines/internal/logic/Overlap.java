package dev.subsoil.mines.internal.logic;

import org.jspecify.annotations.Nullable;

/**
 * The pair rule. If one clue needs more mines than another by just the number of cells that it alone touches, those
 * cells are mines, and the cells that the other alone touches are safe. Two clues allow no other deduction.
 *
 * @param richer the clue that needs at least as many mines as the other
 * @param poorer the other clue
 * @param mines the mask of the richer clue's own cells
 * @param safe the mask of the poorer clue's own cells
 */
public record Overlap(int richer, int poorer, int mines, int safe) {
    /** Where a clue's top left neighbour lies on a bitboard of 8 x 8 that has room for its partners' neighbours. */
    private static final int CENTERED = 2 * 8 + 2;

    /** Returns a deduction from a clue and any other, with a safe cell if there is one; or null. */
    public static @Nullable Overlap find(Position position, int clue) {
        int mask = position.undecidedAround(clue);
        long own = spread(mask) << CENTERED;
        long partners = 0;
        for (int rest = mask; rest != 0; rest &= rest - 1) {
            int direction = Integer.numberOfTrailingZeros(rest);
            int cell = position.frame().neighbor(clue, direction);
            partners |= spread(position.cluesAround(cell)) * spread(1 << direction);
        }
        Overlap found = null;
        // A partner's bit is the shift that lays its neighbours over this clue's.
        for (partners &= ~(1L << CENTERED); partners != 0; partners &= partners - 1) {
            int shift = Long.numberOfTrailingZeros(partners);
            int other = clue + (shift / 8 - 2) * position.frame().stride() + shift % 8 - 2;
            long theirs = spread(position.undecidedAround(other)) << shift;
            int surplus = position.need(clue) - position.need(other);
            if (own == theirs) {
                continue;
            }
            if (surplus == Long.bitCount(own & ~theirs)) {
                found = new Overlap(clue, other, pack((own & ~theirs) >> CENTERED), pack((theirs & ~own) >> shift));
            } else if (-surplus == Long.bitCount(theirs & ~own)) {
                found = new Overlap(other, clue, pack((theirs & ~own) >> shift), pack((own & ~theirs) >> CENTERED));
            }
            if (found != null && found.safe != 0) {
                break;
            }
        }
        return found;
    }

    /** Lays a neighbour mask out as the top left 3 x 3 of a bitboard. */
    private static long spread(int mask) {
        return (mask & 0x07) | (mask & 0x08) << 5 | (mask & 0x10) << 6 | (mask & 0xE0) << 11;
    }

    private static int pack(long board) {
        return (int) ((board & 0x07) | (board >> 5 & 0x08) | (board >> 6 & 0x10) | (board >> 11 & 0xE0));
    }
}
