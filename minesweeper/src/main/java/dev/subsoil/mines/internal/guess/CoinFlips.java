package dev.subsoil.mines.internal.guess;

import dev.subsoil.mines.internal.logic.Frame;
import dev.subsoil.mines.internal.logic.IntList;
import dev.subsoil.mines.internal.logic.Position;

/**
 * Finds a 50/50 that nothing will ever settle. The risk is due anyway, and taking it now may show a helpful number. It
 * is a chain of cells, linked by clues that need one of two, whose two layouts look alike from every other cell.
 */
final class CoinFlips {
    private static final int LONGEST_CHAIN = 32;

    private final Position position;
    private final Frame frame;

    /** The chain's cells: as they are for those mined together with the first, and negated for the others. */
    private final IntList chain = new IntList();

    CoinFlips(Position position) {
        this.position = position;
        this.frame = position.frame();
    }

    /** Returns a cell of such a 50/50, or -1. */
    int find() {
        for (int clue = position.nextClue(0); clue >= 0; clue = position.nextClue(clue + 1)) {
            if (isLink(clue)) {
                int first = frame.firstNeighbor(clue, position.undecidedAround(clue));
                if (follow(first) && looksAlikeBothWays()) {
                    return first;
                }
            }
        }
        return -1;
    }

    private boolean isLink(int clue) {
        return position.need(clue) == 1 && Integer.bitCount(position.undecidedAround(clue)) == 2;
    }

    /** Collects a cell's chain, and returns whether both its layouts have as many mines. */
    private boolean follow(int first) {
        chain.clear();
        chain.add(first);
        int balance = 0;
        for (int at = 0; at < chain.size() && at < LONGEST_CHAIN; at++) {
            int cell = Math.abs(chain.get(at));
            int side = Integer.signum(chain.get(at));
            balance += side;
            for (int rest = position.cluesAround(cell); rest != 0; rest &= rest - 1) {
                int clue = frame.firstNeighbor(cell, rest);
                int pair = position.undecidedAround(clue);
                if (isLink(clue)) {
                    int other = frame.firstNeighbor(clue, pair) + frame.firstNeighbor(clue, pair & (pair - 1)) - cell;
                    if (!inChain(other)) {
                        chain.add(-side * other);
                    }
                }
            }
        }
        return balance == 0 && chain.size() <= LONGEST_CHAIN;
    }

    private boolean inChain(int cell) {
        for (int at = 0; at < chain.size(); at++) {
            if (Math.abs(chain.get(at)) == cell) {
                return true;
            }
        }
        return false;
    }

    private boolean looksAlikeBothWays() {
        for (int at = 0; at < chain.size(); at++) {
            int cell = Math.abs(chain.get(at));
            for (int rest = position.undecidedAround(cell) | position.cluesAround(cell); rest != 0; rest &= rest - 1) {
                int watcher = frame.firstNeighbor(cell, rest);
                if (!inChain(watcher) && imbalanceAround(watcher) != 0) {
                    return false;
                }
            }
        }
        return true;
    }

    private int imbalanceAround(int watcher) {
        int imbalance = 0;
        for (int at = 0; at < chain.size(); at++) {
            imbalance += frame.near(watcher, Math.abs(chain.get(at))) ? Integer.signum(chain.get(at)) : 0;
        }
        return imbalance;
    }
}
