package dev.subsoil.mines;

import dev.subsoil.mines.internal.rules.Action;
import dev.subsoil.mines.internal.rules.BoardState;
import dev.subsoil.mines.internal.rules.Protection;
import dev.subsoil.mines.internal.rules.Recipe;
import dev.subsoil.mines.internal.stats.Result;
import java.util.Optional;

/**
 * Between the exported values and the internal ones. This package depends on the rules and the file formats, so they
 * have types of their own in order not to depend on it in turn.
 */
final class Conversions {
    private static final Action[] ACTIONS = Action.values();
    private static final MinesInput.Action[] EXPORTED_ACTIONS = MinesInput.Action.values();
    private static final BoardStatus[] STATUSES = BoardStatus.values();

    private Conversions() {}

    static Action action(MinesInput.Action action) {
        return ACTIONS[action.ordinal()];
    }

    static MinesInput.Action action(Action action) {
        return EXPORTED_ACTIONS[action.ordinal()];
    }

    static BoardStatus status(BoardState board) {
        return STATUSES[board.status().ordinal()];
    }

    static FirstClick firstClick(Protection protection) {
        return FirstClick.values()[protection.ordinal()];
    }

    static Recipe recipe(AbstractBoardConfig config) {
        return Recipe.builder()
                .firstClick(Protection.values()[config.firstClick().ordinal()])
                .width(config.width())
                .height(config.height())
                .mines(config.mines())
                .questionMarks(config.questionMarks())
                .noGuess(config.noGuess())
                .minGrade(config.minGrade())
                .maxGrade(config.maxGrade())
                .seed(config.seed())
                .rules(config.rules())
                .lives(config.lives())
                .autoFlag(config.autoFlag())
                .start(config.start())
                .minBbbv(config.minBbbv())
                .maxBbbv(config.maxBbbv())
                .allowPause(config.allowPause())
                .mode(config.mode())
                .build();
    }

    static BoardConfig config(Recipe recipe) {
        return BoardConfig.builder()
                .firstClick(firstClick(recipe.firstClick()))
                .width(recipe.width())
                .height(recipe.height())
                .mines(recipe.mines())
                .questionMarks(recipe.questionMarks())
                .noGuess(recipe.noGuess())
                .minGrade(recipe.minGrade())
                .maxGrade(recipe.maxGrade())
                .seed(recipe.seed())
                .rules(recipe.rules())
                .lives(recipe.lives())
                .autoFlag(recipe.autoFlag())
                .start(recipe.start())
                .minBbbv(recipe.minBbbv())
                .maxBbbv(recipe.maxBbbv())
                .allowPause(recipe.allowPause())
                .mode(recipe.mode())
                .build();
    }

    static Result result(GameResult row) {
        return Result.builder()
                .id(Optional.of(row.id()).filter(id -> !id.isEmpty()))
                .mode(Optional.of(row.mode()).filter(mode -> !mode.isEmpty()))
                .rows(row.rows())
                .columns(row.columns())
                .mines(row.mines())
                .success(row.success())
                .millis(row.millis())
                .bbbv(row.bbbv())
                .clicks(row.clicks())
                .assisted(row.assisted())
                .retry(row.retry())
                .seed(row.seed())
                .date(row.date())
                .solvedBbbv(row.solvedBbbv())
                .reveals(row.reveals())
                .flags(row.flags())
                .chords(row.chords())
                .pauses(row.pauses())
                .mistakes(row.mistakes())
                .build();
    }

    static GameResult gameResult(Result stored) {
        return GameResult.builder()
                .id(stored.id().orElse(""))
                .mode(stored.mode().orElse(""))
                .rows(stored.rows())
                .columns(stored.columns())
                .mines(stored.mines())
                .success(stored.success())
                .millis(stored.millis())
                .bbbv(stored.bbbv())
                .clicks(stored.clicks())
                .assisted(stored.assisted())
                .retry(stored.retry())
                .seed(stored.seed())
                .date(stored.date())
                .solvedBbbv(stored.solvedBbbv())
                .reveals(stored.reveals())
                .flags(stored.flags())
                .chords(stored.chords())
                .pauses(stored.pauses())
                .mistakes(stored.mistakes())
                .build();
    }
}
