package hosts;

import dev.subsoil.core.Direction;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.replay.History;
import dev.subsoil.core.replay.Playback;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigSnapshot;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.preset.DigPresets;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.BoardMetrics;
import dev.subsoil.mines.BoardStatus;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.review.Review;
import dev.subsoil.mines.review.ReviewedMove;
import dev.subsoil.mines.solver.Explanation;
import dev.subsoil.mines.solver.Probabilities;
import dev.subsoil.mines.solver.Solver;
import dev.subsoil.mines.solver.Wording;
import java.util.List;

/** Does all that needs no JSON, and prints what must be the same in every toolchain. */
public final class Playing {
    private Playing() {}

    public static void main(String[] args) {
        Released.check();
        for (DigCombatConfig config : List.of(
                DigPresets.saltglowPreset(), DigPresets.rootboundPreset(), DigPresets.deepMinePreset(),
                DigPresets.digDugPreset(), DigPresets.mrDoPreset())) {
            playDig(DigCombat.createDigCombat(config.withLives(9)));
        }
        playDig(Tips.game());
        playMines();
        askTheSolver();
        askTheCoach();
        DigCombatConfig config = DigPresets.saltglowPreset();
        refuse(() -> DigCombat.createDigCombat(config.withLives(0).withTouchRadius(-0.25)));
        refuse(() -> DigCombat.createDigCombat(config)
                .restore(DigCombat.createDigCombat(config.withLives(9)).snapshot()));
    }

    private static void playDig(DigCombat game) {
        var recorder = Recorder.start(game);
        var history = History.start(game, 120);
        Scripts.wander(game, 2000);
        List<DigEvent> events = game.drain();
        DigSnapshot earlier = game.snapshot();
        long checksum = game.checksum();
        game.tick(1.5, DigInput.of(Direction.LEFT, true));
        history.rewind((int) (game.stepCount() - DigCombat.from(earlier, Tips.RULES).stepCount()));
        Scripts.check(game.checksum() == checksum, "a rewind brings the checksum back");
        history.resimulate(List.of(DigInput.NONE, DigInput.NONE));
        Playback<DigCombat> playback = Playback.of(recorder.replay(), start -> DigCombat.from(start, Tips.RULES));
        playback.seek(playback.length());
        Scripts.check(playback.game().checksum() == game.checksum(), "the recording plays back");

        long points = 0;
        double places = 0;
        for (DigEvent event : events) {
            points += event.points();
            places += event instanceof DigEvent.Located located ? located.x() + located.y() : 0;
        }
        print("dig", game.checksum(), game.score(), points, Double.doubleToLongBits(places), game.state().enemies().size());
        game.restore(earlier);
        Scripts.check(game.snapshot().equals(earlier), "a restored game equals its snapshot");
    }

    private static void playMines() {
        MinesweeperGame game = MinesweeperGame.create(BoardConfig.intermediate().withNoGuess(true).withSeed(3));
        var recorder = Recorder.start(game);
        var history = History.start(game, 10);
        Scripts.sweep(game, 5);
        long checksum = game.checksum();
        Scripts.sweep(game, 3);
        history.rewind(3);
        Scripts.check(game.checksum() == checksum, "a rewind brings the checksum back");
        System.out.println(game.hint().get().sentence());
        Scripts.sweep(game, 1000);
        Scripts.check(game.status() == BoardStatus.WON, "the solver clears a no-guess board");
        Scripts.check(recorder.replay().outcome().equals(game.outcome()), "the recording has the result");
        print("mines", game.checksum(), game.elapsedMillis(), game.drain().size(), BoardMetrics.of(game.board()).bbbv());
    }

    /** Plays expert boards, guesses included, and hashes every bit of the odds on the way. */
    private static void askTheSolver() {
        for (int seed = 1; seed <= 4; seed++) {
            MinesweeperGame game = MinesweeperGame.create(BoardConfig.expert().withSeed(seed));
            long odds = 0;
            for (int turn = 0; turn < 20; turn++) {
                Scripts.sweep(game, 4);
                if (game.status() == BoardStatus.PLAYING) {
                    Probabilities probabilities = Solver.probabilities(game.view());
                    for (int cell = 0; cell < 30 * 16; cell++) {
                        odds = odds * 31 + Double.doubleToLongBits(probabilities.at(cell % 30, cell / 30));
                    }
                }
            }
            print("solver", game.checksum(), odds);
        }
    }

    /** Reviews expert games in the second language, which must be found without reflection or a locale. */
    private static void askTheCoach() {
        for (int seed = 1; seed <= 4; seed++) {
            MinesweeperGame game = MinesweeperGame.create(BoardConfig.expert().withSeed(seed));
            var recorder = Recorder.start(game);
            Scripts.sweep(game, 300);
            List<ReviewedMove> moves = Review.of(recorder.replay()).withWording(Wording.german()).moves();
            long text = 0;
            for (ReviewedMove move : moves) {
                text = text * 31 + move.sentence().hashCode();
                for (Explanation.Step step : move.steps()) {
                    text = text * 31 + step.sentence().hashCode();
                }
            }
            print("coach", moves.size(), text);
        }
    }

    private static void refuse(Runnable mistake) {
        try {
            mistake.run();
            Scripts.check(false, "a mistake is refused");
        } catch (InvalidDataException refusal) {
            System.out.println(refusal.getMessage());
        }
    }

    private static void print(String label, long... figures) {
        StringBuilder line = new StringBuilder(label);
        for (long figure : figures) {
            line.append(' ').append(Long.toHexString(figure));
        }
        System.out.println(line);
    }
}
