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
        if (position.frame().isTight()) {
            return findCellByCell(position, clue);
        }
        long own = spread(position.undecidedAround(clue)) << CENTERED;
        Overlap found = null;
        for (long partners = partners(position, clue); partners != 0; partners &= partners - 1) {
            int shift = Long.numberOfTrailingZeros(partners);
            int other = partnerAt(position, clue, shift);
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

    /** Does the same where two clues may meet again round the back of the board, which a bitboard cannot show. */
    private static @Nullable Overlap findCellByCell(Position position, int clue) {
        for (long partners = partners(position, clue); partners != 0; partners &= partners - 1) {
            int other = partnerAt(position, clue, Long.numberOfTrailingZeros(partners));
            int own = awayFrom(position, clue, other);
            int theirs = awayFrom(position, other, clue);
            int surplus = position.need(clue) - position.need(other);
            if ((own | theirs) != 0 && surplus == Integer.bitCount(own)) {
                return new Overlap(clue, other, own, theirs);
            } else if ((own | theirs) != 0 && -surplus == Integer.bitCount(theirs)) {
                return new Overlap(other, clue, theirs, own);
            }
        }
        return null;
    }

    /** Returns the mask of a clue's undecided neighbours that another does not touch. */
    private static int awayFrom(Position position, int clue, int other) {
        Frame frame = position.frame();
        int away = 0;
        for (int rest = position.undecidedAround(clue); rest != 0; rest &= rest - 1) {
            away |= frame.near(frame.firstNeighbor(clue, rest), other) ? 0 : Integer.lowestOneBit(rest);
        }
        return away;
    }

    /** Returns the mask of a cell's undecided neighbours, less those of each clue whose other cells it sees all of. */
    public static int beyondClues(Position position, int cell) {
        long beyond = spread(position.undecidedAround(cell)) << CENTERED;
        long others = ~(1L << (CENTERED + 8 + 1));
        for (long partners = partners(position, cell); partners != 0; partners &= partners - 1) {
            int shift = Long.numberOfTrailingZeros(partners);
            long theirs = (spread(position.undecidedAround(partnerAt(position, cell, shift))) << shift) & others;
            beyond &= (theirs & ~beyond) == 0 ? ~theirs : -1;
        }
        return pack(beyond >> CENTERED);
    }

    /** Returns the clues that share a neighbour with a cell, each as the shift that lays its neighbours over the cell's. */
    private static long partners(Position position, int cell) {
        long partners = 0;
        for (int rest = position.undecidedAround(cell); rest != 0; rest &= rest - 1) {
            int direction = Integer.numberOfTrailingZeros(rest);
            int neighbor = position.frame().neighbor(cell, direction);
            partners |= spread(position.cluesAround(neighbor)) * spread(1 << direction);
        }
        return partners & ~(1L << CENTERED);
    }

    private static int partnerAt(Position position, int cell, int shift) {
        Frame frame = position.frame();
        return frame.shifted(cell, (shift / 8 - 2) * frame.stride() + shift % 8 - 2);
    }

    /** Lays a neighbour mask out as the top left 3 x 3 of a bitboard. */
    private static long spread(int mask) {
        return (mask & 0x07) | (mask & 0x08) << 5 | (mask & 0x10) << 6 | (mask & 0xE0) << 11;
    }

    private static int pack(long board) {
        return (int) ((board & 0x07) | (board >> 5 & 0x08) | (board >> 6 & 0x10) | (board >> 11 & 0xE0));
    }
}
