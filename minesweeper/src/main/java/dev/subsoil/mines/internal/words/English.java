package dev.subsoil.mines.internal.words;

import java.util.ListResourceBundle;

/** The phrases in English, which also stand in for those that another bundle lacks. */
public final class English extends ListResourceBundle {
    @Override
    protected Object[][] getContents() {
        return new Object[][] {
            // Parts of sentences.
            {"cell", "({x},{y})"},
            {"number", "{value} at {cell}"},
            {"list-comma", "{first}, {next}"},
            {"list-and", "{first} and {last}"},
            {"list-others", "{first} and {count} others"},
            {"mines", "{count} mines"},
            {"mines.1", "1 mine"},
            {"more-mines", "{count} more mines"},
            {"more-mines.1", "1 more mine"},
            {"percent", "{whole}%"},
            {"percent-tenths", "{whole}.{tenths}%"},
            {"percent-tiny", "under 0.1%"},
            {"percent-huge", "over 99.9%"},
            {"sentences", "{first} {next}"},
            // Conclusions, which fill {so}.
            {"so-safe", "so {cells} are safe"},
            {"so-safe.1", "so {cells} is safe"},
            {"so-mines", "so {cells} are mines"},
            {"so-mines.1", "so {cells} is a mine"},
            {"so-safe-supposed", "so {cells} would be safe"},
            {"so-safe-supposed.1", "so {cells} would be safe"},
            {"so-mines-supposed", "so {cells} would be mines"},
            {"so-mines-supposed.1", "so {cells} would be a mine"},
            // One number.
            {"full", "The {number} already has its {count} mines, at {mines}, {so}."},
            {"full.0", "The {number} touches no mine, {so}."},
            {"full.1", "The {number} already has its mine, at {mines}, {so}."},
            {"full-supposed", "Then the {number} would have its {count} mines, at {mines}, {so}."},
            {"full-supposed.1", "Then the {number} would have its mine, at {mines}, {so}."},
            {"only-cells", "The {number} touches only {count} hidden cells, {so}."},
            {"only-cells.1", "The {number} touches only one hidden cell, {so}."},
            {"needs-all", "The {number} needs {need} and has only {count} cells left for them, {so}."},
            {"needs-all.1", "The {number} needs {need} and has only one cell left for it, {so}."},
            {
                "needs-all-cleared",
                "With {safe} safe, the {number} needs {need} and has only {count} cells left for them, {so}."
            },
            {
                "needs-all-cleared.1",
                "With {safe} safe, the {number} needs {need} and has only one cell left for it, {so}."
            },
            {"needs-all-supposed", "Then the {number} would need {need} with only {count} cells left, {so}."},
            {"needs-all-supposed.1", "Then the {number} would need {need} with only one cell left, {so}."},
            {"too-many", "But then the {number} would touch {count} mines, at {mines}."},
            {"too-few", "But then the {number} would need {need} with only {cells} left."},
            {"too-few.0", "But then the {number} would need {need} with no cell left."},
            // Many single numbers at once, before the mines are counted.
            {
                "sweep-mines",
                "Go over the board, and flag around every number that has only just enough cells for its mines, such as the {number}. That makes {count} new flags."
            },
            {
                "sweep-safe",
                "Go over the board, and rule out the other cells of every number that has all its mines, such as the {number}. That clears {count} cells."
            },
            {"sweep-finds", "One of them is {cell}."},
            // Numbers that fill another. A sentence for each of them comes first.
            {"among", "The {number} needs {need} among {cells}."},
            {
                "at-least",
                "The {number} needs {need}, and at most {outside} can go in {others}, which leaves at least {count} for {cells}."
            },
            {
                "filled",
                "Those cells all touch the {number}, which needs only {need}. That leaves none for its other cells, {so}."
            },
            {"overfilled", "But those cells all touch the {number}, which needs only {need}."},
            // Numbers that leave another short. A sentence for each of them comes first.
            {"at-most", "The {number} needs only {need}, so {cells} hold at most {count} between them."},
            {"short", "The {number} touches those cells too, but needs {need} and has only {count} other cells, {so}."},
            {"short.1", "The {number} touches those cells too, but needs {need} and has only one other cell, {so}."},
            {"starved", "But the {number} needs {need} from those cells and just {count} others, which is not enough."},
            {"starved.0", "But the {number} needs {need}, and has only those cells left."},
            {"starved.1", "But the {number} needs {need} from those cells and just one other, which is not enough."},
            {"pattern", "The numbers from {first} to {last} form the {pattern} pattern."},
            {
                "pattern-reduced",
                "Counting only the mines that they still need, the numbers from {first} to {last} form the {pattern} pattern."
            },
            // Counting the mines on the board.
            {"all-found", "All {count} mines are accounted for, {so}."},
            {"all-found.0", "The board has no mine, {so}."},
            {"all-found.1", "The board's only mine is accounted for, {so}."},
            {"over-total", "But that would make more mines than the {count} on the board."},
            {"left", "The board has {mines} in all, and {count} are still to be found."},
            {"left.1", "The board has {mines} in all, and 1 is still to be found."},
            {"left-supposed", "That would leave {count} mines to find."},
            {"left-supposed.1", "That would leave 1 mine to find."},
            {"share", "{count} beside the {number}"},
            {
                "total-filled",
                "They all lie beside numbers that have no cell in common: {shares}. None is left for any other cell, {so}."
            },
            {"total-filled.1", "The {number} needs {need}, which leaves none for any cell away from it, {so}."},
            {"total-overfilled", "But numbers that have no cell in common need {need} between them: {shares}."},
            {"total-overfilled.1", "But the {number} alone needs {need}."},
            {"total-shares", "Numbers that have no cell in common account for {taken} of them: {shares}."},
            {"total-shares.1", "The {number} accounts for {taken} of them."},
            {"total-short", "That leaves {count} mines for just {count} other cells, {so}."},
            {"total-short.1", "That leaves 1 mine for just one other cell, {so}."},
            {"total-starved", "But then the remaining {count} cells would have to hold {mines}."},
            {"total-starved.0", "But then {mines} would have nowhere to go."},
            {"total-starved.1", "But then the one remaining cell would have to hold {mines}."},
            {"total-needs-all", "Only {count} cells are left for them, {so}."},
            {"total-needs-all.1", "Only one cell is left for it, {so}."},
            {"total-too-few", "But only {count} cells would be left."},
            {"total-too-few.0", "But no cell would be left."},
            {"total-too-few.1", "But only one cell would be left."},
            // Supposing, and what comes of it.
            {"suppose-mine", "Suppose that {cell} were a mine."},
            {"suppose-safe", "Suppose that {cell} were safe."},
            {"suppose-mine-too", "Now suppose as well that {cell} were a mine."},
            {"suppose-safe-too", "Now suppose as well that {cell} were safe."},
            {"refuted", "That is impossible, {so}."},
            {"all-ways", "No short argument was found, but every layout of mines that fits the board agrees, {so}."},
            // Hints.
            {"wrong-flags", "The flags on {cells} are wrong."},
            {"wrong-flags.1", "The flag on {cells} is wrong."},
            {"to-be-continued", "That is the first part of why {cell} is safe. Flag those mines, and ask again."},
            {"to-be-continued.1", "That is the first part of why {cell} is safe. Flag that mine, and ask again."},
            {
                "guess-fair",
                "No cell is certainly safe, but guessing is fair, so any cell that could be safe will be: try {cell}."
            },
            {"unflag", "Take its flag off first."},
            {"first-move", "Start at {cell}, which is safe as a first move."},
            {"guess", "No cell is certainly safe, so this is a guess: try {cell}, where the risk is {risk}."},
            {
                "guess-estimated",
                "The position is too tangled to work out in full, so this is a guess: try {cell}, where the estimated risk is {risk}."
            },
            {
                "guess-due",
                "The risk at {safest} is only {risk}, but nothing that you open elsewhere can ever settle {cell}. That guess is due anyway, and making it now may show a useful number."
            },
            {
                "guess-trap",
                "The risk at {safest} is only {risk}, but {cell} can be a mine only as part of a 50/50 that you would have to guess later anyway."
            },
            {
                "guess-endgame",
                "The risk at {safest} is only {risk}, but playing the remaining layouts out to the end favours {cell}."
            },
            {
                "guess-outlook",
                "The risk at {safest} is only {risk}, but {cell} promises more for the moves that follow: safe cells, or a safer next guess."
            },
            // The stages of a hint before its answer.
            {"where", "Look at {numbers}."},
            {"where-number", "the {number}"},
            {"where-many", "Look at the {number} and the numbers linked to it."},
            {"where-count", "Look at how many mines are left."},
            {"where-flag", "One of your flags is wrong."},
            {"where-wraps", "Remember that opposite edges touch."},
            {"why-full", "The {number} already has all its mines. What does that leave for its other cells?"},
            {"why-full.0", "The {number} touches no mine. What does that say about the cells around it?"},
            {
                "why-needs-all",
                "The {number} has only just enough cells for its mines. Mark them, and see what the other numbers then need."
            },
            {
                "why-overlap",
                "The {number} shares cells with {others}. Work out how many mines those cells can hold, and what that leaves for the rest."
            },
            {"why-number", "the {number}"},
            {
                "why-suppose",
                "Try a mine in a cell, or none, and follow what the numbers then need. One such try makes the {number} impossible."
            },
            {
                "why-count",
                "The numbers alone do not settle it. Count the mines that are left, and see where they have to go."
            },
            {"why-all-ways", "No short argument was found here, but every layout of mines that fits agrees on one cell."
            },
            {"why-guess", "No cell is certainly safe, so there is nothing to work out. You have to guess."},
            {
                "why-estimated",
                "The position is too tangled to work out in full, and no safe cell was found. You have to guess."
            },
            // Reviews.
            {"review-first", "The first move, at {cell}, could not hit a mine."},
            {"review-reveal", "Opening {cell}"},
            {"review-chord", "The chord on the {number}"},
            {"review-certain", "{move} was certainly safe."},
            {"review-forced", "{move} was a forced guess, since no cell was certainly safe. The risk was {risk}."},
            {"review-safest", "No cell was safer."},
            {"review-safer", "The safest cell was {cell}, at {risk}."},
            {"review-needless", "{move} was a needless guess, since {safe} was certainly safe. The risk was {risk}."},
            {"review-mistake", "{move} was a mistake, since {cell} was certainly a mine."},
            {"review-wrong-flag", "{move} was a mistake, since the flag on {cell} was certainly wrong."},
            {"review-wrong-flags", "{move} was a mistake, since the flags on {cells} could not all be right."},
            {
                "review-fair",
                "{move} was a forced guess, since no cell was certainly safe. Guessing was fair, so it was no risk."
            },
            {
                "review-strict",
                "{move} was a needless guess, since {safe} was certainly safe. Guessing was strict, so it had to hit a mine."
            },
            {"review-hit", "It hit a mine."},
            {"review-estimated", "The position was too tangled to work out in full, so this is an estimate."},
        };
    }
}
